import os

import pexpect

from tests.support.process import COMMAND


def test_both_phrases_at_a_real_terminal():
    shell = pexpect.spawn(
        COMMAND[0], COMMAND[1:], env={**os.environ, "TERM": "xterm"}, encoding="utf-8", timeout=60, dimensions=(40, 120)
    )
    for line, answer in [
        ("rider and dino roll action with confidence, got 5 and 8", "Success: 13"),
        ("trank dart large fort dc15, got 4, 12, 3, 13", "7 subdual"),
        ("rider rolls acton", "understand"),
    ]:
        shell.expect("sayroll>")
        shell.send(line + "\r")
        shell.expect(answer)
    shell.expect("sayroll>")
    shell.sendcontrol("d")
    shell.expect(pexpect.EOF)
    assert shell.wait() == 0
