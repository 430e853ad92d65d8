"""Characters to start playing with."""

from sayroll.interpreter.game import Command, Context, Outcome, Refusal, listed
from sayroll.rules.broncosaurus.sheets.editing import Equip
from sayroll.rules.broncosaurus.sheets.naming import NAMES
from sayroll.rules.broncosaurus.sheets.quick_characters import QuickCharacter
from sayroll.rules.broncosaurus.sheets.showing import sheet_of
from sayroll.rules.broncosaurus.state import Encounter
from sayroll.rules.d20.basics import ABILITIES

LEVEL = 3

# Class, origin, scores from Strength to Charisma, and gear. The last weapon is the one in hand.
POSSE = {
    "Dusty": ("bronco rider", "confederate", (12, 15, 13, 8, 10, 14), ("lasso", "colt 45")),
    "Harper": ("soldier", "union", (13, 15, 14, 10, 12, 8), ("flak jacket", "trank gun", "winchester rifle")),
    "Wade": ("two fister", "confederate", (15, 13, 14, 8, 10, 12), ()),
    "Clara": ("machinist", "union", (8, 14, 12, 15, 13, 10), ("laser pistol",)),
}


class ReadyMadePosse(Command[Encounter]):
    def words(self) -> str:
        return "ready-made posse"

    def play(self, state: Encounter, context: Context) -> Outcome[Encounter]:
        if taken := [name for name in POSSE if NAMES.find(state, name)]:
            raise Refusal(f"The posse needs the name {taken[0]}, which is in play. Rename or remove that one first.")
        aside = Context(context.chance)  # what each step would tell is on the sheets
        for name, (trade, origin, scores, kit) in POSSE.items():
            character = QuickCharacter(name, trade, LEVEL, origin, tuple(ABILITIES), scores)
            state = character.resolve(state, aside).play(state, aside).state
            state = Equip(name, kit).play(state, aside).state
        verdict = f"Added {listed(f'{name} the {trade}' for name, (trade, *_) in POSSE.items())}, all of level {LEVEL}."
        sheets = [sheet_of(state.combatants[name]) for name in POSSE]
        return Outcome(state, verdict, data={"added": list(POSSE)}, sheets=sheets)
