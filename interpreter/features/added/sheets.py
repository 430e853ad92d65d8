"""The sheets of a game that a .dsl file makes."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sayroll.interpreter.features.added.schema import CHARACTER, NO_LIMIT, NUMBERS, Field, Schema, named
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.places import placed, shorten
from sayroll.interpreter.features.macros.values import Value, each_of, fact_key, number, written
from sayroll.interpreter.game import (
    COMMON,
    DEAD,
    DOWN,
    HURT,
    NEUTRAL,
    PARTY,
    Cell,
    Figure,
    Frozen,
    Kit,
    Meter,
    Order,
    Outcome,
    Refusal,
    Roster,
    Sheet,
    Turns,
    keys,
    listed,
)

MAX_TEXT, MAX_TEXTS = 200, 100  # characters in a text field, and texts in a list


@dataclass(frozen=True)
class Party:
    """It has only the values that were set, so that the game's file may change. Shared ones are under COMMON."""

    characters: Frozen[Frozen[int]] = Frozen()  # every sheet, with its numbers and flags
    kit: Kit = Kit()  # noqa: RUF009
    kinds: Frozen[str] = Frozen()  # of the sheets that are not characters
    texts: Frozen[Frozen[tuple[str, ...]]] = Frozen()
    shared: Frozen[int] = Frozen()
    gone: tuple[str, ...] = ()  # those to whom a move has given the turn in this round

    def is_set(self, who: str, field: Field) -> bool:
        return field.name in (self.shared if field.shared else self.characters[who])

    def all_texts(self) -> list[str]:
        texts = (text for own in self.texts.values() for each in own.values() for text in each)
        return list(dict.fromkeys(filter(keys, texts)))


class _Turns(Turns[Party]):
    """Once a move has given someone the turn, the order is open: anyone who has not gone may be next."""

    def __init__(self, is_down: Callable[[Party, str], bool]) -> None:
        self._is_down = is_down

    def is_open(self, state: Party) -> bool:
        return bool(state.gone)

    def waiting(self, state: Party) -> list[str]:
        characters = [name for name in state.characters if name not in (*state.kinds, *state.gone)]
        characters = [name for name in characters if not self._is_down(state, name)]
        return super().waiting(state) if self.order(state) and not state.gone else characters

    def with_order(self, state: Party, order: Order) -> Party:
        return replace(super().with_order(state, order), gone=())

    def renamed(self, state: Party, names: Mapping[str, str]) -> Party:
        return replace(state, gone=tuple(names.get(name, name) for name in state.gone))

    def without(self, state: Party, names: Sequence[str]) -> Party:
        return replace(state, gone=tuple(name for name in state.gone if name not in names))


