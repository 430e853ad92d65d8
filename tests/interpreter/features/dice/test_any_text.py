"""Random runs of notation's own pieces: each is rolled or refused, and what is rolled parses back unchanged."""

from random import Random

import pytest

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.dice.notation import parse
from tests.support.table import Table

ATOMS = ("2d6", "d4", "3dF", "2d%", "(1d3)d4", "2d(1+2)", "3", "0", "1.5", "{1d4,1d6}", "(2d4+1d3)", "min(1d4,2)")
PIECES = (
    "k kh kl d dl p r rr ro ra e ! !! !p u s sd mi max cs f t h l 1 2 3 -1 = < > >= <> == != + - * / // % ^ ( ) , [x]"
)


@pytest.mark.parametrize("seed", range(4))
def test_random_notation(seed):
    random, table, rolled = Random(seed), Table("dino-riders"), 0
    pieces = [*PIECES.split(), *ATOMS, " "]
    for _ in range(1500):
        text = random.choice(ATOMS) + "".join(random.choices(pieces, k=random.randint(1, 4)))
        try:
            canonical = parse(text).text()
        except Refusal:
            continue
        assert parse(canonical).text() == canonical, text
        assert [pool.meaning() for pool in parse(canonical).pools()] == [p.meaning() for p in parse(text).pools()], text
        rolled += table(f"roll {text}")["ok"]
    assert rolled > 100
