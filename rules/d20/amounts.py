"""Points of damage or healing, as a table states them."""

from itertools import product

from sayroll.interpreter.game import Context, Incomplete, Node, Refusal, keys
from sayroll.rules.d20.rolls import roll_dice

LARGEST, MOST_DICE = 1_000_000, 100


class Amount(Node):
    """`8`, or `2d6+1`."""

    points: int = 1
    sides: int | None = None
    bonus: int = 0

    def __post_init__(self) -> None:
        if self.points > (LARGEST if self.sides is None else MOST_DICE) or abs(self.bonus) > LARGEST:
            raise Refusal(f"The limit is {LARGEST:,} points, or {MOST_DICE} dice.")
        if self.sides is not None and not (self.points and 1 <= self.sides <= 100):
            raise Refusal("That takes at least one die, of up to 100 sides.")

    def __str__(self) -> str:
        return f"{self.points}{f'd{self.sides}' if self.sides else ''}{f'{self.bonus:+}' if self.bonus else ''}"

    def words(self) -> str:
        return str(self)

    def settled(self, context: Context, label: str) -> int:
        if self.sides is None:
            return self.points
        return max(1, roll_dice(context, f"{self.points}d{self.sides}", label, add=self.bonus))

    def check_is_damage(self, narration: str) -> None:
        """Of one with no unit. `takes 5 to catch his breath` and `takes 20 on the lock` are time."""
        opener, second, *_ = *keys(narration), ""
        is_aim = opener == "to" and second not in ("the", "his", "her", "its", "your")
        is_taken = opener == "at" or (opener == "from" and "falling" not in narration)  # `loses 7 at the card table`
        is_rest = opener in ("sit", "sits", "stop", "stops", "lie", "lies") and str(self) in ("5", "10", "20")
        is_idiom = (str(self), opener) in (("1", "for"), *product(("10", "20"), ("on", "for")))  # `for the team`
        if not self.sides and (is_aim or is_taken or is_rest or is_idiom):
            raise Incomplete(f'If that is damage, say "{self} damage".')
