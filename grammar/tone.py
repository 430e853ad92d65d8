"""What a line's words and punctuation show, beside the terminals that read it."""

import re
from functools import lru_cache
from itertools import pairwise, takewhile
from typing import NamedTuple

from sayroll.grammar.narration.harmless import DETERMINERS, SUBJECTS
from sayroll.grammar.narration.scenes import Leeway, is_event, leeway_of
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.verbs import PAST

_IDIOM_ENDINGS = (("for", "it"), ("yourself", "out"), ("takes", "two"))
_OBLIGING = re.compile(r"\byou( 're| are| 'll)?( all| both| each)?( going to)?( need to| have to| must) (make|roll)\b")
_TO_ALL = re.compile(r"\bevery(one|body)( make\b| roll\b| give\b|,)(?!.*\binit)", re.IGNORECASE)
_RESTATING = re.compile(r"\bso,? (that|it)('s| is)\b", re.IGNORECASE)
_A_BONUS_FOR = re.compile(r"^(\w+:)?\W*\d+\W+plus \d+ (for|from) \D+$", re.IGNORECASE)
_IT_IS = re.compile(r", it's (an? )?\d+\W*$", re.IGNORECASE)
_A_STAT_IS = re.compile(r"\b(my|your|his|her) \w+ is\b", re.IGNORECASE)
_HAS_IN_A_STAT = re.compile(r"\bi( have|'ve got| have got) (an? )?\W?\w+ in\b", re.IGNORECASE)
_LOOKING = re.compile(r"\b(let me|i'll) check (my|\w+'s) \w+\W*$", re.IGNORECASE)  # at a sheet
_CLAIMING = re.compile(
    r"^(\w+: )?i( should get| get| have|'ve got) (a )?(plus \w+|\+\d+|(dis)?advantage) (in|for|on) \w+\W*$",
    re.IGNORECASE,
)
_OF_SELF = re.compile(r"\bi('m| am)\b\D*$|\bi'll take \w+\W*$", re.IGNORECASE)
_HALF = re.compile(r"\btakes? (only )?half( of that| of it| damage)?\W*$", re.IGNORECASE)
_OFFERING = re.compile(r"\b(will|would) you\b", re.IGNORECASE)
_TO_HIT = re.compile(r"\d (to )?hit\b")
_ARRIVING = frozenset(("come", "comes", "burst", "bursts"))
_ECHOING = frozenset(
    ("so", "yeah", "yep", "that", "okay", "ok", "gm", "dm", "right", "good", "nice", "ouch", "oof", "wow")
)
_SPANS = ("rounds", "turns", "minutes", "hours", "days")


class Cues(NamedTuple):
    """Those that hold however the line is read."""

    repeats: bool = False  # `again`, `another`: it is meant once more
    echoes: bool = False  # it opens as one that only repeats the news would: `so`, `yeah`, `that's`
    restates: bool = False  # `so that's`
    tells_success: bool = False  # `Vex made her stealth check`
    unsure: bool = False  # `we need to` and `I get plus 2 for brawn` may not mean it now
    to_all: bool = False  # `everybody make a listen check`
    names_a_stat: bool = False  # `my brawn is 5`, which may as well be a roll
    reads_a_sheet: bool = False  # `I have a 5 in brawn`
    looks: bool = False  # `let me check my stealth`
    says_we: bool = False
    names_a_bonus: bool = False  # `8, plus 2 for rage`
    ends_in_it_is: bool = False  # `pick the lock, it's a 15`
    tells_of_self: bool = False  # `I'm lost`, `I'll take two`
    takes_half: bool = False
    tells_a_hit: bool = False  # `19 to hit the ogre`


class Tone(NamedTuple):
    """Of one reading."""

    cues: Cues
    asks: bool  # it has a question mark
    is_talk: bool
    says_i: bool  # so an order that names nobody is the speaker's
    tallies: bool  # `I've got 3`, `that's 3 now`
    obliges: bool  # `you need to make`
    rewords: bool  # no two of its commands are said in the same way
    sets_scene: bool  # a full stop follows its scene
    tells_event: bool  # its scene is something that happens in play
    leeway: Leeway  # of its scene
    has_figure: bool
    hedges: bool  # `I think`
    pleads: bool  # `please, a 6` wishes for a roll
    offers: bool  # `will you accept a compel?`


@lru_cache(maxsize=4)
def _cues_of(line: Line) -> Cues:
    words = [word.key for word in line.words]
    return Cues(
        repeats=not {"again", "another", "more", "second", "too", "also", "twice"}.isdisjoint(words),
        echoes=words[0] in _ECHOING or words[-1] in ("okay", "ok"),
        restates=bool(_RESTATING.search(line.text)),
        tells_success=any(
            ("made", whose) in pairwise(words) for whose in ("my", "your", "his", "her", "their", "its", "the")
        ),
        unsure=words[:3] in (["we", "need", "to"], ["we", "have", "to"]) or bool(_CLAIMING.search(line.text)),
        to_all=bool(_TO_ALL.search(line.text)),
        names_a_stat=bool(_A_STAT_IS.search(line.text)),
        reads_a_sheet=bool(_HAS_IN_A_STAT.search(line.text)),
        looks=bool(_LOOKING.search(line.text)),
        says_we="we" in words,
        names_a_bonus=bool(_A_BONUS_FOR.search(line.text)),
        ends_in_it_is=bool(_IT_IS.search(line.text)),
        tells_of_self=bool(_OF_SELF.search(line.text)),
        takes_half=bool(_HALF.search(line.text)),
        tells_a_hit=bool(_TO_HIT.search(line.text)),
    )


