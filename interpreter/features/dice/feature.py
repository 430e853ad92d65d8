"""`roll 4d6kh3+2`, in notation or in words."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field, replace
from functools import cache
from pathlib import Path

from sayroll.grammar.errors import Incomplete, NotUnderstood, Refusal
from sayroll.grammar.faces import PLURALS, percentile
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.words import plain_punctuation
from sayroll.grammar.reader import MAX_LINE
from sayroll.interpreter.core.features import Feature, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.dice.dialects.choosing import SetNotation, ShowNotation
from sayroll.interpreter.features.dice.limits import MAX_TIMES
from sayroll.interpreter.features.dice.notation import DEFAULT, DIALECTS, BadNotation, parse, rounded_as
from sayroll.interpreter.features.dice.pools import Kind
from sayroll.interpreter.features.dice.roll import OUTCOMES, bare_notation, remark_on, rolled
from sayroll.interpreter.features.dice.tree import Comparison, Dice
from sayroll.interpreter.features.dice.words import TESTS, Limit, Term, notation_at, number_at
from sayroll.interpreter.game import Context, Outcome
from sayroll.interpreter.game.command import BaseCommand

_ROUNDINGS = {"rounded up": "ceil", "rounded down": "floor", "rounded off": "round"}
# No phrase has so many numbers in a row, but the games' grammars would follow each of them to find that out.
_LONG_SUM = re.compile(r"\s*(?:roll\s+)?(\d+(?:\s*[-+*/]\s*\d+){12,})\s*", re.IGNORECASE | re.ASCII)
_OPERATORS = {"plus": "+", "minus": "-", "times": "*", "divided": "/"}


class Notation(WorldCommand):
    """What every wording of a plain roll resolves to."""

    expression: str
    times: int = 1
    comment: str = field(default="", compare=False)
    written: str = field(default="", compare=False)  # as it was typed, until the campaign's dialect has read it
    needs_saying: bool = field(default=False, compare=False)  # that dialect would take `expression` for another roll

    def words(self) -> str:
        repeats = f", {self.times} times" * (self.times > 1)
        return f"roll {self.expression}{repeats}" + " in default notation" * self.needs_saying

    def resolve(self, view: View, context: Context) -> "Notation":
        dialect, command = view.world.get(SETTINGS).notation, self
        if self.written:
            remark_on(self.written, context, is_default=dialect == DEFAULT)
        if self.expression == "1d100" and (face := percentile(self.got)):
            command = replace(command, got=(face,))
        if dialect == DEFAULT and not self.needs_saying:
            return replace(command, written="") if self.written else command
        expression = _read_as(self.written, dialect) if self.written else self.expression
        try:
            is_alike = _read_as(expression, dialect) == expression
        except Refusal:
            is_alike = False
        return replace(command, expression=expression, written="", needs_saying=not is_alike)

    def as_the_result_of(self, act: BaseCommand, said: BaseCommand) -> None:
        """In `a fireball at the ogre, 8d6`, the dice are the spell's own."""
        if act.is_hostile or act.spares_the_party:
            raise Refusal('That rolls its own dice. Say "then roll" for any others.', suggestions=[act.words()])

    @property
    def outcomes(self) -> tuple[str, ...]:
        """Of a comparison, the names of its totals, 0 and 1."""
        return OUTCOMES if self.times == 1 and isinstance(parse(self.expression), Comparison) else ()

    def play(self, view: View, context: Context) -> Outcome[World]:
        if context.chance.explores:
            from sayroll.interpreter.features.odds.notation.solving import explore

            total = explore(self.expression, self.times, context.chance)
            return Outcome(view.world, "", self.outcomes[total] if self.outcomes else None, total, kind="roll")
        outcome = rolled(view.world, context, self.expression, self.times)
        if self.comment:
            context.tell(f"# {self.comment}")
        return outcome


def _read_as(written: str, dialect: str) -> str:
    return parse(rounded_as(parse(written, dialect), dialect).text()).text()


def _bare_roll(line: str) -> Notation | None:
    written = bare_notation(line) or (len(line) <= MAX_LINE and bare_notation(line, _LONG_SUM))
    return Notation(parse(written).text(), written=written) if written else None


