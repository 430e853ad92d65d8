"""Once it is called, the shell takes any wording, always answers, and asks when in doubt. No sound is involved."""

import pytest

from benchmarks.voice.commands import seated
from sayroll.interpreter.frontends.voice.hearing import Hearing
from sayroll.interpreter.frontends.voice.messages import Kind
from tests.support.guesses import guess, hear, talk
from tests.support.table import Table


@pytest.mark.parametrize(
    "game, heard, typed",
    [
        ("dino-riders", "max rolls subtle to sneak past the guards", "Max rolls subtle to sneak past the guards"),
        ("dino-riders", "note that luna owes max a favor", "note that Luna owes Max a favor"),
        ("dino-riders", "lunar picks up a grappling hook", "Luna picks up a grappling hook"),
        ("dystopian-sky", "could every one give me a stealth role", "could everyone give me a stealth roll"),
        ("broncosaurus", "when do i get in attack of opportunity", "when do I get an attack of opportunity"),
        ("fifth-edition", "goblin one goes for duke with it's scimitar", "goblin 1 goes for Duke with its scimitar"),
        ("broncosaurus", "can a raptor open a door", "can a raptor open a door"),
    ],
)
def test_a_keyboard_wording_needs_the_wake_word_or_the_talk_key(game, heard, typed):
    wanted = seated(game).say(typed)
    for words, pushed in ((f"referee {heard}", False), (heard, True)):
        assert hear(Hearing(seated(game), "wake"), talk(words), pushed=pushed).command == wanted.command
    assert hear(Hearing(seated(game), "open"), talk(heard)).kind == "ignored"


def test_a_word_like_a_name_is_that_name_only_where_it_makes_no_sense_itself():
    hearing = Hearing(seated("broncosaurus"), "wake")
    assert hear(hearing, talk("referee duke give me a spot check")).command == "Duke rolls spot check"
    assert hear(hearing, talk("referee this is me")).command == "this is Mae"


def test_a_follow_up_can_be_said():
    hearing = Hearing(seated("dystopian-sky"), "wake")
    hear(hearing, guess("referee nova rolls stealth dc twelve"))
    assert hear(hearing, talk("referee atlas too")).command == "Atlas rolls stealth dc 12"


@pytest.mark.parametrize(
    "heard",
    [talk("referee purple window sandwich"), guess("referee set max's bond", 0, Kind.UNFINISHED), talk("referee")],
)
def test_what_is_no_command_gets_what_was_heard_and_a_line_that_works(heard):
    table = seated("dino-riders")
    reply = hear(Hearing(table, "wake"), heard)
    assert reply.kind == "error" and heard.words in reply.verdict
    assert table.say(reply.suggestions[0]).ok


def test_a_line_that_was_not_caught_repeats_no_secret():
    reply = hear(Hearing(seated("kaleidoscope"), "wake"), talk("referee bob purple secret window saboteur"))
    assert reply.secret and "saboteur" not in reply.text


@pytest.mark.parametrize(
    "guesses, facts",
    [
        ([guess("referee nova rolls stealth")], {"trails_off": True}),
        ([talk("referee nova rolls stealth, wither van")], {}),
        ([talk("referee nova rolls stealth, the see is like fifteen")], {}),
        ([talk("referee now the rest of us"), guess("referee nova rolls stealth", -4)], {}),
    ],
)
def test_a_command_that_may_have_lost_words_is_asked_about(guesses, facts):
    table = seated("dystopian-sky")
    hearing, head = Hearing(table, "wake"), table.campaign.journal.head
    assert 'Did you mean "Nova rolls stealth"' in hear(hearing, *guesses, **facts).text
    assert table.campaign.journal.head == head
    assert hear(hearing, guess("yes", 0, Kind.ANSWER), at=3).kind == "roll"


def test_the_speakers_own_talk_after_a_pause_is_left_out():
    heard = talk("referee nova rolls stealth dc twelve, anyway who wants some pizza")
    assert hear(Hearing(seated("dystopian-sky"), "wake"), heard).kind == "roll"


def test_a_teen_heard_as_small_words_is_never_played_as_its_digit():
    reply = hear(Hearing(seated("broncosaurus"), "wake"), guess("referee colt forty five against ac nine to he"))
    assert reply.command.endswith("ac 19")


