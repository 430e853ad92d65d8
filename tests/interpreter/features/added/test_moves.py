"""The language of moves, in small games made for the purpose."""

import json
import re

import pytest

from sayroll.interpreter.features.added.finding import from_file
from sayroll.interpreter.features.added.moves.reading import DECLARATIONS, DEEDS
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.game import Refusal
from tests.interpreter.features.added.conftest import HEAD
from tests.support.paths import ROOT
from tests.support.process import replies, sayroll

CLIMB = """
choice pace with bonus
    slow / careful: 2
    fast: -1
end
move $who climbs [up] with $stat
    or $who makes a $stat climb
    option at a $pace pace
    option +$edge=0
    option $roped when on a rope
    options past $text
    roll $die = d6
    let $total = $die + $who's $stat + $edge + $roped - count($text)
    if $pace is not nothing
        let $total = $total + $pace.bonus
    end
    report sixes = $die is 6
    return $total
end
"""


@pytest.mark.parametrize(
    ("line", "command", "total"),
    [
        ("Al climbs with grit", "Al climbs with grit", 5),
        ("Al, go ahead and climb up with grit +0", "Al climbs with grit", 5),
        ("Al: I made a grit climb on a rope", "Al climbs with grit on a rope", 6),
        ("Al is climbing with wit minus one at a careful pace", "Al climbs with wit at a slow pace -1", 4),
        ('Al climbs with grit past "ice" past bats', 'Al climbs with grit past "ice" past "bats"', 3),
    ],
)
def test_a_move_takes_any_person_tense_and_order_of_options(play, line, command, total):
    reply = play(CLIMB, "new character Al with grit 2").say(f"{line}, got 3")
    assert (reply.command, reply.total, reply.data["sixes"]) == (f"{command}, got 3", total, False)


def test_an_option_or_a_word_is_amended_with_the_same_dice(play):
    table = play(CLIMB, "new character Al with grit 2", "Al climbs with grit, got 3")
    assert [table.say(f"that was {words}").total for words in ("on a rope", "wit", "at a fast pace")] == [6, 4, 3]


def test_a_plan_or_a_denial_does_nothing(play):
    table = play(CLIMB, "new character Al")
    assert not any(table.say(line).ok for line in ("Al might climb with grit", "Al doesn't climb with grit"))


POOL = """
move throw $count d/dee $sides
    roll $pool = a pool of $count d$sides
    report dice = $pool
    return {}
end
"""


@pytest.mark.parametrize(
    ("result", "mean"),
    [
        ("max($pool)", 220 / 64),
        ("min($pool)", 100 / 64),
        ("count($pool, 3, 4)", 1.5),
        ("count($pool, 2) + max($pool) + sum($pool)", 0.75 + 220 / 64 + 7.5),
    ],
)
def test_the_dice_of_a_pool_have_exact_odds_however_they_are_read(play, result, mean):
    table = play(POOL.format(result))
    assert table.say("odds throw 3d4").data["mean"] == pytest.approx(mean)
    assert table.say("throw 3d4, got 2, 4, 3").data["dice"] == [4, 3, 2]


def test_a_question_in_mid_roll_keeps_the_dice(play):
    source = (
        'move $who dares\nroll $die = d100\nask $stat = "Which pays?", grit, wit\n$who gains 1 $stat\nreturn $die\nend'
    )
    table = play(source, "new character Al")
    assert table.say("Al dares, got 77").data["options"] == ["grit", "wit"]
    reply = table.say("wit")
    assert (reply.total, reply.data["wit"], reply.data["grit"]) == (77, 1, 0)


SHIP = """
list scars
sheet ship
    counter hull from 0 to 9
    text motto
end
shared counter doom from 0 to 9
when strain changes
    if $new > 4
        add "cracked" to $who's scars
        $shared gains ($new - 4) doom
    end
end
move $ship vows $text
    set $ship's motto to $text
end
macro $who toils
    $who gains 6 strain
end
"""


