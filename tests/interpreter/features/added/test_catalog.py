import pytest

from tests.support.table import Table


@pytest.mark.parametrize(
    ("name", "game"), [("dino", "dino-riders"), ("Bronco", "broncosaurus"), ("kale", "kaleidoscope")]
)
def test_a_game_by_the_start_of_its_name(name, game):
    assert Table().ok(f"game {name}")["command"] == f"game {game}"


def test_a_misspelt_game_is_suggested_and_not_guessed():
    assert Table().refused("game kaleidascope")["suggestions"] == ["game kaleidoscope"]
    Table().refused("game d")
