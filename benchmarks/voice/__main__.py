"""Run `python -m benchmarks.voice --digits FOLDER`. The first run also synthesises the speech."""

import argparse
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from pathlib import Path
from statistics import median

from benchmarks.voice import rooms, trials
from benchmarks.voice.commands import GAMES
from benchmarks.voice.footprint import footprint
from benchmarks.voice.listeners import Ours, Stock
from benchmarks.voice.measures import Tally, measure
from benchmarks.voice.sound import HELD_OUT, TUNED

STOCK_EVERY = 11  # stock Vosk is slow, so it hears a sample of the speech
DIGITS = {"digits": None, "digits-faint": rooms.FAINT}
ROWS = (*trials.ROWS, *DIGITS)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--only", nargs="+", choices=(*ROWS, "footprint"), default=(*ROWS, "footprint"))
    cli.add_argument("--voices", nargs="+", default=(*TUNED, *HELD_OUT))
    cli.add_argument("--count", type=int, default=25, help="commands for each game in each voice")
    cli.add_argument("--seed", type=int, default=0, help="tune on 0, and report 1")
    cli.add_argument("--digits", type=Path, help="a folder of the Free Spoken Digit Dataset's recordings")
    cli.add_argument("--faults", action="store_true", help="list each utterance that went wrong")
    options = cli.parse_args()
    rows = [row for row in options.only if row in trials.ROWS or (row in DIGITS and options.digits)]
    voices = {row: ["people"] if row in DIGITS else options.voices for row in rows}
    with ProcessPoolExecutor() as pool:
        work = {row: pool.map(partial(_both, options, row), voices[row]) for row in rows}
        for row in rows:
            ours, stock = zip(*work[row], strict=True)
            _report(row, dict(zip(voices[row], ours, strict=True)), sum(stock, Tally()), options.faults)
    if "footprint" in options.only:
        footprint()


@cache
def _listeners() -> tuple[Ours, Stock]:
    return Ours(), Stock()


def _both(options: argparse.Namespace, row: str, voice: str) -> tuple[Tally, Tally]:
    sample = trials.Sample(voice, options.seed, options.count)
    some = list(trials.digits(options.digits, DIGITS[row]) if row in DIGITS else trials.ROWS[row](sample))
    ours, stock = _listeners()
    return measure(ours, some), measure(stock, some[::STOCK_EVERY])


def _report(row: str, by_voice: dict[str, Tally], stock: Tally, faults: bool) -> None:
    ours = sum(by_voice.values(), Tally())
    print(f"{row}: {_shares(ours.verdicts)}\n  stock Vosk: {_shares(stock.verdicts)}")
    if held_out := [tally for voice, tally in by_voice.items() if voice in HELD_OUT]:
        print(f"  held-out voices: {_shares(sum(held_out, Tally()).verdicts)}")
    if ours.waits and stock.waits:
        games = {game: Counter({v: n for (g, v), n in ours.games.items() if g == game}) for game in GAMES}
        parts = {**games, **{voice: tally.verdicts for voice, tally in by_voice.items()}}
        print("  right:", ", ".join(f"{name} {n['right'] / n.total():.1%}" for name, n in parts.items() if n))
        print(f"  median wait: {_ratio(median(ours.waits), median(stock.waits))}")
    print(f"  CPU a second: {_ratio(ours.cpu / ours.seconds, stock.cpu / stock.seconds)}", flush=True)
    for voice, tally in by_voice.items() if faults else ():
        print("".join(f"    {voice}, {fault}\n" for fault in tally.faults), end="", flush=True)


def _shares(verdicts: Counter[str]) -> str:
    total = verdicts.total()
    return f"of {total}, " + ", ".join(f"{name} {count} ({count / total:.1%})" for name, count in verdicts.most_common())


def _ratio(ours: float, stock: float) -> str:
    return f"{ours * 1000:.0f} ms against {stock * 1000:.0f} ms, ratio {ours / stock:.2f}"


if __name__ == "__main__":
    main()
