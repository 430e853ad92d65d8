"""Outside a block, talk that starts like a statement is conversation."""

import pytest

from tests.support.scripts import ScriptTable


@pytest.fixture
def table(tmp_path):
    table = ScriptTable(tmp_path, "broncosaurus")
    table.type("Ida is a level 3 soldier\nadd 2 raptors\nlet $n = 1")
    return table


@pytest.mark.parametrize(
    "line",
    [
        "If she bolts...",
        "if so",
        "if not",
        "if only",
        "if she loses 5 hp she faints",
        "if raptor 2 is asleep",
        "if he rolls > 10",
        "if the roll is > 10 then it lands",
        'if she says "halt"',
        "if (and only if) it charges",
        "if he pays $5",
        "If Ida's hp is low",
        "if Ida's hat is red",
        "if Ida's hp is 0?",
        "while we eat",
        "while Ida's horse drinks",
        "while raptor 1 sleeps",
        "for 3",
        "for 2 rounds nothing stirs",
        "repeat Ida's story",
        "else it flees",
        "return the favour",
    ],
)
def test_talk_opens_no_block_and_changes_nothing(table, line):
    head = table.shell.campaign.journal.head
    assert len(table.type(line)) == 1 and not table.feeder.in_block
    assert table.shell.campaign.journal.head == head


@pytest.mark.parametrize(
    "line",
    [
        "if $n",
        "if 1",
        "if true",
        "if not false then",
        "if two is 2",
        'if "a" is "A"',
        "if red == RED",
        "if max(1, 2) > 1 # really?",
        "if Ida's hp > 0",
        "if Ida's level is 3",
        "if Ida's side is party and raptor 1's hp is not 0",
        "if Ida's hp",
        "for $who in Ida",
        "repeat 1 time",
        "repeat Ida's level - 2",
    ],
)
def test_a_real_statement_opens_its_block(table, line):
    assert table.type(line) == []
    assert [reply["text"] for reply in table.type('say "inside"\nend')] == ["inside"]


@pytest.mark.parametrize("line", ["if $n >", "if 1 >", "if n > 0", "while $n is", "if Ida's pluck > 1"])
def test_a_faulty_condition_does_not_let_its_block_run_loose(table, line):
    assert [reply["ok"] for reply in table.type(f"{line}\nroll d6\nend")] == [False]
