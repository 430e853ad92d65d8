import json

import pytest

from sayroll.grammar.parser.words import quote
from tests.support.process import sayroll_here
from tests.support.table import Table

NAMES = ["=SUM(A1)", "<script>x</script>", "[a](b) *c* | d", "x'); DROP TABLE entries;--", "{0} %s \\1"]
MAKING = {
    "dino-riders": "new team {} the rogue and Rex the iguanodon",
    "broncosaurus": "{} is a level 1 soldier",
    "dystopian-sky": "new character {}",
    "kaleidoscope": "new game with {}, Bob and Carol",
}


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("game", MAKING)
def test_a_name_is_text_in_the_campaign_and_in_both_exports(game, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "c.sayroll"
    Table(game, MAKING[game].format(quote(name)), campaign=path)
    table = Table(game, "export json", "export markdown", campaign=path)
    assert name in table.ok(f"show {quote(name)}")["text"]
    assert json.dumps(name) in (tmp_path / "c.json").read_text("utf-8")
    markdown = (tmp_path / "c.md").read_text("utf-8")
    assert not any(live in markdown for live in ("<script", "[a](b)", "*c*", "| =", "# =", ": ="))


@pytest.mark.parametrize("game", MAKING)
def test_a_control_character_reaches_neither_a_name_nor_the_screen(game):
    run = sayroll_here("--game", game, "-c", MAKING[game].format('"a\x1b[2Jb"'))
    assert run.returncode == 1 and "\x1b" not in run.stdout + run.stderr


def test_no_export_holds_a_secret(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    table = Table("kaleidoscope", "new game with Alice, Bob and Carol", "make characters for everyone")
    secret = table.ok("show Bob secret")["data"]["secret"]
    table.ok("export json")
    table.ok("export markdown")
    for export in tmp_path.iterdir():
        assert "Bob" in export.read_text() and secret not in export.read_text()
    assert '"secret"' not in (tmp_path / "campaign.json").read_text()
