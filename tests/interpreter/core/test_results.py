"""A table tells how an act came out in the same breath, and gives rolls out of order. Model-written lines."""

import pytest

from sayroll.interpreter.game import Command
from tests.support.scenes import SCENES, Table, last_reply

TOTALS = "everyone reports totals"
FIGHT = "roll initiative, got 20, 18, 16, 10, 8, 5"
FIREBALL = f"{TOTALS} | Bo casts fireball at the ogre"
TWICE = f"{TOTALS} | Ada attacks the ogre twice"
EARLY = f"{FIREBALL} | the ogre makes a dex save"
FALL = f"{TOTALS} | Ada falls 20 feet"
ALL_SAVE = "everyone make a dex save"
MAGIC = "Ada attacks the ogre with a +2 longsword"


def reply(talk, game="fifth-edition"):
    return last_reply(game, talk, attended=True)


@pytest.mark.parametrize(
    ("talk", "command"),
    [
        ("Ada, the ogre hits you and you take 12 damage", "Ada takes 12 damage"),
        ("the ogre attacks Bo and he takes 12 damage", "Bo takes 12 damage"),
        ("the ogre attacks Ada, 19 to hit, Ada takes 12", "Ogre 1 attacks Ada with greatclub, got 19 total, 12 total"),
        ("Bo casts magic missile at the ogre, the ogre takes 11", "Bo casts magic missile on Ogre 1, got 11 total"),
        ("Ada: I drink a potion of healing and get 7 back", "Ada drinks a potion of healing, got 7 total"),
        ("Cy casts healing word on Ada, Ada regains 6 hit points", "Cy casts healing word on Ada, got 6 total"),
        ("Cy casts cure wounds on Ada for 9", "Cy casts cure wounds on Ada, got 9 total"),
        ("Ada falls 20 feet and takes 7 damage", "Ada falls 20 feet, got 7 total"),
        ("Bo casts fireball at the orcs, they need to make a dex save", "Bo casts fireball on Orc 1 and Orc 2"),
        ("Cy casts bless | Cy takes 10, Cy make a concentration check", "Cy takes 10 damage"),
        ("Ada attacks the ogre and deals 9 damage", "Ogre 1 takes 9 damage"),
        ("The ogre brings his club down on Bo for 12 damage", "Bo takes 12 bludgeoning damage"),
        ("Ada takes half of 28, which is 14", "Ada takes 14 damage"),
        ("Ada takes half damage, 14", "Ada takes 14 damage"),
        ("Ada takes 10 damage, so that's 5", "Ada takes 5 damage"),
        ("Ada takes 20 fire damage, halved because of resistance", "Ada takes half of 20 damage"),
        ("the ogre attacks Ada, plus 6 to hit", "Ogre 1 attacks Ada with greatclub"),
        ("the ogre attacks Ada +6", "Ogre 1 attacks Ada with greatclub"),
        ("the ogre leaps over the table and attacks Ada", "Ogre 1 attacks Ada with greatclub"),
        ("Ada, take your attack on the ogre", "Ada attacks Ogre 1 with longsword"),
        ("Ada attacks the ogre | Ada: I swing again", "Ada attacks Ogre 1 with longsword"),
        ("Ada: I try to knock the ogre prone", "Ada trips Ogre 1"),
        ("Bo is grappled | the ogre lets go of Bo", "Bo is no longer grappled"),
        ("Cy, roll concentration", "Cy rolls concentration save dc 10"),
        ("Cy: guiding bolt at third level at the ogre", "Cy casts guiding bolt on Ogre 1 at level 3"),
    ],
)
def test_it_is_one_command(talk, command):
    assert reply(talk)["command"] == command


