// Package model is Waymark's one door to language models: a small interface,
// two providers behind it, and a helper that turns a reply into checked JSON.
// Models only propose, so every caller validates what comes back.
package model

import "context"

// Role names the job a call does. Calls and tokens are counted by it. A
// package that owns a prompt declares that prompt's role.
type Role string

// Image is a picture shown to the model.
type Image struct {
	// Caption is sent as text just before the picture.
	Caption string
	// Data is a PNG or JPEG.
	Data []byte
}

// Request is one question. Every request asks for a JSON object, so its text
// must hold the word "JSON" and describe the shape.
type Request struct {
	Role   Role
	System string
	Prompt string
	Images []Image
}

// Usage counts calls and their tokens. Output includes thinking.
type Usage struct {
	Calls        int `json:"calls"`
	InputTokens  int `json:"input_tokens"`
	OutputTokens int `json:"output_tokens"`
}

// Plus gives the sum of two usages.
func (u Usage) Plus(v Usage) Usage {
	return Usage{u.Calls + v.Calls, u.InputTokens + v.InputTokens, u.OutputTokens + v.OutputTokens}
}

// Reply is what a model said. Usage may be set even beside an error.
type Reply struct {
	Text  string
	Usage Usage
}

// Model answers requests. Implementations are safe for concurrent use, apply
// their own deadline and retries, and keep API keys out of their errors.
type Model interface {
	Generate(ctx context.Context, req Request) (Reply, error)
}

// Embedder gives one vector for each text, in order.
type Embedder interface {
	Embed(ctx context.Context, texts []string) ([][]float32, error)
}
