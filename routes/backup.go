package routes

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/waymark/waymark/api"
	"github.com/waymark/waymark/internal/episode"
	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/wire"
)

const linesType = "application/jsonl"

// importLine is a run or, without steps and with a kind, a learnedLine.
type importLine struct {
	api.Run
	Kind    string          `json:"kind,omitempty" doc:"In place of a run: what a line of an export holds."`
	Version int             `json:"version,omitempty"`
	Data    json.RawMessage `json:"data,omitempty"`
}

// learnedLine is a line of an export that holds what was learned from the runs.
type learnedLine struct {
	Kind    string          `json:"kind"`
	Version int             `json:"version"`
	Space   string          `json:"space"`
	Data    json.RawMessage `json:"data"`
}

func (s *server) addBackup() {
	op := operation("GET /v1/export", "export", "Write out a space as JSON Lines")
	op.Responses = map[string]*huma.Response{"200": {Description: "Its runs, then what was learned from them", Content: map[string]*huma.MediaType{linesType: {}}}}
	register(s, op, nil, s.export)
	registerStore(s, operation("POST /v1/import", "import", "Store one line of an export; a space in the query overrides the line's"), s.importLine)
	line := s.api.OpenAPI().Components.Schemas.Map()["ImportLine"]
	line.Required = nil
}

func (s *server) export(ctx context.Context, in *inSpace) (*huma.StreamResponse, error) {
	space, err := spaceOf(ctx, "query.space", in.Space)
	return &huma.StreamResponse{Body: func(huma.Context) {
		this := callOf(ctx)
		this.gin.Header("Content-Type", linesType)
		enc := json.NewEncoder(this.gin.Writer)
		enc.SetEscapeHTML(false)
		err := s.Episodes.Export(ctx, space,
			func(run memory.Run) error { return enc.Encode(wire.FromRun(run)) },
			func(b episode.Backup) error {
				return enc.Encode(learnedLine{Kind: b.Kind, Version: b.Version, Space: space, Data: b.Data})
			})
		if err == nil {
			return
		}
		p := s.problemFor(ctx, err)
		if this.gin.Writer.Written() {
			panic(http.ErrAbortHandler) // a backup that broke off must not look whole
		}
		abort(this.gin, p)
	}}, err
}

func (s *server) importLine(ctx context.Context, in *inSpace, line *importLine) (*stored, error) {
	line.Space = cmp.Or(in.Space, line.Space)
	if line.Kind == "" || line.Steps != nil {
		return s.addRun(ctx, nil, &line.Run)
	}
	space, err := spaceOf(ctx, "body.space", line.Space)
	if err != nil {
		return nil, err
	}
	err = s.Episodes.Restore(ctx, space, episode.Backup{Kind: line.Kind, Version: line.Version, Data: line.Data})
	return &stored{Status: http.StatusCreated}, err
}
