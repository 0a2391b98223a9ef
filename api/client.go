package api

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
)

// Client calls one service. It is safe for concurrent use. It sets no deadline
// and never retries: both are the caller's, through the context and Unavailable.
type Client struct {
	base  string
	token string
	http  *http.Client
}

// idleConnections lets a phone farm share one Client without redialling.
const idleConnections = 128

// NewClient gives a client for the service at baseURL, such as
// "http://127.0.0.1:8737". The token may be empty.
func NewClient(baseURL, token string) *Client {
	transport := &http.Transport{Proxy: http.ProxyFromEnvironment, MaxIdleConnsPerHost: idleConnections, ForceAttemptHTTP2: true}
	return &Client{base: strings.TrimRight(baseURL, "/"), token: token, http: &http.Client{Transport: transport}}
}

// URL gives the address of the service.
func (c *Client) URL() string { return c.base }

// Close drops the client's idle connections.
func (c *Client) Close() { c.http.CloseIdleConnections() }

// call sends body, unless it is nil, as JSON, and decodes the reply.
func call[T any](ctx context.Context, c *Client, method, path string, body any) (*T, error) {
	reply := new(T)
	if _, err := c.do(ctx, method, path, body, reply); err != nil {
		return nil, err
	}
	return reply, nil
}

// do decodes the reply into out, unless that is nil, and gives its status.
func (c *Client) do(ctx context.Context, method, path string, body, out any) (int, error) {
	resp, err := c.send(ctx, method, path, body) //nolint:bodyclose // read closes it
	if err != nil {
		return 0, err
	}
	data, err := c.read(ctx, resp)
	if err != nil {
		return 0, err
	}
	if out != nil {
		if err := json.Unmarshal(data, out); err != nil {
			return 0, fmt.Errorf("read the reply to %s %s: %w", method, path, err)
		}
	}
	return resp.StatusCode, nil
}

// send gives a successful reply, whose body the caller closes. A body of type
// json.RawMessage goes as it is.
func (c *Client) send(ctx context.Context, method, path string, body any) (*http.Response, error) {
	data, raw := body.(json.RawMessage)
	if !raw && body != nil {
		var buf bytes.Buffer
		enc := json.NewEncoder(&buf)
		enc.SetEscapeHTML(false)
		if err := enc.Encode(body); err != nil {
			return nil, fmt.Errorf("encode %s %s: %w", method, path, err)
		}
		data = buf.Bytes()
	}
	req, err := http.NewRequestWithContext(ctx, method, c.base+path, bytes.NewReader(data))
	if err != nil {
		return nil, fmt.Errorf("build %s %s: %w", method, path, err)
	}
	if body != nil {
		req.Header.Set("Content-Type", "application/json")
	}
	if c.token != "" {
		req.Header.Set("Authorization", "Bearer "+c.token)
	}
	resp, err := c.http.Do(req)
	if err != nil {
		return nil, c.unreachable(ctx, err)
	}
	if resp.StatusCode < http.StatusMultipleChoices {
		return resp, nil
	}
	// A proxy's error page is no problem document: the status alone then speaks.
	problem := &Problem{Title: resp.Status}
	data, _ = c.read(ctx, resp)
	_ = json.Unmarshal(data, problem)
	problem.Status = resp.StatusCode
	return nil, problem
}

func (c *Client) read(ctx context.Context, resp *http.Response) ([]byte, error) {
	defer func() { _ = resp.Body.Close() }()
	data, err := io.ReadAll(resp.Body)
	if err != nil {
		return nil, c.unreachable(ctx, err)
	}
	return data, nil
}

func (c *Client) unreachable(ctx context.Context, err error) error {
	if errors.Is(ctx.Err(), context.Canceled) {
		return ctx.Err()
	}
	if u, ok := errors.AsType[*url.Error](err); ok {
		err = u.Err
	}
	return fmt.Errorf("%w at %s: %w", ErrUnreachable, c.base, err)
}

// segment makes any text one segment of a path.
func segment(id string) string {
	if strings.Trim(id, ".") == "" {
		return strings.Repeat("%2E", len(id))
	}
	return url.PathEscape(id)
}

// inSpace gives the query that names a space.
func inSpace(space string) string { return ListOptions{Space: space}.query() }

func (o ListOptions) query() string {
	q := url.Values{}
	if o.Space != "" {
		q.Set("space", o.Space)
	}
	if o.Search != "" {
		q.Set("q", o.Search)
	}
	if o.Limit != 0 {
		q.Set("limit", strconv.Itoa(o.Limit))
	}
	if o.Offset != 0 {
		q.Set("offset", strconv.Itoa(o.Offset))
	}
	if len(q) == 0 {
		return ""
	}
	return "?" + q.Encode()
}
