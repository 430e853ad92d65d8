"""The commands that every .dsl game has for its sheets. The kit has the rest."""

import re
from dataclasses import replace
from typing import ClassVar, Self

from sayroll.grammar.narration.harmless import check_story
from sayroll.interpreter.features.added.moves.running import Rules, Run
from sayroll.interpreter.features.added.schema import CHARACTER, NUMBERS, Field
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.values import Value, count_in, each_of, fact_key, number, same, written
from sayroll.interpreter.game import Command, Context, Node, Outcome, Refusal, check_asides, count, keys, quote, spell

LONG_SHEET = 12  # of a new one with more rows, only those that were given are shown


class _OnSheets(Command[Party]):
    rules: ClassVar[Rules]  # each game has a subclass with its own


class Given(Node):
    stat: str
    amount: int


class NewCharacter(_OnSheets):
    new_name: str
    score: tuple[Given, ...] = ()
    sheet_kind: str = CHARACTER

    def words(self) -> str:
        scores = ", ".join(f"{score.stat} {score.amount}" for score in self.score)
        return f"new {self.sheet_kind} {spell(self.new_name)}" + (f" with {scores}" if scores else "")

    def resolve(self, party: Party, context: Context) -> Self:
        if len({score.stat for score in self.score}) < len(self.score):
            raise Refusal("One of those values is given twice. Say it once.")
        order = self.rules.roster.numbers()
        scores = tuple(sorted(self.score, key=lambda score: order.index(score.stat)))
        return replace(self, new_name=self.rules.roster.as_name(self.new_name), score=scores)

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        roster, name = self.rules.roster, self.new_name
        party = roster.added(party, name, self.sheet_kind)
        for score in self.score:
            field = roster.field(party, name, score.stat)
            roster.check_within(party, name, field, score.amount)
            party = roster.with_value(party, name, field, score.amount)
        verdict = f"{name} joins the game." if self.sheet_kind == CHARACTER else f"{name} is a new {self.sheet_kind}."
        sheet = roster.sheet(party, name)
        if sheet.rows[LONG_SHEET:]:
            sheet = sheet._replace(rows=[(score.stat, score.amount) for score in self.score], title="")
        return Outcome(party, verdict, data=roster.facts(party, name), sheets=[sheet] if sheet.rows else [])


class _OnField(_OnSheets):
    stat: str
    who: str = ""  # none in `we lose 1 heat`

    def resolve(self, party: Party, context: Context) -> Self:
        return self if self.who else replace(self, who=self._holder(party, context))

    def _holder(self, party: Party, context: Context) -> str:
        roster, key = self.rules.roster, fact_key(self.stat)
        if not roster.schema.is_common(key):
            raise Refusal(f"Say whose {self.stat} that is.")
        kind = next(kind for kind, fields in roster.schema.kinds.items() if key in fields)
        holders = [name for name in party.characters if key in roster.fields(party, name)]
        if not holders:
            raise Refusal(f'There is no {kind} yet. Add one with "new {kind} NAME".')
        return context.choose("Which one?", holders) if holders[1:] and kind != CHARACTER else holders[0]

    @property
    def whose(self) -> str:
        return f"{spell(self.who)}'s {self.stat}" if self.who else f"our {self.stat}"

    def field(self, party: Party) -> Field:
        return self.rules.roster.field(party, self.who, self.stat)

    def texts(self, party: Party, who: str, field: Field) -> tuple[str, ...]:
        return tuple(written(text) for text in each_of([self.rules.roster.value(party, who, field)]) if text)

    def shown(self, party: Party) -> str:
        roster, field = self.rules.roster, self.field(party)
        verb = "are" if re.search("[^su]s$", self.stat) else "is"
        is_the_tables = field.shared and field.sort not in NUMBERS
        if roster.value(party, self.who, field) == ():
            return f"There {verb} no {self.stat}." if is_the_tables else f"{self.who} has no {self.stat}."
        owner = "The" if is_the_tables else f"{self.who}'s"
        return f"{owner} {self.stat} {verb} {roster.cell(party, self.who, field)}."

    def changed(self, party: Party, context: Context, wanted: Value) -> Outcome[Party]:
        """With whatever the game's `when` makes of that."""
        run, field = Run(self.rules, party, context), self.field(party)
        run.for_players(run.put, self.who, field, wanted)
        run.tell_changes(apart_from=(self.who, field))
        verdict, data = " ".join([self.shown(run.state), *run.said]), self.rules.roster.facts(run.state, self.who)
        return Outcome(
            run.state, verdict, data=data, consequences=run.consequences(), kind=None if run.rolled else "change"
        )


