"""Work out a command's figures: exactly if the budget allows, or else from samples."""

from collections.abc import Callable, Mapping, Sequence
from math import fsum, inf
from random import Random
from time import process_time
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.chance.rolling import MAX_DRAWS, too_many_draws
from sayroll.interpreter.chance.source import ANY, Chance, Item, Purpose
from sayroll.interpreter.dice.command import Notation
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.outcome import Outcome
from sayroll.interpreter.odds.budget import Budget, OverBudget
from sayroll.interpreter.odds.exploring import Exploring
from sayroll.interpreter.odds.figures import EXACT, FAR_TAIL, Figures
from sayroll.interpreter.odds.notation.solving import totals

MAX_SAMPLES = 20_000
MIN_SAMPLES = 30
SAMPLING_SECONDS = 1.5

Play = Callable[[Context], Outcome[Any]]


def reckon(command: object, play: Play, choices: Mapping[str, str]) -> Figures:
    try:
        return solved(command) if isinstance(command, Notation) else explored(play, choices)
    except OverBudget:
        return sampled(play, choices)


def solved(roll: Notation) -> Figures:
    table = dict(totals(roll.expression, roll.times, Budget()))
    figures = Figures(no_floor=table.pop(-inf, None) is not None, no_ceiling=table.pop(inf, None) is not None)
    figures.totals, figures.mass = table, fsum(table.values())
    for total, outcome in enumerate(roll.outcomes):
        figures.outcomes[outcome] = table.get(total, 0.0)
        figures.scores[outcome] = total
    if abs(1 - figures.mass) > EXACT:
        raise OverBudget
    figures.finish()
    return figures


def explored(play: Play, choices: Mapping[str, str]) -> Figures:
    figures, chance, answers = Figures(), Exploring(Budget()), dict(choices)
    context = Context(chance, answers, notes=None)

    def run() -> Outcome[Any]:
        while True:
            try:
                return play(context)
            except NeedChoice as need:
                if not chance.used:
                    raise
                answers[need.prompt] = figures.assumed[need.prompt] = need.options[0]
                chance.budget.spend(1000)
                chance.rewind()

    try:
        for result, weight in chance.explore(run):
            figures.count(result, weight)
    except Refusal as refusal:
        if not figures.mass:
            raise
        raise Refusal(f"On some rolls that is refused, so it has no odds: {refusal.message}") from refusal
    if abs(1 - figures.mass) > EXACT:
        raise OverBudget
    figures.finish()
    if chance.cut and figures.totals:
        low, high = min(figures.totals), max(figures.totals)
        figures.no_floor = low < 0 and figures.totals[low] < FAR_TAIL
        figures.no_ceiling = high > 0 and figures.totals[high] < FAR_TAIL
    return figures


def sampled(play: Play, choices: Mapping[str, str], samples: int = MAX_SAMPLES) -> Figures:
    figures, chance, answers = Figures(), _Sampling(), dict(choices)
    context = Context(chance, answers, notes=None)
    start = process_time()
    while figures.samples < samples:
        chance.faces.clear()
        while True:
            chance.at = 0
            try:
                figures.count(play(context), 1)
                break
            except NeedChoice as need:
                answers[need.prompt] = figures.assumed[need.prompt] = need.options[0]
        figures.samples += 1
        if (spent := process_time() - start) > SAMPLING_SECONDS:
            if figures.samples >= MIN_SAMPLES:
                break
            if spent > 2 * SAMPLING_SECONDS:
                raise Refusal("That command takes too long to play for its odds to be worked out or sampled.")
    figures.finish()
    return figures


class _Sampling(Chance):
    """Its own fixed seed: odds must not move the table's dice on. A run made again gets the same faces."""

    def __init__(self) -> None:
        self.faces: list[float] = []
        self.at = 0
        self._random = Random(0).random

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        if self.at == len(self.faces):
            if self.at == MAX_DRAWS:
                raise too_many_draws()
            self.faces.append(self._random())
        self.at += 1
        return faces[int(self.faces[self.at - 1] * len(faces))]
