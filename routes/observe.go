package routes

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"
	"time"

	"github.com/gin-gonic/gin"
)

// call is one request, as handlers see it through their context.
type call struct {
	gin *gin.Context
	// space is the one that the caller's token is bound to, or "" for all.
	space string
	// cause is why the call failed with a 5xx. It goes to the log alone.
	cause error
}

type callKey struct{}

func callOf(ctx context.Context) *call { return ctx.Value(callKey{}).(*call) }

// observe logs and counts each request, and turns a panic into a 500. Bodies,
// queries and headers are never logged: they hold screens, goals and tokens.
func (s *server) observe(c *gin.Context) {
	start, this := time.Now(), &call{gin: c}
	ctx := context.WithValue(c.Request.Context(), callKey{}, this)
	c.Request = c.Request.WithContext(ctx)
	defer func() {
		panicked := recover()
		err, _ := panicked.(error)
		cutOff := errors.Is(err, http.ErrAbortHandler)
		if panicked != nil && !cutOff {
			s.Logger.ErrorContext(ctx, "panic", "value", panicked, "stack", string(debug.Stack()))
			abort(c, internalProblem())
		}
		name, status, took := cmp.Or(s.operations[c.Request.Method+" "+c.FullPath()], "other"), c.Writer.Status(), time.Since(start)
		s.Metrics.Request(name, status, took)
		if level := logLevel(name, status, this.cause); s.Logger.Enabled(ctx, level) {
			attrs := []slog.Attr{
				slog.String("operation", name), slog.String("method", c.Request.Method), slog.String("path", c.Request.URL.EscapedPath()),
				slog.Int("status", status), slog.Float64("ms", float64(took.Microseconds())/1000),
			}
			if this.cause != nil {
				attrs = append(attrs, slog.String("error", this.cause.Error()))
			}
			s.Logger.LogAttrs(ctx, level, "request", attrs...)
		}
		if cutOff {
			panic(panicked) // net/http drops the connection, so that the client sees the reply is short
		}
	}()
	c.Next()
}

func logLevel(operation string, status int, cause error) slog.Level {
	switch {
	case status == http.StatusServiceUnavailable:
		return slog.LevelWarn
	case cause != nil || status >= http.StatusInternalServerError:
		return slog.LevelError
	case status >= http.StatusBadRequest && status != http.StatusNotFound:
		return slog.LevelInfo
	case operation == "health":
		return slog.LevelDebug - 1 // probes would drown the rest
	default:
		return slog.LevelDebug
	}
}

func unescapeParams(c *gin.Context) {
	for i, p := range c.Params {
		c.Params[i].Value, _ = url.PathUnescape(p.Value) // net/http has refused a malformed path
		if err := checkText(p.Key, c.Params[i].Value); err != nil {
			abort(c, fieldProblem(http.StatusUnprocessableEntity, "path."+p.Key, errors.Unwrap(err).Error()))
			return
		}
	}
}

func (s *server) serveMetrics() gin.HandlerFunc {
	handler := s.Metrics.Handler()
	return func(c *gin.Context) {
		if boundSpace(c.Request.Context()) != "" {
			abort(c, newProblem(http.StatusForbidden, "metrics cover every space, and this token is bound to one"))
			return
		}
		handler.ServeHTTP(c.Writer, c.Request)
	}
}
