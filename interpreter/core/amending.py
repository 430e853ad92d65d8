"""Take the last command back and make it again, corrected."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import field, replace
from itertools import takewhile
from random import Random
from typing import Any, NamedTuple, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import AUTO, DAMAGE, Face, Total, list_faces
from sayroll.grammar.nodes import texts_in
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.binding import subject_of
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.foresight import stated_bonus
from sayroll.interpreter.core.journal.entry import SECRET_COMMAND, Record, undoing
from sayroll.interpreter.core.overtaken import AS_IT_STOOD
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.rolling import Rolling, as_drawn
from sayroll.interpreter.core.settings import in_default_notation
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import TOTAL, Draw, Purpose
from sayroll.interpreter.game.command import Amendment, BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice

SAME_BONUS = "That may be the same bonus again. Give the whole total."


class CorrectFaces(Amendment[Any]):
    """`that was a 7`: the same command, of any game, with other faces."""

    said_by: str = field(default="", kw_only=True)
    own: bool = field(default=False, kw_only=True)  # `mine was a 14`

    def words(self) -> str:
        return f"that was {list_faces(self.got)}"

    def canonical(self) -> str:
        return self.words()


class EitherFaces(CorrectFaces):
    """`plus 2`, after several have each given a total."""

    ways: tuple[tuple[str, tuple[Face, ...]], ...]  # the faces, by whose total it is
    more: int

    def words(self) -> str:
        return f"{self.more:+d}"


class Reroll(CorrectFaces):
    """The last roll did not count, as when a die is cocked. Unlike `again`, it leaves one result and not two."""

    def words(self) -> str:
        return "reroll that"

    canonical = BaseCommand.canonical


class Restated(Amendment[Any]):
    """The last roll in full, of which the microphone had caught only the start."""

    command: Any

    def words(self) -> str:
        return str(self.command.words())


class AmendTo(Restated):
    """What any Revision comes to."""

    step: tuple[Any, ...] = ()  # the rest of a chain, which joins `command`
    is_settled: bool = False  # its command has been resolved

    def __post_init__(self) -> None:
        if self.step:
            vars(self).update(command=Chain.of((self.command, *self.step)), step=())

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return int(self.command.reluctance)

    def words(self) -> str:
        return f"amend to {self.command.words()}"


class Amended(NamedTuple):
    command: BaseCommand
    before: View  # as it was before the command that is replaced
    kept: tuple[Draw, ...]
    spare: tuple[Draw, ...]
    strands_real: bool = False  # a real die no longer fits, so the shell must ask for the one in its place


def recorded(view: View, record: Record, context: Context) -> BaseCommand:
    """An entry's command, without its faces."""
    return _as_recorded(view, record, context).unrolled()


def with_their_parts(view: View, record: Record) -> tuple[Draw, ...]:
    """The journal keeps a total as a number. Its kinds of damage are in the command's words."""
    if not (record.command.endswith(")") and any(draw.die == TOTAL for draw in record.draws)):
        return record.draws
    faces = _as_recorded(before_last(view), record, Context(Rolling(Random(0)))).got
    totals = (
        draw._replace(face=as_drawn(face)) if draw.die == TOTAL else draw
        for draw, face in zip(record.draws, faces, strict=False)
    )
    return (*totals, *record.draws[len(faces) :])


def _as_recorded(view: View, record: Record, context: Context) -> BaseCommand:
    if record.command == SECRET_COMMAND:
        raise Refusal("The last command was secret, so its words were not kept.", suggestions=["undo"])
    games = [view.catalog.get(record.game)] if record.game else None
    unasked = replace(view, seat=replace(view.seat, questions=()))  # or its words might pass for an answer
    found = readings(unasked, record.command, games=games, scripted=True)
    if record.game or (world := in_default_notation(view.world)) is view.world:
        return playing.settle(view, found, context)
    return playing.resolve(view, playing.settle(view.at(world), found, context), context)


def unplayed(view: View) -> BaseCommand | None:
    """The last command, if it was refused or still waits. A correction is then of that, and of no older one."""
    topic = view.seat.topic
    is_open = topic and (topic.fate is Fate.REFUSED or (topic.fate is Fate.WAITING and view.seat.question))
    return topic.settled if topic and is_open else None


def last_command(view: View, context: Context) -> tuple[Any, View]:
    """The command that a correction means, and the campaign as it was before it."""
    if command := unplayed(view):
        return command.unrolled(), view
    last, before = _last_played(view, context)
    pending = view.seat.question and view.seat.question.amends
    return corrected(pending, last, before, context) if pending else last, before