def test_every_kind_of_field_is_kept_through_a_rename_and_a_restart(play, tmp_path):
    lines = ("new character Al", "new ship Gull with 3 hull", 'Gull vows "<b>$x # y"', "Al toils", "rename Al to Bo")
    play(SHIP, *lines, campaign=tmp_path / "c").close()
    table = play(SHIP, "new character Al", campaign=tmp_path / "c")
    al, bo, gull = (table.say(f"show {name}").data for name in ("Al", "Bo", "Gull"))
    assert (bo["scars"], bo["strain"], al["scars"], al["doom"]) == (["cracked"], 4, [], 2)
    assert (gull["kind"], gull["motto"], gull["hull"]) == ("ship", "<b>$x # y", 3)
    assert table.say("who is in the party").data["names"] == ["Bo", "Al"]


def test_a_macro_under_odds_reads_what_a_move_reports(play):
    table = play(CLIMB + "macro $who shows off\n$who climbs with grit\nreturn $last.sixes\nend", "new character Al")
    assert table.say("odds Al shows off").data["outcomes"]["true"] == pytest.approx(1 / 6)


@pytest.mark.parametrize(
    "source",
    [
        "move spin\nwhile true\nlet $a = 1\nend\nend",
        "step again\nagain\nend\nmove spin\nagain\nend",
        "move spin\nroll $a = 99999 d6\nend",
        "move spin\nlet $a = joined(1)\nwhile true\nlet $a = joined($a, $a)\nend\nend",
    ],
)
@pytest.mark.parametrize("line", ["spin", "odds spin"])
def test_a_move_always_stops(play, source, line):
    assert re.search("limit|1,000 dice", play(source).say(line).error)


def test_figures_that_double_each_other_are_worked_out_once(play):
    source = "figure fa = $grit\n" + "".join(
        f"figure f{'a' * (n + 1)} = $f{'a' * n} + $f{'a' * n}\n" for n in range(1, 41)
    )
    assert play(source, "new character Al with grit 1").say("show Al").data["f" + "a" * 41] == 2**40


@pytest.mark.parametrize(
    ("source", "line", "told"),
    [
        ("figure guard = $armor", 4, "No field above"),
        ("choice pace with bonus\nslow: 1, 2\nend", 5, "1 value"),
        ('sheet ship\nrule x "y"\nend', 5, "only fields"),
        ("move $who tries\noption with $a and $b\nend", 5, "one slot"),
        ("move $who tries $stat\nor $who has a go\nend", 5, "same slots"),
        ("move $who redoes\namend $x = 1\n$who gains 1 grit\nend", 6, "does nothing else"),
        ("move $who tries\nset $x to 1\nend", 5, "Name a field"),
        ('move $who tries\nsay "x"\nmove $who fails\nend', 6, "missing"),
        ("move [a] the\nend", 4, "other than an article"),
        ("move try\nroll $d = 2d6\nreturn count($d, 6)\nend", 6, "roll a pool"),
        ("move try\nroll $d = 2d6\nlet $e = $d\nreturn max($e)\nend", 7, "roll a pool"),
        ("step read $e\nreturn $e has 6\nend\nmove try\nroll $d = 2d6\nread $d\nend", 5, "roll a pool"),
        ("move try\nroll $d = 1d10 + 1d4\nend", 5, "line of its own"),
        ("move try\nroll $d = d10 + d4\nend", 5, "line of its own"),
        ("move try\nlet $d = 2d6\nend", 5, "line of its own"),
        ("move try\nroll $d = a pool of 2d6 - 1\nend", 5, "nothing can be added"),
        ("move try\nroll on panic\nend", 5, "no table"),
        (
            "table loot by d2\nelse: [gems]\nend\ntable gems by d2\nelse: [two d6]\nend\nmove try\nroll on loot\nend",
            8,
            "such as",
        ),
        ("table fate by card\nelse: x\nend\nmove try\nroll on fate with 3\nend", 8, "by card"),
        ('choice ammo: "9#", shell', 4, "letters or digits"),
        ("counter vim from 0 to 9, starting at $vigor", 4, "No field above"),
    ],
)
def test_a_mistake_in_the_file_names_its_line(play, source, line, told):
    with pytest.raises(Refusal, match=told) as refusal:
        play(source)
    assert refusal.value.line == line


