"""Chance at the table: faces that players report, then the shell's own dice."""

from collections import deque
from collections.abc import Callable, Container, Iterable, Sequence
from random import Random
from typing import NamedTuple, cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import (
    ATTACK,
    AUTO,
    DAMAGE,
    FATE_DICE,
    FATE_DIE,
    Face,
    Named,
    Natural,
    Total,
    as_dice,
    list_faces,
    meant_on,
    percentile,
)
from sayroll.interpreter.game.chance import ANY, TOTAL, Chance, Draw, Item, Purpose

MAX_DRAWS = 200_000
LEAST_THREAT = 15  # no d20 game here has a critical hit on less
HANDFUL = 20  # more of the shell's own dice than this are rolled in one go


class Offer(NamedTuple):
    """A rule's offer to take a total in place of the dice that it is about to draw."""

    purpose: Purpose
    of: str
    expected: bool  # its owner reports totals, so a bare number is one
    deciding: Container[int] | None = None  # the faces that count for more than their total, if the rule says

    def takes(self, face: Face) -> bool:
        if isinstance(face, Total):
            return face.of in ("", self.of)
        return self.expected and type(face) is int

    def counted(self, face: Face) -> Face:
        """Of `natural 12, so 19`, the total, unless the die itself may decide the roll."""
        if not (isinstance(face, Natural) and face.total):
            return face
        usual = (1, *range(LEAST_THREAT if self.of == ATTACK else 20, 21))
        return face if face in (usual if self.deciding is None else self.deciding) else face.total


class NeedFace(Exception):
    """The rule has reached a draw that its owner makes for real."""

    handful = 1  # how many such dice are rolled together
    is_summed = False  # their sum may stand for them
    fallen: tuple[Face, ...] = ()  # those of them that are known

    def __init__(self, die: str, faces: Sequence[object], purpose: Purpose, offer: Offer | None = None) -> None:
        self.die, self.faces, self.purpose, self.offer = die, faces, purpose, offer

    @property
    def are_four_fate_dice(self) -> bool:
        """Whether all four are still to come, so that their sum may stand for them."""
        return self.die == FATE_DIE and self.handful == FATE_DICE and not self.fallen


def too_many_draws() -> Refusal:
    return Refusal(f"That needs more than {MAX_DRAWS:,} dice, which is the limit for one command.")


def check_face(face: Face, die: str, faces: Sequence[object], purpose: Purpose) -> int | str:
    whose = f"{purpose.owner}'s" if purpose.owner else "A"
    label = f" for {purpose.label}" if purpose.label else ""
    if isinstance(face, Total):
        wrong = f"not a total for {face.of}" if face.of else "not a total"
        raise Refusal(f"{whose} {die}{label} is wanted here, and {wrong}. Give what the die shows.")
    if face is None or (isinstance(faces, range) and not isinstance(face, int)) or face not in faces:
        shows = {"coin": "heads or tails", "card": "a rank and a suit, such as queen of hearts"}
        possible = shows.get(die, f"{faces[0]} to {faces[-1]}")
        raise Refusal(f"{whose} {die}{label} cannot show {plain(face)}. Give {possible}.")
    return cast("int | str", plain(face))


def plain(face: Face) -> Face:
    """As the journal stores it."""
    return int(face) if isinstance(face, int) else face


def as_drawn(total: Face) -> int:
    """A plain number, unless it has parts that the rule may need."""
    return total if isinstance(total, Total) and total.parts else int(total or 0)


