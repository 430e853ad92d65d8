"""Every name reaches its own entry, and every figure can be asked for."""

import re
import subprocess
import sys
from collections import defaultdict

import pytest

from sayroll.interpreter.core.language import language_of
from sayroll.interpreter.game import Refusal, keys
from sayroll.rules.broncosaurus.book.characters import CLASSES, RAPTOR_CLASSES
from sayroll.rules.broncosaurus.book.creatures import CREATURES, WILDLIFE
from sayroll.rules.broncosaurus.book.gear import DEVICES
from sayroll.rules.broncosaurus.book.weapons import ARMOR, WEAPONS
from sayroll.rules.broncosaurus.lookups import vocabulary as lookups
from sayroll.rules.broncosaurus.lookups.entries import KINDS, TABLES
from sayroll.rules.broncosaurus.lookups.figure_phrases import FACTS
from sayroll.rules.broncosaurus.lookups.figures import all_figures, figures
from tests.support.paths import ROOT
from tests.support.table import Table

ENTRIES = list(lookups.entries())
NAMES = {keys(name) for entry in ENTRIES for name in (entry.name, *entry.aliases)}


@pytest.fixture(scope="module")
def table():
    return Table("broncosaurus")


def test_no_name_has_two_meanings():
    meanings = defaultdict(set)
    for place, entry in enumerate(ENTRIES):
        for name in (entry.name, *entry.aliases):
            meanings[keys(name)].add((place, entry.name))
    assert [found for found in meanings.values() if len(found) > 1] == []


def test_every_name_reaches_its_entry(table):
    def command(name):
        return table.shell.say(f"lookup {name}").json()["command"]

    astray = [
        (name, command(name))
        for entry in ENTRIES
        for name in (entry.name, *entry.aliases)
        if command(name) != f"lookup {entry.name}"
    ]
    assert astray == []


def test_whatever_an_entry_mentions_has_an_entry():
    classes = (*CLASSES.values(), *RAPTOR_CLASSES.values())
    mentioned = {name for entry in ENTRIES for name in entry.related}
    mentioned |= {special.name for creature in CREATURES.values() for special in creature.specials}
    mentioned |= {feature for row in classes for feature in row.features}
    mentioned |= {name.partition(" (")[0] for row in classes for level in row.levels for name in level.specials}
    assert [name for name in mentioned if keys(name) not in NAMES] == []


def test_every_fact_names_real_figures():
    real = {key for table in TABLES for row in table.values() for key in all_figures(row)}
    real |= {key for row in CLASSES.values() for level in row.levels for key in figures(level)}
    assert {key for fact in FACTS.values() for key in fact.keys.split()} <= real


@pytest.mark.parametrize("rows", [CREATURES, WILDLIFE, WEAPONS, ARMOR, DEVICES, CLASSES], ids=lambda rows: rows.name)
def test_any_fact_can_be_asked_even_where_the_book_lacks_it(table, rows):
    thing = next(iter(rows)) + " level 2" * (rows is CLASSES)
    for fact in FACTS:
        reply = table.ok(f"lookup {fact} of {thing}")
        assert reply["kind"] == "lookup" and not reply["command"].startswith("search"), fact


@pytest.mark.parametrize("rows", TABLES, ids=lambda rows: rows.name)
def test_every_figure_of_a_row_answers_to_its_fact(table, rows):
    row = next(iter(rows.values()))
    known = figures(row)
    for word, fact in FACTS.items():
        if word != "training dc" and (wanted := [key for key in fact.keys.split() if key in known]):
            data = table.ok(f"lookup {word} of {row.id}")["data"]
            assert [data.get(key) for key in wanted] == [known[key] for key in wanted], word


def test_data_keeps_the_forms_that_callers_rely_on():
    """Plain numbers are numbers, a size is one word, and the rest is text without footnote marks."""
    numbers = ("hp", "ac", "fort", "ref", "will", "cost", "range_increment_ft", "tech_level", "bonus", "max_dex")
    texts = {"size": "[a-z]+", "cr": r"[\d/]+", "bab": r"[+\d/]+", "hit_dice": r"\d+d\d+(\+\d+)?"}
    texts |= {"crit": r"(\d+-20/)?x\d|none", "damage": r"\d+d\d+(\+\d+)?|special"}
    levels = [figures(level) for row in (*CLASSES.values(), *RAPTOR_CLASSES.values()) for level in row.levels]
    for data in (*(entry.data for entry in ENTRIES), *levels):
        assert all(type(data[key]) in (int, float) for key in numbers if key in data), data
        assert all(re.fullmatch(form, data[key]) for key, form in texts.items() if key in data), data
    for rows, needed in (
        (map(figures, CREATURES.values()), {"size", "hit_dice", "hp", "ac", "fort", "ref", "will", "cr"}),
        ((figures(row) for row in WEAPONS.values() if row.cost is not None), {"cost", "damage", "crit", "tech_level"}),
        ((figures(row) for row in ARMOR.values() if row.origin == "table"), {"cost", "bonus", "check_penalty"}),
        (levels, {"bab", "fort", "ref", "will"}),
    ):
        assert all(needed <= data.keys() for data in rows)


@pytest.mark.parametrize("kind", KINDS)
def test_a_list_with_no_condition_has_every_row(table, kind):
    assert table.ok(f"list all {kind}")["data"]["count"] == sum(map(len, KINDS[kind].tables))


def test_parsing_reads_only_the_index_of_names():
    script = """
import sys
sys.addaudithook(lambda event, args: event == "open" and str(args[0]).endswith(".toml") and print(args[0]))
from sayroll.rules.broncosaurus.lookups import vocabulary as lookups
lookups.terms()
"""
    opened = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout
    assert [path.endswith("names.toml") for path in opened.splitlines()] == [True]


def test_the_manual_shows_lines_that_work(table):
    lines = (ROOT / "docs/games/broncosaurus-data.md").read_text("utf-8").split("```")[1].strip().splitlines()
    assert lines
    for line in lines:
        assert not table.ok(line)["command"].startswith("search"), line


@pytest.mark.parametrize(
    "talk",
    [
        "how long is the drive",
        "where is the club",
        "can I shoot the raptor",
        "can we sell the raptor",
        "what animal is that",
        "good dinosaur",
        "what gear",
    ],
)
def test_table_talk_is_not_a_question_about_the_book(table, talk):
    with pytest.raises(Refusal):
        language_of(table.shell.view).read(talk, free_text=False)
