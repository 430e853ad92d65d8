"""The book's five d6 tables."""

from typing import NamedTuple

BOOK = "Kaleidoscope"
# The book has no headings, so these name its parts.
CHARACTERS, THE_COIN, SPACE_SUITS, WINNING = (
    f"{BOOK}, {part}" for part in ("characters", "the coin", "space-suits", "winning")
)

FEWEST_PLAYERS = 3
FATAL_TAILS = 3

TRAITS = ("neurotic", "thickly-accented", "belligerent", "superstitious", "cowardly", "robot")
JOBS = ("scientist", "engineer", "pilot", "passenger", "linguist", "medic")
SECRETS = (
    "terminally ill",
    "engaged",
    "three days from retirement",
    "expecting a baby",
    "the rocket company's owner",
    "a spy",
)
TELLTALES = (
    "secret", "hiding", "hidden", "private", "confidential", "terminally", "engaged", "retirement", "retiring",
    "expecting", "baby", "pregnant", "owner", "company", "spy",
)  # fmt: skip
"""A line with one of these may be telling a secret."""
DISASTERS = (
    "core meltdown", "robot mutiny", "computer malfunction", "cosmic storm", "space squid", "tear in space-time",
)  # fmt: skip
DETAILS = {"trait": TRAITS, "job": JOBS, "secret": SECRETS}


class Result(NamedTuple):
    """A row of the encounter table."""

    outcome: str
    story: str
    kills_flicker: bool = False
    kills_other: bool = False


ENCOUNTERS = (
    Result("burn", "{flicker} burns alive in a fuel leak", kills_flicker=True),
    Result("impact", "{flicker} and {other} both die in the impact", kills_flicker=True, kills_other=True),
    Result("escape", "{flicker} struggles with {other} and escapes"),
    Result("miss", "{flicker} and {other} just miss each other"),
    Result("smash", "{flicker} smashes {other}'s helmet", kills_other=True),
    Result("fry", "{flicker} fries {other} with a ray gun", kills_other=True),
)