def tone_of(line: Line, fork: Fork, terminals: list[str]) -> Tone:
    words, cues = {word.key for word in line.words}, _cues_of(line)
    asks = "?" in line.text and any("?" in line.gap_before(at + 1) for at in range(len(line.words)))
    asks = (
        cues.looks
        or "_QUERYING_TYPED" in terminals
        or (asks and ("QUESTION_TYPED" not in terminals or "?" in line.gap_before(len(line.words))))
    )
    scenes = [match for _, match in fork.matches() if match.terminal == "SCENE"]
    # After an event, "he" is someone in the event.
    is_exact = words.isdisjoint(("he", "she", "they")) and not ("PRONOUN" in terminals and "it" in words)
    commands = fork.commands()
    return Tone(
        cues,
        asks=asks and "AFTER_COLON_TYPED" not in terminals,  # that question mark belongs to the text
        is_talk=_is_table_talk(line, terminals),
        says_i=not words.isdisjoint(("i", "me", "my", "myself")) and "_LEAD_TYPED" not in terminals,
        tallies=_tallies([word.key for word in line.words], terminals),
        obliges=bool(scenes and _OBLIGING.search(" ".join(word.key for word in line.words[scenes[0].end :]))),
        rewords=1 < len(commands) == len({tuple(command.terminals()) for command in commands}),
        sets_scene=any(line.gap_before(scene.end).strip() in (".", "!") for scene in scenes),
        tells_event=any(_leads_on(line, scene) or (is_exact and is_event(scene.value)) for scene in scenes),
        leeway=next((leeway_of(scene.value, line.words[scene.end].key) for scene in scenes), Leeway()),
        has_figure="NUMBER" in terminals,
        hedges="i" in words and not words.isdisjoint(("think", "believe", "guess")),
        pleads="please" in words,
        offers=asks
        and bool(_OFFERING.search(line.text))
        and "NUMBER" not in terminals
        and words.isdisjoint(("please", "me")),
    )


def _leads_on(line: Line, scene: Match) -> bool:
    """`he comes back at me, so I clash`."""
    return [word.key for word in line.words[scene.end : scene.end + 2]] == ["so", "i"]


def _tallies(words: list[str], terminals: list[str]) -> bool:
    """Whether its number may be how many there are, and not how many more."""
    has_got = "got" in words and any(terminal.endswith(PAST) for terminal in terminals)
    sums_up = "that" in words and words[-1] in ("now", "total", "altogether", "far")
    is_more = not {"more", "another", "back", "healing"}.isdisjoint(words)
    return (
        not {"NUMBER", "SIGNED"}.isdisjoint(terminals)
        and not is_more
        and (has_got or sums_up or "_HAS_DONE_TYPED" in terminals)
    )


def _is_table_talk(line: Line, terminals: list[str]) -> bool:
    """`I shot him` is a story, with no name, number or thing to tie it to the game. In `go for it`, "it" is nobody."""
    keys = [word.key for word in line.words]
    ending = takewhile(lambda terminal: not terminal.endswith(PAST), reversed(terminals))
    has_thing = DETERMINERS.intersection(keys[1:-1]) or any(terminal[0] == "_" for terminal in ending)
    is_past = any(terminal.endswith(PAST) for terminal in terminals) and "_HAS_DONE_TYPED" not in terminals
    has_figure = "NUMBER" in terminals and keys[-1] != "hours"  # `I slept 4 hours`
    is_tied = (has_thing and "TAIL" not in terminals) or has_figure or {"WHO", "PLAYER"}.intersection(terminals)
    if "_HAS_BEEN_TYPED" in terminals and keys[-1] in _SPANS:  # `has been prone for 3 rounds` starts nothing
        return True
    stalls = keys[-2:] in (["hang", "on"], ["hold", "on"]) and "PRONOUN" not in terminals and len(keys) < 4
    is_known = keys[0] == "the" and "NUMBER" not in terminals and _ARRIVING.isdisjoint(keys)
    leaves = is_known and "into" in keys and any(each.startswith("_COME_TYPED") for each in terminals)
    is_a_break = keys[-2:] == ["take", "five"] and SUBJECTS.isdisjoint(keys) and "and" not in keys
    if (stalls and ":" in line.text) or leaves or is_a_break:  # `Mae: hang on`, `the wolves run into the woods`
        return True
    may_be_a_die = "it" in keys and keys[-1] == "floor"  # `it's on the floor`
    return "PRONOUN" in terminals and ((is_past and not is_tied) or tuple(keys[-2:]) in _IDIOM_ENDINGS or may_be_a_die)
