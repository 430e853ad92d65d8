"""The full prompt, in a real pseudo-terminal."""

import re
import signal
import sys
import time

import pytest

from tests.support.terminal import Terminal

pytestmark = pytest.mark.terminal

UP, RIGHT, TAB, F2, F3 = "\x1b[A", "\x1b[C", "\t", "\x1bOQ", "\x1bOR"
CTRL_C, CTRL_D, CTRL_L, CTRL_R, CTRL_U = "\x03", "\x04", "\x0c", "\x12", "\x15"


def test_the_first_minute_and_the_next_evening():
    with Terminal() as terminal:
        assert "game dino-riders" in terminal.text
        terminal.enter("rider and dino roll action with confidence, got 5 and 8", "Success")
        assert terminal.cell("Success").fg == "green"
        terminal.send(CTRL_D)
        assert terminal.exit_status() == 0
    with Terminal() as terminal:
        assert "Welcome back" in terminal.text
        terminal.send(UP)
        terminal.at_prompt("rider and dino roll action with confidence, got 5 and 8")


def test_editing_a_line():
    with Terminal("--game", "dino-riders") as terminal:
        terminal.send("rider rolls sub")
        terminal.shows("subtle")
        terminal.send(TAB)
        terminal.at_prompt("rider rolls subtle")
        assert terminal.cell("rider rolls subtle").fg == "cyan"
        terminal.enter(", got 7", "Success")

        terminal.enter("dino rolls acton", "Try  dino rolls action")
        assert f"sayroll> dino rolls acton\n{' ' * 20}^\n" in terminal.text

        terminal.send("dino rolls a")  # the grey suggestion is the mended line, not the typo
        terminal.until(lambda: terminal.screen.display[terminal.screen.cursor.y].rstrip().endswith("rolls action"))
        terminal.send(CTRL_C)
        terminal.at_prompt()
        terminal.send("ri" + UP)  # only the earlier lines that start this way
        terminal.at_prompt("rider rolls subtle, got 7")
        terminal.send(CTRL_C)
        terminal.at_prompt()
        terminal.send("rider rolls s")
        terminal.until(lambda: "got 7" in terminal.screen.display[terminal.screen.cursor.y])
        terminal.send(RIGHT)
        terminal.at_prompt("rider rolls subtle, got 7")
        terminal.send(CTRL_U + CTRL_R + "acton")
        terminal.shows("reverse-i-search")
        terminal.until(lambda: terminal.text.count("dino rolls acton") == 2)


def test_ctrl_c_drops_a_block_then_a_question_and_never_the_shell():
    with Terminal("--game", "dino-riders") as terminal:
        terminal.enter("macro twice", "...>")
        terminal.enter("roll 1d6", "...> roll 1d6\n    ...>")
        terminal.shows("closes the block")
        terminal.send(CTRL_C)
        terminal.shows("Dropped the block")
        terminal.at_prompt()
        terminal.enter("macro greet", "...>")
        terminal.enter('let $n = 6 * 7\rsay "it is $n"\rend\rgreet', "it is 42")

        terminal.enter("everyone rolls own dice", "own dice")
        terminal.enter("rider rolls bond", " ? rider, roll a d")
        terminal.send(CTRL_C)
        terminal.shows("Cancelled")
        terminal.until(lambda: " ? rider" not in terminal.text)
        terminal.send("quit\r")
        assert terminal.exit_status() == 0


def test_ctrl_c_at_any_moment_leaves_the_shell_running():
    with Terminal() as terminal:
        terminal.process.delaybeforesend = None
        for step in range(150):
            terminal.send("roll 1d6\r")
            time.sleep(step / 4000)
            terminal.process.kill(signal.SIGINT)
            terminal.catch_up(0.02)
        terminal.catch_up(1)
        terminal.enter(CTRL_U + "roll 1d100, got 77", "got 77\n")
        assert "Traceback" not in terminal.raw


def test_a_secret_is_wiped_and_never_kept(home):
    with Terminal("--game", "dystopian-sky", rows=24) as terminal:
        terminal.enter("ready-made crew", "Nova")
        terminal.enter("roll insight for Nova in secret, got 17", "That is secret")
        terminal.enter("show party", "The characters:")
        assert "17" not in terminal.everything
        terminal.enter("help", "More:")
        assert terminal.screen.history.top
        terminal.send("clear\r")
        terminal.until(lambda: terminal.text.startswith("sayroll>\n"))
        assert "17" not in terminal.text
        assert not terminal.screen.history.top
        terminal.enter("repeat that", "Cleared.")
        terminal.enter("roll 1d6, got 3", "got 3\n")
        terminal.send(CTRL_L)
        terminal.until(lambda: terminal.text.startswith("sayroll>\n"))
    kept = (home / "typed-lines.txt").read_text()
    assert "ready-made crew" in kept
    assert "insight" not in kept


def test_no_color():
    with Terminal("--game", "dino-riders", NO_COLOR="1") as terminal:
        terminal.enter("rider rolls action, got 7", "Success")
        terminal.enter("show rider", "○")
    codes = {int(code) for codes in re.findall(r"\x1b\[([\d;]+)m", terminal.raw) for code in codes.split(";")}
    assert codes
    assert max(codes) < 30


STAND_IN = """
import sys, threading
from dataclasses import replace
from sayroll.interpreter.frontends.repl.start import run_repl
from sayroll.interpreter import Table as Shell

class Microphone:
    listening, muted, lines = True, False, ["roll 2d6, got 6, 5", "quit"]
    def start(self, post, notify):
        self.post = post
        notify("Listening.")
    def push(self):
        line = self.lines.pop(0)
        job = lambda: replace(shell.say(line), extra={"heard": line})
        threading.Thread(target=self.post, args=[job]).start()
    def toggle_mute(self): self.muted = not self.muted
    def status(self): return "muted" if self.muted else "listening"
    def replied(self, reply): pass

shell = Shell(game="dino-riders")
run_repl(shell, Microphone(), plain="--plain" in sys.argv)
"""


def test_speech_is_answered_above_a_half_typed_line():
    with Terminal(command=[sys.executable, "-c", STAND_IN]) as terminal:
        terminal.shows("Listening.")
        terminal.send("rider ro" + F3)
        terminal.shows("mic: muted")
        terminal.send(F2)
        terminal.shows("Heard: roll 2d6")
        terminal.shows("11")
        terminal.at_prompt("rider ro")
        terminal.send(F2)
        assert terminal.exit_status() == 0
