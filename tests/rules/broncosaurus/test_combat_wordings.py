"""Each way of putting a command comes to its canonical words. The phrases are model-written."""

import pytest

from sayroll.rules.broncosaurus.book.creatures import CREATURES
from sayroll.rules.broncosaurus.book.weapons import WEAPONS
from tests.support.table import Table

WORDINGS = {
    "trank dart huge fort dc 15": ["tranq dart on a huge creature", "dart hits a huge target", "huge trank dart"],
    "trank dart large fort +6 dc 15": ["trank dart, large, fort plus six, dc fifteen", "trank dart large +6 fort"],
    "trank gun at stegosaurus fort dc 15": [
        "shoot the stegosaurus with a trank dart",
        "put a dart in the stegosaurus",
        "the stegosaurus is hit by a trank dart",
        "tranquilize the stegosaurus",
    ],
    "colt 45 +5 against ac 16": [
        "colt .45 +5 vs ac 16",
        "attack with the colt at +5 vs 16",
        "+5 to hit with a colt, ac 16",
    ],
    "Jesse attacks Raptor 2 with winchester rifle": [
        "Jesse shoots at raptor two with his Winchester",
        "Jesse takes a shot at the second raptor",
        "roll an attack for Jesse against raptor 2",
        "have Jesse attack raptor number 2",
        "shoot raptor 2",
    ],
    "Jesse attacks Raptor 1 with colt 45 at 90 feet": [
        "Jesse draws his colt and shoots raptor 1 from 30 yards",
        "Jesse aims his revolver at raptor 1 and fires, it's 90 feet away",
        "Jesse opens up on raptor 1 with the colt at ninety feet",
    ],
    "Jesse attacks Raptor 1 with colt 45 as a full attack": ["Jesse full attacks raptor 1 with the colt"],
    "Raptor 1 and Raptor 2 roll listen check": ["have raptor 1 and raptor 2 roll listen"],
    "Raptor 1 and Raptor 2 take 3 damage": ["deal 3 to raptor 1 and raptor 2"],
    "trank dart colossal fort dc 15": ["run a dart for a colossal dino", "a colossal creature gets darted"],
    "show Jesse's shots": ["how much ammo is left", "how many shots do I have"],
    "lookup byproducts of stegosaurus": ["what can I get from a dead stegosaurus"],
    "roll damage with bronto gun": ["roll the bronto gun's damage"],
    "odds roll damage with bronto gun": ["average damage of the bronto gun"],
    "Raptor 1 rolls damage with bite": ["roll bite damage for raptor 1"],
    "add 2 compsognathus": [
        "put 2 compies on the map",
        "there are two compys",
        "add a couple of compies",
        "add a pack of 2 compies",
    ],
    "Raptor 1 is prone": ["raptor 1 is knocked prone", "raptor 1 is knocked down", "raptor 1 falls over"],
    "Jesse attacks Raptor 1 with frag grenade": ["Jesse chucks a grenade at raptor 1", "Jesse frags raptor 1"],
    "Jesse attacks with winchester rifle, got 15": ["I rolled a 15 for Jesse's attack", "Jesse's attack roll is 15"],
    "heal Jesse fully": ["restore Jesse to full health"],
    "heal Jesse for 6": ["Jesse gets healed for 6"],
    "Kit is a level 6 spy": ["we have a level 6 spy named Kit"],
    "roll damage with dust gun": ["roll hit location for the dust gun", "roll where the dust gun hits"],
    "Raptor 1 is dead": ["raptor 1 dies"],
    "t rex attacks Jesse with bite": ["the T-rex bites Jesse", "the tyrannosaurus attacks Jesse"],
    "roll critical damage with colt 45": [
        "colt critical damage",
        "crit with the colt",
        "roll crit damage for the colt",
    ],
    "Jesse rolls reflex save dc 14": [
        "roll a reflex save for Jesse dc 14",
        "Jesse makes a DC 14 reflex save",
        "reflex for Jesse against fourteen",
    ],
    "Jesse rolls fortitude save, got 12": [
        "Jesse got a twelve on his fort save",
        "I rolled a 12 on Jesse's fort save",
        "Jesse's fort save was a 12",
    ],
    "Raptor 1 takes 4 damage": [
        "deal 4 damage to raptor 1",
        "Jesse hits raptor 1 for 4",
        "take 4 off raptor 1",
        "raptor one loses four hit points",
    ],
    "heal Jesse for 5": ["Jesse regains five hit points", "restore 5 hp to Jesse", "give Jesse 5 hit points"],
    "set Jesse's ac to 12": [
        "Jesse's armor class is 12",
        "make Jesse's AC 12",
        "raise Jesse's AC by 2",
        "Jesse's AC goes up by 2",
        "bump Jesse's AC to 12",
    ],
    "show Jesse's hp": ["how many hit points has Jesse got", "is Jesse alive", "what's Jesse's HP"],
    "Tess is a level 2 machinist": ["Tess is a second level machinist", "create a level 2 machinist named Tess"],
    "odds colt 45 +5 against ac 16": ["chance of a crit with the colt plus 5 against AC 16"],
    "odds Jesse rolls will save dc 15": ["how likely is Jesse to make a DC 15 will save"],
}


@pytest.fixture
def table():
    return Table("broncosaurus", "Jesse is a level 3 soldier", "add 2 raptors")


@pytest.mark.parametrize(
    ("words", "phrase"), [(words, each) for words, phrases in WORDINGS.items() for each in phrases]
)
def test_a_wording(table, words, phrase):
    assert table.ok(phrase)["command"] == words


@pytest.mark.parametrize(
    "chatter",
    [
        "Jesse hits",
        "Jesse sleeps",
        "a small knife",
        "+1 dagger",
        "my dad is a spy",
        "he is a soldier",
        "Jesse takes the shotgun",
    ],
)
def test_loose_talk_changes_nothing(table, chatter):
    before = table.shell.campaign.world
    assert table(chatter)["kind"] != "roll"
    assert table.shell.campaign.world is before


def test_every_weapon_attacks_and_every_creature_fights(table):
    table.ok("Jesse has hp 9000 and str 20")
    for weapon in WEAPONS.keys() - {"grenade launcher"}:
        assert table.ok(f"Jesse attacks raptor 1 with {weapon} +20, got 15")["outcome"] != "miss", weapon
        table.ok("undo")
    for species in CREATURES.keys() - {"velociraptor"}:
        assert table.ok(f"{species} full attacks Jesse, got 19")["total"] > 0, species
        table.ok("undo")
