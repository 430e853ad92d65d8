"""What sentence.lark cannot say: where its terminals may stand, given the punctuation and the command before."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from typing import Any

from sayroll.grammar import placing
from sayroll.grammar.builder import builder_of
from sayroll.grammar.corrections import marker_at
from sayroll.grammar.narration import deeds, scenes, tails
from sayroll.grammar.narration.harmless import DETERMINERS
from sayroll.grammar.narration.known_words import names_nobody
from sayroll.grammar.parser.chart import Fork, Guard
from sayroll.grammar.parser.costs import COSTLY_JOINTS, NEW_NAME_COST, SECOND_CHOICE
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.matchers import Matcher
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.skipped import false_starts, is_broken

MAX_CLAUSES = 200
MAX_WORDS_WITHOUT_THEN = 80
"""In a longer line only `then` joins commands, or each `and` of a list of names would be tried as a joint."""

_BEFORE_A_THING = DETERMINERS.difference(("a", "an")).union(
    ("my", "other", "another", "which", "no", "same", "wrong", "right", "first", "second", "third", "next", "last",
     "save", "good", "nice", "great", "bad", "lucky", "unlucky", "big", "lovely", "beautiful", "sweet", "cool", "sad",
     "whole", "wait")
)  # fmt: skip

_OBJECTS_OF = {"wait": ("for",), "sorry": ("for", "about"), "mind": ("the", "that", "your", "my")}


def _before_colon(line: Line, fork: Fork, at: int, name: Match) -> bool:
    return ":" in line.gap_before(name.end)


def _may_address(line: Line, fork: Fork, at: int, name: Match) -> bool:
    """With no pause before it, a name after a command may as well be a part of free text: `to outwit Sam`."""
    command = fork.match.value if fork.match else None
    if not isinstance(command, Fork) or line.words[at].after_pause:
        return True
    return "game" in command.dialect.given and command.cost < NEW_NAME_COST


def _may_go_on(line: Line, fork: Fork, at: int, joint: Match) -> bool:
    """Only a sound command is followed by another. What follows `no wait` corrects it, and is not another."""
    if joint.terminal != "_THEN_NEXT" and len(line.words) > MAX_WORDS_WITHOUT_THEN:
        return False
    commands = fork.commands()
    has_values = all(word.kind != "variable" for word in line.words)  # a check of a script has none to build with
    if not 0 < len(commands) < MAX_CLAUSES or (has_values and not builder_of(line).nodes(commands[-1], [])):
        return False
    return not marker_at(line, at)


def reluctance(line: Line, fork: Fork) -> int:
    readings = (builder_of(line).nodes(command, []) for command in fork.commands())
    return sum(min((getattr(node, "reluctance", 0) for node in nodes), default=0) for nodes in readings)


def _denies_nothing(line: Line, fork: Fork, at: int, opener: Match) -> bool:
    """`no need to roll`, `wait for the roll` and `never mind the roll` lead to no command."""
    matches = line.phrases_at(fork.dialect.grammar.lexicon, at)
    is_joined = opener.end < len(line.words) and not line.words[opener.end].after_pause
    has_object = is_joined and line.words[opener.end].key in _OBJECTS_OF.get(line.words[opener.end - 1].key, ())
    denies = any(match.terminal == "_DENYING_TYPED" and match.end >= opener.end for match in matches)
    return not (has_object or (is_joined and denies))


def _may_be_a_remark(line: Line, fork: Fork, at: int, remark: Match) -> bool:
    return not marker_at(line, at) and tails.may_follow(line, fork, at, remark)


def _wrong_one(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].key == "wrong" and at + 2 < len(line.words) and line.words[at + 2].after_pause:
        yield None, at + 2, SECOND_CHOICE


def _cuts_no_text(line: Line, fork: Fork, at: int, closer: Match) -> bool:
    """`Lost in the Past` is all one aspect."""
    ending = [terminal for command in fork.commands()[-1:] for terminal in command.terminals()][-1:]
    is_a_title = line.raw(closer.end - 1, closer.end).istitle()
    return line.words[at].after_pause or not (ending in (["TEXT"], ["NEW_NAME"]) or is_a_title)


def _is_no_place(line: Line, fork: Fork, at: int, closer: Match) -> bool:
    """`you're up there` passes no turn, and `the fight is over there` ends none."""
    word = line.words[at]
    return word.key not in ("there", "here") or word.after_pause or line.words[at - 1].key not in ("up", "over", "down")


def _before_subject(line: Line, fork: Fork, at: int, opener: Match) -> bool:
    """`next he climbs` goes on with the story, where `next, he climbs` passes the turn."""
    if opener.end == len(line.words) or line.words[opener.end].after_pause:
        return False
    return line.words[opener.end].key in ("he", "she") or line.raw(opener.end, opener.end + 1).istitle()


def _asks_a_favour(line: Line, fork: Fork, at: int, call: Match) -> bool:
    """`want to give me a climb check?` is a call, and `want to climb?` only an offer."""
    rest = [word.key for word in line.words[call.end :]]
    return rest[1:2] == ["me"] or ("for", "me") in pairwise(rest)


def _is_a_number(line: Line, fork: Fork, at: int, number: Match) -> bool:
    """`good one` and `the other one` report no roll, nor does the 21 of `21-- 23`."""
    word = line.words[at]
    if is_broken(line.gap_before(number.end)) and number.end in false_starts(line, at):
        return False
    return not (word.key == "one" and at and not word.after_pause and line.words[at - 1].key in _BEFORE_A_THING)


def _is_an_option(line: Line, fork: Fork, at: int, option: Match) -> bool:
    """Neither `Cross: ouch` nor `nice one` answers "Who?", and `I'll take two` picks no second option."""
    if at and line.words[at - 1].key == "take" and any(numbers_at(line.words, at)):
        return False
    return _is_a_number(line, fork, at, option) if at else not _before_colon(line, fork, at, option)


def _is_a_fate_face(line: Line, fork: Fork, at: int, face: Match) -> bool:
    """`9 minus 1` is a sum, since no Fate die shows 9."""
    return not at or line.words[at].after_pause or all(number <= 1 for number, _ in numbers_at(line.words, at - 1))


ANSWER_GUARDS: Mapping[str, Guard] = {"NUMBER": _is_a_number, "OPTION": _is_an_option, "MINUS_ONE": _is_a_fate_face}
MATCHERS: Mapping[str, Matcher] = {
    "TAIL": tails.tail_at,
    "EXCUSE_TYPED": tails.excuse_at,
    "REMARK_TYPED": tails.remark_at,
    "SCENE": scenes.scene_at,
    "DEED_TYPED": deeds.deed_at,
    "_WRONG_TYPED": _wrong_one,
}
GUARDS: Mapping[str, Guard] = {
    "MINUS_ONE": _is_a_fate_face,
    "TAIL": placing.may_be_a_tail,
    "EXCUSE_TYPED": tails.may_follow,
    "REMARK_TYPED": _may_be_a_remark,
    "SCENE": scenes.may_stand,
    "DEED_TYPED": names_nobody,
    "COMMAND": placing.may_stand,
    "_NEXT_UP_TYPED": _before_subject,
    "_WANT_TO_TYPED": _asks_a_favour,
    **dict.fromkeys(("_SOME_TIME_TYPED", "_ONLY_IF_TYPED", "_BACK_THEN_TYPED"), _cuts_no_text),
    "_ON_THAT_TYPED": _is_no_place,
    "SPEAKER": _before_colon,
    **dict.fromkeys(("_SECOND_THOUGHT_TYPED", "_OPENER_TYPED"), _denies_nothing),
    "PLAYER": _may_address,
    **dict.fromkeys(("_THEN_NEXT", *COSTLY_JOINTS), _may_go_on),
}