RANK = "choice rank: low, high\n"


@pytest.mark.parametrize(
    ("source", "place", "told"),
    [
        ('move $who tries\n  say "$who.strian"\nend', (5, 8), "strian"),
        ("move $who tries\n  $who gains 1 strian\nend", (5, 16), "strian"),
        ("macro $who tries\n  let $a = $who's grot\nend", (5, 19), "grot"),
        ("move $who tries\n  return $totl\nend", (5, 10), "$totl"),
        ("move $who tries\n  $who pays 1\nend", (5, 3), "No step"),
        ("move $player hops\n  $player gains 1 grit\nend", (5, 3), "takes a number"),
        ("move $who hops\n  $shared loses 1 grit\nend", (5, 3), "not shared"),
        ("move $who hops\n  add 1 to $who.grit\nend", (5, 12), "does not suit"),
        ("figure guard = grit + 2", (4, 16), "$grit"),
        ("move $who hops\n  return $last.outcom\nend", (5, 10), "outcom"),
        ("move $who hops\n  return $who.hull\nend\nsheet ship\nstat hull from 0 to 9\nend", (5, 10), "has no"),
        ("when luck changes\nend", (4, 6), "luck"),
        (RANK + "move try\n  option $rank=lwo\nend", (6, 16), 'never "lwo"'),
        (RANK + "move try\n  option at $rnak=low\nend", (6, 19), "takes a number"),
        (RANK + "move try $rank\n  if $rank is hihg\n  end\nend", (6, 15), 'never "hihg"'),
        (RANK + 'step see $it\n  return "hihg" is $it\nend\nmove try $rank\n  see $rank\nend', (6, 10), "never"),
        ('move try\n  ask $way = "Which?", up, down\n  return $way is dwon\nend', (6, 18), "never"),
        ("step go\nreturn 1, hit\nend\nmove try\ngo\n  return $last.outcome is hti\nend", (9, 27), "never"),
        ("move try\n  return $shared.strain\nend", (5, 10), "not shared"),
        ("move try\n  roll $pool = a pool of 3d6\n  if $pool > 3\n  end\nend", (6, 6), "A pool is a list"),
        ("move try\n  roll $pool = a pool of 3d6\n  return $pool is 6\nend", (6, 10), "A pool is a list"),
        ("move try\n  roll $pool = a pool of 3d6\n  return $pool\nend", (6, 10), "A pool is a list"),
        ("move $who tries $stat\n  roll $a = d6 + $stat\nend", (5, 18), "A number is needed"),
        ("move $who rolls $skil\n  return $who's $skil\nend", (5, 17), "takes a number"),
        ('example "new character Al"\nexample "Al jumps"', (5, 13), "example"),
        ("figure tough = $grit / $wit", (4, 24), "divides by zero"),
        ("step $who pays\nend", (4, 1), "No move comes"),
        ("move $who tries\nend\nmove $who attempts\n  or $who tries\nend", (7, 3), "no better"),
    ],
)
def test_the_check_gives_line_and_column(file, source, place, told):
    file.write_text(HEAD + source)
    problem = replies(sayroll("--json", "--check", file))[-1]
    assert (problem["line"], problem["column"]) == place and told in problem["error"]


def test_the_check_passes_what_only_play_can_tell(file):
    file.write_text(
        HEAD
        + RANK
        + """text motto
example "Al tries high"
example "undo"
move $who tries $rank
    roll $pool = a pool of 2d6
    roll $die = d6
    let $mood = calm
    for $face in $pool
        let $mood = $who.motto
        $who gains ($face > 3) strain
    end
    return count($die, 5, 6) + ($mood is angry) + ($who is Bess) + ($rank is High) + ($pool has 6)
end
"""
    )
    assert "no problems" in sayroll("--check", file).stdout


