"""Figures set by hand, proficiencies, gear and resistances."""

from dataclasses import replace
from functools import partial
from typing import Self

from sayroll.interpreter.game import Context, Frozen, Node, Refusal, listed, worded
from sayroll.rules.d20.commands import StatsTalk
from sayroll.rules.fifth_edition.book import ARMOR, SKILLS, WEAPONS
from sayroll.rules.fifth_edition.scene import Deed, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature

_OF_A_WEAPON = ("attack bonus", "damage bonus")


def _unstated(who: Creature, *names: str) -> Creature:
    return replace(who, stated=Frozen((name, value) for name, value in who.stated.items() if name not in names))


class SetStats(Deed, StatsTalk[Adventure]):
    levels_up: bool = False

    @property
    def suits_the_party(self) -> bool:  # type: ignore[override]
        return self.levels_up

    def words(self) -> str:
        return f"{self.say(self.who)} levels up" if self.levels_up else super().words()

    def resolve(self, state: Adventure, context: Context) -> Self:
        said = replace(self, levels_up=False, stat=("level",), raising=True) if self.levels_up else self
        return said.plainly(self.who, partial(figures.value_of, state.creatures[self.who]))

    def enact(self, scene: Scene) -> Result:
        before, given = scene[self.who], dict(zip(self.stat, self.value, strict=True))
        who = scene.put(figures.with_figures(before, given))
        changes = listed(f"{stat} to {value}" for stat, value in given.items())
        return scene.outcome(f"Set {who.name}'s {changes}" + f" ({who.health})" * (who.health != before.health))


class Train(Deed):
    who: str
    training: tuple[str, ...]
    expertise: bool = False
    ended: bool = False

    wording = "{who} [{ended?}is not proficient|{expertise?}has expertise|is proficient] in {training}"

    def enact(self, scene: Scene) -> Result:
        if self.expertise and not set(self.training) <= set(SKILLS):
            raise Refusal("Expertise is for skills and tools.")
        who, times = scene[self.who], dict.fromkeys(self.training, 0 if self.ended else 1 + self.expertise)
        kept = {name: number for name, number in {**who.proficient, **times}.items() if number or name in figures.SAVES}
        who = scene.put(_unstated(who, *self.training), proficient=Frozen(kept))
        bonuses = listed(f"{name} {figures.value_of(who, name):+}" for name in self.training if name in figures.ROLLS)
        return scene.outcome(self.words() + f": {bonuses}" * bool(bonuses))


class Piece(Node):
    kit: str
    signed: int | None = None
    quality: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if not 0 <= (self.signed or 0) <= 5 or (self.kit not in WEAPONS and (self.signed or self.quality)):
            raise Refusal("A weapon may be from +1 to +5. For magic armor, set the AC by hand.")

    def words(self) -> str:
        return worded("[{signed:+} ]{kit}[, {quality}]", self)


class Equip(Deed):
    """A figure that was set by hand goes with the weapon or armor that it was for."""

    who: str
    piece: tuple[Piece, ...]
    off: bool = False

    wording = "{who} [{off?}puts away|equips] {piece}"

    def enact(self, scene: Scene) -> Result:
        for piece in self.piece:
            who = scene.put(self._changed(scene[self.who], piece))
            armor = not self.off and ARMOR.get(piece.kit)
            if armor and not figures.is_trained(who, piece.kit, f"{armor.category} armor", "all armor"):
                scene.context.tell(f"{who.name} is not trained in that.", ruling="untrained armor")
        if who.shield and {"two-handed", "two hands"} & set(figures.usual_attack(who).qualities):
            scene.context.tell(f"The {who.wielding} takes both hands, and that AC counts the shield. Put one away.")
        ac, attack = figures.value_of(who, "ac"), figures.usual_attack(who)
        attack = (
            attack._replace(damage=attack.instead) if attack.instead and attack.when in attack.qualities else attack
        )
        return scene.outcome(f"{who.name} has AC {ac}, and " + worded("{name} {to_hit:+}[ for {damage}]", attack))

    def _changed(self, who: Creature, piece: Piece) -> Creature:
        kit = piece.kit
        if kit == "shield" and who.shield == self.off:
            by_hand = {"ac": who.stated["ac"] + ARMOR[kit].ac * (1 - 2 * self.off)} if "ac" in who.stated else {}
            return replace(who, shield=not self.off, stated=Frozen({**who.stated, **by_hand}))
        if (kit in (who.armor, "armor") and who.armor) if self.off else kit in ARMOR.keys() - {"shield"}:
            return replace(_unstated(who, "ac"), armor="" if self.off else kit)
        if (who.wielding.endswith(kit) or (who.wielding and kit == "weapon")) if self.off else kit in WEAPONS:
            who = replace(_unstated(who, *_OF_A_WEAPON), plus=piece.signed or 0, qualities=piece.quality)
            return replace(who, wielding="" if self.off else kit)
        raise Refusal(f"{who.name} is using no {kit}." if self.off else f"Name a {kit} that {who.name} is not using.")


class SetDefense(Deed):
    who: str
    defense: str
    kind: tuple[str, ...]
    ended: bool = False

    wording = "{who} [{ended?}loses|has] {defense} to {kind}"

    def enact(self, scene: Scene) -> Result:
        who, said = scene[self.who], [f"{kind} {self.defense}" for kind in self.kind]
        if self.ended and not set(said) <= set(who.defenses):
            raise Refusal(f"{who.name} was not given {listed(said)}.")
        scene.put(who, defenses=(*(each for each in who.defenses if each not in said), *said * (not self.ended)))
        return scene.outcome(self.words())
