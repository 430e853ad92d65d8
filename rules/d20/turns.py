"""An order of initiative: how the kit's turn commands see it, and the commands that set it."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, ClassVar, Self, TypeVar

from sayroll.interpreter.game import FOES, PARTY, TOTAL, Context, Frozen, Node, Order, Outcome, Refusal, Sheet, Turns
from sayroll.rules.d20.commands import D20Command
from sayroll.rules.d20.initiative import Initiative

S = TypeVar("S")


def side_called(side: str) -> str:
    return {PARTY: "the party", FOES: "the enemies"}.get(side, f"the {side} side")


class InitiativeTurns(Turns[S]):
    """For a state with `order: Initiative`."""

    def order(self, state: Any) -> Initiative:
        order: Initiative = state.order
        return order

    def with_order(self, state: S, order: Order) -> S:
        if not isinstance(order, Initiative):
            order = Initiative(order.counts, order.turn, order.round, order.begun)
        elif order.counts != self.order(state).counts:
            order = replace(order, bands=Frozen())
        return replace(state, order=order)  # type: ignore[type-var]

    def renamed(self, state: Any, names: Mapping[str, str]) -> Any:
        return replace(state, order=state.order.renamed(names))

    def without(self, state: Any, names: Sequence[str]) -> Any:
        return replace(state, order=reduce(Initiative.without, names, self.order(state)))

    def no_order(self, state: S) -> Refusal:
        return Refusal("No fight is on.", suggestions=["roll initiative"])

    def hindrance(self, state: S, name: str) -> str:
        """The condition that keeps them from acting, if any."""
        return ""

    def fighters(self, state: S) -> list[str]:
        """Those who would have a place."""
        raise NotImplementedError

    def entered(self, state: S, said: Iterable[str]) -> tuple[S, list[str]]:
        """The names that these references mean, once all are in play."""
        return state, list(said)

    def band_of(self, state: S, name: str, by: str) -> str:
        """What those who share their turn would be called, when `kinds` or `sides` roll once. It may be empty."""
        raise NotImplementedError

    def with_counts(self, state: S, context: Context, counts: Mapping[str, int], bands: Mapping[str, str] = {}) -> S:
        raise NotImplementedError

    def bands(self, state: S, names: Iterable[str], by: str) -> dict[str, str]:
        """The band of each who shares a turn with another."""
        labels = {name: label for name in names if by and (label := self.band_of(state, name, by))}
        sizes = Counter(labels.values())
        return {name: label for name, label in labels.items() if sizes[label] > 1}

    def bands_by_count(self, state: S, counts: Mapping[str, int]) -> dict[str, str]:
        """Of those whose counts the table gives, the ones of a kind on one count share a turn."""
        bands: dict[str, str] = {}
        for value in dict.fromkeys(counts.values()):
            alike = self.bands(state, [name for name in counts if counts[name] == value], "kinds")
            bands |= {name: label for name, label in alike.items() if label not in bands.values()}
        return bands

    def shown(self, state: S) -> Outcome[S]:
        if not (order := self.order(state)):
            return Outcome(state, 'No fight is on. "Roll initiative" begins one.', data=order.facts())
        places = (f"{self.called(state, name)} {n}{self._hindered(state, name)}" for name, n in order.counts.items())
        return replace(super().shown(state), sheets=[Sheet("", (), [("Order", ", ".join(dict.fromkeys(places)))])])

    def announced(self, state: S) -> str:
        order = self.order(state)
        name = self.called(state, order.turn)
        when = "Surprise round" if order.is_surprise else f"Round {order.round}"
        whose = f"{name}'" if order.turn in order.bands and name.endswith("s") else f"{name}'s"
        return f"{when}: {whose} turn{self._hindered(state, order.turn)}"

    def called(self, state: S, name: str) -> str:
        return self.order(state).bands.get(name, name)

    def _hindered(self, state: S, name: str) -> str:
        """` (stunned)`, if none who share this place can act."""
        causes = [self.hindrance(state, each) for each in self.order(state).band(name)]
        return f" ({causes[0]})" if all(causes) else ""


class InitiativeCommand(D20Command[S]):
    fight: ClassVar[InitiativeTurns[Any]]

    @classmethod
    def of(cls, fight: InitiativeTurns[Any]) -> type["InitiativeCommand[Any]"]:
        """This command, unchanged, for one game."""
        return type(cls.__name__, (cls,), {"fight": fight})

    def needs_subject(self, state: S) -> bool:
        return False


class RollInitiative(InitiativeCommand[S]):
    """For those named, or else for whoever has no place yet. If everyone has one, a new fight begins."""

    who: tuple[str, ...] = ()
    by: str = ""  # `kinds` or `sides`: each of those rolls once, with its lowest bonus, and shares a turn

    def rolled(self, state: S, context: Context, band: Sequence[str]) -> tuple[S, int]:
        raise NotImplementedError

    def objection_to(self, said: Any, other: Any) -> str:
        is_early = other.about_the_turn or isinstance(other, SetInitiative | ListInitiative)
        return "Initiative is still being rolled." if is_early and not self.who else ""

    def worded(self, details: str) -> str:
        names, grouped = " and ".join(map(self.say, self.who)), {"kinds": " in groups", "sides": " by side"}
        return "roll initiative" + f" for {names}" * bool(names) + details + grouped.get(self.by, "")

    def play(self, state: S, context: Context) -> Outcome[S]:
        fight, fighters = self.fight, self.fight.fighters(state)
        if not (self.who or fighters):
            raise Refusal("Nobody is in play.", suggestions=["help"])
        if not (said := self.who or [name for name in fighters if name not in fight.order(state).counts]):
            context.before_wiping("the turn order of this fight")
            context.tell("Everyone had a place already, so this begins a new fight.")
            state, said = fight.with_order(state, Order()), fighters
        state, names = fight.entered(state, said)
        bands, counts, reported = fight.bands(state, names, self.by), dict[str, int](), dict[str, int]()
        for name in (name for name in names if name not in counts):
            band = [each for each in names if each == name or bands.get(each, "") == bands.get(name)]
            state, total = self.rolled(state, context, band)
            counts |= dict.fromkeys(band, total)
            if not self.by and any(draw.die == TOTAL for draw in context.chance.drawn[-1:]):
                reported[name] = total
        shown = fight.shown(fight.with_counts(state, context, counts, bands or fight.bands_by_count(state, reported)))
        placed = fight.order(shown.state).counts
        if counts.keys() == placed.keys() and any(name not in placed for name in fighters) and len(counts) > 1:
            context.hint('Others have no place yet. "Roll initiative" brings them in.')
        if len(counts) == len(band):
            return replace(shown, total=total)
        return replace(shown, outcome=f"{fight.called(shown.state, next(iter(fight.order(shown.state).counts)))} first")


class SetInitiative(InitiativeCommand[S]):
    who: str
    value: int
    loosely: bool = False  # `Jesse is at 14`, which outside a fight is about hit points

    def may_be_banter(self) -> bool:
        return self.loosely

    def would_lose(self) -> tuple[str, ...]:
        return "plus", "+"  # `Buck's initiative is plus 2` gives his bonus

    def resolve(self, state: S, context: Context) -> Self:
        if self.loosely and not self.fight.order(state):
            raise self.fight.no_order(state)
        return replace(self, loosely=False)

    def words(self) -> str:
        return f"set {self.say(self.who)}'s initiative to {self.value}"

    def play(self, state: S, context: Context) -> Outcome[S]:
        state, names = self.fight.entered(state, [self.who])
        return self.fight.shown(self.fight.with_counts(state, context, dict.fromkeys(names, self.value)))


class CountOf(Node):
    who: str
    value: int


class ListInitiative(InitiativeCommand[S]):
    """Several counts at once. A group shares its count, and those of one kind on one count share a turn."""

    count_of: tuple[CountOf, ...]

    def resolve(self, state: S, context: Context) -> Self:
        if len({each.who for each in self.count_of}) < len(self.count_of):
            raise Refusal("That gives someone two counts. Give each one.")
        return self

    def words(self) -> str:
        return "initiative: " + ", ".join(f"{self.say(each.who)} at {each.value}" for each in self.count_of)

    def play(self, state: S, context: Context) -> Outcome[S]:
        state, names = self.fight.entered(state, [each.who for each in self.count_of])
        counts = {name: each.value for name, each in zip(names, self.count_of, strict=True)}
        bands = self.fight.bands_by_count(state, counts)
        return self.fight.shown(self.fight.with_counts(state, context, counts, bands))
