"""Whether a line leans on the one before, as `Doc too` and `with advantage` do, or stands alone."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sayroll.grammar.denials import is_a_thing_after
from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import COIN
from sayroll.grammar.mood import Mood
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.numbers import SIGNS, numbers_at
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.people import HER, HIM, IT, ME, OTHERS, YOU, YOU_ALL, Counted, Pronoun
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core.amending import AmendTo, CorrectFaces, applies
from sayroll.interpreter.core.completing import FollowUp, figures_in, in_full, is_in_force, only_adds
from sayroll.interpreter.core.features import FeatureCommand, ShellCommand, WorldCommand
from sayroll.interpreter.core.language import follow_up_language
from sayroll.interpreter.core.late_bonus import with_late_bonus
from sayroll.interpreter.core.questions import Answer
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.said import Said, command_of
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.variations import has_group, with_words
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.command import Amendment, BaseCommand

MAX_LINE = 200
_PLAINLY_CORRECTING = frozenset(("mean", "meant", "should", "supposed", "not", "wasn't", "was", "make", "put", "move"))
_MEASURES = frozenset(("dc", "ac", "difficulty", "feet", "foot", "ft", "yards"))
_OF_A_DIE = frozenset(("a", "an", "rolled", "got", "die"))
_OF_A_WHOLE_ROLL = frozenset(("for", "check", "checks", "roll", "rolls", "save", "saves", "rest"))
_PROMPTS = frozenset(("what", word) for word in ("do", "are", "would", "have", "you"))
_IT_IS = frozenset((it, verb) for it in ("it", "that") for verb in ("'s", "is"))
_CRY = re.compile(r"\s*([Ss]orry|[Oo]h no,?) [A-Z]\w*\W*")  # `sorry Mae` is said to her, and moves nothing onto her


class FurtherPart(BaseCommand):
    text: str
    label: str = ""


def in_conversation(
    view: View,
    text: str,
    *,
    spoken: bool = False,
    scripted: bool = False,
    guessed: bool = False,
    attended: bool = False,
) -> list[BaseCommand]:
    """A line's own readings, unless it has none or they would miss what the line before was about."""
    if spoken or scripted or not view.seat.topic:
        return readings(view, text, spoken=spoken, scripted=scripted, guessed=guessed)
    best = readings(view, text, guessed=guessed, if_unread=lambda: _followed_up(view, text) or _furthered(view, text))
    if _are_several_answers(best[0]) and (furthered := _furthered(view, text)):
        return furthered
    is_astray = _is_astray(view, best, text, attended=attended)
    return (is_astray and _followed_up(view, text)) or [*_in_place_of_last(view, best), *best]


def _are_several_answers(command: BaseCommand) -> bool:
    clauses = command.sentence.clause if isinstance(command, Said) else ()
    return len(clauses) > 1 and all(isinstance(clause.command, Answer) for clause in clauses)


def _in_place_of_last(view: View, best: Sequence[BaseCommand]) -> Iterator[BaseCommand]:
    """`sorry, Buck shoots raptor 2` may take back a command of the same kind, or may not. So the shell asks."""
    topic = view.seat.topic
    for said in best if topic and not view.seat.stumbled else ():
        if isinstance(said, Said) and said.sentence.second_thought and said.sentence.mood is Mood.ORDER:
            clause, *others = said.sentence.clause
            is_alike = topic and topic.settled and topic.settled.rule() == clause.command.rule()
            is_alike = is_alike or (topic and topic.fate is Fate.CHANGED and said.sentence.instead)
            faces = clause.command.got + clause.got
            if topic and clause.command.unsaid and set(faces) & set(COIN) and is_in_force(view, topic):
                yield CorrectFaces(got=faces)  # `wait, the coin says tails` may be the last flip or the next
            if topic and is_alike and not others and is_in_force(view, topic):
                instead = AmendTo(clause.command.unrolled(), got=clause.command.got, game=said.game)
                if not (clause.command.unsaid or clause.address or has_group(instead)):
                    yield command_of(replace(said.sentence, clause=(replace(clause, command=instead),)))


