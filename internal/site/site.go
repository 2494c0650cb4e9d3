// Package site makes the page as static files, with the solver as WebAssembly. It needs the go command and this module's source.
package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slide/slide/internal/api"
	"github.com/slide/slide/web"
)

// Solver is the package that becomes solver.wasm.
const Solver = "github.com/slide/slide/internal/wasm"

// Files returns the contents of each file, by its path with slashes.
func Files() (map[string][]byte, error) {
	files := map[string][]byte{
		"slide.d.ts":   declarations(api.Description()),
		"package.json": []byte(`{"name": "slide", "type": "module", "exports": "./slide.js", "types": "./slide.d.ts"}` + "\n"),
	}
	own, _ := fs.Sub(web.Site, "site") // the name is sound
	for _, from := range []fs.FS{web.Files, own} {
		if err := add(files, from); err != nil {
			return nil, err
		}
	}
	if err := addSolver(files); err != nil {
		return nil, err
	}
	files["offline.js"] = bytes.Replace(files["offline.js"], []byte(`{ version: "", files: [] }`), listing(files), 1)
	return files, nil
}

// Write puts the files in a folder, which it makes if need be. It leaves other files there alone.
func Write(dir string, files map[string][]byte) error {
	for name, data := range files {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			return err
		}
		if err := os.WriteFile(path, data, 0o666); err != nil {
			return err
		}
	}
	return nil
}

func add(files map[string][]byte, from fs.FS) error {
	return fs.WalkDir(from, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files[path], err = fs.ReadFile(from, path)
		}
		return err
	})
}

// addSolver compiles the solver, and adds the script that this version of Go needs to run it.
func addSolver(files map[string][]byte) error {
	scratch, err := os.MkdirTemp("", "slide-site")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it only takes up room
	built := filepath.Join(scratch, "solver.wasm")
	if _, err := Go("js", "wasm", "build", "-trimpath", "-ldflags=-s -w", "-o", built, Solver); err != nil {
		return err
	}
	root, err := Go("js", "wasm", "env", "GOROOT")
	if err != nil {
		return err
	}
	if files["solver.wasm"], err = os.ReadFile(built); err != nil {
		return err
	}
	files["wasm_exec.js"], err = os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	return err
}

// Go runs the go command for a target, without cgo, and returns its output.
func Go(system, processor string, args ...string) (string, error) {
	cmd := exec.Command("go", args...)
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor, "GOWASM=satconv,signext"), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// listing names the files that a browser needs, and a version that changes with any of them.
func listing(files map[string][]byte) []byte {
	names, sum := slices.Sorted(maps.Keys(files)), sha256.New()
	names = slices.DeleteFunc(names, func(name string) bool { return name == "package.json" || name == "slide.d.ts" || name == "offline.js" })
	for _, name := range names {
		sum.Write(files[name])
	}
	text, _ := json.Marshal(map[string]any{"version": fmt.Sprintf("%.8x", sum.Sum(nil)), "files": names}) // strings always encode
	return text
}
