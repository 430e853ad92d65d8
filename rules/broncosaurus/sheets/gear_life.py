"""How long gear lasts in use. A sheet's `spent` holds the hours or months so far."""

from sayroll.rules.broncosaurus.state import Combatant

REACTIVE = "reactive armor"

# A pack has 50 charges. Melee weapons drain 1 an hour and powered armor 5 (pp. 51, 56).
ENDURANCE = {
    **dict.fromkeys(("energy gauntlet", "laser lance", "laser prod", "laser sword"), (50, "hours")),
    "powered armor": (10, "hours"),
    "screamer knife": (2, "months"),
    REACTIVE: (4, "months"),  # of adventuring
}


def is_drained(who: Combatant, kit: str) -> bool:
    return kit in ENDURANCE and who.spent.get(kit, 0) >= ENDURANCE[kit][0]


def months_overdue(who: Combatant) -> int:
    """Each costs reactive armor a point of its bonus."""
    return max(0, who.spent.get(REACTIVE, 0) - ENDURANCE[REACTIVE][0])