def test_reload_takes_up_an_edit_and_a_mistake_leaves_the_game_as_it_was(play, file):
    table = play("move $who tries\nreturn 1\nend", "new character Al with grit 2")
    file.write_text(HEAD + "move $who tries\nreturn $who.grit + 5\nend\nmove $who rests\nreturn 0\nend")
    assert table.say("reload").ok
    assert [table.say(line).total for line in ("Al tries", "Al rests")] == [7, 0]
    file.write_text(HEAD + "move $who tries\nreturn (\nend")
    assert table.say("reload").line == 5
    assert table.say("Al tries").total == 7


def test_the_tutorial_builds_a_game_that_passes_its_test(tmp_path):
    page = (ROOT / "docs/tutorial.md").read_text("utf-8")
    *parts, test = re.findall(r"```dsl\n(.*?)```", page, re.DOTALL)
    game = tmp_path / "lantern-watch.dsl"
    for done in range(1, len(parts) + 1):
        game.write_text("\n".join(parts[:done]), "utf-8")
        from_file(game)
    (tmp_path / "test.dsl").write_text(test, "utf-8")
    assert replies(sayroll("--json", game, tmp_path / "test.dsl"))[-1]["text"] == "All tests passed."
    assert "no problems" in sayroll("--check", game).stdout
    said = [line for block in re.findall(r"```text\n(.*?)```", page, re.DOTALL) for line in block.splitlines()]
    assert len(said) > 8 and sayroll(game, *(f"-c{line}" for line in said)).returncode == 0


def test_the_editors_grammar_colours_every_word_that_starts_a_line():
    patterns = json.loads((ROOT / "editors/vscode/sayroll.tmLanguage.json").read_text("utf-8"))["patterns"]
    openings = [pattern["match"] for pattern in patterns if "^" in pattern.get("match", "")]
    examples = [*KEYWORDS.values(), *DECLARATIONS.values(), *DEEDS.values()]
    assert [line for line in examples if not any(re.match(opening, f"  {line}") for opening in openings)] == []
    assert not any(re.match(opening, "Settler rolls grit") for opening in openings)


def test_what_a_move_does_before_its_dice_matter_counts_once_in_each_case_of_its_odds(play):
    source = """
move $who strives
    $who gains 1 strain
    roll $total = 2d6
    let $total = $total + $who.strain
    if $total > 8
        $who gains 1 wit
        let $total = $total + 100
    end
    return $total + 1000 * $who.wit
end
"""
    data = play(source, "new character Ann").say("odds Ann strives").data
    assert (data["min"], data["max"], data["mean"]) == (3, 1113, pytest.approx(8 + 1100 * 15 / 36))
    assert data["consequences"] == pytest.approx({"Ann gains strain": 1, "Ann gains wit": 15 / 36})


def test_a_games_macro_keeps_a_quotation_whole_and_its_dice_in_the_default_notation(play):
    source = "macro enlist $text\nnew character $text\nend\nmacro toss $text\nroll $text\nend\n"
    table = play(source, 'enlist "Ann with grit 3"', "notation roll20")
    assert table.sheets()["Ann with grit 3"]["grit"] == 0
    assert table.say('toss "2d6>4", got 4, 5').total == 1


def test_a_choice_of_what_to_say_makes_no_cases_for_odds(play):
    rolls = "".join(f'roll ${name} = 9d100\nif ${name} * ${name} > 9\nsay "Over."\nend\n' for name in "abcd")
    table = play(f"move boast\n{rolls}return $a\nend")
    assert table.say("odds boast").data["exact"]
    assert table.say("boast").verdict == "Over. Over. Over. Over."