@pytest.mark.parametrize(
    "heard, name", [("new character crag", "Crag"), ("new character tour of in spelled t o r v i n", "Torvin")]
)
def test_an_invented_name_is_confirmed(heard, name):
    table = seated("dystopian-sky")
    assert hear(Hearing(table, "wake"), talk(f"referee {heard}")).kind == "question"
    table.say("yes")
    assert name in table.view.players().values()


@pytest.mark.parametrize(
    "heard",
    [talk("referee odds howzer plus two against a c neon in aim"), guess("referee set sounder's ac to fifteen")],
)
def test_a_lost_part_or_an_unasked_newcomer_is_asked_about(heard):
    assert "Did you mean" in hear(Hearing(seated("broncosaurus"), "wake"), heard).text


def test_me_is_asked_about_with_a_mae_at_the_table():
    table = Table("fifth-edition", "Jesse is a level 5 fighter", "Mae is a level 5 wizard", "add a hell hound")
    hearing = Hearing(table.shell, "wake")
    options = hear(hearing, talk("referee the hell hound bites me")).data["options"]
    assert len(options) == 2 and "Hell Hound 1 attacks Mae with bite" in options
    assert hear(hearing, talk("referee how many spell slots does me have")).verdict.startswith("Mae's")
    table.shell.say("Jesse rolls stealth")
    assert hear(hearing, talk("referee give me a perception check")).command == "Jesse rolls perception check"


def test_a_pause_does_not_excuse_a_stray_pronoun():
    hearing = Hearing(Table("broncosaurus", "Jesse is a level 3 soldier", "Jesse rolls spot").shell, "wake")
    line = "referee odds howzer plus two against ac nine"
    reply = hear(hearing, guess(f"{line}, he"), guess(f"{line}teen", -1))
    assert reply.command == "odds howzer +2 against ac 19"


def test_eight_round_is_a_round():
    hearing = Hearing(Table("fifth-edition", "add an ogre").shell, "wake")
    line = "referee the ogre is stunned for"
    reply = hear(hearing, guess(f"{line} eight round"), guess(f"{line} a round", -0.5))
    assert reply.command == "Ogre 1 is stunned for 1 round"


def test_an_unheard_of_die_is_never_rolled_unasked():
    reply = hear(Hearing(Table().shell, "wake"), guess("referee roll three d sixty plus two"))
    assert reply.kind == "question"


def test_a_pronoun_with_an_s_is_a_misheard_name():
    table = Table("broncosaurus", "Mae is a level 3 spy", "Mae rolls spot").shell
    assert not hear(Hearing(table, "wake"), guess("referee set he's ac to fourteen")).ok


@pytest.mark.parametrize(
    "game, heard",
    [
        ("kaleidoscope", [guess("referee set tails two"), guess("referee set tails to", -0.1, Kind.UNFINISHED)]),
        ("dino-riders", [talk("referee make a note that the east gate is")]),
        ("broncosaurus", [guess("referee roll seventy one plus eight")]),
        ("fifth-edition", [talk("referee give me investigation proficiency")]),
        ("fifth-edition", [guess("referee mae rolls arcana"), guess("referee we roll arcana", -0.05)]),
    ],
)
def test_a_lost_end_lost_dice_or_a_word_like_a_name_is_not_acted_on(game, heard):
    assert hear(Hearing(seated(game), "wake"), *heard).kind in ("question", "error")


@pytest.mark.parametrize(
    "game, heard, command",
    [
        ("dystopian-sky", {"kaelen rolls religion": 0, "roll religion": -0.3}, "Kaelen rolls religion"),
        ("dystopian-sky", {"kaelen a an rolls religion": 0, "kaelen rolls religion": -4}, "Kaelen rolls religion"),
        ("dystopian-sky", {"both nova rolls religion": 0}, "odds Nova rolls religion"),
        ("dino-riders", {"have luna roll bond": 0}, "Luna rolls bond"),
        ("dino-riders", {"tariq rolls subtle plus one": 0, "tariq rolls solo plus one": -0.1}, "Tariq rolls subtle +1"),
        ("dino-riders", {"what's luna and spike roll bond": 0}, "odds Luna and Spike roll bond"),
        ("fifth-edition", {"mae is stunned for eight round": 0}, "Mae is stunned for 1 round"),
    ],
)
def test_a_stray_or_a_lost_small_word_needs_no_question(game, heard, command):
    guesses = [guess(f"referee {words}", score) for words, score in heard.items()]
    reply = hear(Hearing(seated(game), "wake"), *guesses)
    assert reply.kind != "question" and reply.command == command


