package localdb

import (
	"bytes"
	_ "embed"
	"encoding/json"
	"net/url"
	"strings"
)

// style is a Neo4j Browser style sheet in its JSON form.
//
//go:embed style.json
var style []byte

// StyleCommand returns the Neo4j Browser command, without its colon, that applies Waymark's style
// sheet. It carries the sheet itself, so Browser has nothing to fetch.
func StyleCommand() string {
	command := bytes.NewBufferString("style ")
	if err := json.Compact(command, style); err != nil {
		panic("style.json: " + err.Error())
	}
	return command.String()
}

// BrowserURL returns the address of Neo4j Browser with the connection and the user filled in, and
// query waiting in the editor. It never holds the password.
func (e Endpoint) BrowserURL(query string) string {
	values := url.Values{"connectURL": {strings.Replace(e.URI, "://", "://"+e.User+"@", 1)}}
	if query != "" {
		values.Set("cmd", "edit")
		values.Set("arg", query)
	}
	return e.HTTP + "/browser/?" + strings.ReplaceAll(values.Encode(), "+", "%20")
}

// PasswordFile returns the path of the file that holds the server's password.
func (db *DB) PasswordFile() string { return db.home.path(passwordFile) }
