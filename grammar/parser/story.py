"""Terminals for a few words of story inside a command, which change nothing."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile
from typing import Any

from sayroll.grammar.parser.costs import PASSED_OVER_COST, SECOND_CHOICE, TEXT_COST
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import numbers_at

MAX_ASIDE_WORDS = 10
THE_HEARER = ("the hearer",)  # people.py makes it "you"


def is_count(line: Line, at: int) -> bool:
    """Whether a number here only counts something in the story: `past 2 guards`, but not `at 200 feet`."""
    for word in line.words[at + 1 : at + 3]:  # `3 blast doors`
        if word.after_pause or not word.key.isalpha() or len(word.key) <= 3 or word.key in _MEASURES:
            return False
        if word.key.endswith(("s", "men")):
            return True
    return False


_MEASURES = frozenset(
    ("points", "yards", "meters", "metres", "miles", "squares", "rounds", "turns", "times", "minutes", "hours", "days",
     "plus", "minus", "less", "versus", "hits", "misses", "fails", "succeeds", "passes", "bonus", "ranks", "sixes",
     "feet", "damage", "total", "with", "against", "then", "natural")
)  # fmt: skip
_LEAVES_OPEN = frozenset(
    ("by", "past", "about", "to", "from", "than", "number", "room", "level", "floor", "door", "cell", "deck", "gate",
     "bay", "dock", "sector")
)  # fmt: skip

# Each of these may qualify a command, or start another.
NEVER_IN_ASIDES = frozenset(
    (
        "again", "almost", "but", "cannot", "could", "got", "if", "instead", "maybe", "might", "minus", "nearly",
        "never", "no", "not", "plus", "roll", "rolled", "rolling", "rolls", "then", "times", "twice", "unless", "using",
        "wait", "without", "would",
    )
)  # fmt: skip


def _corrects(line: Line, at: int) -> bool:
    """`Bram, I mean Lio, rolls repair` tells no story."""
    word = line.words[at].key
    return word in ("sorry", "oops") or (word in ("mean", "meant") and line.words[at - 1].key == "i")


def aside(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if at and line.words[at - 1].key == "while" and any(word.key == "rolls" for word in line.words[at : at + 3]):
        return  # `while Jax rolls perception` is a command of its own
    if at and line.words[at - 1].key in ("hear", "see") and line.words[at].key in ("me", "us"):
        return  # `can everyone hear me?` is asked of the players
    for index, word in enumerate(line.words[at : at + MAX_ASIDE_WORDS], at):
        if word.kind != "word" or (index > at and word.after_pause) or _corrects(line, index):
            return
        if any(numbers_at(line.words, index)):
            if index > at and is_count(line, index):
                continue
            # `down by 5` is story to its end, and the number is no die.
            if index > at + 1 and line.words[index - 1].key in _LEAVES_OPEN and word.key.isdigit():
                yield line.raw(at, index + 1), index + 1, TEXT_COST * (index - at) - SECOND_CHOICE
            return
        if not word.key.replace("'", "").isalpha() or word.key in NEVER_IN_ASIDES or word.key.endswith("n't"):
            return
        # `with the merchant` is narration, where `with luck` may be a modifier that the game lacks.
        if word.key in ("with", "at") and [after.key for after in line.words[index + 1 : index + 2]] != ["the"]:
            return
        if not _cuts_off_object(line, index + 1):
            yield line.raw(at, index + 1), index + 1, TEXT_COST * (index + 1 - at)


CONDITIONS = frozenset(
    ("if", "unless", "when", "whenever", "until", "before", "after", "should", "would", "could", "might", "maybe",
     "later", "don't", "never", "why", "how", "what", "whether", "then", "last", "but")
)  # fmt: skip


_NARROWING = re.compile(
    r"^((only|just) the|both|all of|the (whole|entire|earlier|previous|first)) |^(not|only|just) .*'s|^\w+ 's roll$"
)
"""`undo that, the whole turn` says what to undo, and not why."""


def excuse(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Why a thing is taken back or handed over, set off by pauses: `undo that, someone bumped the table`."""
    words = line.words[at : at + MAX_ASIDE_WORDS + 1]
    end = at + next((index for index, word in enumerate(words) if index and word.after_pause), len(words))
    said = [word.key for word in line.words[at:end]]
    has_figure = any(key.isdigit() and before != "d" for before, key in pairwise(said))
    narrows = bool(at and _NARROWING.search(" ".join(said)))
    is_apart = (words[0].after_pause if at else end < len(line.words)) and "?" not in line.gap_before(end)
    if is_apart and 2 < len(said) <= MAX_ASIDE_WORDS and CONDITIONS.isdisjoint(said) and not (has_figure or narrows):
        yield None, end, PASSED_OVER_COST * len(said)


