"""Does a long campaign open and answer as quickly as a short one? Run `python -m benchmarks.campaign_size`."""

import subprocess
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from sayroll.interpreter.core.table import Table

SIZES = (1_000, 100_000)
PLAY = ("rider and dino roll action", "rider rolls bond", "roll 3d6", "dino rolls subtle")
ASKED = ("recap", "rider and dino roll action", "why", "history", "undo")


def build(path: Path, size: int) -> None:
    with closing(Table(game="dino-riders", seed=1)) as table:
        for line in islice(cycle(PLAY), size):
            assert table.say(line).ok
        table.campaign.journal.copy_to(path)


def in_process(path: Path) -> None:
    with closing(Table(campaign=path, game="dino-riders")) as table:
        assert all(table.say(line).ok for line in ASKED)


def from_cold(path: Path) -> None:
    command = [sys.executable, "-m", "sayroll.interpreter", "--game", "dino-riders", "--campaign", str(path)]
    subprocess.run(command, input="\n".join(ASKED), text=True, check=True, capture_output=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{size}.sayroll") for size in SIZES]
        for path, size in zip(paths, SIZES, strict=True):
            build(path, size)
            print(f"{size:,} commands: {path.stat().st_size / 1e6:.1f} MB")
        for work in (in_process, from_cold):
            times: dict[Path, list[float]] = {path: [] for path in paths}
            for path in paths * 21:  # by turns, so that load falls on both alike
                start = time.perf_counter()
                work(path)
                times[path].append(time.perf_counter() - start)
            short, long = (median(times[path]) for path in paths)
            print(f"{work.__name__}: {short * 1000:.0f} ms and {long * 1000:.0f} ms, ratio {long / short:.2f}")


if __name__ == "__main__":
    main()
