"""The games in rules/ that are written in .dsl alone."""

from collections import Counter
from itertools import product

import pytest

from tests.support.paths import ROOT
from tests.support.process import replies, sayroll
from tests.support.speech import model, recording
from tests.support.table import Table

GAMES = ("blades", "fate", "ironsworn")
KIRA, RUTH = "new character Kira with iron 2", ("new character Ruth with fight 2", "new character Ghoul")


@pytest.mark.parametrize("game", GAMES)
def test_it_passes_its_own_script_and_the_check(game):
    run = sayroll("--json", ROOT / f"rules/{game}.test.dsl")
    assert replies(run)[-1]["text"] == "All tests passed."
    assert sayroll("--check", ROOT / f"rules/{game}.dsl").stdout == f"{game}.dsl: no problems found.\n"
    assert len((ROOT / f"rules/{game}.dsl").read_text("utf-8").splitlines()) < 400


@pytest.mark.parametrize("game", GAMES)
def test_its_page_has_its_notice_word_for_word(game):
    notice = Table(game).ok("lookup credit")["text"].splitlines()[0].partition("Adapted. ")[2]
    assert "Creative Commons" in notice
    assert notice in (ROOT / f"docs/games/{game}.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("game", "setup", "line", "dice"),
    [
        ("blades", ["new character Cross with prowl 3"], "Cross rolls prowl", [range(1, 7)] * 3),
        ("blades", ["new character Cross"], "Cross resists with insight", [range(1, 7)] * 2),
        (
            "blades",
            ["new character Al with hunt 2", "new character Bo with hunt 1"],
            "Al leads Bo in hunt",
            [range(1, 7)] * 3,
        ),
        ("fate", RUTH, "Ruth rolls fight against 1", [(-1, 0, 1)] * 4),
        (
            "ironsworn",
            [KIRA, "set Kira's momentum to -3"],
            "Kira faces danger with iron",
            [range(1, 7), *[range(1, 11)] * 2],
        ),
        (
            "ironsworn",
            [KIRA, "Kira gains 5 momentum"],
            "Kira rolls iron burning momentum",
            [range(1, 7), *[range(1, 11)] * 2],
        ),
    ],
)
def test_odds_are_what_playing_every_face_gives(game, setup, line, dice):
    table, outcomes, totals = Table(game, *setup).shell, Counter(), []
    odds = table.say(f"odds {line}").data
    for faces in product(*dice):
        reply = table.say(f"{line}, got {', '.join(map(str, faces))}")
        outcomes[reply.outcome] += 1
        totals.append(reply.total)
        table.say("undo")
    assert odds["exact"] and odds["mean"] == pytest.approx(sum(totals) / len(totals))
    assert odds["outcomes"] == pytest.approx({outcome: n / len(totals) for outcome, n in outcomes.items()})


@pytest.mark.parametrize(
    ("game", "setup", "line", "told"),
    [
        ("blades", ["new character Cross"], "Cross rolls prowl pushing with a devil's bargain", "Choose one"),
        ("blades", ["new character Cross"], "Cross rolls prowl assisted by Cross", "themselves"),
        ("blades", ["new character Cross"], 'Cross takes level 5 harm "Gone"', "1 to 4"),
        ("blades", ["new character Cross"], "tick Cross", "that takes a clock"),
        ("blades", ["new character Cross", "set Cross's trauma to 4"], "Cross indulges vice", "retired"),
        ("blades", ["new crew Crows"], "Crows spend 9 coin", "only 0"),
        ("fate", RUTH, "Ruth rolls fight, got 2, 0, 0, 0", "cannot show 2"),
        ("fate", RUTH, "Ruth takes 4 mental stress", "does not fit"),
        ("fate", RUTH, "Ruth gains 4 mental stress", "does not fit"),
        ("fate", RUTH, "Ruth spends 4 fate points", "only 3"),
        ("fate", [*RUTH, "Ruth rolls fight"], 'Ruth invokes "Nothing"', "No character and no scene"),
        ("fate", [*RUTH, "Ruth has aspect Tall", "Ruth rolls fight"], "Ghoul invokes Tall", "not Ghoul's"),
        ("fate", [*RUTH, "Ruth has aspect Tall"], "Ruth invokes Tall", "does not apply"),
        ("fate", [*RUTH, "Ruth goes first"], "Ruth goes next", "Still to go: Ghoul"),
        ("ironsworn", [KIRA, "Kira loses 1 health", "Kira is wounded"], "Kira gains 1 health", "wounded"),
        ("ironsworn", [KIRA, "new epic vow Oath", "roll progress on Oath"], "Kira burns momentum", "does not apply"),
        ("ironsworn", [KIRA], "new epic vow Kira", "taken"),
    ],
)
def test_what_the_rules_forbid_is_refused_in_a_players_words(game, setup, line, told):
    error = Table(game, *setup).refused(line)["error"]
    assert told in error and ".dsl" not in error


