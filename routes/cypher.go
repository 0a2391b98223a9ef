package routes

import (
	"context"
	"net/http"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/cypher"
	"github.com/waymark/waymark/graph"
)

// Queries runs users' read-only queries, as *graph.Store does.
type Queries interface {
	Cypher(ctx context.Context, query string, params map[string]any) (graph.Table, error)
	NamedQuery(ctx context.Context, space, name string, params map[string]any) (graph.Table, error)
}

type byQueryName struct {
	Name string `path:"name"`
}

func (s *server) addCypher() {
	handleBody(s, operation("POST /v1/cypher", "cypher", "Run a read-only Cypher query over every space"), s.runCypher)
	handle(s, operation("GET /v1/queries", "list-queries", "List the named queries"), listNamedQueries)
	handleBody(s, operation("POST /v1/queries/{name}", "run-query", "Run a named query within one space"), s.runNamedQuery)
}

func (s *server) runCypher(ctx context.Context, _ *struct{}, body *api.CypherRequest) (api.Table, error) {
	if boundSpace(ctx) != "" {
		return api.Table{}, fieldProblem(http.StatusForbidden, "header.Authorization",
			"this token is bound to a space, which free Cypher cannot be confined to: use a named query")
	}
	table, err := s.Queries.Cypher(ctx, body.Query, body.Parameters)
	return fromTable(table), err
}

func (s *server) runNamedQuery(ctx context.Context, in *byQueryName, body *api.NamedQueryRequest) (api.Table, error) {
	space, err := spaceOf(ctx, "body.space", body.Space)
	if err != nil {
		return api.Table{}, err
	}
	table, err := s.Queries.NamedQuery(ctx, space, in.Name, body.Parameters)
	return fromTable(table), err
}

func listNamedQueries(context.Context, *struct{}) (api.NamedQueryList, error) {
	return api.NamedQueryList{Queries: each(cypher.Named(), func(q cypher.NamedQuery) api.NamedQuery {
		parameters := each(q.Parameters, func(p cypher.Parameter) api.QueryParameter { return api.QueryParameter(p) })
		return api.NamedQuery{Name: q.Name, Summary: q.Summary, Parameters: parameters, Query: q.Text}
	})}, nil
}

func fromTable(t graph.Table) api.Table {
	return api.Table{Columns: t.Columns, Rows: each(t.Rows, func(values []any) api.Row { return values })}
}
