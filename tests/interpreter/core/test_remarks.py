"""Talk before and after an act, and a player who asks leave to roll. The lines are model-written."""

import pytest

from tests.support.scenes import last_reply

CALLED = "Ada rolls spot"
SAVE = "everyone reports totals | Ada, make a reflex save"
DAMAGE = "everyone reports totals | Ada attacks raptor 1 | 19"
FIGHT = "initiative: Ada 20, Bo 15, raptor 1 at 3"


def reply(talk, game="broncosaurus"):
    return last_reply(game, talk, attended=True)


@pytest.mark.parametrize(
    ("talk", "command"),
    [
        (f"{CALLED} | give me a climb check, and the wind is picking up", "Ada rolls climb check"),
        (f"{CALLED} | reflex save, Bo, quick quick quick", "Bo rolls reflex save"),
        (f"{CALLED} | Bo, roll reflex for me, you need a 15", "Bo rolls reflex save dc 15"),
        (f"{CALLED} | you've walked for six hours, so let's get a fort save", "Ada rolls fortitude save"),
        (f"{CALLED} | you are stunned for one round, your ears are just ringing", "Ada is stunned for 1 round"),
        (f"{CALLED} | it bowls you over and you're prone", "Ada is prone"),
        (f"{CALLED} | that means you're dazed", "Ada is dazed"),
        (f"{CALLED} | it slams into Bo for 5 damage", "Bo takes 5 damage"),
        (f"{CALLED} | you chug the potion and get back 7", "heal Ada for 7"),
        (f"{CALLED} | go ahead and add 4 hit points back", "heal Ada for 4"),
        ("the flash goes off and Bo is blinded", "Bo is blinded"),
        ("7 damage to Bo, is he still up?", "Bo takes 7 damage"),
        ("Ada: I roll listen at the door", "Ada rolls listen check"),
        ("Ada is stunned | the stun wears off, Ada", "Ada is no longer stunned"),
        (f"{SAVE} | 10 total, this die is going in jail", "Ada rolls reflex save, got 10 total"),
        (f"{SAVE} | that's like a 7", "Ada rolls reflex save, got 7 total"),
        (f"{DAMAGE} | that'll be 9, eat lead", "got 19 total, 9 total"),
        (f"{DAMAGE} | nine, nine points of damage", "got 19 total, 9 total"),
        (f"{FIGHT} | that ends Ada's turn, Bo, what are you doing?", "it is Bo's turn"),
        (f"{FIGHT} | that ends your turn, Ada, what are you doing?", "next turn"),
        (f"{CALLED} | I take 6 damage, you guys", "Ada takes 6 damage"),
        (f"{CALLED} | I roll listen, Bo", "Ada rolls listen check"),
        (f"{CALLED} | I'm rolling listen for you, Bo", "Bo rolls listen check"),
        (f"{DAMAGE} | and 7, 7 damage", "got 19 total, 7 total"),
        (f"{CALLED} | Bo, I roll listen", "Bo rolls listen check"),
        (f"{CALLED} | I hate to do this, but you owe me a will save", "Ada rolls will save"),
        ("Ada, make me a climb check, and the DC is 15, just so you know", "Ada rolls climb check dc 15"),
        ("each of the raptors takes 6 damage", "Raptor 1 and Raptor 2 take 6 damage"),
        ("the raptors are each gonna roll a will save", "Raptor 1 and Raptor 2 roll will save"),
        ("that leaves Ada dazed", "Ada is dazed"),
        ("Ada is stunned | the stun finally wears off on Ada", "Ada is no longer stunned"),
        (f"{SAVE} | with my bonus that comes to 16", "got 16 total"),
        (f"{SAVE} | does a 14 save?", "got 14 total"),
        (f"{SAVE} | Ada: can I roll fortitude instead? | Ada: 14", "reflex save, got 14 total"),
        ("everyone reports totals | Ada attacks raptor 1 | that hits armor class 21 | 4", "got 21 total, 4 total"),
        ("Bo: mind if I roll a spot? | sure, go ahead", "Bo rolls spot check"),
        (f"{CALLED} | Bo: can I make a listen check? | yeah, make a listen check", "Bo rolls listen check"),
    ],
)
def test_it_comes_to(talk, command):
    assert reply(talk)["command"].endswith(command)


@pytest.mark.parametrize(
    "talk",
    [
        f"{SAVE} | ten, right after dinner",
        f"{SAVE} | 14 total, just kidding",
        f"{SAVE} | 14 total, never mind",
        f"{SAVE} | Ada's at a 7",
        f"{CALLED} | Ada takes 5 damage, assuming she fails",
        f"{CALLED} | Ada is prone, and the others too",
        f"{CALLED} | roll listen, you too",
        "the news breaks and Bo is stunned",
        f"{DAMAGE} | does a 14 save?",
        f"{DAMAGE} | does a 14 pass?",
        f"{SAVE} | you're looking at a 15",
        "everyone reports totals | Ada attacks raptor 1 | does a 14 save?",
        f"{CALLED} | Bo: the spot DC is 15",
        f"{CALLED} | I take 6 damage, Bo",
        "Ada takes 9 | Bo: I heal for 8, Ada",
        "Ada takes 9 | Ada: can you heal me for 5, Bo",
        "Ada takes 5 damage, not so fast",
        "a hit leaves Ada prone",
        "the bill arrives and Bo is shaken",
        *(f"Ada takes 5 damage, {tag}" for tag in ("not really", "disregard that", "I'm lying", "per round", "I bet")),
        *(f"Ada, roll spot, {tag}" for tag in ("not now", "keep the higher", "the rest of you", "tonight at camp")),
        *(f"{SAVE} | I got a 12, {tag}" for tag in ("that's the die", "first die", "still rolling")),
        *(f"{CALLED} | {scene}, roll listen" for scene in ("in two hours", "15 beats it", "the other one")),
        *(f"{SAVE} | {asked} | Ada: 16" for asked in ("Ada, what's your AC?", "what's your attack bonus?")),
        f"{CALLED} | you're blind, it was right there",
        f"{CALLED} | you fall twenty feet, you hit the ground, you take 8",
        f"{CALLED} | take back 5 hit points",
        f"{DAMAGE} | 7 damage, so far",
        f"{DAMAGE} | 4 and 4 damage",
        "Ada drinks the potion and gets 7 damage",
    ],
)
def test_it_is_refused(talk):
    assert not reply(talk)["ok"]


def test_a_player_who_asks_leave_rolls_nothing_until_the_table_agrees():
    assert reply("Bo: can I make a spot check?")["kind"] == "question"
    assert reply("Bo: can I make a spot check? | no")["text"] == "Left as it was."
    assert not last_reply("broncosaurus", "Bo: can I make a spot check?").get("rolls")


def test_being_at_a_number_answers_for_initiative():
    text = reply("everyone reports totals | roll initiative | Bo's at a 7 | 15 | 3 | 2")["text"]
    assert "Ada 15, Bo 7" in text
