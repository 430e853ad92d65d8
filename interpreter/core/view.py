"""What one command may read of the campaign and the seat."""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from sayroll.interpreter.core.campaign import Campaign
from sayroll.interpreter.core.catalog import AnyGame, Catalog
from sayroll.interpreter.core.journal.store import Journal
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.seat import Seat

T = TypeVar("T")


@dataclass(frozen=True)
class View:
    campaign: Campaign
    seat: Seat
    world: World  # inside a macro, a chain or an amendment, this is not the world that is saved
    resources: dict[type, Any]

    @property
    def catalog(self) -> Catalog:
        return self.campaign.catalog

    @property
    def journal(self) -> Journal:
        return self.campaign.journal

    def at(self, world: World) -> "View":
        return View(self.campaign, self.seat, world, self.resources)

    def playing(self, game: str | None) -> "View":
        """As if this game were pinned. None leaves it as it is."""
        return replace(self, seat=self.seat.pinning(game)) if game else self

    def games(self) -> list[AnyGame]:
        """The games in play, the last one used first."""
        if self.seat.pinned:
            return [self.catalog.get(self.seat.pinned)]
        return sorted(self.catalog.all(), key=lambda game: game.id != self.seat.last_game)

    def resource(self, kind: type[T]) -> T:
        """The one object of this class that lasts while the shell runs, such as the microphone's controls."""
        if kind not in self.resources:
            self.resources[kind] = kind()
        resource: T = self.resources[kind]
        return resource
