import re

import pytest

from sayroll.interpreter import Table as Shell
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.features.added.finding import add_games
from tests.support.paths import ROOT
from tests.support.process import replies, sayroll, sayroll_here
from tests.support.speech import model, recording
from tests.support.table import Table

GAMES = ROOT / "examples/games"


def playing(game, *lines, folder=GAMES, campaign=None):
    catalog, table = Catalog(), Table()
    assert add_games(catalog, [folder]) == []
    table.shell = Shell(campaign=campaign, game=game, seed=1, catalog=catalog)
    for line in lines:
        table.ok(line)
    return table


@pytest.fixture
def ferry():
    return playing("night-ferry", "new character Mara with nerve 2 and wits minus one")


@pytest.mark.parametrize("path", sorted(GAMES.glob("*.dsl")), ids=lambda path: path.stem)
def test_an_example_is_short_and_its_help_works(path):
    assert len(path.read_text("utf-8").splitlines()) < 80
    table = playing(path.stem)
    for line in table.shell.view.games()[0].examples:
        assert table.ok(line)["game"] == path.stem
        assert line in table.ok("help")["text"]


def test_the_guides_game(tmp_path):
    (source,) = re.findall(r"```dsl\n(.*?)```", (ROOT / "docs/game-files.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "Tall Tales.dsl").write_text(source)
    table = playing("tall-tales", folder=tmp_path)
    table.ok("new character Bess with brag 2")
    assert table.ok("odds Bess spins a yarn with luck +1")["data"]["outcomes"]["believed"] == pytest.approx(5 / 8)
    outcomes = [table.ok(f"Bess spins yarn with brag, got {face}")["outcome"] for face in (4, 3, 4)]
    assert outcomes == ["believed", "doubted", "doubted"]


@pytest.mark.parametrize(
    ("line", "total", "outcome"),
    [
        ("Mara tries nerve, got 4, 4", 10, "strong hit"),
        ("mara tries nerve minus one, got 4, 4", 9, "weak hit"),
        ("Mara tries wits, got 4, 4", 7, "weak hit"),
        ("Mara tries charm, got 3, 3", 6, "miss"),
    ],
)
def test_three_bands(ferry, line, total, outcome):
    reply = ferry.ok(line)
    assert (reply["kind"], reply["total"], reply["outcome"]) == ("roll", total, outcome)
    assert ferry.ok("show Mara")["data"]["experience"] == (outcome == "miss")
    ferry.ok("undo")
    assert ferry.ok("what is Mara's experience")["data"]["experience"] == 0


def test_odds_of_three_bands(ferry):
    odds = ferry.ok("odds Mara tries nerve")["data"]
    assert odds["exact"]
    assert odds["outcomes"] == pytest.approx({"strong hit": 15 / 36, "weak hit": 15 / 36, "miss": 6 / 36})


def test_a_pool_and_a_stress_track():
    table = playing("deep-salvage", "new character Nora with diving 2, command 0")
    odds = table.ok("odds Nora pushes diving")["data"]["outcomes"]
    assert odds == pytest.approx({"success": 91 / 216, "partial": 98 / 216, "failure": 27 / 216})
    assert table.ok("Nora attempts command, got 6, 4")["outcome"] == "partial"
    assert table.ok("Nora pushes diving, got 1, 2, 3")["outcome"] == "failure"
    assert table.ok("show Nora")["data"]["stress"] == 3
    assert "cracks" in table.ok("Nora takes four stress")["text"]
    sheet = table.ok("show Nora")["data"]
    assert (sheet["stress"], sheet["scars"]) == (0, 1)


def test_sheets(ferry):
    assert ferry.ok("Mara gains 9 harm")["data"]["harm"] == 4
    assert ferry.ok("Mara loses 1 harm")["data"]["harm"] == 3
    assert "-1 to 3" in ferry.refused("set Mara's nerve to 4")["error"]
    assert "already" in ferry.refused("new character mara")["error"]
    assert ferry.refused("Mara improves nerve")["text"] == "Mara needs 5 experience, and has 0."
    ferry.ok("rename Mara to Big Zoë")
    assert ferry.ok("big zoe tries charm, got 1, 1")["command"] == '"Big Zoë" tries charm, got 1, 1'
    ferry.ok("remove Big Zoë")
    assert ferry.ok("show party")["data"]["characters"] == []


def test_lookups_and_tables(ferry):
    assert "toll" in ferry.ok("what is a weak hit")["text"]
    assert "Night Ferry" in ferry.ok("lookup harm")["source"]
    assert ferry.ok("roll on toll, got 5, 4")["outcome"] == "the pilot's daughter saw what you did"


def test_a_character_rolls_own_dice(ferry):
    ferry.ok("new character Jo")
    ferry.ok("Mara rolls own dice")
    assert ferry.ok("Jo tries nerve")["kind"] == "roll"
    assert ferry.ok("Mara tries nerve")["text"].startswith("Mara, roll 2d6")
    assert ferry.ok("six and two")["total"] == 10


def test_sheets_are_saved_and_outlast_the_games_absence(tmp_path):
    path = tmp_path / "c.sayroll"
    playing("night-ferry", "new character Mara", "Mara takes 2 harm", campaign=path).shell.close()
    Table(None, "roll 1d6", campaign=path).shell.close()
    assert playing("night-ferry", campaign=path).ok("show Mara")["data"]["harm"] == 2


@pytest.mark.parametrize(
    ("game", "setup", "said"),
    [
        (
            "night-ferry",
            "new character Mary",
            {"Mary tries charm plus one": "Mary tries charm 1", "odds Mary tries nerve": "odds Mary tries nerve"},
        ),
        (
            "deep-salvage",
            "new character Nora",
            {"Nora takes two stress": "Nora takes 2 stress", "odds Nora pushes repair": "odds Nora pushes repair"},
        ),
        ("broncosaurus", "macro volley $shots\nreturn $shots\nend", {"volley three": "volley 3"}),
        ("dino-riders", 'when I say "rider goes wild" do rider rolls action', {"dino goes wild": "dino rolls action"}),
    ],
)
@pytest.mark.audio
def test_played_by_synthetic_speech(game, setup, said):
    audio = [part for text in said for part in ("--audio", recording(f"referee, {text}", "john"))]
    run = sayroll("--json", "--games-dir", GAMES, "--game", game, "-c", setup, "--model", model(), *audio)
    assert [(reply["ok"], reply.get("command")) for reply in replies(run)[1:]] == [(True, c) for c in said.values()]


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("roll 1d6", "starts with its title"),
        ('title "A"\nroll 1d6', "holds only"),
        ('title "A"\nstat grit from 3 to 1', "lower limit first"),
        ('title "A"\nstat grit, grit from 0 to 1', "twice"),
        ('title "A"\nstat grit', "not finished"),
        ('title "A"\nmacro go\nend\nmacro go $n\nend', "defined twice"),
        ('title "A"\nmacro the\nend', "needs a word"),
        ('title "A"\nmacro go', 'no "end"'),
    ],
)
def test_a_broken_file_is_reported_and_skipped(tmp_path, source, words):
    (tmp_path / "broken.dsl").write_text(source)
    (tmp_path / "sound.dsl").write_text('title "Sound"')
    catalog = Catalog()
    (problem,) = add_games(catalog, [tmp_path])
    assert "broken.dsl" in problem and words in problem
    assert "sound" in catalog.ids() and "broken" not in catalog.ids()


