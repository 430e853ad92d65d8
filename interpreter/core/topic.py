"""The last thing that the table asked for, which a follow-up or a correction goes back to."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from sayroll.grammar.nodes import SHELL_FIELDS, texts_in
from sayroll.grammar.people import Group, Pronoun
from sayroll.interpreter.game.command import BaseCommand


class Fate(Enum):
    ROLLED = auto()
    CHANGED = auto()
    ANSWERED = auto()  # it only asked
    WAITING = auto()  # for a die or a choice
    REFUSED = auto()


@dataclass(frozen=True)
class Topic:
    fate: Fate
    settled: BaseCommand | None = None  # None if it is secret, or was not understood that far
    said: BaseCommand | None = None
    choices: tuple[tuple[str, str], ...] = ()  # that the table made for it, which an amendment keeps

    @property
    def is_unplayed(self) -> bool:
        return self.fate in (Fate.WAITING, Fate.REFUSED)

    def as_said(self) -> BaseCommand | None:
        """With its people named but its defaults open, so that `Mae too` does not hand her Buck's rifle."""
        said, settled = self.said, self.settled
        if said is None or settled is None or type(said) is not type(settled):
            return settled and settled.unrolled()
        unbound = (name for name, part in vars(said).items() if name == said.unsaid or _is_unbound(name, part))
        bound: dict[str, Any] = {name: getattr(settled, name) for name in unbound if name not in SHELL_FIELDS}
        return replace(said, **bound, unsaid="").unrolled()


def _is_unbound(name: str, part: Any) -> bool:
    """A target may have been named by its kind."""
    return bool(name == "target" and part) or any(isinstance(text, Pronoun | Group) for text in texts_in(part))
