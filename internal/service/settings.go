package service

import (
	"github.com/waymark/waymark/config"
	"github.com/waymark/waymark/internal/localdb"
	"github.com/waymark/waymark/internal/model"
)

// LocalOptions gives the settings of the managed Neo4j, without Progress or Logger.
func LocalOptions(cfg config.Config) localdb.Options {
	n := cfg.Neo4j
	return localdb.Options{
		DataDir: cfg.DataDir, CacheDir: cfg.CacheDir, Repository: n.Repository, Java: n.Java,
		Heap: n.Heap, PageCache: n.PageCache, BoltPort: n.BoltPort, HTTPPort: n.HTTPPort,
	}
}

// ModelConfig gives the settings of one model.
func ModelConfig(m config.Model) model.Config {
	return model.Config{Provider: m.Provider, Name: m.Name, BaseURL: m.BaseURL, APIKey: m.APIKey, Timeout: m.Timeout, MaxTokens: m.MaxTokens}
}
