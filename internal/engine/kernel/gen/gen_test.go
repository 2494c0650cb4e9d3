package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestTheAssemblyIsUpToDate(t *testing.T) {
	for _, target := range targets {
		stored, err := os.ReadFile(filepath.Join("..", target.file))
		if err != nil || strings.ReplaceAll(string(stored), "\r", "") != assemble(target) {
			t.Errorf("%s is not what the descriptions give (error: %v): run go generate ./internal/engine/kernel", target.file, err)
		}
	}
}
