package cli

import (
	"fmt"
	"os"
	"path/filepath"
)

// checkOutputFile finds the mistakes in the name of a file to write that should not wait until the work is done.
func checkOutputFile(path, what string, inputs ...string) error {
	file, err := os.Stat(path)
	if path == "" || path == "-" {
		return fmt.Errorf("give the name of a file to write for the %s", what)
	} else if err == nil && file.IsDir() {
		return fmt.Errorf("%s is a folder, not a file", path)
	}
	if folder, err := os.Stat(filepath.Dir(path)); err != nil || !folder.IsDir() {
		return fmt.Errorf("there is no folder %s for the %s", filepath.Dir(path), what)
	}
	for _, input := range inputs {
		if other, err := os.Stat(input); err == nil && os.SameFile(file, other) {
			return fmt.Errorf("the %s would overwrite %s, which is to be read", what, path)
		}
	}
	return nil
}
