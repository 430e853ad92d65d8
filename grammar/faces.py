"""What a die, a coin or a card can show."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from typing import Self

from sayroll.grammar.parser.numbers import SMALL

Face = int | str | None
"""A number, `heads`, `tails`, `joker` or `queen of hearts`. None leaves that draw to the shell."""

ATTACK, DAMAGE = "attack", "damage"
FATE_DIE, AUTO = "dF", "auto"
"""A Fate die has blank faces, so `blank` is its 0. AUTO leaves any draw to the shell, that one too."""


class Natural(int):
    """The die's own face, even from someone who reports totals."""

    total: "Total | None" = None  # if that was said as well

    def __repr__(self) -> str:
        return f"natural {self:d}"


class OnTheDice(Natural):
    """`5 on the dice`: their sum, where several are added."""


class Reduced(int):
    """`28, so 14`: the table has made it less already."""


class _ForSomething(int):
    of: str

    def __new__(cls, number: int, of: str = "") -> Self:
        face = super().__new__(cls, number)
        face.of = of
        return face


class Named(_ForSomething):
    """A face that is only for one kind of draw: `of` is a die, such as `d6`, or a word of the draw's purpose."""

    def __repr__(self) -> str:
        return f"{self:d} on the {self.of}" + " die" * self.of.isalpha()

    def fits(self, die: str, purpose: str) -> bool:
        return self.of == die or self.of in purpose.split()


class Total(_ForSomething):
    """A result with the roller's bonuses already in. `of` is ATTACK or DAMAGE, where the player said which."""

    parts: tuple[tuple[int, str], ...] = ()  # of damage, the points that are of another kind than the weapon's own

    def __repr__(self) -> str:
        parts = " and ".join(f"{points} {kind}" for points, kind in self.parts)
        return f"{self:d} total" + f" ({parts})" * bool(parts)

    def including(self, parts: Iterable[tuple[int, str]]) -> Self:
        by_kind: dict[str, int] = {}
        for points, kind in (*self.parts, *parts):
            by_kind[kind] = by_kind.get(kind, 0) + points
        total = type(self)(self, self.of)
        total.parts = tuple((points, kind) for kind, points in by_kind.items())
        return total

    def added_to(self, total: int) -> Self:
        return type(self)(total + self).including((*getattr(total, "parts", ()), *self.parts))


