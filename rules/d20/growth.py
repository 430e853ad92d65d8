"""How a creature changes with its size and Hit Dice."""

from typing import NamedTuple

from sayroll.rules.d20.basics import SIZES, ability_modifier


class Growth(NamedTuple):
    strength: int = 0
    dexterity: int = 0
    constitution: int = 0
    natural_armor: int = 0


# On growing into each size from the one below.
_INTO = {
    "diminutive": Growth(0, -2, 0, 0),
    "tiny": Growth(2, -2, 0, 0),
    "small": Growth(4, -2, 0, 0),
    "medium": Growth(4, -2, 2, 0),
    "large": Growth(8, -2, 4, 2),
    "huge": Growth(8, -2, 4, 3),
    "gargantuan": Growth(8, 0, 4, 4),
    "colossal": Growth(8, 0, 4, 5),
}

# What one damage die becomes, by its sides.
_BIGGER = {2: (1, 3), 3: (1, 4), 4: (1, 6), 6: (1, 8), 8: (2, 6), 10: (2, 6), 12: (2, 8)}
_SMALLER = {3: 2, 4: 3, 6: 4, 8: 6, 10: 8, 12: 10}


def growth(old: str, new: str) -> Growth:
    """The change from one size to another. Shrinking reverses it."""
    low, high = sorted((SIZES.index(old), SIZES.index(new)))
    sign = 1 if SIZES[low] == old else -1
    steps = [_INTO[size] for size in SIZES[low + 1 : high + 1]]
    return Growth(*(sign * sum(column) for column in zip(*steps, strict=True)))


def resized_dice(number: int, sides: int, steps: int) -> tuple[int, int]:
    """A natural attack's dice, this many sizes up or down."""
    for _ in range(steps):
        times, sides = _BIGGER.get(sides, (1, sides))
        number *= times
    for _ in range(-steps):
        number, sides = (number // 2, 8) if sides == 6 and number % 2 == 0 else (number, _SMALLER.get(sides, sides))
    return number, sides


def average_hit_points(hit_dice: int, sides: int, constitution: int) -> int:
    return max(hit_dice, hit_dice * (sides + 1) // 2 + hit_dice * ability_modifier(constitution))


def animal_base_attack(hit_dice: int) -> int:
    return hit_dice * 3 // 4


def animal_base_save(hit_dice: int, save: str) -> int:
    return hit_dice // 3 if save == "will" else 2 + hit_dice // 2