class Rolling(Chance):
    """A draw comes from the first of: a step's faces, kept draws, `got`, spare draws, its owner, the generator."""

    def __init__(
        self,
        random: Random,
        given: Iterable[Face] = (),
        kept: Iterable[Draw] = (),
        spare: Iterable[Draw] = (),
        asks: Callable[[Purpose], bool] | None = None,
        reports_totals: Callable[[Purpose], bool] = lambda purpose: False,
    ) -> None:
        self.drawn: list[Draw] = []
        self.given = deque(given)
        self.kept = list(kept)  # reused for the same die and purpose
        self.spare = list(spare)  # reused for the same die
        self.bonuses: dict[Purpose, int] = {}  # of the rolls that may take a total
        self._random = random
        self.asks, self.reports_totals = asks, reports_totals
        self._stated: deque[Face] = deque()
        self._from_steps: set[int] = set()  # places in `drawn`, as is the next
        self._naturals: set[int] = set()  # faces that a bare number would not give again
        self._offer: Offer | None = None
        self._offered: set[str] = set()

    def reported_total(
        self,
        purpose: Purpose,
        of: str = "",
        deciding: Container[int] | None = None,
        *,
        bonus: int = 0,
        in_parts: bool = False,
    ) -> int | None:
        self.bonuses[purpose] = bonus
        offer = self._offer = Offer(purpose, of, self.reports_totals(purpose), deciding)
        self._offered.add(of)
        kept = None if self._stated else next((draw for draw in self.kept if draw.purpose == purpose), None)
        faces = self._stated or self.given
        if kept or (self.spare and (not faces or faces[0] in (None, AUTO))):
            pool, draw = (self.kept, kept) if kept else (self.spare, self.spare[0])
            if draw.die != TOTAL:
                return None
            pool.remove(draw)
            if faces and not kept:  # `that was blank and 9 damage` keeps the attack's total
                faces.popleft()
            total = as_drawn(draw.face)
        elif faces and offer.takes(offer.counted(faces[0])):
            total = as_drawn(offer.counted(self._next_face()))
        else:
            return None
        kinds = {kind for _, kind in getattr(total, "parts", ())}
        self._offer, total = None, total if in_parts and kinds - set(purpose.label.split()) else int(total)
        self.drawn.append(Draw(TOTAL, total, purpose, real=True))
        return total

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        if len(self.drawn) >= MAX_DRAWS:
            raise too_many_draws()
        offer, self._offer = self._offer, None
        may_keep = self.kept and not self._stated
        draw = _take(self.kept, lambda kept: (kept.die, kept.purpose) == (die, purpose)) if may_keep else None
        if draw is None:
            waiting = self._stated or self.given
            # A damage total waits for the attack roll that comes before it, and a named die for its own draw.
            said = bool(waiting) and not (offer and offer.of == ATTACK and _is_damage(waiting[0]))
            said = said and not _is_for_another(waiting[0], die, purpose)
            if said and (face := meant_on(die, self._next_face())) is not None:
                if die == "d100" and face == 0 and waiting and (both := percentile((face, waiting[0]))):
                    face = both  # no d100 shows 0, so that was the tens die
                    waiting.popleft()
                draw = Draw(die, check_face(face, die, faces, purpose), purpose, real=True)
            elif self.spare and (spare := _take(self.spare, lambda spare: spare.die == die and spare.face in faces)):
                draw = spare._replace(purpose=purpose)
            elif not said and self.asks and self.asks(purpose):
                raise NeedFace(die, faces, purpose, offer)
            else:
                draw = Draw(die, cast("int | str", self._random.choice(faces)), purpose)
        if offer and offer.expected:
            self._naturals.add(len(self.drawn))
        self.drawn.append(draw._replace(dropped=False) if draw.dropped else draw)  # amended, it may count
        return cast("Item", draw.face)

    def drop(self, places: Iterable[int]) -> None:
        for place in places:
            self.drawn[place] = self.drawn[place]._replace(dropped=True)

    def _next_face(self) -> Face:
        if self._stated:
            self._from_steps.add(len(self.drawn))
        return (self._stated or self.given).popleft()

    def dice(self, count: int, sides: int, purpose: Purpose = ANY) -> tuple[int, ...]:
        if (
            count < HANDFUL
            or self._stated
            or self.given
            or self.kept
            or self.spare
            or (self.asks and self.asks(purpose))
        ):
            return super().dice(count, sides, purpose)
        if len(self.drawn) + count > MAX_DRAWS:
            raise too_many_draws()
        self.latest = tuple(self._random.choices(range(1, sides + 1), k=count))
        draws = {face: Draw(f"d{sides}", face, purpose) for face in set(self.latest)}
        self.drawn += map(draws.__getitem__, self.latest)
        return self.latest

    def several(self, count: int, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> tuple[Item, ...]:
        first = len(self.drawn)
        try:
            return super().several(count, die, faces, purpose)
        except NeedFace as need:
            need.handful, need.fallen = count, tuple(draw.face for draw in self.drawn[first:])
            raise

    def summed(self, count: int, sides: int, purpose: Purpose = ANY) -> tuple[int, ...]:
        is_begun = not self._stated and any(draw.purpose == purpose for draw in self.kept)
        if (waiting := self._stated or self.given) and not is_begun:
            waiting.extendleft(reversed(as_dice(waiting.popleft(), count, sides)))
        try:
            return super().summed(count, sides, purpose)
        except NeedFace as need:
            need.is_summed = True
            raise

    def state(self, faces: Sequence[Face], *, alone: bool) -> None:
        """Give the faces of one step of a chain. They come with it each time that it is played, so are never kept.

        Unless it stands `alone`, it may go on with what the step before left over, as the next of a group does.
        """
        if alone and self._stated:
            self.finish()
        self._stated.extend(faces)

    def to_keep(self) -> tuple[Draw, ...]:
        """What must stay as it fell when the command is made again, with an answer."""
        return (*(draw for at, draw in enumerate(self.drawn) if at not in self._from_steps), *self.kept)

    def join_percentile(self) -> bool:
        """If a lone d100 took a tens die and left the units over, make them one face, to start over with."""
        if len(self.drawn) != 1 or self.drawn[0].die != "d100" or not self.drawn[0].real:
            return False
        if not (face := percentile((self.drawn[0].face, *self.given))):
            return False
        self.kept, self.drawn = [self.drawn[0]._replace(face=face)], []
        self.given.clear()
        return True

    def finish(self) -> None:
        """A face that the rule never drew is a mistake in the command. Damage rolled along with a miss is not."""
        left = (*self._stated, *self.given)
        if left and not (self._offered == {ATTACK} and all(map(_is_damage, left))):
            used = len(self.drawn)
            extra = list_faces(left[:8])
            raise Refusal(f"That took {used or 'no'} {'face' if used == 1 else 'faces'}, which leaves {extra} over.")
        self._stated.clear()

    def reported(self, first: int = 0) -> tuple[Face, ...]:
        """The `got` list that states the real draws again."""
        faces = [self._as_said(at, draw) for at, draw in enumerate(self.drawn[first:], first)]
        while faces and faces[-1] in (None, AUTO):
            faces.pop()
        return tuple(faces)

    def _as_said(self, at: int, draw: Draw) -> Face:
        if draw.purpose.secret or not draw.real:
            return AUTO if draw.die == FATE_DIE else None
        if draw.die == TOTAL:
            return draw.face if isinstance(draw.face, Total) else Total(int(draw.face))
        return Natural(draw.face) if at in self._naturals else draw.face


def _is_damage(face: Face) -> bool:
    return isinstance(face, Total | Named) and face.of in (DAMAGE, "d4", "d6", "d8", "d10", "d12")


def _is_for_another(face: Face, die: str, purpose: Purpose) -> bool:
    return isinstance(face, Named) and not face.fits(die, purpose.label)


def _take(pool: list[Draw], fits: Callable[[Draw], bool]) -> Draw | None:
    return next((pool.pop(index) for index, draw in enumerate(pool) if fits(draw)), None)
