"""What an agent meets when the service, or the way to it, fails."""

import socket

import pytest

from agent_loop import drive, routes, teach
from fake_phone import FakePhone, goal
from faulty_link import FaultyLink
from waymark import Client, Unavailable

TASK = goal("Zoë", "running late")


def test_with_no_service_the_agent_does_the_task_itself(caplog: pytest.LogCaptureFixture) -> None:
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        client = Client(f"http://127.0.0.1:{deaf.getsockname()[1]}", retries=0)
        episode, phone = client.start(TASK), FakePhone()
        decisions = drive(episode, phone, TASK)
        assert episode.finish(True) is None
        assert len(caplog.records) == 1, "it says so once, not at every call"
        with pytest.raises(Unavailable):
            client.recall(TASK)
    assert phone.sent == [("Zoë", "running late")]
    assert {(d.route, d.reason.code) for d in decisions} == {("fallback", "service_unavailable")}


@pytest.mark.parametrize("status", [200, 500, 502, 503])
def test_an_error_page_is_a_fallback(client: Client, link: FaultyLink, status: int) -> None:
    episode = client.start(TASK)
    link.status = status
    assert episode.step(FakePhone().dump()).reason.code == "service_unavailable"


def test_an_episode_rejoins_after_missed_steps(client: Client, link: FaultyLink) -> None:
    teach(client)
    episode, phone = client.start(TASK, allow=["send"]), FakePhone()
    decisions = drive(episode, phone, TASK, before=lambda n: setattr(link, "down", n == 1))

    assert routes(decisions)[:4] == ["replay", "fallback", "reground", "reground"]
    assert link.body("/steps/2")["missed_steps"] is True
    assert "missed_steps" not in link.body("/steps/3")
    assert phone.sent == [("Zoë", "running late")]


def test_an_episode_that_started_without_the_service_joins_later(client: Client, link: FaultyLink) -> None:
    teach(client)
    link.down = True
    episode, phone = client.start(TASK, allow=["send"]), FakePhone()
    decisions = drive(episode, phone, TASK, before=lambda n: setattr(link, "down", n < 2))
    assert routes(decisions)[:4] == ["fallback", "fallback", "reground", "reground"]
    assert phone.sent == [("Zoë", "running late")]


def test_lost_replies_are_asked_for_again_and_nothing_is_stored_twice(
    client: Client, link: FaultyLink
) -> None:
    teach(client)
    link.replies_to_lose = 1
    episode, phone = client.start(TASK, allow=["send"]), FakePhone()
    decisions = drive(episode, phone, TASK, before=lambda _: setattr(link, "replies_to_lose", 1))
    link.replies_to_lose = 1
    totals = episode.finish(True)

    assert "fallback" not in routes(decisions)
    assert phone.sent == [("Zoë", "running late")]
    assert totals
    assert totals.steps == 6
    assert client.request("GET", f"/v1/episodes?space={client.space}")["total"] == 2


def test_a_step_that_was_stored_but_never_answered_is_passed_over(client: Client, link: FaultyLink) -> None:
    teach(client)
    episode, phone = client.start(TASK, allow=["send"]), FakePhone()
    decisions = drive(episode, phone, TASK, before=lambda n: setattr(link, "replies_to_lose", 2 * (n == 1)))
    assert routes(decisions)[1:3] == ["fallback", "reground"]
    assert phone.sent == [("Zoë", "running late")]


def test_a_finish_can_be_made_again_with_a_later_verdict(client: Client, link: FaultyLink) -> None:
    episode = client.start(TASK, allow=["send"])
    drive(episode, FakePhone(), TASK)
    link.replies_to_lose = 2
    assert episode.finish() is None
    assert episode.finish(True)
    assert len(client.recall(TASK)) == 1


def test_a_run_whose_end_was_missed_is_not_replayed_as_whole(client: Client, link: FaultyLink) -> None:
    episode, phone = client.start(TASK, allow=["send"]), FakePhone()
    drive(episode, phone, TASK, before=lambda n: setattr(link, "down", n >= 3))
    link.down = False
    assert episode.finish(True, screen=phone.dump())
    assert link.body("/steps/6")["missed_steps"] is True

    again = FakePhone()
    decisions = drive(client.start(TASK, allow=["send"]), again, TASK)
    assert again.sent == [("Zoë", "running late")]
    assert routes(decisions)[3:5] == ["fallback", "fallback"]


def test_a_hung_service_is_not_waited_for_at_every_step(client: Client, link: FaultyLink) -> None:
    link.hung = True
    episode, phone = Client(link.url, timeout=1).start(TASK), FakePhone()
    drive(episode, phone, TASK)
    assert len(link.requests) == 1
    assert phone.sent
