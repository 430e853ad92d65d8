"""The word at which a line stops making sense, and the words that would have made sense there."""

from typing import NamedTuple

from sayroll.grammar.parser.chart import Chart, Fork
from sayroll.grammar.suggest.offers import Slot, reach, slots

MAX_PHRASE_WORDS = 6


class Stuck(NamedTuple):
    at: int  # the word's index, or the number of words if the line ends too soon
    understood: int  # how many words before it were read
    forks: list[Fork]  # those that stop just before it
    slots: list[Slot]  # what they could take next
    rests: list[tuple[str, ...]]  # the remaining words of each phrase that could go on here


def stuck_at(chart: Chart) -> Stuck:
    """The word may be inside a phrase: `trank dat` is stuck at `dat`."""
    said = tuple(word.key for word in chart.line.words)
    reached, understood = reach(chart)
    best = [fork for origin, fork in chart.forks[reached] if origin + fork.known >= understood]
    best = [fork for fork in best if fork.match or not any(other.known for other in best)] or best
    fitting = slots(best)
    rests: dict[int, list[tuple[str, ...]]] = {reached: []}
    for start in range(max(0, reached - MAX_PHRASE_WORDS), reached + 1):
        for slot in fitting if start == reached else slots((fork for _, fork in chart.forks[start]), said[start]):
            # A phrase that began earlier counts only if it reaches this far.
            for *_, words in slot.starting(said[start] if start < reached else ""):
                same = 0
                while same < len(words) and words[same : same + 1] == said[start + same : start + same + 1]:
                    same += 1
                if same < len(words) and start + same >= reached:
                    rests.setdefault(start + same, []).append(words[same:])
    at = max(rests)
    if at > reached:
        return Stuck(at, understood + at - reached, [], [], rests[at])
    return Stuck(at, understood, best, fitting, rests[at])


def fitting_words(chart: Chart, at: int, initial: str) -> set[str]:
    """The first word of every phrase with this initial that any reading, however unlikely, could take here."""
    fitting = slots((fork for _, fork in chart.forks[at]), initial)
    return {phrase.words[0] for slot in fitting for phrase in slot.starting(initial)}
