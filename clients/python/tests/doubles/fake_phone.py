"""Test double: a phone with one small messaging app, and a script that stands in for a model."""

import re
from dataclasses import dataclass
from typing import Any
from xml.sax.saxutils import quoteattr

PACKAGE = "org.example.post"
WIDTH, HEIGHT = 1080, 2400


@dataclass
class Widget:
    id: str
    kind: str
    top: int
    text: str = ""
    height: int = 160

    @property
    def box(self) -> tuple[int, int, int, int]:
        return 40, self.top, WIDTH - 40, self.top + self.height

    @property
    def centre(self) -> dict[str, int]:
        return {"x": WIDTH // 2, "y": self.top + self.height // 2}


class FakePhone:
    """An inbox whose "New message" row is below the fold, a form, and a receipt."""

    def __init__(self) -> None:
        self.page = "inbox"
        self.fields = {"to": "", "body": ""}
        self.focus = ""
        self.sent: list[tuple[str, str]] = []
        self.enters = 0

    def widgets(self) -> list[Widget]:
        if self.page in ("inbox", "scrolled"):
            rows = ["Archive", "Drafts"] if self.page == "inbox" else ["Labels", "New message"]
            return [
                Widget("inbox_title", "TextView", 100, "Inbox"),
                Widget("folders", "ScrollView", 300, height=1200),
                *(Widget("folder", "Button", 320 + 200 * i, row) for i, row in enumerate(rows)),
            ]
        if self.page == "form":
            return [
                Widget("form_title", "TextView", 100, "Compose"),
                Widget("to", "EditText", 300, self.fields["to"]),
                Widget("body", "EditText", 500, self.fields["body"]),
                Widget("send", "Button", 700, "Send"),
            ]
        return [Widget("receipt", "TextView", 100, "On its way"), Widget("close", "Button", 2000, "Close")]

    def dump(self) -> str:
        nodes = "".join(
            f'<node class="android.widget.{w.kind}" package="{PACKAGE}" resource-id="{PACKAGE}:id/{w.id}" '
            f'text={quoteattr(w.text)} clickable="{str(w.kind in ("Button", "EditText")).lower()}" '
            f'scrollable="{str(w.kind == "ScrollView").lower()}" enabled="true" '
            f'focused="{str(w.id == self.focus).lower()}" '
            f'bounds="[{w.box[0]},{w.box[1]}][{w.box[2]},{w.box[3]}]"/>'
            for w in self.widgets()
        )
        root = f'class="android.widget.FrameLayout" package="{PACKAGE}" bounds="[0,0][{WIDTH},{HEIGHT}]"'
        return f'<hierarchy rotation="0"><node {root}>{nodes}</node></hierarchy>'

    def tap(self, x: int, y: int) -> None:
        for w in self.widgets():
            left, top, right, bottom = w.box
            if not (left <= x < right and top <= y < bottom):
                continue
            if w.kind == "EditText":
                self.focus = w.id
            elif w.text == "New message":
                self.page = "form"
            elif w.id == "send":
                self.sent.append((self.fields["to"], self.fields["body"]))
                self.page = "receipt"

    def type(self, text: str) -> None:
        self.fields[self.focus] += text

    def clear(self) -> None:
        self.fields[self.focus] = ""

    def scroll_down(self) -> None:
        if self.page == "inbox":
            self.page = "scrolled"

    def perform(self, action: Any) -> None:
        if action["action_type"] == "scroll":
            self.scroll_down()
        elif "x" in action:
            self.tap(action["x"], action["y"])
        if action["action_type"] == "input_text":
            self.type(action["text"])


def goal(to: str, body: str) -> str:
    return f'Write to {to} with the text "{body}"'


def scripted_action(phone: FakePhone, task: str) -> dict[str, Any]:
    """The next action toward a goal made by `goal`. Six steps: the fifth sends, the sixth finishes."""
    match = re.fullmatch(r'Write to (.+) with the text "(.+)"', task)
    assert match
    widgets = phone.widgets()
    if phone.page == "inbox":
        return {"action_type": "scroll", "direction": "down", **widgets[1].centre}
    if phone.page == "receipt":
        return {"action_type": "status", "goal_status": "complete"}
    if phone.page == "form":
        for widget, text in zip(widgets[1:3], match.groups(), strict=True):
            if not widget.text:
                return {"action_type": "input_text", "text": text, **widget.centre}
    return {"action_type": "click", **widgets[-1].centre}
