"""What one command may read of the campaign and the seat."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from sayroll.interpreter.core.campaign import Campaign
from sayroll.interpreter.core.catalog import AnyGame, Catalog
from sayroll.interpreter.core.journal.store import Journal
from sayroll.interpreter.core.journal.world import World
from sayroll.interpreter.core.outline import Outline
from sayroll.interpreter.core.seat import Seat
from sayroll.interpreter.game.definition import roster_of, sides_of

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

    @property
    def is_fresh(self) -> bool:
        """No game has any sheets yet."""
        return not any(map(self.world.has, self.catalog.ids()))

    def at(self, world: World) -> "View":
        return View(self.campaign, self.seat, world, self.resources)

    def playing(self, game: str | None) -> "View":
        """As if this game were pinned. None leaves it as it is."""
        return replace(self, seat=self.seat.pinning(game)) if game else self

    def outlines(self) -> list[Outline]:
        """Of the games in play, the last one used first."""
        ids = [self.seat.pinned] if self.seat.pinned else filter(self._listens, self.catalog.ids())
        return [self.catalog.outline(id) for id in sorted(ids, key=lambda id: id != self.seat.last_game)]

    def _listens(self, game: str) -> bool:
        return not self.catalog.waits(game) or self.world.has(game) or game == self.seat.last_game

    def games(self) -> list[AnyGame]:
        return [outline.game() for outline in self.outlines()]

    def mount_of(self, game_id: str | None, rider: str) -> str | None:
        roster = roster_of(game := self.catalog.get(game_id)) if game_id else None
        return roster.mounts(self.world.get(game)).get(rider) if roster else None

    def is_standing(self, game_id: str, name: str) -> bool:
        """Whether they have a sheet, and have neither died nor left the fight."""
        roster = roster_of(game := self.catalog.get(game_id))
        return name in self.sides(game_id) and not (roster and roster.turns.is_out(self.world.get(game), name))

    def players(self) -> dict[str, str]:
        """Each way to name a character -> that character. The game last used has the last word on a name."""
        return {said: name for game in self.outlines()[::-1] for said, name in game.players(self.world).items()}

    def sides(self, game: str | None) -> Mapping[str, str]:
        """Everyone in one game, and whether they are of the `party`."""
        return sides_of(self.catalog.get(game), self.world.get(self.catalog.get(game))) if game else {}

    def resource(self, kind: type[T]) -> T:
        """The one object of this class that lasts while the shell runs, such as the microphone's controls."""
        if kind not in self.resources:
            self.resources[kind] = kind()
        resource: T = self.resources[kind]
        return resource
