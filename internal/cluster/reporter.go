package cluster

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net"

	"github.com/nats-io/nats.go"
)

// A reporter tells the user what becomes of a connection. NATS tries a lost one several times a second,
// so each trouble is told once until the broker is back. NATS makes all the calls from one goroutine.
type reporter struct {
	notify func(string)
	told   map[string]bool
}

func (r *reporter) lost(*nats.Conn, error) { r.notify("lost the broker; waiting for it to come back") }

func (r *reporter) back(*nats.Conn) {
	clear(r.told)
	r.notify("the broker is back")
}

func (r *reporter) trouble(_ *nats.Conn, err error) {
	if unreachable(err) { // lost has said so
		return
	}
	text := err.Error()
	if errors.Is(err, nats.ErrAuthorization) {
		text = "the broker refuses the credential; still trying, but a new credential needs a restart"
	} else if rejected, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		text = "the broker's certificate is not trusted (" + rejected.Err.Error() + "); still trying"
	}
	gist := text
	if invalid, ok := errors.AsType[x509.CertificateInvalidError](err); ok {
		invalid.Detail = "" // it holds the current time
		gist = invalid.Error()
	}
	if !r.told[gist] {
		r.told[gist] = true
		r.notify(text)
	}
}

// unreachable reports whether the error shows only that the broker is down or cut off.
func unreachable(err error) bool {
	if network, ok := errors.AsType[*net.OpError](err); ok {
		return network.Op != "remote error" // which is a TLS alert
	}
	return errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) || errors.Is(err, nats.ErrNoServers)
}
