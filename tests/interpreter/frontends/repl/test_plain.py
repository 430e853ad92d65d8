"""The plain prompt, in a real pseudo-terminal."""

import sys

import pytest

from sayroll.interpreter import Table as Shell
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.frontends.repl.conversation import Conversation
from sayroll.interpreter.frontends.repl.plain import PlainScreen
from tests.interpreter.frontends.repl.test_prompt import CTRL_C, CTRL_D, STAND_IN
from tests.support.process import replies, sayroll_here
from tests.support.terminal import Terminal

pytestmark = pytest.mark.terminal


@pytest.mark.parametrize(
    ("flags", "environment"), [(["--plain"], {}), ([], {"TERM": "dumb"}), ([], {"PYTHONIOENCODING": "ascii"})]
)
def test_only_plain_lines_are_written(flags, environment):
    with Terminal("--game", "dino-riders", *flags, columns=200, **environment) as terminal:
        assert "Welcome to sayroll" in terminal.text
        terminal.enter("show rider", "0 of 6")
        terminal.enter("rider rolls acton", 'I do not understand "acton" here.\nTry: rider rolls action')
        terminal.send("half a line" + CTRL_C)
        terminal.shows("^C\nsayroll>")
        terminal.send(CTRL_D)
        assert terminal.exit_status() == 0
    assert all(" " <= letter <= "~" or letter in "\r\n" for letter in terminal.raw)


def test_push_to_talk_needs_no_function_key():
    with Terminal("--plain", command=[sys.executable, "-c", STAND_IN]) as terminal:
        terminal.enter("", "Heard: roll 2d6")
        terminal.send("\r")
        assert terminal.exit_status() == 0


def test_preferences_serve_the_keyboard_and_flags_beat_them(home):
    (home / "preferences.toml").write_text('game = "Dystopian Sky"\nplain = true\n')
    with Terminal() as terminal:
        assert "The game is Dystopian Sky" in terminal.text
        assert "\x1b" not in terminal.raw
    with Terminal("--no-plain", "--game", "dino-riders") as terminal:
        terminal.shows("Tab completes")
        assert "Dystopian" not in terminal.text


def test_table_talk_is_mentioned_once_and_a_missed_command_every_time(capsys):
    conversation = Conversation(Shell(), PlainScreen(), None)
    for reason in ("Ignored.", "I did not catch a command.") * 2:
        conversation.heard(lambda reason=reason: Reply("ignored", reason))
    assert capsys.readouterr().out == "Ignored.\n" + "I did not catch a command.\n" * 2


@pytest.mark.parametrize("flags", [[], ["--plain"]])
def test_a_prompt_asks_before_a_sheet_is_wiped_and_a_script_or_pipe_does_not(flags, home):
    lines = ["Jo is a level 3 soldier", "Jo is a level 1 spy"]
    (home / "jo.dsl").write_text("\n".join(lines).replace("Jo", "Al"))
    with Terminal("--game", "broncosaurus", *flags, columns=200) as terminal:
        terminal.enter(lines[0], "level 3 Soldier")
        terminal.enter(lines[1], "Go on?")
        terminal.enter("no", "Left as it was.")
        terminal.enter(f'load "{home / "jo.dsl"}"', "Al (level 1 Spy)")
    piped = replies(sayroll_here("--json", "--game", "broncosaurus", stdin="\n".join(lines)))
    assert [reply["kind"] for reply in piped] == ["change", "change"]
