"""Casting, slots and concentration."""

from dataclasses import replace
from typing import Any, Self

from sayroll.interpreter.game import Context, Refusal, Total, count, listed
from sayroll.rules.fifth_edition.book import CORE, SPELLS, Action, Dice
from sayroll.rules.fifth_edition.play.attacks import Aimed
from sayroll.rules.fifth_edition.play.blows import attack, blast
from sayroll.rules.fifth_edition.play.conditions import inflict, is_immune
from sayroll.rules.fifth_edition.play.hit_points import after_defenses, bolster, heal, hurt, roll, rolled
from sayroll.rules.fifth_edition.scene import SIDES, Deed, Result, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature, Effect


def _growth(who: Creature) -> int:
    return sum(figures.caster_level(who) >= level for level in (5, 11, 17))


class Cast(Aimed):
    spell: str = ""
    level: int | None = None
    slotless: str = ""  # "as a ritual" or "without a slot"
    dc: int | None = None
    using: bool = False  # a spell that is running, with no new slot
    comes_to: int | None = None  # `cure wounds on Ada for 9`
    aside: str = ""  # where: `in the doorway`

    wording = "{who} [{using?}uses|casts] {spell}[ on {target}][ at level {level}][ {slotless}][ dc {dc}]{details}"

    reluctance = 1  # a spider's web is its own action

    @property
    def spares_the_party(self) -> bool:  # type: ignore[override]
        return bool(SPELLS[self.spell].damage) and not SPELLS[self.spell].willing

    @property
    def heals(self) -> tuple[str, ...]:
        return self.target if SPELLS[self.spell].healing else ()

    @property
    def hurts(self) -> tuple[tuple[str, ...], str]:
        spell = SPELLS[self.spell]
        is_sure = spell.darts and not (spell.attack or self.target[1:])
        return (self.target, Dice.read(spell.damage[0]).type) if is_sure else ((), "")

    def is_a_decision(self) -> bool:
        return True

    def check_next(self, step: Any) -> None:
        is_an_attack = step.is_hostile and step.who == self.who and not step.arm
        if is_an_attack and SPELLS[self.spell].attack and not self.target:
            meant = replace(self, target=step.target).words()
            raise Refusal("That spell makes its own attack. Name its target.", suggestions=[meant])

    def widened(self, repeat: Self) -> Self | None:
        spell = SPELLS[self.spell]
        has_room = spell.darts > 1 or (self.level and spell.count_per_slot)
        is_for_several = (
            has_room or (spell.targets != 1 and not (spell.attack or spell.darts))
        ) and repeat.who == self.who
        return replace(self, target=(*self.target, *repeat.target)) if is_for_several else None

    def resolve(self, state: Adventure, context: Context) -> Self:
        spell, who, level, target = SPELLS[self.spell], state.creatures[self.who], self.level, self.target
        using = self.using and self.spell in who.spells and level is None and bool(spell.damage or spell.save)
        if who.character_class == "warlock" and level is None and spell.level and not (using or self.slotless):
            level = max(spell.level, len(who.trade.slots[who.level - 1]))  # a pact's slots are all of one level
        if level is not None and not (spell.level <= level <= (9 if spell.level else 0)):
            raise Refusal(f"That spell takes {f'a slot of level {spell.level} to 9' if spell.level else 'no slot'}.")
        if (self.bonus or self.boost) and not (spell.attack or spell.save):
            raise Refusal("That spell has no d20 roll to add to. Give any further points on a line of their own.")
        if (spell.attack or spell.darts or spell.targets == 1) and spell.damage and (using or spell.rounds in (0, 1)):
            target = self.aimed(state, context)
        elif not target and (spell.healing or spell.temp_hp or "invisible" in spell.conditions):
            friends = SIDES.living(state, SIDES.side(state, self.who))
            target = (context.choose("On whom?", friends) if spell.healing and friends[1:] else self.who,)
        settled = replace(self, target=target, level=None if level == spell.level else level, using=using, aside="")
        return settled if self.comes_to is None else settled._with_its_total(self.comes_to)

    def _with_its_total(self, points: int) -> Self:
        if self.got or not (self.heals or self.hurts[0]):
            raise Refusal(f'Say what the {points} is, as in "{points} damage".')
        return replace(self, got=(Total(points),), comes_to=None)

    def enact(self, scene: Scene) -> Result:
        (who := scene[self.who]).check_able()
        spell = SPELLS[self.spell]
        level = who.spells[self.spell].level if self.using else self.level or spell.level
        more = (level - spell.level) * spell.count_per_slot
        darts = spell.darts and spell.darts + more + spell.darts_grow * _growth(who)
        most = darts or (spell.targets and spell.targets + more) or bool(spell.attack and not spell.willing)
        if most and len(self.target) > most:
            raise Refusal(f"At that level, {self.spell} has at most {count(most, 'target')}.")
        if not self.using:
            self._begin(scene, self._paid(scene.context, who, level), level)
        lasting = Effect(self.spell, None, self.spell, self.who) if spell.rounds != 0 else Effect("")
        if spell.healing or spell.temp_hp or spell.hp_affected:
            return self._hit_points(scene, level, lasting)
        is_welcome = spell.willing and len({SIDES.side(scene.state, name) for name in (self.who, *self.target)}) == 1
        waits = not self.using and (spell.damage_later or not (self.target or spell.rounds == 0))
        if is_welcome or (waits and not (spell.conditions and self.target)) or not (spell.damage or spell.save):
            return self._takes_hold(scene, lasting)
        blow = self.blow(scene, self._action(who, level))._replace(
            lasting=lasting, despite_save=spell.damage_despite_save
        )
        if spell.attack:
            return attack(scene, [blow] * (darts or 1), self.target)
        return self._darts(scene, blow.action, darts) if darts else blast(scene, blow, self.target)

    def _paid(self, context: Context, who: Creature, level: int) -> Creature:
        """A monster's slots are counted only if they were set by hand."""
        left, by_trait = figures.slots(who), who.block and any("spellcasting" in trait for trait in who.block.traits)
        if not (who.trade.casting_ability or by_trait or left or self.slotless or "spell save dc" in who.stated):
            raise Refusal(f'{who.name} is no spellcaster. For a scroll or a feat, add "without a slot".')
        if self.slotless == "as a ritual" and (self.level or not SPELLS[self.spell].ritual):
            raise Refusal(f"That is no ritual{' at that level' * bool(self.level)}.")
        if not level or self.slotless or not (who.character_class or left):
            return who
        if not any(left[level - 1 : level]):
            higher = [replace(self, level=at).words() for at, number in enumerate(left, 1) if at > level and number]
            raise Refusal(f"{who.name} has no level {level} slot left.", suggestions=higher[:1])
        context.tell(f"{who.name} has {count(left[level - 1] - 1, f'level {level} slot')} left.")
        return who.spending(figures.SLOTS[level - 1])

    def _begin(self, scene: Scene, who: Creature, level: int) -> None:
        spell = SPELLS[self.spell]
        scene.put(who.ending(who.concentration) if spell.concentration else who)
        scene.state = scene.state.released()
        if spell.rounds != 0:
            scene.put(scene[self.who].gaining(Effect(self.spell, spell.rounds, self.spell, level=level)))

    def _dice(self, who: Creature, text: str, level: int) -> Dice:
        """A spell's first dice, with what its slot and its caster's level add."""
        spell, dice = SPELLS[self.spell], Dice.read(text, figures.casting_modifier(who))
        step, steps = Dice.read(spell.per_slot), (level - spell.level) // spell.slots_a_step
        number = dice.number + steps * step.number + spell.dice_grow * _growth(who)
        kind = next((word for word in dice.type.split() if word in CORE["damage_types"]), "")  # "fire or cold"
        return Dice(number, dice.sides, dice.bonus + steps * step.bonus, kind)

    def _action(self, who: Creature, level: int) -> Action:
        spell = SPELLS[self.spell]
        texts = () if spell.damage_later and not self.using else spell.damage
        damage = (*(self._dice(who, text, level) for text in texts[:1]), *map(Dice.read, texts[1:]))
        action = Action(self.spell, damage=damage, half=spell.half, conditions=spell.conditions)
        action = action._replace(ranged=spell.attack == "ranged", qualities=("magical", "spell"))
        if spell.attack:
            return action._replace(to_hit=figures.value_of(who, "spell attack bonus"))
        return action._replace(save=spell.save, dc=self.dc or figures.value_of(who, "spell save dc"))

    def _takes_hold(self, scene: Scene, lasting: Effect) -> Result:
        """A spell that draws no dice, for now."""
        spell = SPELLS[self.spell]
        for name in self.target:
            for effect in spell.conditions or [self.spell] * bool(lasting.name and name != self.who):
                inflict(scene, name, replace(lasting, name=effect))
        if spell.rounds != 0 and (spell.damage or spell.save) and not spell.willing:
            scene.context.hint(f'"{self.say(self.who)} uses {self.spell} on" a target rolls it, with no slot.', "using")
        elif not spell.conditions:
            scene.context.hint(
                "Only its slot and its time are kept. Say any bonus with the roll, or set the figure.", self.spell
            )
        lasts = f" ({spell.duration}{', concentrating' * spell.concentration})" * (spell.rounds != 0)
        verdict = f"{self.who} casts {self.spell}{' on ' * bool(self.target)}{listed(self.target)}{lasts}"
        return replace(scene.outcome(verdict, slots=figures.slots(scene[self.who])), kind="change")

    def _darts(self, scene: Scene, action: Action, darts: int) -> Result:
        """They go round the targets in turn, and strike together."""
        total, clauses = 0, []
        for place, name in enumerate(self.target):
            harms = rolled(scene.context, action.damage * len(range(place, darts, len(self.target))), self.who)
            hurt(scene, name, points := after_defenses(scene.context, scene[name], harms, action.qualities))
            clauses.append(f"{name} takes {points} ({scene[name].health})")
            total += points
        if not clauses:
            raise Refusal("Name a target for the darts.")
        return scene.outcome(f"{self.who}'s {self.spell}: {'; '.join(clauses)}", "hit", total)

    def _hit_points(self, scene: Scene, level: int, lasting: Effect) -> Result:
        """Those that it heals, lends or overcomes. The weakest target comes first."""
        spell, clauses = SPELLS[self.spell], []
        dice = self._dice(scene[self.who], spell.healing or spell.temp_hp or spell.hp_affected, level)
        left = total = roll(scene.context, dice, self.spell, self.who)
        for who in sorted(map(scene.__getitem__, self.target), key=lambda who: who.hp):
            kind = who.block.type if who.block else ""
            is_wakeful = self.spell == "sleep" and (kind == "undead" or is_immune(who, "charmed"))
            if spell.temp_hp:
                clauses.append(bolster(scene, who.name, total))
            elif spell.healing:  # mass heal alone is shared out
                clauses.append(heal(scene, who.name, 0 if kind in ("undead", "construct") else left))
                left -= (scene[who.name].hp - who.hp) * (self.spell == "mass heal")
            elif 0 < who.hp <= left and not (
                is_wakeful or who.has("unconscious") or is_immune(who, spell.conditions[0])
            ):
                left -= who.hp
                inflict(scene, who.name, replace(lasting, name=spell.conditions[0]))
                clauses.append(scene[who.name].standing)
        told = scene.each(clauses, self.target, "are its targets") or "nobody is affected"
        return scene.outcome(f"{self.who}'s {self.spell} comes to {total} hp: {told}", total=total)


class EndSpell(Deed):
    who: str
    spell: str = ""  # by default, the one that they concentrate on

    wording = "{who} [ends {spell}|stops concentrating]"

    def enact(self, scene: Scene) -> Result:
        who = scene[self.who]
        if (spell := self.spell or who.concentration) not in who.spells:
            raise Refusal(f"{who.name} has no {spell} running." if spell else f"{who.name} is not concentrating.")
        scene.put(who.ending(spell))
        return scene.outcome(f"{who.name} lets the spell go")
