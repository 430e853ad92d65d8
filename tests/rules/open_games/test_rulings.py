"""Rulings of the three open games that a wording could get wrong."""

import pytest

from tests.support.table import Table

CREW = ("new character Vex with prowl 2, hunt 1", "new character Nyx with prowl 1", "new clock Alarm with 6 segments")
CAST = ("new character Tom with shoot 1", "new character Zara with shoot 3, stealth 2", "new enemy Thug")
ADA = ("new character Ada with edge 2", "new dangerous vow Beacon", "new dangerous fight Bear")
SETUP = {"blades": CREW, "fate": CAST, "ironsworn": ADA}


@pytest.mark.parametrize(
    ("game", "lines", "told"),
    [
        ("blades", "Vex rolls insight", "resistance"),
        ("blades", "Vex rolls insight, got 1", ""),
        ("blades", "engagement roll", "how many dice"),
        ("blades", "fortune roll +1d", ""),
        ("blades", "Alarm is now 5/8", "runs to 6"),
        ("blades", "Alarm 7/6", "cannot be 7"),
        ("blades", "Vex 4/9", "which of Vex's tracks"),
        ("blades", "Vex leads Vex in prowl", "Name someone"),
        ("blades", "Vex rolls prowl; Nyx helps Vex to his feet", ""),
        ("blades", "Nyx rolls prowl; Nyx assists Vex", "not Vex's"),
        ("blades", "new crew Owls with coin 1; that costs the crew 2 coin", "only 1"),
        ("fate", "Tom notices Thug", ""),
        ("fate", "Tom rolls notice against stealth", "Say who defends"),
        ("fate", "Tom attacks Tom with shoot against 2", "takes two"),
        ("fate", "Tom attacks Thug with shoot against Zara's athletics", "Zara"),
        ("fate", "Thug has aspect Big; Tom shoots Thug against 2; Thug invokes Big", "Nobody rolls"),
        ("fate", "Thug is taken out; Thug goes first", "taken out"),
        ("fate", "set Tom's fate points to 0; Tom refuses a compel", "no fate point"),
        ("fate", "Tom clears his aspects consequence", "not one of"),
        ("ironsworn", "Ada spends 9 supply", "only 5"),
        ("ironsworn", "Ada gains an edge", "by how much"),
        ("ironsworn", "Ada gains 1 momentum and an edge", "by how much"),
        ("ironsworn", "Ada marks heart", "by how much"),
        ("ironsworn", "Ada fd +edge", ""),
        ("ironsworn", "remove Bear; Ada ends the fight", "no fight"),
        ("ironsworn", "remove Beacon; Ada reaches a milestone", "no vow"),
    ],
)
def test_what_could_only_be_guessed_or_is_forbidden_is_refused(game, lines, told):
    *before, last = lines.split("; ")
    text = Table(game, *SETUP[game], *before).refused(last)["text"]
    assert told in text and ".dsl" not in text


@pytest.mark.parametrize(("added", "dice"), [("+1d", 2), ("with 2 bonus dice", 3), ("with 3 dice +1d", 4)])
def test_an_engagement_roll_starts_with_one_die(added, dice):
    assert len(Table("blades").ok(f"engagement roll {added}")["rolls"]) == dice


@pytest.mark.parametrize("group", ["Nyx", "everyone", "the party"])
def test_a_leader_rolls_once_and_may_push_and_all_earn_xp_if_it_is_desperate(group):
    table = Table("blades", *CREW)
    reply = table.ok(f"Vex leads {group} in prowl desperate pushing, got 1, 2, 3, 6")
    assert (reply["outcome"], reply["data"]["stress"]) == ("success", 3)
    assert [table.ok(f"show {name}")["data"]["prowess_xp"] for name in ("Vex", "Nyx")] == [1, 1]


