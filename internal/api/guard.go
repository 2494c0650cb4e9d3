package api

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/danielgtaylor/huma/v2"
)

const contentPolicy = "default-src 'self'; img-src 'self' blob: data:; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// guard keeps the pages of other sites from using the server through a visitor's browser.
func (s *server) guard(next http.Handler) http.Handler {
	policy, noSniffing, noCache := []string{contentPolicy}, []string{"nosniff"}, []string{"no-cache"}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header["Content-Security-Policy"], header["X-Content-Type-Options"], header["Cache-Control"] = policy, noSniffing, noCache
		if !s.isOwnHost(r.Host) {
			refuse(w, http.StatusForbidden, "the server does not go by that name: see --allow-host")
			return
		}
		if origin := r.Header.Get("Origin"); origin != "" && origin != "http://"+r.Host && origin != "https://"+r.Host {
			refuse(w, http.StatusForbidden, "pages from other origins may not use this server")
			return
		}
		select {
		case s.inHand <- struct{}{}:
			defer func() { <-s.inHand }()
			next.ServeHTTP(w, r)
		default:
			header.Set("Retry-After", "1")
			refuse(w, http.StatusTooManyRequests, "the server has too many requests in hand: try again soon")
		}
	})
}

// isOwnHost refuses unknown names, since anyone can point a name of theirs at this machine.
// It takes any port, so that one can be forwarded.
func (s *server) isOwnHost(host string) bool {
	name := (&url.URL{Host: host}).Hostname()
	if address, err := netip.ParseAddr(name); err == nil && (s.public || address.IsLoopback()) {
		return true
	}
	isName := func(own string) bool { return strings.EqualFold(own, name) }
	return isName("localhost") || slices.ContainsFunc(s.Hosts, isName)
}

func refuse(w http.ResponseWriter, status int, detail string) {
	w.Header().Set("Content-Type", "application/problem+json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(huma.NewError(status, detail)) // the client may have left
}