class ShowScore(_OnField):
    reluctance = -1  # a stat may be called "gear" or "notes"

    def words(self) -> str:
        return f"show {self.whose}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        return Outcome(party, self.shown(party), data=self.rules.roster.facts(party, self.who))


class _OnNumber(_OnField):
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

    def resolve(self, party: Party, context: Context) -> Self:
        plain = replace(super().resolve(party, context), clears=False)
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
    shift: int | None = None  # `suffers -1 momentum`
    aside: str = ""

    verbs: ClassVar[frozenset[str]]  # of the game's moves

    def __post_init__(self) -> None:
        check_story([self.aside])
        self.check_narration(self.aside)

    def check_narration(self, words: str) -> None:
        """In `spends a fate point to invoke it`, the move pays the point."""
        if words:
            check_asides([words], {*self.verbs, *keys(" ".join(self.rules.roster.numbers())), "reroll"})

    @property
    def changes(self) -> set[tuple[str, str]]:
        return {("loses" if self.loses else "gains", fact_key(self.stat))}

    def resolve(self, party: Party, context: Context) -> Self:
        plain = replace(super().resolve(party, context), aside="", shift=None, recovers=False)
        if self.recovers and not plain.field(party).start:  # to recover stress is to lose it, and rep to gain it
            ways = [replace(plain, loses=loses).words() for loses in (True, False)]
            raise Refusal("Say whether that goes up or down.", suggestions=ways)
        return plain if self.shift is None else replace(plain, amount=abs(self.shift), loses=self.shift < 0)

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


class StrikeOut(_OnField):
    """A text, from a list or from its own field. With none named, all of them."""

    stat: str = ""
    known_text: str = ""
    wherever: bool = False  # the words do not say which list has it

    def resolve(self, party: Party, context: Context) -> Self:
        if not self.wherever:
            return super().resolve(party, context)
        roster = self.rules.roster
        places: dict[str, Self] = {}
        for who in [self.who] if self.who else party.characters:
            for field in roster.fields(party, who).values():
                holds = field.sort in ("text", "list") and not (field.hidden or (field.shared and self.who))
                if holds and count_in(self.texts(party, who, field), self.known_text):
                    place = replace(self, who=who, stat=field.name, wherever=False)
                    places.setdefault(field.name if field.shared else place.whose, place)
        if not places:
            raise Refusal(f'{self.who or "The table"} has no "{self.known_text}".')
        return places[context.choose("From where?", list(places))] if len(places) > 1 else places.popitem()[1]

    def words(self) -> str:
        return f"remove {quote(self.known_text)} from {self.whose}" if self.known_text else f"clear {self.whose}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        texts = list(self.texts(party, self.who, self.field(party)))
        if self.known_text:
            if not count_in(tuple(texts), self.known_text):
                raise Refusal(f'"{self.known_text}" is not in {self.who}\'s {self.stat}.')
            texts.remove(next(text for text in texts if same(text, self.known_text)))
        return self.changed(party, context, tuple(texts) if self.known_text else ())


class WriteIn(_OnField):
    """A text, or whether a flag is set."""

    quoted: str | None = None
    adds: bool = False  # to a list, which `set` would replace
    truth: str = "no"

    reluctance = 3  # behind a move of the game's

    def words(self) -> str:
        value = self.truth if self.quoted is None else quote(self.quoted)
        return f"add {value} to {self.whose}" if self.adds else f"set {self.whose} to {value}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        if self.quoted is None:
            return self.changed(party, context, self.truth == "yes")
        kept = self.texts(party, self.who, self.field(party)) if self.adds else ()
        return self.changed(party, context, (*kept, self.quoted))


COMMANDS = (NewCharacter, ShowScore, SetScore, ChangeScore, StrikeOut, WriteIn)
