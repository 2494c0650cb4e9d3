// Package web holds the page's files, for a server to embed.
package web

import "embed"

// Files is the page, with index.html at the top.
//
//go:embed *.html *.svg *.css js views
var Files embed.FS
