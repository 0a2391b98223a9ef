package screen_test

import "testing"

const pageBox = "[0,400][1080,600]"

func withID(class, id string, children ...string) string {
	return node(class, "[0,300][1080,2400]", `resource-id="a:id/`+id+`"`, children...)
}

func menuOf(attributes string, choices ...string) string {
	var rows []string
	for _, choice := range choices {
		rows = append(rows, button(choice, "[500,200][1000,300]"))
	}
	return "<hierarchy>" + node("FrameLayout", "[500,200][1000,900]", "", node("ListView", "[500,200][1000,900]", attributes, rows...)) + "</hierarchy>"
}

func TestPageKey(t *testing.T) {
	form := func(content, field string) string {
		return dump(node("ScrollView", "[0,300][1080,2400]", "", withID("LinearLayout", content, withID("Switch", field))))
	}
	list := func(title, row string) string {
		return dump(label(title, "[0,100][1080,200]"), withID("RecyclerView", "recycler_view", node("TextView", pageBox, `text="Row" resource-id="a:id/`+row+`"`)))
	}
	for _, tt := range []struct {
		name, a, b string
		same       bool
	}{
		{"a form, scrolled", form("settings", "theme"), form("settings", "backup"), true},
		{"two forms", form("settings", "theme"), form("editor", "theme"), false},
		{"two forms without a name", form("", "theme"), form("", "backup"), false},
		{"two menus", menuOf("", "Rename", "Delete"), menuOf("", "Sort by", "Settings"), false},
		{"a long menu, scrolled", menuOf(`scrollable="true"`, "Algeria"), menuOf(`scrollable="true"`, "Poland"), true},
		{"two preference pages", list("Display", "title"), list("Privacy", "title"), false},
		{"two chats", list("Amir", "message"), list("Zoë", "message"), true},
	} {
		if same := parse(t, tt.a).PageKey() == parse(t, tt.b).PageKey(); same != tt.same {
			t.Errorf("%s: one page is %t, want %t", tt.name, same, tt.same)
		}
	}
}

func TestCaption(t *testing.T) {
	for want, xml := range map[string]string{
		"Inbox":         dump(label("Inbox", "[0,100][1080,200]"), button("Write", pageBox)),
		"Menu: Rename…": menuOf("", "Rename", "Delete"),
		"Find a place":  dump(label("Q", "[0,100][100,200]"), button("Cancel", pageBox), button("Find a place", pageBox)),
		"Take a photo":  dump(node("ImageView", pageBox, `content-desc="Take a photo"`)),
		"Home screen": `<hierarchy><node package="com.android.launcher3" resource-id="a:id/workspace" bounds="[0,0][1080,2400]">
			<node package="com.android.launcher3" text="Wed, Mar 25" bounds="[0,100][1080,200]"/></node></hierarchy>`,
		"": dump(),
	} {
		if got := parse(t, xml).Caption(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
