"""What a table says twice happens once. The lines are model-written."""

from random import Random

import pytest

from sayroll.interpreter.core.catalog import Catalog
from tests.support.scenes import last_reply
from tests.support.sentences import game_sentence
from tests.support.table import Table

TOTALS = "everyone reports totals"
ORDER = "initiative: Ada 20, the raptors 15, Bo 10"
ECHOES = [
    ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | 19 | 9 | Ada, you take 9"),
    ("fifth-edition", f"{TOTALS} | Ada takes 15 damage | Cy casts cure wounds on Ada | 11 | Ada, you get 11 hp back"),
    ("fifth-edition", "GM: Bo, you take 11 damage | Bo: I take 11"),
    ("fifth-edition", "Bo: I cast detect magic | GM: You cast detect magic"),
    ("fifth-edition", "Ada finds 30 gold | Ada: I give Bo 10 gold | Bo: I get 10 gold"),
    ("fifth-edition", "Ada attacks the ogre | roll damage"),
    ("fifth-edition", "Ada takes 3 | Bo takes 4 | undo | yes, undo that"),
    ("fifth-edition", "Ada takes 3 | Bo takes 4 | Ada: undo | Bo: yes, undo that"),
    ("broncosaurus", "Ada shoots raptor 1 | roll to hit"),
    ("broncosaurus", "Bo, make a fort save | Bo: okay, rolling fort"),
    ("broncosaurus", f"{ORDER} | Ada: that's my turn | GM: okay, that ends your turn"),
    ("broncosaurus", "Ada takes 8, Bo takes 4 | no, Ada takes 4"),
    ("fifth-edition", "Bo takes 12 | oh, she saved, so she takes 6"),
    ("fifth-edition", f"{TOTALS} | orc 1 attacks Cy | 19 | 8 | Cy, what's your AC? | you take 8 slashing damage"),
    ("dystopian-sky", "Nova, roll stealth dc 14 | Nova: okay, rolling stealth"),
    ("dystopian-sky", "everyone roll perception | Nova: I roll perception"),
    ("dino-riders", "everyone rolls own dice | Bo, roll action | 10 | Bo: I got a 10 on action"),
    ("kaleidoscope", "Ada: I flip | Ada: tails"),
    ("blades", "Ada rolls prowl | Ada pushes herself | so you take 2 stress"),
    ("blades", "Ada resists with prowess, got 4, 1, 1 | Ada takes 2 stress"),
    ("fate", "Ada accepts a compel | Ada takes a fate point"),
    ("fate", "Ada rolls fight against 3 | Ada invokes Tall | Ada spends a fate point"),
    ("ironsworn", "Ada faces danger with edge, got 6, 1, 2 | Ada takes +1 momentum"),
    ("fifth-edition", "Bo casts fireball on the ogre | dex save, dc 15"),
    ("fifth-edition", "Cy casts sacred flame on the ogre | the ogre needs to make a dex save"),
    ("fifth-edition", "Cy casts bless on Ada | Cy takes 12 | Cy, make a concentration check"),
    ("dino-riders", "we land, got 1, 1 | we crashed"),
    ("kaleidoscope", "roll the disaster | Ada misses | okay, a miss"),
    ("kaleidoscope", "Ada flips tails | tails, okay"),
    ("blades", "tick Alarm by 2 | so that's just one tick on the alarm"),
    ("fate", "Ada attacks Bo with fight against athletics | Bo defends with athletics"),
    ("ironsworn", "Ada faces danger with edge | roll plus edge"),
]


@pytest.mark.parametrize(("game", "talk"), ECHOES)
def test_at_the_prompt_an_echo_waits_for_a_yes(game, talk):
    assert "Do it again?" in last_reply(game, talk, attended=True)["text"]
    assert last_reply(game, f"{talk} | no", attended=True)["text"] == "Left as it was."
    unasked, agreed = last_reply(game, talk), last_reply(game, f"{talk} | yes", attended=True)
    assert unasked["kind"] in ("roll", "change")
    assert agreed["command"] == unasked["command"]


@pytest.mark.parametrize(
    "talk",
    [
        "Ada takes 8 damage | Ada takes 8 damage",
        "Ada takes 8 damage | Ada, you take another 8",
        "Ada takes 8 damage | Ada, you take 7",
        "Ada takes 8 damage | Bo, you take 8",
        "Ada takes 8 damage | heal Ada for 8",
        "Ada rolls spot | again",
        "I am Ada | I shoot raptor 2 | I shoot raptor 1",
        "Ada is prone | Ada is no longer prone | okay, you're prone",
        "Ada shoots raptor 1 | shoot raptor 2",
        "add a t rex | the t rex takes 8 damage",
        f"{ORDER} | next turn | next",
    ],
)
def test_what_is_plainly_new_is_not_asked_about(talk):
    assert last_reply("broncosaurus", talk, attended=True)["kind"] in ("roll", "change")


