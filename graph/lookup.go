package graph

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/episode"
)

const (
	// maxClauses keeps the two lists of a search within Lucene's 1,024 clauses.
	maxClauses = 400
	// latestExact is how many runs of one exact goal are looked at besides the records.
	latestExact = 3
	// maxPopups bounds the dismissals read for one app.
	maxPopups = 32
)

// tokens turns any texts into full-text terms of one space. Hashing leaves no
// Lucene syntax, and keeps each space's word frequencies to itself.
func tokens(space string, terms []string) []string {
	out := make([]string, len(terms))
	for i, term := range terms {
		out[i] = digest(space, term)[:12]
	}
	slices.Sort(out)
	return slices.Compact(out)
}

func spaceToken(space string) string { return "s" + digest(space)[:24] }

func exactKey(space, term string) string { return nodeKey(space, term) + ":" }

// lucene writes a search as a query, or "" if it has no terms.
func lucene(space string, s episode.Search) string {
	need := strings.Join(tokens(space, s.Need[:min(len(s.Need), maxClauses)]), " ")
	want := strings.Join(tokens(space, s.Want[:min(len(s.Want), maxClauses)]), " ")
	if need == "" {
		need, want = want, ""
	}
	if need == "" {
		return ""
	}
	return fmt.Sprintf("+%s +(%s) %s", spaceToken(space), need, want)
}

// Candidates gives the records that a lookup finds, from indexes alone and in
// one round trip. Those that are to be preferred come first.
func (s *Store) Candidates(ctx context.Context, space string, l episode.Lookup) ([]episode.Candidate, error) {
	searches := []args{}
	for _, search := range l.Searches {
		if query := lucene(space, search); query != "" {
			searches = append(searches, args{"query": query, "limit": search.Limit})
		}
	}
	rows, err := s.query(ctx, "store/candidates", args{
		"prefix": spacePrefix(space), "searches": searches, "exact": exactKey(space, l.Exact), "latest": latestExact,
	})
	if err != nil {
		return nil, err
	}
	candidates := make([]episode.Candidate, len(rows))
	for i, result := range rows {
		r, c := result.node("r"), &candidates[i]
		if c.Standing, err = standingOf(r); err != nil {
			return nil, err
		}
		c.Fingerprint, c.Digest = r.str("fingerprint"), json.RawMessage(r.str("digest"))
		if err := r.unpack(args{"task": &c.Task}); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(candidates, func(a, b episode.Candidate) int { return episode.Prefer(a.Standing, b.Standing) })
	return candidates, nil
}

// Dismissals gives one way to dismiss each known pop-up of an app.
func (s *Store) Dismissals(ctx context.Context, space, app string) ([]episode.Dismissal, error) {
	rows, err := s.query(ctx, "store/dismissals", args{"app": appKey(space, app), "limit": maxPopups})
	var all []episode.Dismissal
	for _, result := range rows {
		a := result.node("a")
		all = append(all, episode.Dismissal{
			RunID: a.str("run_id"), Step: a.int("step"), Screen: a.str("screen_id"), Data: json.RawMessage(a.str("popup")),
		})
	}
	return all, err
}

// Screens gives the XML of those screens that exist, by id.
func (s *Store) Screens(ctx context.Context, space string, ids []string) (map[string]string, error) {
	keys := make([]string, len(ids))
	for i, id := range ids {
		keys[i] = screenKey(space, id)
	}
	slices.Sort(keys)
	rows, err := s.query(ctx, "store/screens", args{"prefix": spacePrefix(space), "keys": slices.Compact(keys)})
	if err != nil {
		return nil, err
	}
	screens := make(map[string]string, len(rows))
	for _, r := range rows {
		xml, err := unpacker.DecodeAll(r.bytes("tree"), nil)
		if err != nil {
			return nil, fmt.Errorf("unpack screen %s: %w", r.str("id"), err)
		}
		screens[r.str("id")] = string(xml)
	}
	return screens, nil
}

// Screenshot gives a stored JPEG. An unknown one is episode.ErrNotFound.
func (s *Store) Screenshot(ctx context.Context, space, id string) ([]byte, error) {
	rows, err := s.query(ctx, "store/screenshot", args{"prefix": spacePrefix(space), "key": shotKey(space, id)})
	if err != nil {
		return nil, err
	}
	if len(rows) == 0 {
		return nil, fmt.Errorf("screenshot %q of space %q: %w", id, space, episode.ErrNotFound)
	}
	return rows[0].bytes("jpeg"), nil
}
