"""What any .dsl game takes with no wording of its own."""

import pytest

from sayroll.interpreter import Table as Shell
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.features.added.finding import from_file
from tests.support.table import Table

SOURCE = """title "Waste"
stats cool, hard from -3 to 3
counter harm from 0 to 6
counter ammo from 0 to 3, starting at 3
counter sanity from 0 to 99, starting at 50
flag armed
text playbook
list bonds
choice basic: cool, hard

move $who rolls $basic
    roll $total = 2d6 + ($who's $basic)
    return $total
end
move $who acts under fire
    roll $total = 2d6 + $who.cool
    return $total
end
move $who goes aggro
    roll $dice = a pool of 2d6
    return max($dice)
end
move $who gets away
    roll $total = 2d6
    return $total
end
move $who faces horror for $count d $sides
    roll $loss = $count d$sides
    return $loss
end
"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    file, catalog = tmp_path_factory.mktemp("games") / "waste.dsl", Catalog()
    file.write_text(SOURCE, "utf-8")
    catalog.add(from_file(file))
    return catalog


@pytest.fixture
def table(catalog):
    table = Table()
    table.shell = Shell(game="waste", catalog=catalog, seed=1)
    table.ok("new character Al with cool 1, harm 2")
    return table


@pytest.mark.parametrize(
    ("lines", "field", "value"),
    [
        ("Al spends 3 ammo", "ammo", 0),
        ("Al loses 5 ammo", "ammo", 0),
        ("Al heals 1 harm", "harm", 1),
        ("Al heals 1 sanity", "sanity", 51),
        ("Al harm 4/6", "harm", 4),
        ("Al loses 1d6 sanity, got 4", "sanity", 46),
        ("Al gains 2d6+1 sanity, got 4, 2", "sanity", 57),
        ("Al heals d3 harm, got 1", "harm", 1),
        ("Al is armed", "armed", True),
        ("Al is armed; Al is no longer armed", "armed", False),
        ("mark Al as armed; Al isn't armed any more", "armed", False),
        ("set Al's playbook to Gunlugger", "playbook", "Gunlugger"),
        ("Al's playbook is Gunlugger", "playbook", "Gunlugger"),
        ("add Old Tom to Al's bonds", "bonds", ["Old Tom"]),
        ('new character Cy with playbook "Angel"', "playbook", "Angel"),
        ("new character Cy with cool 2, bonds Al and bonds Bo", "bonds", ["Al", "Bo"]),
    ],
)
def test_a_sheet_is_kept_in_a_players_words(table, lines, field, value):
    replies = [table.ok(line) for line in lines.split("; ")]
    assert replies[-1]["data"][field] == value


@pytest.mark.parametrize(
    "line",
    [
        *(f"Al {verb} 5 ammo" for verb in ("spends", "pays", "uses up")),
        *("Al harm 4/9", "Al loses 1d0 sanity", "Al loses 9999d6 sanity", "Al is armed?", "Al is armed to the teeth"),
        *("Al's playbook is great", "Al's bonds is Bo", "new character Cy with playbook Angel, playbook Driver"),
        *("Al auf", "Al GA"),  # two moves have those initials
    ],
)
def test_what_cannot_be_done_or_told_apart_is_refused(table, line):
    table.refused(line)


def test_a_correction_cannot_overspend(table):
    table.ok("Al spends 1 ammo")
    assert "only 3" in table.refused("sorry, 5")["text"]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("Al rolls +cool", "Al rolls cool"),
        ("Al rolls with hard", "Al rolls hard"),
        ("Al AUF", "Al acts under fire"),
        ("Al faces horror for d10", "Al faces horror for 1 d 10"),
    ],
)
def test_a_move_may_be_said_tersely(table, line, command):
    assert table.ok(line)["command"] == command


def test_a_change_by_dice_has_odds(table):
    assert table.ok("odds Al loses 2d6 sanity")["data"]["mean"] == 7


@pytest.mark.parametrize(
    ("lines", "total"),
    [
        ("Al acts under fire, got 8", 9),
        ("Al acts under fire, 8 on the dice", 9),
        ("Al acts under fire, 5 on the dice", 6),
        ("Al acts under fire, 5 and 2 on the dice", 8),
        ("Al acts under fire, got 8 total", 8),
        ("Al acts under fire; that was an 8", 9),
        ("Al rolls own dice; Al acts under fire; I rolled an 8", 9),
        ("Al rolls own dice; Al acts under fire; 5 on the dice", 6),
        ("Al rolls own dice; Al acts under fire; 5; 2", 8),
        ("Al rolls own dice; Al acts under fire; 5 on the die; 2", 8),
        ("Al reports totals; Al acts under fire; 8", 8),
        ("Al reports totals; Al acts under fire; 8 on the dice", 9),
        ("Al loses 2d6 sanity, got 11", 11),
    ],
)
def test_the_sum_of_plain_dice_may_stand_for_them(table, lines, total):
    assert [table.ok(line) for line in lines.split("; ")][-1]["total"] == total


@pytest.mark.parametrize("line", ["Al acts under fire, got 13", "Al acts under fire, got 2, 8", "Al goes aggro, got 8"])
def test_no_sum_stands_for_one_die_or_for_a_pool(table, line):
    assert "cannot show" in table.refused(line)["text"]


def test_a_flag_can_be_asked_about(table):
    assert table.ok("is Al armed")["text"].startswith("No")
    table.ok("Al is armed")
    assert table.ok("is Al armed")["text"].startswith("Yes")
    assert table.ok("who is armed")["data"]["names"] == ["Al"]
