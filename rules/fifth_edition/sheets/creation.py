"""New characters, and monsters from their stat blocks."""

from dataclasses import replace
from typing import Self

from sayroll.interpreter.game import Context, Frozen, Incomplete, Node, Refusal, in_runs, listed, worded
from sayroll.rules.d20.commands import ArrivalTalk
from sayroll.rules.fifth_edition.book import ABILITIES, MONSTERS
from sayroll.rules.fifth_edition.scene import SIDES, Deed, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature


class Figured(Node, kw_only=True):
    """`with strength 16 and hp 30`. On a new sheet, hit points are its maximum unless that is given too."""

    stat: tuple[str, ...] = ()
    value: tuple[int, ...] = ()

    @property
    def figures(self) -> tuple[str, ...]:
        return tuple(f"{stat} {value}" for stat, value in zip(self.stat, self.value, strict=True))

    def figured(self, who: Creature) -> Creature:
        if len(given := dict(zip(self.stat, self.value, strict=True))) < len(self.stat) or "level" in given:
            raise Refusal("That gives one figure twice. Say it once.")
        return figures.with_figures(who, {"max hp": given["hp"]} | given if "hp" in given else given)


class QuickCharacter(Deed, Figured):
    """`Buck is a level 5 fighter`. With no class it makes an extra: `add Warden with hp 30 and ac 15`."""

    name: str
    character_class: str = ""
    level: int | None = None
    adding: bool = False

    reluctance = 1  # `add goblin with hp 12` is the monster
    wording = "[{name:name} is a level {level} {character_class}|add {name:spell}][ with {figures}]"

    def __post_init__(self) -> None:
        is_meant = self.adding or self.level is not None or " " not in self.name  # and not "my dad is a monk"
        if not (is_meant if self.character_class else self.adding and self.level is None and "hp" in self.stat):
            raise Incomplete("A character needs a level and a class.", suggestions=["Buck is a level 3 fighter"])

    def resolve(self, state: Adventure, context: Context) -> Self:
        old, level = state.creatures.get(SIDES.find(state, self.name) or ""), self.level
        if self.adding or not old or old.monster:
            SIDES.check_name(state, self.name)
        level = (old and old.level) or 1 if level is None and self.character_class else level
        if old and old.level and (old.character_class != self.character_class or (level or 0) < old.level):
            context.before_wiping(f"what {old.name} is now (a {title_of(old)})")
        return replace(self, name=old.name if old else self.name, level=level, adding=not self.character_class)

    def enact(self, scene: Scene) -> Result:
        who = scene.state.creatures.get(self.name)
        if not who:
            scene.context.hint("A score that you leave out is 10. There are no gear, skills or features until said.")
            who = Creature(self.name, Frozen(dict.fromkeys(ABILITIES.values(), 10)), 1)
        if self.character_class:
            wounds, who = who.max_hp - who.hp, replace(who, character_class=self.character_class)
            who = figures.with_figure(who, "level", self.level or 0)
            who = replace(who, hp=who.hp and max(1, who.max_hp - wounds))
        who = scene.put(self.figured(who))
        return scene.outcome(f"{who.name} ({title_of(who)}) has {who.health} and AC {figures.value_of(who, 'ac')}")


def title_of(who: Creature) -> str:
    if who.block:
        return f"{who.block.size} {who.block.type}, CR {who.block.cr}"
    return f"level {who.level} {who.character_class}" if who.level else "extra"


class Pack(Figured):
    monster: str
    count: int = 1
    new_name: str = ""

    def __post_init__(self) -> None:
        if not 1 <= self.count <= (1 if self.new_name else SIDES.limit):
            raise Refusal(f"Add from 1 to {SIDES.limit} at a time, or one with a name.")

    def words(self) -> str:
        kind = self.monster if self.count == 1 else SIDES.plural(self.monster)
        return f"{self.count} {kind}" + worded("[ named {new_name:spell}][ with {figures}]", self)


class AddCreatures(Deed, ArrivalTalk[Adventure]):
    pack: tuple[Pack, ...]

    wording = "add {pack}"

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return len(self.pack) - 1  # a minotaur skeleton is one monster

    def are_in_play(self, state: Adventure) -> bool:
        return any(who.monster == pack.monster and who.hp for who in state.creatures.values() for pack in self.pack)

    def resolve(self, state: Adventure, context: Context) -> Self:
        return replace(self, appears=False)

    def enact(self, scene: Scene) -> Result:
        told = []
        for pack in self.pack:
            block, stems = MONSTERS[pack.monster], (name.rpartition(" ") for name in scene.state.creatures)
            last = max((int(n) for stem, _, n in stems if stem.lower() == pack.monster and n.isdecimal()), default=0)
            names = [pack.new_name or f"{block.name} {last + 1 + place}" for place in range(pack.count)]
            for name in names:
                SIDES.check_name(scene.state, name)
                scores = Frozen(zip(ABILITIES.values(), block.scores, strict=True))
                who = scene.put(pack.figured(Creature(name, scores, block.hp, pack.monster, xp=block.xp)))
            told.append(f"{listed(in_runs(names))} ({who.hp} hp, AC {figures.value_of(who, 'ac')})")
        return scene.outcome(f"Added {listed(told)}")
