"""What a move rolls: bonuses, pools and tables, and the words that it gives to a step."""

import pytest

from tests.interpreter.features.added.conftest import HEAD
from tests.support.process import sayroll


@pytest.mark.parametrize(
    ("bonus", "added"),
    [("+ $who's $stat", 2), ("+ $who.grit + 1", 3), ("- 1", -1), ("-1 + 2 * $who's grit for $who", 3), ("- 3 - 1", -4)],
)
def test_a_bonus_is_any_sum(play, bonus, added):
    table = play(f"move $who tries $stat\nroll $t = 2d6 {bonus}\nreturn $t\nend", "new character Al with grit 2")
    assert table.say("Al tries grit, got 3, 4").total == 7 + added
    assert table.say("Al tries grit, got 9 total").total == 9
    assert table.say("odds Al tries grit").data["mean"] == pytest.approx(7 + added)


def test_a_pool_of_less_than_no_dice_is_empty_and_one_of_too_many_is_refused_plainly(play):
    table = play("move try\noption +$more=0\nroll $dice = a pool of (2 + $more) d6\nreturn count($dice)\nend")
    assert table.say("try -3").total == table.say("odds try -3").data["max"] == 0
    assert table.say("try +2000").text == "A move rolls 0 to 1,000 dice, with 1 to 1,000 sides."


@pytest.mark.parametrize(
    ("call", "outcome"),
    [
        ("$who tests low", "low"),
        ("$who tests lofty", "very high"),
        ("$who tests grit", "grit"),
        ("$who tests low on 2", "2"),
    ],
)
def test_a_step_takes_the_games_own_words(play, call, outcome):
    steps = 'step $who tests $it\nreturn $it\nend\nstep $who tests low on $n\nreturn "$n"\nend\n'
    table = play(f"move $who tries\n{call}\nend\n{steps}choice rank: low, very high / lofty", "new character Al")
    assert table.say("Al tries").outcome == outcome


PANIC = """
move $who panics
    roll on panic
    if $last.outcome is screams
        $who gains 2 strain
    end
end
move $who cracks
    roll $total = d6 + $who.strain
    roll on panic with $total
    return done
end
move $who wounds $whom
    roll on injury for $whom
end
table panic by d6
    1-3: holds
    4-5: trembles
    6: screams
end
table injury by 2d4kh1
    1-3: a bruise
    4: limps for [d2] days and [panic]
end
"""


def test_a_move_rolls_on_a_table_with_odds_and_undo(play):
    table = play(PANIC, "new character Al")
    odds = table.say("odds Al panics").data
    assert odds["exact"] and odds["outcomes"] == pytest.approx({"holds": 1 / 2, "trembles": 1 / 3, "screams": 1 / 6})
    reply = table.say("Al panics, got 6")
    assert (reply.total, reply.outcome, reply.data["strain"]) == (6, "screams", 2)
    assert table.say("odds Al panics").data["exact"]
    assert table.say("undo").ok and table.sheets()["Al"]["strain"] == 0


def test_a_move_reads_a_table_with_its_own_number_and_tells_the_row(play):
    table = play(PANIC, "new character Al with strain 3")
    assert "Panic: trembles." in table.say("Al cracks, got 1").text
    assert "Panic: screams." in table.say("Al cracks, got 6").text


def test_a_tables_dice_are_their_owners_through_all_that_a_row_rolls(play):
    table = play(PANIC, "new character Al", "new character Bo", "Bo rolls own dice")
    odds = table.say("odds Al wounds Bo").data["outcomes"]
    assert odds["limps for 2 days and screams"] == pytest.approx(7 / 16 / 2 / 6)
    assert table.say("Al panics").kind == "roll"
    replies = [table.say(line) for line in ("Al wounds Bo", "1, 4", "2", "5")]
    assert [reply.kind for reply in replies] == ["question"] * 3 + ["roll"]
    assert replies[-1].outcome == "limps for 2 days and trembles"


@pytest.mark.parametrize("line", ["spin", "odds spin"])
@pytest.mark.parametrize(
    "source",
    ["1: [loop]\nend\nmove spin\nroll on loop\nend", "1: x\nend\nmove spin\nwhile true\nroll on loop with 1\nend\nend"],
)
def test_a_roll_on_a_table_always_stops(play, source, line):
    assert not play(f"table loop by d1\n{source}").say(line).ok


def test_a_reroll_drops_the_old_dice_and_a_correction_is_of_the_new(play):
    table = play("move try\nroll $t = 2d6\nreroll $t = 2d6\nreturn $t\nend")
    reply = table.say("try, got 1, 2, 3, 4")
    assert (reply.total, [roll.get("kept", True) for roll in reply.rolls]) == (7, [False, False, True, True])
    assert table.say("that was 5 and 6").total == 11


@pytest.mark.parametrize(("face", "outcome", "strain"), [(1, "low", 0), (3, "other", 1), (6, "other", 0)])
def test_a_line_may_end_in_a_condition(play, face, outcome, strain):
    lines = "roll $t = d6\nreturn low if $t < 3\n$who gains 1 strain if $t is not 6\nreturn other"
    table = play(f"move $who tries\n{lines}\nend", "new character Al")
    reply = table.say(f"Al tries, got {face}")
    assert (reply.outcome, reply.data["strain"]) == (outcome, strain)


def test_a_rule_may_use_the_singular_of_a_field(play):
    table = play("counter wounds\nmove $who bleeds\n$who gains 1 wound\nend", "new character Al")
    assert table.say("Al bleeds").data["wounds"] == 1


@pytest.mark.parametrize(
    ("source", "problem"),
    [
        ('choice wind with push\ncalm: 0\nend\nmove sail $wind\nsay "$wind.strain"\nend', "No word of this choice"),
        ('move undo\nsay "Mine."\nend', "no move may take it"),
    ],
)
def test_the_check_finds_it(file, source, problem):
    file.write_text(HEAD + source, "utf-8")
    run = sayroll("--check", file)
    assert run.returncode == 1 and problem in run.stdout + run.stderr
