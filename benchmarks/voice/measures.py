"""Play trials to a listener, and count what came of them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from benchmarks.voice.listeners import Ours, Stock, listen
from benchmarks.voice.rooms import AFTER
from benchmarks.voice.trials import Trial
from sayroll.interpreter.core.reply import Reply
from sayroll.interpreter.frontends.voice.recogniser.sound import RATE


@dataclass
class Tally:
    verdicts: Counter[str] = field(default_factory=Counter)
    games: Counter[tuple[str, str]] = field(default_factory=Counter)  # the verdicts again, by game
    faults: list[str] = field(default_factory=list)
    waits: list[float] = field(default_factory=list)  # from the end of the command to its reply
    cpu: float = 0
    seconds: float = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(mine + theirs for mine, theirs in zip(vars(self).values(), vars(other).values(), strict=True)))


def measure(listener: Ours | Stock, trials: Iterable[Trial]) -> Tally:
    tally = Tally()
    for trial in trials:
        heard = listen(listener, trial.table(), trial.mode, trial.sound, trial.first)
        verdict, seconds = _verdict(heard.replies, trial.wanted), len(trial.sound) / RATE
        tally.verdicts[verdict] += 1
        tally.games[trial.game, verdict] += 1
        if verdict not in ("right", "silent"):
            results = (f"{reply.extra['heard']} ({reply.verdict[:120]})" for reply in heard.replies)
            tally.faults.append(f"{verdict}: {trial.said} -> {' / '.join(results)}")
        if heard.replies and trial.wanted:
            tally.waits.append(heard.at - (seconds - AFTER - trial.talk_after))
        tally.cpu += heard.cpu
        tally.seconds += seconds
    return tally


def _verdict(replies: Sequence[Reply], wanted: Reply | None) -> str:
    """Right means just the reply that typing gives. A question back is neither right nor wrong."""
    given = [reply for reply in replies if reply.kind != "ignored"]
    if not given:
        return "missed" if wanted else "silent"
    if wanted and [_gist(reply) for reply in given] == [_gist(wanted)]:
        return "right"
    if wanted and given[-1].verdict == wanted.verdict and "Amended" in given[-1].text:
        return "amended"  # its first part was played at a long pause, and the rest then corrected that
    if any(r.ok and r.kind != "question" and not (wanted and r.command == wanted.command) for r in given):
        return "wrong"
    return "asked" if any(reply.kind == "question" for reply in given) else "refused"


def _gist(reply: Reply) -> tuple[str | None, ...]:
    return reply.kind, reply.command, reply.verdict
