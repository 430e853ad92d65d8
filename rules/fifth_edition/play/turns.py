"""Initiative, and what a turn brings: effects that run out, recharges and death saves."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sayroll.interpreter.game import Context, Purpose
from sayroll.rules.d20 import turns as d20
from sayroll.rules.d20.basics import sum_of
from sayroll.rules.d20.rolls import Test
from sayroll.rules.fifth_edition.play.d20_tests import Manner
from sayroll.rules.fifth_edition.scene import SIDES, Scene
from sayroll.rules.fifth_edition.sheets import figures
from sayroll.rules.fifth_edition.state import Adventure, Creature


def elapse(scene: Scene, name: str, rounds: int, *, turn_begins: bool = False) -> None:
    """A spell runs out as its caster's turn begins. Anything else lasts to the end of its last turn."""
    who, kept = scene[name], []
    for effect in who.effects:
        if effect.rounds is None or effect.rounds > rounds or (turn_begins and not effect.spell):
            kept.append(replace(effect, rounds=effect.rounds and effect.rounds - rounds))
        elif not effect.spell:
            scene.context.tell(f"{name} is no longer {effect.name}.")
    if who.effects:
        scene.put(replace(who, effects=tuple(kept)).without(*["dodging"] * bool(rounds)))


def waiting(who: Creature) -> dict[str, int]:
    """What has yet to recharge -> the face that it needs."""
    actions = who.block.actions if who.block and who.spent and who.hp else ()
    return {key: each.recharge for each in actions if each.recharge and (key := each.shares or each.name) in who.spent}


def _begin_turn(scene: Scene, name: str, *, in_order: bool) -> None:
    elapse(scene, name, 1, turn_begins=in_order)
    for action, need in waiting(scene[name]).items():
        restored = scene.context.chance.reaches(6, need, Purpose(f"recharging its {action}", name))
        for face in scene.context.chance.latest:
            scene.context.tell(f"{name}'s {action} {'recharges' if restored else 'does not recharge'}: d6 {face}.")
        scene.put(scene[name].spending(action, -restored))


class Fight(d20.InitiativeTurns[Adventure]):
    def is_out(self, state: Adventure, name: str) -> bool:
        return state.creatures[name].is_out

    def hindrance(self, state: Adventure, name: str) -> str:
        return "dying" if state.creatures[name].is_dying else state.creatures[name].hindrance

    def fighters(self, state: Adventure) -> list[str]:
        return [name for name in state.creatures if not self.is_out(state, name)]

    def band_of(self, state: Adventure, name: str, by: str) -> str:
        monster = state.creatures[name].monster
        return d20.side_called(SIDES.side(state, name)) if by == "sides" else monster and f"the {SIDES.plural(monster)}"

    def with_counts(
        self, state: Adventure, context: Context, counts: Mapping[str, int], bands: Mapping[str, str] = {}
    ) -> Adventure:
        dexterity = {name: who.scores["dexterity"] for name, who in state.creatures.items()}
        return replace(state, order=state.order.joined(counts, dexterity, context, bands))

    def is_lasting(self, state: Adventure) -> bool:
        return any(waiting(who) or any(e.rounds is not None for e in who.effects) for who in state.creatures.values())

    def next_round(self, state: Adventure, context: Context) -> Adventure:
        scene = Scene(state, context)
        for name in (name for name in state.creatures if name not in state.order.counts):
            _begin_turn(scene, name, in_order=False)
        return scene.state

    def next_turn(self, state: Adventure, context: Context) -> Adventure:
        for _ in state.order.counts:
            before, after = state.order, state.order.advanced()
            scene = Scene(self.next_round(state, context) if after.round > before.round else state, context)
            for name in before.band(before.turn):
                elapse(scene, name, 0)
            for name in after.band(after.turn):
                _begin_turn(scene, name, in_order=True)
            if living := [name for name in after.band(after.turn) if not self.is_out(state, name)]:
                return replace(scene.state, order=replace(after, turn=living[0]))
            state = replace(scene.state, order=after)
        return state


FIGHT = Fight()


class RollInitiative(d20.RollInitiative[Adventure], Manner):
    fight = FIGHT

    def words(self) -> str:
        return self.worded(self.manner)

    def rolled(self, state: Adventure, context: Context, band: Sequence[str]) -> tuple[Adventure, int]:
        scene = Scene(state, context)
        slowest = min((figures.parts(scene[name], "initiative bonus") for name in band), key=sum_of)
        total, _ = self.roll(scene, Test("initiative", slowest, band[0]), "initiative", "check")
        return scene.state, total
