"""The number that a report of a roll comes to."""

from itertools import pairwise

from sayroll.grammar.errors import Incomplete
from sayroll.grammar.faces import ATTACK, DAMAGE, Named, Natural, OnTheDice, Reduced, Total
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.words import keys

_UNITS = dict.fromkeys(("TO_HIT", "ARMOR_TYPED", "HIT_TYPED"), ATTACK)
_UNITS |= dict.fromkeys(("IN_DAMAGE", "IN_DAMAGE_TYPED"), DAMAGE)
_OF_A_WEAPON = frozenset(
    ("normal", "regular", "standard", "lethal", "physical", "magical", "slashing", "piercing", "bludgeoning",
     "crushing", "points", "point", "of", "in", "was", "the", DAMAGE)
)  # fmt: skip


def natural(tree: Tree) -> Natural:
    """`natural 12 plus 7` also says what it comes to."""
    first, *others = tree.tokens()
    face = (OnTheDice if others and others[0].text.lower().endswith("dice") else Natural)(first.value)
    if any(token.type != "ON_THE_DIE" for token in others):
        face.total = total(tree)
    return face


def natural_last(tree: Tree) -> Natural:
    """`25 off a natural 20`."""
    *said, die = tree.tokens()
    face = Natural(die.value)
    face.total = total(Tree(tree.data, tuple(said)))
    return face


def named(tree: Tree) -> Named:
    """`3 on the d6`. With no such words, its rule says what it is for."""
    number, *which = sorted(tree.tokens(), key=lambda token: token.type != "NUMBER")
    return Named(number.value, which[0].value if which else tree.data.removeprefix("shared_"))


def _numbers(tree: Tree) -> list[int]:
    return [token.value for token in tree.tokens() if token.type == "NUMBER"]


def total(tree: Tree) -> Total:
    """`8 slashing and 4 fire` keeps its 4 fire apart, unless the whole has been halved or the like."""
    whole, parts = _sum(tree), _other_kinds(tree)
    numbers = _numbers(tree)
    is_as_added = not numbers[1:] or whole != numbers[-1] or whole == sum(numbers[:-1]) + sum(_added(tree))
    return whole.including(parts) if parts and is_as_added and 0 < parts[0][0] <= whole else whole


def total_in_parts(tree: Tree) -> Total:
    """`12 total (4 fire)`."""
    whole, *parts = _numbers(tree)
    if sum(parts) > whole:
        raise Incomplete("Those parts come to more than the total.")
    return Total(whole, DAMAGE).including(_other_kinds(tree))


def added_up(tree: Tree) -> int:
    *terms, result = _numbers(tree)
    if sum(terms) != result:
        raise Incomplete("Those do not add up. Give the total alone.")
    return result


def amount(tree: Tree) -> int:
    """Of damage or healing. The 48 of `takes 10, so that's 48` is what is left, and no result of the 10."""
    points, numbers = int(total(tree)), _numbers(tree)
    if _added(tree) or len(numbers) != 2 or any(isinstance(part, Tree) for part in tree.children):
        return points
    says_so = any(token.type == "REDUCED_TYPED" for token in tree.tokens())
    if points < numbers[0] and (says_so or abs(2 * points - numbers[0]) < 2):
        return Reduced(points)
    if points not in (numbers[0], 2 * numbers[0]) and not says_so:
        raise Incomplete(f"{points} may be a total so far, or what is left. Give the one number.")
    return points


def further(tree: Tree) -> Total:
    """`plus 4 fire`: how much to add."""
    return _sum(tree).including(_other_kinds(tree))


def _other_kinds(tree: Tree) -> list[tuple[int, str]]:
    labelled = ((number, unit) for number, unit in pairwise(tree.tokens()) if unit.type == "IN_DAMAGE_TYPED")
    kinds = ((number.value, word) for number, unit in labelled for word in keys(unit.text))
    return [(points, word) for points, word in kinds if type(points) is int and word not in _OF_A_WEAPON]


def _added(tree: Tree) -> list[int]:
    return [token.value for token in tree.tokens() if token.type == "ADDED"]


def _sum(tree: Tree) -> Total:
    """A bare number starts the sum afresh, so `12 plus 8 is 20, plus 8` is 28."""
    number, counting, has_unit = 0, False, False
    match [(part.type if isinstance(part, Token) else part.data) for part in tree.children], _numbers(tree):
        case ["NUMBER", "further", "NUMBER"], [first, second, result] if result in (first, second):
            raise Incomplete("That is two dice, and the one that counts.")  # `4 and 15, so 15`
        case ["NUMBER", "IN_DAMAGE", "typed_part", *_], [whole, *parts] if whole == sum(parts):
            if parts[1:] or "points" in list(tree.tokens())[1].text:  # but `4 damage, 4 fire` may be two parts
                return Total(whole, DAMAGE)  # `13 damage, 9 slashing and 4 fire`
    for part in tree.children:
        if not isinstance(part, Token):
            further = next(part.tokens()).value
            is_restated = part.data == "typed_part" and further == number and not has_unit  # `9 plus 6, 15 slashing`
            number += 0 if is_restated else further
        elif part.type == "ADDED":
            number += part.value
        elif part.type in _UNITS:
            has_unit = True
        elif part.type == "NUMBER":
            if counting and part.value < number:
                raise Incomplete("A running count goes up. Give the total alone.")
            number = part.value
        counting = isinstance(part, Token) and part.type == "RECOUNT"
    units = {_UNITS[token.type] for token in tree.tokens() if token.type in _UNITS}
    if len(units) > 1:
        raise Incomplete("Give the attack's total first, and then the damage.")
    return Total(number, *units)