class RollDice(WorldCommand):
    term: tuple[Term, ...]
    operator: tuple[str, ...] = ()
    edge: str | None = None
    opening_scale: str | None = None
    scale: str | None = None
    limit: tuple[Limit, ...] = ()
    rounding: str | None = None
    dialect: str | None = None  # for this roll alone
    test: str | None = None
    number: int = 0  # what the total is tested against
    repeats: int = 1
    said_roll: bool = False
    dice_wanted: bool = False  # `I need`, which may as well stand before a target number

    reluctance = 1  # a game's own reading of the same words comes first

    def __post_init__(self) -> None:
        # Numbers and `dice` are everyday words, and a microphone may be open.
        if all(term.flat is not None for term in self.term) or (self.dice_wanted and self.stands_alone()):
            raise Incomplete("A number alone is not a roll. Name a die.", suggestions=["roll two dee six"])
        has_die = any(term.notation or term.sides is not None for term in self.term)
        if not (has_die or self.said_roll or self.dice_wanted):
            raise Incomplete('Start with "roll".')
        if self.opening_scale and self.scale:
            raise Incomplete("Halve or double a roll once.")
        if self.limit and not (self.scale or self.rounding or self.edge) and self.term[-1].flat is None:
            raise Incomplete("")  # the other reading, as a modifier, stands for both

    def is_order(self) -> bool:
        return (self.said_roll or self.dice_wanted) and self.term[0].flat is None

    def stands_alone(self) -> bool:
        return "d" not in self.words().lower()

    @property
    def may_be_a_result(self) -> bool:  # type: ignore[override]
        return not self.said_roll

    def words(self) -> str:
        return f"roll {self._joined(self.term, DEFAULT)}"

    def _joined(self, terms: Sequence[Term], dialect: str) -> str:
        signs = ("", *(_OPERATORS[sign] for sign in self.operator))
        return "".join(f"{sign}{term.in_default(dialect)}" for sign, term in zip(signs, terms, strict=True))

    def resolve(self, view: View, context: Context) -> Notation:
        dialect = self.dialect or view.world.get(SETTINGS).notation
        written = [term.written for term in self.term if term.notation]
        for term in self.term:
            _refuse_foreign(term, dialect)
        terms, limits = self._terms_and_limits()
        text = self._joined(terms, dialect)
        try:
            text = _with_edge(parse(text).text(), self.edge) if self.edge else text
            if scale := self.opening_scale or self.scale:
                text = f"({text}){'/2' if scale == 'half' else '*2'}"
            elif dialect != DEFAULT and not self.rounding and any(parse(w, dialect).may_be_fraction() for w in written):
                text = rounded_as(parse(text), dialect).text()
            text = f"{_ROUNDINGS[self.rounding]}({text})" if self.rounding else text
            for limit in limits:
                text = limit.around(text)
            expression = parse(f"{text} {TESTS[self.test]} {self.number}" if self.test else text).text()
        except BadNotation:
            fault = f"Those words come to {text[:80]}, which is not a roll. A modifier follows its dice."
            raise Refusal(fault) from None
        for text in written:
            remark_on(text, context, is_default=dialect == DEFAULT and not self.dialect)
        comment = next((term.notation.comment for term in self.term if term.notation), "")
        return Notation(expression, self.repeats, comment, got=self.got).resolve(view, context)

    def _terms_and_limits(self) -> tuple[Sequence[Term], Sequence[Limit]]:
        """A closing minimum is each die's, unless it follows `half of` or arithmetic."""
        *others, last = self.term
        if self.scale or (self.opening_scale != "half" and last.ends_with_dice):
            return self.term, self.limit
        modifiers, limits = list(last.modifier), list(self.limit)
        while modifiers and (clamp := modifiers[-1].clamp):
            limits.insert(0, Limit(clamp, modifiers.pop().number or 0))
        return (*others, replace(last, modifier=tuple(modifiers))), limits


def _refuse_foreign(term: Term, dialect: str) -> None:
    """Notation that only another dialect has."""
    if not term.notation:
        return
    written = term.written
    try:
        parse(written, dialect)
    except BadNotation as fault:
        for other in (DEFAULT, *DIALECTS):
            with suppress(Refusal):
                parse(written, other)
                break
        else:
            fault.column = term.notation.column + fault.position
            raise
        message = f"That is {other} notation, and dice are being read in {dialect} notation."
        raise Refusal(message, suggestions=[f"roll {written} in {other} notation", f"notation {other}"]) from None


def _with_edge(text: str, edge: str) -> str:
    """The first d20, or else the first die, is rolled twice."""
    pools = [pool for pool in parse(text).pools() if isinstance(pool, Dice) and isinstance(pool.sides, Kind)]
    first = min(pools, key=lambda pool: not pool.head(None).endswith("d20"), default=None)
    if not first or first.number not in (1, 2) or first.modifiers or first.count:
        raise Refusal(f"{edge.title()} is for one plain die.", suggestions=[f"roll 1d20 with {edge}"])
    head, keep = first.head(None), "kh1" if edge == "advantage" else "kl1"
    twice = f"2{head[1:]}{keep}" if first.number == 1 or head == "2d20" else f"{{{head}, {head}}}{keep}"
    return re.sub(rf"(?<!\d){re.escape(head)}(?![\d.])", twice, text, count=1)


def _explain(view: View, text: str, error: NotUnderstood) -> None:
    """Where a line is a roll with a slip in its notation, the notation's own grammar knows best what is wrong."""
    line = plain_punctuation(text).partition("#")[0].rstrip()
    if start := re.match(r"\s*(?:odds\s+)?(?:roll\s+)?(?=(?:[\W\d]|\w+\()*d[\d%f(])", line, re.IGNORECASE):
        try:
            parse(line[start.end() :])
        except BadNotation as fault:
            at = start.end() + fault.position
            word = re.match(r"[^\W\d]+", line[at:]) if line[at - 1].isspace() else None
            if word and word[0] not in "dD" and error.column == at + 1 and at > start.end():
                fault.suggestions = (*error.suggestions[:2], f"{line[:at]}# {line[at:]}")
            elif (word and word[0] not in "dD") or line[at : at + 1] == ",":
                return  # the roll goes on in words, and the slip is among those
            fault.column = at + 1
            raise fault from error


@cache
def _terms() -> Lexicon:
    repeats = {"twice": 2} | {f"{times} times": times for times in range(2, MAX_TIMES + 1)}
    usual = {word: face for word, face in PLURALS.items() if face in (*range(1, 11), 12, 20)}
    faces = {said: f"={face}" for word, face in usual.items() for said in (word, f"{face} s", f"{face}'s")}
    return Lexicon({"REPEATS": repeats, "FACES": faces})


FEATURE = Feature(
    [Path(__file__).with_name("words.lark")],
    [RollDice, SetNotation, ShowNotation],
    lambda view: [_terms()],
    matchers={"NOTATION": notation_at, "NUMBER": number_at},
    sound_alikes={"tails": ["tales", "tallies"]},
    examples=["roll 3d6+2", "roll four dee six drop lowest"],
    notation=_bare_roll,
    rescue=_explain,
)
