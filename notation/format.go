package notation

import "fmt"

// A Format settles how to read text that could be read in two ways. The zero Format settles nothing.
type Format string

// The formats.
const (
	Base9  Format = "base9"  // a state a line, as [FromBase9] takes it
	Header Format = "header" // the first row names the columns, even if it is numbers
	Lines  Format = "lines"  // every line is a board
	Grid   Format = "grid"   // every paragraph is one board
)

// ParseFormat returns the format with the given name. The empty name is the zero Format.
func ParseFormat(name string) (Format, error) {
	switch format := Format(name); format {
	case "", Base9, Header, Lines, Grid:
		return format, nil
	}
	return "", fmt.Errorf("no format is named %q: choose base9, header, lines or grid", name)
}