class Characters(Roster[Party]):
    def __init__(self, schema: Schema) -> None:
        super().__init__("characters")
        self.schema, self.turns = schema, _Turns(self.is_at_mercy)
        self.holding_names: Callable[[], Collection[str]] = tuple  # the keys of the fields whose texts name sheets

    def as_name(self, typed: str) -> str:
        """Speech has no capitals."""
        return " ".join(word.capitalize() for word in typed.split()) if typed.islower() else typed

    def usual_side(self, state: Party, name: str) -> str:
        return NEUTRAL if name in state.kinds else PARTY

    def renamed(self, state: Party, names: Mapping[str, str]) -> Party:
        state = self._with_references(state, names)
        return replace(
            super().renamed(state, names), kinds=state.kinds.renamed(names), texts=state.texts.renamed(names)
        )

    def without(self, state: Party, names: Sequence[str]) -> Party:
        state = self._with_references(state, dict.fromkeys(names))
        kinds = Frozen((name, kind) for name, kind in state.kinds.items() if name not in names)
        texts = Frozen((name, each) for name, each in state.texts.items() if name not in names)
        return replace(super().without(state, names), kinds=kinds, texts=texts)

    def _with_references(self, state: Party, names: Mapping[str, str | None]) -> Party:
        """With these names made new, or struck out, in the fields that hold names. A mere namesake stays."""
        holding, new = self.holding_names(), {keys(old): name for old, name in names.items()}
        for who, own in state.texts.items():
            for key, field in self.fields(state, who).items():
                texts = own.get(field.name, ()) if key in holding and field.sort in ("text", "list") else ()
                if (after := tuple(new.get(keys(text), text) or "" for text in texts)) != texts:
                    state = self.with_value(state, who, field, after)
        return state

    def added(self, state: Party, name: str, kind: str) -> Party:
        self.check_name(state, name)
        kinds = state.kinds if kind == CHARACTER else state.kinds.set(name, kind)
        return replace(state, characters=state.characters.set(name, Frozen()), kinds=kinds)

    # Fields

    def kinds_of(self, state: Party, name: str) -> Sequence[str]:
        """With one clock in play, it is `the clock`."""
        return list(dict.fromkeys([*super().kinds_of(state, name), *self._nouns(state, name)]))

    def phrases(self, state: Party) -> Mapping[str, Any]:
        """With `the Alarm clock` and `the Beacon vow`."""
        longer = {f"{name} {noun}": name for name in state.kinds for noun in self._nouns(state, name)}
        return {**longer, **super().phrases(state)}

    def _nouns(self, state: Party, name: str) -> list[str]:
        """Of a sheet that is no character: its kind, and its first text if that is a word of a choice."""
        if name not in state.kinds:
            return []
        held = [text for texts in state.texts.get(name, Frozen()).values() for text in texts][:1]
        choices = self.schema.choices.values()
        return [state.kinds[name], *(text for text in held if any(fact_key(text) in choice for choice in choices))]

    def is_thing(self, state: Party, name: str) -> bool:
        return name in state.kinds

    def kind(self, state: Party, name: str) -> str:
        return state.kinds.get(name, CHARACTER)

    def fields(self, state: Party, who: str) -> Mapping[str, Field]:
        if who == COMMON:
            return {key: each for key, each in self.schema.kinds[CHARACTER].items() if each.shared}
        return self.schema.kinds.get(self.kind(state, who), {})

    def field(self, state: Party, who: str, name: str) -> Field:
        """With the start that it has on this sheet."""
        found = self.declared(state, who, name)
        return found._replace(start=_Figures(self, state, who).start(found)) if found.starts_as else found

    def declared(self, state: Party, who: str, name: str) -> Field:
        if who not in state.characters and who != COMMON:
            raise Refusal(f'There is no sheet called "{shorten(who, 60)}".')
        if not (found := named(self.fields(state, who), fact_key(name))):
            raise Refusal(f'{who} has no "{shorten(name, 40)}".')
        return found

    def value(self, state: Party, who: str, field: Field) -> Value:
        if field.formula or (field.starts_as and not state.is_set(who, field)):
            return _Figures(self, state, who).variable((field.name,))
        if field.sort in ("text", "list"):
            texts = state.texts.get(COMMON if field.shared else who, Frozen()).get(field.name, ())
            return texts if field.sort == "list" else next(iter(texts), None)
        value = (state.shared if field.shared else state.characters[who]).get(field.name, field.start)
        if isinstance(field.high, int) and not field.low <= value <= field.high:  # the file's limits have changed
            value = max(field.low, min(value, field.high))
        return bool(value) if field.sort == "flag" else value

    def highest(self, state: Party, who: str, field: Field) -> int:
        return field.high if isinstance(field.high, int) else _Figures(self, state, who).highest(field)

    def with_value(self, state: Party, who: str, field: Field, value: Value) -> Party:
        """A number stops at its limits, and so does any other whose limit this one moves."""
        state = self._stored(state, who, field, value)
        for other in self.fields(state, who).values():
            if isinstance(other.high, Expression):
                state = self._stored(state, who, other, self.value(state, who, other))
        return state

    def _stored(self, state: Party, who: str, field: Field, value: Value) -> Party:
        if field.formula:
            raise Refusal(f"{field.name.capitalize()} follows from the rest of the sheet, so it cannot be set.")
        if field.sort in ("text", "list"):
            owner, texts = COMMON if field.shared else who, _texts(field, value)
            own = state.texts.get(owner, Frozen())
            own = own.set(field.name, texts) if texts else own.without(field.name)
            return replace(state, texts=state.texts.set(owner, own) if own else state.texts.without(owner))
        value = max(field.low, min(int(number(value) // 1), self.highest(state, who, field)))
        if value == self.value(state, who, field):
            return state
        if field.shared:
            return replace(state, shared=state.shared.set(field.name, value))
        return replace(state, characters=state.characters.set(who, state.characters[who].set(field.name, value)))

    def check_within(self, state: Party, who: str, field: Field, value: int) -> None:
        high = self.highest(state, who, field)
        if not field.low <= value <= high:
            raise Refusal(f"{field.name.capitalize()} runs {field.span(high)}, so it cannot be {value}.")

    # Showing

    def ailments(self, state: Party, name: str) -> Collection[str]:
        """A game says who is hurt, down or dead with a flag or a figure of that name."""
        fields = self.fields(state, name)
        asked = dict.fromkeys((HURT, DOWN, DEAD, *self.conditions().values()))
        return [each for each in asked if (field := fields.get(fact_key(each))) and self.value(state, name, field)]

    def conditions(self) -> Mapping[str, str]:
        """Its flags, for `who is armed`."""
        flags = [each.name for each in self.schema.fields().values() if each.sort == "flag" and not each.hidden]
        return self.schema.phrases(flags)

    def figures(self) -> Mapping[str, str]:
        plain = (each for each in self.schema.fields().values() if each.sort in (*NUMBERS, "figure", "text"))
        names = [each.name for each in plain if not each.hidden]
        return {
            said: name for said, name in self.schema.phrases(names).items() if said in (name, *self.schema.synonyms)
        }

    def figure(self, state: Party, name: str, figure: str) -> Figure:
        field = self.fields(state, name).get(fact_key(figure))
        if not field or (field.sort not in NUMBERS and name != COMMON):
            return super().figure(state, name, figure)
        value = self.value(state, name, field)
        return Figure(figure, value if isinstance(value, int) else None, str(self.cell(state, name, field)))

    def holders(self, state: Party, figure: str, names: Sequence[str]) -> Sequence[str]:
        if (key := fact_key(figure)) in self.fields(state, COMMON):
            return [COMMON]
        having = [name for name in state.characters if key in self.fields(state, name)]
        return [name for name in names if name in having] or [name for name in having if name in state.kinds] or names

    def health(self, state: Party, name: str) -> str:
        if not self.is_thing(state, name):
            return super().health(state, name)
        return ", ".join(f"{label} {cell}" for label, cell in self.glance(state, name).items())

    def facts(self, state: Party, name: str) -> dict[str, Any]:
        """A field keeps its name, by which macros read it. What the kit has under that name becomes `kit_money`."""
        own = self.own_facts(state, name)
        kit = {"name": name, "side": self.side(state, name), **state.kit.margin(name).facts()}
        kit["effects"] = dict(self.effects(state, name))
        if name in state.kinds and "kind" in self.fields(state, name):
            kit["kind"] = state.kinds[name]
        return {f"kit_{key}" if key in own else key: value for key, value in kit.items()} | dict(own)

    def own_facts(self, state: Party, name: str) -> Mapping[str, Any]:
        """A name of several words is there both as it is written and with underscores."""
        values = {each.name: self.value(state, name, each) for each in self._shown(state, name)}
        plain = {
            key: list(value) if isinstance(value, tuple) else "" if value is None else value
            for key, value in values.items()
        }
        kind = {"kind": state.kinds[name]} if name in state.kinds else {}
        return kind | plain | {key.replace(" ", "_"): value for key, value in plain.items()}

    def show(self, state: Party, name: str) -> Outcome[Party]:
        scores = listed(f"{label} {cell}" for label, cell in self.glance(state, name).items())
        return Outcome(state, f"{name} has {scores or 'a blank sheet'}.")

    def glance(self, state: Party, name: str) -> dict[str, Cell]:
        """Without the texts and flags that are not set."""
        values = ((each, self.value(state, name, each)) for each in self._shown(state, name))
        filled = (each for each, value in values if value is not False and value not in (None, ()))
        return {each.name: self.cell(state, name, each) for each in filled}

    def cell(self, state: Party, who: str, field: Field) -> Cell:
        value = self.value(state, who, field)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if not isinstance(value, int):
            return listed(f'"{text}"' for text in each_of([value])) if value else "nothing"
        is_a_track = field.sort == "counter" and field.low >= 0 and field.high != NO_LIMIT
        return Meter(value, self.highest(state, who, field)) if is_a_track else value

    def sheet(self, state: Party, who: str) -> Sheet:
        return Sheet(who, (), list(self.glance(state, who).items()))

    def _shown(self, state: Party, who: str) -> list[Field]:
        return [each for each in self.fields(state, who).values() if not each.hidden]

    def numbers(self) -> list[str]:
        return [each.name for each in self.schema.fields().values() if each.sort in NUMBERS and not each.hidden]


def _texts(field: Field, value: Value) -> tuple[str, ...]:
    texts = tuple(written(each) for each in each_of([value]) if each not in (None, ""))
    if len(texts) > (most := MAX_TEXTS if field.sort == "list" else 1):
        raise Refusal(f"{field.name.capitalize()} holds no more than {most}.")
    if any(len(text) > MAX_TEXT for text in texts):
        raise Refusal(f"A text on a sheet may have up to {MAX_TEXT} characters.")
    return texts


class _Figures:
    """A formula's scope: each field of its own sheet is a variable. Each figure is worked out once."""

    def __init__(self, roster: Characters, state: Party, who: str) -> None:
        self._roster, self._state, self._who = roster, state, who
        self.variables: dict[str, Value] = {}

    def variable(self, path: tuple[str, ...]) -> Value:
        field = self._roster.declared(self._state, self._who, path[0])
        if field.name not in self.variables:
            try:
                if field.formula:
                    self.variables[field.name] = field.formula.value(self)
                elif field.starts_as and not self._state.is_set(self._who, field):
                    self.variables[field.name] = self.start(field)
                else:
                    self.variables[field.name] = self._roster.value(self._state, self._who, field)
            except Refusal as refusal:
                raise placed(refusal, field.place) from None
        value = self.variables[field.name]
        return self.fact(written(value), path[1:]) if path[1:] else value

    def highest(self, field: Field) -> int:
        return field.high if isinstance(field.high, int) else self._number(field, field.high)

    def start(self, field: Field) -> int:
        start = self._number(field, field.starts_as) if field.starts_as else field.start
        return max(field.low, min(start, self.highest(field)))

    def _number(self, field: Field, variable: Expression) -> int:
        try:
            return int(number(self.variable(variable.tokens), variable.column))
        except Refusal as refusal:
            raise placed(refusal, field.place) from None

    def fact(self, owner: str, path: tuple[str, ...]) -> Value:
        return self._roster.schema.row_of(owner).get(fact_key(path[0]))
