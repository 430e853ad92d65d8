"""Talk that is close to a command changes nothing when it is typed, even straight after a roll."""

import pytest

from tests.support.table import Table

SCENES = {
    "broncosaurus": ("Ida is a level 4 soldier", "add 2 raptors", "roll initiative", "Ida rolls spot"),
    "dino-riders": ("new team Max the rogue and Rex the stegosaurus", "Max rolls bond"),
    "dystopian-sky": ("Ida has agility 12 brawn 1 focus 2 tech 3", "Ida rolls stealth"),
    "fifth-edition": ("Ida is a level 4 bard", "add 2 orcs", "roll initiative", "Ida rolls insight"),
    "kaleidoscope": ("new game with Ida, Jess and Cole", "flip a coin, got heads"),
}
TALK = (
    "me too", "wait for me", "I need a ride to the airport", "I forgot to feed the fish this morning",
    "I meant to call you yesterday", "we take off at noon", "I flipped a coin to pick the restaurant",
    "We're short of dip.", "we have tea and coffee", "Knock yourself out.", "Can everyone see me?",
    "I slept six hours.", "Run, Ida!", "use Ida", "It takes two.", "Ida is dying to see it.", "You had to be there.",
    "Ida is going to die!", "Ida must die", "Ida is bleeding out", "I'm going to kill Ida",
)  # fmt: skip


@pytest.mark.parametrize("game", SCENES)
def test_talk_after_a_roll(game):
    shell = Table(game, *SCENES[game]).shell
    seat, head = shell.seat, shell.campaign.journal.head
    for line in TALK:
        shell.seat = seat
        shell.say(line)
        assert shell.campaign.journal.head == head, line


def test_wait_corrects_a_roll_only_before_a_pause():
    table = Table("dino-riders", "new team Max the rogue and Rex the stegosaurus", "I am Max", "Rex rolls bond")
    seat = table.shell.seat
    table.refused("wait for me")
    table.shell.seat = seat
    assert "Max rolls bond" in table.ok("wait, Max")["text"]


@pytest.mark.parametrize("echo", ["so Ada takes 8", "that's 8 damage to Ada", "Ada took 8 damage"])
def test_at_the_prompt_an_echo_of_the_last_command_is_asked_about(echo):
    table = Table("fifth-edition", "Ada is a level 5 fighter", "Ada takes 8 damage")
    table.shell.attended = True
    assert "just been done" in table(echo)["text"]
    table("no")
    assert table.ok("show Ada")["data"]["hp"] == 26
    table.ok("Ada takes 8 damage")
    assert table.ok("so Ada takes another 8")["data"]["hp"] == 10


def test_at_the_prompt_what_we_need_to_do_waits_for_a_yes():
    table = Table("fifth-edition", "Ada is a level 5 fighter", "Ada takes 8 damage")
    table.shell.attended = True
    assert table("we need to take a long rest")["kind"] == "question"
    assert table.ok("yes")["command"] == "Ada takes a long rest"


def test_at_the_prompt_an_echo_of_a_move_with_no_subject_is_asked_about():
    table = Table("blades", "new clock Alarm with 6 segments", "tick Alarm twice")
    table.shell.attended = True
    assert "just been done" in table("so that's two ticks on Alarm")["text"]
