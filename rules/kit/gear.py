"""Money and gear change hands. Money is kept like any other thing, and COMMON holds what is the whole party's."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import (
    COMMON,
    CURRENCIES,
    Context,
    Incomplete,
    Node,
    Outcome,
    Refusal,
    check_asides,
    keys,
    listed,
    quote,
)
from sayroll.rules.kit import things
from sayroll.rules.kit.command import ALL, KitCommand, everything, figure_phrases
from sayroll.rules.kit.remarks import NOT_NOW
from sayroll.rules.kit.things import ANY_MONEY, MONEY, so_many

LARGEST = 1_000_000_000
_QUALIFYING = ("each", "every", "per", "apiece", "half", "twice", "next", *NOT_NOW)


class Lot(Node):
    """So many of one thing."""

    number: int | None = None
    item: str = ""
    new_item: str = ""  # any words at all, so they may not be a thing
    dollars: bool = False
    entire: bool = False  # all that the giver has
    some: bool = False  # it came after "a" or "some"

    def __post_init__(self) -> None:
        if (self.number or 0) > LARGEST or (self.item and not keys(self.item)):
            raise Refusal(f"Name a thing, and at most {LARGEST:,} of it.")

    @property
    def name(self) -> str:
        words = "dollars" if self.dollars else self.item or self.new_item or ANY_MONEY
        return MONEY.get(" ".join(keys(words)), words)

    @property
    def is_money(self) -> bool:
        return self.name in (*CURRENCIES, ANY_MONEY)

    @property
    def is_doubtful(self) -> bool:
        return bool(self.new_item) and not things.is_thing(self.new_item)

    def words(self) -> str:
        amount = "all" if self.entire else 1 if self.number is None else self.number
        return f"{amount} {self.name if self.is_money else quote(self.name)}"

    def told(self) -> str:
        return f"the {self.name}" if self.number == 1 and not self.is_money else so_many(self.number or 0, self.name)


class ChangeGear(KitCommand):
    who: str
    lot: tuple[Lot, ...]
    drops: bool = False  # `who` parts with it
    other: str = ""  # whom it goes to, or comes from
    price: Lot | None = None  # goes the other way
    has: bool = False  # that many is what they have now
    each: bool = False  # of the party
    buys: bool = False
    tossed: bool = False
    aside: tuple[str, ...] = ()

    # How sure the verb is that a new name is a thing.
    listing: bool = False  # `add a kazoo to Mae's gear`
    firmly: bool = False  # `Mae pockets a kazoo`
    offhand: bool = False  # `Mae gets a shock`

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        """The game's own meaning for these words comes first, but what is tossed to a friend is no attack."""
        return -1 if self.tossed else 20

    def __post_init__(self) -> None:
        check_asides(self.aside, _QUALIFYING)
        for lot in self.lot:
            if lot.is_money and lot.number is None and not lot.entire:
                raise Incomplete("Say how much money.")
            if lot.number == 0 and not self.has:
                raise Refusal("Name a thing, and 1 or more of it.")
            if lot.new_item and (not self.listing or lot.name in ("it", "them", "that", "this")):
                self._check_name(lot)
        if self.aside:
            self._check_figurative()

    def _check_name(self, lot: Lot) -> None:
        is_counted = lot.some or lot.number is not None
        if not things.may_be_thing(lot.name) or not (is_counted or things.is_thing(lot.name)):
            raise Incomplete("")
        if (self.offhand and not is_counted) or (lot.is_doubtful and (self.offhand or self.has or self.drops)):
            raise Incomplete(f'Put "{lot.name}" in quotes if it is gear.' * (not self.has))

    def _check_figurative(self) -> None:
        if self.offhand and not all(lot.is_money for lot in self.lot):  # `gets a knife in the back`
            raise Incomplete('Say "picks up" or "receives" if it is gear.')

    def check_narration(self, words: str) -> None:
        self._check_figurative()
        if self.has and words.startswith("for"):  # `has 10 gold for the room` is a part of what they have
            raise Incomplete('Say "pays" or "owns".')

    def would_lose(self) -> Sequence[str]:
        return ("more", "another") if self.has else ()

    @property
    def may_split(self) -> bool:
        return self.each or self.who == ALL

    def in_turn(self, state: Any) -> list[Self]:
        if not (self.who == ALL or (self.each and self.who == COMMON)):
            return [self]
        return [replace(self, who=name) for name in self.party(state)]

    def words(self) -> str:
        """These wordings are the kit's alone, so that no game reads them as a command of its own."""
        lots = " and ".join(lot.words() for lot in self.lot)
        who, other = (
            "the party stash" if name == COMMON else name and self.say(name) for name in (self.who, self.other)
        )
        if self.price:
            verb, joint = ("sells", "to") if self.drops else ("buys", "from")
            return f"{self.say(self.who)} {verb} {lots}{other and f' {joint} {other}'} for {self.price.words()}"
        if other:
            return f"transfer {lots} from {who} to {other}" if self.drops else f"transfer {lots} from {other} to {who}"
        gear = who if self.who == COMMON else f"{who}'s gear"
        return (
            f"{who} owns {lots}"
            if self.has
            else f"remove {lots} from {gear}"
            if self.drops
            else f"add {lots} to {gear}"
        )

    def resolve(self, state: Any, context: Context) -> Self:
        who, other = self.one(state, context, self.who), self.other and self.one(state, context, self.other)
        if who == other:
            raise Refusal("That takes two.")
        if self.tossed and other != COMMON and self.roster.side(state, who) != self.roster.side(state, other):
            deeds = [f"{self.say(who)} throws {self.lot[0].name} at {self.say(other)}", self.words()]
            raise Refusal("Is that an attack, or a gift?", suggestions=deeds)
        spoken_of = f" {' '.join(keys(' '.join(self.aside)))} "
        if named := next((n for n in self.roster.members(state) if f" {' '.join(keys(n))} " in spoken_of), None):
            raise Refusal(f"I cannot tell what {named} has to do with that. Say who gives what to whom.")
        giver, taker = (who, other) if self.drops else (other, who)
        lots = tuple(self._settled(state, context, lot, giver, taker) for lot in self.lot)
        price = self.price and self._settled(state, context, self.price, taker, giver)
        priced = [lot.name for lot in lots if lot.name in self.roster.goods().values() and not lot.is_money]
        if priced and (self.buys or price) and not other:
            deal = f"{self.say(who)} {'sells' if self.drops else 'buys'} {priced[0]}"
            raise Refusal(f"The book has rules for trading in the {priced[0]}.", suggestions=[deal])
        if self.buys and not price:
            goods, money = " and ".join(lot.words() for lot in lots), self._currencies(state, who)[0]
            deals = [f"{self.say(who)} buys {goods} for 10 {money}", f"{self.say(who)} gets {goods}"]
            raise Refusal("For how much?", suggestions=deals)
        who, other, drops = (giver, taker, True) if other and not price else (who, other, self.drops)
        return type(self)(who, lots, drops, other, price, self.has, got=self.got, game=self.game)

    def _settled(self, state: Any, context: Context, lot: Lot, giver: str, taker: str) -> Lot:
        """Under the name that the sheets have for it, and with its number."""
        name = self.roster.goods().get(" ".join(keys(lot.name)), lot.name)
        is_plain = name != ANY_MONEY and name not in self.roster.goods().values()
        figures = figure_phrases(self.roster, state)
        if is_plain and (things.same_as(name, figures) or things.counts_a_figure(name, figures)):
            raise Refusal(f'This game has its own rule for "{name}".', suggestions=["help"])
        if not giver:
            if lot.entire:
                raise Refusal("Say how many.")
            name = self._arriving(state, context, lot, name, taker)
            held = int(self.roster.carried(state, taker).get(name, 0))
            return Lot(lot.number if lot.number is not None else max(1, held * self.has), name)
        carried = {item: number for item, number in self.roster.carried(state, giver).items() if number > 0}
        options = list(things.money_in(carried)) if name == ANY_MONEY else things.called(lot.name, carried)
        options = [name] if name in carried else [] if lot.is_money and name != ANY_MONEY else options
        if not options:
            hint = f"{self.say(giver)} gets {lot.words()}"
            hints = [hint] * (name != ANY_MONEY and not lot.entire)
            raise Refusal(f"{self.title(giver)} has no {name}.", suggestions=hints)
        name = options[0] if len(options) == 1 else context.choose(f"Which {lot.name}?", options)
        return Lot(int(carried[name]) if lot.entire else lot.number or 1, name)

    def _arriving(self, state: Any, context: Context, lot: Lot, name: str, taker: str) -> str:
        if name == ANY_MONEY:
            options = self._currencies(state, taker)
            return options[0] if len(options) == 1 else context.choose("In what money?", options)
        if same := things.same_as(name, everything(self.roster, state)):
            return same
        if lot.is_doubtful and not (self.listing or self.firmly or self.price):
            context.insist(f'Is "{name}" gear for {taker} to carry?')
        return name

    def _currencies(self, state: Any, who: str) -> Sequence[str]:
        """Those that they have, or else that anyone has, or else the game's own."""
        pools = (self.roster.carried(state, who), everything(self.roster, state), self.roster.goods(), CURRENCIES[:4])
        return next(filter(None, ([name for name in CURRENCIES if name in pool] for pool in pools)))

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        giver, taker = (self.who, self.other) if self.drops else (self.other, self.who)
        for lot in self.lot:
            number = (lot.number or 0) - self.has * self.roster.carried(state, taker).get(lot.name, 0)
            state = self._moved(state, lot.name, number, giver, taker)
        if self.price:
            state = self._moved(state, self.price.name, self.price.number or 0, taker, giver)
        return Outcome(state, self._verdict(state), data=self.facts(state, self.who))

    def _moved(self, state: Any, item: str, number: float, giver: str, taker: str) -> Any:
        if giver:
            if (held := self.roster.carried(state, giver).get(item, 0)) < number:
                raise Refusal(f"{self.title(giver)} has only {so_many(held, item)}.")
            state = self.roster.with_more(state, giver, item, -number)
        return self.roster.with_more(state, taker, item, number) if taker else state

    def _verdict(self, state: Any) -> str:
        who, what = self.title(self.who), listed(lot.told() for lot in self.lot)
        if self.has:
            return f"{who} has {what}."
        gone = "sells" if self.price else "gives" if self.other else "parts with"
        deed = f"{gone if self.drops else 'buys' if self.price else 'gets'} {what}"
        deed += self.other and f" {'to' if self.drops else 'from'} {self.other}"
        deed += f" for {self.price.told()}" if self.price else ""
        carried = self.roster.carried(state, self.who)
        counted = [lot for lot in self.lot if _is_worth_counting(lot, carried, self.drops)]
        counted += filter(None, [self.price])
        totals = listed(so_many(carried.get(name, 0), name) for name in dict.fromkeys(lot.name for lot in counted))
        return f"{who} {deed}{totals and ', and now has ' + totals}."


def _is_worth_counting(lot: Lot, carried: Mapping[str, float], gone: bool) -> bool:
    return (gone and lot.is_money) or carried.get(lot.name, 0) != (0 if gone else lot.number)
