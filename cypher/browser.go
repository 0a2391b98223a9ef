package cypher

import (
	"regexp"
	"strings"
)

var (
	placeholder = regexp.MustCompile(`\$\w+`)
	// Cypher reads \uXXXX before it reads strings, but not after another backslash.
	literalEscapes = strings.NewReplacer(`\`, `\\`, `'`, `\'`, "\n", `\n`, "\r", `\r`)
)

// ForBrowser returns a query of the folder "browser" with its text parameters
// written into it, since a link to Neo4j Browser cannot carry them apart.
func ForBrowser(name string, params map[string]string) string {
	return placeholder.ReplaceAllStringFunc(strings.TrimSpace(Get("browser/"+name)), func(found string) string {
		return "'" + literalEscapes.Replace(params[found[1:]]) + "'"
	})
}
