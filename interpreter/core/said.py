"""A sentence on its way to being a command: its people are bound, and its mood decides whether it may act."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.mood import ACTING, Mood
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import ME, YOU, YOU_ALL, YOU_BOTH, Group, Pronoun
from sayroll.grammar.sentence import Clause, Sentence
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.binding import Binder, asks_odds, subject_of
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.features import FeatureCommand, ShellCommand
from sayroll.interpreter.core.questions import Answer, FaceAnswer
from sayroll.interpreter.core.restating import (
    in_place_of_everyone,
    leaving_out,
    with_their_results,
    without_repeats,
    without_restatements,
)
from sayroll.interpreter.core.rolling import NeedFace
from sayroll.interpreter.core.view import View
from sayroll.interpreter.core.wariness import acts, check_it_is_meant, is_banter, is_only_wished
from sayroll.interpreter.game.command import Amendment, BaseCommand, Command
from sayroll.interpreter.game.context import Context, NeedChoice
from sayroll.interpreter.game.kit import PARTY


def command_of(sentence: Sentence, *, scripted: bool = False) -> BaseCommand:
    """A sentence that names everyone and simply gives an order is its command already."""
    clauses = tuple(_whole(clause, scripted) for each in sentence.clause for clause in each.shared_out())
    if sentence.may_restate and not scripted:
        clauses = without_restatements(clauses, for_dice=sentence.has_and, rewords=sentence.rewords)
    elif scripted:
        sentence = replace(sentence, may_restate=False)
    first: BaseCommand = clauses[0].command
    if sentence.mood in ACTING and any(is_banter(clause.command) for clause in clauses):
        sentence = replace(sentence, mood=Mood.TALK, marked=True)
    for clause, words in product(clauses, sentence.passed_over):
        clause.command.check_narration(words)
    is_uptalk = bool(sentence.speaker) and sentence.mood is Mood.QUESTION and not sentence.marked  # `Mae: 11?`
    may_answer = sentence.mood in ACTING or (is_uptalk and isinstance(first, FaceAnswer))
    if may_answer and (answer := _as_an_answer(sentence, clauses)):
        return replace(answer, is_uptalk=is_uptalk)
    may_ask = sentence.second_thought or (not scripted and (sentence.may_echo or sentence.cues.bear_on_a_command))
    refers = first.unsaid or first.may_split or any(isinstance(text, Pronoun | Group) for text in texts_in(first))
    refers = refers or (clauses[0].own_wish and asks_odds(first))
    refers = refers or hasattr(first, "said_by") or (isinstance(first, Command) and may_ask)
    refers = refers or (isinstance(first, ShellCommand) and first.acts and sentence.cues.assents and not scripted)
    refers = refers or (isinstance(first, Amendment) and bool(sentence.speaker or sentence.cues.adds_one))
    if (
        refers
        or clauses[1:]
        or clauses[0].address
        or sentence.cues.to_all
        or sentence.passed_over
        or sentence.mood not in ACTING
    ):
        games = {clause.command.game for clause in clauses} - {None}
        return Said(replace(sentence, clause=clauses), game=games.pop() if len(games) == 1 else None)
    return first


def _as_an_answer(sentence: Sentence, clauses: Sequence[Clause]) -> Answer | None:
    """One answer, or a roll from each of several who are named: `Buck 12, Mae 18`."""
    answers = [clause.command for clause in clauses]
    names = [next((each.player[0] for each in clause.address if each.player), None) for clause in clauses]
    if answers[1:] and all(isinstance(each, FaceAnswer) for each in answers):
        answers = [replace(each, roller=each.roller or name) for each, name in zip(answers, names, strict=True)]
        if not all(each.roller for each in answers[1:]):
            return None
    elif answers[1:] or not isinstance(answers[0], Answer):
        return None
    first: Answer = replace(answers[0], speaker=sentence.speaker, named=names[0], others=tuple(answers[1:]))
    return replace(first, passed_over=sentence.passed_over, second_thought=sentence.second_thought, cues=sentence.cues)


def as_spoken(readings: Sequence[BaseCommand], settled: BaseCommand) -> BaseCommand | None:
    """The reading that came to this command, before its defaults were filled in."""
    bare = [each.sentence.clause[0].command if isinstance(each, Said) else each for each in readings]
    alike = [each for each in bare if type(each) is type(settled) or isinstance(each, Amendment)]
    return alike[0] if len(alike) == 1 or (alike and isinstance(alike[0], Amendment)) else None


def _whole(clause: Clause, scripted: bool) -> Clause:
    """With its faces inside its command. In a script, an order with no name is for nobody unless it must be."""
    command = replace(clause.command, got=clause.command.got + clause.got) if clause.got else clause.command
    if scripted and command.unsaid and not clause.address:
        command = replace(command, unsaid="")
    if clause.left_out:
        command = leaving_out(command, clause.left_out)
    return replace(clause, command=command, got=())


class Said(FeatureCommand):
    sentence: Sentence

    @property
    def _commands(self) -> list[Any]:
        return [clause.command for clause in self.sentence.clause]

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        if self._commands[1:] and any(isinstance(command, Answer) for command in self._commands):
            return 0  # it will be refused
        # A game's own meaning for a pair comes before each of them in turn.
        groups = any(isinstance(text, Group) or text == YOU_ALL for text in texts_in(tuple(self._commands)))
        return int(sum(command.reluctance + 1 for command in self._commands)) - 1 + groups

    @property
    def writes_files(self) -> bool:  # type: ignore[override]
        return any(command.writes_files for command in self._commands)

    def asks_about_rules(self, view: View) -> bool:
        """Whether it wonders about one of a game's commands, and names nobody in play."""
        wonders = self.sentence.marked and self.sentence.mood in (Mood.QUESTION, Mood.SUPPOSITION)
        wonders = wonders and not (asks_odds(self._commands[0]) or self.asks_leave(view))
        return bool(wonders and self.game) and view.sides(self.game).keys().isdisjoint(texts_in(self))

    def asks_leave(self, view: View) -> bool:
        """`can I make a spot check?`, from a player, is for the GM to answer."""
        sentence, (first, *others) = self.sentence, self._commands
        is_a_test = first.has_one_result and not (first.is_hostile or first.got or others or sentence.passed_over[1:])
        asks = sentence.cues.asks_leave and sentence.mood in (Mood.QUESTION, Mood.SUPPOSITION)
        if not (asks and is_a_test) or any(isinstance(each.need, NeedFace) for each in view.seat.questions):
            return False  # a roll that is awaited comes first
        return (sentence.speaker or view.seat.speaker) in view.sides(self.game)

    def words(self) -> str:
        return ", then ".join(command.canonical() for command in self._commands)

    def resolve(self, view: View, context: Context) -> BaseCommand:
        sentence = self.sentence
        if sentence.mood is Mood.TALK and (sentence.speaker or view.seat.speaker) and ME in set(texts_in(sentence)):
            sentence = replace(sentence, mood=Mood.ORDER, marked=False)  # whoever said who "I" is means it
        if is_only_wished(view, sentence):
            raise Refusal("That sounds like a wish, so nothing was done. Attack, or let the GM say what happens.")
        if answers := [command for command in self._commands if isinstance(command, Answer)]:
            _refuse_idle(sentence.mood, answers[0].canonical())
            raise Refusal("Give the answer on a line of its own.")
        binder = Binder(view, context, sentence.speaker)
        try:
            clauses = (
                _for_the_party(view, sentence.clause) if sentence.cues.to_all and context.attended else sentence.clause
            )
            steps = [step for clause in clauses for step in binder.bound(_told_of_oneself(sentence, clause))]
            steps = [_still_aimed(view, sentence, steps[0]), *steps[1:]]
            steps = with_their_results(view, steps, context) if sentence.may_restate and clauses[1:] else steps
            command = playing.resolve(view, Chain.of(_amended_at_once(view, steps, context)), context)
            if isinstance(command, Chain) and sentence.may_restate and sentence.rewords and not sentence.has_and:
                command = without_repeats(command)
        except NeedChoice:
            if sentence.marked:  # it is not worth a question
                _refuse_idle(sentence.mood, None)
            raise
        if context.attended and self.asks_leave(view):
            context.insist(f'Go ahead with "{command.words()}"?')
        elif sentence.mood not in ACTING and (sentence.mood is Mood.DENIAL or acts(view, command, context)):
            _refuse_idle(sentence.mood, command.canonical())
        check_it_is_meant(view, sentence, command, context)
        return command


