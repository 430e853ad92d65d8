"""Whether a number, said while a roll is awaited, is that roll."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import cast

from sayroll.grammar.cues import THE_NEXT
from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import ATTACK, DAMAGE, Face, Natural, Total
from sayroll.grammar.parser.words import keys
from sayroll.grammar.people import kind_of
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.binding import MAX_DOUBTED
from sayroll.interpreter.core.echoes import numbers_in
from sayroll.interpreter.core.foresight import brought_forward, rolls_to_come, saves_to_come
from sayroll.interpreter.core.questions import Answer, Cancel, FaceAnswer, Question, RollForMe
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import NeedFace, Offer, Rolling
from sayroll.interpreter.core.seat import Wonder
from sayroll.interpreter.core.topic import Fate
from sayroll.interpreter.core.trial_dice import Loaded
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import TOTAL
from sayroll.interpreter.game.context import Context, NeedChoice

_KINDS_OF_ROLL = ("save", "throw", "check", "initiative", "grapple", "trip", "shove")
_OF_A_WEAPON = ("slashing", "piercing", "bludgeoning")
_FIGURES = frozenset(("dc", "ac", "armor", "hp", "health", "modifier", "bonus", "speed", "level", "passive", "range"))
_OF_A_RESULT = frozenset(("total", "roll", "result", "check", "save", "throw", "initiative", "damage", "attack", "get"))
_CALLS = frozenset(("roll", "save", "check", "throw"))


def invites_a_number(line: str, reply: Reply) -> Wonder:
    """Whether the next number may be meant for this line: a question of the table's own, or a call that failed."""
    if reply.kind in ("roll", "change", "question"):
        return Wonder.NONE
    words = keys(line[:MAX_DOUBTED])
    is_of_no_roll = not {"what", "how"}.isdisjoint(words) and _OF_A_RESULT.isdisjoint(words)
    if "?" in line and "your" in words and (is_of_no_roll or not _FIGURES.isdisjoint(words)):
        return Wonder.OF_A_SHEET
    has_number = any(word.isdigit() and before != "dc" for before, word in pairwise(("", *words)))
    return Wonder(line.rstrip().endswith("?") or not (reply.ok or has_number or _CALLS.isdisjoint(words)))


def check_answer(view: View, question: Question, answer: Answer) -> None:
    need = question.need
    if isinstance(answer, RollForMe) and answer.named and not question.awaits(answer.named):  # `Mae, you roll it`
        raise Refusal(f"No roll by {answer.named} is awaited. {question.prompt}", suggestions=["cancel"])
    if isinstance(need, NeedFace) and isinstance(answer, Cancel | FaceAnswer):
        _check_who_says_it(view, question, need, answer)
    if isinstance(need, NeedFace) and isinstance(answer, FaceAnswer):
        _check_what_it_is_for(question, need, answer)
        bare = [face for face in answer.got if isinstance(face, int) and not isinstance(face, Natural | Total)]
        if answer.second_thought and (bare or not need.purpose.owner):
            _check_it_corrects_nothing(view, question, answer)
        is_plainly_theirs = (answer.roller or answer.speaker) and view.seat.wondered is not Wonder.OF_A_SHEET
        if bare and view.seat.wondered and question.attempt.attended and not is_plainly_theirs:
            raise Refusal(f"That may answer the line before. Say it again if it is the roll. {question.prompt}")
        is_a_figure = answer.cues.names_a_stat and set(answer.got) & _figures_named(view, question, need)
        if is_a_figure or answer.cues.reads_a_sheet:
            raise Refusal(f"That is the figure on the sheet. {question.prompt}")
        if _repeats(question, answer):
            raise Refusal(f"That may only repeat the last roll. {question.prompt}", suggestions=[answer.words()])
        if answer.cues.tells_a_standing and view.seat.topic and view.seat.topic.fate is Fate.CHANGED:
            raise Refusal(f"That may be a figure on the sheet. {question.prompt}", suggestions=[answer.words()])
        if answer.cues.names_an_ac and answer.got[1:]:
            raise Refusal(f"Give the roll alone, since the sheet has the AC. {question.prompt}")
        if answer.cues.names_a_bonus and not question.wants_a_total:
            raise Refusal(f"Give the die alone, or the whole total. {question.prompt}")
        if bare[1:] and question.wants_a_total and not question.together[1:] and _has_more_attacks(view, question):
            raise Refusal(f"Give one total at a time, since a hit has its damage next. {question.prompt}")
        if bare[1:] and question.attempt.attended and _is_too_much_damage(view, question, bare[1]):
            raise Refusal(f"{bare[1]} may be a second roll to hit. Give one total at a time. {question.prompt}")
        if need.offer and need.offer.of == DAMAGE and answer.got and not getattr(answer.got[0], "of", ""):
            _check_it_is_no_later_roll(view, question, answer)
        if need.offer:
            _check_total(question, need.offer, answer, bare)