def _is_astray(view: View, best: Sequence[BaseCommand], text: str, *, attended: bool) -> bool:
    topic, first = view.seat.topic, best[0].sentence.clause[0].command if isinstance(best[0], Said) else best[0]
    if not (topic and topic.settled and isinstance(first, Amendment)) or isinstance(first, AmendTo):
        if isinstance(first, ShellCommand):
            return first.looks_only  # `what about Mae?` is no search of the rules
        if isinstance(best[0], Said) and best[0].sentence.clause[0].address and not first.game:  # `Mae, same roll`
            return True
        is_of_nobody = first.game and view.sides(first.game).keys().isdisjoint(texts_in(first))
        if is_of_nobody and isinstance(best[0], Said) and _gives_only_a_figure(best[0].sentence, keys(text)):
            return True
        if is_of_nobody and first.unsaid and with_late_bonus(view, text):  # `and 3 more damage`
            return True
        is_dice = isinstance(first, WorldCommand) and not first.game  # nor is `no, 12` a sum to work out
        return is_dice and (isinstance(best[0], Said) or bool(topic and topic.settled and topic.settled.game))
    if isinstance(first, CorrectFaces) and _may_mend_a_figure(view, first, topic.settled, text, attended=attended):
        return True
    if first.anew or isinstance(first, CorrectFaces):
        return topic.fate in (Fate.CHANGED, Fate.ANSWERED)
    if isinstance(topic.settled, FeatureCommand) and topic.settled.looks_only:  # `actually at 200 feet`, after odds
        return True
    return not applies(view, best)


def _gives_only_a_figure(sentence: Sentence, words: Sequence[str]) -> bool:
    """`no, dc 14` and `sorry, 7 damage` are sooner corrections than commands of their own."""
    following = (word for before, word in pairwise(words) if before in ("no", "sorry", "wait", "actually", "oops"))
    return sentence.second_thought and any(word in _MEASURES or word.isdecimal() for word in following)


def _may_mend_a_figure(view: View, said: CorrectFaces, last: BaseCommand, text: str, *, attended: bool) -> bool:
    """`that was 7, not 9` is of no die if none showed 9. `make that 15` is seldom of one that the shell rolled."""
    entry = view.journal.entry(view.journal.head)
    if not (entry and len(said.got) == 1):
        return False
    if said.mistaken:
        return all(draw.face != said.mistaken for draw in entry.record.draws)
    is_a_die = type(said.got[0]) is not int or any(draw.real for draw in entry.record.draws)
    return attended and not is_a_die and figures_in(last) > 0 and _OF_A_DIE.isdisjoint(keys(text))


def _followed_up(view: View, text: str) -> list[BaseCommand]:
    """What the line may mean, given the one before. Empty if it is no follow-up."""
    topic = view.seat.topic
    last = topic and topic.as_said()
    if not (topic and last) or len(text) > MAX_LINE or _CRY.fullmatch(text):
        return []
    if raised := with_late_bonus(view, text):
        return raised
    denied = _denied_in(text)
    if denied == ["one"] or not _OF_A_WHOLE_ROLL.isdisjoint(denied[1:]):
        return []
    sentences: list[Any] = []
    with suppress(Refusal):
        sentences = [node for node, _ in follow_up_language(view, last.game, FollowUp).read(text)]
    if topic.fate is not Fate.ANSWERED:
        sentences = [each for each in sentences if not _is_small_talk(each, keys(text))]
    if "again" not in keys(text):
        sentences = list(map(_for_the_others, sentences))
    wholes = [
        whole for each in sentences if not each.clause[1:] for whole in in_full(view, topic, last, each, keys(text))
    ]
    if topic.fate is not Fate.ANSWERED and any(_only_tells(each, keys(text)) for each in sentences):
        wholes = [whole for whole in wholes if not isinstance(whole.clause[0].command, Amendment)]
    if denied:  # `no listen` may change the skill, but `no cover` adds none
        wholes = [whole for whole in wholes if not _only_adds_to(last, whole.clause[0].command)]
    if wholes and view.seat.stumbled and topic.fate is not Fate.ANSWERED:
        raise Refusal("The line before was not understood, so say this one in full.")
    commands = [command_of(whole) for whole in wholes]
    if topic.fate is Fate.ANSWERED:  # the game and the kit may both answer one question
        least = min((command.reluctance for command in commands), default=0)
        return [command for command in commands if command.reluctance == least]
    return commands


def _denied_in(text: str) -> list[str]:
    """The words after a "no" that has no pause: `no cover`, `no listen check for Mae`, `no one`."""
    line = Line(text)
    words = [word.key for word in line.words]
    starts = (
        at
        for at in range(1, len(words))
        if is_a_thing_after(line, at, ("no",)) or "no one" in line.raw(at - 1, at + 1).lower()
    )
    return words[next(starts, len(words)) :]


def _only_adds_to(last: BaseCommand, correction: BaseCommand) -> bool:
    return isinstance(correction, AmendTo) and only_adds(last, correction.command)


