"""Tables say things twice. Where someone is there to answer, the shell asks before it does a thing again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, replace
from itertools import zip_longest
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import SHELL_FIELDS, texts_in
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import Pronoun
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.amending import AmendTo, before_last, unplayed
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.completing import is_in_force, only_adds
from sayroll.interpreter.core.features import ShellCommand
from sayroll.interpreter.core.foresight import roll_within
from sayroll.interpreter.core.rolling import NeedFace
from sayroll.interpreter.core.said import Said
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.trial_dice import Loaded, NeedsDice, NoDice
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import Chance
from sayroll.interpreter.game.command import BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.definition import roster_of

Numbers = dict[tuple[Any, ...], int | None]
_SAME_ROLL = "Is that for the roll just made, with its dice?"


def meant(view: View, readings: Sequence[BaseCommand], command: BaseCommand, context: Context) -> BaseCommand:
    """`command` is what the readings came to. One that only takes up a call is that call, with its DC."""
    sentence = readings[0].sentence if isinstance(readings[0], Said) else None
    is_plain = isinstance(command, Command) and readings[0].game and not (sentence and sentence.cues.repeats)
    waiting = unplayed(view)
    if is_plain and sentence and waiting and not sentence.second_thought and _takes_up(view, waiting, command):
        return replace(waiting, got=command.got)
    said = sentence.clause[0].command if sentence else readings[0]
    may_be_its_dc = is_plain and sentence and _sets_its_terms(view, said, command)
    if may_be_its_dc or _SAME_ROLL in context.choices:
        return AmendTo(command, game=command.game) if context.confirm(_SAME_ROLL) else command
    words = command.words()
    as_well = f'That takes nothing back. Do "{words}" as well?'
    again = f'"{words}" seems to have just been done. Do it again?'
    is_a_swap = is_plain and sentence and sentence.instead and view.seat.done and not waiting
    if is_a_swap and playing.WHICH not in context.choices:
        context.insist(as_well)
    elif (is_plain and _echoes(view, sentence, said, command)) or _agrees_to_it(view, sentence, command):
        context.insist(again)
    elif is_plain and (paid := _paid_first(view, command)):
        context.insist(f'That makes the change of "{paid.words()}" by itself, so it would count twice. Go on?')
    if command.game and not (sentence and sentence.cues.repeats):
        state = view.world.get(view.catalog.get(command.game))
        as_read = [clause.command for clause in sentence.clause] if sentence else [said]
        doubts = (each.doubt(state) for each in (command, *as_read) if each.game == command.game)
        if doubt := next(filter(None, doubts), ""):
            context.insist(doubt)
    return command


def check_it_is_news(view: View, said: BaseCommand, command: BaseCommand) -> None:
    """Where nobody can be asked, `right, Hank took 8` and `so that's 8 on Hank` still only retell what is done."""
    done = view.seat.done
    if not (isinstance(said, Said) and isinstance(command, Command) and done and done.settled):
        return
    sentence, cues, last = said.sentence, said.sentence.cues, done.settled
    retells = cues.restates or cues.tells_success or ((sentence.is_past or command.got) and cues.echoes)
    if not (retells and sentence.may_echo) or command.about_the_turn or _has_other_dice(view, command):
        return
    is_that_roll = (_reported_faces(view) if command.got else cues.tells_success) and _agrees(last, command)
    is_that_change = not command.got and done.fate is Fate.CHANGED and last.does_the_same(command)
    if is_that_roll or is_that_change or _changes_the_same(view, command, restates=False):
        raise Refusal("That only retells what has just been done.", suggestions=[command.canonical()])


def _sets_its_terms(view: View, said: BaseCommand, command: BaseCommand) -> bool:
    """`persuasion check, dc 15`, straight after the shell has rolled that with no DC."""
    topic = view.seat.topic
    last = topic.settled if topic and topic.fate is Fate.ROLLED else None
    if not (topic and last and said.unsaid and type(last) is type(command)) or command.got or view.seat.stumbled:
        return False
    gains_a_dc = getattr(last, "dc", None) is None and getattr(command, "dc", None) is not None
    return gains_a_dc and only_adds(last, command) and is_in_force(view, topic)


def _takes_up(view: View, call: BaseCommand, command: BaseCommand) -> bool:
    """Whether it is the same people's same roll, of which no die has been given yet."""
    question = view.seat.question
    if not (question and isinstance(question.need, NeedFace) and question.command == call.canonical()):
        return False
    is_theirs = getattr(call, "who", None) == getattr(command, "who", None)
    return is_theirs and not (question.attempt.kept or call.got) and _agrees(call, command)


