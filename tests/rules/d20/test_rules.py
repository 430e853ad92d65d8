import pytest

from sayroll.rules.d20.basics import ability_modifier, iterative_penalties
from sayroll.rules.d20.growth import growth, resized_dice
from sayroll.rules.d20.health import health, natural_healing


@pytest.mark.parametrize(("score", "modifier"), [(1, -5), (9, -1), (10, 0), (11, 0), (18, 4), (45, 17)])
def test_ability_modifiers(score, modifier):
    assert ability_modifier(score) == modifier


@pytest.mark.parametrize(("base", "attacks"), [(0, 1), (5, 1), (6, 2), (10, 2), (11, 3), (16, 4), (30, 4)])
def test_attacks_in_a_full_attack(base, attacks):
    assert iterative_penalties(base) == (0, -5, -10, -15)[:attacks]


@pytest.mark.parametrize(
    ("hp", "subdual", "conditions"),
    [
        (5, 4, ()),
        (5, 5, ("staggered",)),
        (5, 6, ("unconscious",)),
        (0, 0, ("disabled",)),
        (-9, 0, ("dying", "unconscious")),
        (-10, 0, ("dead",)),
    ],
)
def test_health(hp, subdual, conditions):
    assert health(hp, subdual) == conditions


def test_natural_healing():
    assert natural_healing(level=3, hours=23) == (0, 69)
    assert natural_healing(level=3, hours=24, in_bed=True) == (4, 72)


def test_shrinking_reverses_growth():
    assert growth("large", "gargantuan") == (16, -2, 8, 7)
    assert growth("gargantuan", "large") == (-16, 2, -8, -7)
    assert growth("huge", "huge") == (0, 0, 0, 0)


@pytest.mark.parametrize(("small", "big"), [((1, 3), (1, 6)), ((1, 6), (2, 6)), ((1, 8), (2, 8)), ((2, 6), (4, 6))])
def test_damage_dice_two_sizes_apart(small, big):
    assert resized_dice(*small, 2) == big
    assert resized_dice(*big, -2) == small
