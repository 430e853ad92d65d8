"""Narration before a command, up to a pause."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from sayroll.grammar.narration.deeds import NOT_DEEDS
from sayroll.grammar.narration.harmless import (
    CHANGES_THE_SENSE,
    DETERMINERS,
    NO_NAMES,
    TAKES_IT_BACK,
    harmless_until,
    passed_over,
)
from sayroll.grammar.narration.known_words import names_nobody
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.words import keys

_NO_EVENTS = frozenset(
    ("way", "idea", "plan", "story", "movie", "film", "book", "script", "rules", "dream", "question", "wrong", "right",
     "incorrect", "mistaken", "false", "backwards", "fake", "hypothetical", "vision", "prophecy", "reads",
     "shows", "shouts", "reports", "assumes", "predicts")
)  # fmt: skip
_PLURAL_EVENTS = frozenset(
    ("wrap", "close", "lock", "go", "give", "come", "slam", "sink", "crash", "fall", "burst", "erupt", "wash", "buckle",
     "tear", "rake", "hit", "strike", "catch", "sweep", "slip", "seize", "tighten", "rain")
)  # fmt: skip
_NO_DEEDS_OF_IT = NOT_DEEDS | {"'s", "seems", "sounds", "looks", "means", "depends", "goes", "works"}
_EVENT_OPENINGS = (("everything", "goes"), ("you", "manage"), ("you", "feel"))
_OPEN_A_PHRASE = frozenset(("to", "with", "since", "because", "while", "sounds", "looks"))
_FINE_BEFORE_A_CALL = frozenset(("before", "can", "both", "all", "more"))
_RIGHT_THERE = re.compile(r"\bright (?=(in|into|at|on|through|across|under|over|behind|next to)\b)")
_TO_SEVERAL = re.compile(
    r"\b(you( 're| are)? (both|all|guys|two)|(both|all|each) of you|y'all|^every(one|body) in the (room|party|group))\b"
)
_TO_SOME = re.compile(r"(those( of you)?|the (ones?|guys?)|(any|every)(one|body)) (in|on|at|near|who|that|within)\b")
_TURN_BEGINS = re.compile(r"((at|it 's|it is) )?the (start|beginning|top|end) of (your|this|that) turn\b")
_WISHING = frozenset(
    ("come", "c'mon", "please", "give", "gimme", "let", "money", "baby", "daddy", "mama", "show", "fingers", "pray",
     "bet", "guess", "what", "how", "which", "who", "when", "where", "page", "room", "time", "for", "on", "to")
)  # fmt: skip


def scene_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Any that something could follow. `leeway_of` says what."""
    for end in harmless_until(line, at, is_reason=True, counts=True, fine=_FINE_BEFORE_A_CALL):
        is_over = end < len(line.words) and line.words[end].after_pause and "?" not in line.gap_before(end)
        goes_on = end < len(line.words) and line.words[end].key == "and" and is_event(line.raw(at, end))
        if (is_over or goes_on) and not _may_open_with_stranger(line, at, end):
            yield from passed_over(line, at, [end])


def may_stand(line: Line, fork: Fork, at: int, scene: Match) -> bool:
    """In `everyone is asleep, roll hide`, everyone is the scene's subject, and is not spoken to."""
    follows_a_name = fork.match and fork.match.terminal in ("PLAYER", "YOU_ALL_TYPED")
    is_its_verb = follows_a_name and not line.words[at].after_pause and line.words[at].key not in DETERMINERS | NO_NAMES
    return not is_its_verb and names_nobody(line, fork, at, scene)


def _may_open_with_stranger(line: Line, at: int, end: int) -> bool:
    """In `Amos, roll ride` and `Amos slips, roll ride`, the roll is his, though he has no sheet."""
    if line.words[at].key in DETERMINERS | NO_NAMES | _OPEN_A_PHRASE:
        return False
    has_verb = any(word.key.endswith("s") for word in line.words[at + 1 : min(end, at + 3)])  # `Odo sweet-talks`
    return end == at + 1 or (line.raw(at, at + 1).istitle() and has_verb)


class Leeway(NamedTuple):
    """What a scene may stand before."""

    statement: bool = True
    call: bool = True
    number: bool = True
    hearers: str = ""  # "both" or "all", if it is said to several


def leeway_of(scene: str, next_word: str) -> Leeway:
    """Before "so", it is a reason, which may deny something. `Come on, 20!` only wishes for a number."""
    words = keys(scene)
    changing = {word for word in words if word in CHANGES_THE_SENSE or word.endswith("n't")}
    fine = _FINE_BEFORE_A_CALL | {"turn"} if _TURN_BEGINS.match(" ".join(words)) else _FINE_BEFORE_A_CALL
    is_about_it = TAKES_IT_BACK.isdisjoint(words) and _WISHING.isdisjoint(keys(scene.replace("going to", "")))
    is_condition = words[:2] == ("on", "a")  # `on a weak hit`
    may_call = (changing <= fine or next_word == "so") and not is_condition
    several = _TO_SEVERAL.search(" ".join(words))
    may_call = may_call and bool(several or not _TO_SOME.match(" ".join(words)))
    hearers = "" if not several else "both" if {"both", "two"}.intersection(several[0].split()) else "all"
    has_count = any(word.isdigit() or word in NUMBER_WORDS for word in words if word != "one")
    may_state = not (changing or is_condition or several or has_count)
    return Leeway(may_state, may_call, is_about_it and not has_count, hearers)


def is_event(scene: str) -> bool:
    """`the spear hits` and `that was loud` happen in play. `in the movie` and `the way it works` do not."""
    words = keys(_RIGHT_THERE.sub("", scene))
    if not _NO_EVENTS.isdisjoint(words):
        return False
    has_verb = any(word.endswith("s") and word.isalpha() for word in set(words[2:]) - NOT_DEEDS - DETERMINERS)
    has_verb = has_verb or (words[3:] != () and words[1].endswith(("s", "feet")) and words[2] in _PLURAL_EVENTS)
    is_a_cause = words[0] in ("because", "since")
    opens_so = is_a_cause or words[:2] in _EVENT_OPENINGS or (words[0] in ("it", "you") and "your" in words)
    opens_so = opens_so or (
        words[0] == "it" and words[2:] != () and words[1].endswith("s") and words[1] not in _NO_DEEDS_OF_IT
    )
    return (words[0] in DETERMINERS and has_verb) or opens_so or (words[:2] == ("that", "was") and len(words) == 3)
