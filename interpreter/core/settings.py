"""What a table has chosen for its campaign."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache

from sayroll.interpreter.core.catalog import AnyGame
from sayroll.interpreter.core.journal.world import Section, World
from sayroll.interpreter.game.chance import Purpose
from sayroll.interpreter.game.command import BaseCommand
from sayroll.interpreter.game.frozen import Frozen


@dataclass(frozen=True)
class Settings:
    own_dice: Frozen[bool] = field(default_factory=Frozen)  # by owner
    all_own_dice: bool = False  # for everyone else, and for draws that are nobody's
    totals: Frozen[bool] = field(default_factory=Frozen)  # of those who are asked: a bare number has the bonuses in
    all_totals: bool = False
    switches: Frozen[Frozen[bool]] = field(default_factory=Frozen)  # by game, then ruling
    notation: str = "default"  # or another roller's dialect of dice

    def asks(self, purpose: Purpose) -> bool:
        """A secret is never asked for, since the answer would give it away."""
        return not purpose.secret and self.own_dice.get(purpose.owner or "", self.all_own_dice)

    def reports_totals(self, purpose: Purpose) -> bool:
        return self.asks(purpose) and self.totals.get(purpose.owner or "", self.all_totals)

    def switches_of(self, game: AnyGame) -> Mapping[str, bool]:
        chosen = self.switches.get(game.id)
        return {**_defaults(game), **chosen} if chosen else _defaults(game)


@cache
def _defaults(game: AnyGame) -> dict[str, bool]:
    return {ruling.id: ruling.default for ruling in game.rulings() if ruling.otherwise}


SETTINGS = Section(".table", Settings())


def with_their_habits(command: BaseCommand, world: World) -> World:
    """Whoever the command has renamed still rolls their own dice."""
    settings, new_names = world.get(SETTINGS), command.new_names()
    if new_names.keys().isdisjoint(settings.own_dice):
        return world
    own_dice, totals = (
        Frozen(
            (new_names.get(name, name), value)
            for name, value in habits.items()
            if name not in new_names.values() or name in new_names
        )
        for habits in (settings.own_dice, settings.totals)
    )
    return world.put(SETTINGS, replace(settings, own_dice=own_dice, totals=totals))


def in_default_notation(world: World) -> World:
    """For reading dice that the table did not write: those of a game's file, or of the journal."""
    settings = world.get(SETTINGS)
    return (
        world
        if settings.notation == Settings.notation
        else world.put(SETTINGS, replace(settings, notation=Settings.notation))
    )
