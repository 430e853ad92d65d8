"""Amendments of a group's roll, of a chain, and of a command that asked something."""

import pytest

from tests.support.scenes import last_reply

TOTALS = "everyone reports totals"
DANGER = "set Ada's momentum to 9 | Ada and Bo face danger with edge, got 1 5 6 1 5 6"
TWO_ATTACKS = "Ada attacks orc 1, then Cy attacks orc 2 | that was with advantage"


@pytest.mark.parametrize(
    ("game", "talk", "amended"),
    [
        ("ironsworn", f"{DANGER} | Ada burns momentum", "edge burning momentum, then Bo faces danger with edge."),
        ("ironsworn", f"{DANGER} | that was +1", "edge +1, then Bo faces danger with edge +1."),
        ("blades", "Ada and Bo roll prowl | no, finesse", "Ada rolls finesse, then Bo rolls finesse."),
        ("fifth-edition", "Bo casts fireball at the ogre and orc 1 | no, orc 2", "on Ogre 1 and Orc 2."),
        ("fifth-edition", "Bo casts hold person on orc 1 at level 3 | and orc 2 too", "on Orc 1 and Orc 2 at"),
        ("fifth-edition", "Ada rolls stealth +1 | that gets a plus two", "stealth check +3."),
        ("broncosaurus", "Ada shoots raptor 1 | that was Bo", "Bo attacks Raptor 1 with automatic pistol."),
        ("broncosaurus", "Ada and Bo shoot raptor 1 | I meant raptor 2", "Raptor 2 with winchester rifle, then Bo"),
        ("broncosaurus", f"{TOTALS} | Ada and Bo shoot raptor 1 | 3 | I meant raptor 2", "Ada attacks Raptor 2"),
        ("dystopian-sky", "Nova rolls stealth dc 12 | no, dc 14", "Nova rolls stealth dc 14."),
        ("fifth-edition", "Ada takes 5 damage | sorry, 7 damage", "Ada takes 7 damage."),
        ("blades", "Ada and Bo roll prowl | Bo pushes", "Ada rolls prowl, then Bo rolls prowl pushing."),
        ("fifth-edition", "Ada takes 3, then Bo rolls stealth | that was dc 9", "then Bo rolls stealth check dc 9."),
        ("fifth-edition", f"{TWO_ATTACKS} | 2", "longsword, then Cy attacks Orc 2 with unarmed strike with advantage"),
        ("fifth-edition", f"{TWO_ATTACKS} | all", "longsword with advantage, then Cy"),
        (
            "fifth-edition",
            f"{TOTALS} | Ada attacks the ogre | 10 | that was +2 | that was with advantage | 7",
            "longsword +2 with advantage.",
        ),
    ],
)
def test_what_it_is_amended_to(game, talk, amended):
    text = last_reply(game, talk)["text"]
    assert amended in text and "Amended to" in text and "Still open" not in text


def test_a_group_keeps_its_dice():
    rolls = last_reply("ironsworn", f"{DANGER} | Ada burns momentum")["rolls"]
    assert [roll["face"] for roll in rolls] == [1, 5, 6, 1, 5, 6]


def test_a_correction_that_cannot_be_placed_rolls_nothing_anew():
    assert not last_reply("blades", "Ada and Bo roll prowl | no, 3")["ok"]


@pytest.mark.parametrize("correction", ["make that 17", "sorry, 17 | 2"])
def test_one_number_after_a_groups_totals_is_asked_about(correction):
    talk = f"{TOTALS} | Ada and Bo roll stealth dc 12 | 14 | 7 | {correction}"
    assert last_reply("fifth-edition", talk)["data"]["options"] == ["Ada", "Bo"]
    assert "Ada succeeds with 14 and Bo succeeds with 17" in last_reply("fifth-edition", f"{talk} | Bo")["text"]