def test_a_built_in_game_cannot_be_replaced(tmp_path):
    (tmp_path / "dino-riders.dsl").write_text('title "Mine"')
    assert "already a game" in add_games(Catalog(), [tmp_path])[0]


def test_new_game_writes_a_start_whose_test_passes(tmp_path):
    assert sayroll_here("--new-game", 'Star "Tramps"', cwd=tmp_path).returncode == 0
    game, test = tmp_path / "star-tramps.dsl", tmp_path / "star-tramps.test.dsl"
    assert "All tests passed" in sayroll_here(game, test).stdout
    assert sayroll_here("--check", game, test).returncode == 0
    game.write_text(changed := game.read_text().replace(">= 5", ">= 6"))
    assert sayroll_here("--games-dir", tmp_path, test).returncode == 1
    assert sayroll_here("--new-game", "star tramps", cwd=tmp_path).returncode == 1 and game.read_text() == changed


def test_a_game_may_be_split_over_files(tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "tales.dsl").write_text('title "Tales"\ninclude "parts/moves.dsl"\n')
    (tmp_path / "parts/moves.dsl").write_text('include "sheet.dsl"\nmacro $who boasts\nroll d6 + $who.brag\nend\n')
    (tmp_path / "parts/sheet.dsl").write_text("stat brag from 0 to 3, starting at 2\n")
    assert playing("tales", "new character Bess", folder=tmp_path).ok("Bess boasts, got 4")["total"] == 6
    (tmp_path / "parts/sheet.dsl").write_text('include "../tales.dsl"\n')
    (problem,) = add_games(Catalog(), [tmp_path])
    assert "cycle" in problem and "included from tales.dsl, line 2" in problem


