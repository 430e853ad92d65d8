"""A command that a pause has cut in two."""

import pytest

from sayroll.interpreter.frontends.voice.hearing import Hearing
from tests.support.guesses import guess, hear, talk
from tests.support.table import Table


@pytest.fixture
def table():
    return Table("fifth-edition", "Jesse is a level 5 fighter", "Duke is a level 5 cleric", "add a hell hound")


@pytest.fixture
def hearing(table):
    return Hearing(table.shell, "wake")


def sheet(table, name):
    return table.shell.sheets()[name]


def test_a_late_damage_type_meets_an_immunity(table, hearing):
    hear(hearing, guess("referee the hell hound takes twelve"))
    assert sheet(table, "Hell Hound 1")["hp"] == 33
    whole = guess("referee the hell hound takes twelve fire damage")
    assert hear(hearing, whole, at=2, continues="the hell hound takes twelve").ok
    assert sheet(table, "Hell Hound 1")["hp"] == 45


def test_a_list_of_scores_may_pause_at_each_comma(table, hearing):
    hear(hearing, guess("referee Anna is a level one paladin with sixteen strength"))
    hear(hearing, talk("fourteen dexterity"), at=2.2)
    hear(hearing, talk("and eighteen constitution"), at=3.4)
    typed = Table("fifth-edition", "Anna is a level 1 paladin with 16 strength, 14 dexterity and 18 constitution")
    assert sheet(table, "Anna") == sheet(typed, "Anna")


def test_a_roll_keeps_its_die_when_others_join_it(hearing):
    hear(hearing, guess("referee Jesse rolls stealth"), at=-5)
    first = hear(hearing, guess("referee perception checks"))
    second = hear(hearing, talk("all of you"), at=2.2)
    assert len(second.draws) == 2 and second.draws[0] == first.draws[0]


def test_a_refused_start_is_finished_by_the_rest(table, hearing):
    assert not hear(hearing, talk("referee Duke will be reporting")).ok
    reply = hear(hearing, talk("totals from now on"), at=2.2)
    assert reply.command == "Duke reports totals"


def test_words_that_add_nothing_are_no_fault(hearing):
    hear(hearing, guess("referee roll initiative"))
    assert hear(hearing, guess("referee roll initiative everyone"), at=2, continues="roll initiative").kind == "ignored"


@pytest.mark.parametrize(
    "rest, facts",
    [
        ("fire damage", {"at": 4}),
        ("fire damage", {"at": 2.2, "is_whole": False}),
        ("fire damage", {"at": 2.2, "voice": [0, 1]}),
        ("that has got to hurt", {"at": 2.2}),
        ("and then Duke takes five", {"at": 2.2}),
    ],
)
def test_later_words_another_voice_and_talk_complete_nothing(table, hearing, rest, facts):
    hear(hearing, guess("referee the hell hound takes twelve"), voice=[1, 0])
    before = table.shell.sheets()
    assert hear(hearing, talk(rest), **facts).kind == "ignored"
    assert table.shell.sheets() == before


def test_a_line_typed_between_is_never_amended(table, hearing):
    hear(hearing, guess("referee the hell hound takes twelve"))
    table.shell.say("Duke takes 3")
    before = table.shell.sheets()
    hear(hearing, talk("fire damage"), at=2.2)
    assert table.shell.sheets() == before


def test_talk_does_not_run_on_into_a_note(hearing):
    assert hear(hearing, talk("referee make a note that the door is locked")).ok
    assert hear(hearing, talk("who wants pizza"), at=2.2).kind == "ignored"


@pytest.mark.parametrize("rest", ["with advantage from pack tactics", "with advantage because he is cornered"])
def test_a_late_modifier_may_have_its_reason(hearing, rest):
    first = hear(hearing, guess("referee the hell hound attacks duke"))
    second = hear(hearing, talk(rest), at=2.2)
    assert "with advantage" in second.command and second.draws[0].face == first.draws[0].face


def test_late_narration_alone_changes_nothing(hearing):
    hear(hearing, guess("referee Jesse rolls stealth"))
    assert hear(hearing, talk("at the back of the cave"), at=2.2).kind == "ignored"
