// Package cypher holds every query and migration as an embedded file: one
// statement a file, with its contract in a comment and its values as parameters.
package cypher

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

//go:embed */*.cypher
var files embed.FS

// Get returns the query of the given name, such as "store/commit_step". Names
// are fixed in the code, so an unknown one panics.
func Get(name string) string {
	text, err := files.ReadFile(name + ".cypher")
	if err != nil {
		panic(fmt.Sprintf("cypher: no query %q", name))
	}
	return string(text)
}

// Names lists the queries of one folder, in order.
func Names(folder string) []string {
	paths, _ := fs.Glob(files, folder+"/*.cypher") // fails only on a malformed pattern
	for i, path := range paths {
		paths[i] = strings.TrimSuffix(path, ".cypher")
	}
	return paths
}

// Migrations returns the statements of each migration. The graph's version is
// the number of migrations applied to it. Every statement can be run again.
func Migrations() [][]string {
	var all [][]string
	for _, name := range Names("migrations") {
		var statements []string
		for statement := range strings.SplitSeq(Get(name), ";\n") {
			if statement = strings.TrimSpace(statement); statement != "" {
				statements = append(statements, statement)
			}
		}
		all = append(all, statements)
	}
	return all
}
