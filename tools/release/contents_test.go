package main

import "testing"

func TestLicencesOfFontsAndGoAreIncluded(t *testing.T) {
	t.Chdir("../..")
	paths, err := licences("linux", "amd64", command)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range []string{
		"go/LICENSE", "codeberg.org/go-fonts/liberation/LICENSE-SIL", "github.com/golang/freetype/ftl.txt", "github.com/spf13/cobra/LICENSE.txt",
	} {
		if paths["licenses/"+name] == "" {
			t.Errorf("%s is missing", name)
		}
	}
}
