"""Kaleidoscope's secrets at both prompts, in a real pseudo-terminal."""

import sys

import pytest

from tests.interpreter.frontends.repl.test_prompt import CTRL_C, CTRL_U, F2, STAND_IN, TAB, UP
from tests.support.terminal import Terminal

pytestmark = pytest.mark.terminal

CREW = "new game with Ann, Bob and Cy"
HIDES = "Any key hides it"


def hide(terminal):
    terminal.send("x")
    terminal.at_prompt("x")
    terminal.until(lambda: HIDES not in terminal.text)
    terminal.send(CTRL_U)
    terminal.at_prompt()


def test_a_secret_leaves_the_screen_at_the_next_key_and_the_evening_stays(home):
    with Terminal("--game", "kaleidoscope", rows=24) as terminal:
        terminal.enter(CREW, "the rocket")
        for line in ("Bob's secret is a zebra", "show Bob secret", "Bob's secert, the zebra", "Zed's secret is zebra"):
            terminal.enter(line, HIDES)
            assert "zebra" in terminal.text
            hide(terminal)
            assert "zebra" not in terminal.everything
            assert line not in terminal.everything
        assert CREW in terminal.everything

        terminal.enter("Ann is zebra-hearted, a spy, yes", HIDES)
        terminal.enter("repeat that", "That was a secret")
        terminal.send("Cy's secret is a zebra")
        terminal.at_prompt("Cy's secret is a zebra")
        terminal.send(CTRL_C)
        terminal.at_prompt()
        terminal.send(UP + UP)
        terminal.at_prompt(CREW)
        assert "zebra" not in terminal.everything

        terminal.enter(CTRL_U + "Ann's secrt is a spy", HIDES)
        terminal.send(TAB)  # the error's suggestion
        terminal.shows("any game")
        terminal.send(CTRL_U + "Bob's s")
        terminal.at_prompt("Bob's s")
        terminal.catch_up(0.3)
        assert not any(word in terminal.everything for word in ("zebra", "spy"))
    kept = [line[1:] for line in (home / "typed-lines.txt").read_text().splitlines() if line.startswith("+")]
    assert kept == [CREW, "repeat that"]


def test_a_secret_typed_while_a_command_runs_is_not_echoed():
    with Terminal("--game", "kaleidoscope") as terminal:
        terminal.enter(CREW, "the rocket")
        terminal.send("odds 100d100\r")
        terminal.until(lambda: "100d100" in terminal.text and "odds" not in terminal.line)
        terminal.enter("Bob's secret is a zebra", HIDES)
        hide(terminal)
        assert "zebra" not in terminal.everything


def test_replacing_a_secret_asks_first_and_leaves_neither():
    with Terminal("--game", "kaleidoscope") as terminal:
        terminal.enter(CREW, "the rocket")
        terminal.enter("Bob's secret is a zebra", HIDES)
        terminal.enter("Bob's secret is a walrus", "? That replaces")
        terminal.enter("yes", "is set")
        hide(terminal)
        assert not any(word in terminal.everything for word in ("zebra", "walrus"))
        assert CREW in terminal.everything


def test_a_secret_roll_in_another_game_takes_nothing_else_with_it():
    with Terminal("--game", "dystopian-sky") as terminal:
        terminal.enter("ready-made crew", "Atlas")
        terminal.enter("roll insight for Nova in secret, got 17", HIDES)
        hide(terminal)
        assert "17" not in terminal.everything
        assert "ready-made crew" in terminal.everything


def test_a_line_that_only_looked_like_a_secret_stays(home):
    with Terminal("--game", "kaleidoscope") as terminal:
        terminal.enter("lookup secrets", "Source")
        assert terminal.text.count("sayroll> lookup secrets") == 1
        assert HIDES not in terminal.text
    assert "lookup secrets" in (home / "typed-lines.txt").read_text()


@pytest.mark.parametrize(
    "rows, line", [(24, "make a character for Bob, got 1, 2, 6"), (12, "Bob's secret is 1, 2, 6")], ids=["die", "small"]
)
def test_where_it_cannot_be_taken_back_the_whole_screen_is_wiped(home, rows, line):
    with Terminal("--game", "kaleidoscope", rows=rows) as terminal:
        terminal.enter(CREW, "the rocket")
        terminal.enter(line, HIDES)
        hide(terminal)
        assert "2, 6" not in terminal.everything
    assert "2, 6" not in (home / "typed-lines.txt").read_text()


@pytest.mark.parametrize("upset", ["at the top", "resized"])
def test_the_scrollback_is_wiped_where_a_terminal_may_have_saved_the_prompt(upset):
    with Terminal("--game", "kaleidoscope") as terminal:
        terminal.enter(CREW, "the rocket")
        if upset == "at the top":
            terminal.send("clear\r")
            terminal.until(lambda: terminal.text.startswith("sayroll>\n"))
        terminal.enter("Bob's secret is a zebra", HIDES)
        if upset == "resized":
            terminal.process.setwinsize(40, 60)
            terminal.catch_up(0.5)
        hide(terminal)
        assert "zebra" not in terminal.raw.rpartition("\x1b[3J")[2]


def test_a_spoken_secret_goes_with_the_next_command():
    lines = [CREW, "Bob is secretly a spy", "flip a coin, got heads"]
    script = STAND_IN.replace('["roll 2d6, got 6, 5", "quit"]', repr(lines)).replace("dino-riders", "kaleidoscope")
    with Terminal(command=[sys.executable, "-c", script]) as terminal:
        for shown in ("Heard: new game", HIDES, "Heard: flip"):
            terminal.send(F2)
            terminal.shows(shown)
            terminal.at_prompt()
        assert "spy" not in terminal.everything


def test_the_plain_prompt_wipes_at_the_next_line_and_on_leaving():
    with Terminal("--game", "kaleidoscope", "--plain") as terminal:
        terminal.enter(CREW, "the rocket")
        terminal.enter("Bob's secert, the zebra", "Enter wipes")
        assert "\x1b" not in terminal.raw
        terminal.enter("", "Cleared.")
        assert "zebra" not in terminal.everything
        terminal.enter("Bob's secret is a zebra", "Enter wipes")
        terminal.send("\x04")
        assert terminal.exit_status() == 0
        assert "zebra" not in terminal.everything