def _check_it_is_no_later_roll(view: View, question: Question, answer: FaceAnswer) -> None:
    """While damage is awaited, `14 for the second` may be the next attack, and `he rolls a 12` a save."""
    made = sum(ATTACK in draw.purpose.label and not draw.dropped for draw in question.attempt.kept)
    is_later = answer.cues.place > made or answer.cues.place == THE_NEXT
    if is_later and any(ATTACK in each.label for each in rolls_to_come(view, question)):
        raise Refusal(
            f"That may be another attack's roll. {question.prompt}", suggestions=[f"{answer.got[0]:d} damage"]
        )
    if answer.cues.tells_of_a_test and saves_to_come(view, question):
        raise Refusal(f"If that is a save, say whose. {question.prompt}", suggestions=[f"{answer.got[0]:d} damage"])


def placed(view: View, question: Question, answer: Answer) -> tuple[Question, Answer]:
    """`17 for the second one` is that one's of several alike. `the ogre rolls a 12` may be a save that comes later."""
    if not isinstance(answer, FaceAnswer):
        return question, answer
    is_damage = any(getattr(face, "of", "") == DAMAGE for face in answer.got)
    if question.put_off and (is_damage or question.put_off.awaits(answer.roller or answer.speaker or "")):
        return question.put_off, answer
    rollers, place = question.together, answer.cues.place
    if not (answer.roller or answer.speaker in rollers) and rollers[1:] and 0 < place <= len(rollers):
        are_alike = len(set(map(kind_of, rollers))) == 1 and kind_of(rollers[0])
        answer = replace(answer, roller=rollers[place - 1]) if are_alike and question.wants_a_total else answer
    return _out_of_turn(view, question, answer) or question, answer


def _out_of_turn(view: View, question: Question, answer: FaceAnswer) -> Question | None:
    """The question for the giver's own roll, if that is a later save, or has another die than the one awaited."""
    name, need = answer.roller or answer.speaker, question.need
    if not (name and isinstance(need, NeedFace)) or name == need.purpose.owner or answer.got[1:]:
        return None
    is_with_it = question.awaits(name)
    if not (is_with_it or (answer.roller and answer.cues.names_a_roll)):  # `28 for the ogre` is its damage
        return None
    rolls = rolls_to_come(view, question) if is_with_it else saves_to_come(view, question)
    early = next((brought_forward(view, question, each) for each in rolls if each.owner == name), None)
    return None if is_with_it and early and early.data == question.data else early


def _repeats(question: Question, answer: FaceAnswer) -> bool:
    """`9, that misses`, just after a 9. Or `18, okay`, where several roll and the last of them had 18."""
    if answer.cues.gives_a_verdict and any(answer.faces == (draw.face,) for draw in question.attempt.kept[-1:]):
        return True
    if not answer.cues.echoes or answer.roller or answer.speaker or answer.named:
        return False
    last = [draw.face for draw in question.attempt.kept[-1:] if draw.real]
    is_anothers = isinstance(question.need, NeedFace) and all(
        draw.purpose.owner != question.need.purpose.owner for draw in question.attempt.kept[-1:]
    )
    return is_anothers and bool(last) and list(answer.got) == last and not answer.cues.adds_one


def _check_what_it_is_for(question: Question, need: NeedFace, answer: FaceAnswer) -> None:
    """`18 on the grapple` is not the damage that is awaited, and `we got 6` is not one die of a pair."""
    own = keys(f"{need.purpose.label} {question.command}")
    for words in map(keys, answer.passed_over):
        if words[:2] == ("on", "the") and words[-1] in _KINDS_OF_ROLL and words[-1] not in own:
            raise Refusal(f'That may be a roll for "{words[-1]}", which is not awaited. {question.prompt}')
        if words[:2] == ("for", "the") and question.together[1:] and words[-1] not in own and not answer.speaker:
            raise Refusal(f'Give the name of whoever "the {words[-1]}" is. {question.prompt}')
    is_damage = need.offer and need.offer.of == DAMAGE
    is_no_save = answer.cues.last_word == "save" and "save" not in need.purpose.label.lower()
    if answer.does_it is not None and (is_damage or is_no_save):  # `does a 14 save?`
        raise Refusal(f"That may be a roll which is not awaited. {question.prompt}")
    is_one_of_several = question.together[1:] and not (question.attempt.kept or answer.got[1:])
    if answer.cues.says_we and question.attempt.attended and is_one_of_several:
        raise Refusal(f"Give each one's own roll. {question.prompt}")


def _check_who_says_it(view: View, question: Question, need: NeedFace, answer: Answer) -> None:
    """A player gives another's roll only with that one's name, and does not call it off."""
    owner = need.purpose.owner
    if answer.is_uptalk and not question.awaits(answer.speaker or ""):
        raise Refusal(f"That sounds like a question, so nothing was done. {question.prompt}")
    giver = getattr(answer, "roller", None) or answer.speaker or (answer.named if owner in question.party else None)
    is_a_trap = not owner and DAMAGE in need.purpose.label and "save" in keys(question.command)
    if is_a_trap and giver in question.party and any(getattr(face, "of", "") != DAMAGE for face in answer.got):
        raise Refusal(f"The damage comes first, and then each save. {question.prompt}")
    if not (owner and giver and giver in question.party) or giver == owner or view.seat.guest:
        return
    if not question.awaits(giver) and view.mount_of(question.about.game if question.about else None, giver) == owner:
        return
    if not question.awaits(giver) or (answer.got[1:] and not question.wants_a_total):
        raise Refusal(f"The roll that is awaited now is {owner}'s, and not {giver}'s. {question.prompt}")


