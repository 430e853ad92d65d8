"""A command that waits for a die while other lines are played."""

import pytest

from tests.support.scenes import SCENES, last_reply
from tests.support.table import Table

OWN = "the party rolls own dice"
DYING = "turn order Ada, Bo, raptor 1 | Bo takes 45 damage | Bo takes 48 damage"


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("broncosaurus", "turn order Ada, raptor 1 | Ada shoots raptor 1 | 9 | next turn | 5", "hits Raptor 1 for 5"),
        ("fifth-edition", "Ada attacks the ogre | 12 | the ogre is prone | 5", "for 5 (54 of 59"),
        ("fifth-edition", "Ada attacks the ogre | 12 | the ogre gains 3 temp hp | 5", "(57 of 59"),
        ("fifth-edition", "Ada attacks the ogre | the ogre is prone | 12", "Roll 1 more d20"),
        ("fifth-edition", "Ada attacks the ogre | 15 | Ada attacks the ogre again | 3 | 4", "for 4 (55 of 59"),
        ("fifth-edition", "Bo casts fog cloud | orc 1 hits Bo for 5 | orc 2 hits Bo for 5 | 15 | 15", "28 of 38"),
        ("fifth-edition", "roll initiative | 10 | remove Cy | 11 | next turn", "Round 1"),
        (
            "fifth-edition",
            "Ada attacks the ogre | 8 | the ogre's ac is 20 | 5 | that was 9 damage",
            "cannot be amended",
        ),
        ("fifth-edition", "Ada attacks orc 1 | 18 | remove orc 1 | 5", "no longer awaited"),
        ("fifth-edition", "Ada rolls stealth | rename Ada to Zed | 5", "no longer awaited"),
        ("fifth-edition", "rename Ada to Zed, then Bo takes 1 | Zed rolls stealth", "Zed, roll a d20"),
        ("fifth-edition", "I am Ada | rename Ada to Zed | I roll stealth", "Zed, roll a d20"),
        ("fifth-edition", "Ada attacks the ogre | 6 | that was +2 | orc 1 attacks Bo", "has lapsed"),
        ("broncosaurus", "Ada shoots raptor 1 | 9 | that was +2 | Bo shoots raptor 2 | Ada: 6", "hits Raptor 1 for 6"),
        ("broncosaurus", f"{DYING} | next turn | Bo is up | 50 | whose turn is it", "Bo's turn"),
        ("broncosaurus", "roll initiative, got 1, 20, 2, 3 | Bo delays", "Bo waits"),
        ("fifth-edition", "the orcs' initiative is 9 | Ada's initiative is 3 | the orcs end their turn", "Ada's turn"),
    ],
)
def test_at_the_prompt(game, talk, text):
    reply = last_reply(game, f"{OWN} | {talk}", attended=True)
    assert text in reply["text"]
    assert "Still open" not in reply["text"] or "Bo shoots" in talk


def test_both_the_hit_and_what_came_between_are_kept():
    table = Table("fifth-edition", *SCENES["fifth-edition"], OWN, "the ogre is prone", "Ada attacks the ogre")
    for line in ("3 and 14", "the ogre stands up", "5"):
        table.ok(line)
    ogre = table.shell.sheets()["Ogre 1"]
    assert (ogre["hp"], ogre["conditions"]) == (54, [])
    table.ok("undo")
    assert table.shell.sheets()["Ogre 1"] == {**ogre, "hp": 59}
