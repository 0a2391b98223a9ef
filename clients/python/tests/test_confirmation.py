"""Consent for steps that cannot be undone, and job keys."""

import io
import pickle

import pytest

from agent_loop import drive, teach
from fake_phone import FakePhone, goal
from faulty_link import FaultyLink
from waymark import AlreadyServed, Client, ConfirmationRequired, RiskyStep, Unavailable, ask_on_terminal

TASK = goal("Zoë", "running late")


@pytest.fixture(params=["served", "the agent's own"])
def either_route(request: pytest.FixtureRequest, client: Client) -> Client:
    if request.param == "served":
        teach(client)
    return client


def test_with_nobody_to_ask_it_stops_before_sending(either_route: Client, link: FaultyLink) -> None:
    phone = FakePhone()
    with pytest.raises(ConfirmationRequired) as stop, either_route.start(TASK, allow=["pay"]) as episode:
        drive(episode, phone, TASK)
    assert phone.sent == []
    assert (stop.value.step.step, stop.value.step.kinds) == (4, ("send",))
    assert link.body("/finish")["previous_action"] == {"action_type": "none"}
    assert str(pickle.loads(pickle.dumps(stop.value))) == str(stop.value)


def test_confirm_is_asked_about_that_step_alone(either_route: Client) -> None:
    asked: list[RiskyStep] = []

    def confirm(step: RiskyStep) -> bool:
        asked.append(step)
        return True

    phone = FakePhone()
    drive(either_route.start(TASK, confirm=confirm), phone, TASK)
    assert len(phone.sent) == len(asked) == 1
    assert "Send" in asked[0].summary


def test_a_job_that_crashed_after_sending_is_not_run_again(either_route: Client) -> None:
    def crash(n: int) -> None:
        if n == 5:
            raise SystemExit

    first = either_route.start(TASK, key="order 17", allow=["all"])
    with pytest.raises(SystemExit):
        drive(first, FakePhone(), TASK, before=crash)

    with pytest.raises(AlreadyServed) as stop:
        either_route.start(TASK, key="order 17", allow=["all"])
    assert (stop.value.step.episode_id, stop.value.step.step) == (first.id, 4)


def test_a_send_that_seemed_to_fail_keeps_its_key(either_route: Client) -> None:
    with either_route.start(TASK, key="order 17", allow=["send"]) as episode:

        def time_out(n: int) -> None:
            if n == 5:
                episode.report(None)
                raise TimeoutError

        with pytest.raises(TimeoutError):
            drive(episode, FakePhone(), TASK, before=time_out)
    with pytest.raises(AlreadyServed):
        either_route.start(TASK, key="order 17", allow=["send"])


def test_of_two_workers_on_one_job_only_one_sends(either_route: Client) -> None:
    episodes = [either_route.start(TASK, key="order 17", allow=["send"]) for _ in range(2)]
    first, second = FakePhone(), FakePhone()
    drive(episodes[0], first, TASK)
    with pytest.raises(AlreadyServed):
        drive(episodes[1], second, TASK)
    assert (len(first.sent), len(second.sent)) == (1, 0)


def test_a_declined_job_may_be_run_again(either_route: Client) -> None:
    with pytest.raises(ConfirmationRequired), either_route.start(TASK, key="order 17") as episode:
        drive(episode, FakePhone(), TASK)
    phone = FakePhone()
    drive(either_route.start(TASK, key="order 17", allow=["send"]), phone, TASK)
    assert phone.sent


@pytest.mark.parametrize("key", ["order 17", None])
def test_failing_closed_lets_no_tap_through_unchecked(
    client: Client, link: FaultyLink, key: str | None
) -> None:
    episode, phone = client.start(TASK, key=key, fail_closed=key is None, allow=["send"]), FakePhone()
    with pytest.raises(Unavailable):
        drive(episode, phone, TASK, before=lambda n: setattr(link, "down", n >= 4))
    assert phone.sent == []
    with pytest.raises(Unavailable):
        client.start(TASK, key=key, fail_closed=key is None)


class FakeTerminal(io.StringIO):
    def isatty(self) -> bool:
        return True


@pytest.mark.parametrize(
    ("stdin", "want"),
    [
        (FakeTerminal("Yes\n"), True),
        (FakeTerminal("\n"), False),
        (FakeTerminal(""), False),
        (io.StringIO("y\n"), False),
    ],
)
def test_only_a_yes_at_a_terminal_confirms(
    monkeypatch: pytest.MonkeyPatch, capsys: pytest.CaptureFixture[str], stdin: io.StringIO, want: bool
) -> None:
    monkeypatch.setattr("sys.stdin", stdin)
    assert ask_on_terminal(RiskyStep("e", 4, "Tapped \x1b[2JSend.", ("send",))) is want
    assert "\x1b" not in capsys.readouterr().err
