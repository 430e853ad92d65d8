"""A game is imported only when a line is for it, and its cached outline reads lines as the game itself does."""

import os
import shutil

import pytest

from sayroll.interpreter import Table
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.outline import PACKAGE, Outline
from tests.support.process import sayroll

FOUNDING = {"rider and dino roll action with confidence": "dino_riders", "trank dart large fort dc15": "broncosaurus"}
OTHERS = (
    "rider rolls acton",
    "rider, roll d20",
    "rider rolls bond then trank dart large fort dc15",
    "odds trank dart small fort dc 20",
    "show rider",
    "rename dino to Rex",
    "next turn",
    "add Bob",
    "what is shame",
    "pass the crisps",
)


@pytest.mark.parametrize(("phrase", "package"), FOUNDING.items())
def test_a_founding_phrase_imports_only_its_own_game(phrase, package):
    sayroll("-c", phrase)  # the first run draws the outlines
    run = sayroll("-c", phrase, env=os.environ | {"PYTHONVERBOSE": "1"})
    imported = {line.split("'")[1] for line in run.stderr.splitlines() if line.startswith("import '")}
    games = {name.split(".")[2] for name in imported if name.startswith("sayroll.rules.")} - {"kit", "d20"}
    assert (run.returncode, games) == (0, {package})
    assert not imported & {"lark", "tomllib", "sayroll.rules.broncosaurus.machines.adding"}


def test_outlines_change_no_answer():
    outlined, whole = Catalog(), Catalog()
    for id in whole.ids():
        game = whole.get(id)
        outlined._outlines[id] = Outline(id, lambda game=game: game, built_in=True)  # fresh from the disk
        whole._outlines[id] = Outline(id, lambda game=game: game)
        assert {terminal: dict(outlined.outline(id).terms.of(terminal)) for terminal in game.terms()} == game.terms()
    for lines in (*([line] for line in OTHERS), *(game.examples for game in whole.all())):
        with Table(seed=1, catalog=outlined) as one, Table(seed=1, catalog=whole) as other:
            for line in lines:
                assert one.say(line).json() == other.say(line).json(), line


def test_an_edit_to_a_game_is_seen_at_once(tmp_path):
    for folder in ("grammar", "interpreter", "rules"):
        shutil.copytree(PACKAGE / folder, tmp_path / "sayroll" / folder, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copytree(os.environ["SAYROLL_CACHE"], tmp_path / "cache")
    env = os.environ | {"PYTHONPATH": str(tmp_path), "SAYROLL_CACHE": str(tmp_path / "cache")}
    game = tmp_path / "sayroll" / "rules" / "broncosaurus"

    def understands(line):
        return sayroll("--game", "broncosaurus", "-c", line, env=env, cwd=tmp_path).returncode == 0

    assert not understands("add a zorblax")
    names = game / "data" / "names.toml"
    names.write_text(names.read_text("utf-8").replace("\nallosaurus = [", '\nallosaurus = ["zorblax", '), "utf-8")
    assert understands("add a zorblax")
