// Command site writes the page as static files, for any web host. Run it in the checkout:
//
//	go run ./tools/site DIR
package main

import (
	"log"
	"os"

	"github.com/slide/slide/internal/site"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 || os.Args[1] == "" || os.Args[1][0] == '-' {
		log.Fatal("usage: go run ./tools/site DIR")
	}
	files, err := site.Files()
	if err == nil {
		err = site.Write(os.Args[1], files)
	}
	if err != nil {
		log.Fatal("site: ", err)
	}
}
