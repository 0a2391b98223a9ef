package graph

import (
	"fmt"
	"math"
	"time"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// converter turns the driver's values into ones that JSON can hold, and adds up their size.
type converter struct{ size int }

func (c *converter) value(v any) any {
	c.size += 16 // an interface value
	switch v := v.(type) {
	case nil, bool, int64:
		return v
	case string:
		c.size += len(v)
		return v
	case []byte:
		c.size += len(v)
		return v
	case float64:
		if math.IsNaN(v) || math.IsInf(v, 0) {
			return fmt.Sprint(v)
		}
		return v
	case time.Time:
		return v.Format(time.RFC3339Nano)
	case []any:
		return c.list(v)
	case map[string]any:
		return c.properties(v)
	case neo4j.Node:
		return map[string]any{"id": v.ElementId, "labels": v.Labels, "properties": c.properties(v.Props)}
	case neo4j.Relationship:
		return map[string]any{
			"id": v.ElementId, "type": v.Type, "start": v.StartElementId, "end": v.EndElementId, "properties": c.properties(v.Props),
		}
	case neo4j.Path:
		path := []any{c.value(v.Nodes[0])}
		for i, relationship := range v.Relationships {
			path = append(path, c.value(relationship), c.value(v.Nodes[i+1]))
		}
		return path
	default: // dates, times, durations and points
		return fmt.Sprint(v)
	}
}

func (c *converter) list(values []any) []any {
	out := make([]any, len(values))
	for i, v := range values {
		out[i] = c.value(v)
	}
	return out
}

// properties leaves out the binary ones, which are compressed trees and pictures.
func (c *converter) properties(values map[string]any) map[string]any {
	out := make(map[string]any, len(values))
	for name, v := range values {
		if _, binary := v.([]byte); !binary {
			c.size += len(name)
			out[name] = c.value(v)
		}
	}
	return out
}
