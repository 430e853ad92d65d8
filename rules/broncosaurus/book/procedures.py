"""The special procedures of weapons, as data. procedures.toml explains the fields."""

from functools import cache
from pathlib import Path
from typing import Literal

from sayroll.interpreter.game import Context, Purpose, load_toml
from sayroll.rules.broncosaurus.book.checking import Dice, Record, build
from sayroll.rules.broncosaurus.book.table import Size


class Blow(Record):
    up_to: int | None = None
    part: str = ""
    sided: bool = False
    harmless: bool = False
    critical: bool = False  # it can be multiplied, though the table gives the weapon no dice

    subdual: Dice | None = None
    damage: Dice | None = None
    save: str | None = None
    dc: int | None = None
    passing: Literal["half", "none"] | None = None
    failure: str = ""
    rounds: Dice | None = None
    permanent: int = 0
    success: str = ""
    effect: str = ""
    lasts: Dice | None = None
    windy: Dice | None = None


class Procedure(Record):
    blows: tuple[Blow, ...] = (Blow(),)
    located: bool = False
    area: bool = False  # it can catch several
    unerring: bool = False
    dart: bool = False
    gas: bool = False
    sonic: bool = False
    recharges: bool = False
    radius_ft: int | None = None
    longest_ft: int | None = None  # with no range penalty short of it
    largest: Size | None = None
    ruling: str | None = None

    def at(self, feet: int) -> Blow:
        return next(blow for blow in self.blows if blow.up_to is None or feet <= blow.up_to)

    def locate(self, context: Context, owner: str | None) -> Blow:
        cuts = [blow.up_to + 1 for blow in self.blows if blow.up_to]
        blow = self.blows[context.chance.band(20, cuts, Purpose("hit location", owner))]
        for face in context.chance.latest:
            context.tell(f"Hit location: d20 {face}, the {blow.part}.")
        return blow


@cache
def procedure(weapon: str) -> Procedure:
    """A plain one for a weapon that has none of its own."""
    rows = load_toml(Path(__file__).with_suffix(".toml"))
    found: Procedure = build(Procedure, rows.get(weapon, {}), f"procedures.toml: {weapon}")
    return found
