"""What a move is made of, with the steps that it comes to: its variables, options and rolls."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.slots import GROUP, TEXT, Takes, takes, words_for
from sayroll.interpreter.features.added.moves.syntax import STORY, Rule, Slot, Wording, Words
from sayroll.interpreter.features.added.schema import Schema
from sayroll.interpreter.features.macros.places import ScriptError
from sayroll.interpreter.features.macros.syntax import Statement, walk
from sayroll.interpreter.features.macros.values import Value, fact_key
from sayroll.interpreter.game import Refusal, keys

_ROLLING = ("roll", "pool")


@dataclass(frozen=True)
class Part:
    """One variable of a move, and the field of its command that holds it."""

    field: str
    takes: Takes | None  # None for a flag
    option: Wording | None = None
    default: Value = None

    @property
    def is_list(self) -> bool:
        return self.takes is GROUP or bool(self.option and self.option.keyword == "options")

    @property
    def can_be_asked(self) -> bool:
        return bool(self.takes and (self.takes is TEXT or self.takes.symbols.startswith("CHOICE")))

    @property
    def blank(self) -> Any:
        return () if self.is_list else None if self.takes else False

    @property
    def annotation(self) -> Any:
        return tuple[Any, ...] if self.is_list else Any if self.takes else bool


def steps_reached(rules: Rules, rule: Rule) -> list[Rule]:
    reached, seen = [rule], set()
    for each in reached:
        for line in walk(each.body):
            if line.keyword == "call" and line.name in rules.steps and line.name not in seen:
                seen.add(line.name)
                reached.append(rules.steps[line.name])
    return reached[1:]


def own_words(schema: Schema, options: Iterable[Wording], parts: Iterable[Part]) -> set[str]:
    """Those that could change a move, were they in its narration: of its options and its choices."""
    pieces = [piece for line in options for piece in line.pieces]
    phrases = [
        phrase for piece in pieces if isinstance(piece, Words) and not piece.optional for phrase in piece.phrases
    ]
    choices = [word for part in parts if part.takes for word in words_for(schema, part.takes)]
    return {word for phrase in (*phrases, *choices) for word in keys(phrase) if len(word) > 3} - {"with", "from"}


def _lines_of(rules: Rules, rule: Rule) -> Iterator[Statement]:
    return (line for each in (rule, *steps_reached(rules, rule)) for line in walk(each.body))


def rolls_of(rules: Rules, rule: Rule) -> list[Statement]:
    return [line for line in _lines_of(rules, rule) if line.keyword in _ROLLING]


def passes_the_turn(rules: Rules, rule: Rule) -> bool:
    return any(line.keyword == "set" and line.values[0].tokens == ("turn",) for line in _lines_of(rules, rule))


def rolls_in_order(rules: Rules, rule: Rule) -> list[Statement]:
    """Where several branches of an `if` roll the same variable, that is one roll."""
    repeats: list[Statement] = []
    for choice in (line for line in _lines_of(rules, rule) if line.keyword == "if"):
        earlier: set[str] = set()
        for branch in choice.body:
            rolls = [line for line in walk(branch.body) if line.keyword in _ROLLING]
            repeats += [roll for roll in rolls if roll.name in earlier]
            earlier |= {roll.name for roll in rolls}
    return [roll for roll in rolls_of(rules, rule) if roll not in repeats]


def options_of(rules: Rules, rule: Rule) -> list[Wording]:
    """Its own, and those of every step that it comes to."""
    return [line for each in (rule, *steps_reached(rules, rule)) for line in each.lines("option", "options")]


def parts_of(rules: Rules, move: Rule) -> dict[str, Part]:
    assert move.heading
    schema, heading = rules.roster.schema, move.heading
    parts = {slot.name: Part(f"{slot.name}_", takes(schema, slot.name)) for slot in heading.slots}
    if Slot(STORY) in heading.pieces or any(Slot(STORY) in line.pieces for line in options_of(rules, move)):
        raise ScriptError(Refusal('$story stands only in a wording that opens with "or".'), move.place)
    if len(parts) < len(heading.slots) or any(slot.default is not None for slot in heading.slots):
        raise ScriptError(
            Refusal("Its first line names each slot once. One with a default goes in an option."), move.place
        )
    if (
        isinstance(first := heading.pieces[0], Slot)
        and (taken := takes(schema, first.name)).sheet
        and taken is not GROUP
    ):
        parts[first.name] = Part("who", taken)
    for option in options_of(rules, move):
        if len(option.slots) != (0 if option.name else 1) or (option.name and option.keyword == "options"):
            problem = "An option has one slot, or is a flag with none."
            raise ScriptError(Refusal(problem, suggestions=["option $pushing when pushing"]), option.place)
        name, _, default = option.slots[0] if option.slots else Slot(option.name)
        parts.setdefault(name, Part(f"{name}_", takes(schema, name) if option.slots else None, option, default))
    return parts


def changes_of(rules: Rules, rule: Rule) -> set[tuple[str, str]]:
    """Each ("gains" or "loses", field) that it may come to. A variable may stand for any counter that it is given."""
    changes = ((each.keyword, each.values[0]) for each in _lines_of(rules, rule) if each.keyword in ("gains", "loses"))
    given = {
        str(value.tokens[0]) for line in rule.body if line.keyword == "call" for value in line.values if value.tokens
    }
    counters = [
        key for key, each in rules.roster.schema.fields().items() if each.sort == "counter" and each.name in given
    ]
    fields = ((how, target.parts[1]) for how, target in changes if target.rule == "fact")
    return {
        (how, key)
        for how, field in fields
        for key in (counters if field.rule == "variable" else [fact_key(str(field.tokens[0]))])
    }
