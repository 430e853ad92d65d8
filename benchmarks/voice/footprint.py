"""The memory of all the shell's processes over an hour of sound, through `--audio`. Linux only."""

import json
import subprocess
import tempfile
from itertools import cycle
from pathlib import Path

import soundfile

from benchmarks.voice.commands import SCRIPT, table_talk
from benchmarks.voice.rooms import close
from benchmarks.voice.sound import speech
from sayroll.interpreter.frontends.voice.recogniser.sound import RATE
from tests.support.process import COMMAND
from tests.support.speech import VOICES, model

HOUR = 3600
STRETCH = 600
PLAY = (
    "raptor 2 rolls reflex dc 15",
    "colt 45 plus 5 against ac 16",
    "add a triceratops",
    "undo",
    "how does cover work",
)


def footprint() -> None:
    """Every twentieth utterance is a command, and two in five of those change the vocabulary. No game is pinned."""
    peaks: dict[int, int] = {}
    with tempfile.TemporaryDirectory() as folder:
        _record(path := Path(folder, "hour.wav"))
        setup = [f"-c{line}" for line in ("game broncosaurus", *SCRIPT["broncosaurus"]["setup"], "unpin")]
        command = [*COMMAND, "--json", f"--model={model()}", f"--audio={path}", *setup]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as shell:
            for line in shell.stdout:
                if 0 < (at := json.loads(line).get("at", 0)) < HOUR - 30:  # it is still running
                    peaks[at // STRETCH] = max(peaks.get(at // STRETCH, 0), _resident(shell.pid))
    print("Memory, MB, highest in each ten minutes:", *(round(peak / 1024) for peak in peaks.values()))


def _record(path: Path) -> None:
    play = cycle(PLAY)
    with soundfile.SoundFile(path, "w", RATE, 1, "PCM_16") as file:
        for number, (line, _) in cycle(enumerate(table_talk())):
            text = line if number % 20 else f"referee, {next(play)}"
            file.write(close(speech(text, VOICES[number % 3])))
            if file.frames >= HOUR * RATE:
                return


def _resident(pid: int) -> int:
    """Kilobytes, with all descendants."""
    process = Path(f"/proc/{pid}")
    own = next(int(line.split()[1]) for line in (process / "status").read_text().splitlines() if "VmRSS" in line)
    children = [child for task in process.glob("task/*/children") for child in task.read_text().split()]
    return own + sum(_resident(int(child)) for child in children)
