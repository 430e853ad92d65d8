"""Every entry of every game can be found."""

import pytest

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.features.lookups.finding import index_of
from sayroll.interpreter.features.lookups.index import Article, Index
from sayroll.interpreter.features.lookups.passages import Passages
from sayroll.interpreter.features.lookups.query import Query
from sayroll.interpreter.features.lookups.ranking import ranked
from sayroll.interpreter.game import Entry
from tests.support.table import Table


@pytest.mark.parametrize("game", Catalog().ids())
def test_every_entry_and_ruling_is_found_by_its_name(game):
    table = Table(game)
    index = index_of(table.shell.view.games()[0])
    for entry, _, _ in index.articles:
        reply = table.ok(f"lookup {entry.name}")
        assert (reply["kind"], bool(reply["source"])) == ("lookup", True), entry.name
        assert [name for name in entry.related if not index.named(name)] == [], entry.name


BOOK = Index(
    Article(entry)
    for entry in [
        Entry("Jet Pack", "Flies for two hours.", "p. 1", aliases=("rocket belt",)),
        Entry("Pilot level 3", "Adds 2 to flying.", "p. 2"),
        Entry("Healing", "A day of rest mends one wound.", "p. 3", keywords=("hurt",)),
        Entry("Falling", "Each ten feet is one wound. A jet pack prevents it.", "p. 4"),
        Entry("Rust", "Wet armor decays.", "p. 5"),
    ]
)


@pytest.mark.parametrize("text", ["jet pack", "the JETPACKS", "jet-pack", "Rocket Belts"])
def test_a_name_however_it_is_written(text):
    assert BOOK.named(text).entry.name == "Jet Pack"


def test_a_name_in_another_order():
    assert BOOK.about("tell me about a level three pilot").entry.name == "Pilot level 3"


@pytest.mark.parametrize(("text", "found"), [("jet pakc", ["Jet Pack"]), ("pilot level 30", []), ("rest", [])])
def test_a_typo_but_never_another_number_or_another_word_of_the_book(text, found):
    assert [article.entry.name for article in BOOK.misspelt(text)] == found


@pytest.mark.parametrize(
    ("question", "best"),
    [
        ("what happens if I fall", ["Falling"]),
        ("what can I do when I'm hurt", ["Healing"]),
        ("how long can a jet pack fly", ["Jet Pack"]),
        ("does armor decay", ["Rust"]),
        ("who wants a day of pizza", []),
        ("what is it", []),
    ],
)
def test_search_ranks_names_over_text_and_admits_defeat(question, best):
    hits = ranked(Query(question, Passages(BOOK.articles)))
    assert [hit.passage.subject.article.entry.name for hit in hits[:1]] == best


def test_a_ruling_is_read_out_as_it_is_switched():
    table = Table("dino-riders")
    ruling = next(ruling for ruling in table.shell.view.games()[0].rulings() if ruling.otherwise)
    for switch, holds in (("on", ruling.text), ("off", ruling.otherwise)):
        table.ok(f"ruling {ruling.id} {switch}")
        assert table.ok(f"lookup ruling on {ruling.id}")["text"].splitlines()[0].endswith(holds)
