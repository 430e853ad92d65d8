"""Totals, calls and turns with talk around them. The lines are model-written."""

import pytest

from tests.support.table import Table

SCENE = ("Ada is a level 4 soldier", "Bo is a level 3 spy", "add 2 raptors", "raptor 1 has hp 300", "Ada rolls listen")
CHECK = ("everyone reports totals", "Ada rolls spot")
ATTACK = ("everyone reports totals", "Ada attacks raptor 1")
DAMAGE = (*ATTACK, "25 to hit")
FIGHT = ("initiative: Ada 18, Bo 12, the raptors 9",)
PRONE = (*FIGHT, "Ada is prone")


def after(*lines):
    table = Table("broncosaurus", seed=1)
    for line in (*SCENE, *lines):
        table.ok(line)
    return table


@pytest.mark.parametrize(
    ("before", "line", "total"),
    [
        (CHECK, "Good lord, 17", 17),
        (CHECK, "That one's cocked, hang on, 9", 9),
        (CHECK, "Not my finest hour, 6", 6),
        (CHECK, "a paltry 5, I notice nothing", 5),
        (CHECK, "natural 14, so 21", 21),
        (CHECK, "natural 19 plus 4 is 23", 23),
        (CHECK, "11 and 4 makes 15", 15),
        (CHECK, "that takes me to 19", 19),
        (CHECK, "12, 14, 17", 17),
        (DAMAGE, "seven plus five, 12 points of piercing", 12),
        (DAMAGE, "seven plus five, 12 damage", 12),
        (DAMAGE, "7 piercing, 7 fire", 14),
        (DAMAGE, "9, 15, 18, plus 4-- 22", 22),
        (DAMAGE, "14, plus 2 for the rage", 16),
        (DAMAGE, "I deal 13 damage to it", 13),
        (DAMAGE, "it takes 13 points of fire damage", 13),
        (DAMAGE, "with the crit, that's 31", 31),
        (CHECK, "natural 20, so 33", 33),
        (CHECK, "nat 20 for a total of 33", 33),
        (CHECK, "natural 11, 18 total", 18),
        (CHECK, "9 on the die, plus four", 13),
        (CHECK, "with guidance, 24", 24),
        (CHECK, "plus three because the torch is lit, so 16", 16),
        (ATTACK, "I'm assuming 6 misses", 6),
        (ATTACK, "7, that won't hit", 7),
        (ATTACK, "8 versus its armor class", 8),
        (ATTACK, "5 against raptor 1", 5),
        (DAMAGE, "11 points of damage to raptor 1", 11),
        (DAMAGE, "8 from the bullet, 5 from the powder, so 13", 13),
    ],
)
def test_a_total_among_other_words(before, line, total):
    table = after(*before)
    assert table.ok(line)["command"].endswith(f" {total} total")
    assert not table.shell.seat.questions


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ((), "we're going to bicker for 2 hours"),
        ((), "Bo has been stunned for 2 rounds"),
        ((), "Bo is prone as long as the beast watches"),
        (CHECK, "Come on, 20"),
        (CHECK, "Good one, Bo."),
        (CHECK, "no, the other one"),
        (CHECK, "For the raptor, 18"),
        (CHECK, "16, that's the number to beat"),
        (CHECK, "12, I haven't added anything"),
        (CHECK, "20, I wish it were"),
        (CHECK, "14, I forgot my wisdom"),
        (CHECK, "14 and guidance"),
        ((), "Bo is totally dead"),
        (DAMAGE, "3, 4, 6"),
        (DAMAGE, "7, and I still have my sneak attack"),
        ((), "on a failure, make a will save"),
        ((), "the beast knocks you prone and bites you for 9 damage"),
        ((), "Ada and Bo take 8 damage, of which she takes 4"),
        ((), "I touch him and heal 7 hit points"),
        ((), "you sit down and take five"),
        ((), "Ada-- Bo takes 8 damage"),
        ((), "Ada has 10 gold for the room"),
        (CHECK, "4 ropes plus 5 torches, so 9"),
        (DAMAGE, "11 points of damage to raptor 2"),
        (DAMAGE, "raptor 1 got 11"),
        (("raptor 1 rolls listen",), "oh, it's on the floor"),
        (("raptor 1 rolls listen",), "that's it for me"),
        (DAMAGE, "I did 9 to that ogre and it grinned"),
        ((), "and then she-- sorry, go ahead"),
        ((), "Ada takes 4 damage and is on fire, sort of"),
        ((), "Bo, you're by the door, Ada rolls spot"),
    ],
)
def test_what_may_mean_something_else_is_refused(before, line):
    assert not after(*before)(line)["ok"]


def test_a_natural_that_may_be_critical_is_kept_beside_its_total():
    assert "natural 20" in after(*ATTACK, "natural 20, so 26", "3").ok("9")["command"]