@pytest.mark.parametrize(
    "line",
    [
        "the ogre attacks Ada, then Ada takes 12",
        "the ogre attacks Ada and Ada takes an additional 12 damage",
        "the ogre attacks Ada and Bo takes 12",
        "Ada falls 20 feet and takes 7 fire damage",
        "orc 1 attacks Ada and the ogre hits Ada for 12",
        "Cy casts cure wounds on Ada and Bo heals Cy for 8",
        "Cy casts bless | the ogre attacks Cy, got 2, and Cy makes a con save",
        "Bo casts fireball at the ogre and Ada makes a dex save",
        "Cy casts healing word on Ada and Bo regains 6 hit points",
    ],
)
def test_it_stays_two(line):
    assert len(reply(line)["steps"]) == 2


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("broncosaurus", "raptor 1 bites Ada, 19 to hit, Ada takes 7", "hits Ada for 7 damage (now 83"),
        ("broncosaurus", "Ada falls 20 feet and takes 7 damage", "now 83 of 90"),
        ("broncosaurus", "raptor 1 leaps over the wagon and bites Ada", "Raptor 1's bite"),
        ("broncosaurus", f"{TOTALS} | Ada attacks raptor 2, that's a 19 | 7", "hits Raptor 2 for 7"),
        ("broncosaurus", f"{TOTALS} | Bo rolls spot and listen | 14 for listen | 18 | 3", "Spot check comes to 18"),
        (
            "fifth-edition",
            f"{TOTALS} | Ada takes 20 | Ada drinks a potion of healing | Ada: I get 6 back",
            "as reported",
        ),
        ("fifth-edition", f"{TOTALS} | Ada takes 20 | Cy casts healing word on Ada | Cy: I heal 6", "Ada regains 6"),
        ("fifth-edition", f"{FALL} | Ada takes 9 fall damage", "49 of 58 hp, prone"),
        ("fifth-edition", f"{FIREBALL} | the ogre rolls a 12 | 15", "saves and takes 7"),
        ("fifth-edition", f"{FIREBALL} | Bo: dex save | 4 | 15", "Ogre 1 fails and takes 15"),
        ("fifth-edition", f"{FIREBALL} | the ogre makes a dex save, got 4 | 15", "fails and takes 15"),
        ("fifth-edition", f"{FIREBALL} | 15 | the ogre fails with a 9", "fails and takes 15"),
        ("fifth-edition", f"{TOTALS} | Bo casts fireball at the orcs | 8 | 17 for the second one | 4", "Orc 2 saves"),
        ("fifth-edition", f"{TOTALS} | Ada shoves the ogre | Ada, make an athletics check | 18 | 4", "18 against"),
        ("fifth-edition", f"{TWICE} | 19 | 7 for the first | second one's a 14 | 6 for the second", "for 13"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | 19, that hits | 7", "for 7"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | go ahead and roll to hit | Ada: 11? | 3", "for 3"),
        ("fifth-edition", f"{MAGIC} | no, the dagger", "Amended to: Ada attacks Ogre 1 with dagger."),
        ("fifth-edition", f"{MAGIC} | that was with a dagger", "Amended to: Ada attacks Ogre 1 with dagger."),
        ("fifth-edition", f"{MAGIC} | no, with a +2 dagger", "with +2 dagger."),
        ("fifth-edition", "Ada takes 3 | Ada takes 4 | undo | yes, undo that | yes, undo", 'Undid "Ada takes 3'),
        ("fifth-edition", "Bo: Ada, attack the ogre!", "Bo only asks for that"),
        ("fifth-edition", "Bo: Cy, could you cast cure wounds on me?", "Bo only asks for that"),
        ("fifth-edition", f"{FIGHT} | Bo: I'm next", "Do you mean"),
        (
            "fifth-edition",
            f"{EARLY} | okay, the ogre rolls a dex save | what do I roll? | 4 | 28",
            "fails and takes 28",
        ),
        ("fifth-edition", f"{EARLY} | Bo: 28 | 4", "fails and takes 28"),
        ("fifth-edition", f"{EARLY} | roll it for me | 28", "Dexterity save: d20"),
        ("fifth-edition", f"{TOTALS} | Bo casts magic missile at the ogre | Ada hits the ogre for 9 | 11", "39 of 59"),
        ("fifth-edition", f"{TOTALS} | Cy casts bless | the ogre attacks Cy | Cy makes a con save dc 15 | 12", "DC 15"),
        ("fifth-edition", "Ada attacks orc 1 | no, orc 2 | Ada: I swing again", "Orc 2 with longsword"),
        ("fifth-edition", f"Ada is resistant to bludgeoning | {FALL} | Ada takes 12, halved to 6", "takes 6"),
        ("fifth-edition", "Ada takes half of 27, so 14", "takes 14"),
        ("fifth-edition", "Ada is immune to fire | Ada takes 20, halved to 10 fire damage", "takes 0"),
        ("fifth-edition", "Ada is vulnerable to fire | Ada takes half of 28, so 14 fire damage", "takes 28"),
        ("fifth-edition", "Ada rolls stealth then Ada attacks the ogre, +4 to hit", "adds +4 by itself"),
        ("fifth-edition", "Bo: I'd love to cast fireball at the orcs", "Do you mean"),
        ("fifth-edition", f"{FIREBALL} | the ogre got a 12 | 15", "saves and takes 7"),
        ("fifth-edition", "Ada takes 28 fire damage | Ada takes 14 fire damage", "Do it again?"),
        ("fifth-edition", "Ada: that leaves me exhausted", "in the game?"),
        ("fifth-edition", f"{TOTALS} | roll initiative | 12 | roll initiative", "Bo, roll for initiative"),
        ("fifth-edition", f"{TOTALS} | {ALL_SAVE} | 12 | {ALL_SAVE} | 5 | 6", "Ada comes to 12, Bo comes to 5"),
        ("fifth-edition", f"{TOTALS} | {ALL_SAVE} | 12 | everyone make another dex save", "Ada, roll for Dexterity"),
        ("blades", "Alarm: 3/6", "3 of 6"),
    ],
)
def test_its_reply(game, talk, text):
    assert text in reply(talk, game)["text"]


