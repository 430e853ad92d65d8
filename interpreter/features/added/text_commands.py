"""Writing, showing and striking out the texts and flags on a .dsl game's sheets."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.features.added.sheet_commands import OnField
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.values import count_in, fact_key, same
from sayroll.interpreter.game import Context, Incomplete, Outcome, Refusal, quote


class StrikeOut(OnField):
    """A text, from a list or from its own field. With none named, all of them."""

    stat: str = ""
    known_text: str = ""
    wherever: bool = False  # the words do not say which list has it
    part_of: str = ""  # a figure that joins it with others: `her mild consequence`
    reworded: bool = False

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        is_bare = self.wherever and not (self.who or self.stat)  # `remove Ruth` is about the sheet
        return 3 * self.reworded + is_bare

    def __post_init__(self) -> None:
        formula = self.part_of and self.rules.roster.schema.fields()[fact_key(self.part_of)].formula
        read = {str(part.tokens[0]) for part in formula.within() if part.rule == "variable"} if formula else ()
        if self.part_of and fact_key(self.stat) not in read:
            raise Incomplete(f"{self.stat.capitalize()} is not one of the {self.part_of}.")

    def resolve(self, party: Party, context: Context) -> Self:
        if not self.wherever:
            return replace(super().resolve(party, context), part_of="", reworded=False)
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


class WriteIn(OnField):
    """A text, or whether a flag is set."""

    quoted: str | None = None
    adds: bool = False  # to a list, which `set` would replace
    truth: str = "no"
    raised: bool = False  # `Al is armed`
    stated: bool = False  # with "is"

    reluctance = 3  # behind a move of the game's

    def may_be_banter(self) -> bool:
        return self.stated  # `I'm dead`

    def resolve(self, party: Party, context: Context) -> Self:
        plain = replace(self, truth="yes" if self.raised else self.truth, raised=False, stated=False)
        if self.stated and self.field(party).sort == "list":
            ways = [replace(plain, adds=adds).words() for adds in (True, False)]
            raise Refusal("Say whether that adds to the list or replaces it.", suggestions=ways)
        return plain

    def words(self) -> str:
        value = self.truth if self.quoted is None else quote(self.quoted)
        return f"add {value} to {self.whose}" if self.adds else f"set {self.whose} to {value}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        if self.quoted is None:
            return self.changed(party, context, self.truth == "yes")
        kept = self.texts(party, self.who, self.field(party)) if self.adds else ()
        return self.changed(party, context, (*kept, self.quoted))


class ShowTexts(OnField):
    """On every sheet, with the shared lists of the same kind: "aspects" takes in "scene aspects"."""

    reluctance = 1

    def resolve(self, party: Party, context: Context) -> Self:
        return self

    def words(self) -> str:
        return f"show all {self.stat}"

    def play(self, party: Party, context: Context) -> Outcome[Party]:
        found: dict[str, list[str]] = {}
        for who in (name for name in party.characters if not self.rules.roster.is_hidden(party, name)):
            for field in self.rules.roster.fields(party, who).values():
                is_alike = field.sort in ("text", "list") and f" {field.name}".endswith(f" {self.stat}")
                if is_alike and not field.hidden and (texts := self.texts(party, who, field)):
                    found[field.name.capitalize() if field.shared else f"{who}'s {field.name}"] = list(texts)
        verdict = " ".join(f"{place}: {', '.join(texts)}." for place, texts in found.items())
        return Outcome(party, verdict or f"There are no {self.stat}.", data={"texts": found})
