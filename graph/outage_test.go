package graph

import (
	"context"
	"errors"
	"io"
	"net"
	"net/url"
	"sync/atomic"
	"testing"
	"time"

	"github.com/waymark/waymark/internal/episode"
	"github.com/waymark/waymark/internal/neotest"
)

type fault int32

const (
	healthy fault = iota
	down          // connections are dropped
	frozen        // connections stay open, and nothing passes
)

// relay stands between a Store and the tests' Neo4j.
type relay struct{ fault atomic.Int32 }

type faultyWriter struct {
	io.Writer
	*relay
}

func (w faultyWriter) Write(data []byte) (int, error) {
	switch fault(w.fault.Load()) {
	case down:
		return 0, net.ErrClosed
	case frozen:
		return len(data), nil
	default:
		return w.Writer.Write(data)
	}
}

func (r *relay) listen(t *testing.T, to string) string {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	check(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	pipe := func(to, from net.Conn) {
		_, _ = io.Copy(faultyWriter{to, r}, from)
		_, _ = to.Close(), from.Close()
	}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			if server, err := new(net.Dialer).DialContext(t.Context(), "tcp", to); err == nil {
				go pipe(server, client)
				go pipe(client, server)
			}
		}
	}()
	return "bolt://" + listener.Addr().String()
}

func TestOutageIsReportedAndPasses(t *testing.T) {
	server, r := neotest.Shared(t), &relay{}
	address, err := url.Parse(server.URI)
	check(t, err)
	s, err := Open(t.Context(), Config{URI: r.listen(t, address.Host), User: server.User, Password: server.Password, Patience: time.Minute})
	check(t, err)
	defer func() { _ = s.Close(context.Background()) }()

	for _, f := range []fault{down, frozen} {
		for name, call := range map[string]func(context.Context) error{
			"a statement":   s.Health,
			"a transaction": func(ctx context.Context) error { return s.DeleteRun(ctx, "none", "none") },
		} {
			r.fault.Store(int32(f))
			s.patience = 200 * time.Millisecond
			// The driver left to itself would go on for longer than this.
			ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
			if err := call(ctx); !errors.Is(err, episode.ErrUnavailable) {
				t.Errorf("%s under fault %d: %v", name, f, err)
			}
			cancel()
			r.fault.Store(int32(healthy))
			s.patience = time.Minute
			check(t, s.Health(t.Context()))
		}
	}
}
