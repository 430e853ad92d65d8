"""What the shell does with the recogniser's guesses. No sound is involved."""

import pytest

from sayroll.interpreter.features.listening.controls import configure
from sayroll.interpreter.frontends.voice.hearing import Hearing
from sayroll.interpreter.frontends.voice.messages import Kind
from tests.support.guesses import guess, hear
from tests.support.table import Table

TEAM = "new team Max the rogue and Rex the stegosaurus"


@pytest.mark.parametrize(
    "mode, words, pushed, acted",
    [
        ("wake", "referee rider rolls action", False, True),
        ("wake", "rider rolls action", False, False),
        ("wake", "rider rolls action", True, True),
        ("open", "rider rolls action", False, True),
        ("push", "referee rider rolls action", False, False),
        ("push", "rider rolls action", True, True),
    ],
)
def test_each_mode_acts_only_when_addressed(mode, words, pushed, acted):
    reply = hear(Hearing(Table("dino-riders").shell, mode), guess(words), pushed=pushed)
    assert (reply.kind, reply.extra["heard"]) == ("roll" if acted else "ignored", words)


def test_talk_beats_a_command_just_behind_it_and_is_not_kept():
    shell = Table("dino-riders", "rider rolls bond").shell
    last, head = shell.seat.last_reply, shell.campaign.journal.head
    reply = hear(Hearing(shell, "open"), guess("writer rolls over", 0, Kind.TALK), guess("rider rolls action", -0.1))
    assert (reply.kind, shell.seat.last_reply, shell.campaign.journal.head) == ("ignored", last, head)


@pytest.mark.parametrize("gap, kind", [(0.2, "question"), (2, "roll")])
def test_close_readings_are_asked_about(gap, kind):
    table = Table("broncosaurus")
    options = guess("trank dart large dc fifteen"), guess("trank dart large dc sixteen", -gap)
    assert hear(Hearing(table.shell, "open"), *options).kind == kind
    if kind == "question":
        assert table.shell.campaign.journal.head == 0
        assert table.ok("sixteen")["command"] == table.ok("trank dart large dc 16")["command"]


def test_two_answers_a_close_call_with_the_reading_that_has_a_two():
    table = Table()
    hear(Hearing(table.shell, "open"), guess("roll d six plus two"), guess("roll d six plus ten", -0.1))
    assert table.ok("two")["command"] == table.ok("roll d6 plus 2")["command"]


def test_two_wordings_of_one_command_are_no_close_call():
    hearing = Hearing(Table("dino-riders").shell, "open")
    assert hear(hearing, guess("rider rolls action"), guess("rider roll action", -0.1)).kind == "roll"


@pytest.mark.parametrize(
    "heard, meant",
    [
        ("set jesse's ac two sixteen", "set Jesse's ac to 16"),
        ("roll sixty eight", "roll 6d8"),
        ("jesse takes forty two damage", "Jesse takes 42 damage"),
    ],
)
def test_a_homophone_counts_only_where_the_words_heard_make_no_sense(heard, meant):
    table = Table("broncosaurus", "Jesse is a level 3 soldier")
    assert hear(Hearing(table.shell, "open"), guess(heard)).command == table.ok(meant)["command"]


def test_a_close_answer_is_asked_for_again():
    shell = Table("dino-riders", "everyone rolls own dice", "roll a d100").shell
    hearing = Hearing(shell, "wake")
    assert hear(hearing, guess("fifteen", 0, Kind.ANSWER), guess("fifty", -0.2, Kind.ANSWER)).kind == "question"
    assert hear(hearing, guess("fifty", 0, Kind.ANSWER)).total == 50


def test_destroying_needs_a_yes():
    table = Table("dino-riders", TEAM)
    hearing = Hearing(table.shell, "wake")
    assert hear(hearing, guess("referee remove max")).kind == "question"
    hear(hearing, guess("no", 0, Kind.ANSWER))
    table.ok("show Max")
    hear(hearing, guess("referee remove max"))
    hear(hearing, guess("yes", 0, Kind.ANSWER))
    table.refused("show Max")


def test_overheard_speech_is_never_free_text():
    assert hear(Hearing(Table("dino-riders").shell, "open"), guess("look up at that cobweb")).kind == "ignored"


def test_muted_it_hears_only_unmute_and_shows_no_words():
    hearing = Hearing(Table("dino-riders").shell, "wake")
    hear(hearing, guess("referee mute"))
    reply = hear(hearing, guess("referee rider rolls action"))
    assert (reply.kind, reply.extra["heard"]) == ("ignored", "")
    hear(hearing, guess("referee unmute"))
    assert hear(hearing, guess("referee rider rolls action")).kind == "roll"


def test_an_afterthought_amends_the_roll_and_keeps_its_dice():
    hearing = Hearing(Table("dino-riders", "set rider action confidence to 2").shell, "open")
    first = hear(hearing, guess("rider rolls action"))
    second = hear(hearing, guess("rider rolls action with confidence"), continues="rider rolls action")
    assert second.total == first.total + 2


def test_an_afterthought_adds_to_plain_dice():
    table = Table()
    hearing = Hearing(table.shell, "open")
    first = hear(hearing, guess("roll three d six"))
    second = hear(hearing, guess("roll three d six plus four"), continues="roll three d six")
    assert second.total == first.total + 4
    assert second.draws == first.draws


@pytest.mark.parametrize(
    "words", ["roll d twenty plus the ten", "a rider rolls action", "rider rolls the a action", "roll an d six"]
)
def test_a_misplaced_article_is_part_of_a_misheard_word(words):
    hearing = Hearing(Table("dino-riders").shell, "open")
    assert hear(hearing, guess(words)).kind == "ignored"


def test_a_dc_of_eighty_is_asked_about():
    hearing = Hearing(Table("dystopian-sky", "ready-made crew").shell, "open")
    reply = hear(hearing, guess("nova rolls stealth dc eighty"))
    assert reply.data["options"] == ["Nova rolls stealth dc 80", "Nova rolls stealth dc 18"]


def test_the_tables_wake_word_replaces_the_command_lines():
    table = Table()
    configure(table.shell.view, None, "Hey Computer")
    assert table.ok("wake word")["data"] == {"wake_word": "hey computer"}
    table.ok("set wake word to game master")
    assert Hearing(table.shell, "wake").sayable()[0].wake_word == "game master"
    table.refused("wake word R2D2")


def test_a_names_sound_can_be_given_or_recorded():
    table = Table()
    table.refused("record name Zyx")
    hearing = Hearing(table.shell, "wake")
    table.ok("pronounce Siobhan as shove on or chevon")
    table.ok("record name Zyx")
    hear(hearing, guess("six", 0, Kind.TALK), guess("sticks", -1, Kind.TALK))
    alikes = hearing.sayable()[0].sound_alikes
    assert (alikes["siobhan"], alikes["zyx"]) == (["shove on", "chevon"], ["six", "sticks"])
    assert table.ok("pronunciations")["data"]["zyx"] == ["six", "sticks"]


def test_a_book_entry_can_be_asked_for_by_another_of_its_names():
    hearing = Hearing(Table("broncosaurus").shell, "open")
    assert hear(hearing, guess("what are prop bombers")).command == "lookup Prop Bomber"


def test_speech_asks_before_a_sheet_is_wiped():
    hearing = Hearing(Table("broncosaurus", "Jo is a level 3 soldier").shell, "open")
    assert "replaces" in hear(hearing, guess("jo is a level one spy")).text
    assert "Spy" in hear(hearing, guess("yes")).text
