package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
)

// load reads a file of this name and content, with none of the user's settings.
func load(t *testing.T, name, content string, env map[string]string, flags *pflag.FlagSet) (Config, error) {
	t.Helper()
	for _, entry := range os.Environ() {
		if key, _, _ := strings.Cut(entry, "="); strings.HasPrefix(key, "WAYMARK_") || key == "ANDROID_SERIAL" {
			t.Setenv(key, "")
		}
	}
	for key, value := range env {
		t.Setenv(key, value)
	}
	file := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(file, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return Load(file, flags)
}

func TestFlagBeatsVariableBeatsFileBeatsDefault(t *testing.T) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	AddFlag(flags, "space", "space", "")
	AddFlag(flags, "steps", "agent.max_steps", "")
	if err := flags.Parse([]string{"--space", "flag"}); err != nil {
		t.Fatal(err)
	}
	got, err := load(t, "c.yaml", "space: file\nprofile: file\nagent: {max_steps: 7}\nlog:\n", map[string]string{
		"WAYMARK_SPACE": "variable", "WAYMARK_PROFILE": "variable", "WAYMARK_NEVER_STORE": "a.b, c.d", "WAYMARK_EMBEDDING_TIMEOUT": "5s",
	}, flags)
	if err != nil {
		t.Fatal(err)
	}
	want := Default()
	want.Space, want.Profile, want.Agent.MaxSteps = "flag", "variable", 7
	want.NeverStore, want.Embedding.Timeout = []string{"a.b", "c.d"}, 5*time.Second
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Error(diff)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	files := map[string]string{
		"c.yaml": "space: 团队\nspace_tokens:\n  - Team.A=ab==\nconfirm:\n  phrases:\n    book: [Book now]\n",
		"c.toml": "space = '团队'\nspace_tokens = ['Team.A=ab==']\n[confirm.phrases]\nbook = ['Book now']\n",
		"c.json": "{\"space\": \"团队\",\n\"space_tokens\": [\"Team.A=ab==\"],\n\"confirm\": {\"phrases\": {\"book\": [\"Book now\"]}}}\n",
	}
	forms := map[string]func(string) string{
		"clean":       func(s string) string { return s },
		"BOM":         func(s string) string { return "\ufeff" + s },
		"CRLF":        func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") },
		"blank lines": func(s string) string { return "\n" + strings.ReplaceAll(s, "\n", "\n\n") },
		"UTF-16": func(s string) string {
			out, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return out
		},
	}
	for name, content := range files {
		for form, save := range forms {
			t.Run(name+"/"+form, func(t *testing.T) {
				c, err := load(t, name, save(content), nil, nil)
				if err != nil || c.Space != "团队" || c.Grants()["ab=="] != "Team.A" || !cmp.Equal(c.Confirm.Phrases["book"], []string{"Book now"}) {
					t.Errorf("got %+v, %v", c, err)
				}
			})
		}
	}
}

func TestBadSettingsAreNamedAndSecretsAreNot(t *testing.T) {
	for content, want := range map[string]string{
		"tokn: hunter2":                               `unknown setting "tokn"`,
		"neo4j: {pasword: hunter2}":                   `unknown setting "neo4j.pasword"`,
		"neo4j: {uri: 'bolt://me:hunter2@host'}":      "neo4j.uri",
		"neo4j: {uri: 'localhost:7687'}":              "neo4j.uri",
		"url: 'http://me:hunter2@host'":               "url",
		"space_tokens: [hunter2]":                     "space_tokens[0]",
		"{token: hunter2, space_tokens: [a=hunter2]}": "already in use",
		"token: 012345":                               "in quotes",
		"addr: localhost":                             "addr",
		"retention_days: -1":                          "retention_days",
		"retention_days: soon":                        "retention_days",
		"model: {name: m, api_key: hunter2}":          "model.provider",
		"model: {timeout: 90}":                        "model.timeout",
		"allowed_hosts: ['https://example.org']":      "allowed_hosts[0]",
		"log: {level: loud}":                          "log.level",
		"token: hunter2\n  oops: [":                   "line 2",
	} {
		_, err := load(t, "c.yaml", content, nil, nil)
		if err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q and no secret", content, err, want)
		}
	}
}

func TestAVendorsKeyGoesOnlyToTheVendor(t *testing.T) {
	c, err := load(t, "c.yaml", "model: {provider: openai, name: big}\nagent: {model: {name: small}}\nembedding: {provider: openai, base_url: 'http://127.0.0.1:8080/v1'}",
		map[string]string{"OPENAI_API_KEY": "key"}, nil)
	if err != nil || c.Model.APIKey != "key" || c.Embedding.APIKey != "" || c.Agent.Model.APIKey != "key" || c.Agent.Model.Name != "small" {
		t.Errorf("got %+v, %v", c, err)
	}
}

func TestServiceURL(t *testing.T) {
	for addr, want := range map[string]string{":80": "http://127.0.0.1:80", "0.0.0.0:80": "http://127.0.0.1:80", "[::1]:80": "http://[::1]:80"} {
		if got := (Config{Addr: addr}).ServiceURL(); got != want {
			t.Errorf("%s: got %s, want %s", addr, got, want)
		}
	}
}

func TestEverySettingIsDocumented(t *testing.T) {
	page, err := os.ReadFile("../docs/configuration.md")
	if err != nil {
		t.Fatal(err)
	}
	for key := range defaults() {
		for _, section := range []string{"embedding.", "agent.model."} {
			key = strings.Replace(key, section, "model.", 1)
		}
		if !strings.Contains(string(page), "`"+key+"`") {
			t.Errorf("docs/configuration.md lacks %s", key)
		}
	}
}
