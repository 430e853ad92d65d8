"""What hit points and subdual damage leave a creature able to do."""

DEAD_AT = -10
MASSIVE_DAMAGE, MASSIVE_DAMAGE_DC = 50, 15
STABILIZE_PERCENT = 10


def health(hp: int, subdual: int, *, stable: bool = False) -> tuple[str, ...]:
    """The conditions that follow from these totals, gravest first."""
    if hp <= DEAD_AT:
        return ("dead",)
    if hp < 0:
        return ("stable" if stable else "dying", "unconscious")
    if subdual > hp:
        return ("unconscious",)
    if hp < 1:
        return ("disabled",)
    return () if subdual < hp else ("staggered",)


def natural_healing(level: int, hours: int, *, in_bed: bool = False) -> tuple[int, int]:
    """The hit points and the subdual damage that this much rest heals."""
    return level * (hours // 24) * (3 if in_bed else 2) // 2, level * hours
