package risk

import (
	"slices"
	"strings"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

var (
	// assents open a label that agrees to whatever its dialog asks.
	assents = foldAll([]string{
		"ok", "okay", "yes", "confirm", "continue", "proceed", "accept", "agree", "i agree", "i'm sure", "go ahead",
		"确定", "確定", "确认", "確認", "是", "好", "继续", "同意",
	})
	// composers name a field in which Enter may send, unless it is a search.
	composers = foldAll([]string{"message", "comment", "reply", "消息", "短信", "评论", "回复"})
	searches  = foldAll([]string{"search", "搜索"})
)

// On gives the kind of an action on a screen. Beyond the target's label, it
// knows that OK does what its dialog asks, and that Enter may send.
func (r *Rules) On(action memory.Action, s *screen.Screen) Kind {
	r = r.orDefault()
	switch {
	case action.Type == memory.KeyboardEnter:
		return r.ofEnter(s, s.FieldAt(nil))
	case action.Type == memory.InputText:
		// Typing starts with a tap, on whatever is there.
		if kind := r.ofTouch(s, s.Target(action)); kind != "" || !action.PressEnter {
			return kind
		}
		return r.ofEnter(s, s.FieldAt(action.Point))
	case action.Touches():
		return r.ofTouch(s, s.Target(action))
	default:
		return ""
	}
}

func (r *Rules) ofTouch(s *screen.Screen, e *screen.Element) Kind {
	if e == nil || e.Kind == screen.Input || e.Kind == screen.Switch || isContent(s, e) {
		return ""
	}
	for _, text := range append([]string{e.Label}, e.Texts...) {
		if kind := r.ofLabel(text); kind != "" {
			return kind
		}
	}
	label := fold(e.Label)
	if strings.HasSuffix(s.Nodes[e.Node].Class, "Button") {
		// A real button's words are a command, however many they are.
		if kind := r.find(label, strings.Contains); kind != "" {
			return kind
		}
	}
	dialog := s.Traits().Dialog
	if dialog < 0 || !slices.ContainsFunc(assents, func(assent string) bool { return strings.HasPrefix(label, assent) }) {
		return ""
	}
	var question []string
	for _, n := range s.Nodes[dialog:s.Nodes[dialog].End] {
		if !n.Editable && !n.Clickable && !n.Hidden {
			question = append(question, n.Text, n.Desc)
		}
	}
	return r.find(fold(strings.Join(question, " ")), strings.Contains)
}

// isContent recognises a row of the user's data, such as a note "Buy milk" over
// its date. A tap opens it. A row of one text may be a command, so it is not one.
func isContent(s *screen.Screen, e *screen.Element) bool {
	if len(e.Texts) < 2 || s.Traits().Dialog >= 0 || strings.HasSuffix(s.Nodes[e.Node].Class, "Button") {
		return false
	}
	list := s.ListOf(e)
	return list != nil && !strings.HasSuffix(s.Nodes[list.Node].Class, "ScrollView")
}

// ofEnter takes Enter to press the button that shares the field's line. Apps
// often show Send only once there is text, so the field's own name counts too.
func (r *Rules) ofEnter(s *screen.Screen, field *screen.Element) Kind {
	if field == nil {
		return ""
	}
	for i := range s.Elements {
		e := &s.Elements[i]
		if e.Kind == screen.Button && e.Bounds.Top < field.Bounds.Bottom && field.Bounds.Top < e.Bounds.Bottom {
			if kind := r.ofLabel(e.Label); kind == Send || kind == Pay {
				return kind
			}
		}
	}
	name := fold(field.Label)
	named := func(phrase string) bool { return strings.Contains(name, phrase) }
	if slices.ContainsFunc(composers, named) && !slices.ContainsFunc(searches, named) {
		return Send
	}
	return ""
}
