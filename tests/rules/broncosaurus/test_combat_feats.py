"""Feats, customized weapons and spare ammunition, on sheets that are set up directly."""

from dataclasses import replace

import pytest

from sayroll.interpreter.core.journal.entry import Record
from sayroll.interpreter.game import Frozen
from sayroll.rules.broncosaurus.book.procedures import procedure
from sayroll.rules.broncosaurus.book.tasks import CHARTS
from sayroll.rules.broncosaurus.game import GAME
from tests.support.table import Table


def duke(**sheet):
    """A level 2 bronco rider (base attack +1, a Colt in hand) with these things on the sheet, and an ally."""
    table = Table("broncosaurus", "Duke is a level 2 bronco rider with hp 10", "Mae is a level 1 spy")
    table.ok("set Duke's base attack to 1")
    world = table.shell.campaign.world
    state = world.get(GAME)
    state = state.put(replace(state.combatants["Duke"], **sheet))
    table.shell.campaign.journal.append(Record(GAME.id, "show Duke", "Set up."), world.put(GAME, state))
    return table


def test_death_wish_fights_on_at_a_penalty_and_bleeds_twice_as_fast():
    table = duke(feats=("death wish",))
    assert table.ok("Duke takes 13 damage")["data"]["conditions"] == ["dying", "fighting on"]
    assert table.ok("Duke shoots against ac 10, got 11")["outcome"] == "miss"
    assert table.ok("Duke shoots against ac 10, got 12, 1")["outcome"] == "hit"
    assert table.ok("next round")["rolls"] == []
    table.ok("Duke collapses")
    table.ok("next round, got 50")
    facts = table.ok("show Duke")["data"]
    assert facts["hp"] == -6
    assert "unconscious" in facts["conditions"]


def test_rebel_yell_lasts_its_rounds_and_works_once_a_day():
    table = duke(feats=("rebel yell",))
    table.ok("Duke lets out a rebel yell, got 2")
    table.ok("next round")
    assert table.ok("Mae shoots against ac 10, got 9, 1")["outcome"] == "hit"
    table.ok("next round")
    assert table.ok("Mae shoots against ac 10, got 9")["outcome"] == "miss"
    assert "today" in table.refused("Duke uses rebel yell")["error"]
    table.ok("Duke sleeps for the night")
    table.ok("Duke uses rebel yell")


@pytest.mark.parametrize(("check", "outcome"), [(10, "hit"), (9, "miss")])
def test_trick_shot_adds_eight_after_its_check(check, outcome):
    table = duke(feats=("trick shot",))
    assert table.ok(f"Duke tries a trick shot against ac 19, got {check}, 10")["outcome"] == outcome
    assert "today" in table.refused("Duke tries a trick shot against ac 19")["error"]


def test_lucky_cuss_replaces_one_d20_a_day():
    table = duke(feats=("lucky cuss",))
    table.ok("Duke shoots against ac 15, got 2")
    reply = table.ok("Duke uses lucky cuss, got 14, 6")
    assert (reply["outcome"], reply["total"]) == ("hit", 6)
    assert table.ok("show Duke")["data"]["shots"] == 5
    table.ok("Duke rolls will dc 15, got 2")
    assert "today" in table.refused("Duke uses lucky cuss")["error"]
    table.ok("Duke rests for 8 hours")
    table.ok("Duke rolls will dc 15, got 19")
    assert table.ok("Duke uses lucky cuss, got 1")["outcome"] == "failure"


def test_great_lover_adds_to_saves():
    plain, lover = (duke(feats=feats).ok("show Duke")["data"] for feats in ((), ("great lover",)))
    assert [lover[save] - plain[save] for save in ("fort", "ref", "will")] == [1, 0, 1]


def test_weapon_specialization_holds_within_targeting_range_which_a_sight_extends():
    table = duke(feats=("weapon focus: colt 45", "weapon specialization: colt 45"))
    assert table.ok("Duke shoots against ac 10 at 40 feet, got 8, 1")["total"] == 3
    assert table.ok("Duke shoots against ac 10 at 41 feet, got 8, 1")["total"] == 1
    assert table.ok("Duke shoots against ac 10 at 80 feet with a scope, got 7, 1")["total"] == 3


def test_high_tech_proficiency_is_by_family():
    table = duke(feats=("high tech weapon proficiency: laser",))
    assert table.ok("Duke fires the laser rifle against ac 10, got 9")["outcome"] == "hit"
    assert table.ok("Duke fires the cryon ray against ac 10, got 12")["outcome"] == "miss"


def test_mounted_feats():
    table = duke(feats=("spirited charge", "mounted archery"))
    table.ok("Duke mounts the triceratops")
    assert table.ok("Duke charges with a lance against ac 10, got 10, 1, 2, 3")["total"] == 6
    assert table.ok("Duke charges with a longsword against ac 10, got 10, 1, 2")["total"] == 3
    assert table.ok("Duke fires the colt at a gallop against ac 10, got 13")["outcome"] == "hit"
    assert table.ok("Mae shoots at a gallop against ac 10, got 17")["outcome"] == "miss"


def test_a_customized_weapon():
    changes = Frozen({"attack": 2, "damage": 1, "threat": 1, "multiplier": 1, "range": 1, "rate": 1})
    table = duke(custom=Frozen({"colt 45": changes}))
    assert table.ok("Duke shoots against ac 13 at 149 feet, got 19, 10, 1, 1, 1, 1")["total"] == 8
    assert table.ok("Duke full attacks against ac 13, got 10, 1, 10, 1")["total"] == 4


def test_reloading_draws_on_spare_rounds():
    table = duke(inventory=Frozen({"pistol cartridge": 4}), spent=Frozen({"colt 45": 6}))
    assert table.ok("Duke reloads")["data"]["shots"] == 4
    assert "no pistol cartridge" in table.refused("Duke reloads")["error"]


def test_the_dust_gun_is_played_as_it_is_looked_up():
    played = [(blow.part, blow.damage, blow.dc or "") for blow in procedure("dust gun").blows]
    assert played == [tuple(row[1:4]) for row in CHARTS["dust gun hit location"].rows]
