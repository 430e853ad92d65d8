"""Wordings that players try, and the one command that each comes to. The phrases are model-written and model-labelled.

Each file is named after its game. `## a; b` sets up a campaign with those commands. Below it, each line is a canonical
command, ` <- `, and its wordings with ` | ` between them.
"""

from pathlib import Path

import pytest

from sayroll.interpreter.core import playing
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.game import Context, Refusal
from tests.support.table import Table


def sections():
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        for number, block in enumerate(path.read_text("utf-8").split("## ")[1:], 1):
            setup, *rows = block.strip().splitlines()
            pairs = [row.split(" <- ") for row in rows]
            wanted = {phrase: command for command, phrases in pairs for phrase in phrases.split(" | ")}
            yield pytest.param(path.stem, setup.split("; "), wanted, id=f"{path.stem}-{number}")


def meaning(shell, phrase):
    try:
        return playing.settle(shell.view, shell.understand(phrase), Context(Rolling(None))).canonical()
    except Refusal as refusal:
        return refusal.message


@pytest.mark.parametrize(("game", "setup", "wanted"), list(sections()))
def test_wordings_come_to_their_command(game, setup, wanted):
    shell = Table(game, *setup).shell
    assert {phrase: meaning(shell, phrase) for phrase in wanted} == wanted


SETUP = {
    "dino-riders": "ready made team",
    "dystopian-sky": "ready-made crew",
    "kaleidoscope": "new game with Alice, Bob and Carol",
    "blades": "new character Vey, then new crew Lantern",
    "fate": "new character Ruth",
    "ironsworn": "new character Kira",
}
TALK = {
    "blades": [
        *("Vey prowls along the roof", "Vey rolls prowl if she pushes", "Vey is good with finesse"),
        *("the plan is, Vey takes 2 stress", "that was wrong, Vey takes 2 stress", "I prowl the docks"),
        *("I have to study for my exam", "level 3 harm for Vey seems harsh", "it costs you 2 stress to push"),
        *("engagement roll was 4", "I have 2 stress", "Vey has 2 stress left"),
        *("Vey recovers 2 stress", "Vey checks a survey", "roll prowl for the guard", "roll sway for the other guy"),
        *("mark the hunt", "we're getting a reputation", "Vey, study", "start my alarm clock", "resisted with prowess"),
        *("Vey +1", "okay, 5", "come on, give me a 20", "new character with prowl 2"),
    ],
    "fate": [
        *("no way Ruth concedes", "there's no chance Ruth accepts a compel", "Ruth notices the door"),
        *(
            "Ruth took a severe consequence in our last campaign",
            "Ruth will",
            "Ruth takes a mild interest",
            "Ruth takes a mild consequence",
            "Ruth defends her resources",
        ),
        *("Ruth struggles with empathy", "Ruth makes contacts", "Ruth takes it as a moderate consequence"),
        *("put a new aspect on Ruth", "we need resources", "Ruth takes a mild consequence or 2 stress"),
        *(
            "Ruth's stealth is terrible",
            "Ruth has good will",
            "add some good will",
            'add the aspect "Slippery" to the floor',
        ),
    ],
    "ironsworn": [
        *("mark 2 harm on the wolf", "Kira faces danger to the heart"),
        *("that's the spirit, Kira", "Kira looks around the hall for a way to gather information"),
        "is the gate guarded? likely, ask the oracle?",
        *("Kira swears a dangerous vow tomorrow", "Kira uses wits to gather information", "Kira plays with her shadow"),
    ],
    "dino-riders": [
        *("we bond", "action", "Rex succeeds at action", "Max needs a 6 on action", "Max doesn't roll subtle"),
        *("Max failed his action roll", "Max rolls bond for Rex", "Rex tells Max to roll action"),
    ],
    "dystopian-sky": ["everyone focus", "Nova, focus", "stealth", "she has agility 13", "Nova can't roll stealth"],
    "kaleidoscope": ["Bob almost fell off the table", "Bob follows Carol off the table", "add a trait", "reset"],
}
ORDERS = {
    "dino-riders": ["land", "take off", "Max rolls bond to charm the pilot"],
    "dystopian-sky": ["add Juno", "Nova is a smuggler"],
    "kaleidoscope": ["kill Bob", "Alice kills Bob", "bring Bob back", "add Dave", "next"],
}


@pytest.mark.parametrize("game", SETUP)
def test_talk_rolls_and_changes_nothing(game):
    table = Table(game, SETUP[game])
    assert [talk for talk in TALK[game] if table(talk)["kind"] in ("roll", "change")] == []


def test_a_skill_used_as_a_verb_is_story_and_its_roll_is_offered():
    reply = Table("blades", "new character Vey").refused("Vey attunes to the ghost field")
    assert "sounds like story" in reply["text"]
    assert "Try: Vey rolls attune" in reply["text"]


@pytest.mark.parametrize("game", ORDERS)
def test_orders_that_are_also_talk_are_typed_but_never_heard(game):
    for order in ORDERS[game]:
        table = Table(game, SETUP[game])
        with pytest.raises(Refusal):
            table.shell.understand(order, spoken=True)
        table.ok(order)
