// Package web holds the page's files, for a server to embed.
package web

import "embed"

//go:generate go test -run TestTablesAreCurrent -update

// Files is the page, with index.html at the top.
//
//go:embed *.html *.svg *.css js views
var Files embed.FS

// Site has, in the folder site, the files that the static site adds to those or has in their place.
//
//go:embed site
var Site embed.FS
