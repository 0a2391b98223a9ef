package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net/http"
	"slices"
	"strings"

	"github.com/google/generative-ai-go/genai"
	"google.golang.org/api/option"
)

// geminiBatch is the most texts that one batchEmbedContents call takes.
const geminiBatch = 100

// gemini is the only user of generative-ai-go, which is past its end of life.
// It uses JSON mode and no tools, because the library drops thought signatures.
type gemini struct {
	client    *genai.Client
	name      string
	maxTokens int
}

func newGemini(ctx context.Context, cfg Config) (*gemini, error) {
	if cfg.APIKey == "" {
		return nil, errors.New("the gemini provider needs a key: set model.api_key")
	}
	// The library would put the key in the URL, where errors quote it and newer
	// keys are refused. WithAPIKey only stops its search for cloud credentials.
	options := []option.ClientOption{
		option.WithAPIKey("sent-as-a-header"),
		option.WithHTTPClient(&http.Client{Transport: transport{func(req *http.Request) error {
			req.Header.Set("X-Goog-Api-Key", cfg.APIKey)
			return nil
		}}}),
	}
	if cfg.BaseURL != "" {
		options = append(options, option.WithEndpoint(cfg.BaseURL))
	}
	client, err := genai.NewClient(ctx, options...)
	if err != nil {
		return nil, fmt.Errorf("set up the Gemini client: %w", err)
	}
	return &gemini{client, cfg.Name, cfg.MaxTokens}, nil
}

func (g *gemini) Generate(ctx context.Context, req Request) (Reply, error) {
	m := g.client.GenerativeModel(g.name)
	m.ResponseMIMEType = "application/json"
	if g.maxTokens > 0 && g.maxTokens <= math.MaxInt32 {
		m.SetMaxOutputTokens(int32(g.maxTokens))
	}
	if req.System != "" {
		m.SystemInstruction = genai.NewUserContent(genai.Text(req.System))
	}
	var parts []genai.Part
	for _, image := range req.Images {
		if image.Caption != "" {
			parts = append(parts, genai.Text(strings.ToValidUTF8(image.Caption, "\uFFFD")))
		}
		parts = append(parts, genai.Blob{MIMEType: http.DetectContentType(image.Data), Data: image.Data})
	}
	resp, err := m.GenerateContent(ctx, append(parts, genai.Text(req.Prompt))...)
	if err != nil {
		return Reply{}, err
	}
	var reply Reply
	if u := resp.UsageMetadata; u != nil {
		// Thinking is billed as output, and shows only in the total.
		reply.Usage.InputTokens = int(u.PromptTokenCount)
		reply.Usage.OutputTokens = int(max(u.CandidatesTokenCount, u.TotalTokenCount-u.PromptTokenCount))
	}
	if len(resp.Candidates) == 0 {
		return reply, nil
	}
	candidate := resp.Candidates[0]
	if candidate.Content != nil {
		for _, part := range candidate.Content.Parts {
			if text, ok := part.(genai.Text); ok {
				reply.Text += string(text)
			}
		}
	}
	if reply.Text == "" && candidate.FinishReason == genai.FinishReasonMaxTokens {
		return reply, errSpentThinking
	}
	return reply, nil
}

func (g *gemini) Embed(ctx context.Context, texts []string) ([][]float32, error) {
	m := g.client.EmbeddingModel(g.name)
	var vectors [][]float32
	for chunk := range slices.Chunk(texts, geminiBatch) {
		batch := m.NewBatch()
		for _, text := range chunk {
			batch.AddContent(genai.Text(text))
		}
		resp, err := m.BatchEmbedContents(ctx, batch)
		if err != nil {
			return nil, err
		}
		for _, embedding := range resp.Embeddings {
			vectors = append(vectors, embedding.Values)
		}
	}
	return vectors, nil
}
