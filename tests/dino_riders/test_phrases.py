"""Wordings, and the one command that each comes to. The phrases and their labels are model-written."""

import pytest

from sayroll.interpreter.game import Refusal
from tests.support.table import Table

SETUP = (
    "new team Max the rogue and Rex the stegosaurus",
    "set Max bond confidence to 6",
    "set Rex to sick",
    "Max rolls action, got 4",
)

WORDINGS = {
    "Rex rolls action": ["roll action for Rex", "dino action", "roll Rex's action", "the stegosaurus rolls action"],
    "Max rolls subtle": ["Max makes a subtle roll", "subtle roll for Max", "let's have Max roll for subtle"],
    "Max and Rex roll action": ["we both roll action", "roll action together", "Max and his dino roll action"],
    "Max rolls bond with confidence": [
        "Max spends his confidence and rolls bond",
        "Max cashes in his confidence to roll bond",
        "roll bond with confidence for Max",
        "trust me I'm a pro, Max rolls bond",
    ],
    "Max and Rex roll action with Max's confidence": ["we roll action, only Max spends confidence"],
    "Max rolls subtle in wheelhouse": ["Max rolls subtle, it's in his wheelhouse", "Max rolls subtle with hacking"],
    "Max rolls subtle, got 7": ["Max rolled a 7 on subtle", "Max rolled subtle and got seven"],
    "Max and Rex roll bond, got 5, 8": [
        "rider rolled five and dino rolled eight on bond",
        "Rex got 8 and Max got 5 on bond",
        "Rex and Max rolled 8 and 5 for bond",
    ],
    "Max and Rex roll action, dice total 14": ["we rolled fourteen together on action", "we got 14 total on action"],
    "Max and Rex land": ["roll for landing", "we're landing on the space station", "Max and Rex try to land"],
    "Max and Rex take off": ["roll for takeoff", "we take off", "let's take off"],
    "draw an adventure": ["give me a new adventure", "draw a card for the adventure"],
    "draw a crash card for Max and Rex": ["draw a crash card", "draw a card for the crash"],
    "Max cashes in bond": [
        "Max cashes in his confidence to level up bond",
        "level up Max's bond",
        "Max wants to level up bond",
        "Max cashes in",
    ],
    "Max bluffs subtle": ["Max bluffs to raise subtle", "Max fakes it to make it on subtle"],
    "Max and Rex heal": [
        "Max and Rex heal up",
        "heal the team",
        "Max and Rex rest up",
        "we cash in our confidence to heal",
    ],
    "new team Jo the smuggler and Bo the dienonychus": [
        "create a team with a deinonychus called Bo and a smuggler named Jo",
        "add a team, Jo is a smuggler and Bo is a dienonychus",
    ],
    "roll wheelhouse for Max": ["Max rolls for his wheelhouse", "roll Max's wheelhouse", "Max rolls wheelhouse"],
    "show Max confidence": ["how much confidence does Max have", "what's Max's confidence"],
    "show Rex action die": ["what die does Rex roll for action", "what is Rex's action die"],
    "show Max and Rex": ["read my character sheet", "show me the team"],
    "show Max injury": ["is Max hurt", "how hurt is Max"],
    "set Rex action confidence to 4": ["set Rex's action confidence to 4", "Rex has 4 confidence in action"],
    "give Max 1 shame in bond": ["give Max a point of shame in bond", "add 1 shame to Max's bond"],
    "set Max injury to -2": ["Max is hurt bad", "set Max's injury to 2"],
    "lookup Knock": ["what happens at six shame"],
    "lookup Joint roll": ["what do we need when we roll together"],
    "lookup Injuries": ["can I use confidence when I'm hurt"],
    "lookup Tyrannosaurus": ["what are the stats for a tyrannosaurus", "what dice does a t-rex get"],
    "what does jack mean for crash": ["what happens on a jack", "what's a jack on the crash table"],
    "what does 7 of clubs mean for adventure": ["seven of clubs adventure", "lookup 7 of clubs"],
    "odds Rex rolls action": ["chance Rex succeeds at action alone", "how likely is Rex to succeed at action"],
    "Rex rolls action, got 8": ["Rex's action roll was an 8"],
    "Rex rolls bond with confidence": ["bond roll with confidence for Rex", "Rex rolls bond and adds his confidence"],
    "Max and Rex roll bond, dice total 13": ["together we rolled 13 on bond"],
    "that was Rex": ["oops that was Rex not Max"],
    "that was subtle": ["I meant subtle", "that should have been subtle, not action"],
    "that was Max with confidence": ["Max was using confidence on that"],
    "that was in wheelhouse": ["that roll should have had wheelhouse", "I forgot my wheelhouse"],
}


@pytest.mark.parametrize(("command", "phrases"), WORDINGS.items(), ids=WORDINGS)
def test_wordings(command, phrases):
    assert {phrase: Table("dino-riders", *SETUP).ok(phrase)["command"] for phrase in phrases} == dict.fromkeys(
        phrases, command
    )


@pytest.mark.parametrize("talk", ["we bond", "action", "Rex succeeds at action"])
def test_everyday_words_change_nothing(talk):
    play = Table("dino-riders", *SETUP)
    before = play.session.world
    play(talk)
    assert play.session.world is before


@pytest.mark.parametrize("talk", ["land", "take off", "we recover"])
def test_short_orders_are_typed_but_never_overheard(talk):
    play = Table("dino-riders", *SETUP)
    with pytest.raises(Refusal):
        play.session.understand(talk, spoken=True)
    play.ok(talk)
