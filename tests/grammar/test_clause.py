"""A verb that is declared in five lines gets the whole of the sentence grammar, typed and in the recogniser's graph."""

from dataclasses import dataclass

import pytest

from sayroll.grammar.parser.chart import COMMAND
from sayroll.grammar.speech.network import network
from sayroll.interpreter import Table
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.game import CLAUSES, Command, Game, Outcome, Purpose

SHOVE = """
shove: _clause{_SHOVE, _shove_slot}
_shove_slot: target | dc
target: _one
dc: _DC NUMBER
_SHOVE: "shove" | "push"
"""


@dataclass(frozen=True)
class Yard:
    pass


@dataclass(frozen=True)
class Shove(Command[Yard]):
    who: str
    target: str
    dc: int = 10

    def words(self):
        return f"{self.who} shoves {self.target} dc {self.dc}"

    def play(self, state, context):
        passed = context.chance.reaches(20, self.dc, Purpose("the shove", self.who))
        return Outcome(state, "Done.", "success" if passed else "failure")


class Brawl(Game[Yard]):
    id = title = "brawl"
    initial = Yard()
    grammar = (*CLAUSES, SHOVE)
    commands = (Shove,)

    def players(self, state):
        return {name: name for name in ("Alice", "Bob", "Carol")}

    def names(self, state):
        return {"WHO": self.players(state)}


def after_a_shove():
    catalog = Catalog()
    catalog.add(Brawl())
    table = Table(game="brawl", seed=1, speaker="Carol", catalog=catalog)
    assert table.say("Alice shoves Bob, got 11").ok
    return table


def shoves(*pairs, dc=10):
    return ", then ".join(f"{who} shoves {target} dc {dc}" for who, target in map(str.split, pairs))


SPOKEN = {
    "I shove Bob": shoves("Carol Bob"),
    "you push Carol": shoves("Alice Carol"),
    "Bob shoves me": shoves("Bob Carol"),
    "Alice shoves him": shoves("Alice Bob"),
    "Bob shoved Alice": shoves("Bob Alice"),
    "Bob is pushing Alice": shoves("Bob Alice"),
    "Bob is going to shove Alice": shoves("Bob Alice"),
    "Bob tries to shove Alice dc 15": shoves("Bob Alice", dc=15),
    "shove Carol": shoves("Alice Carol"),
    "Bob, go ahead and shove Carol": shoves("Bob Carol"),
    "I need Bob to push Carol": shoves("Bob Carol"),
    "can you shove Carol": shoves("Alice Carol"),
    "Alice and Bob shove Carol": shoves("Alice Carol", "Bob Carol"),
    "everyone but Bob shoves Bob": shoves("Alice Bob", "Carol Bob"),
    "Bob shoves Carol, then Carol pushes Alice": shoves("Bob Carol", "Carol Alice"),
    "that was dc 12": "amend to " + shoves("Alice Bob", dc=12),
    "same for dc 5": shoves("Alice Bob", dc=5),
    "odds Bob shoves Carol": "odds " + shoves("Bob Carol"),
    "odds I push Bob dc 5": "odds " + shoves("Carol Bob", dc=5),
}
TYPED = {
    "Bob: I'll shove Alice": shoves("Bob Alice"),
    "Bob has pushed Alice": shoves("Bob Alice"),
    "Bob shoves Carol and pushes Alice": shoves("Bob Carol", "Bob Alice"),
    "well, Bob shoves Carol into the mud": shoves("Bob Carol"),
}


@pytest.mark.parametrize("line, meant", (SPOKEN | TYPED).items())
def test_typed(line, meant):
    reply = after_a_shove().say(line)
    assert (reply.ok, reply.command) == (True, meant)


def test_an_amendment_keeps_the_die():
    reply = after_a_shove().say("that was dc 12")
    assert (reply.outcome, reply.json()["rolls"]) == ("failure", [{"die": "d20", "face": 11}])


@pytest.mark.parametrize("line", ["Bob shoves Alice?", "Bob didn't shove Alice", "Bob might shove Alice later"])
def test_other_moods_do_nothing(line):
    reply = after_a_shove().say(line)
    assert "nothing was done" in reply.text and not reply.draws


def is_in_network(fork):
    arcs, finals = network(fork.dialect.grammar)
    state = 0
    for at, match in fork.matches():
        state = arcs[state].get(match.terminal)
        if state is None or match.end == at or (match.terminal == COMMAND and not is_in_network(match.value)):
            return False
    return state in finals


@pytest.mark.parametrize("line", SPOKEN | TYPED)
def test_the_network_that_the_graph_is_laid_from(line):
    forks = language_of(after_a_shove().view).chart(line).whole
    assert any(map(is_in_network, forks)) == (line in SPOKEN)


@pytest.mark.audio
def test_heard_through_vosk():
    from benchmarks.voice.listeners import Ours, listen
    from benchmarks.voice.rooms import close
    from benchmarks.voice.sound import speech

    ours, heard = Ours(), {}
    for line in SPOKEN:
        replies = listen(ours, after_a_shove(), "wake", close(speech(f"referee, {line}", "john"))).replies
        heard[line] = replies[-1].command
    assert heard == SPOKEN
