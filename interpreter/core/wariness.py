"""A line that would act, but may be meant otherwise: as a wish, a request, hearsay or a figure read off a sheet."""

from sayroll.grammar.errors import Refusal
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.people import ME, SAME, Pronoun
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.binding import subject_of
from sayroll.interpreter.core.features import FeatureCommand, ShellCommand
from sayroll.interpreter.core.foresight import doubled_bonus
from sayroll.interpreter.core.settings import SETTINGS
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.trial_dice import NeedsDice, NoDice
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import Purpose
from sayroll.interpreter.game.command import Amendment, BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.kit import PARTY


def check_it_is_meant(view: View, sentence: Sentence, command: BaseCommand, context: Context) -> None:
    """Refuse it, or ask first where someone can answer."""
    if stranger := _left_out_of(sentence, command):
        raise Refusal(f'That would be "{command.words()}". Say what {stranger} is to roll.')
    if sentence.cues.takes_half:
        _check_not_hurt_already(view, command)
    is_hearsay = context.attended and _may_be_hearsay(view, sentence, command)
    if context.attended and sentence.speaker and _is_asked_of_another(view, sentence, command):
        context.insist(f'{sentence.speaker} only asks for that. Do "{command.words()}" now?')
    if context.attended and (is_hearsay or sentence.cues.bear_on_a_command) and acts(view, command, context):
        if is_hearsay:
            context.insist(f'{sentence.speaker} says so of another. Do "{command.words()}" now?')
        _check_its_cues(view, sentence, command, context)


def is_only_wished(view: View, sentence: Sentence) -> bool:
    return any(
        clause.command.is_the_gms_word()
        and (sentence.cues.wishes or view.sides(clause.command.game).get(sentence.speaker or "") == PARTY)
        for clause in sentence.clause
    )


def _left_out_of(sentence: Sentence, command: BaseCommand) -> str | None:
    """Whoever is told `again`, where the last roll was another's."""
    clause, *others = sentence.clause
    is_borrowed = command.game and not (others or clause.command.game) and isinstance(command, Command)
    names = (name for address in clause.address for name in address.player) if is_borrowed else ()
    return next((name for name in names if name not in texts_in(command)), None)


def _is_asked_of_another(view: View, sentence: Sentence, command: BaseCommand) -> bool:
    """`Bo: Ada, attack the ogre!` and `Bo: Cy, could you heal me?` are the other player's to decide."""
    speaker, bidden, sides = sentence.speaker or "", sentence.cues.bidden, view.sides(command.game)
    is_their_choice = (
        (command.is_hostile or command.is_a_decision()) and bidden in texts_in(command) and not command.got
    )
    are_players = sides.get(speaker) == sides.get(bidden) == PARTY
    is_the_speakers = {speaker, view.mount_of(command.game, speaker)}.intersection(texts_in(subject_of(command) or ()))
    return is_their_choice and are_players and not is_the_speakers


def _may_be_hearsay(view: View, sentence: Sentence, command: BaseCommand) -> bool:
    """`Mae: Buck took 6` may be a recap, and `Mae: Buck is blind` a jibe."""
    if not (sentence.speaker and ((sentence.is_past and not command.got) or command.may_be_a_jibe())):
        return False
    is_of_others = isinstance(command, Command) and sentence.speaker not in texts_in(command)
    if not is_of_others or ME in texts_in(sentence) or view.catalog.get(command.game or "").talks_in_turn:
        return False
    return PARTY in map(view.sides(command.game).get, texts_in(sentence.clause))


def _check_not_hurt_already(view: View, command: BaseCommand) -> None:
    """`I take half`, from one who has just taken the whole, is no further damage."""
    last = view.seat.done and view.seat.done.settled
    people = view.sides(command.game).keys() & set(texts_in(command)) & set(texts_in(last))
    if people and last and last.rule() == command.rule():
        raise Refusal(f"{min(people)} has taken all of that. Give what it should have been.", suggestions=["undo"])


def _check_its_cues(view: View, sentence: Sentence, command: BaseCommand, context: Context) -> None:
    """Ask, where the wording of a command that acts may as well mean something else."""
    cues, done = sentence.cues, view.seat.done
    is_beside_a_roll = view.seat.question or (done and done.fate is Fate.ROLLED)
    if cues.unsure:
        context.insist(f'Do you mean "{command.words()}", now?')
    if (cues.names_a_stat or cues.reads_a_sheet) and is_beside_a_roll and not command.got:
        context.insist(f'Do you mean to change the sheet: "{command.words()}"?')
    said, speaker = sentence.clause[0].command, sentence.speaker or view.seat.speaker
    if cues.tells_of_self and is_banter(said) and not (said.about_the_turn or said.is_literal()):
        context.insist(f'Do you mean "{command.words()}", in the game?')
    if cues.tells_a_hit and said.unsaid and said.is_hostile and is_beside_a_roll:
        reports = speaker and view.world.get(SETTINGS).reports_totals(Purpose("", speaker))
        is_anothers_go = speaker and done and speaker not in texts_in(done.settled)
        if not (reports or is_anothers_go):
            context.insist(f'Is that a new attack: "{command.words()}"?')
    for step in getattr(command, "steps", (command,)) if cues.quotes_a_bonus else ():
        if bonus := doubled_bonus(view, step, context):
            context.insist(f"The sheet adds {bonus:+} by itself. Add {bonus:+} more?")
    if cues.ends_in_it_is and len(command.got) == 1 and not speaker:
        context.insist(f"Is {command.got[0]} what was rolled, and not the number to beat?")


def is_banter(command: BaseCommand) -> bool:
    return command.may_be_banter() and any(isinstance(text, Pronoun) and text != SAME for text in texts_in(command))


def acts(view: View, command: BaseCommand, context: Context) -> bool:
    """Whether it would roll or change anything. A rule is pure, so it can simply be tried."""
    if isinstance(command, ShellCommand):
        return command.acts or command.destroys or command.writes_files
    if isinstance(command, FeatureCommand) and command.looks_only:
        return False
    try:
        tried = Context(NoDice(), context.choices)
        if isinstance(command, Amendment):
            return True
        outcome = playing.play(view, command, tried)
        return outcome.state is not view.world or outcome.kind == "roll"
    except (NeedsDice, NeedChoice):
        return True