@pytest.mark.parametrize(
    ("talk", "why"),
    [
        ("Bo casts fireball at the orcs and they take 28 fire damage", "its own damage"),
        ("Bo casts fireball at the ogre, 8d6", "its own dice"),
        ("Bo casts fireball at the ogre for 11", "what the 11 is"),
        ("Ada takes 10 damage, so that's 48", "what is left"),
        ("Ada takes 30 | Ada heals 8, so that's 36", "what is left"),
        (f"{TWICE} | 19 | 7 | 18 | another 6, so 13 total", "this damage alone"),
        (f"{TWICE} | 19 | second one's a 14", "another attack's roll"),
        (f"{TWICE} | 9, misses | 9, misses", "repeat the last roll"),
        (f"{TWICE} | 19 | Ada: a 1, which I reroll", "reroll"),
        ("Ada rolls stealth, that's a 15", "not finished"),
        (f"{TWICE} | Bo: 11?", "a question"),
        (f"{FIREBALL} | he rolls a 12", "say whose"),
        (f"{FIREBALL} | Bo: I roll 8d6", "awaited already"),
        (f"{FIREBALL} | what's your DC? | Bo: 15", "the line before"),
        (f"{TOTALS} | Bo casts fireball at the orcs | the orcs make a dex save", "follows by itself"),
        (f"{TOTALS} | everyone make a dex save | 17 for the wizard", "Give the name"),
        (f"{TOTALS} | Ada, make a dex save | you take 14 damage | Ada: so I'm at 44", "figure on the sheet"),
        ("the ogre attacks Ada and Ada takes 3 fire damage from the lava", "its own damage"),
        ("the ogre attacks Ada, 5 to hit, Ada takes 12", "That roll misses"),
        ("the ogre is dead | the ogre attacks Ada and Ada takes 5", "cannot act"),
        ("Bo casts fireball at orc 1 and the orcs make dex saves", "its own saves"),
        ("Bo casts fireball at the ogre and the ogre makes a dex save with advantage", "its own saves"),
        ("Ada and Bo fall 20 feet and take 11 damage", "Several act"),
        ("Cy casts cure wounds on Ada and heals 6", 'Say "for 6"'),
        (f"{FIREBALL} | 28 for the ogre", "No roll by Ogre 1"),
        (f"{FIREBALL} | the ogre makes a dex save dc 18, got 15", "follows by itself"),
        (f"{EARLY} | the ogre takes 28 fire damage", "The save comes first"),
        ("Ada: kill the orcs!", "a wish"),
        ("let's kill the ogre", "a wish"),
        ("Ada: I'll take the 18", "a choice"),
        ("Ada: I'll take the one on the left", "a choice"),
        ("Ada: I take 10 on that", "a choice"),
        ("Ada attacks the ogre | Cy: I cast spiritual weapon and it attacks orc 1", 'Who is "it"'),
        ("Bo: after this fight, I'll spend 2 hit dice", "a plan"),
        (f"{FIGHT} | Bo: next turn, I cast fireball at the orcs", "Try: Bo: I cast fireball"),
        ("the ogre gives up on the door", "figure of speech"),
    ],
)
def test_it_is_refused(talk, why):
    refusal = reply(talk)
    assert not refusal["ok"] and why in refusal["text"]


