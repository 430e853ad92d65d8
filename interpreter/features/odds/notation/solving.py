"""The chance of each value of an expression."""

import operator
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from math import floor, inf
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.dice import tree
from sayroll.interpreter.features.dice.arithmetic import COMPARISONS, OF_ONE, OPERATORS, applied, bounded
from sayroll.interpreter.features.dice.notation import parse
from sayroll.interpreter.features.dice.pools import Kind, how_many, numbered, refuse_impossible
from sayroll.interpreter.features.odds.budget import Budget, OverBudget
from sayroll.interpreter.features.odds.exploring import Exploring
from sayroll.interpreter.features.odds.notation.pools import Solver
from sayroll.interpreter.features.odds.weights import ENDLESS, Weights, add, mapped, mixed, paired, times
from sayroll.interpreter.game.chance import Chance

FAR = 10**9  # stands in for an endless value in arithmetic that has no meaning for infinity
FRACTION_COST = 25


def totals(notation: str, repeats: int, budget: Budget) -> Weights:
    try:
        table = _solve(parse(notation), budget)
    except Refusal as refusal:
        raise Refusal(f"That roll has no odds, since it can be refused. {refusal.message}") from refusal
    if not all(type(value) is int for value in table):
        table = mapped(table, lambda value: value if value in ENDLESS else floor(value), budget)
    return times(table, repeats, budget)


def explore(notation: str, repeats: int, chance: Chance) -> int:
    """A roll within a command whose odds are being explored, such as a macro."""
    assert isinstance(chance, Exploring)

    def finite() -> Weights:
        table = totals(notation, repeats, chance.budget)
        if not any(end in table for end in ENDLESS):
            return table
        chance.cut = True
        likely = [total for total, weight in table.items() if weight > chance.negligible]
        low, high = min(likely) if -inf in table else -inf, max(likely) if inf in table else inf
        return {total: weight for total, weight in table.items() if low <= total <= high}

    return int(chance.among(finite))


def _solve(node: tree.Expression, budget: Budget) -> Weights:
    if isinstance(node, tree.Number):
        return {node.value: 1.0}
    if isinstance(node, tree.Pool):
        return _pool(node, budget, scored=True)
    first, *rest = [_solve(part, budget) for part in node.parts]
    if isinstance(node, tree.Comparison):
        differences = add(first, mapped(rest[0], operator.neg, budget), budget)
        return mapped(differences, lambda difference: int(COMPARISONS[node.test](difference, 0)), budget)
    if isinstance(node, tree.Call) and node.name in OF_ONE:
        return _settled(mapped(first, partial(_reckon, OF_ONE[node.name]), budget, FRACTION_COST))
    for sign, table in zip(node.operators, rest, strict=True):
        if sign in "+-":
            first = add(first, table if sign == "+" else mapped(table, operator.neg, budget), budget)
            first = _settled(mapped(first, partial(_reckon, operator.pos), budget)) if _unruly(first) else first
        else:
            cost = 6 if sign in ("min", "max", "*") else FRACTION_COST
            first = _settled(paired(first, table, partial(_reckon, OPERATORS[sign]), budget, cost))
    return first


def _unruly(table: Weights) -> bool:
    """Whether a sum has made a whole number out of fractions, or may have passed the limit on size."""
    return any(isinstance(value, Fraction) for value in table) or max(max(table), -min(table)) > FAR


def _reckon(function: Callable[..., Any], *values: Any) -> Any:
    """Of an endless value, the result is endless too if it keeps on growing. None leaves it out."""
    if not any(type(value) is float for value in values):
        return applied(function, *values)
    try:
        near, far = (
            function(*[size * (1 if value > 0 else -1) if type(value) is float else value for value in values])
            for size in (FAR, FAR * FAR)
        )
    except (Refusal, ArithmeticError):
        return inf
    if abs(far) > abs(near) + 1 and function is not OPERATORS["%"]:
        return inf if far > 0 else -inf
    return bounded(far) if far == near else None


def _settled(table: Weights) -> Weights:
    return {value: chance for value, chance in table.items() if value is not None}


def _pool(pool: tree.Pool, budget: Budget, *, scored: bool) -> Weights:
    if isinstance(pool, tree.Dice):
        return _dice(pool, budget, scored)
    if isinstance(pool, tree.Merged):
        members = [_pool(source, budget, scored=False) for source in pool.sources]
        earlier = [step for source in pool.sources for step in source.modifiers]
    else:
        members, earlier = [mapped(_solve(part, budget), lambda value: (value,), budget) for part in pool.parts], []
    solver = Solver(None, pool.count, budget, scored=scored)
    return solver.with_open_ends(solver.unlike(members, pool.modifiers), [*earlier, *pool.modifiers])


def _dice(dice: tree.Dice, budget: Budget, scored: bool) -> Weights:
    counts = {dice.number: 1.0} if isinstance(dice.number, int) else _solve(dice.number, budget)
    kinds = {dice.sides: 1.0} if isinstance(dice.sides, Kind) else _solve(dice.sides, budget)
    if any(value in ENDLESS for value in (*counts, *kinds)):
        raise OverBudget
    parts = []
    for number, p in counts.items():
        for sides, q in kinds.items():
            count, kind = how_many(number), sides if isinstance(sides, Kind) else numbered(sides)
            refuse_impossible(dice.modifiers, count, kind)
            solver = Solver(kind, dice.count, budget, scored=scored)
            parts.append((solver.like_dice(count, dice.modifiers), p * q))
    return parts[0][0] if len(parts) == 1 else mixed(parts, budget)
