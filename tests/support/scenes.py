"""A table in the middle of each kind of game."""

from tests.support.table import Table

SCENES = {
    "fifth-edition": (
        *("Ada is a level 9 fighter", "Bo is a level 9 wizard", "Cy is a level 9 cleric"),
        *("Ada wields a longsword", "add 2 orcs", "add an ogre"),
    ),
    "broncosaurus": ("Ada is a level 5 soldier with hp 90", "Bo is a level 5 spy with hp 90", "add 2 raptors"),
    "dino-riders": ("new team Ada the rogue and Bo the stegosaurus",),
    "dystopian-sky": ("ready-made crew",),
    "kaleidoscope": ("new game with Ada, Bo and Cy",),
    "blades": (
        *("new character Ada with prowl 2, skirmish 1, finesse 1", "new character Bo with prowl 1"),
        "new clock Alarm with 6 segments",
    ),
    "fate": ("new character Ada with fight 4", "new character Bo", 'Ada has aspect "Tall"'),
    "ironsworn": ("new character Ada with edge 3", "new character Bo", "new dangerous fight Wolf"),
}


def last_reply(game, talk, *, attended=False):
    """`talk` has " | " between its lines. Any but the last may be refused."""
    table = Table(game, *SCENES[game])
    table.shell.attended = attended
    return [table(line) for line in talk.split(" | ")][-1]
