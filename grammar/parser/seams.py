"""Terminals that depend on the words around them. Most take none, and mark a place such as a pause."""

import re
from collections.abc import Iterator
from itertools import takewhile
from typing import Any

from sayroll.grammar.parser.costs import PASSED_OVER_COST, SECOND_CHOICE
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.verbs import plain_forms

_ASKING = re.compile(r"\b(please|from you( \w+)?|(go ahead and )?roll( it)?)$")
_POINTING = frozenset(("the", "my", "your", "his", "her", "its", "our", "their"))
_TAKING = frozenset(("take", "mark", "suffer", "get", "gain"))
_GIVING_UP = frozenset(("lose", "spend", "pay", "clear", "erase", "remove", "off", "back", "rid"))


def pause(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if line.words[at].after_pause:
        yield None, at, 0


def recount(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    if at and line.words[at].after_pause:
        before, after = (max(numbers_at(line.words, index), default=(0, 0))[0] for index in (at - 1, at))
        if after > before or (after and at > 2 and line.words[at - 2].key in ("minus", "-")):  # `9 minus 1, 8`
            yield None, at, 0


def continued(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of a subject that is left out, as in `Tex reloads and shoots`."""
    if at and line.words[at - 1].key in ("and", "then", "but", "before"):
        yield None, at, 0


def after_you(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Where a verb with no subject keeps its plain form, as in `you slip and fall prone`."""
    opens = (
        word.key in ("i", "you") and (word.after_pause or not index or line.words[index - 1].key in ("so", "and"))
        for index, word in enumerate(line.words[:at])
    )
    if any(opens):
        yield None, at, 3 * SECOND_CHOICE  # it is sooner an order


def and_then(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of a subject and verb that are left out, as in `Max rolls bond, then action`."""
    if at > 2 and line.words[at - 1].key in ("and", "then", "but", "by"):  # a line that opens so is a follow-up
        yield None, at, 0


def after_with(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of a verb that is left out, as in `Vey picks the lock with finesse`."""
    if at > 2 and line.words[at - 1].key in ("with", "using"):
        yield None, at, 0


def after_taking(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The place of "takes", left out in `Vey takes 2 stress and level 1 harm`."""
    if at and line.words[at - 1].key == "and":
        verbs = {verb for word in line.words[:at] for verb, _ in ((word.key, ""), *plain_forms(word.key))}
        if verbs & _TAKING and not verbs & _GIVING_UP:
            yield None, at, 0


def unbroken(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """`Ruth drive` is a terse order, and `Ruth, drive!` may be said to her in the story. `Ruth will` is an answer."""
    if not line.words[at].after_pause and line.words[at].key != "will" and line.words[at - 1].key != "the":
        yield None, at, 0


def set_apart(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Where a pause or a capital shows that a label starts."""
    if line.words[at].after_pause or line.text[line.words[at].start].isupper():
        yield None, at, 0


def in_words(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Inside brackets that hold more than a number. In `Athletics (+2)`, that is the skill's own."""
    if any(word.key.isalpha() for word in takewhile(lambda word: word.key != ")", line.words[at:])):
        yield None, at, 0


def telling(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """It marks a wording as story, which is read only so that the reply can offer its command."""
    yield None, at, PASSED_OVER_COST * len(line.words)


def not_the(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """`that's spirit` calls for a roll, and `that's the spirit` does not. Nor does `Ruth defends her resources`."""
    if all(word.key not in _POINTING for word in line.words[max(at - 1, 0) : at + 1]):
        yield None, at, 0


def asked_for(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Where the rest of the line makes a bare noun a call: `arcana, please`, `stealth from you`, `arcana, roll it`."""
    rest = " ".join(word.key for word in line.words[at + 1 : at + 8])
    corrects = any(word.key in ("no", "sorry", "wait", "mean", "actually") for word in line.words[:at])
    if _ASKING.search(rest) and not (corrects or line.words[at].key.isdigit()):
        yield None, at, SECOND_CHOICE


def that_roll(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """As in `roll that damage`. After "make", it corrects the last roll."""
    if at and line.words[at].key == "that" and line.words[at - 1].key not in ("make", "call"):
        yield None, at + 1, 0


def anywhere(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """`_TYPED` takes no word. It keeps the wording that it starts from being overheard."""
    yield None, at, 0