def _last_played(view: View, context: Context) -> tuple[BaseCommand, View]:
    versions = view.journal.versions()
    if not versions:
        raise Refusal("There is nothing to amend yet.")
    before = before_last(view)
    return recorded(before, versions[0].record, context), before


def before_last(view: View) -> View:
    """The campaign without its last command, in any of that command's versions."""
    return view.at(view.world.patched(undoing(view.journal.versions())))


def corrected(amendment: Amendment[Any], original: BaseCommand, before: View, context: Context) -> BaseCommand:
    if isinstance(amendment, CorrectFaces):
        return original
    if isinstance(amendment, Restated):
        command = amendment.command
    elif isinstance(original, Chain) and amendment.game:
        command = _with_steps_corrected(amendment, original, before, context)
    elif isinstance(original, Command) and amendment.game and original.game == amendment.game:
        command = amendment.amend(original, before.world.get(before.catalog.get(amendment.game)))
    else:
        raise Refusal(f'That does not apply to the last command, "{original.words()}".')
    return playing.resolve(before, replace(command, game=command.game or amendment.game), context)


def _with_steps_corrected(amendment: Amendment[Any], chain: Chain, before: View, context: Context) -> Chain:
    """That of whoever it names, or all of a group's. Between other steps that it fits, the shell asks."""
    named = before.sides(amendment.game).keys() & set(texts_in(amendment))
    places = [at for at, step in enumerate(chain.steps) if named.intersection(texts_in(subject_of(step) or ()))]
    fitting: dict[int, BaseCommand] = {}
    refusals = [Refusal(f'That does not apply to the last command, "{chain.words()}".')]
    for at in places or range(len(chain.steps)):
        try:
            fitting[at] = corrected(amendment, chain.steps[at], before, context)
        except Refusal as refusal:
            refusals.append(refusal)
    if not fitting or amendment.anew:
        raise refusals[-1 if len(places) == 1 else 0]
    if len(fitting) > 1 and (named or not chain.is_a_groups):
        options = {f"{chain.steps[at].words()} (step {at + 1})": {at: step} for at, step in fitting.items()}
        options["all of them"] = fitting
        fitting = options[context.choose("Which of them?", list(options))]
    return replace(chain, steps=tuple(fitting.get(at, step) for at, step in enumerate(chain.steps)))


def applies(view: View, amendments: Sequence[BaseCommand]) -> bool:
    context = Context(Rolling(Random(0)))
    try:
        with suppress(NeedChoice):
            if isinstance(amendment := playing.settle(view, amendments, context), Amendment):
                corrected(amendment, *last_command(view, context), context)
    except Refusal:
        return False
    return True


def one_each(draws: Sequence[Draw]) -> dict[str, int]:
    """The place of each one's number, if several have given one each for the same roll."""
    by_owner = {draw.purpose.owner: at for at, draw in enumerate(draws) if draw.real and draw.purpose.owner}
    is_one_roll = len({draw.purpose.label for draw in draws}) == 1
    return by_owner if is_one_roll and 1 < len(by_owner) == len(draws) else {}


def _place_of_reroll(draws: Sequence[Draw], amendment: CorrectFaces) -> int:
    """Of the dice that took the place of the first roll's, if they suit the correction. Otherwise 0."""
    if not draws or not draws[0].dropped or amendment.mistaken or amendment.said_by not in ("", draws[0].purpose.owner):
        return 0
    new = draws[0].purpose._replace(label=f"new {draws[0].purpose.label}")
    places = [at for at, draw in enumerate(draws) if draw.purpose == new and not draw.dropped]
    return places[0] if len(amendment.got) <= len(places) else 0


def in_its_place(view: View, amendment: Amendment[Any], context: Context) -> Amendment[Any]:
    """`that was a 3, not a 6` mends the die that showed 6, wherever it came. A player mends their own."""
    if isinstance(amendment, EitherFaces):
        return CorrectFaces(got=dict(amendment.ways)[context.choose("Whose?", list(dict(amendment.ways)))])
    entry = view.journal.entry(view.journal.head)
    if not (entry and isinstance(amendment, CorrectFaces) and amendment.got):
        return amendment
    draws = entry.record.draws
    if rerolled := _place_of_reroll(draws, amendment):
        return replace(amendment, got=(*[AUTO] * rerolled, *amendment.got))
    if amendment.got[1:]:
        return amendment
    places = [at for at, draw in enumerate(draws) if draw.face == amendment.mistaken]
    theirs = [at for at, draw in enumerate(draws) if draw.purpose.owner == amendment.said_by]
    own = [at for at in theirs if draws[at].real] or theirs[:1]
    if amendment.own and len(own) != 1:
        raise Refusal('I cannot tell which die that is. Give all the dice after "that was".')
    place = places[0] if places else own[0] if len(own) == 1 else 0
    if not (places or own) and (by_owner := one_each(draws)) and (context.attended or draws[0].die == TOTAL):
        place = by_owner[context.choose("Whose?", list(by_owner))]
    return replace(amendment, got=(*[AUTO] * place, *amendment.got))


