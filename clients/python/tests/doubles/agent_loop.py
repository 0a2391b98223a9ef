"""An agent's loop as the manual gives it, over a FakePhone."""

from collections.abc import Callable

from fake_phone import FakePhone, goal, scripted_action
from waymark import Client, Decision, Episode


def drive(
    episode: Episode, phone: FakePhone, task: str, before: Callable[[int], object] = lambda _: None
) -> list[Decision]:
    """Runs to the finish. `before` is called with each step's number."""
    decisions = []
    for n in range(12):
        before(n)
        decisions.append(decision := episode.step(phone.dump()))
        action = episode.prepare(decision.action or scripted_action(phone, task))
        if action["action_type"] == "status":
            return decisions
        phone.perform(action)
    raise AssertionError(f"no finish after {decisions}")


def teach(
    client: Client, task: str = goal("Amir", "see you at noon"), success: bool | None = True
) -> Episode:
    episode, phone = client.start(task, allow=["send"]), FakePhone()
    drive(episode, phone, task)
    assert episode.finish(success, screen=phone.dump())
    return episode


def routes(decisions: list[Decision]) -> list[str]:
    return [decision.route for decision in decisions]