def _echoes(view: View, sentence: Sentence | None, said: BaseCommand, command: Any) -> bool:
    if not ((done := view.seat.done) and done.settled):
        return False
    last, steps = done.settled, done.settled.steps if isinstance(done.settled, Chain) else [done.settled]
    if command.only_announces(last, view.world.get(view.catalog.get(command.game))):
        return True
    is_marked = bool(sentence and (sentence.may_echo or sentence.passed_over))
    if any(step.does_the_same(command) or (done.fate is Fate.ROLLED and _agrees(step, command)) for step in steps):
        is_reworded = (
            is_marked or (command.about_the_turn and said.unsaid) or _person(done.said or last) != _person(said)
        )
        if is_reworded and not _has_other_dice(view, command):
            return True
        if last.does_the_same(command):
            return False
    if sentence and sentence.second_thought and steps[1:]:
        return any(step.rule() == command.rule() for step in steps)
    if sentence and done.fate is Fate.CHANGED and _is_half_of(last, command):
        return True
    if done.fate is Fate.ROLLED and _was_rolled_within(view, last, said, command):
        return True
    is_own = sentence and sentence.speaker == getattr(command, "who", None)
    if is_marked and not is_own and _retells_the_turn(view, said, command):
        return True
    has_new_words = set(texts_in(command)) - {*texts_in(last), *view.sides(command.game)}
    if type(last) is type(command) and has_new_words and not (sentence and sentence.cues.echoes):
        return False  # a second harm, or another weapon, though the figures are alike
    restates = bool(sentence and sentence.cues.restates)
    return _is_a_part_of(last, said, command) or _changes_the_same(view, command, restates=restates)


def _agrees_to_it(view: View, sentence: Sentence | None, command: BaseCommand) -> bool:
    """`yes, undo that`, from another, once that has been undone."""
    last = view.seat.last_reply
    is_just_done = (
        isinstance(command, ShellCommand) and last and last.kind == "change" and last.command == command.words()
    )
    return bool(is_just_done and sentence and sentence.cues.assents and not sentence.cues.repeats)


def _agrees(whole: BaseCommand, command: BaseCommand) -> bool:
    """Whether it says nothing that the other does not: `roll stealth`, after `Nova and Kade roll stealth dc 14`."""
    if type(whole) is not type(command):
        return False
    parts = ((getattr(command, part.name), getattr(whole, part.name), part) for part in fields(command))
    return all(
        new in (old, part.default) or (isinstance(new, tuple) and all(each in (old or ()) for each in new))
        for new, old, part in parts
        if part.name not in SHELL_FIELDS
    )


def _person(said: BaseCommand) -> tuple[str, ...]:
    """`I take 8` echoes `you take 8`, where the very same line is meant again."""
    return said.unsaid, *(text for text in texts_in(said) if isinstance(text, Pronoun))


def _has_other_dice(view: View, command: BaseCommand) -> bool:
    """Than those that were reported for the last command."""
    real = _reported_faces(view)
    return bool(real) and any(face not in real for face in command.got)


def _reported_faces(view: View) -> list[Any]:
    entry = view.journal.entry(view.journal.head)
    return [draw.face for draw in entry.record.draws if draw.real] if entry else []


