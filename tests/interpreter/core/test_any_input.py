"""No input gives a traceback, a hang or a changed campaign after a refusal. SAYROLL_FUZZ multiplies the examples."""

import os
from dataclasses import replace
from functools import cache
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sayroll.grammar.parser.words import split
from sayroll.interpreter import Table as Shell
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.reply import printable
from sayroll.interpreter.features.macros import limits
from sayroll.interpreter.frontends.scripts.feeder import Feeder
from tests.support.sentences import sentence
from tests.support.table import Table

SCALE = int(os.environ.get("SAYROLL_FUZZ", 1))
fuzz = settings(
    max_examples=150 * SCALE, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)

ODD_WORDS = [*'"()[{#,-!d0', "'s", "$x", "9" * 30, "1.5", "\x00", "\u202e", "got"]
SCRIPT_LINES = [
    "macro m $a=1", "macro n", "m", "m 2", "n", "end", "end", "end", "else", "if $a > 0 and not $b", "while 1",
    "repeat 3 times", "for $a in 1, 2", "let $a = 2", "let $a = ( $a * $a )", "let $a = 1 / 0", 'say "$a $a"',
    "return $a - 1000000000", "roll 1d6", "expect $last.total < 4", "if $last.outcome is success", "undo", "odds m",
    'include "x.dsl"', "rider rolls bond",
]  # fmt: skip
SCRIPT_WORDS = " ".join(SCRIPT_LINES).split()


@cache
def seated(game):
    """A table in the middle of play, shared by the examples. Each takes its own changes back."""
    table = Table(game)
    for line in table.shell.campaign.catalog.get(game).examples:
        table(line)
    return table


def survives(game, line):
    table = seated(game)
    shell = table.shell
    head = shell.campaign.journal.head
    shell.seat = replace(shell.seat, questions=())
    reply = table(line)
    assert reply["ok"] or len(reply["error"]) < 400
    assert all(letter.isprintable() or letter == "\n" for letter in printable(reply["text"]))
    shell.seat = shell.seat.pinning(game)
    while shell.campaign.journal.head > head:
        shell.campaign.journal.undo([shell.campaign.journal.entry(shell.campaign.journal.head)])


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(limits, "MAX_STEPS", 5000)  # an endless loop is stopped in the same way, but sooner


games = st.sampled_from(Catalog().ids())


@fuzz
@given(games, st.text(st.characters(), max_size=60))
def test_any_text(game, line):
    survives(game, line)


@fuzz
@given(games, st.text("0123456789d+-*/()!<>=khlrocpfmiau%F{}[], ", max_size=24))
def test_anything_like_dice(game, line):
    survives(game, f"roll {line}")


@settings(fuzz, max_examples=400 * SCALE)
@given(games, st.integers(0, 2**32), st.integers(0, 3))
def test_a_line_of_the_grammar_with_slips(game, seed, slips):
    random, shell = Random(seed), seated(game).shell
    words, others = (sentence(shell, random).split() for _ in range(2))
    for _ in range(slips):
        at = random.randrange(len(words) + 1)
        words[at : at + random.randrange(2)] = random.choice([[], [random.choice(ODD_WORDS)], [random.choice(others)]])
    survives(game, " ".join(words))


@fuzz
@given(
    st.lists(
        st.sampled_from(SCRIPT_LINES) | st.lists(st.sampled_from(SCRIPT_WORDS), max_size=7).map(" ".join), max_size=9
    )
)
def test_any_script(lines):
    shell = Shell(game="dino-riders", seed=1)
    feeder = Feeder(shell)
    for line in [*lines, None]:
        before = shell.campaign.world.stored
        told = list(feeder.close() if line is None else feeder.feed(line))
        if told and not any(reply.ok for reply in told):
            assert shell.campaign.world.stored == before
        assert all(reply.json()["line"] >= 1 for reply in told if reply.kind == "error")


@fuzz
@given(st.text())
def test_words_keep_their_places(text):
    words = split(text)
    assert all(0 <= word.start < word.end <= len(text) for word in words)
    assert [word.start for word in words] == sorted(word.start for word in words)
