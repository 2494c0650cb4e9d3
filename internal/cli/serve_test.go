package cli

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
)

func TestServePrintsItsURLAndObeysItsFlags(t *testing.T) {
	t.Setenv("SLIDE_CACHE", t.TempDir())
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	output, stdout := io.Pipe()
	var stderr bytes.Buffer
	code := make(chan int, 1)
	go func() {
		code <- Run(ctx, []string{"serve", "--listen", "127.0.0.1:0", "--max-cells", "4"}, nil, stdout, &stderr)
		_ = stdout.Close()
	}()
	url, _ := bufio.NewReader(output).ReadString('\n')
	for board, want := range map[string]string{"1 2/0 3": `"moves":"R"`, "123456780": "up to 4"} {
		response, err := http.Post(strings.TrimSpace(url)+"/api/solve", "application/json", strings.NewReader(`{"board":"`+board+`"}`))
		if err != nil {
			t.Fatal(err)
		}
		if reply, _ := io.ReadAll(response.Body); !strings.Contains(string(reply), want) {
			t.Errorf("no %s in %s", want, reply)
		}
		_ = response.Body.Close()
	}
	interrupt()
	if got := <-code; got != ExitInterrupted || stderr.Len() > 0 {
		t.Errorf("exit code %d, with %q on standard error", got, &stderr)
	}
}
