"""Slips, retellings, offers and brackets, each beside the plain command. The lines are model-written."""

import pytest

from tests.support.scenes import last_reply

TOTALS = "everyone reports totals"
HIT = f"{TOTALS} | Ada attacks the ogre | 19"
ORDER = "initiative: Ada 20, the raptors 15, Bo 10"
NEAR = "flip, got tails | flip, got tails | flip, got tails, 2 | it is Ada's turn | Ada stops near Bo"


@pytest.mark.parametrize(
    ("game", "before", "said", "plain"),
    [
        ("broncosaurus", "", "Ada, give me a will save, er, reflex, DC 14", "Ada rolls reflex dc 14"),
        ("broncosaurus", "", "Ada: I take 5, sorry, 7", "Ada takes 7 damage"),
        ("broncosaurus", "", "Ada rolls spot, um, Bo rolls listen", "Ada rolls spot, then Bo rolls listen"),
        ("broncosaurus", "", "raptor 1 bites Bo for 6, so Bo takes 6", "Bo takes 6 damage"),
        ("broncosaurus", "", "Bo takes 9 damage as the claw opens his coat", "Bo takes 9 damage"),
        ("broncosaurus", "", "Ada shoots raptor 2 (pistol)", "Ada shoots raptor 2 with the pistol"),
        (
            "broncosaurus",
            "",
            "the lamp bursts right in your eyes, so Bo is blinded for 2 rounds",
            "Bo is blinded for 2 rounds",
        ),
        ("broncosaurus", "roll initiative", "who goes after this one?", "whose turn is it"),
        ("broncosaurus", "", "this is where I ask you all to roll listen", "the party rolls listen"),
        ("fifth-edition", "", "Ada rolls stealth (with advantage) (DC 15)", "Ada rolls stealth with advantage dc 15"),
        ("fifth-edition", "", "Ada, con save, 'cause you drank it", "Ada rolls a con save"),
        ("fifth-edition", "", "that gives you 6 temporary hit points, Cy", "Cy gains 6 temporary hit points"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre", "I got a 4, does that hit?", "4 to hit"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre", "second one, that is 3 to hit", "3 to hit"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 20", "that's 8, sorry, 10 damage", "10 damage"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana", "that's a 17-- um, 12", "12 total"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana", "twelve minus one, eleven", "11 total"),
        ("dino-riders", "give Ada 3 confidence in bond", "Ada -2 bond confidence", "Ada loses 2 confidence in bond"),
        ("dino-riders", "", "wanna roll action for me, Bo?", "Bo rolls action"),
        ("dystopian-sky", "Atlas attacks Nova", "Nova attacks him back", "Nova attacks Atlas"),
        ("dystopian-sky", "", "bump Nova's focus up by one", "raise Nova's focus by 1"),
        ("dystopian-sky", "", "Atlas, I mean Nova, rolls repair", "Nova rolls repair"),
        ("dystopian-sky", "", "Atlas push dis dc 10", "Atlas rolls push with disadvantage dc 10"),
        ("dino-riders", "Ada rolls subtle", "same for Bo but bond", "Bo rolls bond"),
        ("dino-riders", "", "Bo and Ada roll bond, got 6 and 2 respectively", "Ada and Bo roll bond, got 2 and 6"),
        ("broncosaurus", "", "no raptor 2 takes 5 damage", "raptor 2 takes 5 damage"),
        ("broncosaurus", "", "no roll initiative", "roll initiative"),
        ("broncosaurus", "Bo rolls spot", "that's 14 acid damage, halved to 7", "Bo takes 7 damage"),
        ("fifth-edition", "Bo rolls arcana", "that's 14 acid damage, halved to 7", "Bo takes 7 damage"),
        ("broncosaurus", "Bo rolls spot", "another will save, please", "Bo rolls a will save"),
        ("broncosaurus", ORDER, "Bo: am I up?", "when does Bo go"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana", "you're not going to like this, natural 20", "natural 20"),
        ("broncosaurus", "roll initiative", "great end my turn", "next turn"),
        ("broncosaurus", "", "cool rest for 8 hours", "rest for 8 hours"),
        ("broncosaurus", "", "or show Ada", "show Ada"),
        ("fifth-edition", "", "let's all roll initiative", "roll initiative"),
        ("fifth-edition", "", "let's all make perception checks", "the party rolls perception"),
        ("broncosaurus", "", "I think it's time we roll initiative", "roll initiative"),
        ("broncosaurus", "", "Ada, it's time for you to make a spot check", "Ada rolls spot"),
        ("fifth-edition", HIT, "9 damage with everything", "9 damage"),
        ("broncosaurus", "Ada rolls spot", "and your AC is what?", "what's Ada's AC"),
        ("broncosaurus", "", "how high is Bo's will save", "what's Bo's will save"),
        ("broncosaurus", "", "both raptors take five", "both raptors take 5 damage"),
        ("broncosaurus", "", "remove raptor 1 from the board", "remove raptor 1"),
        ("broncosaurus", "", "Ada drops to 3 hp from the bite", "set Ada's hp to 3"),
        ("broncosaurus", "Ada takes 3", "undo that, just a typo", "undo"),
        ("broncosaurus", f"{TOTALS} | Ada rolls spot", "12 please", "12"),
        ("broncosaurus", f"{TOTALS} | Ada rolls spot", "3 plus 5 sorry 4 plus 5", "9"),
        ("dystopian-sky", "", "Nova's trauma is visions in her dreams", 'Nova has trauma "visions in her dreams"'),
        ("fate", "", "Bo has aspect Lost in the Past", 'Bo has aspect "Lost in the Past"'),
        ("broncosaurus", "Ada rolls spot", "no listen", "no, listen"),
        ("fifth-edition", f"{TOTALS} | orc 1 attacks Ada | 22", "9 to me", "9 damage"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana", "12 plus 5, sorry, 18", "18 total"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana", "12 plus 5, sorry, 6", "18 total"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana", "negative one", "-1"),
        ("fifth-edition", "", "Ada takes 8 plus 3, sorry, 12", "Ada takes 12 damage"),
        ("fifth-edition", "", "Ada and Bo take 5, no, just Bo", "Bo takes 5 damage"),
        ("broncosaurus", "", "raptors 1 and 2 take 5, sorry, just raptor 2", "raptor 2 takes 5 damage"),
        ("fifth-edition", "", "Ada takes 2 and Bo takes 7, sorry, Ada takes 6", "Ada takes 6, then Bo takes 7"),
        ("fifth-edition", "", "Cy takes 2d6, sorry, 7", "Cy takes 7 damage"),
        ("broncosaurus", "", "Bo: I roll my own dice", "Bo rolls own dice"),
        ("broncosaurus", "I am Bo", "I report totals", "Bo reports totals"),
        ("broncosaurus", "", "I roll my own dice", "everyone rolls own dice"),
        ("kaleidoscope", "I am Cy", "mine is heads", "Cy flips, got heads"),
        (
            "blades",
            "",
            "desperate limited, go ahead and roll prowl Ada",
            "Ada rolls prowl desperate with limited effect",
        ),
        ("blades", "", "Ada tries to attune to the old bell", "Ada rolls attune"),
        ("fate", "", "Ada rolls fight vs Superb (+5)", "Ada rolls fight against 5"),
        ("fate", "", "Ada, will you roll fight?", "Ada rolls fight"),
        ("ironsworn", "", "Ada loses 2 supply in the marsh", "Ada loses 2 supply"),
        ("ironsworn", "", "Ada clashes with the Wolf +iron", "Ada clashes with iron"),
        ("ironsworn", "", "Ada, Face Danger (wits)", "Ada faces danger with wits"),
    ],
)
def test_it_comes_to_the_plain_command(game, before, said, plain):
    loose, tidy = (last_reply(game, " | ".join(filter(None, (before, line)))) for line in (said, plain))
    assert tidy["ok"] and tidy["kind"] != "question"
    assert [loose.get(key) for key in ("ok", "command", "data")] == [tidy[key] for key in ("ok", "command", "data")]


@pytest.mark.parametrize(
    ("game", "talk", "why"),
    [
        ("broncosaurus", "Ada rolls spot | how about we rest for 3 days", "a supposition"),
        ("broncosaurus", "Ada takes 2 points of damage to her dexterity", '"dexterity"'),
        ("broncosaurus", "Bo falls 30 feet, then takes 11 damage", "its own damage"),
        ("fifth-edition", "Bo falls 30 feet, then takes 11 damage", "its own damage"),
        ("fifth-edition", "Bo takes 3 psychic damage from the pun, figuratively", "figuratively"),
        ("fifth-edition", "Bo takes 14 (7)", "do not understand"),
        ("fifth-edition", "nice one Ada, now Bo, insight", "Say who"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana | please, a 20", "a wish"),
        ("broncosaurus", "Bo takes 8 damage | right, Bo took 8", "only retells"),
        ("broncosaurus", "Bo takes 8 damage | so that's 8 damage on Bo", "only retells"),
        ("fifth-edition", "Bo rolls arcana dc 15, got 11 | so Bo got an 11 on arcana", "only retells"),
        ("ironsworn", "Ada endures 2 harm, got 4, 2, 9 | ouch, Ada lost 2 health there", "only retells"),
        ("dystopian-sky", "Nova rolls stealth dc 15 | Nova made her stealth check", "only retells"),
        ("blades", "tick Alarm by 2 | ok so that's 2 on Alarm", "only retells"),
        ("blades", "Ada, that's level 2 harm unless you resist", '"unless"'),
        ("fate", "Bo, would you accept a compel?", "a question"),
        ("fate", "Ada has 2 mental stress boxes left", "its own rule"),
        ("dystopian-sky", "that's Nova's history", "not finished"),
        ("dystopian-sky", "two guards shoot at Echo and Nova", "how many attack each"),
        ("kaleidoscope", "Dee is joining us, deal her in", "do not understand"),
        ("kaleidoscope", f"{NEAR} | Ada: I'll risk it, roll it", "Say once"),
    ],
)
def test_it_is_refused(game, talk, why):
    reply = last_reply(game, talk)
    assert not reply["ok"] and why in reply["text"]


@pytest.mark.parametrize(
    "talk",
    [
        "Bo takes 8 damage | Bo took 8",
        "Bo takes 8 damage | so Bo took another 8",
        "Bo takes 9 damage | okay, Bo took 8",
    ],
)
def test_in_a_pipe_only_a_plain_retelling_is_held_back(talk):
    assert last_reply("broncosaurus", talk)["command"] == "Bo takes 8 damage"


def test_an_armor_class_after_a_total_is_not_the_damage():
    assert (
        "the roll alone" in last_reply("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 18 against AC 16")["text"]
    )


@pytest.mark.parametrize(
    ("game", "talk"),
    [
        ("fifth-edition", "no long rest"),
        ("fifth-edition", "Bo takes 38 damage | Bo has no death saves yet"),
        ("broncosaurus", "no initiative for the raptors"),
        ("broncosaurus", "Ada rolls spot | no spot check for Bo"),
        ("dino-riders", "no landing"),
        ("dino-riders", "okay, no crash card for Ada"),
        ("dystopian-sky", "no stealth check for Nova"),
        ("kaleidoscope", "no flip for Bo"),
        ("kaleidoscope", "no new game"),
        ("blades", "Ada rolls prowl | no prowl roll for Bo"),
        ("broncosaurus", "okay everyone, take five"),
        ("broncosaurus", "let's all take five"),
        ("broncosaurus", "Ada has a shot at raptor 1"),
        ("broncosaurus", "Ada rolls spot dc 15 | that was a spot check, Bo"),
        ("fifth-edition", f"{TOTALS} | Ada attacks the ogre | 18 | that's three in a row"),
        ("fifth-edition", "roll initiative | next up on the playlist, jazz"),
        ("fifth-edition", "Ada is prone | Ada stands up for her friends"),
        ("ironsworn", "Bo is wounded by that remark"),
        ("broncosaurus", "nice spot check"),
        ("fifth-edition", "Ada has ten gold from the chest"),
        ("broncosaurus", "Ada's AC is 2 from the shield"),
        ("blades", "Ada has 2 stress to clear"),
        ("broncosaurus", "Ada takes 5 | Bo takes 3 | undo that, only Ada's damage"),
        ("broncosaurus", "Ada takes 5 | go back to fix the wagon"),
        ("broncosaurus", "no rest for 2 days"),
        ("fifth-edition", "no sleight of hand check for Bo"),
        ("broncosaurus", "everyone just take five"),
        ("broncosaurus", "Bo rolls spot | everyone in the river, make a reflex save"),
        ("fate", "Ada took a mild consequence Bruised last session"),
        ("fifth-edition", "remove the orcs | monsters are now wizard"),
        ("broncosaurus", f"{ORDER} | it's not actually Bo's turn"),
        ("fifth-edition", f"{HIT} | that's not actually 9 damage"),
        ("fifth-edition", f"{HIT} | second attack is 22"),
        ("fifth-edition", f"{HIT} | the ogre takes 3 fire damage"),
        ("broncosaurus", f"{TOTALS} | Ada shoots raptor 1 | 20 | raptor 1 takes 7 falling damage"),
        ("fifth-edition", "Ada makes history"),
        ("fifth-edition", "Ada rolls arcana | well, that's history"),
        ("broncosaurus", "a t-rex has 171 hp"),
        ("fifth-edition", f"{HIT} | 13 total, 4 fire"),
        ("fifth-edition", f"{TOTALS} | the party rolls perception | Bo: 18 | 18, okay"),
        ("fifth-edition", "Cy takes 1 damage | those of you in the water, make a con save"),
        ("fifth-edition", "Bo is poisoned | Bo is not just poisoned"),
        ("fifth-edition", "the ogre is basically dead"),
        ("broncosaurus", f"{ORDER} | next turn, you take 5 damage"),
        ("broncosaurus", f"{ORDER} | next turn | Bo is up on the roof"),
        ("broncosaurus", f"{ORDER} | the fight is over there"),
        ("broncosaurus", f"{ORDER} | Bo's initiative is plus 2"),
        ("broncosaurus", "Ada takes 5, down to 16"),
        ("broncosaurus", "Ada takes 5 as the claw stuns her"),
        ("fifth-edition", "Bo casts shatter at everyone"),
        ("dystopian-sky", "3 drones attack everyone"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana | 12 plus 5, sorry, 12"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana | no advantage"),
        ("fifth-edition", "Ada rolls arcana | sorry, no advantage"),
        ("broncosaurus", "Ada shoots raptor 1 | no cover"),
        ("blades", "Ada rolls prowl | no push"),
        ("dino-riders", "Ada rolls bond | no wheelhouse"),
        ("fifth-edition", "Ada takes 3 damage | no one"),
        ("fifth-edition", "Ada takes 3 damage | let's go back to town"),
        ("fifth-edition", "Ada takes 3 damage | take it back to the wizard"),
        ("fifth-edition", "Ada takes 3 damage | undo that, the whole turn"),
        ("broncosaurus", "Bo rolls listen | Ada rolls spot | undo that, Bo's roll"),
        ("fifth-edition", "exit through the door"),
        ("fifth-edition", "remove Bo from the initiative"),
        ("fate", "remove Bo from the scene"),
        ("fifth-edition", "Ada has 50 gold | Ada has 5 more gold"),
        ("fifth-edition", "Ada has 5 gold to spare"),
        ("fifth-edition", "Ada has 2 AC from the shield"),
        ("dystopian-sky", "Nova has another 2 focus"),
        ("blades", "Ada has 2 stress to spare"),
        ("fifth-edition", "Ada and Bo take 4 fire damage | that was Cy too"),
        ("fifth-edition", "each orc hits Ada for 3"),
        ("broncosaurus", "Ada takes 6 from every raptor"),
        ("fifth-edition", "Bo casts fireball at everyone but Ada"),
        ("fifth-edition", "Bo casts magic missile at orc 1 +5"),
        ("fate", "Ada rolls fight (+4) against fair"),
        ("fate", "Ada pays a fate point to Bo"),
        ("broncosaurus", "never mind the spot check"),
        ("broncosaurus", "never mind initiative"),
        ("broncosaurus", "quick question, Ada is prone"),
        ("broncosaurus", "I think raptor 1 is dead"),
        ("broncosaurus", "Ada takes 5 damage, so to speak"),
        ("dystopian-sky", "sorry for the stealth check"),
        ("broncosaurus", "or Ada takes 5 damage"),
        ("broncosaurus", "roll initiative in a sec"),
        ("broncosaurus", "Bo takes 4 damage | Ada rolls spot, scratch that"),
        ("broncosaurus", "Ada takes 5 damage, which didn't happen"),
        ("fifth-edition", "Bo casts fireball on the ogre in my dreams"),
        ("fifth-edition", "Ada finds 30 gold on a success"),
        ("dino-riders", "we land in the morning"),
        ("dystopian-sky", "wait for the stealth check"),
        ("kaleidoscope", "new game, or maybe not"),
    ],
)
def test_it_does_nothing(game, talk):
    assert not last_reply(game, talk)["ok"]


@pytest.mark.parametrize(
    ("game", "talk", "asked"),
    [
        ("fate", "Ada rolls fight against fair +2", "2: Ada rolls fight against 2 +2"),
        ("fate", "Ada rolls fight against great plus four", "2: Ada rolls fight against 4 +4"),
        ("fate", "Ada attacks Bo with fight and Bo defends with will plus two", "with the defender at +2"),
        ("fifth-edition", "Ada attacks the ogre with the longsword, no, orc 1", "Ada attacks Orc 1 with longsword"),
        ("broncosaurus", "Bo rolls spot | Ada rolls spot | Bo: I forgot my plus 2", "the roll of Ada"),
        ("broncosaurus", "Ada and Bo roll spot | Bo: I meant listen", "the roll of Ada"),
        ("broncosaurus", f"{ORDER} | next turn | next turn | next turn | new round", "seems to have just been done"),
        ("fifth-edition", "there are still 2 orcs", "in play already"),
    ],
)
def test_it_is_asked_about(game, talk, asked):
    reply = last_reply(game, talk, attended=True)
    assert reply["kind"] == "question" and asked in reply["text"]


def test_a_fate_defenders_bonus_is_the_defenders():
    attack = "Ada attacks Bo with fight against will with the defender at +2, got 0, 0, 0, 0, 0, 0, 0, 0"
    assert "4 against Bo's 2" in last_reply("fate", attack)["text"]


def test_to_suffer_momentum_is_to_lose_it():
    assert last_reply("ironsworn", "Ada suffers 3 momentum")["data"]["momentum"] == -1


@pytest.mark.parametrize(
    ("game", "talk", "text"),
    [
        ("broncosaurus", "Ada and Bo roll spot dc 15 | Bo: that was a 7", "Ada fails with 5 and Bo fails with 7"),
        ("broncosaurus", "Ada and Bo roll spot dc 15 | Bo, that was a 7", "Ada fails with 5 and Bo fails with 7"),
        ("broncosaurus", "add a t-rex | Ada shoots the t-rex with the colt | I meant raptor 1", "Ada attacks Raptor 1"),
        ("fifth-edition", f"{TOTALS} | Ada rolls arcana | 15 to beat", "Amended to: Ada rolls arcana check dc 15"),
        ("broncosaurus", "never mind roll initiative", "Round 1"),
        ("fifth-edition", f"{HIT} | 4 damage, 4 fire", "for 8 "),
        ("fifth-edition", "Ada has 5 temp hp from the spell", "5 temporary"),
        ("broncosaurus", "Ada takes 5 damage as the claw rakes Ada", "Ada takes 5"),
        ("broncosaurus", f"{TOTALS} | Ada and Bo roll spot | 12 | yeah, 12 as well", "Bo comes to 12"),
        ("broncosaurus", "Ada rolls spot | no dc 15", "Amended to: Ada rolls spot check dc 15"),
        ("broncosaurus", f"{ORDER} | Bo takes 3 damage | Ada, you're up | you take 5 damage", "Ada takes 5"),
        ("broncosaurus", "Bo rolls spot | Ada, what's your AC? | you take 5 damage", "Ada takes 5"),
        ("fifth-edition", f"{HIT} | 13 damage, 9 slashing and 4 fire", "for 13 "),
        ("fifth-edition", f"{HIT} | 13 points, 13 points of slashing damage", "for 13 "),
        ("fifth-edition", f"{HIT} | 6 slashing, 6 fire", "for 12 "),
        ("fifth-edition", "Cy takes 1 damage | everybody in the room, make a con save", "Ada comes to"),
        ("fifth-edition", "Ada attacks the ogre with a +2 longsword, got 15, 3", "1d8 (3) +2 = 5"),
        (
            "fifth-edition",
            "Ada wields a +2 longsword | Ada attacks the ogre with her +2 longsword, got 15",
            "15 +6 = 21",
        ),
        ("fifth-edition", "Ada attacks the ogre with a +1 dagger, got 15, 3 | no, a +2 dagger", "for 5 "),
        ("fifth-edition", "Ada attacks the ogre with a +2 longsword, got 6, 3 | no, with a dagger", "6 +4 = 10"),
        ("fifth-edition", "Ada attacks the ogre with a +2 longsword, got 16, 3 | no, orc 1", "Orc 1 with +2 longsword"),
        (
            "fifth-edition",
            f"{TOTALS} | Ada attacks the ogre +2d6 fire damage | 19 | the ogre takes 7 fire damage",
            "for 7",
        ),
        ("broncosaurus", f"{TOTALS} | Ada falls 30 feet | Ada takes 9 falling damage", "Ada takes 9"),
        ("fifth-edition", f"{HIT} | 7 | no, 9 damage | that was +2", "longsword +2"),
        ("fate", 'Ada has aspect "Making history"', "Making history"),
        ("fifth-edition", f"{HIT} | the ogre takes 4 piercing damage", "for 4 "),
        ("fifth-edition", "the ogre attacks Ada with a +6 greatclub, got 10", "10 +6 = 16"),
        ("fifth-edition", "add a bandit | the bandit attacks Ada with a +3 scimitar, got 10", "10 +3 = 13"),
        ("fifth-edition", "the ogre attacks Ada with a +9 greatclub", "no such figure"),
        ("fate", "note that down", "Say what to note"),
    ],
)
def test_its_reply(game, talk, text):
    assert text in last_reply(game, talk)["text"]


@pytest.mark.parametrize(
    ("totals", "text"),
    [("| 19 and 22", "may be a second roll"), ("| 19 and 9", "for 9 "), ("+3d8 radiant damage | 19 and 24", "for 24 ")],
)
def test_at_the_prompt_a_second_total_is_the_damage_only_if_it_could_be(totals, text):
    assert text in last_reply("fifth-edition", f"{TOTALS} | Ada attacks the ogre {totals}", attended=True)["text"]


def test_naming_the_awaited_die_opens_no_second_roll():
    talk = f"{TOTALS} | Ada, make a perception check | just roll a d20 | 14"
    assert "Perception check comes to 14" in last_reply("fifth-edition", talk, attended=True)["text"]


def test_a_dead_foe_is_not_made_by_saying_that_it_is_not_actually_dead():
    assert "is dead" not in last_reply("fifth-edition", "the ogre is not actually dead")["text"]


def test_a_call_that_is_broken_off_amends_nothing():
    assert (
        "Amended" not in last_reply("fifth-edition", "Ada rolls arcana | make a-- let's call it a nature check")["text"]
    )


def test_a_table_that_counts_only_rounds_is_not_asked():
    assert "Round 3" in last_reply("broncosaurus", f"{ORDER} | next round | next round", attended=True)["text"]


def test_in_a_multiattack_a_weapons_plus_is_for_that_weapon_alone():
    talk = "add a bandit captain | the bandit captain multiattacks Ada with his +2 scimitar, got 2, 2, 2 | why"
    text = last_reply("fifth-edition", talk)["text"]
    assert "scimitar attack: d20 2 +7" in text and "dagger attack: d20 2 +5" in text
