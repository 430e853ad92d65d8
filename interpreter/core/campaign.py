"""What everyone at a table shares: the sheets, settings, macros and history, and the games that read them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.core.catalog import Catalog
from sayroll.interpreter.core.journal.store import Journal, Stale
from sayroll.interpreter.core.journal.world import World

T = TypeVar("T")
MAX_RETRIES = 100


@dataclass(frozen=True)
class Campaign:
    journal: Journal
    catalog: Catalog

    @property
    def world(self) -> World:
        return self.journal.world

    def on_latest(self, work: Callable[[], T]) -> T:
        """Do some work on the newest state, and again if another shell saves first."""
        for _ in range(MAX_RETRIES):
            if self.journal.path:
                self.journal.refresh()
            try:
                return work()
            except Stale:
                continue
        raise Refusal("Another shell keeps changing this campaign. Nothing has changed: try again.")
