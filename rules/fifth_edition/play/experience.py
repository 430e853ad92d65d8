"""Experience, and how hard a fight is."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Self

from sayroll.interpreter.game import FOES, PARTY, Context, Refusal, listed
from sayroll.rules.d20.commands import AwardTalk
from sayroll.rules.fifth_edition.book import CORE, MONSTERS
from sayroll.rules.fifth_edition.scene import SIDES, Deed, Result, Scene
from sayroll.rules.fifth_edition.sheets.creation import Pack
from sayroll.rules.fifth_edition.state import Adventure, Creature


def _characters(state: Adventure, who: Sequence[str] = ()) -> tuple[str, ...]:
    if not (names := tuple(name for name in who or SIDES.living(state, PARTY) if state.creatures[name].level)):
        raise Refusal("That is for characters with a class.")
    return names


def _foes(state: Adventure) -> list[Creature]:
    return [who for name, who in state.creatures.items() if who.monster and SIDES.side(state, name) == FOES]


def _award(scene: Scene, names: Sequence[str], each: int) -> Result:
    sheets = [scene.put(scene[name], xp=max(0, scene[name].xp + each)) for name in names]
    if ready := [who.name for who in sheets if bisect_right(CORE["xp"], who.xp) > who.level]:
        scene.context.tell(f"{listed(ready)} can level up.")
    totals = listed(f"{who.name} has {who.xp:,}" for who in sheets)
    return scene.outcome(f"{each:+,} xp{' each' * bool(names[1:])}: {totals}", total=each)


class AwardExperience(Deed, AwardTalk[Adventure]):
    def resolve(self, state: Adventure, context: Context) -> Self:
        return self.among(_characters(state, self.who), context, as_a_group=not self.who)

    def enact(self, scene: Scene) -> Result:
        return _award(scene, self.who, -self.points if self.takes_away else self.points)


class AwardVictory(Deed):
    """Each fallen foe's worth, once, split evenly."""

    who: tuple[str, ...] = ()

    wording = "award xp[ to {who}]"

    def enact(self, scene: Scene) -> Result:
        names = _characters(scene.state, self.who)
        if not (fallen := [who for who in _foes(scene.state) if (who.hp == 0 or who.has_quit) and who.xp]):
            raise Refusal("No fallen foe is in play that has not been counted.", suggestions=["award 100 xp each"])
        for who in fallen:
            scene.put(who, xp=0)
        return _award(scene, names, sum(who.xp for who in fallen) // len(names))


class RateEncounter(Deed):
    """Of some monsters, of a saved encounter, or else of the foes who are standing."""

    pack: tuple[Pack, ...] = ()
    label: str = ""

    wording = "how hard is [{pack}|{label:spell}|this fight]"

    def enact(self, scene: Scene) -> Result:
        levels = [scene[name].level for name in _characters(scene.state)]
        standing = (who for who in _foes(scene.state) if who.hp and not who.has_quit)
        sheets = scene.state.saved[self.label].values() if self.label else standing
        said = [pack.monster for pack in self.pack for _ in range(pack.count)]
        if not (foes := said or [who.monster for who in sheets if who.monster]):
            raise Refusal("No monster is in play.", suggestions=["how hard is 4 goblins"])
        step = bisect_right(CORE["foes_for_multiplier"], len(foes)) + (len(levels) < 3) - (len(levels) > 5)
        adjusted = int((xp := sum(MONSTERS[name].xp for name in foes)) * CORE["multipliers"][step])
        marks = {word: sum(each[level - 1] for level in levels) for word, each in CORE["thresholds"].items()}
        rating = next((word for word, mark in reversed(marks.items()) if adjusted >= mark), "trivial")
        scene.context.tell(f"Here {listed(f'{word} is {n:,}' for word, n in marks.items())}.", ruling="difficulty")
        verdict = f"That fight is {rating}: {xp:,} xp, which counts as {adjusted:,}"
        return scene.outcome(verdict, difficulty=rating, xp=xp, adjusted_xp=adjusted)
