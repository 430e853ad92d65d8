from dataclasses import dataclass

from sayroll.interpreter.game import (
    GRAMMARS,
    Command,
    Context,
    Outcome,
    Purpose,
    Refusal,
    Step,
    Vocabulary,
    count,
)
from sayroll.rules.broncosaurus.state import Encounter

SIZE_BONUS = {"tiny": 0, "small": 0, "medium": 0, "large": 2, "huge": 4, "gargantuan": 8, "colossal": 16}
DAMAGE, SAVE = Purpose("dart damage"), Purpose("the Fortitude save")


@dataclass(frozen=True)
class TrankDart(Command[Encounter]):
    size: str = "medium"
    bonus: int | None = None
    dc: int = 15

    def words(self) -> str:
        return f"trank dart {self.size} fort{'' if self.bonus is None else f' {self.bonus:+}'} dc {self.dc}"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        bonus = SIZE_BONUS[self.size] if self.bonus is None else self.bonus
        if 20 + bonus < self.dc:
            raise Refusal(f"A Fortitude save at {bonus:+} can never reach DC {self.dc}, so the dart would never end.")
        chance = context.chance

        def one_round(_: None) -> Step[None]:
            damage = chance.die(6, DAMAGE)
            passed = chance.reaches(20, self.dc - bonus, SAVE)
            for face in chance.latest:
                result = "passes" if passed else "fails"
                context.tell(f"d6 {damage} subdual; Fortitude d20 {face} {bonus:+} = {face + bonus} {result}.")
            return Step(None, damage, passed)

        _, total = chance.repeat(one_round, None)
        saves = sum(draw.purpose == SAVE for draw in chance.drawn)
        if self.bonus is None:
            context.tell(
                f"Ruling: a {self.size} target borrows the gas bomb's size bonus, {bonus:+}, as its Fortitude."
            )
        verdict = f"{total} subdual damage, shaken off after {count(saves, 'save')} at DC {self.dc}."
        return Outcome(state, verdict, total=total, data={"saves": saves})


GRAMMAR = GRAMMARS / "broncosaurus_combat.lark"
COMMANDS = (TrankDart,)
SOUND_ALIKES = {"trank": ("drank", "rank", "tank", "frank")}


def terms() -> Vocabulary:
    return {}
