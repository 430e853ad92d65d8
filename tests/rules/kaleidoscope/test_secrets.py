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
