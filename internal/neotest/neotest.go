// Package neotest gives tests a real Neo4j.
package neotest

import (
	"context"
	"crypto/rand"
	"os"
	"strings"
	"testing"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Server says how to reach a Neo4j.
type Server struct{ URI, User, Password string }

// Shared returns the server that all test processes share. Keep to a [Space] of your own.
func Shared(t testing.TB) Server {
	t.Helper()
	uri := os.Getenv("WAYMARK_TEST_NEO4J_URI")
	if uri == "" {
		t.Fatal("WAYMARK_TEST_NEO4J_URI is not set")
	}
	return Server{URI: uri, User: "neo4j", Password: os.Getenv("WAYMARK_TEST_NEO4J_PASSWORD")}
}

// Driver returns a driver that is closed when the test ends.
func (s Server) Driver(t testing.TB) neo4j.DriverWithContext {
	t.Helper()
	driver, err := neo4j.NewDriverWithContext(s.URI, neo4j.BasicAuth(s.User, s.Password, ""))
	if err != nil {
		t.Fatalf("connect to Neo4j: %v", err)
	}
	t.Cleanup(func() { _ = driver.Close(context.Background()) })
	return driver
}

// Space returns the name of a space that no other test uses.
func Space(testing.TB) string {
	return "test-" + strings.ToLower(rand.Text()[:12])
}
