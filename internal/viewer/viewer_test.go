package viewer_test

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/waymark/waymark/internal/viewer"
)

func TestHandler(t *testing.T) {
	for _, tt := range []struct {
		method, path string
		status       int
		contentType  string
	}{
		{http.MethodGet, "/", http.StatusOK, "text/html"},
		{http.MethodHead, "/assets/app.js", http.StatusOK, "text/javascript"},
		{http.MethodGet, "/assets/base.css", http.StatusOK, "text/css"},
		{http.MethodGet, "/assets/icon.svg", http.StatusOK, "image/svg+xml"},
		{http.MethodGet, "/assets/", http.StatusNotFound, ""},
		{http.MethodGet, "/assets/..%2Findex.html", http.StatusNotFound, ""},
		{http.MethodPost, "/", http.StatusMethodNotAllowed, ""},
	} {
		t.Run(tt.method+" "+tt.path, func(t *testing.T) {
			w := httptest.NewRecorder()
			viewer.Handler().ServeHTTP(w, httptest.NewRequestWithContext(t.Context(), tt.method, tt.path, nil))
			if got := w.Header().Get("Content-Type"); w.Code != tt.status || !strings.HasPrefix(got, tt.contentType) {
				t.Fatalf("got %d %s, want %d %s", w.Code, got, tt.status, tt.contentType)
			}
			if policy := w.Header().Get("Content-Security-Policy"); w.Code == http.StatusOK && !strings.HasPrefix(policy, "default-src 'none';") {
				t.Errorf("got the policy %q, want one that forbids by default", policy)
			}
		})
	}
}