def test_an_assistant_may_name_whoever_rolled():
    table = Table("blades", *CREW, "Vex rolls prowl, got 1, 2")
    assert table.ok("Nyx assists Vex, got 6")["outcome"] == "success"
    assert table.ok("show Nyx")["data"]["stress"] == 1


@pytest.mark.parametrize(
    ("team", "total"),
    [
        ("Tom rolls shoot with help from Zara", 4),
        ("Zara rolls shoot with help from Tom and Thug", 4),
        ("Thug rolls shoot with help from Tom and Zara", 4),
        ("Thug rolls shoot with help from Zara", 3),
        ("Tom rolls shoot with help from Al and Bo", 2),
        ("Tom rolls shoot with help from everyone", 6),
    ],
)
def test_teamwork_adds_to_the_best_skill_up_to_its_rating(team, total):
    table = Table("fate", *CAST, "new character Al with shoot 1", "new character Bo with shoot 1")
    assert table.ok(f"{team}, got 0 0 0 0")["total"] == total


def test_an_attack_may_meet_a_difficulty_and_any_roll_a_defender():
    table = Table("fate", *CAST, "Zara has aspect Quiet")
    assert table.ok("Zara attacks Thug with shoot against fair, got 1, 0, 0, 0")["total"] == 2
    assert table.ok("Tom rolls notice against Zara's stealth, got 1, 1, 1, 0, 0, 0, 0, 0")["outcome"] == "success"
    assert table.ok("Zara invokes Quiet")["outcome"] == "failure"
    reply = table.ok('Tom creates an advantage "Pinned" on Thug with shoot against will, got 0, 0, 0, 0, 0, 0, 0, 0')
    assert reply["data"]["free_invokes"] == ["Pinned"]


def test_a_verb_that_is_a_skill_is_not_asked_for_again():
    table = Table("fate", *CAST)
    assert "Which defending skill?" in table("Tom shoots Thug")["text"]
    assert table.ok("athletics")["command"] == "Tom attacks Thug with shoot against athletics"


def test_whoever_is_taken_out_is_down_until_the_scene_ends():
    table = Table("fate", *CAST, "Thug is taken out")
    assert table.ok("who is down")["data"]["names"] == ["Thug"]
    table.ok("end scene")
    assert table.ok("who is down")["data"]["names"] == []


@pytest.mark.parametrize("line", ["Ada rolls edge, got 5 vs 3 and 6", "Ada got 5 against 3 and 6 on edge"])
@pytest.mark.parametrize(("answer", "total", "outcome"), [("die", 7, "strong hit"), ("total", 5, "weak hit")])
def test_a_number_against_the_challenge_dice_may_be_the_die_or_the_score(line, answer, total, outcome):
    table = Table("ironsworn", *ADA)
    assert table(line)["data"]["options"] == ["die", "total"]
    reply = table.ok(answer)
    assert (reply["total"], reply["outcome"]) == (total, outcome)


def test_a_milestone_finds_the_vow_and_the_end_of_a_fight_its_track():
    table = Table("ironsworn", *ADA, "Bear takes 3 harm")
    assert table.ok("Ada reaches a milestone")["command"] == "reach a milestone on Beacon"
    assert table.ok("show Beacon")["data"]["ticks"] == 8
    reply = table.ok("Ada ends the fight, got 5, 6")
    assert (reply["total"], reply["outcome"]) == (6, "weak hit")
    table.ok("new epic vow Oath")
    assert table("Ada reaches a milestone")["data"]["options"] == ["Beacon", "Oath"]


def test_an_exchange_does_not_wait_for_whoever_is_taken_out():
    table = Table("fate", *CAST, "Tom goes first", "Thug is taken out", "Zara goes next")
    assert "Exchange 2" in table.ok("Tom goes next")["text"]


def test_a_player_who_reports_totals_is_not_asked_what_the_number_is():
    assert Table("ironsworn", *ADA, "Ada reports totals").ok("Ada rolls edge, got 5 vs 3 and 6")["total"] == 5