def test_a_move_for_the_whole_party_is_made_once():
    table = Table("ironsworn", KIRA, "new character Bran with wits 2")
    assert table("we undertake a journey, got 3, 4, 9")["data"]["options"] == ["Kira", "Bran"]
    reply = table.ok("Bran")
    assert (reply["outcome"], reply["data"]["supply"]) == ("weak hit", 4)


@pytest.mark.parametrize(("dice", "is_idle"), [("3, 1, 2", True), ("1, 4, 9", False), ("1, 8, 9", True)])
def test_momentum_burnt_for_nothing_is_pointed_out(dice, is_idle):
    table = Table("ironsworn", KIRA, "Kira gains 3 momentum", f"Kira rolls wits, got {dice}")
    assert ("gains nothing" in table.ok("Kira burns momentum")["text"]) == is_idle


def test_fate_names_nobody_as_next_and_knows_who_is_still_to_go():
    table = Table("fate", *RUTH, "new character Al", "Ruth goes first", "Al goes next", "rename Al to Bo")
    assert table.ok("who hasn't gone yet?")["data"]["names"] == ["Ghoul"]
    for question in ("whose turn is it", "who goes after Bo"):
        assert "Bo's turn. Still to go: Ghoul." in table.ok(question)["text"]
    table.ok("Ghoul goes next")
    assert "Exchange 2" in table.ok("Ghoul goes next")["text"]
    assert table.ok("who hasn't gone yet?")["data"]["names"] == ["Ruth", "Bo"]


def test_an_invoke_asks_for_the_aspect_that_it_left_out():
    table = Table("fate", *RUTH, "Ruth has aspect Tall", "scene aspect On Fire")
    total = table.ok("Ruth rolls fight, got 0, 0, 0, 0")["total"]
    assert table("Ruth spends a fate point for plus two")["data"]["options"] == ["Tall", "On Fire"]
    assert table.ok("On Fire")["total"] == total + 2
    assert table.ok("show Ruth's fate points")["data"]["fate_points"] == 2


def test_an_attack_asks_for_both_skills():
    table = Table("fate", *RUTH)
    assert "Which skill?" in table("Ruth punches the ghoul")["text"]
    assert "Which defending skill?" in table("fight")["text"]
    assert table.ok("athletics")["command"] == "Ruth attacks Ghoul with fight against athletics"


def test_aspects_are_listed_from_every_sheet_and_the_scene():
    table = Table("fate", *RUTH, "Ruth has aspect Tall", "scene aspect On Fire")
    wanted = {"Ruth's aspects": ["Tall"], "Scene aspects": ["On Fire"]}
    assert table.ok("what aspects are in play?")["data"]["texts"] == wanted


def test_a_game_waits_until_a_line_that_no_other_reads_takes_it_up():
    table = Table()
    assert [outline.id for outline in table.shell.view.outlines() if outline.id in GAMES] == []
    assert table("new character Ruth")["game"] not in GAMES
    table("cancel")
    assert not table("add clock tower")["ok"]
    assert table.ok("new clock Alarm with 6 segments")["game"] == "blades"
    assert table.ok("rider rolls action")["game"] == "dino-riders"
    assert table.ok("tick Alarm by 2")["data"]["filled"] == 2


