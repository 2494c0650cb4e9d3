package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"fmt"
	"io"
	"net"
	"strings"
	"testing"

	"github.com/nats-io/nats.go"
)

func TestEachTroubleIsToldOnceUntilTheBrokerIsBack(t *testing.T) {
	var lines []string
	r := reporter{func(line string) { lines = append(lines, line) }, map[string]bool{}}
	for second := range 3 {
		expired := x509.CertificateInvalidError{Reason: x509.Expired, Detail: fmt.Sprint("current time ", second)}
		r.trouble(nil, &net.OpError{Op: "dial", Err: io.ErrClosedPipe})
		r.trouble(nil, io.EOF)
		r.trouble(nil, nats.ErrAuthorization)
		r.trouble(nil, fmt.Errorf("in other words: %w", nats.ErrAuthorization))
		r.trouble(nil, &tls.CertificateVerificationError{Err: expired})
		r.trouble(nil, &tls.CertificateVerificationError{Err: x509.UnknownAuthorityError{}})
	}
	r.back(nil)
	r.trouble(nil, nats.ErrAuthorization)
	want := []string{"credential", "expired", "unknown authority", "is back", "credential"}
	if len(lines) != len(want) {
		t.Fatalf("it said %q", lines)
	}
	for i, line := range lines {
		if !strings.Contains(line, want[i]) {
			t.Errorf("it said %q, want something about %q", line, want[i])
		}
	}
}