@pytest.mark.parametrize(
    ("line", "said"),
    [("make a grit check", "Checked."), ("Al makes a dash", "Made."), ("give me a grit roll", "Rolled.")],
)
def test_a_games_own_wording_comes_before_those_that_every_move_has(play, line, said):
    moves = {"rolls $stat": "Rolled.", "makes a $stat check": "Checked.", "dashes": "Dashed.", "makes a dash": "Made."}
    source = "".join(f'move $who {words}\n    say "{text}"\nend\n' for words, text in moves.items())
    assert play(source, "new character Al").say(line).verdict == said


def test_each_of_a_group_is_asked(play):
    source = 'move $who dares\nask $stat = "Which pays?", grit, wit\n$who gains 1 $stat\nend'
    table = play(source, "new character Al", "new character Bo", "Al and Bo dare", "grit", "wit")
    assert [(sheet["grit"], sheet["wit"]) for sheet in table.sheets().values()] == [(1, 0), (0, 1)]


def test_reload_tells_of_an_unknown_field_and_keeps_values_within_new_limits(play, file):
    table = play("counter luck from 0 to 9", "new character Al with luck 7")
    file.write_text(HEAD + "counter luck from 0 to 4\nmove $who tries\nreturn $who.lcuk\nend")
    assert "lcuk" in table.say("reload").text
    assert table.sheets()["Al"]["luck"] == 4


def test_any_text_or_flag_can_be_set_by_hand(play):
    lines = ('set Al\'s motto to "Onward"', 'add "burn" to Al\'s scars', 'add "cut" to Al\'s scars')
    table = play("text motto\nlist scars\nflag armed", "new character Al", *lines, "set Al's armed to yes")
    al = table.sheets()["Al"]
    assert (al["motto"], al["scars"], al["armed"]) == ("Onward", ["burn", "cut"], True)
    assert table.say("clear Al's armed").data["armed"] is False


def test_a_move_that_only_passes_the_turn_says_so(play):
    table = play("move $who steps up\nset $turn to $who\nend", "new character Al")
    assert table.say("Al steps up").verdict == "It is Al's turn."


def test_a_closed_table_says_so(play):
    table = play("")
    table.close()
    assert table.say("roll 1d6").text == "This table is closed."


@pytest.mark.parametrize(
    "wording",
    [
        "$who recovers $n luck",
        "$who has $n luck",
        "$who puts $n points in luck",
        "clear $who 's strain",
        "we lose $n oil",
        "oil is $n",
        "show oil",
    ],
)
def test_a_games_own_wording_comes_before_a_shared_one(play, wording):
    fields = "stat luck from 0 to 5, starting at 2\nshared counter oil from 0 to 9\n"
    table = play(f'{fields}move {wording}\n    say "Its own."\nend\n', "new character Al", "new character Bo")
    assert table.say(wording.replace("$who", "Al").replace(" '", "'").replace("$n", "2")).text == "Its own."


def test_the_words_of_a_wording_take_synonyms(play):
    table = play(CLIMB + "synonyms scales, shins up for climbs\n", "new character Al")
    assert table.say("Al scaled with grit").command == "Al climbs with grit"
    assert table.say("Al is shinning up with wit").command == "Al climbs with wit"
    with pytest.raises(Refusal, match="No field or word above"):
        play(CLIMB + "synonym dives for swims\n")


def test_a_number_takes_the_words_of_the_column_that_it_is_named_after(play):
    table = play(CLIMB + "move stroll at $bonus\nreturn $bonus\nend\nmove run at $speed\nreturn $speed\nend\n")
    assert [table.say(f"stroll at {word}").total for word in ("careful", "fast", "7")] == [2, -1, 7]
    assert not table.say("run at fast").ok


def test_an_amendment_keeps_the_tables_choice(play):
    source = 'move $who digs\noption +$more=0\nroll $d = 1d6 + $more\nask $way = "Way?", up, down\nreturn $d, $way\nend'
    reply = play(source, "new character Al", "Al digs, got 3", "down").say("that was +1")
    assert (reply.total, reply.outcome) == (4, "down")
