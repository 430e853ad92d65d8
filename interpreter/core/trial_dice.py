"""Dice for trying a rule out."""

from collections.abc import Sequence
from random import Random
from typing import Any, cast

from sayroll.interpreter.game.chance import ANY, Chance, Item, Purpose


class NeedsDice(Exception):
    def __init__(self, purpose: Purpose) -> None:
        self.purpose = purpose


class NoDice(Chance):
    """It stops at the first draw."""

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        raise NeedsDice(purpose)


class Loaded(Chance):
    """Every die shows its first face, or its last."""

    def __init__(self, place: int) -> None:
        self._place = place

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        return faces[self._place]


class _Drawing:
    def __init__(self, chance: Chance) -> None:
        self._chance = chance

    def choice(self, faces: Sequence[Any]) -> Any:
        return self._chance.pick("", faces)

    def choices(self, faces: Sequence[Any], k: int) -> list[Any]:
        return [self.choice(faces) for _ in range(k)]


def as_a_generator(chance: Chance) -> Random:
    """For a `Rolling` that keeps the table's dice, and leaves each new one to this."""
    return cast("Random", _Drawing(chance))
