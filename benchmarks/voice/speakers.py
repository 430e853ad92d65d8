"""`python -m benchmarks.voice.speakers`: how often a phrase is given to the right player, to none, or to another."""

import argparse
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations
from pathlib import Path
from random import Random

import numpy as np

from benchmarks.voice import rooms
from benchmarks.voice.sound import HELD_OUT, TUNED, load
from benchmarks.voice.trials import Sample, in_room
from sayroll.interpreter.features.listening.voices import PHRASES, Print, blended, matched
from sayroll.interpreter.frontends.voice.recogniser.sound import RATE
from sayroll.interpreter.frontends.voice.recogniser.voiceprints import Voiceprints
from tests.support.speech import model

AROUND = 0.3  # seconds of the room that an utterance keeps at each end
DIGITS_IN_A_PHRASE = 3


def main() -> None:
    cli = argparse.ArgumentParser(description=__doc__)
    cli.add_argument("--voices", nargs="+", default=(*TUNED, *HELD_OUT))
    cli.add_argument("--seed", type=int, default=0)
    cli.add_argument("--digits", type=Path, help="a folder of the Free Spoken Digit Dataset's recordings")
    options = cli.parse_args()
    extractor = Voiceprints(model())

    def of(sound: np.ndarray) -> Print:
        return extractor.of(sound[int((rooms.BEFORE - AROUND) * RATE) : int((AROUND - rooms.AFTER) * RATE)]).tolist()

    for name, room in rooms.ROOMS.items():
        trials = {voice: in_room(room, Sample(voice, options.seed)) for voice in options.voices}
        _report(name, {voice: [of(trial.sound) for trial in some] for voice, some in trials.items()})
        if options.digits:
            phrases = _phrases(options.digits)
            _report(f"{name}, people", {who: [of(room(sound)) for sound in some] for who, some in phrases.items()})


def _phrases(folder: Path) -> dict[str, list[np.ndarray]]:
    files = sorted(folder.glob("*_*_*.wav"))
    Random(0).shuffle(files)
    phrases = {}
    for who in sorted({file.name.split("_")[1] for file in files}):
        sounds = [load(file) for file in files if f"_{who}_" in file.name]
        starts = range(0, len(sounds), DIGITS_IN_A_PHRASE)
        phrases[who] = [np.concatenate(sounds[at : at + DIGITS_IN_A_PHRASE]) for at in starts]
    return phrases


def _report(name: str, prints: Mapping[str, Sequence[Print]]) -> None:
    """Each voice in turn is a stranger, whom nobody has taught the shell."""
    players, strangers = Counter(), Counter()
    for learnt in combinations(prints, len(prints) - 1):
        known = {who: blended(prints[who][: PHRASES + 1]) for who in learnt}
        for who, phrases in prints.items():
            for heard in (matched(phrase, known) for phrase in phrases[PHRASES + 1 :]):
                (players if who in known else strangers)[
                    "right" if heard == who else "wrong" if heard else "asked"
                ] += 1
    shares = [", ".join(f"{k} {n / each.total():.1%}" for k, n in each.most_common()) for each in (players, strangers)]
    print(f"{name}, {strangers.total()} phrases. Players: {shares[0]}. Strangers: {shares[1]}.", flush=True)


if __name__ == "__main__":
    main()
