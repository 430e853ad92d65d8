"""`roll 4d6kh3+2`, in notation or in words."""

import re
from dataclasses import field
from functools import cache
from pathlib import Path

from sayroll.grammar.errors import Incomplete, NotUnderstood, Refusal
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.words import plain_punctuation
from sayroll.interpreter.core.features import Feature, WorldCommand
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.dice.limits import MAX_TIMES
from sayroll.interpreter.features.dice.notation import BadNotation, parse
from sayroll.interpreter.features.dice.pools import Kind
from sayroll.interpreter.features.dice.roll import OUTCOMES, bare_expression, rolled
from sayroll.interpreter.features.dice.tree import Comparison, Dice
from sayroll.interpreter.features.dice.words import PLURALS, TESTS, Term, notation_at, number_at
from sayroll.interpreter.game import Context, Outcome

_OPERATORS = {"plus": "+", "minus": "-", "times": "*", "divided": "/"}


class Notation(WorldCommand):
    """What every wording of a plain roll resolves to."""

    expression: str
    times: int = 1
    comment: str = field(default="", compare=False)

    def words(self) -> str:
        return f"roll {self.expression}" + f", {self.times} times" * (self.times > 1)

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


class RollDice(WorldCommand):
    term: tuple[Term, ...]
    operator: tuple[str, ...] = ()
    edge: str | None = None
    scale: str | None = None
    test: str | None = None
    number: int = 0  # what the total is tested against
    repeats: int = 1
    said_roll: bool = False

    reluctance = 1  # a game's own reading of the same words comes first

    def __post_init__(self) -> None:
        # Numbers and `dice` are everyday words, and a microphone may be open.
        if all(term.flat is not None for term in self.term):
            raise Incomplete("A number alone is not a roll. Name a die.", suggestions=["roll two dee six"])
        if not self.said_roll and not any(term.notation or term.sides is not None for term in self.term):
            raise Incomplete('Start with "roll".')

    def stands_alone(self) -> bool:
        return "d" not in self.words().lower()

    def words(self) -> str:
        signs = ("", *(_OPERATORS[sign] for sign in self.operator))
        return "roll " + "".join(f"{sign}{term}" for sign, term in zip(signs, self.term, strict=True))

    def resolve(self, view: View, context: Context) -> Notation:
        text = self.words().removeprefix("roll ")
        try:
            text = _with_edge(parse(text).text(), self.edge) if self.edge else text
            text = f"({text}){'/2' if self.scale == 'half' else '*2'}" if self.scale else text
            expression = parse(f"{text} {TESTS[self.test]} {self.number}" if self.test else text).text()
        except BadNotation:
            fault = f"Those words come to {text[:80]}, which is not a roll. A modifier follows its dice."
            raise Refusal(fault) from None
        comment = next((term.notation.comment for term in self.term if term.notation), "")
        return Notation(expression, self.repeats, comment, got=self.got)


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
    [RollDice],
    lambda view: [_terms()],
    matchers={"NOTATION": notation_at, "NUMBER": number_at},
    sound_alikes={"tails": ["tales", "tallies"]},
    examples=["roll 3d6+2", "roll four dee six drop lowest"],
    notation=lambda line: Notation(text) if (text := bare_expression(line)) else None,
    rescue=_explain,
)
