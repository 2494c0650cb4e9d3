package slide_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slide/slide/internal/truth"
)

const module = "github.com/slide/slide"

// layers lists the packages from the top down, as docs/architecture.md does. Each may import only those
// of lower layers. Main packages are above them all, and only tests import those of the first layer.
var layers = [][]string{
	{"internal/truth"},
	{"internal/cli", "internal/site"},
	{"internal/api", "internal/cluster"},
	{"internal/operation", "internal/figure"},
	{"internal/report"},
	{"internal/request"},
	{"internal/batch", "internal/chart", "internal/drawing", "internal/program", "web"},
	{"eight", "experiment"}, // the library starts here
	{"scramble"},
	{"."},
	{"internal/solve"},
	{"search"},
	{"heuristic"},
	{"internal/engine/exact", "internal/engine/beam"},
	{"internal/engine/exact/checkpoint", "internal/engine/placing"},
	{"internal/engine/tables", "internal/engine/exact/ledger"},
	{"internal/engine/tables/colour", "internal/engine/tables/abstraction"},
	{"internal/engine/tables/pattern", "internal/engine/tables/tablecache", "internal/states"},
	{"notation"},
	{"puzzle", "work", "internal/machine", "internal/engine/kernel"},
	{"internal/route"},
}

// layerOf returns the index of a package's layer, or -1.
func layerOf(dir string) int {
	return slices.IndexFunc(layers, func(layer []string) bool { return slices.Contains(layer, dir) })
}

// within reports whether an import path is one of the roots, or below one.
func within(path string, roots ...string) bool {
	return slices.ContainsFunc(roots, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
}

// eachSourceFile parses the files, rather than build them, so that those for other systems count too.
func eachSourceFile(t *testing.T, check func(path string, files *token.FileSet, file *ast.File)) {
	files := token.NewFileSet()
	err := filepath.WalkDir(".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || path == "." {
			return err
		}
		name := entry.Name()
		if entry.IsDir() && (name[0] == '.' || name[0] == '_' || name == "testdata" || name == "node_modules") {
			return fs.SkipDir
		}
		if strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go") {
			check(path, files, truth.Must(parser.ParseFile(files, path, nil, 0)))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestImportsPointDownTheLayers(t *testing.T) {
	eachSourceFile(t, func(path string, _ *token.FileSet, file *ast.File) { checkImports(t, path, file) })
}

func checkImports(t *testing.T, path string, file *ast.File) {
	own := layerOf(filepath.ToSlash(filepath.Dir(path)))
	if own < 0 && file.Name.Name != "main" {
		t.Errorf("%s is in no layer: add its package to layers and to docs/architecture.md", path)
	}
	for _, spec := range file.Imports {
		if imported := strings.Trim(spec.Path.Value, `"`); within(imported, module) {
			dir := strings.TrimPrefix("."+strings.TrimPrefix(imported, module), "./")
			if layerOf(dir) <= max(own, 0) {
				t.Errorf("%s imports %s, which is not in a layer below it", path, imported)
			}
		}
	}
}

func TestTheLibraryLinksNoFace(t *testing.T) {
	modules := []string{
		module, "github.com/gofrs/flock",
		"golang.org/x/sync", "golang.org/x/sys", "golang.org/x/text", "gonum.org/v1/gonum",
	}
	unwanted := []string{"flag", "image", "net/http", "os/exec", "os/signal"}

	args := []string{"list", "-deps", "-f", "{{.ImportPath}} {{.Standard}}"}
	for _, dir := range slices.Concat(layers...) {
		if !within(dir, "internal", "web") {
			args = append(args, "./"+dir)
		}
	}
	out, err := exec.CommandContext(t.Context(), "go", args...).Output()
	if err != nil || !strings.Contains(string(out), module+"/puzzle false") {
		t.Fatalf("go %v: %v\n%s", args, err, out)
	}
	for line := range strings.Lines(string(out)) {
		path, standard, _ := strings.Cut(strings.TrimSpace(line), " ")
		if within(path, unwanted...) || standard == "false" && !within(path, modules...) {
			t.Errorf("the public packages link %s", path)
		}
	}
}
