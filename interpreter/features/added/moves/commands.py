"""A game's moves as commands: each gets a rule of the grammar, and a class with a field for each of its slots."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, ClassVar, Self

from sayroll.grammar.narration import check_story
from sayroll.interpreter.core.rolling import Rolling
from sayroll.interpreter.features.added.moves.running import Rules, Run
from sayroll.interpreter.features.added.moves.slots import (
    GROUP,
    NAME,
    Lark,
    Options,
    Takes,
    choice_terminal,
    plain_verb,
    takes,
    worded,
)
from sayroll.interpreter.features.added.moves.syntax import STORY, Rule, Slot, Wording, Words
from sayroll.interpreter.features.added.moves.throws import Throw, faces_of
from sayroll.interpreter.features.added.schema import CHARACTER
from sayroll.interpreter.features.added.sheets import Party
from sayroll.interpreter.features.macros.places import ScriptError, placed
from sayroll.interpreter.features.macros.syntax import Statement, walk
from sayroll.interpreter.features.macros.values import Value, written
from sayroll.interpreter.game import Amendment, Command, Context, Incomplete, Outcome, Refusal, check_asides, keys
from sayroll.interpreter.game.command import BaseCommand

_ONLY_READING = ("amend", "let", "if", "else", "expect", "for", "or", "option", "options")
_OF_THE_WORDING = ("nameless", "read_out", "aside", "story", "again", "doer", "in_story")
"""The fields that tell how a move was said, and not what it is."""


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
    def blank(self) -> Any:
        return () if self.is_list else None if self.takes else False

    @property
    def annotation(self) -> Any:
        return tuple[Any, ...] if self.is_list else Any if self.takes else bool


class _Said(BaseCommand):
    nameless: bool = False
    throw: tuple[Throw, ...] = ()  # it becomes `got`
    aside: tuple[str, ...] = ()
    story: tuple[str, ...] = ()  # of a `$story`, where the game expects any words
    again: str = ""  # a name that is said a second time
    doer: str = ""  # of a move that needs nobody
    in_story: bool = False
    read_out: bool = False  # `got 7 against 5` may as well end in an option

    rules: ClassVar[Rules]
    move: ClassVar[Rule]
    parts: ClassVar[Mapping[str, Part]]  # by variable
    other_moves: ClassVar[Sequence[str]] = ()  # their names, such as "gather information"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        # A game may give its own meaning to `Mara gains 2 stress`, but `$who helps` must not take over `help`.
        return (2 if self.nameless or self.doer else -2) + self.read_out

    def may_be_banter(self) -> bool:
        return self.in_story

    def check_narration(self, words: str) -> None:
        if words:
            check_asides([words], own_words(self.rules, self.move))
            if other := next((name for name in self.other_moves if f" {name} " in f" {words.lower()} "), None):
                raise Incomplete(f'I cannot tell what "{other}" does there.')

    def __post_init__(self) -> None:
        check_story(self.aside)
        self.check_narration(" ".join((*self.aside, *self.story)))
        if self.again and self.again not in (getattr(self, p.field) for p in self.parts.values() if p.field != "who"):
            raise Incomplete(f"I cannot tell what {self.again} has to do with that.")
        if self.throw:
            faces = faces_of(self.throw, [roll.name for roll in rolls_of(self.rules, self.move)])
            vars(self).update(got=faces, throw=(), read_out=True)

    def arguments(self) -> dict[str, Any]:
        return {
            name: part.default if (said := getattr(self, part.field)) is None else said
            for name, part in self.parts.items()
        }

    def words(self) -> str:
        assert self.move.heading
        return " ".join([worded(self.rules.roster.schema, self.move.heading.pieces, self.arguments()), *self.options()])

    def options(self) -> Iterator[str]:
        for name, part in self.parts.items():
            if part.option and (value := getattr(self, part.field)) is not part.blank:
                for each in value if part.option.keyword == "options" else [value]:
                    yield worded(self.rules.roster.schema, part.option.pieces, {name: each})

    def resolve(self, state: Party, context: Context) -> Self:
        told = [word for word in " ".join(self.aside).split() if word.istitle() or word.title() in state.characters]
        check_asides(told, keys(" ".join(name for name in state.characters if name not in state.kinds)))
        roster = self.rules.roster
        settled: dict[str, Any] = {name: getattr(_Said, name) for name in _OF_THE_WORDING}
        for part in self.parts.values():
            if part.takes and (value := getattr(self, part.field)) is not None:
                for who in (value if part.is_list else [value]) if part.takes.sheet else ():
                    if (kind := roster.kind(state, who)) != part.takes.sheet:
                        raise Refusal(f"{who} is a {kind}, and that takes a {part.takes.sheet}.")
                if part.takes is GROUP:
                    settled[part.field] = tuple(dict.fromkeys(value))
                elif part.takes is NAME and not part.is_list:
                    settled[part.field] = roster.as_name(value)
                elif part.option and value == part.default:
                    settled[part.field] = None
        return replace(self, **settled)


class Move(_Said, Command[Party]):
    def is_order(self) -> bool:
        return super().is_order() or not hasattr(self, "who")

    def play(self, state: Party, context: Context) -> Outcome[Party]:
        sheets = [] if context.chance.defers else self._sheets()
        owner = next((who for who, kind in sheets if kind == CHARACTER), None) if sheets else None
        run = Run(self.rules, state, context, self.arguments(), owner)
        if context.chance.defers:
            total, outcome = run.for_players(run.explore, self.move, self)
        else:
            total, outcome = run.for_players(run.follow, self.move, {})
        verdict, data = "", run.reported
        if context.explains:
            verdict = self._told(run, total, outcome)
        if sheets and (first := next((who for who, _ in sheets if who in run.state.characters), "")):
            data = self.rules.roster.facts(run.state, first) | data
        state = state if run.state is state or run.state == state else run.state
        return Outcome(state, verdict, outcome, total, data, run.consequences())

    def _sheets(self) -> list[tuple[str, str]]:
        """Those that its first line names, each with its kind."""
        named = (part for part in self.parts.values() if not (part.option or part.is_list))
        return [
            (getattr(self, p.field), p.takes.sheet) for p in named if p.takes and (p.takes.sheet or p.takes is NAME)
        ]

    def _told(self, run: Run, total: int | None, outcome: str | None) -> str:
        """What it says, or else its result, or else what it changed."""
        result = ", ".join(written(part) for part in (outcome, total) if part is not None)
        if verdict := " ".join(run.said) or (result and f"{result[0].upper()}{result[1:]}."):
            run.tell_changes()
            return verdict
        run.tell_dice()
        return run.changes() or "Nothing on the sheets has changed."


class AmendingMove(_Said, Amendment[Party]):
    """It plays the last move again with the same dice, and with other values for its variables."""

    def amend(self, last: Command[Party], state: Party) -> Command[Party]:
        wanted = {line.name for line in walk(self.move.body) if line.keyword == "amend"}
        if not isinstance(last, Move) or wanted.isdisjoint(last.parts):
            raise Refusal(f'That does not apply to the last command, "{last.words()}".')
        run = Run(self.rules, state, Context(Rolling(Random(0))), self.arguments())
        run.last = last.arguments()
        run.for_players(run.follow, self.move, {})
        return _amended(last, run.amended)


class Revise(_Said, Amendment[Party]):
    """`that was desperate`: any option of the last move, or a word of its first line."""

    reluctance = 0

    def words(self) -> str:
        return " ".join(["that was", *self.options()])

    def resolve(self, state: Party, context: Context) -> Self:
        return self

    def amend(self, last: Command[Party], state: Party) -> Command[Party]:
        said = {name: getattr(self, part.field) for name, part in self.parts.items()}
        return _amended(last, {name: value for name, value in said.items() if value is not self.parts[name].blank})


def _amended(last: Command[Party], values: Mapping[str, Any]) -> Move:
    """An option that may be said many times is added to."""
    if not isinstance(last, Move) or not values.keys() <= last.parts.keys():
        raise Refusal(f'That does not apply to the last command, "{last.words()}".')
    changes: dict[str, Any] = {}
    for name, value in values.items():
        part = last.parts[name]
        several = value if isinstance(value, tuple) else (value,)
        before = getattr(last, part.field) if part.takes is not GROUP else ()
        changes[part.field] = (*before, *several) if part.is_list else value
    return replace(last, **changes)


def steps_reached(rules: Rules, rule: Rule) -> list[Rule]:
    reached, seen = [rule], set()
    for each in reached:
        for line in walk(each.body):
            if line.keyword == "call" and line.name in rules.steps and line.name not in seen:
                seen.add(line.name)
                reached.append(rules.steps[line.name])
    return reached[1:]


def own_words(rules: Rules, move: Rule) -> set[str]:
    """Those that could change this move, were they in its narration: of its options and its choices."""
    pieces = [piece for line in options_of(rules, move) for piece in line.pieces]
    phrases = [
        phrase for piece in pieces if isinstance(piece, Words) and not piece.optional for phrase in piece.phrases
    ]
    schema = rules.roster.schema
    taken = {part.takes.symbols for part in parts_of(rules, move).values() if part.takes}
    own = (words for choice, words in schema.choices.items() if choice_terminal(schema, choice) in taken)
    choices = [word.name for words in own for word in words.values()]
    return {word for phrase in (*phrases, *choices) for word in keys(phrase) if len(word) > 3} - {"with", "from"}


def rolls_of(rules: Rules, rule: Rule) -> list[Statement]:
    lines = (line for each in (rule, *steps_reached(rules, rule)) for line in walk(each.body))
    return [line for line in lines if line.keyword in ("roll", "pool")]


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


def commands_of(rules: Rules, moves: Sequence[Rule]) -> tuple[str, list[type[BaseCommand]]]:
    """Their Lark rules, and their classes."""
    lark, commands = Lark(rules.roster.schema), []
    revisable: dict[str, Part] = {}
    any_option: dict[str, None] = {}
    for number, move in enumerate(moves):
        parts = parts_of(rules, move)
        options = {_in_lark(lark, line, parts): line for line in options_of(rules, move)}
        worded = [body for body, line in options.items() if not getattr(line.pieces[0], "signed", False)]
        named = Options(*(lark.named(" | ".join(bodies), "_option") if bodies else "" for bodies in (options, worded)))
        said = lark.named(" | ".join(_in_lark(lark, line, parts, named) for line in _wordings(move, parts)), "_wording")
        rolls = bool(rolls_of(rules, move)) or _base(move) is AmendingMove
        parts_after = [f"_any{{{named.every}}}"] * bool(options) + ["_purpose"] * rolls
        after = f" ({' | '.join(parts_after)})*" * bool(parts_after) + " _dice?" * rolls
        before = f"(_TYPED _any{{{named.every}}}+)? " * bool(options)
        has_subject = any(p.field == "who" and p.takes and p.takes.sheet == CHARACTER for p in parts.values())
        lark.rules[f"move{number}"] = f"{before if has_subject else '_WE_TYPED? '}{said} _ROLL_IT_TYPED?{after}"
        others = [_name_of(other) for other in moves if other is not move and " " in _name_of(other)]
        commands.append(_class(f"Move{number}", _base(move), parts, rules=rules, move=move, other_moves=others))
        if commands[-1].__base__ is Move:
            any_option |= dict.fromkeys(options)
            for name, part in parts.items():
                if part.option or (part.takes and part.takes.symbols.startswith(("CHOICE", "STAT"))):
                    alone = part.option or Wording(move.place, "option", pieces=(Slot(name),))
                    if revisable.setdefault(name, replace(part, option=alone)).option is alone and not part.option:
                        any_option[_in_lark(lark, alone, parts)] = None
    if revisable:
        lark.rules |= {"revise": "_REVISING _any_option+", "_any_option": " | ".join(any_option)}
        commands.append(_class("Revise", Revise, revisable, rules=rules))
    return lark.text(), commands


def _name_of(move: Rule) -> str:
    verb, _, rest = move.name.removesuffix(" with").partition(" ")
    return f"{plain_verb(verb) or verb} {rest}".strip()


def _wordings(move: Rule, parts: Mapping[str, Part]) -> list[Wording]:
    assert move.heading
    of_options = {name for name, part in parts.items() if part.option and part.takes}
    for line in move.lines("or"):
        own = sorted(slot.name for slot in line.slots if slot.name not in of_options)
        if own != sorted(slot.name for slot in move.heading.slots):
            problem = "Another wording has the same slots as the move's first line. It may add those of its options."
            raise ScriptError(Refusal(problem), line.place)
    return [move.heading, *move.lines("or")]


def _in_lark(lark: Lark, line: Wording, parts: Mapping[str, Part], options: Options | None = None) -> str:
    try:
        body = lark.body(line.pieces, {name: part.field for name, part in parts.items()}, options)
    except Refusal as refusal:
        raise placed(refusal, line.place) from None
    return lark.named(f"{body} -> {parts[line.name].field}") if line.name else body


def _base(move: Rule) -> type[_Said]:
    lines = list(walk(move.body))
    if not any(line.keyword == "amend" for line in lines):
        return Move
    if other := next((line for line in lines if line.keyword not in _ONLY_READING), None):
        raise ScriptError(
            Refusal("A move that amends does nothing else. The move that it amends pays the cost."), other.place
        )
    return AmendingMove


def _class(name: str, base: type[_Said], parts: Mapping[str, Part], **members: Any) -> type[BaseCommand]:
    # The subject has no default, so that an order with no name is for whoever was addressed.
    defaults = {p.field: field(kw_only=True) if p.field == "who" else p.blank for p in parts.values()}
    annotations = {part.field: str if part.field == "who" else part.annotation for part in parts.values()}
    return type(name, (base,), {"__annotations__": annotations, **defaults, "parts": parts, **members})


def sample_of(rules: Rules, line: Wording, sheets: Mapping[str, str]) -> str:
    """One way to say it. `sheets` has a name for each kind."""
    taken = {slot.name: takes(rules.roster.schema, slot.name) for slot in line.slots}
    values = {name: sheets.get(each.sheet, each.sheet.title()) or each.sample for name, each in taken.items()}
    values[STORY] = "is anyone home?" if line.pieces[0] == Slot(STORY) else "anyone home"
    return worded(rules.roster.schema, line.pieces, values)
