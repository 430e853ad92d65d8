"""Make each move of a game a rule of the grammar, and a command class."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from itertools import chain
from typing import Any

from sayroll.interpreter.features.added.moves.commands import AmendingMove, Move, Revise, SaidMove
from sayroll.interpreter.features.added.moves.parts import Part, options_of, own_words, parts_of, rolls_of
from sayroll.interpreter.features.added.moves.pieces import Lark
from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.slots import opening_words, plain_verb, takes, verbs_of, worded
from sayroll.interpreter.features.added.moves.syntax import STORY, Rule, Slot, Wording
from sayroll.interpreter.features.added.moves.wordings import Options, Ways
from sayroll.interpreter.features.added.schema import CHARACTER
from sayroll.interpreter.features.macros.places import ScriptError, placed
from sayroll.interpreter.features.macros.syntax import walk
from sayroll.interpreter.game import Refusal, keys
from sayroll.interpreter.game.command import BaseCommand

_ONLY_READING = ("amend", "let", "if", "else", "expect", "for", "or", "option", "options")


def commands_of(rules: Rules, moves: Sequence[Rule]) -> tuple[str, list[type[BaseCommand]]]:
    """Their Lark rules, and their classes."""
    lark, commands = Lark(rules.roster.schema, _initials(rules, moves)), []
    revisable: dict[str, Part] = {}
    any_option: dict[str, None] = {}
    any_word: set[str] = set()
    names = list(map(_name_of, moves))
    amending = verbs_of(move for move in moves if _base(move) is AmendingMove)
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
        we = "" if any(part.field == "who" for part in parts.values()) else "_WE_TYPED? "
        lark.rules[f"move{number}"] = f"{before if has_subject else we}{said} _ROLL_IT_TYPED?{after}"
        others = [name for at, name in enumerate(names) if at != number and " " in name]
        words = own_words(rules.roster.schema, options_of(rules, move), parts.values())
        members = {"rules": rules, "move": move, "own_words": words, "other_moves": others, "other_verbs": amending}
        commands.append(_class(f"Move{number}", _base(move), parts, **members))
        if commands[-1].__base__ is Move:
            any_option |= dict.fromkeys(options)
            any_word |= words
            for name, part in parts.items():
                if part.option or (part.takes and part.takes.is_word):
                    alone = part.option or Wording(move.place, "option", pieces=(Slot(name),))
                    if revisable.setdefault(name, replace(part, option=alone)).option is alone and not part.option:
                        any_option[_in_lark(lark, alone, parts)] = None
    if revisable:
        lark.rules |= {"revise": "_REVISING _any_option+", "_any_option": " | ".join(any_option)}
        commands.append(_class("Revise", Revise, revisable, rules=rules, own_words=any_word))
    return lark.text(), commands


def _name_of(move: Rule) -> str:
    verb, _, rest = move.name.removesuffix(" with").partition(" ")
    return f"{plain_verb(verb) or verb} {rest}".strip()


def _initials(rules: Rules, moves: Sequence[Rule]) -> dict[tuple[str, ...], str]:
    """Of each move that rolls and has a name of several words, where they could mean nothing else."""
    schema = rules.roster.schema
    names = {opening_words(move.heading.pieces) for move in moves if move.heading and rolls_of(rules, move)}
    found = {name: "".join(word[0] for word in keys(" ".join(name))) for name in sorted(names) if name[1:]}
    taken = [*found.values(), *schema.fields(), *schema.synonyms, *chain(*schema.choices.values())]
    return {name: letters for name, letters in found.items() if letters.isalpha() and taken.count(letters) == 1}


def _wordings(move: Rule, parts: Mapping[str, Part]) -> list[Wording]:
    assert move.heading
    of_options = {name for name, part in parts.items() if part.option and part.takes}
    needed = sorted(slot.name for slot in move.heading.slots)
    for line in move.lines("or"):
        own = [slot.name for slot in line.slots if slot.name not in of_options]
        if sorted(own + [name for name in needed if name not in own and parts[name].can_be_asked]) != needed:
            problem = (
                "Another wording has the same slots as the move's first line. "
                "It may add those of its options, and leave out a choice or a text."
            )
            raise ScriptError(Refusal(problem), line.place)
    return [move.heading, *move.lines("or")]


def _in_lark(lark: Lark, line: Wording, parts: Mapping[str, Part], options: Options | None = None) -> str:
    try:
        body = Ways(lark, line.pieces, {name: part.field for name, part in parts.items()}, options).body()
    except Refusal as refusal:
        raise placed(refusal, line.place) from None
    return lark.named(f"{body} -> {parts[line.name].field}") if line.name else body


def _base(move: Rule) -> type[SaidMove]:
    lines = list(walk(move.body))
    if not any(line.keyword == "amend" for line in lines):
        return Move
    if other := next((line for line in lines if line.keyword not in _ONLY_READING), None):
        raise ScriptError(
            Refusal("A move that amends does nothing else. The move that it amends pays the cost."), other.place
        )
    return AmendingMove


def _class(name: str, base: type[SaidMove], parts: Mapping[str, Part], **members: Any) -> type[BaseCommand]:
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
