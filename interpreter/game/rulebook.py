"""What a game offers to look up."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from sayroll.interpreter.game.outcome import Sheet


@dataclass(frozen=True)
class Entry:
    name: str
    text: str  # its first line stands alone, since that is what is read aloud
    source: str  # where in which book
    aliases: tuple[str, ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    sheets: tuple[Sheet, ...] = ()
    related: tuple[str, ...] = ()  # names of other entries
    keywords: tuple[str, ...] = ()  # further words that a search should find it by


@dataclass(frozen=True)
class Ruling:
    """Our decision where the book is silent. With `otherwise`, a campaign can switch it."""

    id: str  # a few sayable words, such as "shame overflow"
    text: str
    otherwise: str | None = None  # what holds while it is off
    default: bool = True