def _check_it_is_meant(view: View, last: Record, command: BaseCommand, context: Context) -> None:
    if view.seat.overtaken:
        context.insist(f'The last command was not yours. Do you mean to correct "{last.command}"?')
    elif view.seat.stumbled or ((topic := view.seat.topic) and topic.is_unplayed and topic.settled != command):
        context.insist(f'The line before did nothing. Do you mean to correct "{last.command}"?')


def amend(view: View, amendment: Amendment[Any], context: Context, *, is_resumed: bool = False) -> Amended:
    original, before = _last_played(view, context)
    versions = view.journal.versions()
    last = versions[0].record
    if isinstance(amendment, CorrectFaces) and not last.draws:
        raise Refusal(f'The last command, "{last.command}", rolled nothing.')
    if any(note.text == AS_IT_STOOD for note in last.notes):
        raise Refusal("Play moved on in the middle of that roll, so it cannot be amended. Give any change by itself.")
    command = corrected(amendment, original, before, context)
    if not is_resumed:
        _check_it_is_meant(view, last, command, context)
    # A hit amended to a miss and back keeps its damage dice.
    longest = max((entry.record.draws for entry in versions), key=len)
    draws = (*with_their_parts(view, last), *longest[len(last.draws) :])
    if isinstance(amendment, CorrectFaces) and getattr(next(iter(amendment.got), None), "of", None) == DAMAGE:
        attack = tuple(takewhile(lambda draw: DAMAGE not in draw.purpose.label, last.draws))
        if not all(DAMAGE in draw.purpose.label for draw in last.draws[len(attack) :]):
            raise Refusal("That command rolled damage more than once. Undo it, and give each total.")
        return Amended(command, before, attack, ())
    if isinstance(amendment, CorrectFaces):
        faces = zip(last.draws, amendment.got, strict=False)
        unchanged = (*(draw for draw, face in faces if face in (None, AUTO)), *draws[len(amendment.got) :])
        return Amended(command, before, (), () if isinstance(amendment, Reroll) else unchanged)
    # A trial finds the dice that keep their purpose. Only the others may pass to someone else with the same die.
    trial = _tried(before, command, context, draws)
    if (more := stated_bonus(command) - stated_bonus(original)) and any(draw.die == TOTAL for draw in draws):
        # A total has the sheet's bonuses in it, but not one that is stated only afterwards.
        earlier = _tried(before, original, context, draws).bonuses
        rises = {purpose: bonus - earlier.get(purpose, bonus) for purpose, bonus in trial.bonuses.items()}
        if any(rises.get(purpose) for purpose in _just_raised([entry.record for entry in versions], more)):
            raise Refusal(SAME_BONUS)
        if sum(rises.values()) == more or set(rises.values()) <= {0, more}:
            draws = tuple(_plus(draw, rises.get(draw.purpose, 0)) if draw.die == TOTAL else draw for draw in draws)
    used = {draw.purpose for draw in trial.drawn}
    spare = tuple(draw for draw in draws if draw.purpose not in used)
    kept = tuple(draw for draw in draws if draw.purpose in used)
    left = _tried(before, command, context, kept, spare)
    return Amended(command, before, kept, spare, any(draw.real for draw in (*left.kept, *left.spare)))


def _just_raised(versions: Sequence[Record], more: int) -> list[Purpose]:
    """The totals on which the last correction put as much, if it changed no words. Newest version first."""
    if not versions[1:] or len({each.command.partition(", got ")[0] for each in versions[:2]}) > 1:
        return []
    pairs = zip(versions[0].draws, versions[1].draws, strict=False)
    return [new.purpose for new, old in pairs if new.die == old.die == TOTAL and new.face == _plus(old, more).face]


def _plus(draw: Draw, more: int) -> Draw:
    return draw._replace(face=as_drawn(Total(more).added_to(cast("int", draw.face))))


def _tried(
    view: View, command: BaseCommand, context: Context, kept: Sequence[Draw], spare: Sequence[Draw] = ()
) -> Rolling:
    trial = Rolling(Random(0), kept=kept, spare=spare)
    with suppress(NeedChoice):
        playing.play(view, command, Context(trial, context.choices, notes=None))
    return trial
