import json

import pytest

from tests.support.table import Table

LOOKS = ("show Bob", "show table", "why", "history", "recap", "repeat that", "undo", "redo", "Bob is dead")


@pytest.mark.parametrize("giving", ["roll a character for Bob, got 1, 1, 3", "Bob's secret is early retirement"])
def test_a_secret_appears_only_when_asked_for_by_name(giving, tmp_path):
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol", giving)
    assert "retirement" in table.ok("show Bob secret")["text"]
    assert table.shell.seat.last_reply.secret
    assert "retirement" not in json.dumps(table("repeat that"))
    for line in LOOKS:
        assert "retirement" not in json.dumps(table.ok(line)), line
    for name in ("evening.md", "evening.json"):
        table.ok(f'export "{tmp_path / name}"')
        exported = (tmp_path / name).read_text("utf-8")
        assert "Bob" in exported
        assert "retirement" not in exported


def test_the_die_of_a_secret_is_never_shown():
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol")
    reply = table.ok("roll a character for Bob, got 1, 2, 5")
    assert [roll["face"] for roll in reply["rolls"]] == [1, 2]
    for shown in (reply, table.ok("why"), table.ok("history")):
        assert "5" not in shown["text"] + shown["command"]


def test_nobody_is_guessed():
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol", "make characters for everyone")
    assert "by its player's name" in table.refused("what is my secret")["error"]
    table.refused("show all secrets")


@pytest.mark.parametrize(
    "line",
    [
        "Bob's secret is a zebra?",
        "maybe Bob is secretly a zebra",
        "Bobb's secret is a zebra",
        "my secret is a zebra",
        "Alice, Bob is secretly a zebra",
        "Bob is secretly a spy, then Carol launches the pod",
        "roll a secret for Bob, got 6?",
    ],
)
def test_a_refusal_does_not_repeat_a_secret(line):
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol")
    reply = json.dumps(table.refused(line))
    assert table.shell.seat.last_reply.secret
    assert [word for word in ("zebra", "spy", "got 6") if word in reply] == []


@pytest.mark.parametrize("ending", ["cancel", "heads"])
def test_a_chain_keeps_a_secret_while_it_waits_and_afterwards(ending):
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol", "Alice rolls own dice")
    asked = table("Bob is secretly a spy, then Alice flips")
    assert asked["kind"] == "question"
    assert "spy" not in json.dumps(asked) + table.ok(ending)["text"]
    for line in ("repeat that", "why", "history", "recap"):
        assert "spy" not in json.dumps(table(line)), line


@pytest.mark.parametrize("line", ["show Bob secret, then Alice flips", "show Bob secret because the others left"])
def test_a_secret_that_is_shown_with_more_is_shown_once(line):
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol", "Bob is secretly a spy")
    assert "spy" in table.ok(line)["text"]
    assert table.shell.seat.last_reply.secret
    for look in ("repeat that", "why", "history", "recap"):
        assert "spy" not in json.dumps(table(look)), look
