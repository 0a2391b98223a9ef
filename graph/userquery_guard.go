package graph

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/neo4j/neo4j-go-driver/v5/neo4j"
)

// Read mode stops writes, but would still load a URL, list users or end other
// transactions. So Neo4j is first asked for the query's plan, and the plan is
// judged: no Cypher is parsed here.

// allowedProcedures read the graph or its schema, and nothing else.
var allowedProcedures = []string{
	"db.index.fulltext.queryNodes",
	"db.labels",
	"db.propertyKeys",
	"db.relationshipTypes",
	"db.schema.nodeTypeProperties",
	"db.schema.relTypeProperties",
	"db.schema.visualization",
}

var allowedCommands = []string{"ShowConstraints", "ShowFunctions", "ShowIndexes", "ShowProcedures"}

var errWrites = badQuery("it is not a plain read, and queries are read only")

// A subquery within an expression gets no operators in the plan, only text in
// the details of the operator that holds it, as Neo4j itself spells it.
var (
	nestedLoad = regexp.MustCompile(`\bLOAD CSV\b`)
	nestedCall = regexp.MustCompile(`(?:\bResolved\w*Call\(|\bCALL )([^\s({]+)\(`)
)

func checkReadOnly(ctx context.Context, tx neo4j.ExplicitTransaction, query string, params args) error {
	result, err := tx.Run(ctx, "EXPLAIN\n"+query, params)
	if server, ok := errors.AsType[*neo4j.Neo4jError](err); ok {
		server.Msg = withoutExplainLine(server.Msg)
	}
	if err != nil {
		return err
	}
	summary, err := result.Consume(ctx)
	if err != nil {
		return err
	}
	if summary.Plan() == nil {
		return errWrites
	}
	if err := checkPlan(summary.Plan()); err != nil {
		return err
	}
	if summary.StatementType() != neo4j.StatementTypeReadOnly {
		return errWrites
	}
	return nil
}

func checkPlan(plan neo4j.Plan) error {
	operator, _, _ := strings.Cut(plan.Operator(), "@")
	details, _ := plan.Arguments()["Details"].(string)

	var procedures []string
	for _, call := range nestedCall.FindAllStringSubmatch(details, -1) {
		procedures = append(procedures, call[1])
	}
	switch {
	case operator == "LoadCSV" || nestedLoad.MatchString(details):
		return badQuery("LOAD CSV is not allowed: send the data as parameters")
	case operator == "ProcedureCall":
		name, _, _ := strings.Cut(details, "(")
		procedures = append(procedures, name)
	case operator == "AdministrationCommand", operator == "TerminateTransactions",
		strings.HasPrefix(operator, "Show") && !slices.Contains(allowedCommands, operator):
		return badQuery("commands that administer Neo4j are not allowed")
	}
	for _, name := range procedures {
		if !slices.Contains(allowedProcedures, name) {
			return badQuery("the procedure %s is not allowed; these are: %s", name, strings.Join(allowedProcedures, ", "))
		}
	}
	for _, child := range plan.Children() {
		if err := checkPlan(child); err != nil {
			return err
		}
	}
	return nil
}

var position = regexp.MustCompile(`\(line (\d+), column (\d+) \(offset: \d+\)\)`)

// withoutExplainLine makes the positions in a message count from the user's first line.
func withoutExplainLine(message string) string {
	return position.ReplaceAllStringFunc(message, func(found string) string {
		at := position.FindStringSubmatch(found)
		line, _ := strconv.Atoi(at[1])
		return fmt.Sprintf("(line %d, column %s)", max(1, line-1), at[2])
	})
}