def _is_half_of(last: BaseCommand, command: BaseCommand) -> bool:
    """`so she takes 6`, after 12, is the same blow once she has saved."""
    match [pair for pair in zip_longest(keys(last.words()), keys(command.words()), fillvalue="") if len(set(pair)) > 1]:
        case [(whole, half)] if whole.isdecimal() and texts_in(last) == texts_in(command):
            return half == str(int(whole) // 2) and half != "1"  # a 1 after a 2 is as likely one more
    return False


def _is_a_part_of(last: BaseCommand, said: BaseCommand, command: BaseCommand) -> bool:
    """`roll to hit` and `roll damage`, once the shell has rolled the whole attack."""
    is_alike = last.is_hostile and isinstance(command, type(last)) and bool(said.unsaid) and not command.got
    return is_alike and set(texts_in(command)) <= set(texts_in(last))


def _was_rolled_within(view: View, last: BaseCommand, said: BaseCommand, command: BaseCommand) -> bool:
    """`the ogre makes a dex save`, once the fireball has rolled that."""
    entry, purpose = view.journal.entry(view.journal.head), roll_within(view, command, last)
    alike = [draw for draw in entry.record.draws if draw.purpose.label == purpose.label] if entry and purpose else []
    return any(said.unsaid or draw.purpose == purpose for draw in alike)


def _retells_the_turn(view: View, said: BaseCommand, command: BaseCommand) -> bool:
    """Where a move with no name is the next player's, `okay, a miss` may only tell how the last one came out."""
    entry = view.journal.entry(view.journal.head)
    if not (entry and said.unsaid and view.catalog.get(command.game or "").talks_in_turn):
        return False
    is_a_result = bool(command.got) or not entry.record.draws  # `okay, flip` calls for the next
    told = {*keys(f"{entry.record.command} {entry.record.verdict}"), *keys(" ".join(view.sides(command.game))), "got"}
    return is_a_result and told.issuperset(keys(command.canonical()))


def _changes_the_same(view: View, command: Command[Any], *, restates: bool) -> bool:
    """`Buck, you take 9`, once the attack has dealt him 9: in the last command's place, it would give the same.

    A line that `restates` the result may also give another number for it: `so that's just 1 tick`.
    """
    done, instead = _moved(view, command, NoDice())
    return bool(instead) and (instead.items() <= done.items() or (restates and instead.keys() <= done.keys()))


def _paid_first(view: View, command: Any) -> BaseCommand | None:
    """`Cross takes 2 stress`, before `Cross rolls prowl pushing`, which makes that change however its dice fall."""
    last = view.seat.done.settled if view.seat.done and view.seat.done.fate is Fate.CHANGED else None
    if not last or type(last) is type(command):
        return None
    trials = (_moved(view, command, Loaded(place)) for place in (0, -1))
    return last if all(done and done.items() <= instead.items() for done, instead in trials) else None


def _moved(view: View, command: Command[Any], chance: Chance) -> tuple[Numbers, Numbers]:
    """The numbers of those whom it names that the last command moved, and those that it would have in its place."""
    game, before = view.catalog.get(command.game or ""), before_last(view)
    if not (roster := roster_of(game)) or before.sides(game.id).keys() != view.sides(game.id).keys():
        return {}, {}
    context = Context(chance, notes=None)
    try:
        instead = playing.play(before, playing.resolve(before, command, context), context).state
    except (NeedsDice, NeedChoice, Refusal):
        return {}, {}
    states = [world.get(game) for world in (before.world, view.world, instead)]
    names = [name for name in texts_in(command) if all(name in roster.members(state) for state in states)]
    old, *later = (dict(numbers_in({name: roster.facts(state, name) for name in names})) for state in states)
    now, new = ({at: each.get(at) for at in {*old, *each} if each.get(at) != old.get(at)} for each in later)
    return now, new


def numbers_in(facts: Any, place: tuple[Any, ...] = ()) -> Iterator[tuple[tuple[Any, ...], int]]:
    """Each with the keys that lead to it."""
    if isinstance(facts, Mapping | list | tuple):
        for key, part in facts.items() if isinstance(facts, Mapping) else enumerate(facts):
            yield from numbers_in(part, (*place, key))
    elif type(facts) is int:
        yield place, facts
