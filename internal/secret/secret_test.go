package secret

import (
	"strings"
	"testing"
)

func open(t *testing.T, environ ...string) *Vault {
	t.Helper()
	v, err := Open(environ, "Sign in with {{secret:KEY}}")
	if err != nil {
		t.Fatal(err)
	}
	return v
}

func TestHideXML(t *testing.T) {
	for _, tt := range []struct{ name, value, xml, want string }{
		{"inside a label", "hunter2", `<node text="Is hunter2 right?"/>`, `<node text="Is {{secret:KEY}} right?"/>`},
		{"in capitals", "hunter2", `<node content-desc='HUNTER2'/>`, `<node content-desc='{{secret:KEY}}'/>`},
		{"escaped", `a"<b&`, `<node hint="a&quot;&#60;b&amp;"/>`, `<node hint="{{secret:KEY}}"/>`},
		{"as surrogates", "p🍐r", `<node text="p&#55356;&#57168;r"/>`, `<node text="{{secret:KEY}}"/>`},
		{"as one reference", "p🍐r", `<node text="p&#x1F350;r"/>`, `<node text="{{secret:KEY}}"/>`},
		{"as dots", "p🍐r", `<node text="p..r"/>`, `<node text="{{secret:KEY}}"/>`},
		{"with grouped digits", "41112222", `<node text="4111 2222"/>`, `<node text="{{secret:KEY}}"/>`},
		{"without its own grouping", "4111 2222", `<node text="41112222"/>`, `<node text="{{secret:KEY}}"/>`},
		{"grouped another way", "555-0142", `<node text="55.50.142"/>`, `<node text="{{secret:KEY}}"/>`},
		{"but never in the layout", "1080", `<node text="1080" bounds="[0,0][1080,9]"/>`, `<node text="{{secret:KEY}}" bounds="[0,0][1080,9]"/>`},
		{"nor in a placeholder", "secret", `<node text="{{secret:KEY}} secret"/>`, `<node text="{{secret:KEY}} {{secret:KEY}}"/>`},
	} {
		t.Run(tt.name, func(t *testing.T) {
			if got := open(t, "KEY="+tt.value).HideXML(tt.xml); got != tt.want {
				t.Errorf("got %s, want %s", got, tt.want)
			}
		})
	}
}

func TestOnlyTheTasksSecretsAreFilled(t *testing.T) {
	v := open(t, "KEY=plain", Prefix+"KEY=$1 pear", Prefix+"OLD=$1 pear tree", "HOME=/home/x")
	if got, err := v.Fill("<{{secret:KEY}}>"); got != "<$1 pear>" || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
	for _, text := range []string{"{{secret:HOME}}", "{{secret:OLD}}"} {
		if got, err := v.Fill(text); got != "" || err == nil {
			t.Errorf("filled %s with %q", text, got)
		}
	}
	if got, want := v.Hide("$1 pear tree, $1 pear, /home/x"), "{{secret:OLD}}, {{secret:KEY}}, /home/x"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestOpenRefuses(t *testing.T) {
	for goal, want := range map[string]string{"{{secret:PIN}}": "WAYMARK_SECRET_PIN", "{{secret:my pin}}": "letters, digits"} {
		if _, err := Open([]string{"PIN="}, goal); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", goal, err, want)
		}
	}
}