def test_sheets_are_kept_in_everyday_words(ferry):
    assert ferry.ok("Mara's nerve is 1")["command"] == "set Mara's nerve to 1"
    assert ferry.ok("Mara gains a nerve")["command"] == "Mara gains 1 nerve"
    assert ferry.ok("show Mara")["data"]["nerve"] == 2


def test_help_shows_the_moves_of_a_game_that_gives_no_examples(tmp_path):
    (tmp_path / "tales.dsl").write_text('title "Tales"\nstat brag from 0 to 3\nmacro $who tries $stat $add=0\nend\n')
    table = playing("tales", "new character Mara", folder=tmp_path)
    assert "Mara tries brag" in table.ok("help")["text"] and table.ok("Mara tries brag")


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Mara, go ahead and try nerve", "Mara tries nerve"),
        ("Mara: I tried wits +1", "Mara tries wits 1"),
        ("I need Mara to try nerve", "Mara tries nerve"),
        ("Mara and Bess try nerve", "Mara tries nerve, then Bess tries nerve"),
        ("you take 2 harm", "Bess takes 2 harm"),
        ("she gained 1 harm", "Bess gains 1 harm"),
        ("Mara, set your nerve to 1", "set Mara's nerve to 1"),
        ("Mara: what is my nerve", "show Mara's nerve"),
        ("odds she tries nerve", "odds Bess tries nerve"),
    ],
)
def test_a_phrase_takes_persons_tenses_and_calls(ferry, line, command):
    ferry.ok("new character Bess")
    ferry.ok("Bess tries nerve, got 6, 6")
    assert ferry.ok(line)["command"] == command


@pytest.mark.parametrize("line", ["Mara might try nerve", "Mara doesn't take 2 harm", "did Mara gain 1 harm?"])
def test_talk_about_a_phrase_changes_nothing(ferry, line):
    before = ferry.shell.view.world
    ferry.shell.say(line)
    assert ferry.shell.view.world is before


def test_a_verbs_other_forms_yield_to_commands_with_those_words(tmp_path):
    names = ("$who helps", "$who rests", "rest", "$who rested", "$who uses it on $whom", "$who focuses", "$who pushes")
    (tmp_path / "camp.dsl").write_text('title "Camp"\n' + "".join(f'macro {name}\nsay "done"\nend\n' for name in names))
    table = playing("camp", *(f"new character {name}" for name in ("Mara", "Bess", "Kim")), folder=tmp_path)
    for line in ("help", "rest", "Mara rested", "Mara rests", "Mara focuses", "Mara uses it on Bess"):
        assert table.ok(line)["command"] == line
    assert table.ok("Kim, push")["command"] == "Kim pushes"
    assert table.ok("Mara uses it on her")["command"] == "Mara uses it on Kim"
    assert not table.shell.say("Kim uses it on all of you").ok


@pytest.mark.parametrize("words", ["joins the party", "is an enemy", "is a player"])
def test_a_phrase_with_an_article_comes_before_the_kits(tmp_path, words):
    (tmp_path / "camp.dsl").write_text(f'title "Camp"\nmacro $who {words}\nreturn 7\nend\n')
    assert playing("camp", "new character Mara", folder=tmp_path).ok(f"Mara {words}")["total"] == 7


def test_a_large_handful_in_a_phrase_comes_from_the_tables_dice(tmp_path):
    (tmp_path / "camp.dsl").write_text('title "Camp"\nmacro $who forages\nroll 30d6\nend\n')
    first, second = (playing("camp", "new character Mara", folder=tmp_path).ok("Mara forages") for _ in range(2))
    assert first["rolls"] == second["rolls"] and len(first["rolls"]) == 30
