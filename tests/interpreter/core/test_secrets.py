import pytest

from sayroll.interpreter.core.secrets import may_hold_secret
from tests.support.table import Table

CREW = ("new game with Ann, Bob and Cy", "make characters for everyone")


def is_held(table, line):
    return may_hold_secret(table.shell.view, line, table.shell.say(line))


@pytest.mark.parametrize(
    "line",
    [
        "Bob's secret is a stolen map",
        "Bob's secret is a stolen map?",
        "Bbo's secret is a stolen map",
        "Bob's secert is a stolen map",
        "Bobs scrt: a stolen map",
        "Bob sec ret stolen map",
        "bobssecret = stolen map",
        "psst, Bob is really a spy you know",
        "between us Bob is termnally ill",
        "what if Bob's sekret is the stolen map",
        "roll secret for Bob, got 4",
        "flip a coin, then Bob is secretly a thief",
        "show Bob secret",
    ],
)
def test_a_line_that_tells_a_secret_is_known_whatever_became_of_it(line):
    assert is_held(Table("kaleidoscope", *CREW), line)


@pytest.mark.parametrize("line", ["flip a coin", "flpi a cion", "say what", "lookup secrets", "Bob is a robot pilot"])
def test_other_lines_are_not(line):
    assert not is_held(Table("kaleidoscope", *CREW), line)


def test_a_secret_of_the_tables_own_is_known_by_its_words():
    assert is_held(Table("kaleidoscope", *CREW, "Bob's secret is stole the map"), "so Bob stole the mop, er, map")


def test_a_secret_door_is_none_in_a_game_without_secrets():
    assert not is_held(Table("broncosaurus"), "zzz the secret door")
