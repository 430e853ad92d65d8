import pytest

from sayroll.interpreter.features.listening.controls import SETUP_PHRASES
from sayroll.interpreter.frontends.voice.hearing import Hearing
from tests.support.guesses import guess, hear, talk
from tests.support.table import Table


@pytest.mark.parametrize(
    "level, room, ending, advice",
    [
        (-22, -65, "", "Nothing needs changing"),
        (-5, -65, "", "volume down"),
        (-52, -80, "", "volume up"),
        (-25, -38, "", "turn music down"),
        (-22, -65, " oh", "echo"),
    ],
)
def test_it_says_what_to_change_and_rolls_nothing(level, room, ending, advice):
    table = Table("dino-riders")
    table.refused("mic setup")
    hearing = Hearing(table.shell, "wake")
    assert SETUP_PHRASES[0] in table.ok("mic setup")["text"]
    assert hear(hearing, talk("is there any more pizza")).kind == "ignored"
    *_, last = (hear(hearing, guess(f"referee {each}{ending}"), level=level, room=room) for each in SETUP_PHRASES)
    assert advice in last.verdict and table.shell.campaign.journal.head == 0
    assert hear(hearing, guess("referee roll a d six")).kind == "roll"


def test_it_can_be_stopped():
    table = Table()
    hearing = Hearing(table.shell, "wake")
    for stop in (lambda: table.ok("mic setup"), lambda: hear(hearing, talk("referee cancel"))):
        table.ok("mic setup")
        stop()
        assert hear(hearing, guess("referee roll a d six")).kind == "roll"


def test_the_sounds_can_be_turned_off():
    table = Table()
    hearing = Hearing(table.shell, "wake")
    assert hearing.is_chiming
    table.ok("turn off the sounds")
    assert not hearing.is_chiming
