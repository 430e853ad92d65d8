"""The number that a report of a roll comes to."""

from sayroll.grammar.errors import Incomplete
from sayroll.grammar.faces import ATTACK, DAMAGE, Named, Natural, Total
from sayroll.grammar.parser.trees import Token, Tree

_UNITS = {"TO_HIT": ATTACK, "IN_DAMAGE": DAMAGE, "IN_DAMAGE_TYPED": DAMAGE}


def natural(tree: Tree) -> Natural:
    return Natural(next(tree.tokens()).value)


def named(tree: Tree) -> Named:
    """`3 on the d6`. With no such words, its rule says what it is for."""
    number, *which = sorted(tree.tokens(), key=lambda token: token.type != "NUMBER")
    return Named(number.value, which[0].value if which else tree.data.removeprefix("shared_"))


def total(tree: Tree) -> Total:
    """A bare number starts the sum afresh, so `12 plus 8 is 20, plus 8` is 28."""
    number, counting = 0, False
    for part in tree.children:
        if not isinstance(part, Token) or part.type == "ADDED":
            number += (part if isinstance(part, Token) else next(part.tokens())).value
        elif part.type == "NUMBER":
            if counting and part.value < number:
                raise Incomplete("A running count goes up. Give the total alone.")
            number = part.value
        counting = isinstance(part, Token) and part.type == "RECOUNT"
    units = {_UNITS[token.type] for token in tree.tokens() if token.type in _UNITS}
    if len(units) > 1:
        raise Incomplete("Give the attack's total first, and then the damage.")
    return Total(number, *units)
