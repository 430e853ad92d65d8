"""`--speak`, with a stand-in for the system's voice that writes down what it is given."""

import os
import sys

import pytest

from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.frontends.voice.speaker import Speaker, sentence
from tests.support.process import replies, sayroll, sayroll_here


@pytest.fixture
def spoken(tmp_path, monkeypatch):
    if os.name != "posix":
        pytest.skip("the stand-in is a shell script")
    said = tmp_path / "said"
    for name in ("espeak-ng", "say", "powershell"):
        (tmp_path / name).write_text(f"#!/bin/sh\ncat >> '{said}'; echo >> '{said}'\n")
        (tmp_path / name).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    return lambda: said.read_text().splitlines()


def test_the_verdict_is_spoken_and_repeat_says_it_again(spoken):
    sayroll_here("--speak", "-c", "roll 2d6, got 3, 4", "-c", "repeat")
    assert spoken() == ["Total 7."] * 2


def test_a_secret_is_never_spoken(spoken):
    lines = ["new game with Alice, Bob and Carol", "make characters for everyone", "show Bob secret"]
    run = sayroll_here("--speak", "--json", "--game", "kaleidoscope", *(f"-c{line}" for line in lines))
    assert all(reply["ok"] for reply in replies(run))
    assert spoken()[2:] == ["That is a secret, so it is only on the screen."]


def test_a_secret_inside_a_macro_is_not_spoken_either():
    assert "traitor" not in sentence(Reply("macro", "traitor", steps=[Reply("show", "traitor", secret=True)]))


@pytest.mark.parametrize("platform", ["linux", "darwin", "win32"])
def test_text_reaches_each_systems_voice_as_text(spoken, monkeypatch, platform):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr("shutil.which", lambda name: name)
    with Speaker(pytest.fail) as speaker:
        speaker.say(Reply("say", "-w $(x) [[volm 0]] Zoë"))
        assert speaker.audible
    assert spoken() == ["-w $(x) volm 0 Zoë"]


def test_without_a_voice_the_shell_says_so_and_carries_on(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    run = sayroll("--speak", "--json", stdin="roll 1d6, got 4\n")
    assert "espeak-ng" in run.stderr and [reply["total"] for reply in replies(run)] == [4]
