"""The lines of a sheet that are kept as text, by label."""

from dataclasses import replace

from sayroll.rules.broncosaurus.state import Combatant

ALIGNMENT = "Alignment"
ALLIES = "Dinosaur allies"
ATTITUDE = "Attitude"
BUTCHERED = "Butchered for"
CAUSE = "Cause"
COMPANION = "Companion"
DESIGNS = "Robot designs"
HEIRLOOM = "Heirloom"
INVENTIONS = "Built"
TRAINING = "Trained to"


def noted(who: Combatant, label: str) -> list[str]:
    return who.notes[label].split(", ") if label in who.notes else []


def noting(who: Combatant, label: str, *items: str) -> Combatant:
    """With these as the whole of that line."""
    return replace(who, notes=who.notes.set(label, ", ".join(dict.fromkeys(items))))


def also_noting(who: Combatant, label: str, *items: str) -> Combatant:
    return noting(who, label, *noted(who, label), *items)


def ethos(who: Combatant) -> str:
    """`lawful`, `neutral` or `chaotic`; empty where the sheet has no alignment."""
    return who.notes.get(ALIGNMENT, "").partition(" ")[0]
