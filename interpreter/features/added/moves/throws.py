"""Real dice as people read them out: `double sixes`, `two pluses and two blanks`, `4 on the action die`."""

from collections.abc import Iterable, Sequence
from itertools import product

from sayroll.grammar.faces import FATE_DICE, FATE_FACES, Natural, alike_faces, alike_fate_faces, plainest_fate_dice
from sayroll.interpreter.features.macros.syntax import Statement
from sayroll.interpreter.game import Incomplete, Node, Vocabulary, listed

_SIGNS, _SIGNED = {1: "+", -1: "-", 0: "0"}, {1: "+1", -1: "-1", 0: "0"}
_SUMS = ("{} on dice", *(f"dice {verb} {{}}" for verb in ("come to", "came to", "total", "add up to")))
"""Where no move reads single dice, the sum of four Fate dice stands for the plainest faces that make it."""


class Throw(Node):
    number: int | None = None
    faces: object = ()  # several alike
    fate_faces: object = ()
    die_name: str = ""

    @property
    def shown(self) -> tuple[int, ...]:
        several: tuple[int, ...] = self.faces or self.fate_faces  # type: ignore[assignment]
        return several if self.number is None else (self.number,)


def terms(rolls: Iterable[Statement]) -> Vocabulary:
    """For a game whose moves have these `roll` lines."""
    rolls = list(rolls)
    single = {said: (face,) for face, word in FATE_FACES.items() for said in (word, _SIGNS[face], str(face))}
    fate = {**single, **alike_fate_faces()} if any(map(is_fate, rolls)) else {}
    sums: dict[str, tuple[int, ...]] = {}
    for net in range(-FATE_DICE, FATE_DICE + 1) if fate and all(roll.keyword == "roll" for roll in rolls) else ():
        faces = plainest_fate_dice(net)
        signs = ("+", "plus", "") if net >= 0 else ("-", "minus")
        sums |= {form.format(f"{sign} {abs(net)}"): faces for sign in signs for form in _SUMS}
    in_signs = {
        joint.join(signs[face] for face in faces): faces
        for faces in (product(FATE_FACES, repeat=FATE_DICE) if fate else ())
        for joint, signs in (("", _SIGNS), (" ", _SIGNS), (" ", _SIGNED))
    }
    names = {word: word for roll in rolls for word in roll.name.split("_") if word.isalpha() and word != "dice"}
    for roll in (roll for roll in rolls if roll.values[1].rule == "literal" and not is_fate(roll)):
        names |= {f"d{roll.values[1].tokens[0]}{ending}": roll.name.split("_")[-1] for ending in ("", "s", "'s")}
    of_fate = {"FATE_FACES_TYPED": fate, "FATE_SUM_TYPED": sums, "FOUR_SIGNS_TYPED": in_signs}
    return {"FACES_TYPED": alike_faces(), "DIE_NAME_TYPED": names, **of_fate}


def is_fate(roll: Statement) -> bool:
    return roll.values[1].tokens == (None,)


def sides_of_a_score(roll: Statement) -> int:
    """Of its die, if it is one plain die and a bonus."""
    count, sides, _, _ = roll.values
    is_one = count.rule == sides.rule == "literal" and count.tokens == (1,) and not is_fate(roll)
    return int(sides.tokens[0]) if is_one and _has_bonus(roll) else 0


def _has_bonus(roll: Statement) -> bool:
    return roll.values[2].tokens != (None,)


def faces_of(throws: Sequence[Throw], rolls: Sequence[Statement]) -> tuple[int, ...]:
    """`rolls` are the move's, in order. A die that is named has to be in its own place."""
    faces: tuple[int, ...] = ()
    dice, takes_a_total = [roll.name for roll in rolls], any(map(_has_bonus, rolls))
    for throw in throws:
        if throw.die_name and throw.die_name not in "".join(dice[len(faces) :][:1]).split("_"):
            raise Incomplete(f"Give the dice in this order: {listed(name.replace('_', ' ') for name in dice)}.")
        is_a_die = takes_a_total and (throw.die_name or throw.faces)
        faces += tuple(map(Natural, throw.shown)) if is_a_die else throw.shown
    is_short = len(faces) < FATE_DICE and any(map(is_fate, rolls[:1]))
    if is_short or (any(throw.fate_faces for throw in throws) and (len(faces) % FATE_DICE or max(faces) > 1)):
        raise Incomplete(f"Give all {FATE_DICE} dice.")  # `got plus 1` is not two of them
    return faces
