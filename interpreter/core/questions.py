"""Questions are re-runs: the shell keeps the attempt, and makes it again with the answer added."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, pairwise
from typing import Any

from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.faces import (
    ATTACK,
    AUTO,
    DAMAGE,
    FATE_DIE,
    FATE_SIGNS,
    FATE_TOTALS,
    Face,
    Total,
    as_fate_dice,
    is_its_total,
    list_faces,
    percentile,
)
from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.parser.lexicon import Vocabulary
from sayroll.grammar.parser.words import keys, spell
from sayroll.interpreter.core.rolling import NeedFace, check_face
from sayroll.interpreter.game.chance import TOTAL, Draw
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.context import NeedChoice
from sayroll.interpreter.game.prose import listed

_SYNONYMS = {"yes": ("yeah", "yep", "do it"), "no": ("nope",)}
_TYPED_SYNONYMS = {"yes": ("y", "yup", "sure", "correct", "that's right", "go ahead"), "no": ("n", "don't", "leave it")}
_NO_ROLLS = ("and", "the", "with", "for", "against", "rolls", "attacks", "takes", "then", "got", "hit", "hits")
_OF_DAMAGE = {
    "_AWAITED_DAMAGE": (DAMAGE,),
    "_DEALS_TYPED": ("do", "does", "did", "deal", "deals", "dealt", "hits for"),
    "_SUFFERS_TYPED": ("it takes", "he takes", "she takes", "they take", "it suffers"),
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")


def _may_name_a_roll(run: tuple[str, ...], people: set[tuple[str, ...]]) -> bool:
    is_a_name = any(run[0] in name for name in people)
    return run[0].isalpha() and len(run[0]) > 2 and run[0] not in _NO_ROLLS and not is_a_name


def _parts(option: str) -> list[str]:
    return option.replace(", ", " and ").split(" and ")


@dataclass(frozen=True)
class Attempt:
    """A command, with everything that has been settled about it so far."""

    commands: tuple[BaseCommand, ...]  # several while the words have more than one reading
    choices: Mapping[str, str] = field(default_factory=dict)
    kept: tuple[Draw, ...] = ()
    given: tuple[Face, ...] | None = None  # in place of the command's own `got`, once a run has used those
    confirm: bool = False  # ask for a yes before destroying anything
    doubtful: bool = False  # it may have been misheard, so ask first
    attended: bool = False  # someone is there to answer
    head: int | None = None  # the journal entry that was in force when it was first made
    guest: str | None = None  # who first made it; None for the seat's usual speaker


class Answer(BaseCommand):
    speaker: str | None = field(default=None, kw_only=True)
    named: str | None = field(default=None, kw_only=True)  # beside it: `Doc, 9`
    passed_over: tuple[str, ...] = field(default=(), kw_only=True)
    second_thought: bool = field(default=False, kw_only=True)
    names_a_stat: bool = field(default=False, kw_only=True)  # `my brawn is 5`
    others: tuple[Any, ...] = field(default=(), kw_only=True)  # answers on the same line: `Buck 12, Mae 18`

    reluctance = -10


class FaceAnswer(Answer):
    roller: str | None = None
    does_hit: int | None = None
    does_it: int | None = None  # `is 12 enough?`, of any roll

    def __post_init__(self) -> None:
        for one, other in pairwise(self.got):
            is_said_twice = isinstance(one, Total) and one == other and (type(other) is int or not one.of)
            if is_said_twice or is_its_total(one, other):
                raise Incomplete("Give the total once.")  # `16 plus 3, 19` is one roll

    def is_a_report(self) -> bool:
        return True

    @property
    def faces(self) -> tuple[Face, ...]:
        if self.does_it is not None:
            return Total(self.does_it), *self.got
        return self.got if self.does_hit is None else (Total(self.does_hit, ATTACK), *self.got)

    def words(self) -> str:
        return list_faces(self.faces)

    def canonical(self) -> str:
        return self.words()


class ChoiceAnswer(Answer):
    option: str

    def words(self) -> str:
        return spell(self.option)


class Cancel(Answer):
    def words(self) -> str:
        return "cancel"


class CallAgain(Answer):
    """`roll damage`, while just that is awaited."""

    def words(self) -> str:
        return "roll damage"


class RollForMe(Answer):
    def words(self) -> str:
        return "roll it for me"


class Question(LazyDataclass):
    attempt: Attempt
    need: NeedFace | NeedChoice
    command: str  # canonical words
    together: tuple[str, ...] = ()  # all who make the same roll
    askers: tuple[str | None, ...] = (None,)  # the guests who may answer it, besides those whose dice it awaits
    party: tuple[str, ...] = ()
    working: str = ""  # of the command so far
    serial: int = field(default_factory=count().__next__, compare=False)  # later questions have higher ones

    @property
    def prompt(self) -> str:
        need = self.need
        if isinstance(need, NeedChoice):
            if any(len(option.split()) > 2 for option in need.options):
                return f"{need.prompt} " + "; ".join(f"{n}: {option}" for n, option in enumerate(need.options, 1))
            return f"{need.prompt} {listed(need.options, 'or')}?"
        if need.offer and need.offer.expected:
            owner, label = need.offer.purpose.owner, need.offer.purpose.label
            return f"{f'{owner}, roll' if owner else 'Roll'}{f' for {label}' if label else ''}. What is the total?"
        action = {"card": "draw a card", "coin": "flip a coin"}.get(need.die, f"roll a {need.die}")
        action = f"{need.purpose.owner}, {action}" if need.purpose.owner else action.capitalize()
        return f"{action}{' for ' + need.purpose.label if need.purpose.label else ''}. What did you get?"

    @property
    def is_a_doubt(self) -> bool:
        """Whether it asks what was said."""
        return self.attempt.doubtful and isinstance(self.need, NeedChoice)

    @property
    def without_faces(self) -> str:
        """Its command's canonical words, up to any "got"."""
        return self.command.partition(", got ")[0]

    @property
    def may_lapse(self) -> bool:
        """Whether it is a choice that the table passed over before any die had fallen."""
        return isinstance(self.need, NeedChoice) and self.attempt.attended and not self.attempt.kept

    @property
    def wants_a_total(self) -> bool:
        return isinstance(self.need, NeedFace) and bool(self.need.offer and self.need.offer.expected)

    def counted_up(self, answer: Answer) -> Answer | None:
        """Its last number alone, if the others only lead up to that: `6, 11, 13, 19 damage`. Dice would be added."""
        numbers = [face for face in answer.got if isinstance(face, int)]
        is_rising = len(numbers) == len(answer.got) > 2 and numbers == sorted(numbers)
        if not (is_rising and self.wants_a_total and isinstance(self.need, NeedFace) and self.need.offer):
            return None
        may_be_dice = self.need.offer.of == DAMAGE and numbers[-2] in self.need.faces
        return None if may_be_dice else replace(answer, got=answer.got[-1:])

    def answers(self) -> Sequence[type[Answer]]:
        return (FaceAnswer, CallAgain, RollForMe, Cancel) if isinstance(self.need, NeedFace) else (ChoiceAnswer, Cancel)

    def vocabulary(self, players: Mapping[str, str]) -> Vocabulary:
        if isinstance(self.need, NeedFace):
            # `19 on hide` answers only a question about that roll.
            label, command = keys(self.need.purpose.label), keys(self.command)
            people = set(map(keys, players))
            named = {whom for whom in players.values() if re.search(rf"\b{re.escape(whom)}\b", self.command)}
            others = [name for name, whom in players.items() if whom in named and not self.awaits(whom)]
            runs = {words[at : at + n] for words in (label, command[1:]) for at in range(len(words)) for n in (1, 2)}
            about = (run for run in runs if _may_name_a_roll(run, people))
            words = dict.fromkeys(sorted(map(" ".join, about)))
            harm = {name: dict.fromkeys(said if DAMAGE in label else ()) for name, said in _OF_DAMAGE.items()}
            if DAMAGE in label:  # `Buck takes 13` is the damage that is awaited, and not more of it
                takers = [f"{name} {verb}" for name in others for verb in ("takes", "you take")]
                harm["_SUFFERS_TYPED"] |= dict.fromkeys(takers + ["you take"] * self._strikes_the_party(named))
            signs = {} if self.need.die != FATE_DIE else FATE_TOTALS if self.wants_a_total else FATE_SIGNS
            return {"ROLLER": players, "_THE_ROLL": words, "_ITS_TARGET": dict.fromkeys(others), **harm, **signs}
        options = self.need.options
        phrases: dict[str, str] = {}
        # Places stand for options only where no option is itself a number.
        if not any(keys(option)[0].isdigit() and len(keys(option)) < 3 for option in options) and "yes" not in options:
            for place, option in enumerate(options):
                names = [str(place + 1), f"number {place + 1}", f"option {place + 1}"]
                names += [f"{word}{tail}" for word in _ORDINALS[place : place + 1] for tail in ("", " one")]
                phrases |= dict.fromkeys(names, option)
        for option in options:  # `Max` picks `Max and Rex`, and `15` picks `dc 15`
            for word in keys(option):
                telling = (word.isalpha() and len(word) > 2) or (word.isdigit() and word not in phrases)
                if telling and sum(word in keys(other) for other in options) == 1:
                    phrases[word] = option
            for name in _parts(option):  # whole names, however short or long
                if keys(name) and sum(name in _parts(other) for other in options) == 1:
                    phrases[name] = option
        for option in options:
            phrases |= dict.fromkeys((option, *_SYNONYMS.get(option, ())), option)
        typed = {said: option for option in options for said in _TYPED_SYNONYMS.get(option, ()) if said not in phrases}
        return {"OPTION": phrases, "OPTION_TYPED": typed}

    def _strikes_the_party(self, named: set[str]) -> bool:
        in_party = named.intersection(self.party)
        return len(in_party) == 1 and not self.awaits(*in_party)

    def answered(self, answer: Answer) -> Attempt:
        attempt, need = self.attempt, self.need
        if isinstance(answer, ChoiceAnswer) and isinstance(need, NeedChoice) and not answer.got:
            return replace(attempt, choices={**attempt.choices, need.prompt: answer.option})
        if isinstance(answer, CallAgain):
            return attempt
        if isinstance(answer, RollForMe):
            return replace(attempt, given=answer.got or (AUTO,))
        if isinstance(answer, FaceAnswer) and isinstance(need, NeedFace):
            if answer.faces[0] in (None, AUTO):
                return replace(attempt, given=answer.got)
            if need.die == FATE_DIE:
                answer = replace(answer, got=as_fate_dice(answer.got))
            if need.die == "d100" and answer.got[:1] == (0,) and (both := percentile(answer.got)):
                answer = replace(answer, got=(both,))
            draw = self._draw(need, answer.faces[0])
            if (roller := answer.roller or answer.speaker) and self.awaits(roller):
                draw = draw._replace(purpose=draw.purpose._replace(owner=roller))  # in a group, anyone may go first
            elif answer.roller:
                raise Refusal(f"No roll by {roller} is awaited. {self.prompt}", suggestions=["cancel"])
            later = tuple(face for face in attempt.given or () if isinstance(face, Total))
            return replace(attempt, kept=(*attempt.kept, draw), given=answer.faces[1:] or later)
        raise Refusal(f"That does not answer the question. {self.prompt}", suggestions=["cancel"])

    def mended(self, answer: Answer) -> "Question | None":
        """With `Mae: sorry, 14` in place of the one number that she gave, while another's is awaited."""
        giver = (answer.roller or answer.speaker) if isinstance(answer, FaceAnswer) and answer.second_thought else None
        given = [draw for draw in self.attempt.kept if giver and draw.real and draw.purpose.owner == giver]
        if not (giver and len(given) == len(answer.got) == 1 and isinstance(self.need, NeedFace)) or self.awaits(giver):
            return None
        if given[0].purpose._replace(owner=self.need.purpose.owner) != self.need.purpose:
            return None
        new = self._draw(self.need, answer.got[0])._replace(purpose=given[0].purpose)
        kept = tuple(new if draw is given[0] else draw for draw in self.attempt.kept)
        return replace(self, attempt=replace(self.attempt, kept=kept))

    def awaits(self, name: str) -> bool:
        """Whether it is this character's roll, now or later in the same command."""
        if not isinstance(self.need, NeedFace):
            return False
        done = any(draw.purpose == self.need.purpose._replace(owner=name) for draw in self.attempt.kept)
        return name == self.need.purpose.owner or (name in self.together and not done)

    def _draw(self, need: NeedFace, face: Face) -> Draw:
        offer = need.offer
        face = offer.counted(face) if offer else face
        if offer and isinstance(face, int) and offer.takes(face):
            last = self.attempt.kept[-1:]
            if offer.of == DAMAGE and type(face) is int and last and last[0][:2] == (TOTAL, face):
                raise Refusal(f"{face} was the attack's total. {self.prompt}", suggestions=[f"{face} damage"])
            return Draw(TOTAL, int(face), offer.purpose, real=True)
        if offer and isinstance(face, Total):
            raise Refusal(f"That is a total for {face.of}, which is not awaited. {self.prompt}", suggestions=["cancel"])
        return Draw(need.die, check_face(face, need.die, need.faces, need.purpose), need.purpose, real=True)
