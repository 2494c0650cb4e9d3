// Command bench times the slide command, whole process, and prints a Markdown table. Run it from the
// top of the repository. Its argument, if any, is a regular expression that picks jobs by name.
// Jobs on published boards run only if SLIDE_CORPUS names the folder that holds them.
package main

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

func main() {
	if err := run(strings.Join(os.Args[1:], " ")); err != nil {
		log.Fatal(err)
	}
}

func run(pick string) error {
	picked, err := regexp.Compile(pick)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "slide-bench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	b := bench{dir: dir, program: filepath.Join(dir, "slide.exe")}
	if out, err := exec.Command("go", "build", "-o", b.program, "./cmd/slide").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	fmt.Println("| Work | Command | Time | Moves |\n| --- | --- | ---: | ---: |")
	for _, j := range jobs {
		if !picked.MatchString(j.name) || j.corpus != "" && os.Getenv("SLIDE_CORPUS") == "" {
			continue
		}
		if err := b.measure(j); err != nil {
			return fmt.Errorf("%s: %w", j.name, err)
		}
	}
	return nil
}

type bench struct{ dir, program string }

// slide runs the program with one of the two caches: the one that is kept, or one that starts empty.
func (b bench) slide(args string, input []byte, empty bool) ([]byte, time.Duration, error) {
	cache := filepath.Join(b.dir, fmt.Sprint("cache-", empty))
	if empty {
		if err := os.RemoveAll(cache); err != nil {
			return nil, 0, err
		}
	}
	command := exec.Command(b.program, strings.Fields(args)...)
	command.Env, command.Stdin = append(os.Environ(), "SLIDE_CACHE="+cache), bytes.NewReader(input)
	// Output goes to a file, so that no reader competes for the cores.
	output, err := os.Create(filepath.Join(b.dir, "output"))
	if err != nil {
		return nil, 0, err
	}
	defer func() { _ = output.Close() }()
	command.Stdout = output
	began := time.Now()
	if err := command.Run(); err != nil {
		return nil, 0, fmt.Errorf("slide %s: %w", args, err)
	}
	elapsed := time.Since(began)
	out, err := os.ReadFile(output.Name())
	return out, elapsed, err
}

func (b bench) input(j job) ([]byte, error) {
	if j.generate != "" {
		boards, _, err := b.slide("generate --seed 5 "+j.generate, nil, false)
		return boards, err
	}
	if j.corpus == "" {
		return []byte(j.board), nil
	}
	data, err := os.ReadFile(filepath.Join(os.Getenv("SLIDE_CORPUS"), j.corpus))
	var boards []byte
	number := 0
	for line := range bytes.Lines(data) {
		if line[0] == '#' {
			continue
		}
		number++
		if j.only == nil || slices.Contains(j.only, number) {
			board, _, _ := bytes.Cut(bytes.TrimSpace(line), []byte("\t"))
			boards = append(append(boards, board...), '\n')
		}
	}
	return boards, err
}

// measure prints the median of up to nine runs: as many as start within three seconds.
func (b bench) measure(j job) error {
	if j.tables != "" {
		if _, _, err := b.slide("tables build "+j.tables, nil, false); err != nil {
			return err
		}
	}
	input, err := b.input(j)
	if err != nil {
		return err
	}
	var times []time.Duration
	var out []byte
	for began := time.Now(); len(times) < 9 && time.Since(began) < 3*time.Second; {
		var elapsed time.Duration
		if out, elapsed, err = b.slide(j.args, input, j.tables == ""); err != nil {
			return err
		}
		times = append(times, elapsed)
	}
	slices.Sort(times)
	fmt.Printf("| %s | `%s` | %.3g s | %s |\n", j.name, j.args, times[(len(times)-1)/2].Seconds(), totalLength(out))
	return nil
}

func totalLength(rows []byte) string {
	total := 0
	for line := range bytes.Lines(rows) {
		var row struct{ Length int }
		if json.Unmarshal(line, &row) != nil {
			return ""
		}
		total += row.Length
	}
	if total == 0 {
		return ""
	}
	return fmt.Sprint(total)
}
