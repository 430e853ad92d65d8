"""The fields of a .dsl game: their limits and starts, and the names that they hold."""

from itertools import pairwise

import pytest

BONDS = """
lists bonds, rivals, scars, debts
text ward
shared list wanted
figure ties = count($bonds)
counter trust from 0 to $ties
step $one notes $other
    add $other to $one's bonds
end
move $who bonds with $whom
    $who notes $whom
    set $who's ward to $whom
    add $whom to $shared.wanted
end
move $who helps $whom
    roll $total = 2d6 + count($who.bonds, $whom)
    return $total
end
move $who calls on friends
    for $friend in $who.bonds
        $friend gains 1 strain
    end
end
move $who taunts
    for $rival in $who.rivals
        $rival gains 1 wit
    end
end
move $who bears $text
    add $text to $who's scars
end
macro $who owes $whom
    add "$whom" to $who's debts
end
"""
BONDED = (
    *("new character Al", "new character Bo", "Al bonds with Bo", "Al bonds with Bo", "set Al's trust to 2"),
    *('Al bears "Bo"', 'add "bo" to Al\'s rivals', "Al owes Bo"),
)


def held(table):
    return [table.sheets()["Al"][key] for key in ("bonds", "ward", "wanted", "rivals", "debts", "scars", "trust")]


def test_a_stored_name_follows_a_rename_and_a_namesake_does_not(play):
    table = play(BONDS, *BONDED, "rename Bo to Cy", "Al calls on friends", "Al taunts")
    assert held(table) == [["Cy", "Cy"], "Cy", ["Cy", "Cy"], ["Cy"], ["Cy"], ["Bo"], 2]
    assert (table.sheets()["Cy"]["strain"], table.sheets()["Cy"]["wit"]) == (2, 1)
    assert [table.say(f"{pair}, got 3 3").total for pair in ("Al helps Cy", "Cy helps Al")] == [8, 6]


def test_a_stored_name_goes_with_its_sheet_and_comes_back_with_undo(play):
    table = play(BONDS, *BONDED)
    before = held(table)
    assert table.say("remove Bo").ok
    assert held(table) == [[], "", [], [], [], ["Bo"], 0]
    assert table.say("undo").ok and held(table) == before
    assert all(table.say(line).ok for line in ("remove Bo", "Al calls on friends", "Al taunts"))


def test_a_field_keeps_a_name_that_the_kit_uses(play):
    source = "counter money from 0 to 9, starting at 4\ntexts side, name\nmacro $who counts\nreturn $who.money\nend"
    table = play(source, "new character Al", "Al gets 5 gold")
    data = table.say("show Al").data
    assert (data["money"], data["side"], data["gear"]) == (4, "", {})
    assert (data["kit_money"], data["kit_side"], data["kit_name"]) == ({"gold": 5}, "party", "Al")
    assert table.say("Al counts").total == 4
    assert table.say("new character Bo with money 7").ok
    assert table.say("who has the most money").text.startswith("Bo has the higher money: 7")


def test_a_number_may_start_full(play):
    source = """figure vigor = $grit + 2
counter health from 0 to $vigor, starting at $vigor
move $who sleeps
    clear $who's health
end"""
    table = play(source, "new character Al with grit 3")
    lines = ("show Al", "Al loses 2 health", "set Al's grit to 5", "Al recovers 1 health", "Al sleeps")
    assert [table.say(line).data["health"] for line in lines] == [5, 3, 3, 4, 7]
    assert "starts at the vigor" in table.say("lookup health").text


def test_starts_that_follow_each_other_are_worked_out_once(play):
    names = ["grit", *(f"f{'a' * n}" for n in range(1, 200))]
    source = "".join(f"stat {b} from 0 to ${a}, starting at ${a}\n" for a, b in pairwise(names))
    assert play(source, "new character Al with grit 2").sheets()["Al"][names[-1]] == 2


def test_a_number_needs_no_limits(play):
    source = "counter loot\ncounter xp from 1\ncounters food, oil, starting at 3\nstat will to live from 0 to 3"
    table = play(source, "new character Al")
    assert table.say("Al gains 5000 loot").text == "Al's loot is 5000."
    assert [table.sheets()["Al"][key] for key in ("xp", "food", "oil", "will to live")] == [1, 3, 3, 0]
    assert "from 1 up" in table.say("set Al's xp to 0").error


def test_a_figure_that_fails_names_its_line(play):
    reply = play("figure tough = $grit / $wit\nfigure tougher = $tough + 1").say("new character Al")
    assert (reply.error, reply.line, reply.column) == ("trial.dsl: That divides by zero.", 4, 24)


@pytest.mark.parametrize(
    "choice",
    ["choice ammo with harm\n9mm / nine: 2\n12 gauge: 3\nend", 'choice ammo with harm\n"9mm": 2\n"12 gauge": 3\nend'],
)
def test_a_word_of_a_choice_may_start_with_a_digit(play, choice):
    table = play(f'{choice}\nsynonym pistol for 9mm\nmove fire $ammo\nreturn $ammo.harm + 10 * ($ammo is "9mm")\nend')
    replies = [table.say(f"fire {ammo}") for ammo in ("9mm", "pistol", "twelve gauge")]
    assert [(each.command, each.total) for each in replies] == [
        ("fire 9mm", 12),
        ("fire 9mm", 12),
        ("fire 12 gauge", 3),
    ]