def test_the_attackers_own_damage_does_not_answer_for_the_target():
    table = after(*DAMAGE)
    assert table.ok("Ada takes 3 damage")["command"] == "Ada takes 3 damage"
    assert table.shell.seat.questions


@pytest.mark.parametrize(
    ("before", "line", "plain"),
    [
        ((), "make a spot check as you climb the ladder", "Ada rolls spot"),
        ((), "before you open it, make a spot check", "Ada rolls spot"),
        ((), "at the start of your turn, make a will save", "Ada rolls will save"),
        ((), "it hasn't noticed you, so make a-- make a hide check", "Ada rolls hide"),
        ((), "it stares at you, and make a will save", "Ada rolls will save"),
        ((), "as you all cross the yard, make a spot check", "Ada and Bo roll spot"),
        ((), "as everyone else sleeps, make a spot check", "Ada rolls spot"),
        ((), "they both failed, so roll 6d6 fire damage", "roll 6d6"),
        ((), "roll for the attack on raptor 1, Bo", "Bo attacks raptor 1"),
        ((), "raptor 1 bites you, Bo", "raptor 1 bites Bo"),
        ((), "the branch whips across your face for 3 points of damage", "Ada takes 3 damage"),
        ((), "you take-- ouch, that's a lot-- 12 points of damage", "Ada takes 12 damage"),
        ((), "that's 12 damage to you, halved to 6", "Ada takes 6 damage"),
        ((), "you blunder into the wall and take 2 damage", "Ada takes 2 damage"),
        ((), "you both take 4 damage and fall prone", "Ada and Bo take 4 damage, then Ada and Bo are prone"),
        ((), "the vine coils around, and you are entangled", "Ada is entangled"),
        (FIGHT, "I hold my ground, and that's it for my turn", "next turn"),
        (FIGHT, "I'm done with my turn, next", "next turn"),
        (FIGHT, "up next, Bo", "it is Bo's turn"),
        (FIGHT, "at the end of Ada's turn, it comes to Bo", "it is Bo's turn"),
        (PRONE, "you're no longer prone, and that ends your turn", "Ada is not prone, then next turn"),
    ],
)
def test_a_line_does_what_its_plain_words_do(before, line, plain):
    said, meant = (after(*before).ok(words) for words in (line, plain))
    assert (said["command"], said["text"].splitlines()[0]) == (meant["command"], meant["text"].splitlines()[0])


def test_a_name_after_a_comma_is_never_the_target():
    table = after("Ada attacks raptor 1, got 2")
    for line in ("roll damage, Bo", "roll to hit, Bo", "shoot, Bo"):
        table(line)
        table("cancel")
    assert table.ok("who is hurt")["data"]["names"] in ([], ["Raptor 1"])


@pytest.mark.parametrize("line", ["24 off a natural 20", "natural 20, 24 to hit"])
def test_a_threat_is_confirmed_however_its_total_is_said(line):
    assert "confirming" in after(*ATTACK).ok(line)["text"]


def test_an_attacks_total_counts_over_a_high_die_that_is_no_threat():
    table = after("raptor 1 has ac 25", *ATTACK)
    assert "damage" in table.ok("natural 16, so 25")["text"]


@pytest.mark.parametrize(("ruling", "outcome"), [("on", "success"), ("off", "failure")])
def test_a_natural_20_beside_its_total_decides_a_save_only_under_the_ruling(ruling, outcome):
    table = after(f"ruling natural saves {ruling}", "everyone reports totals", "Ada rolls will dc 40")
    assert table.ok("natural 20, so 23")["outcome"] == outcome


@pytest.mark.parametrize(
    ("before", "line", "command"),
    [
        ((), "Bo, you're nearest the door, make a listen check", "Bo rolls listen check"),
        ((), "Ada and Bo, you're both under it, so reflex saves", "Ada and Bo roll reflex save"),
        ((), "I'll need a climb check from you", "Ada rolls climb check"),
        ((), "Bo has been hit for 5", "Bo takes 5 damage"),
        ((), "fortitude save on Bo", "Bo rolls fortitude save"),
        ((), "you take 7, sorry, 5 damage", "Ada takes 5 damage"),
        ((), "you take 4 points of fire damage, as well as an extra 2 points of acid damage", "Ada takes 6 damage"),
        ((), "you take half of that, so 4", "Ada takes 4 damage"),
        ((), "raptor 1 fails its save and takes 12", "Raptor 1 takes 12 damage"),
        ((), "raptor 1 takes 6 damage, and it staggers sideways", "Raptor 1 takes 6 damage"),
        ((), "the roots close around you, and you are prone", "Ada is prone"),
        (PRONE, "I stand up", "Ada is no longer down"),
        (PRONE, "I spend half my movement to get up", "Ada is no longer down"),
        (FIGHT, "that's it for me", "next turn"),
        (FIGHT, "that wraps up Ada's turn", "next turn"),
        (FIGHT, "I'll stay behind the wagon and end my turn", "next turn"),
        (FIGHT, "ending Ada's turn, we go to Bo", "it is Bo's turn"),
    ],
)
def test_a_command_among_other_words(before, line, command):
    assert after(*before).ok(line)["command"] == command


