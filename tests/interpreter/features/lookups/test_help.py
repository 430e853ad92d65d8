"""Whatever help shows must work."""

import pytest

from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.features.lookups.help import pages
from sayroll.interpreter.frontends.scripts.feeder import Feeder
from tests.support.table import Table

GAMES = Catalog().ids()


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("game", GAMES)
def test_a_games_examples_work_in_order(game):
    examples = Table(game).ok("what can I say")["data"]["examples"]
    assert len(examples) >= 3
    Table(game, *examples)


@pytest.mark.parametrize("game", [None, *GAMES])
def test_every_pages_examples_work_in_every_game(game):
    for page in pages():
        table = Table(game)
        reply = table.ok(f"help {page}")
        assert (reply["kind"], reply["command"]) == ("help", f"help {page}")
        for example in reply["data"]["examples"]:
            assert table.ok(example)["kind"] != "question", example


def test_with_no_game_each_is_introduced():
    text = Table().ok("help")["text"]
    assert all(f"help {game}" in text for game in GAMES)


def test_help_lists_the_campaigns_macros():
    table = Table("dino-riders")
    feeder = Feeder(table.shell)
    assert all(reply.ok for line in ("macro volley $shots", "roll 1d6", "end") for reply in feeder.feed(line))
    assert "volley $shots" in table.ok("help")["text"]
    assert table.ok("what is volley")["kind"] == "lookup"
