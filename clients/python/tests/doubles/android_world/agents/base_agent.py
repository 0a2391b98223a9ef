"""Test double: the result of an agent's step."""

from typing import Any, NamedTuple


class AgentInteractionResult(NamedTuple):
    done: bool
    data: dict[str, Any]
