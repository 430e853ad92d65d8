"""The one interface through which a rule uses chance.

The same rule code serves random rolls, real dice and odds. Odds try every answer that a method can give, so a rule
should ask for the least that it needs: a sum rather than faces, a yes or no rather than a number.
"""

from abc import ABC, abstractmethod
from bisect import bisect_right
from collections.abc import Callable, Container, Hashable, Iterable, Sequence
from typing import Generic, NamedTuple, TypeVar

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import COIN, DECK

T = TypeVar("T", bound=Hashable)
Item = TypeVar("Item")

MAX_REPEATS = 10_000


class Purpose(NamedTuple):
    """What a draw is for. The owner is asked for it if they roll their own dice."""

    label: str = ""
    owner: str | None = None
    secret: bool = False  # kept out of replies, the journal and exports


TOTAL = "total"


class Draw(NamedTuple):
    die: str  # `d8`, `coin`, `card`, or TOTAL for a result whose dice are unknown
    face: int | str
    purpose: Purpose = Purpose()
    real: bool = False  # a player reported it
    dropped: bool = False  # it was rolled and does not count

    def json(self) -> dict[str, int | str]:
        return {"die": self.die, "face": self.face, **({"kept": False} if self.dropped else {})}


class Card(NamedTuple):
    rank: str  # `ace`, `2` to `10`, `jack`, `queen`, `king` or `joker`
    suit: str  # empty for the Joker

    def __str__(self) -> str:
        return f"{self.rank} of {self.suit}" if self.suit else self.rank


class Step(NamedTuple, Generic[T]):
    """One turn of a loop. A running sum goes in `gain`, not in the state, so that odds meet few states."""

    state: T
    gain: int = 0
    done: bool = False


ANY = Purpose()


class Chance(ABC):
    drawn: Sequence[Draw] = ()
    """Every draw so far. Like `latest`, it is for explaining: both are empty under odds, so no ruling may read them."""

    latest: tuple[int, ...] = ()
    """The faces behind the last call that rolled dice."""

    explores = False
    """Whether this is odds at work, trying every answer."""

    defers = False
    """Whether a sum is left undecided until it is compared. Nothing but a rule's result and state is then read."""

    @abstractmethod
    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        """One of these equally likely faces."""

    def reported_total(
        self,
        purpose: Purpose,
        of: str = "",
        deciding: Container[int] | None = None,
        *,
        bonus: int = 0,
        in_parts: bool = False,
    ) -> int | None:
        """Call it just before a roll that has bonuses. A number is the player's own total: roll and add nothing.

        None means that the dice are to be drawn as usual. `of` is ATTACK or DAMAGE for those rolls.
        Of `natural 20, so 26`, the die is drawn if it is among the `deciding` faces. Otherwise the total counts.
        `bonus` is what the rule would add, by which an amendment such as `that was +2` finds the total to raise.
        With `in_parts`, a total of several kinds of damage comes as a `Total` that has them.
        """
        return None

    def dice(self, count: int, sides: int, purpose: Purpose = ANY) -> tuple[int, ...]:
        self.latest = self.several(count, f"d{sides}", range(1, sides + 1), purpose)
        return self.latest

    def several(self, count: int, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> tuple[Item, ...]:
        """A handful of like dice."""
        return tuple([self.pick(die, faces, purpose) for _ in range(count)])

    def summed(self, count: int, sides: int, purpose: Purpose = ANY) -> tuple[int, ...]:
        """Dice of which the rule reads only the sum, so that a player may report that alone."""
        return self.several(count, f"d{sides}", range(1, sides + 1), purpose)

    def die(self, sides: int, purpose: Purpose = ANY) -> int:
        return self.dice(1, sides, purpose)[0]

    def total(self, count: int, sides: int, purpose: Purpose = ANY) -> int:
        return sum(self.dice(count, sides, purpose))

    def highest(self, count: int, sides: int, purpose: Purpose = ANY) -> int:
        return self._keep_one(max, self.dice(count, sides, purpose))

    def lowest(self, count: int, sides: int, purpose: Purpose = ANY) -> int:
        return self._keep_one(min, self.dice(count, sides, purpose))

    def drop(self, places: Iterable[int]) -> None:  # noqa: B027
        """Mark these places in `drawn` as dice that do not count; -1 is the last. Only the reply shows it."""

    def _keep_one(self, best: Callable[[Sequence[int]], int], faces: Sequence[int]) -> int:
        kept = faces.index(best(faces))
        self.drop(place - len(faces) for place in range(len(faces)) if place != kept)
        return faces[kept]

    def band(self, sides: int, cuts: Sequence[int], purpose: Purpose = ANY) -> int:
        """How many of these rising numbers one die reaches."""
        return bisect_right(cuts, self.die(sides, purpose))

    def reaches(self, sides: int, need: int, purpose: Purpose = ANY) -> bool:
        return self.band(sides, (need,), purpose) == 1

    def coin(self, purpose: Purpose = ANY) -> str:
        return self.pick("coin", COIN, purpose)

    def card(self, purpose: Purpose = ANY, *, joker: bool = True) -> Card:
        """One card from a whole, shuffled deck."""
        rank, _, suit = self.pick("card", DECK if joker else DECK[:-1], purpose).partition(" of ")
        return Card(rank, suit)

    def repeat(self, step: Callable[[T], Step[T]], state: T) -> tuple[T, int]:
        """Run `step` until it is done; give the last state and the sum of the gains.

        `step` must depend on its argument and its draws alone: odds call it once for each distinct state.
        """
        total = 0
        for _ in range(MAX_REPEATS):
            state, gain, done = step(state)
            total += gain
            if done:
                return state, total
        raise Refusal(f"That had not ended after {MAX_REPEATS:,} rounds, which is the limit.")

    def each(self, items: Sequence[Item], step: Callable[[T, Item], tuple[T, int]], state: T) -> tuple[T, int]:
        """Pass the state through `step` for each item. Unlike a plain loop, this lets odds merge equal states."""
        if not items:
            return state, 0
        (_, state), total = self.repeat(turn_of(items, step), (0, state))
        return state, total

    def tally(self, items: Sequence[Item], step: Callable[[T, int, Item], tuple[T, int]], state: T) -> tuple[T, int]:
        """Like `each`, but `step` gets the running sum and returns the new one.

        With that sum kept out of the state, as damage is out of hit points, odds try its ranges and not its values.
        """
        total = 0
        for item in items:
            state, total = step(state, total, item)
        return state, total


def turn_of(
    items: Sequence[Item], step: Callable[[T, Item], tuple[T, int]]
) -> Callable[[tuple[int, T]], Step[tuple[int, T]]]:
    """`each` as one turn of a loop, whose state counts the items done."""

    def turn(at: tuple[int, T]) -> Step[tuple[int, T]]:
        after, gain = step(at[1], items[at[0]])
        return Step((at[0] + 1, after), gain, at[0] + 1 == len(items))

    return turn
