"""Questions are re-runs: the shell keeps the attempt, and makes it again with the answer added."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count, pairwise
from typing import Any, cast

from sayroll.grammar.cues import Cues
from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.faces import (
    ATTACK,
    AUTO,
    DAMAGE,
    FATE_DIE,
    Face,
    Total,
    as_dice,
    as_fate_dice,
    fate_sum,
    is_its_total,
    list_faces,
    percentile,
)
from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.parser.words import spell
from sayroll.grammar.people import Group
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.rolling import NeedFace, as_drawn, check_face
from sayroll.interpreter.game.chance import TOTAL, Draw, Purpose
from sayroll.interpreter.game.command import Amendment, BaseCommand
from sayroll.interpreter.game.context import NeedChoice, NeedConsent
from sayroll.interpreter.game.prose import listed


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
    declined: bool = False  # it needed a yes, and got a no
    head: int | None = None  # the journal entry that was in force when it was first made
    rolled_at: int | None = None  # the one in force when its first die fell
    amends: bool = False  # it has been found to correct the last command that was played
    waived: tuple[Purpose, ...] = ()  # later rolls that their owners have left to the shell
    guest: str | None = None  # who first made it; None for the seat's usual speaker


class Answer(BaseCommand):
    speaker: str | None = field(default=None, kw_only=True)
    named: str | None = field(default=None, kw_only=True)  # beside it: `Doc, 9`
    passed_over: tuple[str, ...] = field(default=(), kw_only=True)
    second_thought: bool = field(default=False, kw_only=True)
    is_uptalk: bool = field(default=False, kw_only=True)
    cues: Cues = field(default=Cues(), kw_only=True)
    others: tuple[Any, ...] = field(default=(), kw_only=True)  # answers on the same line: `Buck 12, Mae 18`

    reluctance = -10


class FaceAnswer(Answer):
    roller: str | None = None
    does_hit: int | None = None
    does_it: int | None = None  # `is 12 enough?`, of any roll
    kept: int | None = None  # `4 and 15, so 15`
    alike: tuple[Any, ...] = ()  # `two sixes`, which becomes `got`

    def __post_init__(self) -> None:
        if self.alike:
            vars(self).update(got=(*chain(*self.alike), *self.got), alike=())
        if self.kept is not None and self.kept not in self.got:
            raise Incomplete("That is neither of the dice.")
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
    """`roll damage`, while just that is awaited, or `what do I roll?`."""

    def words(self) -> str:
        return "roll damage"


class RollForMe(Answer):
    def words(self) -> str:
        return "roll it for me"


class LateBonus(Answer):
    """`oh wait, plus 2`, for the total that was given last."""

    more: Total
    corrects: bool = False

    def words(self) -> str:
        return f"{self.more:+d}"


def raised(draws: Sequence[Draw], more: Total, owner: str | None = None) -> tuple[Draw, ...]:
    """With it on the latest total that it suits, so after a hit it is more damage. Empty if there is none."""
    for at, draw in reversed(list(enumerate(draws))):
        kind = DAMAGE if DAMAGE in draw.purpose.label else ATTACK
        if draw.die == TOTAL and owner in (None, draw.purpose.owner) and more.of in ("", kind):
            total = more.added_to(cast("int", draw.face))
            mended = (*draws[:at], draw._replace(face=as_drawn(total)), *draws[at + 1 :])
            return mended if total >= 0 or kind != DAMAGE else ()
    return ()


class Question(LazyDataclass):
    attempt: Attempt
    need: NeedFace | NeedChoice
    command: str  # canonical words
    together: tuple[str, ...] = ()  # all who make the same roll
    askers: tuple[str | None, ...] = (None,)  # the guests who may answer it, besides those whose dice it awaits
    party: tuple[str, ...] = ()
    working: str = ""  # of the command so far
    about: BaseCommand | None = None  # its command, once that is settled
    people: tuple[str, ...] = ()  # those whom its command names
    put_off: "Question | None" = None  # the one that its command asks first, if this was brought forward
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
        dice = f"{need.handful}{need.die}" if need.handful > 1 else f"a {need.die}"
        action = {"card": "draw a card", "coin": "flip a coin"}.get(need.die, f"roll {dice}")
        if need.fallen:
            more = f"{need.handful - len(need.fallen)} more {need.die}"
            action = f"that is {list_faces(need.fallen[-8:])} so far. Roll {more}"
        action = f"{need.purpose.owner}, {action}" if need.purpose.owner else action[0].upper() + action[1:]
        return f"{action}{' for ' + need.purpose.label if need.purpose.label else ''}. What did you get?"

    @property
    def data(self) -> dict[str, Any]:
        return {"options": list(self.need.options)} if isinstance(self.need, NeedChoice) else {"die": self.need.die}

    @property
    def reply(self) -> Reply:
        """For asking it with nothing played."""
        return Reply("question", self.prompt, command=self.command, data=self.data)

    @property
    def is_a_doubt(self) -> bool:
        """Whether it asks what was said."""
        return self.attempt.doubtful and isinstance(self.need, NeedChoice)

    @property
    def amends(self) -> Amendment[Any] | None:
        """The correction of the last command that waits for this answer, if any."""
        return self.about if isinstance(self.about, Amendment) and not self.about.anew else None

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
        is_their_sum = sum(numbers[:-1]) in numbers[-1:]  # `13 and 5, 18`
        leads_up = len(numbers) == len(answer.got) > 2 and (is_their_sum or numbers == sorted(numbers))
        is_repeated = len(answer.got) == 2 and answer.got[0] == answer.got[1] and isinstance(answer.got[1], Total)
        if is_repeated and self.wants_a_total and not answer.cues.adds_two:  # `9, 9 damage`
            return replace(answer, got=answer.got[1:])
        if not (leads_up and self.wants_a_total and isinstance(self.need, NeedFace) and self.need.offer):
            return None
        may_be_dice = self.need.offer.of == DAMAGE and numbers[-2] in self.need.faces
        return None if may_be_dice and not is_their_sum else replace(answer, got=answer.got[-1:])

    def answers(self) -> Sequence[type[Answer]]:
        return (FaceAnswer, CallAgain, RollForMe, Cancel) if isinstance(self.need, NeedFace) else (ChoiceAnswer, Cancel)

    def answered(self, answer: Answer) -> Attempt:
        attempt, need = self.attempt, self.need
        if isinstance(answer, ChoiceAnswer) and isinstance(need, NeedChoice) and not answer.got:
            declined = isinstance(need, NeedConsent) and answer.option == "no"
            return replace(attempt, choices={**attempt.choices, need.prompt: answer.option}, declined=declined)
        if isinstance(answer, CallAgain):
            return attempt
        if isinstance(answer, LateBonus) and (
            kept := raised(attempt.kept, answer.more, answer.speaker or answer.named)
        ):
            return replace(attempt, kept=kept)
        if isinstance(answer, RollForMe) and self.put_off and isinstance(need, NeedFace):
            return replace(attempt, waived=(*attempt.waived, need.purpose))
        if isinstance(answer, RollForMe):
            return replace(attempt, given=answer.got or (AUTO,))
        if isinstance(answer, FaceAnswer) and isinstance(need, NeedFace):
            if answer.faces[0] in (None, AUTO):
                return replace(attempt, given=answer.got)
            if answer.kept is not None and self.wants_a_total:
                answer = replace(answer, got=(answer.kept,))
            if need.is_summed and answer.got and not (need.fallen or (need.offer and need.offer.takes(answer.got[0]))):
                answer = replace(answer, got=(*as_dice(answer.got[0], need.handful, len(need.faces)), *answer.got[1:]))
            if need.die == FATE_DIE:
                is_sum = answer.got == (0,) and need.are_four_fate_dice and attempt.attended and not self.wants_a_total
                answer = replace(answer, got=as_fate_dice((fate_sum(0),) if is_sum else answer.got))
            if need.die == "d100" and answer.got[:1] == (0,) and (both := percentile(answer.got)):
                answer = replace(answer, got=(both,))
            draws = [draw := self._draw(need, answer.faces[0])]
            if (roller := answer.roller or answer.speaker) and self.awaits(roller):
                # In a group, anyone may go first.
                draws = [draw._replace(purpose=draw.purpose._replace(owner=name)) for name in self._awaited(roller)]
            elif answer.roller:
                raise Refusal(f"No roll by {roller} is awaited. {self.prompt}", suggestions=["cancel"])
            later = tuple(face for face in attempt.given or () if isinstance(face, Total))
            return replace(attempt, kept=(*attempt.kept, *draws), given=answer.faces[1:] or later)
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

    def _awaited(self, people: str) -> list[str]:
        """Those of a kind may share one roll: `the orcs got 12`."""
        return list(filter(self.awaits, people.members)) if isinstance(people, Group) else [people]

    def awaits(self, name: str) -> bool:
        """Whether it is this character's roll, now or later in the same command."""
        if not isinstance(self.need, NeedFace):
            return False
        if isinstance(name, Group):
            return bool(self._awaited(name))
        done = any(draw.purpose == self.need.purpose._replace(owner=name) for draw in self.attempt.kept)
        return name == self.need.purpose.owner or (name in self.together and not done)

    def _draw(self, need: NeedFace, face: Face) -> Draw:
        offer = need.offer
        face = offer.counted(face) if offer else face
        if offer and isinstance(face, int) and offer.takes(face):
            return Draw(TOTAL, as_drawn(face), offer.purpose, real=True)
        if offer and isinstance(face, Total):
            raise Refusal(f"That is a total for {face.of}, which is not awaited. {self.prompt}", suggestions=["cancel"])
        return Draw(need.die, check_face(face, need.die, need.faces, need.purpose), need.purpose, real=True)
