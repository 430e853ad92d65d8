"""A fight in a GM's own words, and talk that must do nothing. The lines are model-written."""

import pytest

from tests.support.table import Table

SCENE = (
    "Ada is a level 4 soldier with str 14",
    "Bo is a level 3 spy",
    "add a triceratops named Clover",
    "add 2 raptors",
    "give Ada a knife",
    "Bo takes 6 damage",
)
RIFLE, KNIFE = "Ada attacks Raptor 1 with winchester rifle", "Ada attacks Raptor 1 with knife"

WORDINGS = {
    RIFLE: [
        "Ada puts a bullet in raptor 1",
        "Ada draws a bead on raptor 1 and fires",
        "Ada ducks behind cover and shoots raptor 1",
        "from behind the wagon, Ada plugs raptor 1 in the leg",
        "Ada fires at raptor 1 from cover",
        "Ada shoots past Bo at raptor 1",
    ],
    KNIFE: ["Ada slashes at raptor 1", "Ada runs up to raptor 1 and stabs it", "Ada buries her blade in raptor 1"],
    f"{KNIFE} while flanking": ["Ada stabs raptor 1, +2 flanking", "Ada stabs raptor 1, flanking with Bo"],
    f"{RIFLE} -2": ["Ada shoots raptor 1, -2 for the rain", "Ada shoots raptor 1 at a 2 point penalty"],
    f"{RIFLE} with half cover": ["Ada shoots raptor 1, it has cover", "Ada shoots raptor 1 with +4 cover"],
    f"{RIFLE} at 60 feet": ["Ada shoots raptor 1, it's about 60 feet off"],
    f"{RIFLE}, got 14 total": ["Ada shoots raptor 1 and hits AC 14", "Ada gets 14 to hit raptor 1"],
    "Ada attacks Raptor 1 and Raptor 2 with frag grenade": ["Ada lobs a grenade at raptors 1 and 2"],
    "Raptor 1 attacks Bo with bite": ["raptor 1 sinks its teeth into Bo", "raptor 1 bites Bo back"],
    "Raptor 1 and Raptor 2 attack Bo with rake": ["the raptors go for Bo"],
    "Ada takes 5 damage": [
        "the trap hits Ada for 5",
        "raptor 1 claws Ada for 5",
        "Ada -5 hp",
        "Ada is down another 5 hp",
        "Ada takes 5 dmg from raptor 1's bite",
    ],
    "Bo takes 2 subdual": ["Ada punches Bo for 2"],
    "Ada takes 3 damage, then Bo takes 4 damage": ["3 damage to Ada and 4 to Bo", "Ada takes 3, Bo 4"],
    "Ada takes 3d6 damage": ["Ada falls 35 feet"],
    "heal Bo for 4": ["Ada bandages Bo for 4", "Bo gains 4 hp", "Ada gives Bo 4 hp back", "Bo +4 hp"],
    "heal Bo fully": ["Bo is back at full health", "Ada brings Bo back to full"],
    "Ada and Bo rest for 8 hours": ["the party beds down until dawn", "the posse calls it a night"],
    "Ada is prone": ["Ada hits the deck", "raptor 1 knocks Ada down", "Ada flings herself to the ground"],
    "Ada is blinded for 20 rounds": ["the flash blinds Ada for 2 minutes"],
    "Ada is prone, then Ada is stunned for 2 rounds": ["Ada is prone and stunned for 2 rounds"],
    "Raptor 2 is dead": ["Ada finishes off raptor 2", "mark raptor 2 as dead"],
    "Bo rolls will save dc 13": ["I need a will save, Bo, dc 13", "Bo rolls will against the fear, needs a 13"],
    "set Bo's initiative to 14": ["Bo init 14", "put Bo at 14 in the order"],
    "initiative: Ada at 18, Raptor 1 at 9, Raptor 2 at 9": ["initiative: Ada 18, the raptors 9"],
    "Ada mounts Clover": ["Ada leaps onto Clover", "Ada climbs up on Clover's back", "Ada mounts up"],
    "set Ada's hp to 3": ["Ada drops to 3", "put Ada at 3 hp"],
    "Ada takes 2 str damage": ["Ada takes 2 strength damage"],
    "Ada equips knife": ["Ada whips out her blade"],
    "add 2 rustlers with hp 9": ["add 2 rustlers with 9 hp each"],
}

