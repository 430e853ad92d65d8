import pytest

from sayroll.interpreter import Table as Shell
from sayroll.interpreter.features.added.finding import from_file
from sayroll.interpreter.game import Refusal
from tests.support.table import Table


@pytest.mark.parametrize(
    ("name", "game"), [("dino", "dino-riders"), ("Bronco", "broncosaurus"), ("kale", "kaleidoscope")]
)
def test_a_game_by_the_start_of_its_name(name, game):
    assert Table().ok(f"game {name}")["command"] == f"game {game}"


def test_a_misspelt_game_is_suggested_and_not_guessed():
    assert Table().refused("game kaleidascope")["suggestions"] == ["game kaleidoscope"]
    Table().refused("game d")


DREAD = 'title "Dread"\nmove shiver\nreturn 7\nend\n'


def test_a_program_opens_a_game_of_the_config_folder(home):
    (home / "games").mkdir()
    (home / "games/dread.dsl").write_text(DREAD)
    assert Shell(game="dread").say("shiver").total == 7


def test_a_restricted_table_plays_a_game_of_its_games_dir_and_reads_no_more(tmp_path):
    (tmp_path / "dread.dsl").write_text(DREAD)
    table = Shell(game="dread", games_dir=str(tmp_path), restricted=True)
    (tmp_path / "dread.dsl").write_text(DREAD.replace("7", "8"))
    (tmp_path / "ferry.dsl").write_text(DREAD)
    replies = [table.say(line) for line in ("reload", "game ferry", f'load "{tmp_path / "ferry.dsl"}"')]
    assert not any(reply.ok for reply in replies)
    assert table.say("shiver").total == 7
    assert str(tmp_path) not in table.say("lookup shiver").text


def test_a_program_hears_of_a_broken_game_or_a_missing_folder(tmp_path):
    (tmp_path / "dread.dsl").write_text(DREAD.replace("7", "("))
    with pytest.warns(UserWarning, match="Skipped the game dread.dsl"):
        assert Shell(games_dir=tmp_path).say("roll 1d1").total == 1
    with pytest.raises(Refusal, match="not a folder"):
        Shell(games_dir=tmp_path / "none")


def test_tables_share_a_game_until_one_of_its_files_changes(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "trial.dsl").write_text('title "Trial"\ninclude "parts/sheet.dsl"\n', "utf-8")
    part = tmp_path / "parts" / "sheet.dsl"
    part.write_text("stat grit from 0 to 3\n", "utf-8")
    game = from_file(tmp_path / "trial.dsl")
    assert from_file(tmp_path / "trial.dsl") is game
    part.write_text("stat grit from 0 to 4\n", "utf-8")
    assert from_file(tmp_path / "trial.dsl") is not game