PLURALS = {f"{word}s": value for word, value in SMALL.items()} | {"sixes": 6, "twenties": 20}
COIN = ("heads", "tails")
JOKER = "joker"
SUITS = ("hearts", "clubs", "diamonds", "spades")
RANKS = ("ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "jack", "queen", "king")
DECK = (*(f"{rank} of {suit}" for suit in SUITS for rank in RANKS), JOKER)

FACE_WORDS: dict[str, Mapping[str, Face]] = {
    "CARD": {card: card for card in DECK} | {f"{rank} {suit}": f"{rank} of {suit}" for suit in SUITS for rank in RANKS},
    "COIN": {"heads": "heads", "head": "heads", "tails": "tails", "tail": "tails"},
    "BLANK": {"blank": None},
    "AUTO_TYPED": {AUTO: AUTO},
    "WHICH_DIE_TYPED": {f"d {sides}": f"d{sides}" for sides in (4, 6, 8, 10, 12, 20, 100)}
    | dict.fromkeys(("percentile", "percentiles", "percentile dice"), "d100")
    | {"damage die": DAMAGE, "confirming die": "confirming"},
}

FATE_WORDS = {"MINUS_ONE": {"-1": -1, "minus 1": -1, "negative 1": -1}}
"""Kept from the games, in whose phrases `rolled 12 minus 1` is a face and a penalty."""

FATE_DICE, FATE_FACES = 4, {1: "plus", -1: "minus", 0: "blank"}
_SIGNS = (("plus", 1), ("+", 1), ("minus", -1), ("-", -1))


def fate_sum(net: int) -> str:
    """The face that stands for all four Fate dice."""
    return f"{net:+} on the dice"


_SUMS: Mapping[Face, int] = {fate_sum(net): net for net in range(-FATE_DICE, FATE_DICE + 1)}


def fate_answers(*, totals: bool, sums_from: int | None) -> Mapping[str, Face]:
    """While a Fate die, or a total of them, is awaited. From `sums_from`, a signed number is the sum of all four."""
    signed = {f"{said} {n}": sign * n for said, sign in _SIGNS for n in range(13 if totals else FATE_DICE + 1)}
    words: dict[str, Face] = {said: n for said, n in signed.items() if totals or abs(n) == 1}
    for said, n in signed.items():
        if sums_from and abs(n) <= FATE_DICE:
            words[f"{said} on the dice"] = fate_sum(n)
            words |= {said: fate_sum(n)} if abs(n) >= sums_from and not totals else {}
    return words | {said: sign for said, sign in _SIGNS if said.isalpha() or not totals}


def plainest_fate_dice(net: int) -> tuple[int, ...]:
    """Where only their sum is given."""
    return (*[1 if net > 0 else -1] * abs(net), *[0] * (FATE_DICE - abs(net)))


def as_dice(face: Face, count: int, sides: int) -> tuple[Face, ...]:
    """A sum of so many dice stands for the most even faces that make it. One that a die can show has to be said so."""
    least = count if isinstance(face, OnTheDice) else max(count, sides + 1)
    if count < 2 or not isinstance(face, int) or isinstance(face, _ForSomething) or not least <= face <= count * sides:
        return (face,)
    first, *others = ((face + at) // count for at in range(count))
    return Natural(first), *others


def as_fate_dice(faces: tuple[Face, ...]) -> tuple[Face, ...]:
    """Four faces of Fate dice, or their sum, are those dice, even from someone who reports totals."""
    is_a_sum = len(faces) == 1 and faces[0] in _SUMS
    faces = plainest_fate_dice(_SUMS[faces[0]]) if is_a_sum else tuple(_SUMS.get(face, face) for face in faces)
    are_dice = len(faces) == FATE_DICE and all(face in (-1, 0, 1) for face in faces)
    return (Natural(str(faces[0])), *faces[1:]) if are_dice else faces


@cache
def alike_faces() -> Mapping[str, tuple[int, ...]]:
    """`double sixes`, `three 4s`."""
    how_many = {"double": 2, "pair of": 2, "triple": 3, **{str(count): count for count in range(2, 7)}}
    plurals = {**PLURALS, **{f"{face} {ending}": face for face in range(1, 11) for ending in ("s", "'s")}}
    return {f"{many} {faces}": (face,) * count for many, count in how_many.items() for faces, face in plurals.items()}


def alike_fate_faces() -> Mapping[str, tuple[int, ...]]:
    """`two pluses`, `one minus`, `all blanks`."""
    counts = {"all": FATE_DICE, **{str(count): count for count in range(1, FATE_DICE + 1)}}
    return {
        f"{many} {word if count == 1 else word + 'e' * word.endswith('s') + 's'}": (face,) * count
        for face, word in FATE_FACES.items()
        for many, count in counts.items()
    }


def meant_on(die: str, face: Face) -> Face:
    return None if face == AUTO else 0 if face is None and die == FATE_DIE else face


def percentile(faces: Sequence[Face]) -> int | None:
    """What a tens die and a units die make as a d100, if these are such a pair. `00` and `0` are 100."""
    if len(faces) != 2 or any(isinstance(face, Total) for face in faces):
        return None
    tens, units = faces
    if isinstance(tens, int) and isinstance(units, int) and tens in range(0, 100, 10) and units in range(10):
        return int(tens + units) or 100
    return None


def is_its_total(face: Face, following: Face) -> bool:
    """`natural 12, 19 total` tells of one roll."""
    return isinstance(face, Natural) and isinstance(following, Total) and following.of != DAMAGE and following > face


def list_faces(faces: tuple[Face, ...]) -> str:
    return ", ".join("blank" if face is None else str(face) for face in faces)