TALK = [
    "Ada goes after Bo",
    "Ada slaps Bo on the back",
    "Ada leaps 15 feet",
    "Ada darts 20 feet",
    "Ada unloads the rifle",
    "Ada hits on Bo",
    "Ada takes aim at raptor 1",
    "Ada wants to shoot raptor 1",
    "Ada tries to kill raptor 1",
    "Ada shoots raptor 1 through the smoke",
    "Bo stabs raptor 1",
    "raptor 1 shoots Bo",
    "Ada takes 10 to search the room",
    "6 subdual to Ada and 3 to Bo",
    "Ada is stunned by the news",
    "Ada has -2 AC",
    "Ada's wis is +3",
    "Kit is a level 2 spy with +2 dex",
    "Ada is a Union spy",
    "we're down to 3",
]


@pytest.fixture(scope="module")
def shared():
    return Table("broncosaurus", *SCENE)


@pytest.fixture
def table():
    return Table("broncosaurus", *SCENE)


@pytest.mark.parametrize(("words", "line"), [(words, line) for words, lines in WORDINGS.items() for line in lines])
def test_a_wording(shared, words, line):
    before = shared.shell.campaign.journal.head
    reply = shared.ok(line)
    if shared.shell.campaign.journal.head != before:
        shared.ok("undo")
    assert reply["command"] == words
    assert len(reply["text"].splitlines()) <= 3


@pytest.mark.parametrize("line", TALK)
def test_talk_is_refused(shared, line):
    assert not shared.refused(line)["rolls"]


def test_the_verb_takes_the_rifle_up_again(table):
    table.ok("Ada stabs raptor 1")
    assert "Winchester" in table.ok("Ada shoots again")["text"]
    assert table.ok("show Ada")["data"]["inventory"] == {"knife": 1, "winchester rifle": 1}


def test_a_swing_with_a_gun_in_hand_asks(table):
    assert table.ok("Ada takes a swing at raptor 1")["data"]["options"] == ["knife", "unarmed strike"]
    assert table.ok("Bo takes a swing at raptor 1")["command"] == "Bo attacks Raptor 1 with automatic pistol"


@pytest.mark.parametrize(("answer", "is_caught"), [("yes", True), ("no", False)])
def test_a_blast_near_an_ally_asks(table, answer, is_caught):
    assert table.ok("Ada throws a grenade at raptor 1 next to Bo, got 19")["kind"] == "question"
    assert ("Bo takes" in table.ok(answer)["text"]) == is_caught


@pytest.mark.parametrize(
    ("way", "line"),
    [
        ("with one quarter cover", "+4 = 14 against AC 18"),
        ("with nine tenths cover", "+4 = 14 against AC 26"),
        ("into melee", "+0 = 10 against AC 16"),
        ("from higher ground", "+4 = 14 against AC 16"),
        ("+1 for higher ground", "+5 = 15 against AC 16"),
    ],
)
def test_a_situation_moves_the_roll(table, way, line):
    assert line in table.ok(f"Ada shoots raptor 1 {way}, got 10")["text"]


@pytest.mark.parametrize(("face", "outcome"), [(20, "miss"), (21, "hit")])
def test_concealment_is_a_chance_to_miss(table, face, outcome):
    assert table.ok(f"Ada shoots raptor 1 with concealment, got 15, {face}")["outcome"] == outcome


