"""Start-up, dice and odds beside their peers, d20 and icepool. Run `python -m benchmarks.speed`.

Every figure is from a fresh process. The sides run by turns, and each keeps its best of several rounds.
d20 brings an old Lark that would overwrite ours, so it is installed in a temporary environment.
"""

import argparse
import json
import os
import resource
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from time import perf_counter

ROUNDS = 9
FIRST_RUN_ROUNDS = 3
JOBS = Path(__file__).with_name("speed_jobs.py")
FOUNDING = ("rider and dino roll action with confidence", "trank dart large fort dc15")
FIRST_EXAMPLES = ("ready-made crew", "new game with Alice, Bob and Carol")  # of the other two games
ROLLS = ("1d20+5", "4d6kh3", "100d6")
ODDS = ("4d6kh3", "100d6", "20d10kh5", "10d6!")
FULL_ATTACK = "odds raptor 3 full attacks Rex"
SHOWN = 4  # of the game commands, the slowest

Measure = Callable[[], dict[str, float]]


def job(python: str, *arguments: str) -> dict[str, float]:
    return json.loads(subprocess.run([python, JOBS, *arguments], check=True, stdout=subprocess.PIPE).stdout)


def cold(*command: str, **env: str) -> dict[str, float]:
    """A whole process, with none of the user's own games or macros."""
    with tempfile.TemporaryDirectory() as home:
        before, start = resource.getrusage(resource.RUSAGE_CHILDREN), perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL, env=os.environ | env | {"XDG_CONFIG_HOME": home})
        wall, after = perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return {"wall": wall, "processor": after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime}


def shell(line: str, **env: str) -> dict[str, float]:
    return cold(sys.executable, "-m", "sayroll.interpreter", "-c", line, **env)


def first_run(checkout: Path, line: str) -> dict[str, float]:
    """With bytecode, as after `pip install`, but with nothing in the cache."""
    with tempfile.TemporaryDirectory() as cache:
        return shell(line, PYTHONPATH=str(checkout.resolve() / ".src"), SAYROLL_CACHE=cache)


def by_turns(*sides: Measure, rounds: int = ROUNDS) -> list[dict[str, float]]:
    results = [[side() for side in sides] for _ in range(rounds)]
    return [{key: min(run[key] for run in runs) for key in runs[0]} for runs in zip(*results, strict=True)]


def row(work: str, ours: float, peer: float, target: float = 1) -> None:
    missed = "" if ours <= target * peer else ", missed"
    print(
        f"| {work} | {milliseconds(ours)} | {milliseconds(peer)} | {ours / peer:.2f} | {target}{missed} |", flush=True
    )


def milliseconds(seconds: float) -> str:
    return f"{float(f'{seconds * 1000:.3g}'):,g} ms"


def slowest(kind: str, times: dict[str, float], peer: float, target: int) -> None:
    ranked = sorted(times, key=times.__getitem__, reverse=True)
    for line in ranked[:SHOWN]:
        row(f"`{line}`", times[line], peer, target)
    within = sum(time <= target * peer for time in times.values())
    row(f"Median of {len(ranked)} {kind}, {within} within target", times[ranked[len(ranked) // 2]], peer, target)


def start_up(d20: str, earlier: Path | None, clock: str) -> None:
    targets = {**dict.fromkeys((*FOUNDING, *FIRST_EXAMPLES), 2), "roll 1d20": 1}
    one_roll = partial(cold, d20, "-c", "import d20; print(d20.roll('1d20'))")
    peer, *ours = by_turns(one_roll, *(partial(shell, line) for line in targets))
    for (line, target), times in zip(targets.items(), ours, strict=True):
        row(f"`{line}`, from cold", times[clock], peer[clock], target)
    for line in FOUNDING if earlier else ():
        sides = (partial(first_run, checkout, line) for checkout in (Path(__file__).parents[1], earlier))
        now, then = by_turns(*sides, rounds=FIRST_RUN_ROUNDS)
        row(f"`{line}`, first run ever", now[clock], then[clock], 0.5)


def warm(d20: str) -> None:
    us = sys.executable
    for notation in ROLLS:
        ours, peer = by_turns(partial(job, us, "roll", notation), partial(job, d20, "d20", notation))
        for case in ours:
            row(f"Roll `{notation}`, {case}", ours[case], peer[case])
    for notation in ODDS:
        ours, peer = by_turns(partial(job, us, "odds", notation), partial(job, us, "icepool", notation))
        row(f"Odds of `{notation}`, in {ours['megabytes']:.0f} MB", ours["time"], peer["time"])
    for game in ("blades", "fate", "ironsworn"):
        ours, peer = by_turns(partial(job, us, "open_game_odds", game), partial(job, us, "open_game_icepool", game))
        row(f"Odds of the main roll of `{game}`, to figures", ours["first"], peer["first"])
        row("The same, worked out again", ours["again"], peer["again"])
        row("The same, from text to reply", ours["reply"], peer["first"])
    (times,) = by_turns(partial(job, us, "growth"), rounds=3)
    row("A sum of 2,000 numbers", times["sum"], times["sum with a die"], 2)
    row("`compare` of four costly rolls", times["compare"], times["odds"], 2)
    for seen in ("repeated", "first seen"):
        ours, peer = by_turns(partial(job, us, "game_rolls", seen), partial(job, d20, "d20", "1d20+5"))
        slowest(f"game rolls, {seen}", ours, peer["first seen"], 25)
    for how in ("in groups", "one by one"):
        (times,) = by_turns(partial(job, us, "big_round", how))
        row(f"A round of 30, {how}, for each attack", times["attack"], times["d20"], 100)
    ours, peer = by_turns(partial(job, us, "game_odds"), partial(job, us, "icepool", "100d6"))
    slowest("game odds", ours, peer["time"], 1)
    row(f"`{FULL_ATTACK}`", ours[FULL_ATTACK], peer["time"])


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("d20", nargs="?", help="a Python that has d20 already")
    cli.add_argument("--start-up", action="store_true", help="time only the start-up rows")
    cli.add_argument("--earlier", type=Path, metavar="DIR", help="a checkout to compare the first run ever with")
    cli.add_argument("--clock", choices=("wall", "processor"), default="wall", help="for the start-up rows")
    options = cli.parse_args()
    if options.earlier and not (options.earlier / ".src" / "sayroll").is_dir():
        cli.error(f"{options.earlier} is no checkout of sayroll")
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # both sides start from bytecode, as installed packages do
    with tempfile.TemporaryDirectory() as folder:
        d20 = options.d20 or str(Path(folder, "bin", "python"))
        if not options.d20:
            subprocess.run([sys.executable, "-m", "venv", folder], check=True)
            subprocess.run([d20, "-m", "pip", "install", "-q", "d20==1.1.2"], check=True)
        print("| Work | sayroll | Peer | Ratio | Target |\n|---|---|---|---|---|")
        start_up(d20, options.earlier, options.clock)
        if not options.start_up:
            warm(d20)


if __name__ == "__main__":
    main()