@pytest.mark.parametrize(
    ("game", "talk", "doubt"),
    [
        ("blades", "Ada takes 2 stress | Ada rolls prowl pushing", "would count twice"),
        ("ironsworn", "Ada loses 2 health | Ada endures 2 harm", "would count twice"),
        ("fifth-edition", "the ogre bursts out of the trees", "in play already"),
        ("broncosaurus", "two raptors burst out of the ferns. Roll initiative!", "in play already"),
        ("dystopian-sky", "Nova, roll stealth | Nova: my agility is 5", "change the sheet"),
        ("dystopian-sky", "Echo, pick the lock, it's a 15", "not the number to beat"),
        ("kaleidoscope", "roll the disaster | Ada stops near Bo | Bo: I push away", "Ada has yet to"),
    ],
)
def test_at_the_prompt_a_doubtful_line_waits_for_a_yes(game, talk, doubt):
    assert doubt in last_reply(game, talk, attended=True)["text"]
    assert last_reply(game, f"{talk} | yes", attended=True)["command"] == last_reply(game, talk)["command"]


@pytest.mark.parametrize(
    ("game", "talk"),
    [
        ("blades", "Ada takes 2 stress | Ada rolls prowl"),
        ("blades", "Ada takes 2 stress | Ada resists with prowess"),
        ("fifth-edition", "a troll bursts out of the trees"),
        ("fifth-edition", "Bo casts fireball on the ogre | Ada makes a dex save"),
        ("broncosaurus", "two more raptors burst out of the ferns"),
        ("kaleidoscope", "roll the disaster | Ada misses | miss"),
        ("kaleidoscope", "Ada flips | Bo: flip"),
        ("kaleidoscope", "Ada flips | okay, flip"),
        ("kaleidoscope", "Ada: tails | Bo: tails"),
        ("ironsworn", "Ada faces danger with edge | Ada secures an advantage with edge"),
        ("ironsworn", "Ada: I swear an iron vow | Ada: I gather information"),
        ("ironsworn", "Ada faces danger with edge | Ada rolls iron"),
    ],
)
def test_what_leaves_no_doubt_is_done_at_once(game, talk):
    assert last_reply(game, talk, attended=True)["kind"] in ("roll", "change")


@pytest.mark.parametrize("game", Catalog().ids())
def test_looking_for_an_echo_changes_nothing_that_a_yes_lets_through(game):
    random, alone, asked = Random(0), Table(game), Table(game)
    asked.shell.attended = True
    examples = alone.shell.campaign.catalog.get(game).examples
    for turn in range(60):
        line = examples[turn] if turn < len(examples) else game_sentence(alone.shell, random)
        unasked, reply = alone(line), asked(line)
        while reply["text"].endswith("yes or no?") and reply["text"] != unasked["text"]:
            reply = asked("yes")
        assert asked.shell.campaign.world.stored == alone.shell.campaign.world.stored, line


def test_taking_up_a_call_keeps_its_dc():
    talk = "everyone rolls own dice | Nova, roll stealth dc 18 | Nova: okay, rolling stealth | 12"
    assert last_reply("dystopian-sky", talk, attended=True)["command"] == "Nova rolls stealth dc 18, got 12"


def test_a_yes_that_was_never_given_lapses_when_play_moves_on():
    talk = "Ada takes 8 damage | Ada, you take 8 | Bo rolls spot | yes"
    assert not last_reply("broncosaurus", talk, attended=True)["ok"]


def test_the_answer_to_a_side_question_is_not_the_roll_until_it_is_said_again():
    talk = f"{TOTALS} | Ada, make a con save | Ada: what's the DC? | it's 15"
    assert "may answer the line before" in last_reply("fifth-edition", talk, attended=True)["text"]
    assert last_reply("fifth-edition", f"{talk} | 12", attended=True)["total"] == 12


def test_a_choice_that_was_passed_over_takes_no_later_number():
    talk = "Bo takes 2 stress | Ada rolls fight | Ada: I rolled a 2 | show Bo's mental stress"
    assert "0 of 3" in last_reply("fate", talk, attended=True)["text"]


def test_instead_is_asked_about_where_it_would_take_nothing_back():
    talk = "tick Alarm by 2 | Ada resists with prowess | tick Alarm by 1 instead"
    assert "takes nothing back" in last_reply("blades", talk, attended=True)["text"]
