"""Dice in words, as words.lark reads them. Each part writes itself as notation."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from typing import Any, NamedTuple

from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.matchers import MATCHERS
from sayroll.grammar.parser.words import plain_punctuation
from sayroll.interpreter.features.dice.arithmetic import OF_MANY, OF_ONE
from sayroll.interpreter.features.dice.notation import DIALECTS, BadNotation, parse, translated

MAX_BACKOFF = 6
SHORT_SUM = 24  # words. A number in one may yet count dice: `2 + 3 dice`
_FOREIGN = re.compile(r"\S(x|ms)|\[\[", re.IGNORECASE)  # all that only another dialect has

TESTS = {"at least": ">=", "at most": "<=", "above": ">", "below": "<", "or more": ">=", "or less": "<=", "dc": ">="}
_VERBS = {"keep": "k", "drop": "d", "reroll": "r", "explode": "e", "compound": "!!", "penetrate": "!p"}
_NAMED = {"fate": "dF", "percentile": "d100", "several": "d6", "single": "d6"}
_SIGNS = frozenset(("plus", "minus", "and", "add", "times", *"+-*"))  # after these, digits alone are a NUMBER
_ENDS_IN_ARITHMETIC = re.compile(r"(?<![<>=])[-+*/x^]\s*[\d.]+$|\)$")
_COMPUTED_SIDES = re.compile(r"(?<![a-z])d\s*\([^()]*\)$", re.IGNORECASE)
_OPENINGS = frozenset((*"d({[+-.", *OF_ONE, *OF_MANY))


class WrittenNotation(NamedTuple):
    """Notation within a line."""

    text: str
    comment: str = ""
    column: int = 1


def notation_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """The longest notation that starts at this word and ends where a word does."""
    words, first = line.words, line.words[at]
    if (
        not (first.key[:1].isdigit() or first.key in _OPENINGS or first.key.startswith(("df", "dt")))
        or first.kind != "word"
    ):
        return
    text = plain_punctuation(line.text)
    if text[first.start - 1 : first.start].isalnum():
        return
    rest, _, comment = text[first.start :].partition("#")
    for _ in range(MAX_BACKOFF):
        if not (rest := rest.rstrip()):
            return
        if (position := _fault_in(rest)) is not None:
            cut = first.start + min(position, len(rest) - 1)
            word = words[max(_words_before(line, cut) - 1, 0)]
            rest = text[first.start : word.start if cut < word.end else cut]
            continue
        stop = first.start + len(rest)
        if not text[stop : stop + 1].isalnum() and not (at and rest.isdigit() and words[at - 1].key in _SIGNS):
            yield WrittenNotation(rest, comment.strip(), first.start + 1), _words_before(line, stop), 0
        return


def _fault_in(text: str) -> int | None:
    """Where it stops being notation in any dialect. If it does not, the command will say what else is wrong with it."""
    try:
        parse(text)
        return None
    except BadNotation as fault:
        if not _FOREIGN.search(text, 0, fault.position + 2):
            return fault.position
        own = fault.position
    except Refusal:
        own = None  # a dialect that allows the roll can still tell where it ends
    further, is_refused = [], False
    for dialect in DIALECTS:
        try:
            parse(text, dialect)
            return None
        except BadNotation as fault:
            further += [fault.position] * (fault.position != own)
        except Refusal:
            is_refused = True
    return max(further, default=None if is_refused else own)


def _words_before(line: Line, position: int) -> int:
    return bisect_left(line.words, position, key=lambda word: word.start)


def number_at(line: Line, at: int) -> Iterator[tuple[Any, int, int]]:
    """Digits that are part of notation are left to it, or a long sum would have a reading for each way to cut it."""
    word = line.words[at]
    before = line.words[at - 1]
    glued = at and before.key == "d" and before.end == word.start
    hits = notation_at(line, at) if word.key.isdigit() else ()
    if not word.key.isdigit() or not (
        glued or any("d" in hit.text.lower() or end > at + SHORT_SUM for hit, end, _ in hits)
    ):
        yield from MATCHERS["NUMBER"](line, at)


class Modifier(Node):
    verb: str | None = None  # without one, the faces are counted
    end: str | None = None
    number: int | None = None
    face: tuple[Any, ...] = ()
    relation: str | None = None
    onward: str | None = None
    once: bool = False
    clamp: str | None = None
    unique: bool = False

    def __post_init__(self) -> None:
        if self.once and self.verb != "reroll":
            raise Incomplete('Only a reroll can be made "once".')
        if self.verb in ("keep", "drop") and not (self.end or self.face or self.relation or self.onward):
            raise Incomplete(f"Say which dice to {self.verb}: the highest or the lowest.")
        if not self.verb and len(self.face) > 1:
            raise Incomplete('Count one face, or a range such as "5 or more".')

    def __str__(self) -> str:
        if self.unique or self.clamp:
            return f"{self.clamp[:3]}{self.number}" if self.clamp else "u"
        if not self.verb and self.face:
            return f"t={str(self.face[0]).lstrip('=')}"
        verb = _VERBS[self.verb] if self.verb else "t"
        if verb == "r" and (self.once or self.end):
            verb = "ro"
        if self.end:
            return f"{verb}{self.end[0]}{1 if self.number is None else self.number}"
        if relation := self.relation or self.onward:
            return f"{verb}{TESTS[relation]}{self.number}"
        # `keep 3` is the highest three, as `k3` is; `drop ones` names a face.
        return "".join(f"{verb}{face}" for face in self.face) or verb


class Limit(Node):
    """A minimum or maximum of the whole roll."""

    clamp: str
    number: int

    def around(self, roll: str) -> str:
        return f"{'max' if self.clamp == 'minimum' else 'min'}({self.number}, {roll})"


class Term(Node):
    notation: WrittenNotation | None = None
    flat: int | None = None
    count: int | None = None
    sides: int | None = None
    named: str | None = None
    exploding: bool = False
    modifier: tuple[Modifier, ...] = ()

    def __post_init__(self) -> None:
        if self.named == "several" and self.count is None:
            raise Incomplete("Say how many dice.", suggestions=["roll two dice"])
        if self.notation and (self.count is not None or self.exploding) and self.notation.text[0] not in "dD":
            raise Incomplete("That gives the number of dice twice.")
        if self.notation and self.exploding and not self.notation.text.isalnum():
            raise Incomplete('Put "exploding" after the dice that it is for.')

    @property
    def written(self) -> str:
        """Its notation, without the modifiers that are in words."""
        dice = self.notation.text if self.notation else _NAMED[self.named] if self.named else f"d{self.sides}"
        return f"{'' if self.count is None else self.count}{dice}"

    @property
    def ends_with_dice(self) -> bool:
        """Or else with a plain number or a bracket, which no modifier of dice can follow."""
        end = self.written[-40:]
        return self.flat is None and (not _ENDS_IN_ARITHMETIC.search(end) or bool(_COMPUTED_SIDES.search(end)))

    def in_default(self, dialect: str) -> str:
        """Words mean the same in every dialect."""
        if self.flat is not None:
            return str(self.flat)
        dice = translated(self.written, dialect) if self.notation else self.written
        return f"{dice}{'e' * self.exploding}{''.join(map(str, self.modifier))}"
