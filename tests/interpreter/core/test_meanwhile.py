"""What a table says while a roll is awaited. The lines are model-written."""

import pytest

from tests.support.scenes import last_reply

TOTALS, OWN = "everyone reports totals", "everyone rolls own dice"
FIREBALL = f"{TOTALS} | Bo casts fireball on the ogre and orc 1 | 28"
INITIATIVE = f"{TOTALS} | roll initiative | Ada: 17 | Bo: 9"


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("fifth-edition", f"{FIREBALL} | the ogre makes a dex save | 8 | 20", "Ogre 1 fails and takes 28"),
        ("fifth-edition", f"{FIREBALL} | orc 1 makes a dex save, got 8 | 20", "Ogre 1 saves and takes 14"),
        ("fifth-edition", f"{FIREBALL} | Ada makes a dex save | 8", "Ada's Dexterity save comes to 8"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | Ada takes 9", "no longer awaited"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | Ada takes 9 | that's a 15", "none is awaited"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | Bo takes 9 | 2", "misses Ada"),
        ("fifth-edition", f"{TOTALS} | Cy rolls perception | Cy takes 20", 'say "20 damage"'),
        ("fifth-edition", f"{TOTALS} | Ada, roll insight | Ada, a sanity save, DC 11 | 10", "the line before"),
        ("fifth-edition", f"{INITIATIVE} | Cy: 14 | the orcs go on 12 | the ogre got 3", "Cy 14, the orcs 12, Bo 9"),
        ("fifth-edition", f"{TOTALS} | Cy casts bless on Ada | {INITIATIVE} | next", "still being rolled"),
        ("broncosaurus", f"{INITIATIVE} | the raptors got 12", "Ada 17, the raptors 12, Bo 9"),
        ("broncosaurus", f"{TOTALS} | raptor 1 bites Ada | raptor 1 hits AC 17 | 5", "for 5"),
        ("broncosaurus", f"{TOTALS} | Ada punches raptor 1 | nat 20 | roll to confirm", "confirming the threat"),
        ("broncosaurus", "the players report totals | roll initiative | Ada: 40 | Bo: 39", "Ada 40, Bo 39, Raptor"),
        ("broncosaurus", f"{TOTALS} | you roll for the monsters | roll initiative | 40 | 39", "Ada 40, Bo 39, Raptor"),
        ("dino-riders", f"{OWN} | roll together on action | we got six", "each one's own roll"),
        ("dino-riders", f"{OWN} | Ada, roll action | which die is that?", "Ada, roll a d6"),
        ("dystopian-sky", f"{OWN} | Atlas, roll brawn with advantage | 4 and 15, so 15", "Brawn is 20"),
        ("dystopian-sky", f"{TOTALS} | Atlas, roll brawn with advantage | 4 and 15, so 15", "Brawn is 15"),
        ("fifth-edition", f"{TOTALS} | Ada, con save dc 12 | con save is 15", "succeeds with 15"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 19 | 6 piercing plus 7 sneak attack", "for 13"),
        ("fifth-edition", f"{TOTALS} | Ada: I stab orc 1, does a 14 hit? | 5", "hits Orc 1 with longsword for 5"),
    ],
)
def test_at_the_prompt(game, talk, text):
    assert text in last_reply(game, talk, attended=True)["text"]


def test_a_programs_commands_are_taken_one_by_one():
    assert "comes to 8" in last_reply("fifth-edition", f"{FIREBALL} | the ogre makes a dex save | 8")["text"]
    assert "misses Ada" in last_reply("fifth-edition", f"{TOTALS} | the ogre attacks Ada | Ada takes 9 | 2")["text"]


@pytest.mark.parametrize(
    ("game", "talk", "command"),
    [
        ("fifth-edition", f"{OWN} | Ada rolls stealth | roll it with advantage | 3 and 9", "with advantage, got 3, 9"),
        ("fifth-edition", f"{OWN} | Ada rolls stealth | the DC is 15 | 12", "dc 15, got 12"),
        ("dystopian-sky", f"{OWN} | Nova, roll stealth | sure, take advantage | 3, 9", "with advantage, got 3, 9"),
        ("blades", f"{OWN} | Ada rolls prowl | desperate | two sixes", "desperate, got 6, 6"),
        ("fate", f"{OWN} | Ada rolls fight | two pluses and two blanks", "got 1, 1, 0, 0"),
        ("fate", f"{OWN} | Ada rolls fight | I got plus one", "got 1, 0, 0, 0"),
        ("fate", f"{OWN} | Ada rolls fight | zero", "got 0, 0, 0, 0"),
        ("fate", f"{OWN} | Ada rolls fight | + + 0 -", "got 1, 1, 0, -1"),
        ("fate", f"{TOTALS} | Ada rolls fight | minus two on the dice", "-1, -1, 0, 0"),
        ("ironsworn", f"{OWN} | Ada rolls edge | action die 6, challenge dice 1 and 10", "got 6, 1, 10"),
    ],
)
def test_a_further_part_or_dice_in_the_games_words(game, talk, command):
    assert last_reply(game, talk, attended=True)["command"].endswith(command)


def test_a_roll_that_has_been_made_may_still_get_its_dc():
    assert "fails with 12 against DC 15" in last_reply("fifth-edition", "Ada rolls stealth, got 12 | DC 15")["text"]
    assert "5 against 2" in last_reply("fate", "Ada rolls fight, got 1, 0, 0, 0 | against 2")["text"]


@pytest.mark.parametrize("line", ["with advantage", "Bo", "on the ledge"])
def test_a_roll_that_has_been_made_takes_only_its_dc(line):
    assert not last_reply("fifth-edition", f"Ada rolls stealth | {line}", attended=True)["ok"]


def test_the_question_tells_how_many_dice_are_still_to_come():
    assert "roll 2d6" in last_reply("blades", f"{OWN} | Ada rolls prowl")["text"]
    assert "that is 6 so far. Roll 1 more d6" in last_reply("blades", f"{OWN} | Ada rolls prowl | 6")["text"]


def test_a_program_may_give_fate_dice_one_by_one():
    assert last_reply("fate", f"{OWN} | Ada rolls fight | -1 | 0 | +1 | +1")["total"] == 5
