import pytest

from tests.support.scenes import last_reply

ORDER = "initiative: orc 1 20, Ada 15, orc 2 12, the ogre 10"


@pytest.mark.parametrize(
    ("talk", "text"),
    [
        (f"{ORDER} | orc 1 runs away", "Orc 1 flees. Round 1: Ada's turn."),
        (f"{ORDER} | orc 2 surrenders | next turn | next turn", "Ogre 1's turn"),
        (f"{ORDER} | orc 2 surrenders | the orcs rejoin the fight | next turn | next turn", "Orc 2's turn"),
        (f"{ORDER} | the orcs and the ogre flee", "Orc 1, Orc 2 and Ogre 1 flee"),
        ("initiative: orc 1 20 | orc 1 flees", "Orc 1 flees"),
        ("the orcs flee | Ada attacks", "Ogre 1 with longsword"),
        ("the ogre surrenders | award xp", "+150 xp each"),
        ("the ogre surrenders | show the ogre", "59 hp, surrendered"),
        ("the ogre is grappled | the ogre flees", "cannot flee while grappled"),
        ("the ogre takes 60 damage | the ogre surrenders", "cannot act"),
        ("Bo runs away", "Only foes"),
        ("the ogre comes back", "Nobody like that"),
    ],
)
def test_foes_who_leave_a_fight(talk, text):
    assert text in last_reply("fifth-edition", talk)["text"]