@pytest.mark.parametrize(
    "line",
    [
        "third attack",
        "I take another attack on the same one",
        "make another attack",
        "go ahead and roll your second attack",
    ],
)
def test_the_next_attack_keeps_its_target(line):
    assert after("Ada attacks raptor 2, got 1").ok(line)["command"].startswith("Ada attacks Raptor 2")


def test_at_the_prompt_a_second_call_for_initiative_waits_for_a_yes():
    table = after(*FIGHT)
    table.shell.attended = True
    assert table.ok("roll initiative")["kind"] == "question"
    table("no")
    assert "Ada's turn" in table.ok("whose turn is it")["text"]


@pytest.mark.parametrize(
    "line",
    [
        "That's it.",
        "that was it",
        "that's him",
        "that's on you",
        "it's Bo!",
        "sorry everyone",
        "you too",
        "and then he",
    ],
)
def test_small_talk_neither_repeats_nor_moves_the_last_command(line):
    assert not after("Bo rolls spot", "raptor 1 rolls spot", "Ada takes 3 damage")(line)["ok"]


@pytest.mark.parametrize("line", ["sorry, it's Bo", "that was Bo", "I meant Bo", "Bo, you too"])
def test_a_plain_follow_up_still_reaches_its_character(line):
    assert "Bo takes 3 damage" in after("Ada takes 3 damage").ok(line)["text"]


def test_damage_after_a_natural_is_not_the_attacks_total():
    assert "hits Raptor 1 for 8 damage" in after(*ATTACK).ok("natural 18 for 8 damage")["text"]


def test_a_total_with_a_question_mark_is_offered_back_without_one():
    table = after(*CHECK)
    (offer,) = table("13 total?")["suggestions"]
    assert table.ok(offer)["total"] == 13


@pytest.mark.parametrize("line", ["Ada rolls spot with advantage", "Bo, make a will save with advantage."])
def test_another_games_modifier_is_named_as_the_fault(line):
    assert 'I do not understand "with advantage" here' in after().refused(line)["text"]


def test_a_number_on_a_rolls_die_is_no_total():
    assert after("Ada has spot +3", *CHECK).ok("that's a 9 on the spot die")["total"] == 12


@pytest.mark.parametrize("before", ["Ada takes 8 damage", "Ada rolls listen dc 12"])
@pytest.mark.parametrize(
    "line",
    [
        "that's a 23",
        "It's a 27, so",
        "that is a measly four plus five",
        "that's 12 points of damage",
        "it's 4d4 plus 4",
    ],
)
def test_a_stray_report_rewrites_neither_damage_nor_a_dc(before, line):
    assert not after(before)(line)["ok"]


@pytest.mark.parametrize("line", ["no, it's 9", "sorry, that's 9", "that was 9", "make that 9"])
def test_a_plain_correction_does(line):
    assert "Ada takes 9 damage" in after("Ada takes 8 damage").ok(line)["text"]


@pytest.mark.parametrize("line", ["Bo, that's you", "Bo, it's on you", "it's you, Bo"])
def test_a_cue_gives_the_turn_and_does_not_move_the_last_roll(line):
    assert after(*FIGHT, "Ada rolls spot").ok(line)["command"] == "it is Bo's turn"
    assert "mended" not in after("Ada rolls spot")(line)["text"]


def test_being_next_for_something_else_moves_no_turn():
    after(*FIGHT).refused("Bo's next for the bathroom")


def test_the_turn_that_ends_is_that_of_the_raptor_who_has_it():
    table = after(*FIGHT, "next turn", "next turn")
    assert table.ok("that ends the raptor's turn")["command"] == "next turn"


@pytest.mark.parametrize("line", ["I'm going to shoot him", "make an attack on him", "Bo trips him"])
def test_him_is_a_foe_when_one_of_the_party_attacks(line):
    assert "Raptor 1" in after("Ada takes 2 damage", "I am Bo").ok(line)["command"]


@pytest.mark.parametrize(
    ("line", "command"),
    [
        ("the floor gives way, so you need to make a reflex save", "Ada rolls reflex save"),
        ("it's slick, so I will have you make a climb check", "Ada rolls climb check"),
        ("this is going to be a strength check, so go ahead and roll", "Ada rolls strength check"),
        ("it clamps down on your arm, doing six points of damage to you", "Ada takes 6 damage"),
        ("I'm going to need initiative from all of you", "roll initiative for Ada and Bo"),
    ],
)
def test_a_call_or_a_blow_after_its_story(line, command):
    assert after().ok(line)["command"] == command


def test_a_fall_is_not_rolled_twice():
    assert "rolls its own dice" in after().refused("you fell 60 feet, so roll 6d6")["text"]
