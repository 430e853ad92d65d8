"""Run `python -m benchmarks.voice --digits FOLDER`. The first run also synthesises the speech."""

import argparse
from pathlib import Path
from statistics import median

from benchmarks.voice import measures
from benchmarks.voice.commands import GAMES, cases
from benchmarks.voice.footprint import footprint
from benchmarks.voice.listeners import Ours, Stock
from benchmarks.voice.measures import Tally
from benchmarks.voice.sound import HELD_OUT, SPEAKERS

STOCK_EVERY = 11  # stock Vosk is slow, so it hears a sample of the speech
MEASURES = ("commands", "talk", "pauses", "digits", "footprint")


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--only", nargs="+", choices=MEASURES, default=MEASURES)
    cli.add_argument("--count", type=int, default=100, help="commands for each game")
    cli.add_argument("--seed", type=int, default=0, help="another gives other commands")
    cli.add_argument("--digits", type=Path, help="a folder of the Free Spoken Digit Dataset's recordings")
    cli.add_argument("--faults", action="store_true", help="list each utterance that went wrong")
    options = cli.parse_args()
    ours, stock = Ours(), Stock()

    def report(name: str, tally: Tally) -> None:
        total = tally.verdicts.total()
        shares = ", ".join(
            f"{verdict} {count} ({count / total:.1%})" for verdict, count in tally.verdicts.most_common()
        )
        print(f"{name}, of {total}: {shares}", *(f"    {fault}" for fault in tally.faults * options.faults), sep="\n")

    def compare(name: str, mine: Tally, theirs: Tally, *, delay: bool = False) -> None:
        report(f"{name}, stock Vosk", Tally(theirs.verdicts))
        print(f"  CPU a second: {_ratio(mine.cpu / mine.seconds, theirs.cpu / theirs.seconds)}", flush=True)
        if delay:
            print(f"  end of speech to reply: {_ratio(median(mine.delays), median(theirs.delays))}", flush=True)

    if "commands" in options.only:
        generated = {game: cases(game, options.count, options.seed) for game in GAMES}
        for room, babble in (("quiet", False), ("babble", True)):
            # In the second voice no game is pinned, so all four games' grammars compete.
            mine = {
                (game, voice): measures.commands(ours, game, some, voice, babble=babble, pinned=voice != SPEAKERS[1])
                for game, some in generated.items()
                for voice in SPEAKERS
            }
            for part in (*GAMES, *SPEAKERS):
                report(f"  {part}", Tally(sum((t for key, t in mine.items() if part in key), Tally()).verdicts))
            report(f"Commands, {room}", whole := sum(mine.values(), Tally()))
            theirs = [measures.commands(stock, g, generated[g][::STOCK_EVERY], v, babble=babble) for g, v in mine]
            compare(f"Commands, {room}", whole, sum(theirs, Tally()), delay=True)
    for mode in ("wake", "open") * ("talk" in options.only):
        report(f"Talk, {mode}, held-out voice", measures.talk(ours, mode, [HELD_OUT]))
        report(f"Talk, {mode}", tally := measures.talk(ours, mode))
        compare(f"Talk, {mode}", tally, measures.talk(stock, mode, every=STOCK_EVERY))
    for babble in (False, True) * ("pauses" in options.only):
        tallies = [measures.pauses(ours, voice, babble=babble) for voice in SPEAKERS]
        report(f"Pauses of 300 ms, {'babble' if babble else 'quiet'}", sum(tallies, Tally()))
    if options.digits and "digits" in options.only:
        report("Human digits", tally := measures.digits(ours, options.digits))
        compare("Human digits", tally, measures.digits(stock, options.digits))
    if "footprint" in options.only:
        footprint()


def _ratio(ours: float, stock: float) -> str:
    return f"{ours * 1000:.0f} ms against {stock * 1000:.0f} ms, ratio {ours / stock:.2f}"


main()
