"""Adding a sheet to a .dsl game and showing its fields, with the base of the commands that change one."""

import re
from dataclasses import replace
from typing import ClassVar, Self

from sayroll.interpreter.features.added.moves.running import Rules, Run
from sayroll.interpreter.features.added.schema import CHARACTER, NUMBERS, Field
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.values import Value, each_of, fact_key, written
from sayroll.interpreter.game import FOES, NEUTRAL, Command, Context, Incomplete, Node, Outcome, Refusal, quote, spell

LONG_SHEET = 12  # of a new one with more rows, only those that were given are shown
OUTSIDERS = {"npc": NEUTRAL, **dict.fromkeys(("enemy", "foe", "monster", "villain"), FOES)}


class _OnSheets(Command[Party]):
    rules: ClassVar[Rules]  # each game has a subclass with its own


class Given(Node):
    stat: str
    amount: int = 1
    uncounted: bool = False


class GivenText(Node):
    stat: str
    quoted: str


class NewCharacter(_OnSheets):
    new_name: str
    score: tuple[Given, ...] = ()
    given_text: tuple[GivenText, ...] = ()
    sheet_kind: str = CHARACTER
    side: str = ""  # one of OUTSIDERS

    def __post_init__(self) -> None:
        if self.new_name in self.rules.roster.schema.kinds and self.sheet_kind == CHARACTER:
            raise Incomplete(f"Give the {self.new_name} a name.")

    def words(self) -> str:
        given = ", ".join(f"{stat} {value}" for stat, value in self._given())
        return f"new {self.side or self.sheet_kind} {spell(self.new_name)}" + (f" with {given}" if given else "")

    def _given(self) -> list[tuple[str, int | str]]:
        texts = ((text.stat, quote(text.quoted)) for text in self.given_text)
        return [*((score.stat, score.amount) for score in self.score), *texts]

    def resolve(self, party: Party, context: Context) -> Self:
        if len({score.stat for score in self.score}) < len(self.score):
            raise Refusal("One of those values is given twice. Say it once.")
        order = self.rules.roster.numbers()
        scores = tuple(sorted(self.score, key=lambda score: order.index(score.stat)))
        return replace(self, new_name=self.rules.roster.as_name(self.new_name), score=scores)

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        roster, name = self.rules.roster, self.new_name
        party = roster.added(party, name, self.sheet_kind)
        party = roster.with_side(party, name, OUTSIDERS[self.side]) if self.side else party
        for score in self.score:
            field = roster.field(party, name, score.stat)
            roster.check_within(party, name, field, score.amount)
            party = roster.with_value(party, name, field, score.amount)
        for stat in dict.fromkeys(text.stat for text in self.given_text):
            texts = tuple(text.quoted for text in self.given_text if text.stat == stat)
            party = roster.with_value(party, name, roster.field(party, name, stat), texts)
        verdict = f"{name} joins the game." if self.sheet_kind == CHARACTER else f"{name} is a new {self.sheet_kind}."
        sheet = roster.sheet(party, name)
        if sheet.rows[LONG_SHEET:]:
            sheet = sheet._replace(rows=self._given(), title="")
        return Outcome(party, verdict, data=roster.facts(party, name), sheets=[sheet] if sheet.rows else [])


class OnField(_OnSheets):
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
        value = roster.value(party, self.who, field)
        if field.sort == "flag" and not field.shared:
            return f"{self.who} is {'' if value else 'not '}{self.stat}."
        if value in ((), None):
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


class ShowScore(OnField):
    reluctance = -1  # a stat may be called "gear" or "notes"

    def words(self) -> str:
        return f"show {self.whose}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        return Outcome(party, self.shown(party), data=self.rules.roster.facts(party, self.who))
