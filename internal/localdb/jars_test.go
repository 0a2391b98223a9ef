package localdb

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// repository serves made-up jars whose content is their own path, unless intercept answers first.
func repository(t *testing.T, intercept func(http.ResponseWriter, *http.Request) bool) (url string, jars []jar, requests *atomic.Int32) {
	t.Helper()
	requests = new(atomic.Int32)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		requests.Add(1)
		if intercept == nil || !intercept(w, r) {
			fmt.Fprint(w, r.URL.Path[1:])
		}
	}))
	t.Cleanup(server.Close)
	for i := range 20 {
		p := fmt.Sprintf("org/example/lib-%d.jar", i)
		jars = append(jars, jar{sum: fmt.Sprintf("%x", sha256.Sum256([]byte(p))), size: int64(len(p)), path: p})
	}
	return server.URL, jars, requests
}

func mustFetch(t *testing.T, url, dir string, jars []jar) {
	t.Helper()
	if err := fetchJars(t.Context(), url, dir, jars, io.Discard); err != nil {
		t.Error(err)
	}
	for _, j := range jars {
		if got, _ := os.ReadFile(j.in(dir)); string(got) != j.path {
			t.Errorf("%s holds %q", j.in(dir), got)
		}
	}
}

func TestPinnedJars(t *testing.T) {
	names := map[string]bool{}
	for _, j := range pinnedJars() {
		name := path.Base(j.path)
		if len(j.sum) != 64 || j.size <= 0 || names[name] {
			t.Errorf("malformed or repeated: %+v", j)
		}
		names[name] = true
	}
	if !names["neo4j-"+Version+".jar"] {
		t.Errorf("jars.txt does not pin Neo4j %s", Version)
	}
}

func TestConcurrentDownloadsFetchEachJarOnce(t *testing.T) {
	url, jars, requests := repository(t, nil)
	dir := t.TempDir()
	var all sync.WaitGroup
	for range 4 {
		all.Go(func() { mustFetch(t, url, dir, jars) })
	}
	all.Wait()
	if got := int(requests.Load()); got != len(jars) {
		t.Errorf("%d requests for %d jars", got, len(jars))
	}
}

func TestInterruptedDownloadGoesOn(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	url, jars, _ := repository(t, func(w http.ResponseWriter, r *http.Request) bool {
		if !strings.HasSuffix(r.URL.Path, "lib-19.jar") {
			return false
		}
		fmt.Fprint(w, "org/ex")
		w.(http.Flusher).Flush()
		interrupt()
		<-r.Context().Done()
		return true
	})
	dir := t.TempDir()
	if err := fetchJars(ctx, url, dir, jars, io.Discard); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, want the interruption", err)
	}
	if _, err := os.Stat(jars[19].in(dir)); err == nil {
		t.Fatal("half a jar was kept under its name")
	}
	left := len(missingJars(dir, jars))
	if left == len(jars) {
		t.Fatal("the finished jars were not kept")
	}
	url, _, requests := repository(t, nil)
	mustFetch(t, url, dir, jars)
	if got := int(requests.Load()); got != left {
		t.Errorf("%d requests for the %d jars left", got, left)
	}
}

func TestDamagedJarIsFetchedAgain(t *testing.T) {
	url, jars, requests := repository(t, nil)
	dir := t.TempDir()
	var progress strings.Builder
	if err := fetchJars(t.Context(), url, dir, jars, &progress); err != nil {
		t.Fatal(err)
	}
	if got := progress.String(); !strings.Contains(got, "20 files") || !strings.Contains(got, "100%") {
		t.Errorf("progress: %q", got)
	}
	if err := os.WriteFile(jars[3].in(dir), make([]byte, jars[3].size), 0o600); err != nil {
		t.Fatal(err)
	}
	requests.Store(0)
	mustFetch(t, url, dir, jars)
	if got := requests.Load(); got != 1 {
		t.Errorf("%d requests for one damaged jar", got)
	}
}

func TestDownloadOutlastsABriefFault(t *testing.T) {
	var failed atomic.Bool
	url, jars, _ := repository(t, func(w http.ResponseWriter, _ *http.Request) bool {
		if failed.Swap(true) {
			return false
		}
		w.WriteHeader(http.StatusBadGateway)
		return true
	})
	mustFetch(t, url, t.TempDir(), jars)
}

func TestBadDownloadIsRefused(t *testing.T) {
	for want, answer := range map[string]func(http.ResponseWriter){
		"checksum":      func(w http.ResponseWriter) { fmt.Fprint(w, "<html>Sign in to this network</html>") },
		"404 Not Found": func(w http.ResponseWriter) { w.WriteHeader(http.StatusNotFound) },
	} {
		t.Run(want, func(t *testing.T) {
			t.Parallel()
			url, jars, _ := repository(t, func(w http.ResponseWriter, _ *http.Request) bool { answer(w); return true })
			dir := t.TempDir()
			err := fetchJars(t.Context(), strings.Replace(url, "//", "//me:hunter2@", 1), dir, jars[:1], io.Discard)
			wantError(t, err, want, "lib-0.jar", "neo4j.repository")
			if strings.Contains(err.Error(), "hunter2") {
				t.Errorf("the error shows the repository's password: %v", err)
			}
			if kept, _ := filepath.Glob(filepath.Join(dir, "*.jar*")); len(kept) > 0 {
				t.Errorf("kept %v", kept)
			}
		})
	}
}

func wantError(t *testing.T, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("no error, want one with %q", parts)
	}
	for _, part := range parts {
		if !strings.Contains(err.Error(), part) {
			t.Errorf("the error lacks %q: %v", part, err)
		}
	}
}
