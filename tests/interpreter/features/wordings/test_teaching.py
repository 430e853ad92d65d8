import json

import pytest

from sayroll.grammar.errors import NotUnderstood
from sayroll.interpreter.features.wordings import teaching
from tests.support.scripts import ScriptTable
from tests.support.table import Table

PARTY = ("Ida is a level 3 soldier", "Zeke is a level 2 machinist", "add 2 raptors")
TAUGHT = ('when I say "peepers" do roll spot', 'when I say "Ida gets spicy" do Ida shoots raptor 1')


@pytest.fixture
def table():
    return Table("broncosaurus", *PARTY, *TAUGHT)


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Zeke, peepers", "Zeke rolls spot"),
        ("okay Ida, PEEPERS please!", "Ida rolls spot"),
        ("Ida: peepers, got 12", "Ida rolls spot, got 12"),
        ("Ida gets spicy", "Ida shoots raptor 1"),
        ("so zeke gets spicy", "Zeke shoots raptor 1"),
        ("odds Zeke gets spicy", "odds Zeke shoots raptor 1"),
        ("Ida gets spicy, then Zeke gets spicy", "Ida shoots raptor 1, then Zeke shoots raptor 1"),
        ("Ida reloads, no wait, Zeke gets spicy", "Zeke shoots raptor 1"),
    ],
)
def test_a_wording_does_just_what_its_meaning_does(table, line, meant):
    assert table.ok(line) == Table("broncosaurus", *PARTY).ok(meant)


@pytest.mark.parametrize(
    "line", ["Ida gets spicy?", "don't peepers", "Zeke, peepers?", "maybe Ida gets spicy", "zoink?"]
)
def test_a_wording_obeys_mood(table, line):
    table.ok('when I say "zoink" do "Ida, can you roll spot"')
    head = table.shell.campaign.journal.head
    assert not table(line)["rolls"] and table.shell.campaign.journal.head == head
    assert table.ok("zoink")["rolls"]


def test_a_wording_that_only_looks_answers_a_question(table):
    table.ok('when I say "sitrep" do show Ida')
    assert table.ok("sitrep?")["data"]["name"] == "Ida"


def test_i_is_whoever_says_it(table):
    table.ok('when I say "yikes" do I roll reflex save')
    assert [table.ok(f"{who}: yikes")["command"].split()[0] for who in ("Ida", "Zeke")] == ["Ida", "Zeke"]


def test_each_name_keeps_its_place(table):
    table.ok('when I say "raptor 1 irks Ida" do Ida shoots raptor 1')
    assert table.ok("raptor 2 irks Zeke")["command"].startswith("Zeke attacks Raptor 2")


def test_a_name_that_only_the_meaning_has_is_offered_and_not_replaced(table):
    table.ok('when I say "kapow" do Ida shoots raptor 2')
    assert table.refused("Zeke, kapow")["suggestions"] == ["Zeke shoots raptor 2"]


@pytest.mark.parametrize(
    ("said", "meaning", "words"),
    [
        ("undo", "roll d6", "already means"),
        ("Ida rolls spot", "roll d6", "already means"),
        ("Zeke too", "roll d6", "already means"),
        ("repeat 3 times", "roll d6", "a script"),
        ("zoink", "zoink", "is no command"),
        ("zoink", "Ida doesn't shoot raptor 1", "a denial"),
        ("zoink", 'when I say "a b" do roll d6', "cannot teach another"),
        ("42", "roll d6", "a word of its own"),
        ("Ida", "Ida rolls spot", "a word of its own"),
        ("", "roll d6", "a word of its own"),
        ("z" * 81, "roll d6", "80 characters"),
        ("pay $n", "roll d6", "plain words"),
    ],
)
def test_what_cannot_be_taught(table, said, meaning, words):
    assert words in table.refused(f'when I say "{said}" do {meaning}')["error"]


def test_a_slip_in_the_meaning_is_offered_mended(table):
    assert (
        'when I say "zoink" do "Ida rolls spot"' in table.refused('when I say "zoink" do Ida rolls spto')["suggestions"]
    )


def test_without_quotes_it_is_talk(table):
    assert table.refused("when I say zoink do roll d6")["suggestions"] == ['when I say "zoink" do "roll d6"']


def test_wordings_cannot_loop():
    table = Table(None, 'when I say "tick" do roll d6', 'when I say "tock" do tick', 'when I say "tick" do tock')
    assert table.ok("tick")["command"] == table.ok("tock")["command"] == "roll 1d6"


def test_a_macro_that_calls_itself_through_a_wording_is_stopped(tmp_path):
    table = ScriptTable(tmp_path, "dino-riders")
    table.type('macro spin\nzoink\nend\nwhen I say "zoink" do spin')
    assert "too deep" in table.refused("zoink")["error"]


def test_a_line_that_comes_to_work_keeps_its_own_meaning(tmp_path):
    table = ScriptTable(tmp_path, "dino-riders")
    table.type('when I say "zoink" do roll d6\nmacro zoink\nreturn 99\nend')
    assert table.ok("zoink")["total"] == 99
    assert "unused" in table.ok("wordings")["text"]


def test_teaching_again_says_what_it_replaces(table):
    assert "meant: roll spot" in table.ok('when I say "Peepers" do roll listen')["text"]
    assert len(table.ok("wordings")["data"]["wordings"]) == 2
    assert "listen" in table.ok("Ida, peepers")["command"]


def test_forgetting_and_undoing(table):
    assert table.refused('forget "pepers"')["suggestions"] == ['forget wording "peepers"']
    table.ok("forget wording peepers")
    table.refused("Ida, peepers")
    table.ok("undo")
    table.ok("Ida, peepers")
    table.ok("undo 3")
    assert table.ok("wordings")["data"] == {"wordings": []}


def test_the_limit(table, monkeypatch):
    monkeypatch.setattr(teaching, "MAX_WORDINGS", 2)
    assert "2 wordings" in table.refused('when I say "zoink" do roll d6')["error"]
    table.ok('when I say "peepers" do roll d6')


def test_wordings_stay_with_the_campaign_and_are_exported(tmp_path):
    Table("dino-riders", 'when I say "zoink" do roll d6', campaign=tmp_path / "c.sayroll").shell.close()
    table = Table("dino-riders", campaign=tmp_path / "c.sayroll")
    assert table.ok("zoink")["command"] == "roll 1d6"
    for name in ("out.json", "out.md"):
        table.ok(f'export to "{(tmp_path / name).as_posix()}"')
    assert json.loads((tmp_path / "out.json").read_text())["wordings"] == [{"said": "zoink", "meaning": "roll d6"}]
    assert "| zoink | roll d6 |" in (tmp_path / "out.md").read_text()
    table.shell.close()


def test_a_wording_is_heard_even_if_its_meaning_is_for_the_keyboard():
    table = Table("dino-riders", 'when I say "lucky day" do toss a d6')
    with pytest.raises(NotUnderstood):
        table.shell.understand("toss a d6", spoken=True)
    assert table.shell.perform(table.shell.understand("okay lucky day", spoken=True)).command == "roll 1d6"


def test_no_wording_holds_a_secret():
    table = Table("kaleidoscope", "new game with Ann, Bob and Cy")
    reply = table.refused('when I say "zoink" do Ann is secretly a clone')
    assert reply["secret"] and "clone" not in json.dumps(reply)
