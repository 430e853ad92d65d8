"""`roll 3d6 plus 2`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from sayroll.grammar.compiled import FOLDER
from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import Node
from sayroll.interpreter.game import Context, Outcome
from sayroll.interpreter.journal.world import World
from sayroll.interpreter.shell.features import Feature, WorldCommand

if TYPE_CHECKING:
    from sayroll.interpreter.shell.session import Session


@dataclass(frozen=True)
class Term(Node):
    count: int = 1
    sides: int | None = None
    flat: int = 0

    def __str__(self) -> str:
        return str(self.flat) if self.sides is None else f"{self.count}d{self.sides}"


@dataclass(frozen=True)
class RollDice(WorldCommand):
    terms: tuple[Term, ...]
    sign: tuple[str, ...] = ()

    def words(self) -> str:
        signs = ["", *("+" if sign == "plus" else "-" for sign in self.sign)]
        return "roll " + "".join(f"{sign}{term}" for sign, term in zip(signs, self.terms, strict=True))

    def play(self, session: "Session", world: World, context: Context) -> Outcome[World]:
        total = 0
        for sign, term in zip(("plus", *self.sign), self.terms, strict=True):
            value = term.flat
            if term.sides == 0:
                raise Refusal("A die needs at least one side.")
            if term.sides:
                value = context.chance.total(term.count, term.sides)
                context.tell(f"{term}: {', '.join(map(str, context.chance.latest))}")
            total += value if sign == "plus" else -value
        return Outcome(world, f"Total {total}.", total=total, kind="roll")


FEATURE = Feature([FOLDER / "dice_words.lark"], [RollDice], examples=["roll 3d6 plus 2"])
