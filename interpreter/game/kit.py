"""What the kit stores for a game: sides, notes, gear, lasting effects, the turn order and the calendar."""

from collections.abc import Container, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from sayroll.grammar.lazy import LazyDataclass
from sayroll.interpreter.game.frozen import Frozen

PARTY, FOES, NEUTRAL = "party", "foes", "neutral"
ALLIES = "allies"  # a side that fights for the party, and takes no share
HURT, DOWN, DEAD = "hurt", "down", "dead"  # DOWN is alive, but out of the action
COMMON = "the party"  # its margin has the campaign's notes, and the purse and loot that are no one character's
CURRENCIES = ("credits", "dollars", "gold", "coins", "silver", "copper", "cents", "crowns", "shillings", "pesos")


@dataclass(frozen=True)
class Order:
    counts: Frozen[int] = Frozen()  # name -> initiative, first to last
    turn: str = ""  # whose it is
    round: int = 0  # 0 outside a fight
    begun: bool = False  # a turn has passed, so newcomers no longer take the lead

    def __bool__(self) -> bool:
        return bool(self.counts)

    def is_up(self, name: str) -> bool:
        return name == self.turn

    def after(self, name: str) -> str | None:
        """Who follows in this round."""
        names = list(self.counts)
        return next(iter(names[names.index(name) + 1 :]), None)

    def is_ahead(self, name: str) -> bool:
        """Whether their turn in this round is still to come."""
        names = list(self.counts)
        return name in names and names.index(name) > names.index(self.turn)

    def advanced(self) -> Self:
        if following := self.after(self.turn):
            return replace(self, turn=following, begun=True)
        return replace(self, turn=next(iter(self.counts)), round=self.round + 1, begun=True)

    def without(self, name: str) -> Self:
        if name not in self.counts:
            return self
        if len(self.counts) == 1:
            return type(self)()
        return replace(self.advanced() if name == self.turn else self, counts=self.counts.without(name))

    def renamed(self, names: Mapping[str, str]) -> Self:
        return replace(self, counts=self.counts.renamed(names), turn=names.get(self.turn, self.turn))

    def facts(self) -> dict[str, Any]:
        return {"round": self.round, "turn": self.turn, "order": list(self.counts)}


class Held(LazyDataclass):
    """What someone's next roll gets."""

    modifier: int = 0
    advantage: bool = False
    disadvantage: bool = False
    kind: str = "roll"  # or one of the Roster's `roll_kinds`

    def __str__(self) -> str:
        return "advantage" if self.advantage else "disadvantage" if self.disadvantage else f"{self.modifier:+}"


class Margin(LazyDataclass):
    """What is written beside one sheet."""

    side: str = ""  # empty until the table sets one
    notes: tuple[str, ...] = ()
    gear: Frozen[int] = Frozen()  # money too, by its currency
    effects: Frozen[int | None] = Frozen()  # the rounds still to come; None until it is ended
    held: tuple[Held, ...] = ()

    def facts(self) -> dict[str, Any]:
        money = {item: number for item, number in self.gear.items() if item in CURRENCIES}
        gear = {item: number for item, number in self.gear.items() if item not in money}
        return {"notes": "; ".join(self.notes) or None, "gear": gear, "money": money}


@dataclass(frozen=True)
class Kit:
    """A game with a Roster has one in its state, in a field named `kit`."""

    margins: Frozen[Margin] = Frozen()  # by name
    order: Order = Order()
    day: int = 1
    hour: int = 0  # since that day's morning
    screened: bool = False  # players see the screen, so other sides' figures are kept off it
    saved: Frozen[Frozen[Margin]] = Frozen()  # of the sheets that are saved under each name

    def margin(self, name: str) -> Margin:
        return self.margins.get(name) or Margin()

    def changed(self, name: str, **changes: Any) -> "Kit":
        margin = replace(self.margin(name), **changes)
        margins = self.margins.without(name) if margin == Margin() else self.margins.set(name, margin)
        return replace(self, margins=margins)

    def renamed(self, names: Mapping[str, str]) -> "Kit":
        return replace(self, margins=self.margins.renamed(names), order=self.order.renamed(names))

    def only(self, kept: Container[str]) -> "Kit":
        kit = self
        for name in (*self.margins, *self.order.counts):
            if name not in kept and name != COMMON:
                kit = replace(kit, margins=kit.margins.without(name), order=kit.order.without(name))
        return kit

    def turn_begun(self, name: str) -> "Kit":
        """Each of their effects uses up a round."""
        effects = Frozen((effect, left and left - 1) for effect, left in self.margin(name).effects.items())
        return self.changed(name, effects=effects)

    def turn_ended(self, name: str) -> "Kit":
        """Their effects with no round to come are over."""
        effects = Frozen((effect, left) for effect, left in self.margin(name).effects.items() if left != 0)
        return self.changed(name, effects=effects)
