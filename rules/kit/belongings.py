"""What someone carries, how much of it, and who has a thing."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import (
    COMMON,
    CURRENCIES,
    PARTY,
    Context,
    Incomplete,
    Outcome,
    Refusal,
    keys,
    listed,
    listed_gear,
    quote,
)
from sayroll.rules.kit import things
from sayroll.rules.kit.command import Question, figure_phrases, groups
from sayroll.rules.kit.things import ANY_MONEY, MONEY, so_many


class AboutThing(Question):
    item: str = ""
    new_item: str = ""  # nobody has one by that name

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return Question.reluctance + (" " in self.item)  # `pistol` is any pistol, before it is the book's usual one

    def __post_init__(self) -> None:
        if self.new_item and not things.is_thing(self.new_item):
            raise Incomplete("")

    def resolve(self, state: Any, context: Context) -> Self:
        name = self.item or self.new_item
        if things.counts_a_figure(self.new_item, figure_phrases(self.roster, state)):
            raise Refusal(f'No sheet has a figure called "{name}".', suggestions=["show everyone"])
        return replace(self, item=MONEY.get(" ".join(keys(name)), name), new_item="")

    @property
    def thing(self) -> str:
        return self.item if self.item in MONEY else self.item and quote(self.item)

    def holding(self, state: Any, name: str) -> dict[str, float]:
        """What they have of the thing."""
        carried = {item: number for item, number in self.roster.carried(state, name).items() if number}
        if self.item == ANY_MONEY:
            return things.money_in(carried)
        own = self.roster.goods().get(" ".join(keys(self.item)), self.item)
        meant = [own] if own in CURRENCIES else [own, *things.called(self.item, carried)]
        return {item: carried[item] for item in meant if item in carried}

    def amounts(self, state: Any, name: str) -> str:
        return listed(so_many(number, item) for item, number in self.holding(state, name).items())


class ShowGear(AboutThing):
    """With no name, it is what the party holds in common, and then what each of them has."""

    who: str = ""
    whole_party: bool = False
    money_meant: bool = False

    def words(self) -> str:
        if self.who == COMMON:
            return f"how much {self.thing} is in the party stash" if self.item else "what is in the party stash"
        who = self.say(self.who or COMMON)
        return f"how much {self.thing} does {who} carry" if self.item else f"what does {who} carry"

    def needs_subject(self, state: Any) -> bool:
        return False

    def resolve(self, state: Any, context: Context) -> Self:
        who = self.who and self.one(state, context, self.who)
        settled = replace(super().resolve(state, context), who=who, whole_party=False)
        return replace(settled, item=ANY_MONEY, money_meant=False) if self.money_meant else settled

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        data = self.facts(state, self.who or COMMON)
        if self.who:
            who, told = "The party's stash" if self.who == COMMON else self.who, self._told(state, self.who)
            verb = "has" if self.item or self.who == COMMON else "carries"
            return Outcome(state, f"{who} {verb} {told or self._none}.", data=data)
        common = self._told(state, COMMON)
        own = [f"{name} has {told}" for name in groups(self.roster, state)[PARTY] if (told := self._told(state, name))]
        if self.item:
            shares = [f"The party has {common} in common"] * bool(common) + own
            return Outcome(state, f"{'; '.join(shares) or f'The party has {self._none}'}.", data=data)
        if own:
            context.tell(f"{'; '.join(own)}.")
        return Outcome(state, f"In common, the party has {common or 'nothing'}.", data=data)

    @property
    def _none(self) -> str:
        return f"no {things.several(self.item)}" if self.item else "nothing"

    def _told(self, state: Any, name: str) -> str:
        if self.item:
            return self.amounts(state, name)
        carried = self.roster.carried(state, name)
        money = things.money_in(carried)
        gear = listed_gear({item: number for item, number in carried.items() if item not in money})
        return ", ".join(filter(None, [gear, *(so_many(total, currency) for currency, total in money.items())]))


class WhoHas(AboutThing):
    wording = "who has {thing}"

    def play(self, state: Any, context: Context) -> Outcome[Any]:
        holders = {name: told for name in (*self.roster.members(state), COMMON) if (told := self.amounts(state, name))}
        verdict = "; ".join(f"{name} has {told}" for name, told in holders.items())
        verdict = self.title(verdict) or f"Nobody has any {things.several(self.item)}"
        return Outcome(state, f"{verdict}.", data={"names": list(holders)})
