"""`Doc too`, `I meant raptor 2`: the whole commands that a follow-up may stand for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from sayroll.grammar.faces import DAMAGE, Total
from sayroll.grammar.mood import Mood
from sayroll.grammar.nodes import texts_in
from sayroll.grammar.parser.numbers import SIGNS, numbers_at
from sayroll.grammar.parser.verbs import plain_forms
from sayroll.grammar.parser.words import keys, split
from sayroll.grammar.people import ME
from sayroll.grammar.sentence import Sentence
from sayroll.interpreter.core.amending import AmendTo, CorrectFaces, one_each
from sayroll.interpreter.core.binding import subject_of
from sayroll.interpreter.core.chains import Chain
from sayroll.interpreter.core.foresight import stated_bonus
from sayroll.interpreter.core.topic import Fate, Topic
from sayroll.interpreter.core.variations import Newcomers, with_people, with_words
from sayroll.interpreter.core.view import View
from sayroll.interpreter.game.chance import TOTAL
from sayroll.interpreter.game.command import BaseCommand

_OF_A_ROLL = (Fate.ROLLED, Fate.WAITING)
_AGAINST = re.compile(r"(?:against|dc) (-?\d+)")
_A_MODIFIER = re.compile(r"(a )?((dis)?advantage|(plus |minus |[-+])\w+)", re.IGNORECASE)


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
    grants: bool = False  # `take advantage on that` adds to a roll, and replaces nothing
    on_top: bool = False  # `I forgot to add 3` is a bonus, and not the die

    @property
    def is_correction(self) -> bool:
        return bool(self.corrects or self.mistaken or self.wrong or self.grants)


def in_full(
    view: View, topic: Topic, last: BaseCommand, sentence: Sentence, words: Sequence[str]
) -> Iterator[Sentence]:
    """The sentence with each whole command that its follow-up may stand for."""
    clause = sentence.clause[0]
    said: FollowUp = clause.command
    said = _with_its_sign(replace(said, text=f"{said.label} {said.text}") if said.label else said)
    speaker = sentence.speaker or view.seat.speaker
    if isinstance(last, Chain) and said.is_correction:
        mended = _may_lean_on(last, said, speaker) and not said.grants and _mended_chain(view, topic, last, said)
        return iter([replace(sentence, clause=(replace(clause, command=mended),))] if mended else ())
    if isinstance(last, Chain):  # one for each of a group
        if len(set(map(type, last.steps))) > 1:
            return iter(())
        last = last.steps[-1]
    if not _may_lean_on(last, said, speaker) or (said.grants and not _may_be_granted(topic, last, sentence, words)):
        return iter(())
    asked = sentence.mood is Mood.QUESTION and not sentence.marked
    in_force = is_in_force(view, topic)
    corrects = said.is_correction and in_force
    commands = _varied(view, topic, last, said, asked=asked, corrects=corrects)
    commands = [each for each in commands if not _misreads(said, last, each)]
    if corrects or (said.is_correction and topic.is_unplayed and topic.settled):
        commands = _as_corrections(view, last, said, sentence, commands)
    elif (said.is_correction and topic.fate in (Fate.ROLLED, Fate.CHANGED)) or (said.who and last.once_for_a_group):
        commands = []  # a correction would be made anew, and `me too` would spend the party's supply again
    elif said.who and not said.is_correction and "again" not in words and (in_force or topic.is_unplayed):
        commands = [AmendTo(wider, game=each.game) if (wider := last.widened(each)) else each for each in commands]
        commands = [each for each in commands if not (isinstance(each, AmendTo) and (said.asks or asked))]
    if asked and not said.text and (said.asks or said.adds) and topic.fate in _OF_A_ROLL and not last.destroys:
        sentence = replace(sentence, mood=Mood.CALL)  # `and Mae?` calls for her roll
    elif said.asks and said.text:
        sentence = replace(sentence, mood=Mood.SUPPOSITION)  # `how about we rest` is a whole command, and only an idea
    return (replace(sentence, clause=(replace(clause, command=command),)) for command in commands)


def _mended_chain(view: View, topic: Topic, chain: Chain, said: FollowUp) -> AmendTo | None:
    """With the one step changed that the correction fits, or each of a group's. A number alone may be anyone's."""
    if topic.fate not in (*_OF_A_ROLL, Fate.CHANGED) or (said.text or "").isdecimal():
        return None
    changed: dict[int, BaseCommand] = {}
    for at, step in enumerate(chain.steps):
        varied = _varied(view, topic, step, said, asked=False, corrects=True)
        fitting = {
            each.words(): each for each in varied if each.rule() == step.rule() and not _misreads(said, step, each)
        }
        if len(fitting) > 1:
            return None
        if fitting:
            (changed[at],) = fitting.values()
    steps = tuple(changed.get(at, step) for at, step in enumerate(chain.steps))
    stay_apart = len({step.words() for step in steps}) == len({step.words() for step in chain.steps})
    is_placed = len(changed) == 1 or (changed and chain.is_a_groups)
    return AmendTo(replace(chain, steps=steps), game=chain.game) if is_placed and stay_apart else None


def _may_be_granted(topic: Topic, last: BaseCommand, sentence: Sentence, words: Sequence[str]) -> bool:
    """A modifier, to a roll by one, who is whoever says "I" or is spoken to."""
    clause = sentence.clause[0]
    rollers = set(texts_in(subject_of(last) or ()))
    meant = {*texts_in(clause.address), *[sentence.speaker] * bool(sentence.speaker and "i" in words)}
    is_theirs = not meant or meant == rollers
    return bool(topic.fate in _OF_A_ROLL and _A_MODIFIER.fullmatch(clause.command.text or "") and is_theirs)


def _may_lean_on(last: BaseCommand, said: FollowUp, speaker: str | None) -> bool:
    says_me = ME in said.who or "me" in keys(said.text or "")  # from nobody known, `me too` is only talk
    return bool(speaker or not says_me) and _is_retold(said.deed, last)


def _varied(
    view: View, topic: Topic, last: BaseCommand, said: FollowUp, *, asked: bool, corrects: bool
) -> list[BaseCommand]:
    newcomers, acts = Newcomers(said.who, said.mistaken), topic.fate is not Fate.ANSWERED
    if not said.text:
        return with_people(last, newcomers, view.sides(last.game), at_once=corrects)
    if said.who:
        others = with_people(last, newcomers, view.sides(last.game), at_once=True)
        return [new for each in others for new in with_words(view, each.words(), last.game, said.text, acts=acts)]
    if acts and (said.asks or said.adds):  # `what about at 200 feet?` asks how a roll might go, and rolls nothing
        wonders = topic.fate in _OF_A_ROLL and (said.asks or asked)
        return with_words(view, f"odds {last.words()}", last.game, said.text, acts=False) if wonders else []
    more, earlier = _bonus_in(said.text), stated_bonus(last)
    text = f"{earlier + more:+}" if (said.on_top or said.grants) and more and earlier else said.text
    texts = [text, *[f"with {text}"] * bool(said.grants or more)]  # "with" keeps a bonus from taking the place of a DC
    return [new for text in texts for new in with_words(view, last.words(), last.game, text, acts=acts)]


def _misreads(said: FollowUp, last: BaseCommand, new: BaseCommand) -> bool:
    text = said.text or ""
    faults = (
        text and not said.meant and _takes_for_a_number(text, last, new),
        text and "d" not in keys(text) and _has_other_sides(last, new),  # `make that 9`, after 2d6, is not 2d9
        said.on_top and figures_in(new) <= figures_in(last),  # where a number cannot be a sum, it would stand alone
        _bonus_in(text) and text[0].isalpha() and _moves_the_mark(last, new),
        said.who and "half" in keys(text) and "d" in keys(last.words()),  # it would be half of new dice
        _singles_one_out(text, last),
        new.got and not last.got and stated_bonus(new) != stated_bonus(last),  # signed dice are no bonus
        said.grants and not (only_adds(last, new) or stated_bonus(new) - stated_bonus(last) == _bonus_in(text) != 0),
        said.wrong and _count(said.wrong, new) >= _count(said.wrong, last),
    )
    return any(faults)


def _as_corrections(
    view: View, last: BaseCommand, said: FollowUp, sentence: Sentence, commands: list[BaseCommand]
) -> list[BaseCommand]:
    """Each in place of the last command, and then other dice for that, if the words may be dice."""
    has_rolled = view.seat.topic and view.seat.topic.fate is Fate.ROLLED
    told = (said.text or "").removeprefix("a ")
    is_plain = said.wrong or sentence.second_thought or told[:1].isdigit()  # `that's two` may count anything
    is_of_dice = is_plain and has_rolled and not (said.wrong and commands)
    faces = _faces(view, told) if is_of_dice else ()
    if faces and _has_rolled_it(view, sentence.speaker):
        commands = []
    elif faces:  # `no, 12` may be the DC or the die, but it is no further part
        commands = [each for each in commands if len(keys(each.words())) == len(keys(last.words()))]
    if subject_of(last):  # a correction must not leave the deed with nobody
        commands = [each for each in commands if subject_of(each) or not each.unsaid]
    alike = [each for each in commands if each.rule() == last.rule()]
    amended: list[BaseCommand] = [AmendTo(each, game=each.game) for each in alike or (commands if said.meant else ())]
    return [*amended, CorrectFaces(got=faces)] if faces else amended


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


def _bonus_in(text: str) -> int:
    """Of `plus 2`, and no other words."""
    words = split(text)
    if not (words[1:] and words[0].key in SIGNS):
        return 0
    return SIGNS[words[0].key] * next((number for number, end in numbers_at(words, 1) if end == len(words)), 0)


def _moves_the_mark(last: BaseCommand, new: BaseCommand) -> bool:
    """A bare `plus 2` is a bonus, though Fate's opposition may have a sign."""
    old_numbers, new_numbers = (_AGAINST.findall(each.words()) for each in (last, new))
    return bool(old_numbers) and old_numbers != new_numbers


def _has_other_sides(last: BaseCommand, new: BaseCommand) -> bool:
    old_sides, new_sides = (re.findall(r"\dd(\d+)", each.words()) for each in (last, new))
    return len(old_sides) == len(new_sides) and old_sides != new_sides


def figures_in(command: BaseCommand) -> int:
    return sum(int(word) for word in keys(command.words()) if word.isdecimal())


def only_adds(last: BaseCommand, new: BaseCommand) -> bool:
    """And adds no roller."""
    before, after = Counter(keys(last.words())), Counter(keys(new.words()))
    return before < after and getattr(last, "who", None) == getattr(new, "who", None)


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
    if one_each(entry.record.draws):
        return (value,)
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


def is_in_force(view: View, topic: Topic) -> bool:
    """Whether the journal's last entry is this command, and not undone or followed by another shell's."""
    entry = view.journal.entry(view.journal.head)
    is_played = topic.fate in (Fate.ROLLED, Fate.CHANGED) and not isinstance(topic.settled, Chain)
    return bool(is_played and entry and topic.settled and entry.record.command.startswith(topic.settled.words()))