@pytest.mark.parametrize(
    "game, heard, option",
    [
        ("broncosaurus", talk("referee but duke attacks raptor one"), "odds Duke attacks Raptor 1"),
        ("fifth-edition", guess("referee add a drow owl"), "add 1 drow and 1 owl"),
    ],
)
def test_a_likely_mishearing_is_asked_about(game, heard, option):
    reply = hear(Hearing(seated(game), "wake"), heard)
    assert reply.kind == "question" and option in reply.text


@pytest.mark.parametrize(
    "heard, typed",
    [
        (guess("referee add a drow and an owl"), "add a drow and an owl"),
        (guess("referee add two wolves one owl"), "add 2 wolves, 1 owl"),
        (talk("referee duke rolls slight of hand"), "Duke rolls sleight of hand"),
        (talk("referee duke give me an in check"), "Duke, give me an int check"),
        (talk("referee duke rolls stealth than jesse rolls stealth"), "Duke rolls stealth, then Jesse rolls stealth"),
    ],
)
def test_a_plain_list_or_a_mere_respelling_needs_no_question(heard, typed):
    assert hear(Hearing(seated("fifth-edition"), "wake"), heard).text == seated("fifth-edition").say(typed).text


def test_a_lost_then_does_not_lose_the_command_before_it():
    line = "referee the dc is twelve {} everyone rolls stealth"
    heard = guess(line.format("an")), guess(line.format("and"), -1.5)
    assert "The DC is 12" in hear(Hearing(seated("dystopian-sky"), "wake"), *heard).text


@pytest.mark.parametrize(
    "first, line, kind",
    [
        ("me costs fire both the ogre", "mae casts fireball at the ogre", "roll"),
        ("and a cock address", "add a cockatrice", "change"),
        ("jesse slashes a dublin to", "jesse attacks goblin two", "question"),
        ("roll four d ten plus die", "roll four d ten plus nine", "question"),
        ("duke is not unconscious", "duke is unconscious", "question"),
        ("duke isn't poisoned", "duke is poisoned", "question"),
        ("if mae casts fire both the ogre", "mae casts fireball at the ogre", "question"),
        ("can mae cast fire both the ogre", "mae cast fireball at the ogre", "question"),
        ("don't cast fireball at the ogre", "duke casts fireball at the ogre", "question"),
        ("the ogre takes twenty one damaged", "the ogre takes twenty damage", "question"),
        ("the ogre attacks duke with this advantage", "the ogre attacks duke with advantage", "question"),
        ("give jesse allies are pistol", "give jesse a lazy pistol", "question"),
    ],
)
def test_a_command_behind_talk_acts_only_if_it_sounds_the_same_with_no_new_number_or_free_word(first, line, kind):
    heard = talk(f"referee {first}"), guess(f"referee {line}", -3.5)
    assert hear(Hearing(seated("fifth-edition"), "wake"), *heard).kind == kind


@pytest.mark.parametrize(
    "heard, typed",
    [
        ("two more goblins show up", "two more goblins show up"),
        ("you is hurt", "who is hurt"),
        ("jesse slashes it goblin two", "Jesse slashes at goblin 2"),
        ("let's have and intimidation check from duke", "Duke rolls intimidation"),
        ("the ogre attacks duke, with advantage from pack tactics", "the ogre attacks Duke with advantage"),
    ],
)
def test_a_keyboard_wording_with_a_small_slip_needs_no_question(heard, typed):
    reply = hear(Hearing(seated("fifth-edition"), "wake"), talk(f"referee {heard}"))
    assert (reply.ok, reply.verdict) == (True, seated("fifth-edition").say(typed).verdict)


def test_an_article_in_place_of_a_name_rolls_for_nobody_else():
    reply = hear(Hearing(seated("fifth-edition"), "wake"), guess("referee the make a constitution check"))
    assert "Did you mean" in reply.text
