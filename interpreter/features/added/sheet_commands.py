"""The commands that every .dsl game has for its sheets. The kit has the rest."""

import re
from dataclasses import replace
from typing import ClassVar, Self

from sayroll.grammar.narration.harmless import check_story
from sayroll.interpreter.features.added.moves.running import Rules, Run
from sayroll.interpreter.features.added.schema import CHARACTER, Field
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
    who: str
    stat: str

    def field(self, party: Party) -> Field:
        return self.rules.roster.field(party, self.who, self.stat)

    def shown(self, party: Party) -> str:
        roster, field = self.rules.roster, self.field(party)
        if roster.value(party, self.who, field) == ():
            return f"{self.who} has no {self.stat}."
        verb = "are" if re.search("[^su]s$", self.stat) else "is"
        return f"{self.who}'s {self.stat} {verb} {roster.cell(party, self.who, field)}."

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
        return f"show {spell(self.who)}'s {self.stat}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        return Outcome(party, self.shown(party), data=self.rules.roster.facts(party, self.who))


class SetScore(_OnField):
    amount: int

    def words(self) -> str:
        return f"set {spell(self.who)}'s {self.stat} to {self.amount}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        self.rules.roster.check_within(party, self.who, self.field(party), self.amount)
        return self.changed(party, context, self.amount)


class ChangeScore(_OnField):
    """It stops at the limits, as a track on paper does."""

    amount: int = 1
    loses: bool = False
    shift: int | None = None  # `suffers -1 momentum`
    also: tuple[Given, ...] = ()  # `and 2 rep`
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

    @property
    def may_split(self) -> bool:
        return bool(self.also)

    def in_turn(self, state: Party) -> list[Self]:
        first = replace(self, also=())
        return [first, *(replace(first, stat=each.stat, amount=each.amount) for each in self.also)]

    def resolve(self, party: Party, context: Context) -> Self:
        plain = replace(self, aside="", shift=None)
        return plain if self.shift is None else replace(plain, amount=abs(self.shift), loses=self.shift < 0)

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return 3 * bool(self.unsaid) + (self.amount < 0)  # behind a phrase of the game's, and behind a `shift`

    def words(self) -> str:
        return f"{spell(self.who)} {'loses' if self.loses else 'gains'} {self.amount} {self.stat}"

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

    known_text: str = ""

    def words(self) -> str:
        whose = f"{spell(self.who)}'s {self.stat}"
        return f"remove {quote(self.known_text)} from {whose}" if self.known_text else f"clear {whose}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        roster, field = self.rules.roster, self.field(party)
        texts = [written(text) for text in each_of([roster.value(party, self.who, field)]) if text]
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
        whose = f"{spell(self.who)}'s {self.stat}"
        value = self.truth if self.quoted is None else quote(self.quoted)
        return f"add {value} to {whose}" if self.adds else f"set {whose} to {value}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        if self.quoted is None:
            return self.changed(party, context, self.truth == "yes")
        kept = each_of([self.rules.roster.value(party, self.who, self.field(party))]) if self.adds else []
        return self.changed(party, context, (*(written(text) for text in kept if text), self.quoted))


COMMANDS = (NewCharacter, ShowScore, SetScore, ChangeScore, StrikeOut, WriteIn)
