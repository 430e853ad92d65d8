"""Faces that a macro's own line gives with `got`."""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import cast

from sayroll.grammar.faces import Face
from sayroll.interpreter.core.rolling import Rolling, check_face
from sayroll.interpreter.game.chance import ANY, Chance, Draw, Item, Purpose


class GivenFaces(Rolling):
    """Each given face passes through the call's own chance as a certainty, so it is recorded like any other."""

    def __init__(self, chance: Chance, faces: Sequence[Face]) -> None:
        super().__init__(Random(), faces)
        self._chance = chance

    def pick(self, die: str, faces: Sequence[Item], purpose: Purpose = ANY) -> Item:
        chance = self._chance
        given = self.given.popleft() if self.given else None
        if given is None:
            face = chance.pick(die, faces, purpose)
        else:
            face = cast("Item", check_face(given, die, faces, purpose))
            asking = chance.given if isinstance(chance, Rolling) and not chance.given else deque()
            asking.append(None)  # or its owner would be asked for it
            chance.pick(die, [face], purpose)
            asking.clear()
        self.drawn.append(Draw(die, cast("int | str", face), purpose))
        return face
