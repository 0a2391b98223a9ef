"""Test double: an action that, like the real one, takes no other keys and no index beside a point."""

from dataclasses import dataclass


@dataclass(kw_only=True)
class JSONAction:
    action_type: str
    x: int | None = None
    y: int | None = None
    index: int | None = None
    app_name: str | None = None
    clear_text: bool | None = None
    direction: str | None = None
    goal_status: str | None = None
    keycode: str | None = None
    text: str | None = None

    def __post_init__(self) -> None:
        assert self.index is None or (self.x, self.y) == (None, None), "both an index and a point"
