"""Setting and changing the numbers on a .dsl game's sheets."""

from dataclasses import replace
from typing import ClassVar, Self

from sayroll.grammar.narration.harmless import check_story
from sayroll.interpreter.features.added.sheet_commands import Given, OnField
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.values import fact_key, number
from sayroll.interpreter.game import Context, Outcome, Refusal, check_asides, count, keys, spell


class _OnNumber(OnField):
    amount: int = 1
    also: tuple[Given, ...] = ()  # `and 2 rep`
    reworded: bool = False  # a move of the game's may well have these words

    @property
    def may_split(self) -> bool:
        return bool(self.also)

    def in_turn(self, state: Party) -> list[Self]:
        first = replace(self, also=())
        return [first, *(replace(first, stat=each.stat, amount=each.amount) for each in self.also)]

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 3 * (bool(self.unsaid) or self.reworded) + (not self.who)  # behind a phrase of the game's

    def resolve(self, party: Party, context: Context) -> Self:
        return replace(super().resolve(party, context), reworded=False)


class SetScore(_OnNumber):
    amount: int = 0
    clears: bool = False
    wrong_amount: int | None = None  # `5 stress, not 2`

    def resolve(self, party: Party, context: Context) -> Self:
        plain = replace(super().resolve(party, context), clears=False, wrong_amount=None)
        if self.clears and (start := plain.field(party).start):  # the game may have a rule for where it goes back to
            raise Refusal("Say what to set it to.", suggestions=[replace(plain, amount=start).words()])
        return plain

    def words(self) -> str:
        return f"set {self.whose} to {self.amount}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        self.rules.roster.check_within(party, self.who, self.field(party), self.amount)
        return self.changed(party, context, self.amount)


class ChangeScore(_OnNumber):
    """It stops at the limits, as a track on paper does."""

    loses: bool = False
    recovers: bool = False
    marks_off: bool = False
    costs: bool = False
    takes: bool = False
    shift: int | None = None  # `suffers -1 momentum`
    aside: str = ""

    verbs: ClassVar[frozenset[str]]  # of the game's moves

    def __post_init__(self) -> None:
        check_story([self.aside])
        self.check_narration(self.aside)

    def in_turn(self, state: Party) -> list[Self]:
        first, *others = super().in_turn(state)
        return [first, *(each if self.shift is None else replace(each, shift=each.amount) for each in others)]

    def takes_a_remark(self) -> bool:
        return not (self.unsaid or self.reworded)

    def adds_up(self) -> bool:
        return not self.loses

    def check_narration(self, words: str) -> None:
        """In `spends a fate point to invoke it`, the move pays the point."""
        if words:
            check_asides([words], {*self.verbs, *keys(" ".join(self.rules.roster.numbers())), "reroll"})

    @property
    def changes(self) -> set[tuple[str, str]]:
        return {("loses" if self.loses else "gains", fact_key(self.stat))}

    def resolve(self, party: Party, context: Context) -> Self:
        if other := next((name for name in party.characters if keys(name) == keys(self.aside)), None):
            raise Refusal(f"Give {other} a line of their own.")  # `pays a fate point to Ruth`
        plain = replace(super().resolve(party, context), aside="", shift=None)
        if self.takes and plain.field(party).start:  # `takes 2 health` may be a wound or a cure
            raise replace(plain, takes=False)._unclear()
        plain = replace(plain, takes=False)
        if self.recovers or self.marks_off or self.costs:
            return replace(plain, loses=plain._goes_down(party), recovers=False, marks_off=False, costs=False)
        return plain if self.shift is None else replace(plain, amount=abs(self.shift), loses=self.shift < 0)

    def _goes_down(self, party: Party) -> bool:
        """What starts above 0 is there to be used up. But to recover stress is to lose it, and rep to gain it."""
        field = self.field(party)
        if field.start > 0:
            return not self.recovers
        if (self.marks_off and field.sort == "counter") or (not self.marks_off and field.sort == "stat"):
            return self.costs
        raise self._unclear()

    def _unclear(self) -> Refusal:
        ways = [replace(self, loses=loses).words() for loses in (True, False)]
        return Refusal("Say whether that goes up or down.", suggestions=ways)

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return super().reluctance + (self.amount < 0)  # behind a `shift`

    def words(self) -> str:
        verb = "lose" if self.loses else "gain"
        return f"{f'{spell(self.who)} {verb}s' if self.who else f'we {verb}'} {self.amount} {self.stat}"

    @property
    def once_for_a_group(self) -> bool:  # type: ignore[override]
        return self.rules.roster.schema.fields()[fact_key(self.stat)].shared

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        if self.amount < 0:
            raise Refusal(f'Give an amount of 0 or more, with "gains" or "loses", not {self.amount}.')
        roster, field = self.rules.roster, self.field(party)
        wanted = int(number(roster.value(party, self.who, field))) + (-self.amount if self.loses else self.amount)
        over = max(field.low - wanted, wanted - roster.highest(party, self.who, field))
        if over > 0 and not self.rules.watching(field):
            context.tell(f"That is its limit, with {count(over, 'point')} left over.")
        return self.changed(party, context, wanted)
