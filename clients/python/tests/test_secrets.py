"""A secret reaches the phone, and nothing else."""

import json

import pytest

from agent_loop import drive, routes, teach
from fake_phone import FakePhone, goal
from faulty_link import FaultyLink
from waymark import Client, MissingSecret, Screen
from waymark._secrets import Secrets

PLACEHOLDER = "{{secret:CODE}}"
TASK = goal("Amir", PLACEHOLDER)


@pytest.fixture(autouse=True)
def _planted(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("WAYMARK_SECRET_CODE", "planted<&>value")


def test_it_is_typed_but_never_sent(
    client: Client, link: FaultyLink, monkeypatch: pytest.MonkeyPatch
) -> None:
    teach(client, TASK)
    monkeypatch.setenv("WAYMARK_SECRET_CODE", "planted anew")
    episode, phone = client.start(TASK, allow=["send"]), FakePhone()
    decisions = drive(episode, phone, TASK)
    episode.finish(True)

    assert phone.sent == [("Amir", "planted anew")]
    assert "fallback" not in routes(decisions)
    assert decisions[3].action
    assert decisions[3].action["text"] == PLACEHOLDER
    assert PLACEHOLDER in str(decisions[4].screen.xml)
    assert "planted" not in json.dumps(link.requests)


def test_a_value_that_the_caller_spells_out_is_hidden_too(client: Client, link: FaultyLink) -> None:
    task, phone = goal("Amir", "planted<&>value"), FakePhone()
    episode = client.start(task, template=task, family=task, allow=["send"])
    drive(episode, phone, task)
    client.recall(task)
    client.add_run(
        task, [(phone.dump(), {"action_type": "answer", "text": "planted<&>value"})], success=False
    )
    assert phone.sent == [("Amir", "planted<&>value")]
    assert "planted" not in json.dumps(link.requests)


@pytest.mark.parametrize(
    ("value", "shown"),
    [
        ("a<b&\"c'", "a&lt;b&amp;&quot;c&apos;"),
        ("a<b", "a&#60;b"),
        ("hunter2", "HUNTER2"),
        ("4111111111111111", "4111 1111-1111\xa01111"),
        ("4111 2222", "41112222"),
        ("555-0142", "55.50/142"),
        ("5550142", "555\u202f0142"),
        ("key😀", "key&#55357;&#56832;"),
        ("key😀", "key.."),
        ("two\nlines", "two&#10;lines"),
        ("a.*b", "a.*b"),
        ("secret", "secret"),
        ("1080", "1080"),
    ],
)
def test_it_is_found_however_a_dump_spells_it(
    monkeypatch: pytest.MonkeyPatch, value: str, shown: str
) -> None:
    monkeypatch.setenv("WAYMARK_SECRET_CODE", value)
    dump = '<node text="is {}!" content-desc=\'{}\' bounds="[0,0][1080,9]"/>'
    secrets = Secrets([TASK])
    hidden = secrets.hide_screen(Screen(xml=dump.format(shown, shown), screenshot=b"png"))
    assert hidden == Screen(xml=dump.format(PLACEHOLDER, PLACEHOLDER))
    assert secrets.hide_screen(hidden) == hidden


def test_a_screenshot_is_withheld_when_it_may_show_the_value() -> None:
    secrets, harmless = Secrets([TASK]), Screen(elements=({"text": "•••"},), screenshot=b"png")
    assert secrets.hide_screen(harmless).screenshot
    assert not secrets.hide_screen(
        Screen(elements=[{"tooltip": "planted<&>value"}], screenshot=b"png")
    ).screenshot
    secrets.hide_action({"action_type": "input_text", "text": PLACEHOLDER})
    assert not secrets.hide_screen(harmless).screenshot
    secrets.hide_action({"action_type": "navigate_back"})
    assert secrets.hide_screen(harmless).screenshot


def test_only_what_the_task_names_can_be_typed(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("PLAIN", r"from \1 a plain variable")
    secrets = Secrets(["Enter {{secret:PLAIN}}"])
    assert secrets.fill("{{secret:PLAIN}}") == r"from \1 a plain variable"
    assert secrets.hide("planted<&>value") == PLACEHOLDER
    for other in (PLACEHOLDER, "{{secret:PATH}}"):
        with pytest.raises(MissingSecret, match="not a secret of this task"):
            secrets.fill(other)


@pytest.mark.parametrize(
    ("text", "message"),
    [("{{secret:UNSET}}", "WAYMARK_SECRET_UNSET"), ("{{secret:two words}}", "only letters")],
)
def test_a_secret_without_a_value_stops_the_task_at_its_start(
    client: Client, text: str, message: str
) -> None:
    with pytest.raises(MissingSecret, match=message):
        client.start(f"Enter {text}")
