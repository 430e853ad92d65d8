"""Tables say things twice. Where someone is there to answer, the shell asks before it does a thing again."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.people import Pronoun
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import before_last
from sayroll.interpreter.core.chains import Chain, NeedsDice, NoDice
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.definition import roster_of


def check_it_is_new(view: View, readings: Sequence[BaseCommand], command: BaseCommand, context: Context) -> None:
    """`command` is what the readings came to."""
    again = f'"{command.words()}" seems to have just been done. Do it again?'
    if again in context.choices or _may_echo(view, readings, command):
        context.insist(again)


def _may_echo(view: View, readings: Sequence[BaseCommand], command: BaseCommand) -> bool:
    topic, sentence = view.seat.topic, readings[0].sentence if isinstance(readings[0], Said) else None
    said = sentence.clause[0].command if sentence else readings[0]
    if not (topic and topic.settled and topic.fate in (Fate.ROLLED, Fate.CHANGED) and readings[0].game):
        return False
    if not isinstance(command, Command) or (sentence and sentence.repeats):
        return False
    if topic.settled.does_the_same(command):
        is_reworded = (sentence and sentence.may_echo) or _person(topic.said or topic.settled) != _person(said)
        return is_reworded and command.got in ((), topic.settled.got)
    if isinstance(topic.settled, Chain) and sentence and sentence.second_thought:
        return any(step.rule() == command.rule() for step in topic.settled.steps)
    return _is_a_part_of(topic.settled, said, command) or _changes_the_same(view, command)


def _person(said: BaseCommand) -> tuple[str, ...]:
    """`I take 8` echoes `you take 8`, where the very same line is meant again."""
    return said.unsaid, *(text for text in texts_in(said) if isinstance(text, Pronoun))


def _is_a_part_of(last: BaseCommand, said: BaseCommand, command: BaseCommand) -> bool:
    """`roll to hit` and `roll damage`, once the shell has rolled the whole attack."""
    is_alike = last.is_hostile and isinstance(command, type(last)) and bool(said.unsaid) and not command.got
    return is_alike and set(texts_in(command)) <= set(texts_in(last))


def _changes_the_same(view: View, command: Command[Any]) -> bool:
    """`Buck, you take 9`, once the attack has dealt him 9: in the last command's place, it would give the same."""
    game = view.catalog.get(command.game or "")
    before = before_last(view)
    if not (roster := roster_of(game)) or before.sides(game.id).keys() != view.sides(game.id).keys():
        return False
    try:
        instead = playing.play(before, command, Context(NoDice(), notes=None)).state
    except (NeedsDice, NeedChoice, Refusal):
        return False
    states = [world.get(game) for world in (before.world, view.world, instead)]
    names = [name for name in texts_in(command) if all(name in roster.members(state) for state in states)]
    old, now, new = (dict(_numbers({name: roster.facts(state, name) for name in names})) for state in states)
    moved = [place for place in {*old, *new} if new.get(place) != old.get(place)]
    return bool(moved) and all(new.get(place) == now.get(place) for place in moved)


def _numbers(facts: Any, place: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], int]]:
    if isinstance(facts, Mapping | list | tuple):
        for key, part in facts.items() if isinstance(facts, Mapping) else enumerate(facts):
            yield from _numbers(part, (*place, key))
    elif type(facts) is int:
        yield place, facts