_BODY = frozenset(
    ("shoulder", "arm", "leg", "side", "chest", "back", "face", "head", "neck", "throat", "stomach", "gut", "torso",
     "ribs", "thigh", "skin", "flesh", "body", "mind")
)  # fmt: skip
_UPON = frozenset(("into", "at", "on", "onto", "upon", "across", "through", "over"))
_NO_BLOW = NEVER_IN_ASIDES - {"again", "then"} | CONDITIONS - {"then"} | {
    *("going", "gonna", "will", "'ll", "can", "may", "tries", "trying", "to", "heals", "healing", "misses", "next"),
    *("each", "every", "usually", "normally", "always", "half", "both", "all", "guys", "was", "had", "blames"),
}  # fmt: skip


def blow(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Something that strikes the hearer, up to its damage: `the tail slams into your chest for 9 damage`."""
    said = [word.key for word in line.words[at : at + 2 * MAX_ASIDE_WORDS]]
    said = list(takewhile(lambda key: key not in ("for", "doing", "dealing"), said))
    before = [at - 1] if at and not line.words[at].after_pause else []  # in `Mae blasts you`, she is not the hearer
    is_named = any(line.raw(index, index + 1).istitle() for index in (*before, *range(at + 1, at + len(said))))
    places = [index for index, key in enumerate(said) if key in ("you", "your")]
    if is_named or len(places) != 1 or not _NO_BLOW.isdisjoint(said) or not all(key.isalpha() for key in said):
        return
    if places[0] and "and" not in said[places[0] :] and _is_struck(*[*said, ""][places[0] - 1 :][:3]):
        yield THE_HEARER, at + len(said), TEXT_COST * len(said)


def _is_struck(before: str, hearer: str, after: str) -> bool:
    """`bites you`, `into your side`. In `knocks you prone`, something else happens too."""
    if hearer == "your":
        return after in _BODY and before != "over"
    is_object = before in _UPON or (before.endswith(("s", "ing")) and before != "as")
    return is_object and after in ("", "again", "with", "in", "across", "square", "hard")


_BY_WAY_OF = frozenset(
    ("over", "across", "through", "past", "around", "under", "off", "down", "up", "along", "of", "from")
)


def scenery(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The way that someone comes: `leaps over the wagon and bites`."""
    said = list(takewhile(lambda word: word.key != "and" and not word.after_pause, line.words[at : at + 5]))
    is_a_way = 2 < len(said) < 5 and said[0].key in _BY_WAY_OF and said[1].key in ("the", "a", "an", "that")
    if is_a_way and all(word.key.isalpha() and word.key not in _NO_BLOW for word in said):
        yield None, at + len(said), TEXT_COST * len(said)


def open_question(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """One of the story's, which a roll will answer: `is the gate guarded? Ask the oracle`."""
    for end in range(at + 2, min(at + 2 * MAX_ASIDE_WORDS, len(line.words))):
        if line.words[end].after_pause:
            yield from [(line.raw(at, end), end, TEXT_COST * (end - at))] * ("?" in line.gap_before(end))
            return


def _cuts_off_object(line: Line, end: int) -> bool:
    """In `tries to regain his focus`, the focus is what is regained, and not what is rolled."""
    if end == len(line.words) or line.words[end].after_pause:
        return False
    return any(word.key in ("his", "her", "their", "its", "my") for word in line.words[end - 1 : end + 1])
