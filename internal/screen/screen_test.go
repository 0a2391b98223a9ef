package screen_test

import (
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/waymark/waymark/internal/memory"
	"github.com/waymark/waymark/internal/screen"
)

var update = flag.Bool("update", false, "rewrite the golden file")

func shop(t *testing.T) *screen.Screen { return parse(t, readFile(t, "testdata/shop.xml")) }

func TestCompactText(t *testing.T) {
	const golden = "testdata/shop.txt"
	got := shop(t).Compact()
	if *update {
		if err := os.WriteFile(golden, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if got != readFile(t, golden) {
		t.Errorf("the text is not that of %s (-update rewrites it):\n%s", golden, got)
	}
}

func TestTextLeavesOutPasswordsAndTheSystem(t *testing.T) {
	s := shop(t)
	all := s.Text() + s.Compact() + s.Title()
	for _, p := range s.Traits().Phrases {
		all += p.Text
	}
	for _, unwanted := range []string{"hunter2", "9:41", "Below the display"} {
		if strings.Contains(all, unwanted) {
			t.Errorf("%q is in the text", unwanted)
		}
	}
	if s.Package != "com.example.shop" || s.Title() != "Basket" {
		t.Errorf("the app is %q and the title %q", s.Package, s.Title())
	}
}

func labelOf(e *screen.Element) string {
	if e == nil {
		return "nothing"
	}
	return e.Label
}

func TestTarget(t *testing.T) {
	at := func(kind memory.ActionType, x, y int) memory.Action {
		return memory.Action{Type: kind, Point: &memory.Point{X: x, Y: y}}
	}
	s := shop(t)
	for _, tt := range []struct {
		name   string
		action memory.Action
		want   string
	}{
		{"a row by the text in it", at(memory.Click, 300, 300), "Oat milk"},
		{"a button within the row", at(memory.LongPress, 910, 250), "Remove"},
		{"a row by its switch", at(memory.Click, 950, 950), "Gift wrap"},
		{"a button by the text drawn over it", at(memory.Click, 280, 1560), "Add a coupon"},
		{"the last pixel", at(memory.Click, 139, 219), "Navigate up"},
		{"the pixel after it", at(memory.Click, 140, 219), "nothing"},
		{"a list is not tapped", at(memory.Click, 500, 800), "nothing"},
		{"a key over a button", at(memory.Click, 60, 1850), "q"},
		{"a field by its place", at(memory.InputText, 500, 1400), "PIN"},
		{"a field by its focus", memory.Action{Type: memory.InputText}, "Note"},
		{"a scroll without a place", memory.Action{Type: memory.Scroll, Direction: memory.Down}, "items"},
		{"a tap without a place", memory.Action{Type: memory.Click}, "nothing"},
		{"a key press", at(memory.NavigateBack, 300, 300), "nothing"},
	} {
		if got := labelOf(s.Target(tt.action)); got != tt.want {
			t.Errorf("%s: got %q, want %q", tt.name, got, tt.want)
		}
	}
}

func TestWhatLiesAroundAnElement(t *testing.T) {
	s := shop(t)
	remove, pay := s.At(memory.Point{X: 910, Y: 250}), s.At(memory.Point{X: 540, Y: 1800})
	if got := s.Context(remove); !slices.Equal(got, []string{"2", "Oat milk"}) {
		t.Errorf("Remove belongs to %q", got)
	}
	if labelOf(s.ListOf(remove)) != "items" || s.ListOf(pay) != nil {
		t.Errorf("the lists are %v and %v", s.ListOf(remove), s.ListOf(pay))
	}
	if over := s.Over(pay, memory.Point{X: 60, Y: 1850}); len(over) != 1 || over[0].Label != "q" || s.Over(pay, pay.Center) != nil {
		t.Errorf("over the corner of Pay lie %v, and over its middle %v", over, s.Over(pay, pay.Center))
	}
	if pay.Actions() != nil || !slices.Contains(remove.Actions(), memory.Click) {
		t.Errorf("a disabled button offers %v, and an enabled one %v", pay.Actions(), remove.Actions())
	}
}

func TestStackedElements(t *testing.T) {
	s := parse(t, dump(button("Content", "[0,400][1080,600]"), button("Drawer", "[0,420][800,560]")))
	for p, want := range map[memory.Point]string{{X: 100, Y: 450}: "Drawer", {X: 900, Y: 450}: "Content", {X: 540, Y: 500}: "Content"} {
		if got := labelOf(s.At(p)); got != want { // the last is the very middle of Content, so that was aimed at
			t.Errorf("at %v: got %s, want %s", p, got, want)
		}
	}
}

func rect(left, top, right, bottom int) screen.Rect {
	return screen.Rect{Left: left, Top: top, Right: right, Bottom: bottom}
}

var flatDialog = []screen.Flat{
	{Text: "9:41", Package: "com.android.systemui", Bounds: rect(0, 0, 100, 60)},
	{Text: "Erase it?", Package: "com.example", Bounds: rect(100, 900, 980, 1000)},
	{Class: "android.widget.CheckBox", Clickable: true, Checkable: true, Package: "com.example", Bounds: rect(100, 1020, 200, 1120)},
	{Text: "Backups too", Package: "com.example", Bounds: rect(220, 1020, 980, 1120)},
	{Text: "OK", Clickable: true, Package: "com.example", Bounds: rect(700, 1140, 980, 1240)},
}

func TestFlatElements(t *testing.T) {
	s := parse(t, screen.FromElements([]screen.Flat{
		{Text: "Gone", Hidden: true, Bounds: rect(0, 0, 100, 100)},
		{Class: "android.widget.ListView", ResourceID: "com.example:id/people", Scrollable: true, Bounds: rect(0, 200, 1080, 1200)},
		{Text: "<Amir> & \"Bea\"\x00\n🍐", Bounds: rect(40, 220, 600, 380)},
		{Clickable: true, Bounds: rect(0, 200, 1080, 400)},
		{Desc: "Call", Clickable: true, Disabled: true, Bounds: rect(900, 220, 1060, 380)},
		{Hint: "Search", Text: "am", Editable: true, Focused: true, Bounds: rect(0, 1300, 1080, 1400)},
	}, 1080, 2400))
	want := []string{`button "<Amir> & \"Bea\"�\n🍐" at 540,300`, `button "Call" disabled at 980,300`, `input "Search" value="am" focused at 540,1350`}
	if got := elements(s); !slices.Equal(got, want) {
		t.Fatalf("got %q, want %q", got, want)
	}
	row, call := s.At(memory.Point{X: 50, Y: 230}), s.At(memory.Point{X: 910, Y: 230})
	if s.Nodes[row.Node].Source != 3 || s.Nodes[call.Node].Source != 4 || labelOf(s.ListOf(row)) != "people" || s.Height != 2400 || s.Traits().Dialog >= 0 {
		t.Errorf("the row is %+v and the button %+v", s.Nodes[row.Node], s.Nodes[call.Node])
	}
}

func TestADialogInAFlatList(t *testing.T) {
	s := parse(t, screen.FromElements(flatDialog, 1080, 2400))
	box := s.At(memory.Point{X: 150, Y: 1050})
	if !s.Within(box.Node, s.Traits().Dialog) || box.Label != "Backups too" || s.Nodes[box.Node].Source != 2 || s.Title() != "Erase it?" {
		t.Errorf("the dialog is node %d, titled %q, and its box is %+v", s.Traits().Dialog, s.Title(), box)
	}
}

func TestTraits(t *testing.T) {
	const box = "[100,900][900,1000]"
	for _, tt := range []struct {
		name, xml           string
		dialog, busy, blank bool
	}{
		{"a page", dump(button("Go", box)), false, false, false},
		{"a window that is inset", "<hierarchy>" + node("FrameLayout", "[80,800][1000,1200]", "", button("OK", box)) + "</hierarchy>", true, false, false},
		{"a sheet within the page", dump(node("FrameLayout", "[0,800][1080,2400]", `resource-id="a:id/design_bottom_sheet"`, button("OK", box))), true, false, false},
		{"an empty place for a pop-up", dump(node("FrameLayout", box, `resource-id="a:id/popup_host"`, node("View", box, "")), button("Go", box)), false, false, false},
		{"a spinner alone", dump(node("ProgressBar", box, "")), false, true, true},
		{"a loading message", dump(label("正在加载…", box)), false, true, false},
		{"no nodes", "<hierarchy/>", false, false, true},
	} {
		if got := parse(t, tt.xml).Traits(); got.Dialog >= 0 != tt.dialog || got.Busy != tt.busy || got.Blank != tt.blank {
			t.Errorf("%s: dialog %d, busy %v, blank %v", tt.name, got.Dialog, got.Busy, got.Blank)
		}
	}
}

func TestWhatCountsAsAChange(t *testing.T) {
	xml := readFile(t, "testdata/shop.xml")
	before := parse(t, xml)
	for _, tt := range []struct {
		old, new               string
		content, wording, page bool
	}{
		{"9:41", "9:42", false, false, false},
		{`text="2"`, `text="3"`, true, false, false},
		{"[160,100]", "[170,100]", true, false, false},
		{"Oat milk", "Green tea", true, true, false},
		{`checked="true"`, `checked="false"`, true, true, false},
		{"id/open_scanner", "id/open_map", false, false, true},
	} {
		after := parse(t, strings.Replace(xml, tt.old, tt.new, 1))
		content, wording := before.Traits().Content != after.Traits().Content, before.Traits().Wording != after.Traits().Wording
		if page := before.PageKey() != after.PageKey(); content != tt.content || wording != tt.wording || page != tt.page || before.Hash == after.Hash {
			t.Errorf("%s to %s changes content %v, wording %v, page %v", tt.old, tt.new, content, wording, page)
		}
	}
}
