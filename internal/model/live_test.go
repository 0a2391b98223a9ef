package model_test

import (
	"os"
	"strings"
	"testing"

	"github.com/waymark/waymark/internal/model"
	"github.com/waymark/waymark/internal/screen"
)

func TestLiveEmbeddings(t *testing.T) {
	url := os.Getenv("WAYMARK_TEST_EMBEDDING_URL")
	if url == "" {
		t.Skip("set WAYMARK_TEST_EMBEDDING_URL to a llama.cpp server started with --embeddings")
	}
	embedder, err := model.OpenEmbedder(t.Context(), model.Config{Provider: "llamacpp", Name: "local", BaseURL: url})
	if err != nil {
		t.Fatal(err)
	}
	overlong := strings.Repeat("Wi-Fi, Bluetooth, 蓝牙, battery. ", 400)
	v, err := embedder.Embed(t.Context(), []string{"Create contact", "Add a new person", "Battery saver", "", overlong})
	if err != nil {
		t.Fatal(err)
	}
	near, far := screen.Cosine(v[0], v[1]), screen.Cosine(v[0], v[2])
	if t.Logf("%d dimensions; cosine %.2f for like texts, %.2f for unlike", len(v[0]), near, far); near <= far {
		t.Error("like texts are not the nearer")
	}
}
