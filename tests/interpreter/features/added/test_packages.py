import os
import re
import shutil
import subprocess
import sys

import pytest

from tests.support.paths import ROOT
from tests.support.process import replies, sayroll

PROJECT = ROOT / "examples/packages/sayroll-duel"


def play_duel(*arguments, **options):
    run = sayroll("--json", *arguments, "-c", "duel for three, got 4", "-c", "odds duel", **options)
    duel, odds = replies(run)
    assert (duel["game"], duel["outcome"], odds["data"]["outcomes"]) == ("duel", "win", {"win": 0.5, "loss": 0.5})
    assert "13" in duel["text"]
    return run


@pytest.mark.installs
def test_an_installed_package_is_found_by_its_entry_point(tmp_path):
    source, site = shutil.copytree(PROJECT, tmp_path / "source"), tmp_path / "site"
    subprocess.run([sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", site, source], check=True)
    path = os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), str(site))))
    assert play_duel(env={**os.environ, "PYTHONPATH": path}).stderr == ""


def test_broken_packages_in_a_folder_are_reported_and_skipped(tmp_path):
    shutil.copytree(PROJECT / "sayroll_duel", tmp_path / "sayroll_duel")
    broken = {"crashes": "print('noise'); 1 / 0", "exits": "raise SystemExit", "no_game": "GAME = 3", "json": ""}
    for name, code in broken.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "game.py").write_text(code)
    bad_grammar = shutil.copytree(PROJECT / "sayroll_duel", tmp_path / "bad_grammar")
    (bad_grammar / "duel.lark").write_text("duel: missing")
    run = play_duel("--games-dir", tmp_path)
    assert sorted(re.findall(r"Skipped the game (\w+)", run.stderr)) == sorted([*broken, "bad_grammar"])


def test_the_guide_quotes_the_package():
    guide = (ROOT / "docs/adding-a-game.md").read_text("utf-8")
    files = {"lark": "sayroll_duel/duel.lark", "python": "sayroll_duel/game.py", "toml": "pyproject.toml"}
    for language, file in files.items():
        (excerpt,) = re.findall(f"```{language}\n(.*?)```", guide, re.DOTALL)
        assert excerpt in (PROJECT / file).read_text("utf-8")


@pytest.mark.parametrize("member", ["roster = ('Ann', 'Bo')", "sides = 6", "def whose_turn(self, state, round): ..."])
def test_a_game_may_have_its_own_roster_sides_or_whose_turn(tmp_path, member):
    game = shutil.copytree(PROJECT / "sayroll_duel", tmp_path / "sayroll_duel") / "game.py"
    game.write_text(game.read_text().replace('    id = "duel"', f'    {member}\n    id = "duel"'))
    assert play_duel("--games-dir", tmp_path).stderr == ""