def _check_it_corrects_nothing(view: View, question: Question, answer: FaceAnswer) -> None:
    """`sorry, 19` may mend the number before it, or the command just made."""
    topic = view.seat.topic
    has_moved_on = topic and topic.fate in (Fate.ROLLED, Fate.CHANGED)
    if has_moved_on or any(draw.real for draw in question.attempt.kept):
        anew = [] if has_moved_on else [f"{question.without_faces}, got {answer.words()}"]
        raise Refusal(f"That may be a correction. {question.prompt}", suggestions=[answer.words(), *anew])


def _check_total(question: Question, offer: Offer, answer: FaceAnswer, bare: list[int]) -> None:
    """`that's 23` after a natural 19 is no damage, and nor is the second of two dice rolled with advantage."""
    first = next(iter(answer.got), None)
    is_unlabelled = isinstance(first, int) and offer.takes(first) and not getattr(first, "of", "")
    if offer.of == DAMAGE and is_unlabelled and _was_the_attack(question, cast("int", first)):
        raise Refusal(f"{first:d} was the attack's total. {question.prompt}", suggestions=[f"{first:d} damage"])
    if offer.of == DAMAGE and is_unlabelled and answer.cues.names_another_attack:
        raise Refusal(f"That may be another attack's roll. {question.prompt}", suggestions=[f"{first} damage"])
    if (
        offer.of == DAMAGE
        and answer.cues.keeps_a_tally
        and any(DAMAGE in d.purpose.label for d in question.attempt.kept)
    ):
        raise Refusal(f"Give this damage alone. {question.prompt}")
    if offer.of == DAMAGE and answer.cues.breaks_a_total_down:
        raise Refusal(f"Give the total or its parts, and not both. {question.prompt}")
    if offer.of == DAMAGE and answer.cues.says_takes and (kind := _of_another_kind(question, offer, first)):
        reason = 'That may be other damage than is awaited. Give it afterwards, or leave out "takes".'
        raise Refusal(f"{reason} {question.prompt}", suggestions=[f"{first:d} {kind} damage"])
    are_two = bare[1:] and question.wants_a_total and answer.kept is None and not question.together[1:]
    if offer.of != DAMAGE and are_two and "advantage" in question.command:
        raise Refusal(f"Give one total, for the die that counts. {question.prompt}")


def _of_another_kind(question: Question, offer: Offer, face: Face) -> str:
    """`fire`, if all of the damage is that, and a dagger's is awaited. Where the game has no kinds, only a fall is."""
    own = keys(f"{offer.purpose.label} {question.command}")
    parts = getattr(face, "parts", ()) if question.about and question.about.is_hostile else ()
    kinds = (kind for points, kind in parts if points == face and kind not in own)
    return next((kind for kind in kinds if kind == "falling" or own[0] in _OF_A_WEAPON), "")


def _has_more_attacks(view: View, question: Question) -> bool:
    """Whether another attack would follow the one that is awaited, were that to miss."""
    if not (question.about and isinstance(question.need, NeedFace) and question.need.offer):
        return False
    misses = (Total(0, ATTACK),) * 2
    chance = Rolling(Random(0), misses, question.attempt.kept)
    with suppress(Refusal, NeedChoice):
        playing.play(view, question.about, Context(chance, question.attempt.choices, notes=None))
    return question.need.offer.of == ATTACK and not chance.given


def _is_too_much_damage(view: View, question: Question, second: int) -> bool:
    """Whether the 22 of `19 and 22` is more than the attack would deal with every die at its highest."""
    about = question.about
    if not (about and about.is_hostile and question.wants_a_total) or question.together[1:] or question.attempt.kept:
        return False
    with suppress(Refusal, NeedChoice):
        most = playing.play(view, about, Context(Loaded(-1), question.attempt.choices, notes=None)).total
        return bool(most and second > most)
    return False


def _was_the_attack(question: Question, number: int) -> bool:
    """As it was reported, or as the shell worked it out from the die."""
    is_reported = any(draw[:2] == (TOTAL, number) for draw in question.attempt.kept[-1:])
    return is_reported or bool(re.search(rf"= {number:d}\b", question.working))


def _figures_named(view: View, question: Question, need: NeedFace) -> set[int]:
    """Those on a player's sheet that the command names."""
    game_id, owner = question.attempt.commands[0].game, need.purpose.owner
    game = view.catalog.get(game_id) if game_id else None
    facts = game.facts(view.world.get(game), owner) if game and owner and owner in question.party else None
    words = keys(question.command)
    return {number for place, number in numbers_in(facts) if str(place[-1]).lower() in words}
