"""Questions about the dice's faces and not their total: `snake eyes`, `at least one 6 on 4d6`."""

from sayroll.grammar.errors import Incomplete
from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.interpreter.features.dice.command import Notation
from sayroll.interpreter.features.dice.words import PLURALS
from sayroll.interpreter.features.odds.target import Target

FACE_WORDS = Lexicon(
    {
        "FACES": PLURALS,
        "PAIR": {"snake eyes": 1, "boxcars": 6},
        "TIMES": {"no": 0, "any": 1, "double": 2, "triple": 3},
    }
)


class Tally(Node):
    face: int | None = None  # with none, two dice must match
    times: int = 2
    bound: str = "least"
    count: int = 2
    sides: int = 6

    def __post_init__(self) -> None:
        if self.face is None and self.count != 2:
            raise Incomplete("Doubles are for two dice.")

    def question(self) -> tuple[tuple[Notation], Target | None]:
        if self.face is None:
            return (Notation(f"1d{self.sides} == 1d{self.sides}"),), None
        bound = self.bound if self.times else "exactly"
        return (Notation(f"{self.count}d{self.sides}={self.face}"),), Target(**{bound: self.times})
