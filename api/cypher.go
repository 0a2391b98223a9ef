package api

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
)

// CypherRequest is a read-only query over every space.
type CypherRequest struct {
	Query      string          `json:"query" doc:"One Cypher statement of at most 64 KiB. It may only read, for at most 10 s and 10,000 rows."`
	Parameters QueryParameters `json:"parameters,omitempty"`
}

// NamedQueryRequest runs a named query within one space.
type NamedQueryRequest struct {
	Space      string          `json:"space,omitempty"`
	Parameters QueryParameters `json:"parameters,omitempty"`
}

// Table is the answer to a query.
type Table struct {
	Columns []string `json:"columns"`
	Rows    []Row    `json:"rows" doc:"A node is {id, labels, properties}, a relationship {id, type, start, end, properties}, and a path a list of both in turn."`
}

// NamedQuery describes a query that comes with Waymark.
type NamedQuery struct {
	Name       string           `json:"name"`
	Summary    string           `json:"summary"`
	Parameters []QueryParameter `json:"parameters"`
	Query      string           `json:"query" doc:"Its Cypher, which also takes $space."`
}

// QueryParameter is one input of a NamedQuery.
type QueryParameter struct {
	Name    string `json:"name"`
	Summary string `json:"summary"`
	Default any    `json:"default,omitempty" doc:"Absent if the parameter is required."`
}

// NamedQueryList holds every NamedQuery.
type NamedQueryList struct {
	Queries []NamedQuery `json:"queries"`
}

// QueryParameters are a query's values by name. Cypher tells integers from
// floats, so a JSON number without a fraction or exponent is read as an int64.
type QueryParameters map[string]any

// UnmarshalJSON keeps integers exact.
func (p *QueryParameters) UnmarshalJSON(data []byte) error {
	if err := decodeNumbers(data, (*map[string]any)(p)); err != nil {
		return err
	}
	_, err := exactNumbers(map[string]any(*p))
	return err
}

// Row is one value for each column. Numbers are read as in QueryParameters.
type Row []any

// UnmarshalJSON keeps integers exact.
func (r *Row) UnmarshalJSON(data []byte) error {
	if err := decodeNumbers(data, (*[]any)(r)); err != nil {
		return err
	}
	_, err := exactNumbers([]any(*r))
	return err
}

func decodeNumbers(data []byte, into any) error {
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	return dec.Decode(into)
}

// exactNumbers replaces, in place, each json.Number by an int64 or a float64.
func exactNumbers(value any) (_ any, err error) {
	switch v := value.(type) {
	case json.Number:
		if n, err := v.Int64(); err == nil {
			return n, nil
		}
		if value, err = v.Float64(); err != nil {
			return nil, fmt.Errorf("the number %s is out of range", v)
		}
	case []any:
		for i := range v {
			if v[i], err = exactNumbers(v[i]); err != nil {
				return nil, err
			}
		}
	case map[string]any:
		for name := range v {
			if v[name], err = exactNumbers(v[name]); err != nil {
				return nil, err
			}
		}
	}
	return value, nil
}

// Cypher runs a read-only query over every space. A token that is bound to a
// space gets 403.
func (c *Client) Cypher(ctx context.Context, req CypherRequest) (*Table, error) {
	return call[Table](ctx, c, http.MethodPost, "/v1/cypher", req)
}

// NamedQueries lists the queries that RunNamedQuery takes.
func (c *Client) NamedQueries(ctx context.Context) (*NamedQueryList, error) {
	return call[NamedQueryList](ctx, c, http.MethodGet, "/v1/queries", nil)
}

// RunNamedQuery runs a named query within one space.
func (c *Client) RunNamedQuery(ctx context.Context, name string, req NamedQueryRequest) (*Table, error) {
	return call[Table](ctx, c, http.MethodPost, "/v1/queries/"+segment(name), req)
}
