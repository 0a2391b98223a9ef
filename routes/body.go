package routes

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/gin-gonic/gin"

	"github.com/waymark/waymark/internal/memory"
)

const (
	// bodyTimeout admits the largest request at about 0.5 MB/s.
	bodyTimeout = 5 * time.Minute
	// maxPresize is how far a declared length is believed before the bytes come.
	maxPresize = 8 << 20
)

// readBody decodes the request's JSON into v, once. As Python clients need, a
// null is an absent field and unknown fields are ignored.
func readBody(c *gin.Context, v any) error {
	tooLarge := func() error {
		return fieldProblem(http.StatusRequestEntityTooLarge, "body", fmt.Sprintf("larger than %d MiB", memory.MaxRequestBytes>>20))
	}
	if c.Request.ContentLength > memory.MaxRequestBytes {
		return tooLarge()
	}
	// A writer without deadlines, such as a test's recorder, does without.
	control := http.NewResponseController(c.Writer)
	_ = control.SetReadDeadline(time.Now().Add(bodyTimeout))
	buf := bytes.NewBuffer(make([]byte, 0, min(max(c.Request.ContentLength, 0), maxPresize)+bytes.MinRead))
	_, err := buf.ReadFrom(http.MaxBytesReader(c.Writer, c.Request.Body, memory.MaxRequestBytes))
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return tooLarge()
	} else if err != nil {
		return fieldProblem(http.StatusBadRequest, "body", "did not arrive whole")
	}
	_ = control.SetReadDeadline(time.Time{})

	data := bytes.TrimPrefix(buf.Bytes(), []byte("\ufeff"))
	if len(data) == 0 {
		return fieldProblem(http.StatusBadRequest, "body", "send a JSON object")
	}
	// Decoding would turn another encoding's text into U+FFFD without a word.
	if !utf8.Valid(data) {
		return fieldProblem(http.StatusBadRequest, "body", "not UTF-8")
	}
	if err := json.Unmarshal(data, v); err != nil {
		return decodeProblem(data, err)
	}
	return nil
}

// decodeProblem names the field that could not be decoded. encoding/json gives
// no position in a list, and for times and base64 no field, so this looks again.
func decodeProblem(data []byte, err error) *problem {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		return fieldProblem(http.StatusBadRequest, "body", fmt.Sprintf("not JSON: %v, at byte %d", syntax, syntax.Offset))
	}
	location, message := "body", "cannot be read: "+err.Error()
	var culprit func(path string, v any) bool
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		location = fieldPath(mismatch.Field)
		message = fmt.Sprintf("must be %s, not %s", describe(mismatch.Type), mismatch.Value)
		if location == "body.values" && mismatch.Type.Kind() == reflect.String {
			message = "each value " + message
		}
		culprit = func(path string, v any) bool {
			return path == location && !decodes(v, mismatch.Type)
		}
	} else if _, ok := errors.AsType[base64.CorruptInputError](err); ok {
		message = "must be standard base64, with no data: prefix"
		culprit = func(path string, v any) bool {
			return strings.HasSuffix(path, ".screenshot") && !decodes(v, reflect.TypeFor[[]byte]())
		}
	} else {
		culprit = func(path string, v any) bool {
			if path != "body.now" || decodes(v, reflect.TypeFor[time.Time]()) {
				return false
			}
			message = "must be an RFC 3339 time with its zone, such as 2026-03-01T09:30:00+08:00"
			return true
		}
	}
	var doc any
	if json.Unmarshal(data, &doc) == nil {
		location = cmp.Or(find(doc, "body", "body", culprit), location)
	}
	return fieldProblem(http.StatusUnprocessableEntity, location, message)
}

// fieldPath drops the embedded Go structs that encoding/json lists in a path.
func fieldPath(field string) string {
	path := "body"
	for part := range strings.SplitSeq(field, ".") {
		if part != "" && part != "plain" && !unicode.IsUpper(rune(part[0])) {
			path += "." + part
		}
	}
	return path
}

// find gives the location of the first value that is the culprit, or "". A path
// is a location without its list positions.
func find(v any, path, location string, culprit func(path string, v any) bool) string {
	if culprit(path, v) {
		return location
	}
	return findBelow(v, path, location, culprit)
}

func findBelow(v any, path, location string, culprit func(path string, v any) bool) string {
	switch v := v.(type) {
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(v)) {
			if found := find(v[key], path+"."+key, location+"."+key, culprit); found != "" {
				return found
			}
		}
	case []any:
		for i, item := range v {
			if found := findBelow(item, path, fmt.Sprintf("%s[%d]", location, i), culprit); found != "" {
				return found
			}
		}
	}
	return ""
}

func decodes(v any, t reflect.Type) bool {
	data, err := json.Marshal(v)
	return err == nil && json.Unmarshal(data, reflect.New(t).Interface()) == nil
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text"
	case reflect.Bool:
		return "true or false"
	case reflect.Float64:
		return "a number"
	case reflect.Int:
		return "a whole number"
	case reflect.Slice, reflect.Array:
		if t.Elem().Kind() == reflect.Uint8 {
			return "base64 text"
		}
		return "a list"
	default:
		return "an object"
	}
}
