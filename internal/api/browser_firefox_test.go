package api_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp/kb"

	"github.com/slide/slide/internal/truth"
)

// inFirefox names the variable that has the tests use Firefox. Its scripts go through eval, which only the static site allows.
const inFirefox = "SLIDE_TEST_FIREFOX"

type object = map[string]any

// A firefox is a browser of one test's own, driven by its Marionette protocol: JSON messages, each after its length and a colon.
type firefox struct {
	t          *testing.T
	connection net.Conn
	replies    *bufio.Reader
}

func openInFirefox(t *testing.T, serve func(*testing.T) string, fragment string, setups int) *tab {
	t.Helper()
	if setups > 0 {
		t.Skip("it needs Chromium")
	}
	url, profile := serve(t), t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", 0);`), 0o600); err != nil {
		t.Fatal(err)
	}
	process := exec.Command("firefox-esr", "--headless", "--marionette", "--no-remote", "--width=1280", "--height=950", "--profile", profile)
	process.Env = append(os.Environ(), "HOME="+profile)
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	f := &firefox{t: t}
	t.Cleanup(func() {
		if f.connection == nil || f.send("Marionette:Quit", object{}) != nil {
			_ = process.Process.Kill()
		}
		_ = process.Wait()
	})
	f.until("Firefox to start", func() bool {
		if port, _ := os.ReadFile(filepath.Join(profile, "MarionetteActivePort")); len(port) > 0 {
			f.connection = truth.Must(net.Dial("tcp", "127.0.0.1:"+strings.TrimSpace(string(port))))
		}
		return f.connection != nil
	})
	f.replies = bufio.NewReader(f.connection)
	f.receive() // a greeting
	f.call("WebDriver:NewSession", object{})
	f.call("WebDriver:Navigate", object{"url": url + "/" + fragment})
	return &tab{t: t, url: url, firefox: f}
}

func (f *firefox) send(command string, parameters object) error {
	message := truth.Must(json.Marshal([]any{0, 1, command, parameters}))
	_, err := fmt.Fprintf(f.connection, "%d:%s", len(message), message)
	return err
}

func (f *firefox) receive() []byte {
	var length int
	truth.Must(fmt.Fscanf(f.replies, "%d:", &length))
	message := make([]byte, length)
	truth.Must(io.ReadFull(f.replies, message))
	return message
}

// call returns the value of a command.
func (f *firefox) call(command string, parameters object) json.RawMessage {
	f.t.Helper()
	if err := f.send(command, parameters); err != nil {
		f.t.Fatal(err)
	}
	var failure json.RawMessage
	var result struct{ Value json.RawMessage }
	if err := json.Unmarshal(f.receive(), &[]any{new(int), new(int), &failure, &result}); err != nil || len(failure) > len("null") {
		f.t.Fatalf("%s %v: %v %.300s", command, parameters, err, failure)
	}
	return result.Value
}

func (f *firefox) evaluate(expression string, value any) {
	f.t.Helper()
	result := f.call("WebDriver:ExecuteScript", object{"script": "return window.eval(arguments[0])", "args": []string{expression}})
	_ = json.Unmarshal(result, value) // a script that is run for its effect may give anything
}

func (f *firefox) until(what string, holds func() bool) {
	f.t.Helper()
	for deadline := time.Now().Add(tabPatience); !holds(); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			f.t.Fatalf("waiting for %s", what)
		}
	}
}

func (f *firefox) wait(expression string) {
	f.t.Helper()
	f.until(expression, func() (holds bool) { f.evaluate("Boolean("+expression+")", &holds); return holds })
}

func (f *firefox) click(selector string) {
	f.t.Helper()
	f.wait(query(selector) + "?.checkVisibility()")
	var element map[string]string
	f.evaluate(query(selector), &element)
	for _, id := range element { // it has one member
		f.call("WebDriver:ElementClick", object{"id": id})
	}
}

func (f *firefox) clickAt(x, y int) {
	f.t.Helper()
	actions := []object{{"type": "pointerMove", "x": x, "y": y}, {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}}
	f.call("WebDriver:PerformActions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

var webDriverKeys = strings.NewReplacer(kb.Enter, "\uE007", kb.Escape, "\uE00C", kb.End, "\uE010", kb.Home, "\uE011",
	kb.ArrowLeft, "\uE012", kb.ArrowUp, "\uE013", kb.ArrowRight, "\uE014", kb.ArrowDown, "\uE015")

func (f *firefox) press(keys string) {
	f.t.Helper()
	var actions []object
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	f.call("WebDriver:PerformActions", object{"actions": []object{{"type": "key", "id": "keys", "actions": actions}}})
}
