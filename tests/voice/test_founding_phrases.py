import subprocess
import time

import pexpect
import pytest

from tests.support.process import COMMAND, replies, sayroll
from tests.support.speech import VOICES, model, recording, virtual_microphone
from tests.support.table import Table

PHRASES = {
    "rider and dino roll action with confidence": "rider and dino roll action with confidence",
    "trank dart large fort dee see fifteen": "trank dart large fort dc15",
}


def hear(mode, voice, *texts):
    audio = [part for text in texts for part in ("--audio", recording(text, voice))]
    return replies(sayroll("--json", "--model", model(), "--mic", mode, *audio))


@pytest.mark.parametrize("voice", VOICES)
def test_both_phrases_in_each_synthetic_voice(voice):
    typed = [Table().ok(line)["command"] for line in PHRASES.values()]
    assert [reply.get("command") for reply in hear("open", voice, *PHRASES)] == typed


def test_a_command_needs_the_wake_word():
    heard = hear("wake", "john", "rider rolls action", "referee, rider rolls action")
    assert [reply["kind"] for reply in heard] == ["ignored", "roll"]


def test_speech_and_typing_share_one_prompt():
    with virtual_microphone() as env:
        arguments = [*COMMAND[1:], "--listen", "--model", str(model())]
        shell = pexpect.spawn(COMMAND[0], arguments, env=env, encoding="utf-8", timeout=90, dimensions=(40, 120))
        shell.expect("Listening")
        time.sleep(3)  # the null sink needs two seconds to settle
        subprocess.run(["paplay", recording("referee, rider and dino roll action with confidence", "john")], env=env)
        shell.expect("starter team")
        shell.send("roll 3d6 plus 2, got 1, 2, 6\r")
        shell.expect("11")
        shell.sendcontrol("d")
        shell.expect(pexpect.EOF)
        assert shell.wait() == 0


def test_without_a_model_the_shell_says_what_to_do_and_carries_on(tmp_path):
    run = sayroll("--json", "--listen", "--model", tmp_path, stdin="roll 1d6, got 4\n")
    assert "--model" in run.stderr
    assert [reply["total"] for reply in replies(run)] == [4]
