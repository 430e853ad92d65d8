"""Run `python -m benchmarks.voice --digits FOLDER`. The first run also synthesises the speech."""

import argparse
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median

from benchmarks.voice import rooms, trials
from benchmarks.voice.commands import GAMES
from benchmarks.voice.footprint import footprint
from benchmarks.voice.listeners import Ours, Stock
from benchmarks.voice.measures import Tally, measure
from benchmarks.voice.sound import HELD_OUT, TUNED

STOCK_EVERY = 11  # stock Vosk is slow, so it hears a sample of the speech
PEOPLE = "people"
DIGITS = {"digits": None, "digits-faint": rooms.FAINT}
ROWS = (*trials.ROWS, *DIGITS)


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--only", nargs="+", choices=(*ROWS, "footprint"), default=(*ROWS, "footprint"))
    cli.add_argument("--voices", nargs="+", default=(*TUNED, *HELD_OUT))
    cli.add_argument("--count", type=int, default=25, help="commands for each game in each voice")
    cli.add_argument("--seed", type=int, default=0, help="tune on 0 and 1, and report 3")
    cli.add_argument("--digits", type=Path, help="a folder of the Free Spoken Digit Dataset's recordings")
    cli.add_argument("--faults", action="store_true", help="list each utterance that went wrong")
    options = cli.parse_args()
    rows = [row for row in options.only if row in trials.ROWS or (row in DIGITS and options.digits)]
    voices = [*options.voices, PEOPLE]
    with ProcessPoolExecutor() as pool:
        results = dict(zip(voices, pool.map(partial(_both, options, rows), voices), strict=True))
    for row in rows:
        ours = {voice: tallies[row] for voice, (tallies, _) in results.items() if row in tallies}
        _report(row, ours, sum((tallies[row] for _, tallies in results.values()), Tally()), options.faults)
    if "footprint" in options.only:
        footprint()


def _both(options: argparse.Namespace, rows: list[str], voice: str) -> tuple[dict[str, Tally], dict[str, Tally]]:
    """Our tallies and stock Vosk's, by row."""
    if voice == PEOPLE:
        some = [(row, trial) for row in rows if row in DIGITS for trial in trials.digits(options.digits, DIGITS[row])]
    else:
        sample = trials.Sample(voice, options.seed, options.count)
        some = [(row, trial) for row in rows if row not in DIGITS for trial in trials.ROWS[row](sample)]
    some.sort(key=lambda pair: (pair[1].pinned, pair[1].game, pair[1].setup))  # another table takes another graph
    tallies = defaultdict(Tally), defaultdict(Tally)
    for listener, by_row, every in zip((Ours(), Stock()), tallies, (1, STOCK_EVERY), strict=True):
        for row, trial in some[::every]:
            by_row[row] += measure(listener, [trial])
    return tallies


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
    if stock.seconds:
        print(f"  CPU a second: {_ratio(ours.cpu / ours.seconds, stock.cpu / stock.seconds)}")
    for voice, tally in by_voice.items() if faults else ():
        print("".join(f"    {voice}, {fault}\n" for fault in tally.faults), end="", flush=True)


def _shares(verdicts: Counter[str]) -> str:
    total = verdicts.total()
    return f"of {total}, " + ", ".join(
        f"{name} {count} ({count / total:.1%})" for name, count in verdicts.most_common()
    )


def _ratio(ours: float, stock: float) -> str:
    return f"{ours * 1000:.0f} ms against {stock * 1000:.0f} ms, ratio {ours / stock:.2f}"


if __name__ == "__main__":
    main()
