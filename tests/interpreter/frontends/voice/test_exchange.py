"""What needs no wake word: answers, and the next step of play just after a reply. No sound is involved."""

import pytest

from benchmarks.voice.commands import seated
from sayroll.interpreter.frontends.voice.hearing import Hearing
from sayroll.interpreter.frontends.voice.messages import Kind
from tests.support.guesses import guess, hear, talk


def after_a_roll(mode="wake"):
    hearing = Hearing(seated("broncosaurus"), mode)
    hear(hearing, guess("referee roll initiative"), at=1, pushed=True)
    return hearing


@pytest.mark.parametrize("words", ["mae rolls spot", "raptor one takes five damage", "next turn"])
def test_play_goes_on_for_a_few_seconds(words):
    assert hear(after_a_roll(), guess(words), at=5).ok
    assert hear(after_a_roll(), guess(words), at=12).kind == "ignored"
    assert hear(after_a_roll("push"), guess(words), at=5).kind == "ignored"


@pytest.mark.parametrize("words", ["undo", "remove mae", "add a triceratops", "show mae", "mute"])
def test_anything_else_still_needs_the_wake_word(words):
    assert hear(after_a_roll(), guess(words), at=5).kind == "ignored"


def test_what_might_be_talk_is_no_step_of_play():
    assert hear(after_a_roll(), guess("next turn"), talk("next term", -0.5), at=5).kind == "ignored"
    assert hear(after_a_roll(), guess("next turn"), at=5, is_whole=False).kind == "ignored"


def test_talk_keeps_no_exchange_open():
    hearing = after_a_roll()
    hear(hearing, talk("pass the salt"), at=6)
    assert hear(hearing, guess("next turn"), at=10).kind == "ignored"


def asking():
    table = seated("dino-riders")
    for line in ("everyone rolls own dice", "roll a d10"):
        table.say(line)
    return Hearing(table, "wake")


@pytest.mark.parametrize(
    "guesses, kind",
    [
        ([guess("nine", 0, Kind.ANSWER), talk("fine", -3)], "roll"),
        ([guess("nine", 0, Kind.ANSWER), talk("fine", -0.5)], "question"),
        ([talk("fine"), guess("nine", -2, Kind.ANSWER)], "ignored"),
        ([talk("kevin"), guess("seven", -1, Kind.ANSWER)], "roll"),
        ([talk("i'll have two")], "ignored"),
    ],
)
def test_an_answer_must_beat_talk(guesses, kind):
    assert hear(asking(), *guesses).kind == kind


def test_a_number_just_after_talk_is_asked_for_again():
    hearing = asking()
    hear(hearing, talk("we leave at"), at=2)
    assert hear(hearing, guess("nine", 0, Kind.ANSWER), at=3.1).kind == "question"
    assert hear(hearing, guess("nine", 0, Kind.ANSWER), at=6).total == 9


def test_a_doubt_is_not_settled_by_a_later_yeah_and_ends_with_the_next_command():
    table = seated("dystopian-sky")
    hearing = Hearing(table, "wake")
    hear(hearing, guess("referee nova rolls stealth"), trails_off=True)
    assert hear(hearing, guess("yeah", 0, Kind.ANSWER), at=60).kind == "ignored"
    hear(hearing, guess("referee atlas rolls stealth"), at=70)
    assert not table.seat.question