OWN, ADRIFT = "everyone rolls own dice", "roll the disaster"
CONFIDENT = "set Ada action confidence to 3"


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("dystopian-sky", "Nova, tech 15", "change the sheet"),
        ("dystopian-sky", "Nova, roll stealth, plus 5 for your agility", "The sheet adds +5 by itself"),
        ("dystopian-sky", f"{OWN} | Nova, roll piloting | Nova: I have plus 5 | no | 12", "Piloting is 17"),
        ("dystopian-sky", f"{OWN} | Nova, roll piloting | roll a d20 | 12", "Piloting is 17"),
        ("dystopian-sky", f"{OWN} | Nova, roll piloting | what's your tech? | Nova: 4", "the line before"),
        ("dystopian-sky", "Nova rolls stealth | let me roll perception for the guard", "do not understand"),
        ("dystopian-sky", "Nova: Atlas, attack Echo!", "Nova only asks"),
        ("dystopian-sky", "Nova: my agility is plus 5", "Do you mean"),
        ("dystopian-sky", "Nova, roll persuasion, I'll give you a plus 2", "+2 from the GM"),
        ("dystopian-sky", "Nova, roll stealth or acrobatics | acrobatics", "Nova's Acrobatics"),
        ("dystopian-sky", "Nova, roll a d20 and add your tech", "Nova's Tech is"),
        ("fifth-edition", "Ada attacks the ogre, plus 4 to hit", "The sheet adds +4 by itself"),
        ("dino-riders", f"{CONFIDENT} | Ada: I roll action, plus 3 from confidence, got 2", "5 on Action"),
        ("dino-riders", f"{CONFIDENT} | Ada: I use my confidence for plus 3 and roll action", "adds +3 by itself"),
        ("dino-riders", "Ada: I've got 3 shame in subtle", "a running total"),
        ("dino-riders", "we've got 1 shame in bond", "a running total"),
        ("dino-riders", f"set Ada bond confidence to 6 | {OWN} | Ada, roll action | Ada: I cash in", "with confidence"),
        ("dino-riders", f"{OWN} | Ada and Bo roll action | Bo: 8 | Ada: 5", "13 on Action"),
        ("dino-riders", "There are two guards. Ada, roll subtle", "on Subtle for Ada"),
        ("dino-riders", "Ada, roll a d10 for subtle", "on Subtle for Ada"),
        ("kaleidoscope", f"{ADRIFT} | Ada fell off the table | Bo: I rolled a 5", "Did Bo and Cy stop near"),
        ("kaleidoscope", f"{ADRIFT} | the rocket explodes", "already"),
        ("kaleidoscope", "Ada: I run into Bo in the corridor", "has not exploded"),
        ("kaleidoscope", f"{ADRIFT} | Bo: Ada, grab the pod!", "Bo only asks"),
        ("kaleidoscope", f"{ADRIFT} | Bo: miss, miss, miss", "Say it once"),
        ("kaleidoscope", f"{ADRIFT} | Ada: I go for the pod and miss", "Ada drifts"),
    ],
)
def test_in_other_games(game, talk, text):
    assert text in reply(talk, game)["text"]


def test_a_plain_order_is_understood_as_its_own_command():
    (command,) = Table("fifth-edition", *SCENES["fifth-edition"]).shell.understand("Ada rolls stealth")
    assert isinstance(command, Command)
