package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/slide/slide/internal/site"
)

// A file is one entry of an archive.
type file struct {
	mode fs.FileMode
	data []byte
}

var licenceName = regexp.MustCompile(`^(LICEN[CS]E|COPYING|NOTICE|AUTHORS|PATENTS)(-\w+)?(\.md|\.txt)?$|^ftl\.txt$`)

// credits holds what the FreeType License asks a program's documentation to say. Plots draw their text with it.
const credits = "This software is based in part on the work of the FreeType Team (www.freetype.org), used under the FreeType License.\n"

// contents returns, by name, the program, its manual and the licences of the modules linked into it.
func contents(program, system, processor string) (map[string]file, error) {
	sources, err := licences(system, processor, command)
	if err != nil {
		return nil, err
	}
	manual, _ := filepath.Glob("docs/*.*") // the pattern is sound
	for _, path := range append(manual, "README.md", "CHANGELOG.md", "LICENSE") {
		sources[filepath.ToSlash(path)] = path
	}
	sources[filepath.Base(program)] = program

	files := map[string]file{"licenses/CREDITS": {0o644, []byte(credits)}}
	return files, read(files, sources, program)
}

// siteContents returns the static site, and the licences of what is linked into its solver.
func siteContents() (map[string]file, error) {
	sources, err := licences("js", "wasm", site.Solver)
	if err != nil {
		return nil, err
	}
	sources["LICENSE"] = "LICENSE"
	made, err := site.Files()
	if err != nil {
		return nil, err
	}
	files := map[string]file{}
	for name, data := range made {
		files[name] = file{0o644, data}
	}
	return files, read(files, sources, "")
}

// read adds the sources to the files. The one that is the program may be run.
func read(files map[string]file, sources map[string]string, program string) error {
	for name, path := range sources {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		mode := fs.FileMode(0o644)
		if path == program {
			mode = 0o755
		}
		files[name] = file{mode, data}
	}
	return nil
}

// licences returns the paths of the licences of Go and the linked modules, by their names in the archive.
func licences(system, processor, program string) (map[string]string, error) {
	const format = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}"
	modules, err := site.Go(system, processor, "list", "-deps", "-f", format, program)
	if err != nil {
		return nil, err
	}
	root, err := site.Go(system, processor, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	paths := map[string]string{}
	for line := range strings.Lines(modules + "\ngo " + root) {
		module, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		if dir == "" {
			continue
		}
		for _, folder := range []string{"", "licenses"} {
			entries, _ := os.ReadDir(filepath.Join(dir, folder)) // few have the second
			for _, entry := range entries {
				if !entry.IsDir() && licenceName.MatchString(entry.Name()) {
					paths["licenses/"+module+"/"+entry.Name()] = filepath.Join(dir, folder, entry.Name())
				}
			}
		}
	}
	return paths, nil
}