def _told_of_oneself(sentence: Sentence, clause: Clause) -> Clause:
    """`I'm prone, you guys` and `I roll spot, Bo` name only the hearers, where `Bo, I roll spot` may be Bo's."""
    if not (clause.address and sentence.cues.is_own_news):
        return clause
    texts = set(texts_in(clause.command))
    are_hearers = all(not each.player or sentence.cues.last_word in keys(each.player[-1]) for each in clause.address)
    is_own = ME in texts and texts.isdisjoint((YOU, YOU_ALL, YOU_BOTH)) and not clause.command.unsaid
    if not (is_own and are_hearers):
        return clause
    names = [name for each in clause.address for name in each.player]
    if names and not clause.command.is_a_bare_roll():  # `I heal for 8, Ada`
        raise Refusal(f"I cannot tell what {names[0]} has to do with that. Say it with a name.")
    return replace(clause, address=())


def _still_aimed(view: View, sentence: Sentence, command: Any) -> Any:
    """`I swing again` is at the same target, and so is `roll to hit` while that attack waits."""
    question, done = view.seat.question, view.seat.done
    last: Any = question.about if question else done and sentence.cues.repeats and done.settled
    is_open = command.is_hostile and getattr(command, "target", None) == ()
    if not (is_open and type(last) is type(command) and subject_of(last) == subject_of(command)):
        return command
    is_one = len(last.target) == 1 and view.is_standing(command.game, last.target[0])
    return replace(command, target=last.target) if is_one else command


def _for_the_party(view: View, clauses: Sequence[Clause]) -> Sequence[Clause]:
    """At a table, `everybody make a listen check` is said to the players. To a program, it has their foes too."""
    for at, clause in enumerate(clauses):
        has_party = PARTY in view.sides(clause.command.game).values()
        if command := has_party and in_place_of_everyone(clause.command, YOU_ALL):
            return [*clauses[:at], replace(clause, command=command), *clauses[at + 1 :]]
    return clauses


def _amended_at_once(view: View, steps: list[BaseCommand], context: Context) -> list[BaseCommand]:
    """In `Max rolls action. That was with confidence`, there is one roll."""
    match steps:
        case [Command(game=str(game)) as first, Amendment(anew=False) as amendment, *rest] if amendment.game == game:
            settled: Any = playing.resolve(view, first, context)
            amended = amendment.amend(settled, view.world.get(view.catalog.get(game)))
            return [replace(amended, got=amendment.got or settled.got, game=game), *rest]
    return steps


def _refuse_idle(mood: Mood, order: str | None) -> None:
    """The one place where a mood stops a command."""
    if mood not in ACTING:
        suggestions = [order] if order and mood is not Mood.DENIAL else []
        raise Refusal(f"That sounds like {mood.value}, so nothing was done.", suggestions=suggestions)