def test_a_mount_is_no_second_target(table):
    table.refused("Ada shoots raptor 1 from Clover's back")
    table.ok("Ada hops on Clover")
    assert table.ok("Ada throws a grenade at raptor 1 on Clover")["command"].startswith("Ada attacks Raptor 1 with")
    assert table.ok("Bo climbs up behind Ada")["command"] == "Bo mounts Clover"
    assert table.ok("Ada's mount gores raptor 2")["command"] == "Clover attacks Raptor 2 with gore"
    assert table.ok("Ada slides off Clover")["command"] == "Ada dismounts"


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("Ada takes 2d6, reflex dc 15 for half, got 4, 5, 20", 4),
        ("Ada takes 2d6, reflex dc 15 for half, got 4, 5, 2", 9),
        ("Ada rolls fort dc 15 or takes 2d6, got 4, 5, 20", 0),
        ("Ada takes half of 9", 4),
    ],
)
def test_damage_that_may_be_halved(table, line, total):
    assert table.ok(line)["total"] == total


def test_conditions_last_as_rolled_and_can_be_cleared(table):
    assert "stunned (3 rounds)" in table.ok("Ada is stunned for 1d4 rounds, got 3")["text"]
    table.ok("Ada is on fire")
    assert table.ok("Ada's stun wears off")["data"]["conditions"] == ["burning"]
    assert table.ok("clear Ada's conditions")["data"]["conditions"] == []


@pytest.mark.parametrize(
    ("kind", "roll", "held", "plain"),
    [
        ("attack", "Ada shoots raptor 1, got 2", "d20 2 +6", "d20 2 +4"),
        ("will save", "Ada rolls will, got 2", "d20 2 +3", "d20 2 +1"),
        ("initiative", "roll initiative for Ada, got 2", "Ada 4", "Ada 2"),
    ],
)
def test_a_held_modifier_is_spent_once_on_its_kind_of_roll(table, kind, roll, held, plain):
    table.ok(f"Ada gets +2 on her next {kind}")
    assert "held" not in table.ok("Ada rolls fort")["text"]
    assert held in table.ok(roll)["text"]
    assert plain in table.ok(roll)["text"]


def test_a_correction_or_a_follow_up_keeps_what_was_said(table):
    table.ok("Ada shoots raptor 1 at 30 yards, -2 for rain, it has cover, got 3")
    assert "-1 at 90 feet with half cover" in table.ok("I forgot the +1")["text"]
    assert "cover" not in table.ok("actually from cover")["text"]
    table.ok("Ada stabs raptor 1 +1, got 2")
    assert table.ok("and raptor 2 as well")["command"] == "Ada attacks Raptor 2 with knife +1"


def test_long_working_is_kept_for_why(table):
    assert len(table.ok("Ada shoots raptor 1, got 20, 20, 1, 1, 1")["text"].splitlines()) == 1
    assert "To confirm: d20 20" in table.ok("why")["text"]


def test_a_change_of_class_asks_where_someone_can_answer(table):
    table.shell.attended = True
    assert table.ok("Ada is a level 5 soldier")["kind"] == "change"
    assert table.ok("Ada is a spy")["kind"] == "question"
    table("no")
    assert table.ok("show Ada")["data"]["classes"] == {"soldier": 5}


def test_a_creature_on_no_sheet_can_be_shown(table):
    assert table.ok("show the stegoceras")["data"]["species"] == "stegoceras"


def test_a_long_list_of_quoted_names_is_read():
    table = Table("broncosaurus", "add 30 raptors")
    names = " and ".join(f'"Raptor {number}"' for number in range(1, 31))
    assert "Raptor 1 to 30" in table.ok(f"put aside {names} as pack")["text"]


def test_too_few_damage_faces_for_a_group_are_refused():
    table = Table("broncosaurus", *SCENE)
    assert "takes more dice" in table("the raptors rolled 3 and 4 for damage with talons")["text"]


def test_a_long_list_is_read_after_its_creatures_are_brought_back_in():
    table = Table("broncosaurus", "add 30 t-rexes", "put the t-rexes aside as den", "bring in den")
    table.ok(" and ".join(f"T-rex {number}" for number in range(1, 30)) + " are allies")
    assert "T-rex 30" in table("the t-rex takes 3 damage")["text"]
