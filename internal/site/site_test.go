package site

import (
	"bytes"
	"compress/gzip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
)

func TestTheModuleInNode(t *testing.T) {
	if _, err := exec.LookPath("node"); testing.Short() || err != nil && os.Getenv("SLIDE_REQUIRE_BROWSER") == "" {
		t.Skip("it compiles the solver, and needs Node.js")
	}
	files, dir := truth.Must(Files()), t.TempDir()
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	truth.Must(packer.Write(files["solver.wasm"]))
	if err := packer.Close(); err != nil || packed.Len() > 3e6 {
		t.Errorf("the solver takes %d bytes gzipped (%v), and may take 3 MB", packed.Len(), err)
	}

	files["game.js"] = regexp.MustCompile("(?s)```js\n(.*?)```").FindSubmatch(truth.Must(os.ReadFile("../../docs/site.md")))[1]
	files["calls.js"] = truth.Must(os.ReadFile("testdata/calls.js"))
	if err := Write(dir, files); err != nil {
		t.Fatal(err)
	}
	run := func(input string, args ...string) string {
		command := exec.CommandContext(t.Context(), args[0], args[1:]...)
		command.Dir, command.Stdin = dir, strings.NewReader(input)
		out, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %v\n%s", args, err, out)
		}
		return string(out)
	}
	if out := run("", "node", "calls.js"); out != "done\n" {
		t.Errorf("calls.js printed %q", out)
	}
	if out := run(strings.Repeat("hint\n", 40), "node", "game.js"); !strings.Contains(out, "Solved") {
		t.Errorf("the manual's game printed %q", out)
	}
	if tsc := truth.Must(filepath.Abs("../../node_modules/.bin/tsc")); isFile(tsc) {
		run("", tsc, "--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext", "--target", "es2023", "calls.js")
	}
}

func isFile(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
