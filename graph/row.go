package graph

import (
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// row is a result row, a map or a node's properties. A missing value reads as zero.
type row map[string]any

func (r row) str(name string) string {
	v, _ := r[name].(string)
	return v
}

func (r row) int(name string) int {
	v, _ := r[name].(int64)
	return int(v)
}

func (r row) bool(name string) bool {
	v, _ := r[name].(bool)
	return v
}

func (r row) bytes(name string) []byte {
	v, _ := r[name].([]byte)
	return v
}

func (r row) time(name string) time.Time {
	v, _ := r[name].(time.Time)
	return v.UTC()
}

func (r row) strs(name string) []string {
	list, _ := r[name].([]any)
	var out []string
	for _, v := range list {
		if s, ok := v.(string); ok {
			out = append(out, s)
		}
	}
	return out
}

// node reads a node or a map; it is nil for null.
func (r row) node(name string) row { return asRow(r[name]) }

// nodes reads a list of nodes or maps.
func (r row) nodes(name string) []row {
	list, _ := r[name].([]any)
	out := make([]row, len(list))
	for i, v := range list {
		out[i] = asRow(v)
	}
	return out
}

func asRow(v any) row {
	if node, ok := v.(neo4j.Node); ok {
		return node.Props
	}
	m, _ := v.(map[string]any)
	return m
}
