"""`Doc too`, `what about at 200 feet?`, `I meant raptor 2`: the last command, with one part in place of another."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import COIN, DAMAGE, Total
from sayroll.grammar.parser.numbers import SIGNS, numbers_at
from sayroll.grammar.parser.verbs import plain_forms
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.people import HER, HIM, IT, ME, OTHERS, YOU, YOU_ALL, Counted, Pronoun
from sayroll.grammar.sentence import Mood, Sentence
from sayroll.interpreter.core.amending import AmendTo, CorrectFaces, applies
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.features import FeatureCommand, ShellCommand, WorldCommand
from sayroll.interpreter.core.language import follow_up_language
from sayroll.interpreter.core.questions import Answer
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.said import Said, command_of
from sayroll.interpreter.core.topic import Fate, Topic
from sayroll.interpreter.core.variations import Newcomers, has_group, with_people, with_words
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import TOTAL
from sayroll.interpreter.game.command import Amendment, BaseCommand

MAX_LINE = 200
_PLAINLY_CORRECTING = frozenset(("mean", "meant", "should", "supposed", "not", "wasn't", "was", "make", "put", "move"))
_MEASURES = frozenset(("dc", "ac", "difficulty", "feet", "foot", "ft", "yards"))
_OF_A_DIE = frozenset(("a", "an", "rolled", "got", "die"))
_PROMPTS = frozenset(("what", word) for word in ("do", "are", "would", "have", "you"))
_CRY = re.compile(r"\s*([Ss]orry|[Oo]h no,?) [A-Z]\w*\W*")  # `sorry Mae` is said to her, and moves nothing onto her


class FollowUp(BaseCommand):
    who: tuple[str, ...] = ()
    mistaken: str | None = None
    text: str | None = None
    label: str = ""  # `the DC should have been 12`
    wrong: str | None = None
    deed: str = ""  # `it was Cy who fell`
    asks: bool = False
    adds: bool = False
    corrects: bool = False
    meant: bool = False  # only this takes a command back for one of another kind: `that's the end` does not
    on_top: bool = False  # `I forgot to add 3` is a bonus, and not the die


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
    is_astray = _is_astray(view, best) or _may_mend_a_figure(view, best[0], keys(text), attended=attended)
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
            if topic and clause.command.unsaid and set(faces) & set(COIN) and _is_in_force(view, topic):
                yield CorrectFaces(got=faces)  # `wait, the coin says tails` may be the last flip or the next
            if topic and is_alike and not others and _is_in_force(view, topic):
                instead = AmendTo(clause.command.unrolled(), got=clause.command.got, game=said.game)
                if not (clause.command.unsaid or clause.address or has_group(instead)):
                    yield command_of(replace(said.sentence, clause=(replace(clause, command=instead),)))


def _is_astray(view: View, best: Sequence[BaseCommand]) -> bool:
    topic, first = view.seat.topic, best[0].sentence.clause[0].command if isinstance(best[0], Said) else best[0]
    if not (topic and topic.settled and isinstance(first, Amendment)) or isinstance(first, AmendTo):
        if isinstance(first, ShellCommand):
            return first.looks_only  # `what about Mae?` is no search of the rules
        if isinstance(best[0], Said) and best[0].sentence.clause[0].address and not first.game:  # `Mae, same roll`
            return True
        is_dice = isinstance(first, WorldCommand) and not first.game  # nor is `no, 12` a sum to work out
        return is_dice and (isinstance(best[0], Said) or bool(topic and topic.settled and topic.settled.game))
    if first.anew or isinstance(first, CorrectFaces):
        return topic.fate in (Fate.CHANGED, Fate.ANSWERED)
    if isinstance(topic.settled, FeatureCommand) and topic.settled.looks_only:  # `actually at 200 feet`, after odds
        return True
    return not applies(view, best)


def _may_mend_a_figure(view: View, reading: BaseCommand, words: Sequence[str], *, attended: bool) -> bool:
    """`that was 7, not 9` is of no die if none showed 9. `make that 15` is seldom of one that the shell rolled."""
    first = reading.sentence.clause[0].command if isinstance(reading, Said) else reading
    topic, entry = view.seat.topic, view.journal.entry(view.journal.head)
    if not (isinstance(first, CorrectFaces) and topic and topic.settled and entry and len(first.got) == 1):
        return False
    if first.mistaken:
        return all(draw.face != first.mistaken for draw in entry.record.draws)
    is_a_die = type(first.got[0]) is not int or any(draw.real for draw in entry.record.draws)
    return attended and not is_a_die and _figures(topic.settled) > 0 and _OF_A_DIE.isdisjoint(words)


def _followed_up(view: View, text: str) -> list[BaseCommand]:
    """What the line may mean, given the one before. Empty if it is no follow-up."""
    topic = view.seat.topic
    last = topic and topic.as_said()
    if isinstance(last, Chain):  # one for each of a group
        last = last.steps[-1] if len(set(map(type, last.steps))) == 1 else None
    if not (topic and last) or len(text) > MAX_LINE or _CRY.fullmatch(text):
        return []
    sentences: list[Any] = []
    with suppress(Refusal):
        sentences = [node for node, _ in follow_up_language(view, last.game, FollowUp).read(text)]
    if topic.fate is not Fate.ANSWERED:
        sentences = [each for each in sentences if not _is_small_talk(each, keys(text))]
    if "again" not in keys(text):
        sentences = list(map(_for_the_others, sentences))
    wholes = [
        whole for each in sentences if not each.clause[1:] for whole in _in_full(view, topic, last, each, keys(text))
    ]
    if topic.fate is not Fate.ANSWERED and any(_only_tells(each, keys(text)) for each in sentences):
        wholes = [whole for whole in wholes if not isinstance(whole.clause[0].command, Amendment)]
    if wholes and view.seat.stumbled and topic.fate is not Fate.ANSWERED:
        raise Refusal("The line before was not understood, so say this one in full.")
    commands = [command_of(whole) for whole in wholes]
    if topic.fate is Fate.ANSWERED:  # the game and the kit may both answer one question
        least = min((command.reluctance for command in commands), default=0)
        return [command for command in commands if command.reluctance == least]
    return commands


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
    last, question = topic.settled.unrolled(), view.seat.question if topic.fate is Fate.WAITING else None
    if not (question or (topic.fate is Fate.ROLLED and _is_in_force(view, topic) and entry and not entry.patch)):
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
            is_a_part = takes_dice if new.got else _only_adds(last, new)
            if type(new) is type(last) and is_a_part:
                amendment = replace(clause, command=AmendTo(new.unrolled(), got=new.got, game=new.game), address=())
                found.append(command_of(replace(sentence, clause=(amendment,))))
    return found


def _only_adds(last: BaseCommand, new: BaseCommand) -> bool:
    """And adds no roller."""
    before, after = Counter(keys(last.words())), Counter(keys(new.words()))
    return before < after and getattr(last, "who", None) == getattr(new, "who", None)


def _is_small_talk(sentence: Sentence, words: Sequence[str]) -> bool:
    """`that's on you`, `sorry everyone`, `you too`, `and then he`, `it's Mae!`: these must repeat or move nothing."""
    clause = sentence.clause[0]
    said: FollowUp = clause.command
    is_to_all = words[-1] in ("everyone", "everybody")
    if not _PROMPTS.isdisjoint(pairwise(words)):  # `and Mae, what do you do?`
        return True
    if not (said.who or is_to_all) or ME in said.who:
        return False
    if clause.address:  # `Mae, it's you` gives her the turn, if anything
        return said.adds or (said.corrects and _PLAINLY_CORRECTING.isdisjoint(words) and not sentence.second_thought)
    has_no_name = is_to_all or all(isinstance(each, Pronoun) for each in said.who)
    if said.corrects:
        is_vague = has_no_name or words[1] in ("'s", "is")
        return IT in said.who or (is_vague and _PLAINLY_CORRECTING.isdisjoint(words))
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


def _in_full(
    view: View, topic: Topic, last: BaseCommand, sentence: Sentence, words: Sequence[str]
) -> Iterator[Sentence]:
    clause = sentence.clause[0]
    said: FollowUp = clause.command
    said = replace(said, text=f"{said.label} {said.text}") if said.label else said
    said = _with_its_sign(said)
    asked = sentence.mood is Mood.QUESTION and not sentence.marked
    is_correction = bool(said.corrects or said.mistaken or said.wrong)
    corrects = is_correction and _is_in_force(view, topic)
    says_me = ME in said.who or "me" in keys(said.text or "")  # from nobody known, `me too` is only talk
    if (says_me and not (sentence.speaker or view.seat.speaker)) or (said.deed and not _is_retold(said.deed, last)):
        return iter(())
    newcomers = Newcomers(said.who, said.mistaken)
    if said.text and said.who:
        others = with_people(last, newcomers, view.sides(last.game), at_once=True)
        acts = topic.fate is not Fate.ANSWERED
        commands = [new for each in others for new in with_words(view, each.words(), last.game, said.text, acts=acts)]
    elif said.text and (topic.fate is Fate.ANSWERED or not (said.asks or said.adds)):
        commands = with_words(view, last.words(), last.game, said.text, acts=topic.fate is not Fate.ANSWERED)
    elif said.text:  # `what about at 200 feet?` after a roll asks how it might go, and rolls nothing
        wonders = topic.fate in (Fate.ROLLED, Fate.WAITING) and (said.asks or asked)
        commands = with_words(view, f"odds {last.words()}", last.game, said.text, acts=False) if wonders else []
    else:
        commands = with_people(last, newcomers, view.sides(last.game), at_once=corrects)
        if asked and (said.asks or said.adds) and topic.fate in (Fate.ROLLED, Fate.WAITING) and not last.destroys:
            sentence = replace(sentence, mood=Mood.CALL)  # `and Mae?` calls for her roll
    if said.who and not is_correction and "again" not in words and (_is_in_force(view, topic) or topic.is_unplayed):
        commands = [AmendTo(wider, game=each.game) if (wider := last.widened(each)) else each for each in commands]
        commands = [each for each in commands if not (isinstance(each, AmendTo) and (said.asks or asked))]
    if said.who and last.once_for_a_group and not corrects:  # `me too` would spend the party's supply again
        commands = []
    if said.text and not said.meant:
        commands = [each for each in commands if not _takes_for_a_number(said.text, last, each)]
    if said.text and "d" not in keys(said.text):  # `make that 9`, after 2d6, is not 2d9
        commands = [each for each in commands if not _has_other_sides(last, each)]
    if said.on_top:  # where a number cannot be a sum, the new one would stand alone
        commands = [each for each in commands if _figures(each) > _figures(last)]
    if said.who and "half" in keys(said.text or "") and "d" in keys(last.words()):
        commands = []  # it would be half of new dice
    if said.text and _singles_one_out(said.text, last):
        commands = []
    if said.wrong:
        commands = [each for each in commands if _count(said.wrong, each) < _count(said.wrong, last)]
    if corrects or (is_correction and topic.is_unplayed and topic.settled):
        told = (said.text or "").removeprefix("a ")
        is_plain = said.wrong or sentence.second_thought or told[:1].isdigit()  # `that's two` may count anything
        is_of_dice = is_plain and topic.fate is Fate.ROLLED and not (said.wrong and commands)
        faces = _faces(view, told) if is_of_dice else ()
        if faces and _has_rolled_it(view, sentence.speaker):
            commands = []
        elif faces:  # `no, 12` may be the DC or the die, but it is no further part
            commands = [each for each in commands if len(keys(each.words())) == len(keys(last.words()))]
        alike = [each for each in commands if each.rule() == last.rule()]
        commands = [AmendTo(each, game=each.game) for each in alike or (commands if said.meant else ())]
        commands += [CorrectFaces(got=faces)] if faces else []
    return (replace(sentence, clause=(replace(clause, command=command),)) for command in commands)


def _with_its_sign(said: FollowUp) -> FollowUp:
    """`I forgot to add 3`, `3 more` and `another 3` add to a figure, and do not take its place."""
    words = (said.text or "").split()
    rest = " ".join(word for word in words if word not in ("more", "another", "extra"))
    is_added = said.on_top or len(rest.split()) < len(words)
    is_added = is_added and bool(rest) and any(numbers_at(split(rest), 0))
    return replace(said, text=f"plus {rest}" if is_added else said.text, on_top=is_added)


def _takes_for_a_number(text: str, last: BaseCommand, new: BaseCommand) -> bool:
    """`that's great` is praise, though "great" may stand for 4."""
    words = split(text)
    changed = set(keys(last.words())) ^ set(keys(new.words()))
    has_number = any(any(numbers_at(words, at)) for at in range(len(words)))
    return bool(changed) and not has_number and all(word.isdecimal() or word == "-" for word in changed)


def _has_other_sides(last: BaseCommand, new: BaseCommand) -> bool:
    old_sides, new_sides = (re.findall(r"\dd(\d+)", each.words()) for each in (last, new))
    return len(old_sides) == len(new_sides) and old_sides != new_sides


def _figures(command: BaseCommand) -> int:
    return sum(int(word) for word in keys(command.words()) if word.isdecimal())


def _singles_one_out(text: str, last: BaseCommand) -> bool:
    """`actually Mae takes half`, after damage to several, would change it for all."""
    people = getattr(last, "who", ())
    named = [name for name in people if name in text] if isinstance(people, tuple) else []
    return 0 < len(named) < len(people)


def _faces(view: View, text: str) -> tuple[int, ...]:
    """Dice, or a total of damage. One number cannot say which of several like dice it mends, or whose."""
    words = [word for word in split(text) if word.key != "and"]
    number = max(numbers_at(words, 0), default=None) if words else None
    entry = view.journal.entry(view.journal.head)
    if not (entry and entry.record.draws and number):
        return ()
    if words[1:] and all(word.key.isdecimal() for word in words):
        return tuple(int(word.key) for word in words)
    (value, end), (first, *others) = number, entry.record.draws
    rest = {word.key for word in words[end:]}
    if rest:
        return (Total(value, DAMAGE),) if rest <= {"points", "of", DAMAGE} else ()
    if sum(draw.real for draw in entry.record.draws) > 1:  # it mends the last that was given, if anything
        is_damage = others[-1].die == TOTAL and [DAMAGE in draw.purpose.label for draw in others].count(True) == 1
        return (Total(value, DAMAGE),) if is_damage and DAMAGE in others[-1].purpose.label else ()
    return () if any(draw.purpose.label == first.purpose.label for draw in others) else (value,)


def _has_rolled_it(view: View, speaker: str | None) -> bool:
    entry = view.journal.entry(view.journal.head)
    return bool(speaker and entry and any(draw.real and draw.purpose.owner == speaker for draw in entry.record.draws))


def _is_retold(deed: str, last: BaseCommand) -> bool:
    """Whether these words say nothing that the last command did not."""
    known = {stem for word in keys(last.words()) for stem in _stems(word)} | {"roll", "do", "it", "that", "the", "a"}
    return all(_stems(word) & known for word in keys(deed))


def _stems(word: str) -> set[str]:
    return {word, *(verb for verb, _ in plain_forms(word))}


def _count(words: str, command: BaseCommand) -> int:
    return sum(map(keys(command.words()).count, keys(words)))


def _is_in_force(view: View, topic: Topic) -> bool:
    """Whether the journal's last entry is this command, and not undone or followed by another shell's."""
    entry = view.journal.entry(view.journal.head)
    is_played = topic.fate in (Fate.ROLLED, Fate.CHANGED) and not isinstance(topic.settled, Chain)
    return bool(is_played and entry and topic.settled and entry.record.command.startswith(topic.settled.words()))
