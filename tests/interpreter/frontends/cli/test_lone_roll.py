import subprocess
import sys

import pytest

from tests.support.process import replies, sayroll


@pytest.mark.parametrize("line", ["roll 3D1kh2 + 1", "1d1/0"])
def test_it_is_answered_as_the_whole_shell_answers_it(line):
    lone, whole = sayroll("--json", "-c", line), sayroll("--json", "--seed", 1, "-c", line)
    assert (replies(lone), lone.returncode) == (replies(whole), whole.returncode)


def test_it_loads_no_game_and_no_journal():
    command = [sys.executable, "-X", "importtime", "-m", "sayroll.interpreter", "-c", "roll 1d20"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "sayroll.interpreter.features.dice" in imported
    assert "sayroll.rules" not in imported
    assert "sqlite3" not in imported
