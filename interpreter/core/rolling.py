"""Chance at the table: faces that players report, then the shell's own dice."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import cast

from sayroll.grammar.errors import Refusal
from sayroll.grammar.faces import Face, list_faces
from sayroll.interpreter.game.chance import ANY, Chance, Draw, Item, Purpose

MAX_DRAWS = 200_000
HANDFUL = 20  # more of the shell's own dice than this are rolled in one go


class NeedFace(Exception):
    """The rule has reached a draw that its owner makes for real."""

    def __init__(self, die: str, faces: Sequence[object], purpose: Purpose) -> None:
        self.die, self.faces, self.purpose = die, faces, purpose


def too_many_draws() -> Refusal:
    return Refusal(f"That needs more than {MAX_DRAWS:,} dice, which is the limit for one command.")


def check_face(face: Face, die: str, faces: Sequence[object], purpose: Purpose) -> int | str:
    if face is None or (isinstance(faces, range) and not isinstance(face, int)) or face not in faces:
        whose = f"{purpose.owner}'s" if purpose.owner else "A"
        label = f" for {purpose.label}" if purpose.label else ""
        shows = {"coin": "heads or tails", "card": "a rank and a suit, such as queen of hearts"}
        raise Refusal(f"{whose} {die}{label} cannot show {face}. Give {shows.get(die, f'{faces[0]} to {faces[-1]}')}.")
    return face


class Rolling(Chance):
    """Each draw comes from the first of: kept draws, the `got` faces, spare draws, its owner, the generator."""

    def __init__(
        self,
        random: Random,
        given: Iterable[Face] = (),
        kept: Iterable[Draw] = (),
        spare: Iterable[Draw] = (),
        asks: Callable[[Purpose], bool] | None = None,
    ) -> None:
        self.drawn: list[Draw] = []
        self.given = deque(given)
        self.kept = list(kept)  # reused for the same die and purpose
        self.spare = list(spare)  # reused for the same die
        self._random = random
        self._asks = asks

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        if len(self.drawn) >= MAX_DRAWS:
            raise too_many_draws()
        draw = _take(self.kept, lambda kept: (kept.die, kept.purpose) == (die, purpose)) if self.kept else None
        if draw is None:
            said = bool(self.given)
            if said and (face := self.given.popleft()) is not None:
                draw = Draw(die, check_face(face, die, faces, purpose), purpose, real=True)
            elif self.spare and (spare := _take(self.spare, lambda spare: spare.die == die and spare.face in faces)):
                draw = spare._replace(purpose=purpose)
            elif not said and self._asks and self._asks(purpose):
                raise NeedFace(die, faces, purpose)
            else:
                draw = Draw(die, cast("int | str", self._random.choice(faces)), purpose)
        self.drawn.append(draw)
        return cast("Item", draw.face)

    def dice(self, count: int, sides: int, purpose: Purpose = ANY) -> tuple[int, ...]:
        if count < HANDFUL or self.given or self.kept or self.spare or (self._asks and self._asks(purpose)):
            return super().dice(count, sides, purpose)
        if len(self.drawn) + count > MAX_DRAWS:
            raise too_many_draws()
        self.latest = tuple(self._random.choices(range(1, sides + 1), k=count))
        draws = {face: Draw(f"d{sides}", face, purpose) for face in set(self.latest)}
        self.drawn += map(draws.__getitem__, self.latest)
        return self.latest

    def finish(self) -> None:
        """A face that the rule never drew is a mistake in the command."""
        if self.given:
            used = len(self.drawn)
            extra = list_faces(tuple(self.given)[:8])
            raise Refusal(f"That took {used or 'no'} {'face' if used == 1 else 'faces'}, which leaves {extra} over.")

    def reported(self) -> tuple[Face, ...]:
        """The `got` list that states the real draws again."""
        faces: list[Face] = [draw.face if draw.real and not draw.purpose.secret else None for draw in self.drawn]
        while faces and faces[-1] is None:
            faces.pop()
        return tuple(faces)


def _take(pool: list[Draw], fits: Callable[[Draw], bool]) -> Draw | None:
    return next((pool.pop(index) for index, draw in enumerate(pool) if fits(draw)), None)
