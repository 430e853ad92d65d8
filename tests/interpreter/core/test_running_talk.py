"""Lines whose sense depends on those before them, and on who says them. They are model-written."""

import pytest

from tests.support.scenes import last_reply

TOTALS, OWN = "everyone reports totals", "everyone rolls own dice"
SAVES = "Ada, Bo and Cy roll con saves dc 12, got 3, 18 and 4"


@pytest.mark.parametrize(
    ("game", "talk", "why"),
    [
        ("fifth-edition", f"{TOTALS} | Cy, roll perception | Bo: I rolled a 14", "Cy's, and not Bo's"),
        ("fifth-edition", f"{TOTALS} | Cy, roll perception | Bo, 9", "Cy's, and not Bo's"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Cy | does a 15 hit? | Cy: no, 18", "and not Cy's"),
        ("blades", f"{OWN} | everyone roll prowl | Bo: 4 and 1", "Ada's, and not Bo's"),
        ("fate", f"{TOTALS} | Bo attacks Ada with fight against athletics | Ada: I got a 5", "Bo's, and not Ada's"),
        ("broncosaurus", f"{TOTALS} | raptor 2 attacks Bo | 17 | sorry, 19", "Try: 19 | Raptor 2 attacks Bo"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Cy | Ada, you take 6 damage | sorry, 7", "may be a correction"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | natural 19 | that's 23", "was the attack's total"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre with advantage | 12 and 18", "Give one total"),
        ("fifth-edition", f"{TOTALS} | Ada and Bo roll stealth | 13 | 21 | Bo: sorry, 23", "none is awaited"),
        ("fifth-edition", f"{TOTALS} | orc 1 attacks Bo | Cy: no, 16 with the aura", "and not Cy's"),
        ("fifth-edition", f"{TOTALS} | Cy, roll medicine | Bo, you roll it", "No roll by Bo"),
        ("fifth-edition", f"{TOTALS} | Ada and Bo roll stealth | Ada 12, Bo 18, Cy 3", "more rolls than"),
        ("fifth-edition", "Bo: Cy, Ada is prone", "what Cy has to do"),
        ("dystopian-sky", f"{OWN} | Atlas, roll brawn | Atlas: my brawn is 5", "the figure on the sheet"),
        ("blades", "Ada: I've got 3 stress", "a running total"),
        ("blades", "Ada: I've taken 6 stress", "a running total"),
        ("blades", "Ada: I got a 5 in prowl", "a running total"),
        ("blades", "that's 3 ticks on Alarm now", "a running total"),
        ("blades", "Ada rolls prowl, got 2 and 6 | so that's a 6", "none is awaited"),
        ("blades", "Ada rolls prowl | so 6 and 2", "none is awaited"),
        ("fate", "Ada rolls fight | Ada spends a fate point | Ada invokes Tall", "pays its own cost"),
        ("ironsworn", "Ada takes 2 health", "up or down"),
        ("ironsworn", "Ada: mark progress on the journey", '"on the journey"'),
        ("ironsworn", "Ada: Bo stumbles, so I clash with iron", "Try: Ada: I clash with iron"),
        ("fate", "Bo rises from the water. Bo goes first.", "Try: Bo goes first"),
        ("fate", "it's Bo's turn to buy snacks", "something else"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre twice | 18 and 12", "one total at a time"),
        ("fifth-edition", f"{TOTALS} | Bo casts scorching ray at the ogre | 15, 22 and 8", "one total at a time"),
        ("fifth-edition", f"{OWN} | Ada attacks the ogre | 15 | 8, plus 2 for rage", "the die alone"),
        ("fifth-edition", "Ada attacks the ogre | Ada: I forgot the hex, that's 4 more damage", "Say who takes it"),
        ("fifth-edition", "Cy casts spiritual weapon and attacks the ogre", "makes its own attack"),
        ("fifth-edition", "Ada rolls stealth | Bo, again", "what Bo is to roll"),
        (
            "dystopian-sky",
            f"{OWN} | the guard attacks Nova | Nova rolls stealth | 15 | Nova: sorry, 15 total",
            "may be a correction",
        ),
        ("blades", "new clock Fire with 4 segments | new clock Rite with 8 segments | tick both clocks", "and not 2"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | natural 15 | so 19 total", "was the attack's total"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 19 | 18 on the save", 'a roll for "save"'),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 19 | 18 on the grapple", 'a roll for "grapple"'),
        ("fifth-edition", "Ada: I take one for the team", "If that is damage"),
        ("fifth-edition", "initiative: Ada 20, Bo 10 | I'm done", "table talk"),
        ("fifth-edition", "initiative: Ada 20, Bo 10 | Bo: I'm done", "not Bo's"),
        ("dystopian-sky", f"{OWN} | Nova, roll stealth | Nova: I have a 5 in stealth", "the figure on the sheet"),
        ("fate", f"{OWN} | Ada rolls fight | Bo: actually never mind", "Ada's, and not Bo's"),
        ("blades", "Ada takes 4 stress | Ada gets 1 stress back", "up or down"),
        ("ironsworn", "Ada endures 2 harm and loses 2 health", "sees to health itself"),
        ("fifth-edition", "Bo rolls arcana | they take 28 fire damage", "Say it with a name"),
        ("fifth-edition", "Ada takes 10 damage | Ada: I've got 6 hit points", "a running total"),
        ("fifth-edition", "Ada and Bo roll con saves | those who failed take 7", "cannot tell who passed"),
        ("fifth-edition", f"{SAVES} | undo | those who failed take 7", "cannot tell who passed"),
        ("fifth-edition", f"{SAVES} | Ada attacks the ogre | those who failed take 7", "cannot tell who passed"),
        (
            "fifth-edition",
            f"{SAVES} | Ada rolls a dex save dc 9, then those who failed take 7",
            "cannot tell who passed",
        ),
        ("fifth-edition", "Ada and Bo roll con saves dc 1 | those who failed take 7", "Nobody failed"),
    ],
)
def test_it_is_refused_with_its_reason(game, talk, why):
    reply = last_reply(game, talk)
    assert not reply["ok"]
    assert why in reply["text"]


@pytest.mark.parametrize(
    ("game", "talk"),
    [
        ("fifth-edition", "Ada takes 5 damage | and Bo, what do you do?"),
        ("fifth-edition", "Ada takes 3d6 damage | Bo takes half"),
        ("fifth-edition", "Ada and Bo take 10 damage | Bo takes half"),
        ("fifth-edition", "Ada rolls stealth | does an 18 hit Bo?"),
        ("fifth-edition", "Ada rolls stealth | 22 to hit you"),
        ("broncosaurus", "Ada rolls spot | does an 18 hit Bo?"),
        ("broncosaurus", "Ada: 12 plus 1"),
        ("broncosaurus", "Ada, listen"),
        ("broncosaurus", "Bo: I see them, hide!"),
        ("fifth-edition", "Bo: ah, nature"),
        ("fifth-edition", "Ada takes 8 damage | that hit Cy"),
        ("fifth-edition", f"{TOTALS} | Cy casts cure wounds on Ada | 3 damage"),
        ("fate", "Ada's drive is terrible"),
        ("fifth-edition", "Ada and Bo roll stealth dc 15 | Ada, take plus two on that"),
        ("fifth-edition", "the ogre attacks Ada | Ada: I get plus two on that"),
        ("kaleidoscope", "roll the disaster | Cy: skip my turn"),
        ("fifth-edition", "add a hill giant | Ada grapples the hill giant"),
        ("fifth-edition", "Ada rolls stealth | Bo: I have advantage on that"),
        ("fifth-edition", "Ada attacks the ogre | it has disadvantage"),
        ("fifth-edition", "Ada takes 5 damage | that gets a plus two"),
        ("fifth-edition", f"{TOTALS} | Ada rolls stealth | neither"),
        ("fifth-edition", "Ada attacks the ogre | orc 1 attacks Bo | Ada: I attack the same target"),
        ("fifth-edition", "Bo casts fire bolt at the ogre | Bo: would a 20 hit the ogre?"),
        ("fifth-edition", f"{TOTALS} | Ada and Bo, dex save dc 14, 3d6 fire, half on a success | Ada: 15"),
        ("fifth-edition", "Ada takes 10 | Bo: that was a long rest"),
        ("fifth-edition", "the wolves run into the woods"),
        ("fifth-edition", f"{SAVES} | everyone roll dex saves | those who failed take 7"),
        ("fifth-edition", "Ada rolls a con save dc 30 | and Bo | those who failed take 7"),
        ("fifth-edition", "Ada attacks the ogre | Bo: it's my roll"),
        ("fifth-edition", "Bo: orcs, surrender!"),
        ("broncosaurus", "Bo: raptor 1, give up!"),
        ("fifth-edition", "Ada takes 10 | Ada: I take half"),
        ("fifth-edition", f"{SAVES} | Ada, Bo and Cy take 10 | Bo, you take half"),
        ("fifth-edition", "Bo casts fireball at the ogre | Bo: what about orc 1?"),
        ("kaleidoscope", "roll the disaster | Bo: pass"),
        ("kaleidoscope", "roll the disaster | Ada grabs the pod | Bo misses | Ada: hang on"),
        ("dino-riders", f"{OWN} | Ada rolls action | Ada: nice one"),
        ("blades", f"{OWN} | Ada rolls prowl | 4 and 2 | Ada: mine was a 5"),
        ("fifth-edition", "Cy, roll arcana, 14"),
        ("fifth-edition", "Bo: Cy, roll arcana, 14"),
        ("fifth-edition", "Bo: I cast magic missile at the ogre, 3"),
        ("fifth-edition", "Ada: I rage and attack the ogre"),
        ("broncosaurus", "Bo, hide!"),
        ("broncosaurus", "Ada: I shoot it | Bo: ha, nice one"),
        ("broncosaurus", "Bo, fort save dc 40 or be stunned until dawn"),
        ("fate", "Ada rolls fight against 3 | that's great"),
        ("dystopian-sky", "everyone roll stealth dc 12, Nova has advantage"),
        ("dystopian-sky", "let me check Nova's agility"),
        ("dino-riders", "nice action, Ada"),
        ("dino-riders", "nice landing"),
        ("fate", "Ada rolls +4 fight"),
        ("fate", "Ada: that's a fate point"),
        ("fate", "Ada: I spend a fate point | Ada: that's plus two"),
        ("fate", "Ada: I get +2 to fight"),
        ("fifth-edition", "Bo takes 40 | Bo: wait, I had 5 temp hit points"),
        ("blades", "Ada: the study"),
        ("fifth-edition", "the ogre takes 70 damage | how much XP was that?"),
        ("fifth-edition", "the ogre takes 70 damage | did that kill them?"),
        ("fifth-edition", "Ada attacks the ogre | second attack is 22 points of damage"),
        ("fate", "Ada: okay, I concede, you're taller"),
        ("fate", "Ada rolls fight at plus 4"),
        ("blades", "Ada takes level 2 harm, ouch"),
        ("blades", "roll prowl | Ada: ouch"),
        ("ironsworn", "Ada: I lose 1 supply | Bo: me too"),
    ],
)
def test_it_does_nothing(game, talk):
    assert not last_reply(game, talk)["ok"]


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("fifth-edition", "Bo rolls arcana | Cy, you step on a plate | you take 7 damage", "Who? Ada, Bo or Cy?"),
        ("fifth-edition", "Cy rolls arcana | Bo touches the idol | she takes 4 damage", 'Who is "she"? Cy or Bo?'),
        ("fifth-edition", "Bo rolls arcana | Bo, the idol glows | you take 7 damage", "Bo takes 7"),
        ("fifth-edition", f"{TOTALS} | Bo: stealth, 14", "Bo's Stealth check comes to 14"),
        ("fifth-edition", f"{TOTALS} | Ada takes 58 damage | Ada: death save, 14", "Ada succeeds with 14"),
        ("fifth-edition", f"{TOTALS} | I am Ada | I attack the ogre, 18 | 7", "with longsword for 7"),
        ("broncosaurus", f"{TOTALS} | Bo: I roll spot, 17", "comes to 17"),
        ("fifth-edition", "Bo casts haste on Bo | Bo takes 9 damage | sorry, that was 7, not 9", "Bo takes 7 damage"),
        ("broncosaurus", "fort save dc 12, Ada", "Ada's Fortitude save"),
        ("broncosaurus", "Ada: I shoot raptor 1 | Ada: wait, I meant raptor 2", "Amended to: Ada attacks Raptor 2"),
        ("broncosaurus", "set Ada's hp to -2 | Bo: first aid on Ada, rolled a 16", "Ada is stable"),
        ("broncosaurus", "initiative: Ada 20, Bo 10 | Ada: that's me done", "Bo's turn"),
        ("fate", "Bo takes 2 physical stress | make that 1", "physical stress 1 of 3"),
        ("fate", "new character Cy | turn order Ada, Bo, Cy | Ada: I pass to Bo | whose turn is it", "to go: Cy."),
        ("fifth-edition", "Bo casts fireball at the ogre | and orc 1 too", "to: Bo casts fireball on Ogre 1 and Orc 1"),
        ("fifth-edition", "Bo casts fireball at the ogre | and orc 1 too | show Bo's slots", "level 3 (2 of 3)"),
        ("fifth-edition", "Bo casts fire bolt at the ogre | and orc 1 too | undo | undo", "fire bolt on Ogre 1"),
        ("fifth-edition", "orc 1 hits Ada for 8 | no, that hit Bo, not Ada", "Amended to: Bo takes 8 damage"),
        ("fifth-edition", "Ada rolls stealth | Bo: that was meant to be my roll", "Amended to: Bo rolls stealth"),
        ("fifth-edition", f"{TOTALS} | Ada takes 20 | Cy casts cure wounds on Ada | 7 points", "Ada regains 7"),
        ("fifth-edition", f"{TOTALS} | Ada takes 20 | Cy casts cure wounds on Ada | 7 hit points", "Ada regains 7"),
        ("broncosaurus", "set Ada's hp to -2 | Bo: heal check on Ada, got 16", "Ada is stable"),
        ("broncosaurus", "Ada takes 2 damage | Bo: heal check on Ada, got 16", "Bo's Heal check comes to 16"),
        ("blades", 'Ada takes level 2 harm "Cut" | make that level 1', 'lesser harm "Cut"'),
        ("blades", "new crew Lantern | Lantern takes 4 heat | knock 2 off the heat", "heat is 2 of 9"),
        ("ironsworn", "we're down 2 supply | we're up 1 supply", "supply is 4 of 5"),
        ("ironsworn", "new epic vow Find the Healer | mark progress on Find the Healer", "Find the Healer has 0 of 10"),
        ("fifth-edition", "the ogre attacks Cy | orc 2 attacks the same target", "Cy with greataxe"),
        ("fifth-edition", "Bo levels up | no, Ada", "Set Ada's level to 10"),
        ("fifth-edition", f"{TOTALS} | Ada and Bo roll stealth | 3 | 9 | Bo: wait, mine was a 14", "Bo comes to 14"),
        ("kaleidoscope", "roll the disaster | Ada: pass", "Bo's turn"),
        ("dino-riders", f"{OWN} | Ada and Bo roll action | Ada: 4 | Ada: 6", "10 on Action"),
        ("dystopian-sky", f"{OWN} | Nova rolls stealth dc 15 | Nova: 12 | Nova: oops no, 13", "d20 13"),
        ("dystopian-sky", "Nova rolls stealth dc 12, got 5 | that gets a plus two", "Stealth is 12 against DC 12"),
        ("dino-riders", "Ada rolls bond | you get minus one on that", "Amended to: Ada rolls bond -1"),
        ("fifth-edition", "Ada rolls arcana | take advantage on that, Ada", "to: Ada rolls arcana check with adv"),
        ("fate", "Ada rolls fight against 2 | that gets a plus two", "Amended to: Ada rolls fight against 2 +2"),
        ("fifth-edition", f"{TOTALS} | Ada rolls stealth | Ada: 8 here", "comes to 8"),
        ("fifth-edition", "Ada attacks the orc | neither", "Cancelled"),
        ("fifth-edition", "the ogre attacks Ada with its club", "with greatclub"),
        ("fifth-edition", "Ada shoves orc 1 prone, got 20 and 1 | how is orc 1", "15 hp, prone"),
        ("fifth-edition", "Ada shoves orc 1 back, got 20 and 1 | how is orc 1", "15 of 15 hp."),
        ("fifth-edition", "Ada grapples the ogre, got 20 and 1 | how is the ogre", "59 hp, grappled"),
        ("fifth-edition", "Ada grapples the ogre, got 1 and 20 | how is the ogre", "59 of 59 hp."),
        ("blades", "new crew Lantern | take 4 heat | you take 2 heat", "heat is 6 of 9"),
        ("blades", "Ada takes 1 stress | Ada takes another 2 stress", "3 of 9"),
        ("blades", "Bo takes another level 1 harm, battered", "level 1 harm, battered"),
        ("blades", "Ada: I mark an xp in prowess", "prowess xp is 1"),
        ("blades", "tick Alarm by 3 | clear one from Alarm | what's the Alarm at?", "filled 2 of 6"),
        ("fifth-edition", "Ada attacks the ogre | Cy casts bless on Ada | Bo attacks the same target", "Ogre 1"),
        ("fifth-edition", "Ada attacks the ogre | Bo grapples orc 1 | Cy attacks the same guy", "Orc 1"),
        ("fifth-edition", "the ogre attacks Cy | the same target takes 5 damage", "Cy takes 5"),
        ("fifth-edition", f"{SAVES} | roll 2d6 | those who failed take 7", "Ada takes 7"),
        ("fifth-edition", "the 2 goblins run into the room", "Added Goblin 1"),
        ("fifth-edition", f"{TOTALS} | Bo, dex save dc 14 or take 3d6 fire | Bo: 11 fire damage | 2", "(27 of 38 hp)"),
        ("fifth-edition", "the ogre crits Bo for 19", "Bo takes 19 damage"),
        ("fifth-edition", "Ada slips and falls", "prone"),
        ("fifth-edition", "Bo takes 5 damage | call that a long rest", "Bo has 38 of 38"),
        ("fifth-edition", "Ada: I run up and swing my longsword at the ogre", "Ogre 1 with longsword"),
        ("fifth-edition", "Ada, perception", "Ada's Perception check"),
        ("fifth-edition", "two goblins burst in", "Added Goblin 1 and Goblin 2"),
        ("fifth-edition", "Ada: my AC is 18 | what's Ada's AC", "18"),
        ("fifth-edition", "Ada rolls stealth | you guys too", "checks: Bo comes to"),
        (
            "fifth-edition",
            "Ada takes 10 damage | Bo and Cy, you take half",
            "Bo takes 5 damage (33 of 38 hp); Cy takes 5",
        ),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Bo | does an 18 hit Bo? | 9", "hits Bo with greatclub for 9"),
        ("fifth-edition", f"{TOTALS} | Ada: does a 13 hit the ogre? | 8", "Ada hits Ogre 1 with longsword for 8"),
        ("fifth-edition", f"{TOTALS} | Ada, dex save dc 12 | 7, I fail", "fails with 7"),
        ("fifth-edition", "Ada attacks the ogre | Ada: second attack, same target", "Ogre 1 with longsword"),
        ("fifth-edition", "Ada takes 10 damage | Ada: I got 6 hit points back", "Ada regains 6"),
        (
            "fifth-edition",
            f"{SAVES} | those who failed take 7 fire damage",
            "Ada takes 7 damage (51 of 58 hp); Cy takes",
        ),
        ("fifth-edition", f"{SAVES} | whoever failed takes 7 | anyone who made it takes half", "Bo takes 3 damage"),
        ("dystopian-sky", "Nova and Echo roll stealth dc 12, got 20 and 1 | those who failed roll agility", "Echo"),
        ("broncosaurus", "Ada, fort save dc 40 or be stunned for a round", "stunned (1 round)"),
        ("broncosaurus", "Ada, fort save dc 40 or be stunned by the blast", "hp, stunned"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | 19 | Ada takes 13", "hits Ada with greatclub for 13"),
        ("fifth-edition", f"{TOTALS} | the ogre attacks Ada | 19 | you take 13", "hits Ada with greatclub for 13"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 19 | you take 3 damage", "Ada takes 3 damage"),
        ("fifth-edition", f"{TOTALS} | Cy, roll perception | Bo: Cy got 14", "14"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 18 | 8 | sorry, 9", "with longsword for 9"),
        (
            "fifth-edition",
            f"{TOTALS} | everyone roll stealth | Cy: 3 | Cy: oh wait, that's a 13 | Ada 12, Bo 18",
            "Cy comes to 13",
        ),
        (
            "broncosaurus",
            "initiative: Ada 20, raptor 1 15, Bo 10 | raptor 1, you're up, Bo, you're next",
            "Raptor 1's turn",
        ),
        ("dystopian-sky", f"{OWN} | Echo, roll hacking | Echo: I need a 12 | Echo: 9", "d20 9"),
        ("kaleidoscope", "roll the disaster | Ada grabs the pod | Bo misses | Ada has the pod", "It is Cy's turn"),
        ("broncosaurus", "Ada rolls hide, got 3 | Ada, roll spot, actually make that listen | undo | why", "Hide"),
        ("blades", "Ada rolls prowl pushing for effect, got 4, 1 | show Ada's stress", "2 of 9"),
        ("dino-riders", "Ada: Bo and I roll action", "for Ada and Bo"),
        ("dino-riders", f"{OWN} | Ada and Bo roll action | Ada: I got 4 and Bo got 6", "10 on Action"),
        ("kaleidoscope", "roll the disaster | Ada: I miss | Bo: you missed", "Who? Ada or Cy?"),
        ("blades", f"{OWN} | Ada rolls prowl | 4 and 2 | sorry, 6 and 2", "Success with 6"),
        ("blades", f"{OWN} | Ada, roll prowl | Ada: I'll roll finesse instead | 6 | got 5", "none is awaited"),
        ("fate", "Ada rolls fight against 3 | I meant great", "against 4"),
        ("blades", "Ada rolls prowl | Ada spends 2 stress to push herself | show Ada's stress", "2 of 9"),
        ("blades", "Ada takes 3 stress | Ada spends 2 stress to call the fog", "5 of 9"),
        ("blades", "Ada rolls prowl, got 2 and 6 | sorry, that was a 3, not a 6", "pool 2, 3"),
        ("blades", "Ada: I'll resist that", "Which attribute? insight, prowess or resolve?"),
        ("blades", "Ada: I'll resist that | with prowess", "Ada resists"),
        ("fate", "Bo attacks Ada with fight | athletics", "against Ada's"),
        ("fate", "Ada goes first | over to Bo", "Bo's turn"),
        (
            "fate",
            f"{OWN} | Ada attacks Bo with fight against will | 2 pluses, 2 blanks | all blanks",
            "6 against Bo's 0",
        ),
        ("blades", "Ada rolls prowl | Bo: I'll help", "assisted by Bo"),
        ("blades", "Ada rolls prowl, got 2 and 3 | sorry, that 3 was a 5", "pool 2, 5"),
        ("ironsworn", "Ada: it lunges at me, so I clash with iron", "Rolled: action"),
        ("ironsworn", "Ada: I lose a supply, my pack got slashed", "4 of 5"),
        ("dino-riders", f"{OWN} | Ada and Bo roll action | 5 | 7 | Ada: sorry, my die was a 6", "13 on Action"),
        ("dino-riders", f"{OWN} | Ada and Bo roll action | 5 | 7 | Bo: sorry, my die was a 6", "11 on Action"),
        ("dino-riders", "both of you give me action", "for Ada and Bo"),
        ("dystopian-sky", "Nova rolls insight | Echo, same roll", "Echo's Insight"),
        ("broncosaurus", "Ada and Bo make a will save, DC 99, or be shaken | who's shaken", "Ada and Bo are shaken"),
        ("broncosaurus", "roll for initiative, y'all", "Others have no place yet"),
        ("broncosaurus", f"{TOTALS} | Ada and Bo roll spot | Ada: 11, Bo: 16", "Bo comes to 16"),
        ("fifth-edition", "Ada, make me a survival check for me, 14 or better", "against DC 14"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 18 and 12", "for 12"),
        ("fate", "new enemy Thug with fight 2 | who are the enemies", "Thug"),
        ("ironsworn", "Ada: I mark 2 harm on the Wolf", "Wolf has 4 of 10"),
        ("ironsworn", "Ada: I mark progress", "Wolf has 2 of 10"),
        ("ironsworn", "new epic vow Beacon | Ada: I mark progress", "Which track? Wolf or Beacon?"),
        ("kaleidoscope", "roll the disaster | Ada stops near Bo | Ada: let's fight, roll it", "Encounter: d6"),
        ("fifth-edition", "initiative: Ada 20, Bo 10 | Ada: I'm done", "Bo's turn"),
        ("fifth-edition", "initiative: Ada 20, Bo 10 | Bo, go", "Bo's turn"),
        ("fifth-edition", "Ada and Bo roll stealth dc 12, got 3, 19 | who passed?", "Bo succeeds"),
        ("fate", 'Ada takes 2 physical stress | Ada takes a mild consequence "Cut" instead', "1: amend to"),
    ],
)
def test_its_reply(game, talk, text):
    assert text in last_reply(game, talk)["text"]


def test_give_me_is_for_the_speaker_alone():
    assert last_reply("kaleidoscope", "Bo: give me a new trait")["command"] == "roll trait for Bo"


@pytest.mark.parametrize(
    ("line", "attended", "has_foes"),
    [
        ("everybody make a listen check", True, False),
        ("everybody make a listen check", False, True),
        ("everyone rolls listen", True, True),
        ("everybody roll initiative", True, True),
    ],
)
def test_at_the_prompt_a_call_to_everybody_is_for_the_party(line, attended, has_foes):
    text = last_reply("broncosaurus", line, attended=attended)["text"]
    assert ("Ada" in text, "Raptor 1" in text) == (True, has_foes)


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("broncosaurus", "Bo rolls spot | you rest for the night", "Who? the party or Bo?"),
        ("fifth-edition", "Bo rolls stealth | you take a long rest | the party", "Ada has 58 of 58 hp; Bo has"),
        ("fifth-edition", "Bo rolls stealth | you get 300 xp | Bo", "+300 xp: Bo has"),
        ("fifth-edition", "Bo rolls stealth | you level up | the party", "Set Cy's level to 10"),
        ("broncosaurus", "Bo rolls spot | you level up", "Who? the party or Bo?"),
        ("fifth-edition", "Bo, you take a long rest", "After a long rest, Bo has 38 of 38 hp."),
        ("broncosaurus", "remove the raptors | yes | Bo rolls spot | Ada: I let him have it", "Attack Bo?"),
        ("ironsworn", "Ada endures 1 stress | Ada: make that 3 | 1", "spirit 2 of 5"),
        ("fifth-edition", "Ada rolls stealth dc 12 | make that 15", "1: amend to Ada rolls stealth check dc 15; 2:"),
        ("fifth-edition", "Ada rolls stealth dc 12 | make that a 15", "with 15 against DC 12"),
        ("fifth-edition", "Ada rolls stealth dc 12, got 3 | make that 15", "with 15 against DC 12"),
        ("fate", "Bo attacks Ada with fight | Ada: I defend with athletics", "against Ada's"),
        ("fate", "Ada: I punch Bo | Bo: I defend with will", "First, for Ada: Which skill?"),
        ("fate", "Ada: I punch Bo | Ada: I use fight | Bo: I defend with will", "against Bo's"),
        ("fifth-edition", "Ada attacks the ogre, got 15 | Ada: that's 19 to hit the ogre", "Is that a new attack"),
        ("fifth-edition", "Ada takes 2d6 damage | make that 9", "Amended to: Ada takes 9 damage"),
        ("fifth-edition", f"{TOTALS} | Ada rolls stealth | Bo: I'm stunned | 14", "Ada's Stealth check comes to 14"),
        ("fifth-edition", f"{TOTALS} | Ada rolls stealth | you get 300 xp | 1", "+300 xp"),
        ("fifth-edition", f"{TOTALS} | Ada takes 2d6 damage | Ada takes 2d6 fire damage | 7", "Still open"),
        ("fifth-edition", "Ada rolls stealth | your AC is 12", "change the sheet"),
        ("dystopian-sky", "Nova: I've got plus 4 in tech", "Do you mean"),
        ("dystopian-sky", "Echo: I should get advantage for stealth", "Do you mean"),
        ("kaleidoscope", "Cy: I'm lost", '"Cy is lost", in the game?'),
        ("dino-riders", "Ada: I'm sick", "in the game?"),
        ("dino-riders", "Ada: ouch, I'm hurt", "in the game?"),
        ("fifth-edition", "Ada rolls persuasion, got 5 | persuasion check, dc 15 | yes", "with 5 against DC 15"),
        ("fifth-edition", "Ada rolls a dex save, got 4 | now make a dex save dc 14 | no | undo | undo", "dexterity"),
        ("blades", "Ada takes level 1 harm, winded | okay so Ada takes level 1 harm, puffed", "Do it again?"),
        ("fifth-edition", "Bo: I roll stealth, I have advantage on it", "with advantage"),
        ("fifth-edition", "Cy: I'll take the dodge action", "dodging"),
        ("dino-riders", "Ada is hurt | Ada: I'm not hurt", "Ada is"),
        ("fifth-edition", f"{TOTALS} | Ada rolls stealth | Bo attacks the orc | Bo: 18 | orc 1", "Bo, roll for"),
        ("fifth-edition", f"{TOTALS} | Ada rolls stealth | Bo attacks the orc | Ada: 2", "comes to 2"),
        ("fifth-edition", "Cy: Ada shot the ogre for 8", "Cy says so of another"),
        ("broncosaurus", "Bo: Ada took 6 damage | yes", "Ada takes 6"),
        ("fifth-edition", "Ada attacks | Bo: I'll take two", "in the game?"),
        ("broncosaurus", "Bo: Ada is blind", "Bo says so of another"),
        ("broncosaurus", "Bo: Ada is prone", "hp, prone"),
        ("broncosaurus", "Bo: I took 6 damage", "Bo takes 6"),
        ("blades", "Ada takes level 1 harm, winded | Ada takes level 1 harm, bruised", "level 1 harm, bruised"),
        ("broncosaurus", "Bo: I'm stunned | no", "Left as it was"),
        ("broncosaurus", "Bo: I'm stunned | yes", "hp, stunned"),
        ("broncosaurus", "add a t-rex | The t-rex roars. Will saves, everyone, DC 99", "DC 99: Ada fails with"),
    ],
)
def test_at_the_prompt(game, talk, text):
    assert text in last_reply(game, talk, attended=True)["text"]


@pytest.mark.parametrize(
    ("line", "hp"),
    [
        ("Ada and Bo, dex save, DC 14, 3d6 fire, half on a success, got 4, 4, 3, 2, 15", [47, 33]),
        ("Ada and Bo make a DC 14 dex save or take 3d6 fire damage, got 4, 4, 3, 2, 15", [47, 38]),
        ("Ada and Bo take 11 poison, con save dc 14 for half, got 15 and 2", [53, 27]),
        ("Ada is resistant to fire | Ada and Bo, dex save dc 14, 11 fire on a failure, got 2 and 2", [53, 27]),
    ],
)
def test_a_traps_damage_is_rolled_once_and_each_saves_against_it(line, hp):
    text = last_reply("fifth-edition", line)["text"]
    assert f"({hp[0]} of 58 hp); Bo" in text and f"({hp[1]} of 38 hp)" in text


@pytest.mark.parametrize(
    ("call", "is_another_roll"), [("give me persuasion, Bo, dc 15", False), ("give me deception, Bo, dc 15", True)]
)
def test_a_call_that_only_adds_to_the_awaited_roll_takes_its_place(call, is_another_roll):
    text = last_reply("fifth-edition", f"{TOTALS} | Bo: I roll persuasion | {call} | 17", attended=True)["text"]
    assert "17 against DC 15" in text
    assert ("Still open" in text) == is_another_roll


@pytest.mark.parametrize(
    ("game", "talk"),
    [
        ("dystopian-sky", f"{OWN} | Nova rolls stealth | give me stealth, dc 15 | 12"),
        ("blades", f"{OWN} | Ada rolls prowl | Ada rolls prowl desperate | 4 and 2"),
        ("fifth-edition", f"{TOTALS} | Bo casts fire bolt at orc 1 | Bo casts fire bolt at orc 1 with advantage | 2"),
    ],
)
def test_a_restated_roll_takes_the_awaited_ones_place_in_any_game(game, talk):
    reply = last_reply(game, talk, attended=True)
    assert reply["kind"] == "roll" and "Still open" not in reply["text"]