def _for_the_others(sentence: Sentence) -> Sentence:
    """`you guys too` leaves out whoever has just done it."""
    clause, *rest = sentence.clause
    if clause.command.who != (YOU_ALL,) or clause.command.corrects or isinstance(clause.command.who[0], Counted):
        return sentence
    return replace(sentence, clause=(replace(clause, command=replace(clause.command, who=(OTHERS,))), *rest))


def _furthered(view: View, text: str) -> list[BaseCommand]:
    """A roll that waits, with a further part. One that has been made, and changed nothing, may still get its DC."""
    topic, entry = view.seat.topic, view.journal.entry(view.journal.head)
    if not (topic and topic.settled and topic.settled.game) or view.seat.stumbled or len(text) > MAX_LINE:
        return []
    if _denied_in(text):
        return []
    last, question = topic.settled.unrolled(), view.seat.question if topic.fate is Fate.WAITING else None
    if not (question or (topic.fate is Fate.ROLLED and is_in_force(view, topic) and entry and not entry.patch)):
        return []
    sentences: list[Any] = []
    with suppress(Refusal):
        sentences = [node for node, _ in follow_up_language(view, last.game, FurtherPart).read(text)]
    found = []
    for sentence in (each for each in sentences if not (each.clause[1:] or each.passed_over)):
        clause = sentence.clause[0]
        if clause.command.text.lower().strip("!.") == "one":  # `nice one`
            continue
        words = f"{clause.command.label} {clause.command.text}".strip()
        is_theirs = question and (not sentence.speaker or question.awaits(sentence.speaker))
        takes_dice = is_theirs and question and not (question.attempt.kept or question.together[1:])
        is_a_mark = clause.command.label or keys(words)[:1] == ("against",)
        varied = with_words(view, last.words(), last.game, words, acts=True, or_dice=True)
        for new in varied if question or is_a_mark else ():
            # Dice may come in the command's own words: `4 on the action die, 3 and 9 on the challenge dice`.
            is_a_part = takes_dice if new.got else only_adds(last, new)
            if type(new) is type(last) and is_a_part:
                amendment = replace(clause, command=AmendTo(new.unrolled(), got=new.got, game=new.game), address=())
                found.append(command_of(replace(sentence, clause=(amendment,))))
    return found


def _is_small_talk(sentence: Sentence, words: Sequence[str]) -> bool:
    """`that's on you`, `sorry everyone`, `you too`, `and then he`, `it's Mae!`: these must repeat or move nothing."""
    clause = sentence.clause[0]
    said: FollowUp = clause.command
    is_to_all = words[-1] in ("everyone", "everybody")
    if keys(sentence.scene or "")[-1:] in (("a",), ("an",)):  # `make a-- let's call it a spot check` is a new call
        return True
    if not _PROMPTS.isdisjoint(pairwise(words)):  # `and Mae, what do you do?`
        return True
    if not (said.who or is_to_all) or ME in said.who:
        return False
    if clause.address:  # `Mae, it's you` gives her the turn, if anything
        return said.adds or (said.corrects and _PLAINLY_CORRECTING.isdisjoint(words) and not sentence.second_thought)
    has_no_name = is_to_all or all(isinstance(each, Pronoun) for each in said.who)
    if said.corrects:
        is_vague = has_no_name or not _IT_IS.isdisjoint(pairwise(words))
        is_plain = not _PLAINLY_CORRECTING.isdisjoint(words) or (sentence.second_thought and not has_no_name)
        return IT in said.who or (is_vague and not is_plain)
    is_one = not is_to_all and {YOU, HIM, HER, IT}.issuperset(said.who) and "for" not in words
    return has_no_name and (is_one or not {"we", "they"}.isdisjoint(words))


def _only_tells(sentence: Sentence, words: Sequence[str]) -> bool:
    """`that's a 23` tells of a roll, perhaps a new one, so it replaces no DC and no damage. `no, it's 23` may."""
    said: FollowUp = sentence.clause[0].command
    is_present = not {"'s", "is"}.isdisjoint(words) and _PLAINLY_CORRECTING.isdisjoint(words)
    if not (is_present and said.corrects) or sentence.second_thought or said.wrong or _MEASURES.intersection(words):
        return False
    if ("'s", "the") in pairwise(words) and said.text:  # `that's the spirit`
        return True
    told = [word for word in split(said.text or "") if word.key not in SIGNS]
    places = (0,) if {"a", "an"}.isdisjoint(words) else (0, 1)  # `a measly four`, `a d4`
    return any(any(numbers_at(told, at)) for at in places if at < len(told))
