"""Dice and odds beside their peers, d20 and icepool. Run `python -m benchmarks.speed [PYTHON_WITH_D20]`.

Every figure is processor time in a fresh process. The two sides run by turns, and each keeps its best of ROUNDS.
d20 brings an old Lark that would overwrite ours, so without an argument it is installed in a temporary environment.
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

ROUNDS = 9
JOBS = Path(__file__).with_name("speed_jobs.py")
ROLLS = ("1d20+5", "4d6kh3", "100d6")
ODDS = ("4d6kh3", "100d6", "20d10kh5", "10d6!")
SHOWN = 4  # of the game commands, the slowest

Measure = Callable[[], dict[str, float]]


def job(python: str, *arguments: str) -> dict[str, float]:
    return json.loads(subprocess.run([python, JOBS, *arguments], check=True, stdout=subprocess.PIPE).stdout)


def cold(*command: str) -> dict[str, float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return {"time": after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime}


def by_turns(*sides: Measure) -> list[dict[str, float]]:
    rounds = [[side() for side in sides] for _ in range(ROUNDS)]
    return [{key: min(run[key] for run in runs) for key in runs[0]} for runs in zip(*rounds, strict=True)]


def row(work: str, ours: float, peer: float, target: int = 1) -> None:
    missed = "" if ours <= target * peer else ", missed"
    print(
        f"| {work} | {ours * 1000:.3g} ms | {peer * 1000:.3g} ms | {ours / peer:.2f} | {target}{missed} |", flush=True
    )


def slowest(kind: str, times: dict[str, float], peer: float, target: int) -> None:
    ranked = sorted(times, key=times.__getitem__, reverse=True)
    for line in ranked[:SHOWN]:
        row(f"`{line}`", times[line], peer, target)
    within = sum(time <= target * peer for time in times.values())
    row(f"Median of {len(ranked)} {kind}, {within} within target", times[ranked[len(ranked) // 2]], peer, target)


def compare(d20: str) -> None:
    us = sys.executable
    print("| Work | sayroll | Peer | Ratio | Target |\n|---|---|---|---|---|")
    for notation in ROLLS:
        ours, peer = by_turns(partial(job, us, "roll", notation), partial(job, d20, "d20", notation))
        for case in ours:
            row(f"Roll `{notation}`, {case}", ours[case], peer[case])
    ours, peer = by_turns(
        partial(cold, us, "-m", "sayroll.interpreter", "-c", "roll 1d20"),
        partial(cold, d20, "-c", "import d20; print(d20.roll('1d20'))"),
    )
    row('`sayroll -c "roll 1d20"` from cold', ours["time"], peer["time"])
    for notation in ODDS:
        ours, peer = by_turns(partial(job, us, "odds", notation), partial(job, us, "icepool", notation))
        row(f"Odds of `{notation}`, in {ours['megabytes']:.0f} MB", ours["time"], peer["time"])
    for seen in ("repeated", "first seen"):
        ours, peer = by_turns(partial(job, us, "game_rolls", seen), partial(job, d20, "d20", "1d20+5"))
        slowest(f"game rolls, {seen}", ours, peer["first seen"], 25)
    ours, peer = by_turns(partial(job, us, "game_odds"), partial(job, us, "icepool", "100d6"))
    slowest("game odds", ours, peer["time"], 1)


def main() -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # both sides start from bytecode, as installed packages do
    with tempfile.TemporaryDirectory() as folder:
        d20 = sys.argv[1] if sys.argv[1:] else str(Path(folder, "bin", "python"))
        if not sys.argv[1:]:
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            subprocess.run([d20, "-m", "pip", "install", "-q", "d20==1.1.2"], check=True)
        compare(d20)


if __name__ == "__main__":
    main()
