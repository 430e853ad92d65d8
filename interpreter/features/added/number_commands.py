"""Setting and changing the numbers on a .dsl game's sheets."""

from dataclasses import replace
from typing import ClassVar, Self

from sayroll.grammar.narration.harmless import check_story
from sayroll.grammar.people import Group, Pronoun
from sayroll.interpreter.features.added.moves.running import MAX_SIDES
from sayroll.interpreter.features.added.sheet_commands import Given, OnField
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.limits import MAX_ITEMS
from sayroll.interpreter.features.macros.values import fact_key, number
from sayroll.interpreter.game import Context, Incomplete, Outcome, Purpose, Refusal, check_asides, count, keys, spell

_HURTS = ("harm", "stress", "strain", "damage", "wounds", "injuries", "fatigue", "trauma")  # healing lowers these


class _OnNumber(OnField):
    amount: int = 1
    also: tuple[Given, ...] = ()  # `and 2 rep`
    uncounted: bool = False  # `gains a coin`
    reworded: bool = False  # a move of the game's may well have these words
    terse: bool = False  # `supply -1`, which is sooner a change than a roll. `supply +1` may be either

    @property
    def may_split(self) -> bool:
        return bool(self.also)

    def in_turn(self, state: Party) -> list[Self]:
        first = replace(self, also=())
        return [
            first,
            *(replace(first, stat=each.stat, amount=each.amount, uncounted=each.uncounted) for each in self.also),
        ]

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        is_behind_a_move = (self.unsaid and not self.terse) or self.reworded
        return 3 * bool(is_behind_a_move) + (not self.who) + (self.terse and (getattr(self, "shift", 0) or 0) > 0)

    def resolve(self, party: Party, context: Context) -> Self:
        return replace(super().resolve(party, context), reworded=False, terse=False)


class SetScore(_OnNumber):
    stat: str = ""  # none in `Alarm 3/6`
    amount: int = 0
    out_of: int | None = None
    clears: bool = False
    wrong_amount: int | None = None  # `5 stress, not 2`

    def resolve(self, party: Party, context: Context) -> Self:
        plain = replace(super().resolve(party, context), stat=self.stat or self._only_counter(party))
        plain = replace(plain, clears=False, wrong_amount=None, out_of=None)
        if self.out_of not in (None, high := self.rules.roster.highest(party, plain.who, plain.field(party))):
            raise Refusal(f"{plain.who}'s {plain.stat} runs to {high}, and not to {self.out_of}.")
        if self.clears and (start := plain.field(party).start):  # the game may have a rule for where it goes back to
            raise Refusal("Say what to set it to.", suggestions=[replace(plain, amount=start).words()])
        return plain

    def _only_counter(self, party: Party) -> str:
        fields = self.rules.roster.fields(party, self.who).values()
        counters = [each.name for each in fields if each.sort == "counter" and not each.hidden]
        if len(counters) != 1:
            ways = [replace(self, stat=name).words() for name in counters[:3]]
            raise Refusal(f"Say which of {self.who}'s tracks that is.", suggestions=ways)
        return counters[0]

    def words(self) -> str:
        return f"set {self.whose} to {self.amount}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        self.rules.roster.check_within(party, self.who, self.field(party), self.amount)
        return self.changed(party, context, self.amount)


class ChangeScore(_OnNumber):
    """It stops at the limits, as a track on paper does. But nobody spends what they do not have."""

    loses: bool = False
    spends: bool = False
    sides: int | None = None  # the amount is then a count of dice
    added: int = 0  # to those
    recovers: bool = False
    heals: bool = False
    marks_off: bool = False
    costs: bool = False
    takes: bool = False
    shift: int | None = None  # `suffers -1 momentum`
    aside: str = ""

    verbs: ClassVar[frozenset[str]]  # of the game's moves

    def __post_init__(self) -> None:
        vars(self).update(loses=self.loses or self.spends)
        if self.uncounted and self._is_rolled():  # `gains an edge` is a figure of speech
            by_name = [] if isinstance(self.who, Pronoun | Group) else [self.words()]
            raise Incomplete(f"To change {self.stat}, say by how much.", suggestions=by_name)
        check_story([self.aside])
        self.check_narration(self.aside)

    def _is_rolled(self) -> bool:
        """Whether it is a stat that is also a word of a choice."""
        schema, key = self.rules.roster.schema, fact_key(self.stat)
        return schema.fields()[key].sort == "stat" and any(key in words for words in schema.choices.values())

    def in_turn(self, state: Party) -> list[Self]:
        first, *others = super().in_turn(state)
        return [first, *(each if self.shift is None else replace(each, shift=each.amount) for each in others)]

    def takes_a_remark(self) -> bool:
        return not (self.unsaid or self.reworded)

    def adds_up(self) -> bool:
        return not self.loses and self.sides is None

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
        plain = replace(super().resolve(party, context), aside="", shift=None, uncounted=False)
        if self.takes and plain.field(party).start:  # `takes 2 health` may be a wound or a cure
            raise replace(plain, takes=False)._unclear()
        plain = replace(plain, takes=False)
        if self.recovers or self.heals or self.marks_off or self.costs:
            loses = plain._goes_down(party)
            return replace(plain, loses=loses, recovers=False, heals=False, marks_off=False)
        return plain if self.shift is None else replace(plain, amount=abs(self.shift), loses=self.shift < 0)

    def _goes_down(self, party: Party) -> bool:
        """What starts above 0 is there to be used up. But to recover stress is to lose it, and rep to gain it."""
        field = self.field(party)
        if self.heals and not set(keys(field.name)).isdisjoint(_HURTS):
            return True
        if field.start > 0:
            return not (self.recovers or self.heals)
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
        verb = "spend" if self.spends else "lose" if self.loses else "gain"
        return f"{f'{spell(self.who)} {verb}s' if self.who else f'we {verb}'} {self._how_much} {self.stat}"

    @property
    def _how_much(self) -> str:
        if self.sides is None:
            return str(self.amount)
        return f"{self.amount}d{self.sides}" + f"{self.added:+}" * bool(self.added)

    def _rolled(self, sides: int, context: Context) -> int:
        if not (self.amount <= MAX_ITEMS and 0 < sides <= MAX_SIDES):
            raise Refusal(f"Roll up to {MAX_ITEMS:,} dice, with 1 to {MAX_SIDES:,} sides.")
        chance, dice = context.chance, (self.amount, sides, Purpose(self.stat, self.who))
        total = max(0, int(chance.total(*dice) if chance.explores else sum(chance.summed(*dice))) + self.added)
        context.tell(f"Rolled: {total} on {self._how_much}.")
        return total

    @property
    def once_for_a_group(self) -> bool:  # type: ignore[override]
        return self.rules.roster.schema.fields()[fact_key(self.stat)].shared

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        if self.amount < 0:
            raise Refusal(f'Give an amount of 0 or more, with "gains" or "loses", not {self.amount}.')
        roster, field = self.rules.roster, self.field(party)
        amount = self.amount if self.sides is None else self._rolled(self.sides, context)
        now = int(number(roster.value(party, self.who, field)))
        wanted = now - amount if self.loses else now + amount
        if wanted < field.low and (self.spends or self.costs):
            raise Refusal(f"{self.who} has only {now} {self.stat}, and cannot pay {amount}.")
        over = max(field.low - wanted, wanted - roster.highest(party, self.who, field))
        if over > 0 and not self.rules.watching(field):
            context.tell(f"That is its limit, with {count(over, 'point')} left over.")
        outcome = self.changed(party, context, wanted)
        return outcome if self.sides is None else replace(outcome, total=amount, kind=None)
