"""Each measure, for one listener."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from benchmarks.voice.commands import Case, seated, table_talk, typed
from benchmarks.voice.listeners import Heard, Ours, Stock, listen
from benchmarks.voice.sound import AFTER, in_room, load, paused, speech
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.frontends.voice.recogniser.decoder import RATE
from tests.support.speech import VOICES

Listener = Ours | Stock


@dataclass
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    delays: list[float] = field(default_factory=list)
    cpu: float = 0
    seconds: float = 0

    def add(self, said: str, sound: np.ndarray, heard: Heard, wanted: Reply | None) -> None:
        verdict = _verdict(heard.replies, wanted)
        self.verdicts[verdict] += 1
        if verdict != "right":
            results = (f"{reply.extra['heard']} ({reply.verdict[:120]})" for reply in heard.replies)
            self.faults.append(f"{verdict}: {said} -> {' / '.join(results)}")
        if heard.replies:
            self.delays.append(heard.at - (len(sound) / RATE - AFTER))
        self.cpu += heard.cpu
        self.seconds += len(sound) / RATE

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


def _verdict(replies: Sequence[Reply], wanted: Reply | None) -> str:
    """Right means just the reply that typing gives, or to talk none at all."""
    given = [reply for reply in replies if reply.kind != "ignored"]
    if [(r.command, r.verdict) for r in given] == ([(wanted.command, wanted.verdict)] if wanted else []):
        return "right"
    if wanted and given and given[-1].verdict == wanted.verdict and "Amended" in given[-1].text:
        return "amended"  # its first part was played at a long pause, and the rest then corrected that
    if any(
        reply.ok and reply.kind != "question" and not (wanted and reply.command == wanted.command) for reply in given
    ):
        return "wrong"
    return "asked" if any(reply.kind == "question" for reply in given) else "refused" if given else "missed"


def commands(
    listener: Listener, game: str, cases: Iterable[Case], voice: str, *, babble: bool, pinned: bool = True
) -> Tally:
    """Every other command has the wake word, and the rest go to an open microphone."""
    tally = Tally()
    for number, case in sorted(enumerate(cases), key=lambda pair: pair[0] % 2):  # a change of mode reloads the graph
        mode, text = ("wake", f"referee, {case.text}") if number % 2 else ("open", case.text)
        sound = in_room(speech(text, voice), babble=babble)
        tally.add(f"{voice}: {text}", sound, listen(listener, seated(game, pinned=pinned), mode, sound), case.typed)
    return tally


def talk(listener: Listener, mode: str, voices: Sequence[str] = VOICES, every: int = 1) -> Tally:
    """Each line in one voice, at a table with one game's roster. Every other table has pinned no game."""
    tally = Tally()
    trials = [(game, bool(n % 2), voices[n % len(voices)], text) for n, (text, game) in enumerate(table_talk())]
    for game, pinned, voice, text in sorted(trials[::every]):
        sound = in_room(speech(text, voice))
        tally.add(f"{voice}: {text}", sound, listen(listener, seated(game, pinned=pinned), mode, sound), None)
    return tally


def pauses(listener: Listener, voice: str, *, babble: bool, seconds: float = 0.3) -> Tally:
    """Commands whose first part is a command too, so that a split would be acted on."""
    tally = Tally()
    for game, first, second in (
        ("dino-riders", "Max and Rex roll action", "with confidence"),
        ("dino-riders", "Luna rolls subtle", "got five"),
        ("dino-riders", "roll three dee six", "plus two"),
        ("dystopian-sky", "Nova rolls stealth", "dc 15"),
        ("dystopian-sky", "Atlas rolls perception dc 12", "with advantage"),
        ("kaleidoscope", "Alice collides with Bob", "got four"),
        ("broncosaurus", "trank dart large", "fort dc 18"),
    ):
        sound = in_room(paused(speech(first, voice), seconds, speech(second, voice)), babble=babble)
        text = f"{first} {second}"
        tally.add(f"{voice}: {text}", sound, listen(listener, seated(game), "open", sound), typed(game, text))
    return tally


def digits(listener: Listener, folder: Path) -> Tally:
    """People answering the shell's question for a d10. A file's name starts with its digit."""

    def asking() -> Table:
        table = Table(game="dino-riders")
        table.say("everyone rolls own dice")
        assert table.say("roll a d10").kind == "question"
        return table

    tally = Tally()
    for path in sorted(folder.glob("[1-9]_*.wav")):
        sound = in_room(load(path))
        tally.add(path.name, sound, listen(listener, asking(), "wake", sound), asking().say(path.name[0]))
    return tally
