package graph

import (
	"crypto/sha256"
	"encoding/hex"
	"strconv"
)

// Keys are a stored format. Ids are any text and index keys are limited in
// size, so keys are hashes.

// digest hashes a list of texts to 128 bits; lengths keep the parts apart.
func digest(parts ...string) string {
	var joined []byte
	for _, part := range parts {
		joined = strconv.AppendInt(joined, int64(len(part)), 10)
		joined = append(append(joined, ':'), part...)
	}
	sum := sha256.Sum256(joined)
	return hex.EncodeToString(sum[:16])
}

// spacePrefix is the key of a space, and begins the key of each node in it.
func spacePrefix(space string) string { return digest(space)[:24] + ":" }

func nodeKey(space string, parts ...string) string { return spacePrefix(space) + digest(parts...) }

// episodeKey is the one key without a space: an episode is addressed by id alone.
func episodeKey(id string) string { return digest("episode", id) }

func runKey(space, id string) string { return nodeKey(space, id) }

func actionKey(space, runID string, n int) string {
	return runKey(space, runID) + ":" + strconv.Itoa(n)
}

func screenKey(space, hash string) string { return nodeKey(space, hash) }

func shotKey(space, id string) string { return nodeKey(space, id) }

func decisionKey(space, episodeID string, n int) string {
	return nodeKey(space, episodeID) + ":" + strconv.Itoa(n)
}
