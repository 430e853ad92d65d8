"""Every row of the book's tables, with scripted dice."""

import pytest

from sayroll.rules.dino_riders.game import GAME
from tests.support.paths import ROOT
from tests.support.process import replies, sayroll_here
from tests.support.table import Table
from tests.support.transcripts import differences

TEAM = "new team Max the rogue and Rex the stegosaurus"
STATS = ("bond", "action", "subtle")


def table(*lines):
    return Table("dino-riders", *lines)


@pytest.mark.parametrize(
    ("rider", "rider_dice", "dino", "dino_dice"),
    [
        ("bounty hunter", [6, 10, 8], "stegosaurus", [8, 10, 6]),
        ("rogue", [8, 6, 10], "dienonychus", [6, 10, 8]),
        ("rascal", [10, 6, 8], "iguanodon", [8, 8, 8]),
        ("vagabond", [8, 8, 8], "tyrannosaurus", [6, 12, 6]),
        ("smuggler", [6, 6, 12], "brachiosaurus", [10, 8, 6]),
    ],
)
def test_types(rider, rider_dice, dino, dino_dice):
    play = table(f"new team Ann the {rider} and Bo the {dino}")
    for name, kind, dice in (("Ann", rider, rider_dice), ("Bo", dino, dino_dice)):
        sheet, entry = play.ok(f"show {name}")["data"], play.ok(f"lookup {kind}")["data"]
        assert [sheet[stat]["die"] for stat in STATS] == dice == [entry[stat] for stat in STATS]


def test_wheelhouse_table():
    play = table(TEAM)
    rolled = [play.ok(f"roll wheelhouses, got {face} and {face}")["data"]["wheelhouses"] for face in range(1, 7)]
    assert [(row["Rex"], row["Max"]) for row in rolled] == [
        ("tracking", "gamble"),
        ("carnage", "marketplace"),
        ("intimidation", "sexy"),
        ("high speed", "bareknuckle"),
        ("blast off", "hacking"),
        ("scavenge", "repurpose"),
    ]


def test_solo_bands():
    outcomes = [table(TEAM).ok(f"Max rolls subtle, got {face}")["outcome"] for face in range(1, 11)]
    assert outcomes == ["disaster"] * 3 + ["failure"] * 2 + ["success"] * 3 + ["awesome"] * 2


def test_joint_bands():
    lines = (TEAM, "set Max action to d10")
    outcomes = [table(*lines).ok(f"we roll action, got {n // 2}, {n - n // 2}")["outcome"] for n in range(2, 21)]
    assert outcomes == ["disaster"] * 5 + ["failure"] * 5 + ["success"] * 6 + ["awesome"] * 3


@pytest.mark.parametrize(
    ("card", "effect", "changes"),
    [
        ("ace of clubs", "ok", {}),
        ("2 of clubs", "shame", {"bond": {"die": 8, "confidence": 3, "shame": 2}}),
        ("3 of clubs", "valuable", {}),
        ("4 of clubs", "friend", {}),
        ("5 of clubs", "sick", {"sick": True}),
        ("6 of clubs", "chase", {}),
        ("7 of clubs", "next time", {"shaken": True}),
        ("8 of clubs", "off course", {}),
        ("9 of clubs", "pride", {"bond": {"die": 8, "confidence": 2, "shame": 1}}),
        ("10 of clubs", "pride", {"bond": {"die": 8, "confidence": 1, "shame": 1}}),
        ("jack of clubs", "hurt", {"injury": -1}),
        ("queen of clubs", "hurt bad", {"injury": -2}),
        ("king of clubs", "real bad", {"injury": -3}),
        ("joker", "killed", {"dead": True}),
    ],
)
def test_crash_cards(card, effect, changes):
    play = table(TEAM, "set Max and Rex bond confidence to 3")
    before = play.ok("show team")["data"]
    assert effect in play.ok(f"we land, got 3, 3, {card}")["data"]["effect"].lower()
    shamed = {"bond": {"die": 8, "confidence": 3, "shame": 1}}
    assert play.ok("show team")["data"] == {role: sheet | shamed | changes for role, sheet in before.items()}


def test_catalysts():
    play = table()
    ranks = ["ace", *range(2, 11), "jack", "queen", "king"]
    gists = "wealth,big time,deal,redemption,law,supply,salvage,ally,partner,rescue,should not be,scanner,distress"
    for rank, gist in zip(ranks, gists.split(","), strict=True):
        assert not any(
            differences(play.ok(f"draw an adventure, got {rank} of hearts")["data"], {"catalyst": f"~{gist}"})
        )
        assert gist in play.ok(f"{rank} of spades adventure")["data"]["catalyst"]


@pytest.mark.parametrize(
    ("suit", "location", "twist"),
    [
        ("hearts", "station", "old flame"),
        ("clubs", "hulk", "fight"),
        ("diamonds", "forgotten world", "paid off"),
        ("spades", "void beyond", "truth"),
    ],
)
def test_suits(suit, location, twist):
    play = table()
    assert not any(
        differences(play.ok(f"draw an adventure, got 2 of {suit}")["data"], {"location": f"~{location}", "twist": None})
    )
    assert twist in play.ok(f"draw an adventure, got joker, joker, 2 of {suit}")["data"]["twist"]


def test_every_entry_is_found_by_name_and_points_to_real_ones():
    play, entries = table(), list(GAME.entries())
    for entry in entries:
        reply = play.ok(f"lookup {entry.name}")
        assert (reply["source"], reply["data"]) == (entry.source, entry.data), entry.name
        assert set(entry.related) <= {other.name for other in entries}


def test_the_example_evening_meets_its_own_expectations():
    run = sayroll_here("--json", ROOT / "examples" / "dino-riders-evening.dsl")
    assert run.returncode == 0, run.stdout
    assert {"awesome", "success", "failure", "disaster"} <= {reply.get("outcome") for reply in replies(run)}
