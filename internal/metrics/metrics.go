// Package metrics counts what the service does, for Prometheus. No label holds
// a caller's text, so their number is bounded and they reveal nothing of a space.
package metrics

import (
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/waymark/waymark/internal/model"
)

// CallerRole stands for all the roles that callers report.
const CallerRole = "caller"

// Metrics is one service's registry. It is safe for concurrent use.
type Metrics struct {
	registry                           *prometheus.Registry
	requests, decisions, calls, tokens *prometheus.CounterVec
	latency                            *prometheus.HistogramVec
}

// New gives a registry that also reports on the Go runtime and the process.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	with := promauto.With(registry)
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return with.NewCounterVec(prometheus.CounterOpts{Namespace: "waymark", Name: name, Help: help}, labels)
	}
	return &Metrics{
		registry:  registry,
		requests:  counter("requests_total", "Calls answered.", "operation", "status"),
		decisions: counter("decisions_total", "Decisions returned.", "route", "reason"),
		calls:     counter("model_calls_total", "Model calls made by the service or reported by callers.", "role"),
		tokens:    counter("model_tokens_total", "Tokens of those calls.", "role", "direction"),
		latency: with.NewHistogramVec(prometheus.HistogramOpts{
			Namespace: "waymark", Name: "request_duration_seconds", Help: "Time to answer a call.",
			// From 1 ms to 65 s: a replayed step takes milliseconds, a model seconds.
			Buckets: prometheus.ExponentialBuckets(0.001, 2, 17),
		}, []string{"operation"}),
	}
}

// Handler serves the registry.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Request counts one call.
func (m *Metrics) Request(operation string, status int, took time.Duration) {
	m.requests.WithLabelValues(operation, strconv.Itoa(status)).Inc()
	m.latency.WithLabelValues(operation).Observe(took.Seconds())
}

// Decision counts one decision.
func (m *Metrics) Decision(route, reason string) { m.decisions.WithLabelValues(route, reason).Inc() }

// Model counts what one role spent.
func (m *Metrics) Model(role string, u model.Usage) {
	m.calls.WithLabelValues(role).Add(float64(max(u.Calls, 0)))
	m.tokens.WithLabelValues(role, "input").Add(float64(max(u.InputTokens, 0)))
	m.tokens.WithLabelValues(role, "output").Add(float64(max(u.OutputTokens, 0)))
}