def test_a_game_of_ones_own_with_the_same_name_takes_its_place(tmp_path):
    (tmp_path / "fate.dsl").write_text('title "My Fate"\nstat luck from 0 to 3\n')
    run = sayroll("--json", "--games-dir", tmp_path, "--game=fate", "-c", "new character Al with luck 2")
    assert (replies(run)[0]["data"]["luck"], run.stderr) == (2, "")


@pytest.mark.audio
@pytest.mark.parametrize(
    ("game", "setup", "lines"),
    [
        (
            "blades",
            ["new character Cross with prowl 2", "new character Oscar", "new clock Alarm"],
            ["Cross rolls prowl pushing assisted by Oscar", "Cross resists with prowess", "tick Alarm by three"],
        ),
        (
            "fate",
            [*RUTH, 'Ruth has aspect "Hard as Nails"'],
            ["Ruth rolls athletics against good", "Ruth invokes hard as nails", "Ruth takes three physical stress"],
        ),
        (
            "ironsworn",
            ["new character Kate", "new epic vow Beacon"],
            [
                "Kate faces danger with shadow",
                "Kate burns momentum",
                "mark progress on Beacon",
                "ask the oracle likely",
            ],
        ),
    ],
)
def test_it_can_be_spoken(game, setup, lines):
    sounds = (f"--audio={recording(f'referee, {line}', 'kristin')}" for line in lines)
    run = sayroll("--json", f"--game={game}", "--model", model(), *(f"-c{line}" for line in setup), *sounds)
    typed = Table(game, *setup)
    heard = [(reply["ok"], reply["command"]) for reply in replies(run) if "heard" in reply]
    assert heard == [(True, typed.ok(line)["command"]) for line in lines]


@pytest.mark.parametrize("line", ["we lose 1 supply", "the party loses 1 supply", "Kira and Sadia lose 1 supply"])
def test_a_group_changes_what_it_shares_once_and_what_each_has_in_turn(line):
    table = Table("ironsworn", KIRA, "new character Sadia", line, line.replace("supply", "spirit"))
    sheets = [table.ok(f"show {name}")["data"] for name in ("Kira", "Sadia")]
    assert [(sheet["supply"], sheet["spirit"]) for sheet in sheets] == [(4, 4), (4, 4)]
    table.ok("Kira loses 1 supply, then Sadia loses 2 supply")
    assert table.ok("show Kira")["data"]["supply"] == 1


def test_questions_about_harm_are_answered_from_the_sheet():
    table = Table("ironsworn", KIRA, "new character Sadia", "Kira is wounded")
    assert table.ok("who is hurt")["data"]["names"] == ["Kira"]
    assert [table.ok(f"is Kira {what}?")["text"][:2] for what in ("wounded", "shaken")] == ["Ye", "No"]


def test_a_push_after_the_roll_keeps_its_dice_and_a_name_said_twice_counts_once():
    table = Table("blades", "new character Al with hunt 1", "new character Bo with hunt 1", "Al rolls hunt, got 6")
    assert table.ok("Al pushes himself, got 6")["outcome"] == "critical"
    assert len(table.ok("Al leads Bo and Bo in hunt")["rolls"]) == 2


@pytest.mark.parametrize(
    ("lines", "score"),
    [
        ("Kira rolls iron; 5; 3 and 9", 5),
        ("Kira rolls iron; 5 against 3 and 9", 5),
        ("Kira rolls iron, got 5, 3, 9", 5),
        ("Kira rolls iron; 5 on the action die; 3 and 9", 7),
        ("Kira rolls iron, 5 on the action die, 3 and 9 on the challenge dice", 7),
        ("set Kira's momentum to -5; Kira rolls iron; 5; 1 and 9", 2),
    ],
)
def test_an_action_score_may_be_reported_unless_momentum_could_cancel_its_die(lines, score):
    *before, last = lines.split("; ")
    reply = Table("ironsworn", KIRA, "Kira reports totals", *before).ok(last)
    assert (reply["total"], reply["outcome"]) == (score, "weak hit")


def test_a_word_of_the_ladder_gives_a_skills_rating():
    table = Table("fate", "new character Zed with great fight and poor will", "raise Zed's lore to fair")
    assert [table.ok("show Zed")["data"][skill] for skill in ("fight", "will", "lore")] == [4, -1, 2]
    assert table.ok("new character Good Will")["text"] == "Good Will joins the game."


