"""The order of a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from sayroll.interpreter.game import Context, Frozen, Order, Purpose


@dataclass(frozen=True)
class Initiative(Order):
    def yet_to_act(self, name: str) -> bool:
        """Until their first turn, combatants are flat-footed."""
        return self.round == 1 and self.is_ahead(name)

    def cutting_in(self, name: str) -> "Initiative":
        """With them just before whoever's turn it is, on the same count."""
        places = list(self.counts.without(name).items())
        places.insert([other for other, _ in places].index(self.turn), (name, self.counts[self.turn]))
        return replace(self, counts=Frozen(places))

    def joined(self, counts: Mapping[str, int], dexterity: Mapping[str, int], context: Context) -> "Initiative":
        """With these counts. A tie goes to the higher Dexterity, then to whoever held the place, then to a roll."""
        everyone = {**self.counts, **counts}
        places = {name: place for place, name in enumerate(self.counts) if name not in counts}

        def rank(name: str) -> tuple[int, int, int]:
            return -everyone[name], -dexterity[name], places.get(name, len(everyone))

        names: list[str] = []
        for _, group in groupby(sorted(everyone, key=rank), rank):
            tied = list(group)
            if len(tied) > 1:
                faces = {name: context.chance.die(20, Purpose("breaking the tie", name)) for name in tied}
                tied.sort(key=lambda name: -faces[name])
                context.because(f"A tie, broken by d20s: {', '.join(f'{name} {faces[name]}' for name in tied)}.")
            names += tied
        ordered = Frozen((name, everyone[name]) for name in names)
        return replace(self, counts=ordered) if self.begun else Initiative(ordered, names[0], 1)
