// Command release builds an archive of slide for each system, one of the static site, and their checksums, in the folder dist.
// Run it in the root of a git checkout:
//
//	go run ./tools/release [OS/ARCH...]
//
// The version is the one that Go stamps into the program: the commit's tag if it has one, else a
// pseudo-version, with "+dirty" after it if anything is uncommitted.
package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"fmt"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slide/slide/internal/site"
)

const (
	command = "./cmd/slide"
	output  = "dist"
)

var defaultTargets = []string{"linux/amd64", "darwin/arm64", "windows/amd64", "linux/arm64", "darwin/amd64"}

func main() {
	log.SetFlags(0)
	targets := os.Args[1:]
	if len(targets) == 0 {
		targets = defaultTargets
	}
	if err := release(targets); err != nil {
		log.Fatal("release: ", err)
	}
}

func release(targets []string) error {
	if _, err := os.Stat(command); err != nil {
		return fmt.Errorf("run this in the root of the checkout: %w", err)
	}
	archives, version := map[string][]byte{}, ""
	for _, target := range targets {
		name, archive, err := build(target)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		archives[name], version = archive, strings.Split(name, "_")[1]
	}
	files, err := siteContents()
	if err != nil {
		return fmt.Errorf("the site: %w", err)
	}
	folder := "slide_" + version + "_site"
	if archives[folder+".zip"], err = packZip(folder, files); err != nil {
		return err
	}
	var sums []byte
	for _, name := range slices.Sorted(maps.Keys(archives)) {
		if err := save(name, archives[name]); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archives[name]), name)
	}
	return save("SHA256SUMS", sums)
}

func save(name string, data []byte) error {
	if err := os.MkdirAll(output, 0o755); err != nil {
		return err
	}
	path := filepath.Join(output, name)
	if err := os.WriteFile(path, data, 0o644); err != nil {
		return err
	}
	fmt.Println(path)
	return nil
}

// build returns the name and the contents of one target's archive, which holds a single folder.
func build(target string) (name string, archive []byte, err error) {
	system, processor, _ := strings.Cut(target, "/")
	if system == "" || processor == "" {
		return "", nil, fmt.Errorf("a target is written like %s", defaultTargets[0])
	}
	program, suffix, pack := "slide", ".tar.gz", packTar
	if system == "windows" {
		program, suffix, pack = "slide.exe", ".zip", packZip
	}
	scratch, err := os.MkdirTemp("", "slide-release")
	if err != nil {
		return "", nil, err
	}
	defer func() { _ = os.RemoveAll(scratch) }() // it only takes up room

	path := filepath.Join(scratch, program)
	if _, err := site.Go(system, processor, "build", "-buildvcs=true", "-trimpath", "-ldflags=-s -w", "-o", path, command); err != nil {
		return "", nil, err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return "", nil, err
	}
	if !strings.HasPrefix(info.Main.Version, "v") {
		return "", nil, fmt.Errorf("the version is %q: a release needs a git checkout", info.Main.Version)
	}
	files, err := contents(path, system, processor)
	if err != nil {
		return "", nil, err
	}
	folder := fmt.Sprintf("slide_%s_%s_%s", info.Main.Version, system, processor)
	archive, err = pack(folder, files)
	return folder + suffix, archive, err
}