def test_we_stands_for_the_crew_and_asks_between_two():
    table = Table("blades", "new character Al", "new character Bo")
    assert "no crew yet" in table.refused("we gain 1 rep")["text"]
    for line in ("new crew Owls", "we gain 1 rep", "sorry, 2", "new crew Rooks"):
        table.ok(line)
    assert table.ok("we gain 3 rep")["kind"] == "question"
    table.ok("Rooks")
    assert [table.ok(f"show {crew}")["data"]["rep"] for crew in ("Owls", "Rooks")] == [2, 3]


def test_momentum_resets_by_its_own_rule_and_cannot_be_cleared():
    table = Table("ironsworn", KIRA, "Kira is wounded", "set Kira's momentum to 7")
    assert "Say what to set it to" in table.refused("clear Kira's momentum")["text"]
    table.ok("reset Kira's momentum")
    assert table.ok("show Kira")["data"]["momentum"] == 1


def test_setting_a_clock_may_fill_it():
    table = Table("blades", "new clock Alarm with 6 segments", "tick Alarm")
    assert "The clock is full." in table.ok("set Alarm to 6")["text"]
    table.refused("add 2 segments")
    assert "2 of 6" in table.ok("Alarm goes back to 2")["text"]


def test_the_scenes_aspects_are_added_shown_and_struck_out_with_no_name():
    table = Table("fate", *RUTH, 'add the aspect "Dark" to the scene')
    assert table.ok("what are the scene aspects")["text"] == 'The scene aspects are "Dark".'
    assert table.ok("show Ghoul")["data"]["aspects"] == []
    assert table.ok("what is a scene aspect")["kind"] == "lookup"
    assert table.ok("remove the aspect Dark")["text"] == "There are no scene aspects."


def test_a_text_is_struck_from_wherever_it_is_and_the_shell_asks_between_two_places():
    table = Table("fate", *RUTH, 'Ruth has aspect "Dark"', 'scene has aspect "Dark"')
    assert 'Ghoul has no "Dark"' in table.refused("remove Dark from Ghoul")["text"]
    assert table.ok("remove the aspect Dark")["kind"] == "question"
    table.ok("cancel")
    sheet = table.ok("Ruth loses the aspect Dark")["data"]
    assert (sheet["aspects"], sheet["scene_aspects"]) == ([], ["Dark"])


@pytest.mark.parametrize(
    ("move", "momentum", "supply"),  # after a strong hit, a weak hit and a miss
    [
        ("compels with heart", (3, 3, 2), (5, 5, 5)),
        ("swears an iron vow", (4, 3, 2), (5, 5, 5)),
        ("undertakes a journey", (2, 2, 2), (5, 4, 5)),
        ("enters the fray with wits", (4, 2, 2), (5, 5, 5)),
        *((move, (2, 2, 2), (5, 5, 5)) for move in ("makes camp", "strikes with iron", "clashes with edge")),
    ],
)
def test_an_ironsworn_move_applies_only_its_fixed_results(move, momentum, supply):
    table = Table("ironsworn", "new character Kira")
    replies = []
    for challenge in ("1, 1", "1, 10", "10, 10"):
        replies.append(table.ok(f"Kira {move}, got 3, {challenge}"))
        table.ok("undo")
    assert [reply["outcome"] for reply in replies] == ["strong hit", "weak hit", "miss"]
    assert tuple(reply["data"]["momentum"] for reply in replies) == momentum
    assert tuple(reply["data"]["supply"] for reply in replies) == supply


def test_resupplying_gives_two_supply_on_a_strong_hit_but_not_to_the_unprepared():
    table = Table("ironsworn", "new character Kira", "Kira loses 4 supply")
    assert table.ok("Kira resupplies, got 3, 1, 10")["data"]["supply"] == 1
    assert table.ok("Kira resupplies, got 3, 1, 1")["data"]["supply"] == 3
    table.ok("Kira is unprepared")
    table.refused("Kira resupplies")
