"""Seeded random play of every game. SAYROLL_FUZZ multiplies the number of seeds, for a long run."""

import os
from contextlib import closing
from dataclasses import replace
from random import Random

import pytest

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.journal.store import Journal
from tests.support.sentences import game_sentence
from tests.support.table import Table

SEEDS = range(2 * int(os.environ.get("SAYROLL_FUZZ", 1)))
LINES = 250


def stored(journal):
    return {section: state for section, state in journal.world.stored.items() if state is not None}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", Catalog().ids())
def test_undo_restores_and_reopening_equals_the_live_state(game, seed, tmp_path):
    path, random = tmp_path / "c.sayroll", Random(seed)
    table = Table(game, campaign=path, seed=seed)
    shell, journal = table.shell, table.shell.campaign.journal
    journal._db.execute("PRAGMA synchronous = OFF")
    rules, states = shell.campaign.catalog.get(game), {0: {}}
    for line in rules.examples:
        table(line)
        states[journal.head] = stored(journal)
    for _ in range(LINES):
        shell.seat = replace(shell.seat, questions=())
        head, before = journal.head, stored(journal)
        line = game_sentence(shell, random)
        reply = table(line)  # which also checks that the canonical words parse back
        if journal.head == head:
            assert stored(journal) == before, line
            continue
        assert reply["ok"], line
        states[journal.head], live = stored(journal), shell.campaign.world.get(rules)
        table.ok("why")
        table.ok("undo")
        assert stored(journal) == before, line
        table.ok("redo")
        with closing(Journal(path)) as reopened:
            assert reopened.world.get(rules) == live == shell.campaign.world.get(rules), line
        rules.recap(live), rules.status(live), [sheet.lines() for sheet in rules.sheets(live)]
    assert len(states) > 10, "too few lines were played for this to show anything"
    shell.seat = replace(shell.seat, questions=())
    while journal.head:
        table.ok("undo")
        assert stored(journal) == states[journal.head]
