// Package viewer is the run viewer: a page of plain ES modules, embedded in the
// binary, that reads the service's REST API. The files hold no data and need no
// token; the page asks for one when the API does.
package viewer

import (
	"embed"
	"net/http"
	"path"
)

//go:embed static
var static embed.FS

// policy lets the page load only its own files and talk only to its own
// service. Trusted Types with no policy make the browser refuse to parse any
// string as HTML, so text from a phone's screen can only ever be text.
// Screenshots are blobs because fetching them may take a token.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

// contentTypes is explicit because a system's MIME table may call a script
// text/plain, and browsers refuse such a module.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".css":  "text/css; charset=utf-8",
	".svg":  "image/svg+xml",
}

// Handler serves the page at "/" and its files under "/assets/".
func Handler() http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		serve(w, r, "static/index.html")
	})
	mux.HandleFunc("GET /assets/{name}", func(w http.ResponseWriter, r *http.Request) {
		serve(w, r, "static/assets/"+r.PathValue("name"))
	})
	return mux
}

func serve(w http.ResponseWriter, r *http.Request, name string) {
	body, err := static.ReadFile(name)
	if err != nil {
		http.NotFound(w, r)
		return
	}
	h := w.Header()
	h.Set("Content-Type", contentTypes[path.Ext(name)])
	h.Set("Content-Security-Policy", policy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("Cache-Control", "no-cache")
	_, _ = w.Write(body) // a failed write means that the browser has gone
}
