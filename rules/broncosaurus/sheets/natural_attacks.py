"""A creature's own attacks, moved by however it differs from its stat block."""

from sayroll.interpreter.game import Refusal, listed
from sayroll.rules.broncosaurus.book.checking import Dice
from sayroll.rules.broncosaurus.book.creatures import CREATURES, Attack
from sayroll.rules.broncosaurus.sheets import figures
from sayroll.rules.broncosaurus.sheets.attack_profile import ANCHORCLAW, AttackProfile, Grip, of_the_moment
from sayroll.rules.broncosaurus.sheets.training import has
from sayroll.rules.broncosaurus.state import Combatant
from sayroll.rules.d20.basics import SIZE_MODIFIER, Modifier, iterative_penalties, size_steps, sum_of
from sayroll.rules.d20.growth import animal_base_attack, resized_dice

_ANCHORED = Attack(name="anchored rake", bonus=12, damage=Dice("3d6+6"))
_SILVERCLAW = {"rake": 4, "claw": 2}


def natural_attacks(who: Combatant) -> dict[str, Attack]:
    """By one word for what the stat blocks name in several ways. The primary attack is first."""
    attacks = CREATURES[who.species].attacks if who.species else ()
    return {"tail" if attack.name.startswith("tail") else attack.name.removesuffix("s"): attack for attack in attacks}


def attack_named(who: Combatant, name: str) -> Attack:
    attacks = natural_attacks(who)
    if name == ANCHORCLAW and has(who, ANCHORCLAW):
        return _ANCHORED if who.effect("anchored") else attacks["rake"]
    if name not in attacks:
        raise Refusal(f"{who.name} has no {name} attack, only {listed(attacks or ['weapons', 'fists'])}.")
    return attacks[name]


def resized(who: Combatant, dice: Dice) -> Dice:
    number, sides = resized_dice(dice.number, dice.sides, size_steps(who.size, CREATURES[who.species].size))
    return Dice(f"{number}d{sides}+{dice.bonus}".removesuffix("+0"))


def natural_arm(who: Combatant, name: str, attack: Attack, grip: Grip) -> AttackProfile:
    row = CREATURES[who.species]
    to_hit, to_damage = [Modifier("stat block", attack.bonus)], []
    gained = sum_of(figures.base_attack(who)) - animal_base_attack(row.hit_dice.number)
    if attack is not _ANCHORED:  # whose figures already allow for a warrior's levels
        strength = figures.ability_change(who, "str")
        size = Modifier("changed size", SIZE_MODIFIER[who.size] - SIZE_MODIFIER[row.size])
        to_hit += [Modifier("levels and Hit Dice", gained), strength, size]
        is_primary = attack == row.attacks[0]
        to_damage.append(strength if is_primary else strength._replace(value=int(strength.value / 2)))
        to_damage += [Modifier("steel claws", _SILVERCLAW.get(attack.name, 0))] if who.effect("silverclaw") else []
    return AttackProfile(
        name,
        attack.name,
        row.source,
        to_hit=(*to_hit, *of_the_moment(who)),
        damage=resized(who, attack.charging if attack.charging and "charging" in grip.ways else attack.damage),
        to_damage=tuple(to_damage),
        threat=18 if row.special("target ankles") else 20,
        charge_multiplier=2 if row.special("double damage charge") else 1,
        repeats=iterative_penalties(gained) if who.levels else (0,),
    )
