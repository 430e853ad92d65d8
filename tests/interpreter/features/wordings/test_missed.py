import sqlite3
from contextlib import closing

import pytest

from sayroll.interpreter.core import missed
from tests.support.scripts import ScriptTable
from tests.support.table import Table


def listed(table):
    return table.ok("missed lines")["data"]["missed"]


def test_only_lines_that_were_not_understood_are_listed():
    table = Table("dino-riders")
    for line in ("zoink", "rider rolls action", "redo", "rider rolls action?", "flim flam", "Zoink"):
        table(line)
    assert listed(table) == ["flim flam", "Zoink"]
    assert "Zoink (2 times)" in table.ok("missed")["text"]


def test_a_script_file_adds_nothing_but_a_typed_line_that_starts_like_one_does(tmp_path):
    table = ScriptTable(tmp_path, "dino-riders")
    table.fails("zoink")
    table.type("end the flim flam\nrepeat 2 times\nblorp\nend")
    assert listed(table) == ["end the flim flam"]


def test_the_list_outlives_the_shell_and_is_no_part_of_history(tmp_path):
    path = tmp_path / "c.sayroll"
    first = Table("dino-riders", "roll d6", campaign=path)
    first.refused("zoink")
    assert "roll 1d6" in first.ok("undo")["text"]
    first.shell.close()
    second, third = Table(campaign=path), Table(campaign=path)
    third.refused("flim flam")
    assert listed(second) == ["zoink", "flim flam"] and second.shell.campaign.world.stored == {}
    second.ok("clear missed")
    assert listed(third) == []
    second.shell.close(), third.shell.close()


def test_a_question_clears_nothing():
    table = Table("dino-riders")
    table.refused("zoink")
    table.refused("clear missed?")
    assert listed(table) == ["zoink"]


def test_the_list_is_bounded(monkeypatch):
    monkeypatch.setattr(missed, "MAX_LINES", 2)
    table = Table("dino-riders")
    for line in ("zoink", "blorp", "flim " * 100):
        table.refused(line)
    assert listed(table) == ["blorp", ("flim " * 100)[: missed.MAX_LENGTH]]


def test_a_line_that_has_been_taught_leaves_the_list():
    table = Table("dino-riders")
    table.refused("okay zoink")
    table.ok('when I say "zoink" do roll d6')
    assert listed(table) == []


@pytest.mark.parametrize("line", ["Ann's secert is clone", "zoink Ann is secretly a clone", "blorp " * 50 + "secret"])
def test_a_line_that_may_hold_a_secret_is_never_written(tmp_path, line):
    table = Table("kaleidoscope", "new game with Ann, Bob and Cy", campaign=tmp_path / "c.sayroll")
    before = (tmp_path / "c.sayroll").read_bytes()
    table.refused(line)
    assert listed(table) == [] and (tmp_path / "c.sayroll").read_bytes() == before
    table.shell.close()


def test_a_locked_campaign_still_gives_the_lines_own_error(tmp_path):
    table = Table("dino-riders", campaign=tmp_path / "c.sayroll")
    with closing(sqlite3.connect(tmp_path / "c.sayroll", isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "zoink" in table.refused("zoink")["error"]
    assert listed(table) == []
    table.shell.close()


def test_where_missed_is_also_a_move_the_shell_asks():
    table = Table("kaleidoscope", "new game with Ann, Bob and Cy")
    assert sorted(table.ok("missed")["data"]["options"]) == ["Ann drifts", "missed lines"]
    assert listed(table) == []


def test_someone_who_missed_asks_for_no_list():
    assert "missed" not in Table("dino-riders")("rider missed")["data"]
