"""Clauses that are parts of one command: `Ann hits Bob, roll for it`, `everyone rolls spot, except Mae`."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import MISSING, fields, replace
from itertools import groupby
from typing import Any

from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import IT, YOU_ALL, Group, Pronoun
from sayroll.grammar.sentence import Clause
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.foresight import leaves_faces_over, roll_within, sure_rolls
from sayroll.interpreter.core.trial_dice import NeedsDice, NoDice
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.context import Context


def without_restatements(clauses: Sequence[Clause], *, for_dice: bool, rewords: bool) -> tuple[Clause, ...]:
    """An order with no name that agrees with the command before it is that command, said once more."""
    kept = [clauses[0]]
    for clause in clauses[1:]:
        may_repeat = not clause.address and (clause.command.got or not for_dice)
        is_same = rewords and not for_dice and _says_again(kept[-1].command, clause.command)
        if may_repeat and (whole := kept[-1].command if is_same else _as_one(kept[-1].command, clause.command)):
            kept[-1] = replace(kept[-1], command=whole, tail=kept[-1].tail + clause.tail)
        else:
            kept.append(clause)
    return tuple(kept)


def without_repeats(chain: Chain) -> BaseCommand:
    """Clauses that are worded differently may still come to one command: `it bites Mae for 5, so Mae takes 5`."""
    steps = [next(alike) for _, alike in groupby(chain.steps, lambda step: step.canonical())]
    return steps[0] if len(steps) == 1 else replace(chain, steps=tuple(steps))


def with_their_results(view: View, steps: Sequence[BaseCommand], context: Context) -> list[BaseCommand]:
    """`it bites Mae and she takes 9` hurts her once. After a fireball, `they make dex saves` adds no roll."""
    kept = [steps[0]]
    for step in steps[1:]:
        whole = step.may_be_a_result and _with_its_result(view, kept[-1], step, context)
        if whole and kept[1:] and type(kept[-2]) is type(kept[-1]):
            raise Refusal("Several act there. Give each one's result on a line of its own.")
        kept[-1:] = [whole] if whole else [kept[-1], step]
    return kept


def _with_its_result(view: View, act: BaseCommand, step: BaseCommand, context: Context) -> BaseCommand | None:
    if not isinstance(act, Command) or type(step) is type(act):
        return None
    try:
        settled, told = (playing.resolve(view, each, context) for each in (act, step))
        with suppress(NeedsDice):
            playing.play(view, settled, Context(NoDice(), context.choices, notes=None))
    except Refusal:  # the chain will tell why, unless an earlier step makes it possible
        return None
    if whole := told.as_the_result_of(settled, step):
        if settled.got and leaves_faces_over(view, whole, context.choices):
            raise Refusal("That roll misses, so it deals no damage.", suggestions=[settled.canonical(), told.words()])
        return whole
    forced, called = (set(sure_rolls(view, each, choices=context.choices)) for each in (settled, told.unrolled()))
    if not (roll_within(view, told, settled) and forced & called):
        return None
    if told.got or called - forced or not step.is_a_bare_roll():
        raise Refusal(f'"{settled.words()}" calls for its own saves.', suggestions=[settled.words()])
    return act


def _says_again(first: Any, second: Any) -> bool:
    """Perhaps with "it" for a name: `that's a milestone for Beacon, mark it`."""
    is_alike = type(first) is type(second)
    its = {
        name: getattr(first, name)
        for name, value in vars(second).items()
        if is_alike and isinstance(value, Pronoun) and value == IT
    }
    return is_alike and bool(first == replace(second, **its, unsaid=first.unsaid))


def _as_one(first: Any, second: Any) -> BaseCommand | None:
    is_alike = isinstance(first, Command) and isinstance(second, type(first)) and first.game == second.game
    if not (is_alike and second.unsaid) or first == second or (first.got and second.got):
        return None
    added = {}
    for part in fields(second):
        old, new = getattr(first, part.name, MISSING), getattr(second, part.name)
        if part.name not in ("unsaid", second.unsaid) and new not in (old, part.default):
            if old != part.default:
                return None
            added[part.name] = new
    with suppress(Refusal):
        return replace(first, **added)  # type: ignore[no-any-return]
    return None


def leaving_out(command: Any, names: Sequence[str]) -> Any:
    if not (narrower := in_place_of_everyone(command, Group(names, but=True))):
        raise Incomplete(f"Say whom that is for, other than {names[0]}.")
    return narrower


def in_place_of_everyone(command: Any, people: str) -> Any:
    """None if it does not say "everyone"."""
    for name, value in vars(command).items():
        said = value[0] if isinstance(value, tuple) and len(value) == 1 else value
        if isinstance(said, str) and (said == YOU_ALL or keys(said)[-1:] in (("everyone",), ("party",))):
            return replace(command, **{name: people if said is value else (people,)})
    return None
