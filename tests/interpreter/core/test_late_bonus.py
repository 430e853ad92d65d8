"""A reported total that is added to afterwards, or that is of several kinds of damage."""

import pytest

from tests.support.scenes import last_reply

TOTALS = "everyone reports totals"
CHECK = f"{TOTALS} | Ada rolls stealth dc 15 | 14"
HIT = f"{TOTALS} | add a fire elemental | Ada attacks the fire elemental | 19"


@pytest.mark.parametrize(
    ("game", "talk", "outcome", "total"),
    [
        ("fifth-edition", f"{CHECK} | oh wait, plus 2", "success", 16),
        ("fifth-edition", f"{CHECK} | plus 2 from guidance", "success", 16),
        ("fifth-edition", f"{CHECK} | I forgot to add 3", "success", 17),
        ("fifth-edition", f"{CHECK} | that gets a plus two", "success", 16),
        ("fifth-edition", f"{CHECK} | that was +2 | that was +1", "success", 15),
        ("fifth-edition", f"{CHECK} | plus 2 | that was +1", "success", 17),
        ("fifth-edition", f"{CHECK} | that was acrobatics", "failure", 14),
        ("fifth-edition", "Ada rolls stealth +2 dc 15, got 9 | I forgot to add 4", "success", 15),
        ("broncosaurus", f"{TOTALS} | Ada shoots raptor 1 with the pistol | 14 | that was +2 | 6", "hit", 6),
        ("broncosaurus", f"{TOTALS} | Ada shoots raptor 1 with the pistol | 20 | 6 | and 3 more damage", "hit", 9),
        ("broncosaurus", f"{TOTALS} | Ada shoots raptor 1 with the pistol | 17 | 6 | minus 2 to hit", "miss", 0),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre twice | 10 | plus 2 | 9 | plus 2 | 3", "hit", 11),
        ("fifth-edition", f"{TOTALS} | Bo casts scorching ray at the ogre | 9 | 9 | 10 | plus 2 | 5", "hit", 5),
        ("fifth-edition", f"{TOTALS} | Ada attacks orc 1 | 10 | plus 3 | plus 1 | 5", "hit", 5),
        ("dystopian-sky", f"{TOTALS} | Nova rolls stealth dc 15 | 14 | that was plus 2", "success", 16),
        ("dino-riders", f"{TOTALS} | Ada rolls action | 5 | that was with plus 2", "success", 7),
        ("fate", f"{TOTALS} | Ada rolls fight against 4 | 3 | oh wait, plus 2", "success", 5),
        ("fate", f"{TOTALS} | Ada rolls fight against -1 | 3 | that was against 2", "success", 3),
        ("fate", "Ada rolls fight against 4, got 0 0 0 -1 | oh wait, plus 2", "success", 5),
    ],
)
def test_it_goes_on_the_total(game, talk, outcome, total):
    reply = last_reply(game, talk)
    assert (reply["outcome"], reply["total"]) == (outcome, total)


@pytest.mark.parametrize("talk", ["Bo: plus 2", "oh wait, plus 2 | Bo"])
def test_in_a_group_it_is_one_players(talk):
    text = last_reply("fifth-edition", f"{TOTALS} | Ada and Bo roll dex saves dc 14 | 12 | 13 | {talk}")["text"]
    assert "Ada fails with 12 and Bo succeeds with 15" in text


@pytest.mark.parametrize(
    "talk",
    [
        "plus 2?",
        "what is Ada's ac? | plus 2",
        "plus 2 damage",
        "one more",
        "Bo, plus 2",
        "plus 2 | no, plus 3",
        "plus 2 | yeah, plus 2",
        "plus 2 | that was +2",
    ],
)
def test_it_is_no_bonus(talk):
    assert not last_reply("fifth-edition", f"{CHECK} | {talk}")["ok"]


@pytest.mark.parametrize(
    ("talk", "taken"),
    [
        ("12", 6),
        ("8 slashing and 4 fire", 4),
        ("8 slashing and 4 of fire, so 12", 4),
        ("12 total (4 fire)", 4),
        ("8 | plus 4 fire damage", 4),
        ("8 | that was +4 fire damage", 4),
        ("3 fire damage", 0),
        ("8 plus 4 cold", 8),
        ("8 plus 4 cold | plus 2 for rage", 9),
        ("8 plus 4 cold | that was with advantage", 8),
    ],
)
def test_each_kind_meets_its_own_defense(talk, taken):
    """A fire elemental resists a plain sword, and is immune to fire."""
    assert last_reply("fifth-edition", f"{HIT} | {talk}")["total"] == taken
