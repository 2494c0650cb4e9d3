//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

var (
	fencedBlock = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	longRunning = regexp.MustCompile(`slide (serve|cluster|tables build)\b|--cluster\b`)
	exitComment = regexp.MustCompile(`# exit (\d+)$`)
	timeTaken   = regexp.MustCompile(`\b[\d.]+(ns|µs|ms|s)\b|"seconds":[\d.e-]+`)
)

// An example is a command that the manual shows.
type example struct {
	command string
	output  string // what is shown under it, if it has a prompt
}

// TestManual runs each line that starts with "slide" in the manual's sh blocks, or with "$ slide" in
// its console blocks, and compares any output shown, apart from times. A command must succeed unless
// it ends in a comment such as "# exit 3".
//
// To leave out a slow block, open it with "```sh untested". Servers, the cluster and table builds
// are always left out.
//
// Each page runs in a copy of testdata/manual. A block that opens with a file's name after its
// language, as "```python h.py" does, adds that file for every page.
func TestManual(t *testing.T) {
	if testing.Short() {
		t.Skip("starts many processes")
	}
	root, cache := filepath.Join("..", ".."), t.TempDir()
	pages := append(must(filepath.Glob(filepath.Join(root, "docs", "*.md"))), filepath.Join(root, "README.md"))
	files, examples := map[string]string{}, map[string][]example{}
	for _, page := range pages {
		for _, block := range fencedBlock.FindAllStringSubmatch(string(must(os.ReadFile(page))), -1) {
			switch language, name, _ := strings.Cut(block[1], " "); {
			case name == "untested":
			case name != "":
				files[name] = block[2]
			case language == "sh" || language == "console":
				examples[page] = append(examples[page], examplesIn(block[2], language == "console")...)
			}
		}
	}
	if len(examples[pages[len(pages)-1]]) == 0 {
		t.Fatal("found no commands in the README")
	}
	for page, examples := range examples {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			dir := folderWith(t, files)
			for _, e := range examples {
				t.Run("", func(t *testing.T) { e.run(t, dir, cache) })
			}
		})
	}
}

func examplesIn(block string, prompted bool) (examples []example) {
	for line := range strings.Lines(strings.ReplaceAll(block, "\\\n", "")) {
		if command, ok := strings.CutPrefix(line, "$ "); ok || !prompted {
			examples = append(examples, example{command: strings.TrimSpace(command)})
		} else if len(examples) > 0 {
			examples[len(examples)-1].output += line
		}
	}
	return slices.DeleteFunc(examples, func(e example) bool {
		return !strings.HasPrefix(e.command, "slide ") || longRunning.MatchString(e.command)
	})
}

func folderWith(t *testing.T, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join("testdata", "manual"))); err != nil {
		t.Fatal(err)
	}
	for name, text := range files {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func (e example) run(t *testing.T, dir, cache string) {
	if _, err := exec.LookPath("python3"); err != nil && strings.Contains(e.command, "python3") {
		t.Skip("python3 is not installed")
	}
	shell := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", e.command)
	shell.Dir, shell.Env = dir, append(os.Environ(), "SLIDE_CACHE="+cache, "PYTHONUNBUFFERED=") // unbuffered is twice as slow
	output, err := shell.CombinedOutput()
	want := "0"
	if comment := exitComment.FindStringSubmatch(e.command); comment != nil {
		want = comment[1]
	}
	if got := strconv.Itoa(exitCode(err)); got != want {
		t.Errorf("%s\nexit code %s, want %s:\n%s", e.command, got, want, output)
	}
	if e.output != "" && timeTaken.ReplaceAllString(string(output), "") != timeTaken.ReplaceAllString(e.output, "") {
		t.Errorf("%s\nprints:\n%s\nbut the manual shows:\n%s", e.command, output, e.output)
	}
}
