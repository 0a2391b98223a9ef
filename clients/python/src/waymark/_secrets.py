"""Keeps values such as passwords out of the service and the model, by the rules of `waymark run`.

A goal says {{secret:NAME}}. The value is filled in only as it is typed, and wherever it shows up
afterwards the placeholder is put back.
"""

import dataclasses
import os
import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from waymark._errors import MissingSecret
from waymark._types import JSON, Screen

_PREFIX = "WAYMARK_SECRET_"
_NAME = "[A-Za-z_][A-Za-z0-9_]*"
_PLACEHOLDER = re.compile(r"\{\{secret:(" + _NAME + r")\}\}")
_ATTRIBUTE = re.compile(r"""(?<![\w:-])([\w:-]+)(\s*=\s*)("[^"]*"|'[^']*')""")
_SEPARATOR = "[ ()./\xa0\u202f-]"  # groups the digits of a number, in a value or on a screen
_ENTITIES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&apos;"}

# These come from the layout or from the API, never from a user. A PIN of 1080 must not rewrite them.
_STRUCTURAL_ATTRIBUTES = {
    *("version", "encoding", "standalone", "rotation", "index", "bounds", "class", "package", "resource-id"),
    *("checkable", "checked", "clickable", "enabled", "focusable", "focused", "scrollable", "long-clickable"),
    *("password", "selected", "NAF", "drawing-order", "display-id", "visible-to-user"),
}
_STRUCTURAL_KEYS = {
    *("class_name", "package_name", "resource_name", "resource_id"),
    *("id", "kind", "type", "test", "requirement", "from", "after"),
}


class Secrets:
    """The secrets that `texts` name, from $WAYMARK_SECRET_NAME or else $NAME.

    Only those can be typed, so that neither a screen nor a model can have another variable filled
    in. Every other $WAYMARK_SECRET_ is hidden too: an earlier task may have left it on the screen.
    """

    def __init__(self, texts: Sequence[str], *, required: bool = True) -> None:
        self._values = {
            key.removeprefix(_PREFIX): value
            for key, value in os.environ.items()
            if value and re.fullmatch(_PREFIX + _NAME, key)
        }
        if any("{{secret:" in _PLACEHOLDER.sub("", text) for text in texts):
            raise MissingSecret(
                "a secret is written {{secret:NAME}}, with only letters, digits and _ in NAME"
            )
        named = [name for text in texts for name in _PLACEHOLDER.findall(text)]
        for name in named:
            if value := os.environ.get(_PREFIX + name) or os.environ.get(name):
                self._values[name] = value
            elif required:
                raise MissingSecret(f"{_placeholder(name)} has no value: set the variable {_PREFIX}{name}")
        # Longest first, so that a value inside another does not split it; then the task's own, so
        # that a value held twice comes back under the task's name.
        self._names = sorted(
            self._values, key=lambda name: (-len(self._values[name]), name not in named, name)
        )
        groups = "".join(f"|({_spellings(self._values[name])})" for name in self._names)
        self._shown = re.compile(r"\{\{secret:\w+\}\}" + groups, re.IGNORECASE)
        # A goal that spells a value out is sent with its placeholder, so that must be fillable too.
        self._fillable = {name for text in texts for name in _PLACEHOLDER.findall(self.hide(text))}
        self._just_typed = False

    def fill(self, text: str) -> str:
        for name in _PLACEHOLDER.findall(text):
            if name not in self._fillable:
                raise MissingSecret(f"{_placeholder(name)} is not a secret of this task")
        return _PLACEHOLDER.sub(lambda match: self._values[match[1]], text)

    def hide(self, text: str) -> str:
        return self._shown.sub(
            lambda m: _placeholder(self._names[m.lastindex - 1]) if m.lastindex else m[0], text
        )

    def hide_all(self, value: Any) -> Any:
        """Hides secrets in every text of a JSON value, but for names of its structure."""
        if isinstance(value, str):
            return self.hide(value)
        if isinstance(value, Mapping):
            return {
                key: item if key in _STRUCTURAL_KEYS else self.hide_all(item) for key, item in value.items()
            }
        if isinstance(value, list | tuple):
            return [self.hide_all(item) for item in value]
        return value

    def hide_action(self, action: JSON) -> JSON:
        """Also notes whether the action types a secret, for the screen that follows it."""
        if "text" in action:
            action = action | {"text": self.hide(str(action["text"]))}
        self._just_typed = bool(_PLACEHOLDER.search(action.get("text", "")))
        return action

    def hide_screen(self, screen: Screen | str) -> Screen:
        """Withholds the screenshot if the tree shows a secret, or if one was just typed: a password
        field shows its last character for a moment, and a keyboard may suggest the whole."""
        if isinstance(screen, str):
            screen = Screen(xml=screen)
        elif not isinstance(screen, Screen):
            raise TypeError(
                f"a screen is a waymark.Screen or the text of a dump, not {type(screen).__name__}"
            )
        if not self._names:
            return screen
        xml = screen.xml and _ATTRIBUTE.sub(self._hide_attribute, screen.xml)
        given = None if screen.elements is None else list(screen.elements)
        elements = self.hide_all(given)
        withheld = self._just_typed or xml != screen.xml or elements != given
        screenshot = None if withheld else screen.screenshot
        return dataclasses.replace(screen, xml=xml, elements=elements, screenshot=screenshot)

    def _hide_attribute(self, match: re.Match[str]) -> str:
        name, equals, quoted = match.groups()
        if name in _STRUCTURAL_ATTRIBUTES:
            return match[0]
        return f"{name}{equals}{quoted[0]}{self.hide(quoted[1:-1])}{quoted[0]}"


def _placeholder(name: str) -> str:
    return "{{secret:" + name + "}}"


def _spellings(value: str) -> str:
    """Matches a value however a screen writes it: escaped for XML, with the dots that dumps put
    for controls and emoji, or with digits grouped as in a card number."""
    if (digits := re.sub(_SEPARATOR, "", value)).isdecimal():
        value = digits
    pattern, previous = "", ""
    for char in value.strip() or value:
        if previous.isdecimal() and char.isdecimal():
            pattern += _SEPARATOR + "{0,3}"
        code = ord(char)
        ways = [_ENTITIES.get(char), _reference(code), re.escape(char)]
        if code > 0xFFFF:
            high, low = divmod(code - 0x10000, 0x400)
            ways += [_reference(0xD800 + high) + _reference(0xDC00 + low), r"\.\."]
        elif unicodedata.category(char) == "Cc":
            ways.append(r"\.")
        pattern += f"(?:{'|'.join(filter(None, ways))})"
        previous = char
    return pattern


def _reference(code: int) -> str:
    return f"&#(?:0*{code}|x0*{code:x});"
