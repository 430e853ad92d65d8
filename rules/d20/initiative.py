"""The order of a fight."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import groupby

from sayroll.interpreter.game import Context, Frozen, Purpose


@dataclass(frozen=True)
class Order:
    counts: Frozen[int] = Frozen()  # name -> initiative, first to last
    turn: str = ""  # whose it is
    round: int = 0  # 0 outside a fight
    begun: bool = False  # a turn has passed, so newcomers no longer take the lead

    def __bool__(self) -> bool:
        return bool(self.counts)

    def after(self, name: str) -> str | None:
        """Who follows in this round."""
        names = list(self.counts)
        return next(iter(names[names.index(name) + 1 :]), None)

    def yet_to_act(self, name: str) -> bool:
        """Until their first turn, combatants are flat-footed."""
        return self.round == 1 and self.is_ahead(name)

    def is_ahead(self, name: str) -> bool:
        """Whether their turn in this round is still to come."""
        names = list(self.counts)
        return name in names and names.index(name) > names.index(self.turn)

    def cutting_in(self, name: str) -> "Order":
        """With them just before whoever's turn it is, on the same count."""
        places = list(self.counts.without(name).items())
        places.insert([other for other, _ in places].index(self.turn), (name, self.counts[self.turn]))
        return replace(self, counts=Frozen(places))

    def advanced(self) -> "Order":
        if following := self.after(self.turn):
            return replace(self, turn=following, begun=True)
        return replace(self, turn=next(iter(self.counts)), round=self.round + 1, begun=True)

    def without(self, name: str) -> "Order":
        if name not in self.counts:
            return self
        if len(self.counts) == 1:
            return Order()
        return replace(self.advanced() if name == self.turn else self, counts=self.counts.without(name))

    def renamed(self, old: str, new: str) -> "Order":
        counts = Frozen((new if name == old else name, count) for name, count in self.counts.items())
        return replace(self, counts=counts, turn=new if self.turn == old else self.turn)

    def joined(self, counts: Mapping[str, int], dexterity: Mapping[str, int], context: Context) -> "Order":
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
        return replace(self, counts=ordered) if self.begun else Order(ordered, names[0], 1)
