"""Solve a rule's loop as a Markov chain: the chance of each last state with each sum of gains."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from graphlib import CycleError, TopologicalSorter
from heapq import heappop, heappush
from typing import Any

from sayroll.interpreter.features.odds.budget import Budget
from sayroll.interpreter.game.chance import Step

MAX_SURVEYED = 400

Ends = dict[Any, dict[int, float]]
Turn = Callable[[Any], Mapping[Step[Any], float]]


class Chain:
    """States are numbered as they are met, since hashing a game's state is slow."""

    def __init__(self, start: Hashable, turn: Turn, budget: Budget, solved: dict[Hashable, Any]) -> None:
        self.lost = 0.0
        self._turn, self._budget = turn, budget
        self._solved = solved  # by their moves, since a rule reaches the same loop after each of its earlier dice
        self._states = [start]
        self._numbers = {start: 0}
        self._moves: dict[int, list[tuple[int, int, bool, float]]] = {}
        self._ends: Ends = defaultdict(lambda: defaultdict(float))

    def solve(self, negligible: float, *, finite: bool) -> Ends:
        if order := self._order(None if finite else MAX_SURVEYED):
            self._flow_in_order(order)
        elif known := self._solved.get(self._shape()):
            self._ends, self.lost = known
        else:
            self._flow_by_gain(negligible)
            self._solved[self._shape()] = self._ends, self.lost
        return {self._states[state]: gains for state, gains in self._ends.items()}

    def _shape(self) -> Hashable:
        return tuple((state, tuple(moves)) for state, moves in self._moves.items())

    def _moves_from(self, state: int) -> list[tuple[int, int, bool, float]]:
        """Each (next state, gain, done, chance). A turn that changes nothing is as if it were not taken."""
        if state not in self._moves:
            moves = []
            for (after, gain, done), chance in self._turn(self._states[state]).items():
                number = self._numbers.setdefault(after, len(self._states))
                if number == len(self._states):
                    self._states.append(after)
                moves.append((number, gain, done, chance))
            if (onward := [move for move in moves if move[:3] != (state, 0, False)]) and len(onward) < len(moves):
                share = sum(move[3] for move in onward)
                moves = [(after, gain, done, chance / share) for after, gain, done, chance in onward]
            self._moves[state] = moves
        return self._moves[state]

    def _order(self, limit: int | None) -> list[int] | None:
        """The states, each before all that it leads to. None if one can recur, or if there may be no end to them."""
        onward: dict[int, set[int]] = {}
        waiting = {0}
        while waiting:
            state = min(waiting)
            onward[state] = {after for after, _, done, _ in self._moves_from(state) if not done}
            if state in onward[state] or len(onward) == limit:
                return None
            waiting = {other for other in waiting | onward[state] if other not in onward}
        try:
            return list(TopologicalSorter(onward).static_order())[::-1]
        except CycleError:
            return None

    def _flow_in_order(self, order: list[int]) -> None:
        sums: dict[int, dict[int, float]] = defaultdict(lambda: defaultdict(float), {0: {0: 1.0}})
        for state in order:
            here = sums.pop(state)
            self._budget.spend(len(here) * len(self._moves[state]))
            for after, gain, done, chance in self._moves[state]:
                there = (self._ends if done else sums)[after]
                for total, mass in here.items():
                    there[total + gain] += mass * chance

    def _flow_by_gain(self, negligible: float) -> None:
        """Smallest sum first: all the paths to one sum have then merged before it is followed."""
        waiting: dict[int, dict[int, float]] = {0: {0: 1.0}}
        totals, ends = [0], self._ends
        while totals:
            total = heappop(totals)
            for state, mass in waiting.pop(total).items():
                if mass < negligible:
                    self.lost += mass
                    continue
                moves = self._moves_from(state)
                self._budget.spend(10 + 3 * len(moves))
                for after, gain, done, chance in moves:
                    reached = total + gain
                    if done:
                        ends[after][reached] += mass * chance
                    elif (there := waiting.get(reached)) is None:
                        waiting[reached] = {after: mass * chance}
                        heappush(totals, reached)
                    else:
                        there[after] = there.get(after, 0.0) + mass * chance
