"""Say where a line stopped making sense, what would fit there, and which lines like it would work."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.faces import FACE_WORDS
from sayroll.grammar.parser.chart import Chart, Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.suggest.offers import OPEN_ENDED, Slot, joined, slots
from sayroll.grammar.suggest.spelling import closest
from sayroll.grammar.suggest.stuck import Stuck, fitting_words, stuck_at

MAX_SUGGESTIONS = 3
MAX_TEXT = 200
MAX_WORDS = 14
MAX_SLIPS = 3
MAX_ADDED = 3
MAX_TRIES = 60
FORKS_TO_SPEND = 60_000

_SAMPLES = {"NUMBER": "4", "SIGNED": "+2", "NEW_NAME": "NAME", "COMMAND": "roll 2d6"}


class Unread(NotUnderstood):
    """Worded only when asked. Corrections and speech try many lines, and never show why one failed."""

    def __init__(
        self,
        chart: Chart,
        chart_of: Callable[[str], Chart],
        cost_of: Callable[[Chart], int | None],
        fault: Refusal | None = None,
    ) -> None:
        """`fault` is what a line lacks although the grammar read all of it."""
        self._chart, self._chart_of, self._cost_of, self._fault = chart, chart_of, cost_of, fault
        size = sum(map(len, chart.forks.values()))
        self._tries = min(MAX_TRIES, FORKS_TO_SPEND // size) if len(chart.line.text) <= MAX_TEXT else 0

    def __str__(self) -> str:
        return self.message

    @cached_property
    def _stuck(self) -> Stuck:
        return stuck_at(self._chart)

    @property
    def _unfinished(self) -> bool:
        return self._stuck.at >= len(self._chart.line.words)

    @property
    def understood(self) -> int:
        return self._stuck.understood

    @property
    def within_phrase(self) -> bool:
        """Whether the last words that were understood are only the start of some longer phrase."""
        return not self._stuck.forks

    @cached_property
    def column(self) -> int:  # type: ignore[override]
        words = self._chart.line.words
        if self._fault or self._unfinished:
            return (self._fault and self._fault.column) or (words[-1].end + 1 if words else 1)
        return words[self._stuck.at].start + 1

    @cached_property
    def message(self) -> str:  # type: ignore[override]
        if self._fault:
            return self._fault.message
        stuck = self._stuck
        fits = _described(stuck) if stuck.understood and not self.respelt else []
        hint = f" Next could come: {', '.join(fits)}." if fits else ""
        if self._unfinished:
            return f"That command is not finished.{hint}"
        if fits and self._working([self._chart.line.raw(0, stuck.at)]):
            hint = f" The words before it are a whole command, which could go on with: {', '.join(fits[:4])}."
        return f'I do not understand "{self._chart.line.raw(stuck.at, stuck.at + 1)[:40]}" here.{hint}'

    @cached_property
    def suggestions(self) -> tuple[str, ...]:  # type: ignore[override]
        text, stuck = self._chart.line.text, self._stuck
        if self._fault or self._unfinished:
            found = self.respelt or self._finished(self._chart, stuck)
        else:
            found = (
                self.respelt or self._respelt_elsewhere() or self._reworded(stuck) or self._respelt_and_finished(stuck)
            )
        return tuple(line for line in found if line != text)[:MAX_SUGGESTIONS] or ("help",)

    @cached_property
    def respelt(self) -> list[str]:
        """The line with its slips of spelling mended, if that makes it work."""
        waiting = [] if self._fault else [(self._chart, self._stuck)]
        for _ in range(MAX_SLIPS):
            charts = [chart for old in waiting for text in _respellings(*old) if (chart := self._try(text))]
            if working := self._best(charts):
                return working
            waiting = [(chart, stuck_at(chart)) for chart in charts[:2]]
        return []

    def _respelt_elsewhere(self) -> list[str]:
        """A slip may pass for a new name or for another word, so that the line fails only later: `tank dart`."""
        chart = self._chart
        respellings = (
            _spliced(chart, at, at + 1, other)
            for at, word in enumerate(chart.line.words[: MAX_WORDS if self._tries > 0 else 0])
            if word.key.isalpha()
            for other in closest(word.key, fitting_words(chart, at) - {word.key})[:2]
        )
        return self._working(islice(respellings, MAX_TRIES // 4))

    def _reworded(self, stuck: Stuck) -> list[str]:
        """The line without the stray words, or with a name or a term in their place."""
        line = self._chart.line
        if not stuck.understood and len(line.words) < 3:
            return []
        names = [slot for slot in stuck.slots if slot.terminal[0] != "_" and slot.terminal not in _SAMPLES]
        names = [slot for slot in names if not slot.is_incidental]
        names.sort(key=lambda slot: ("game" not in slot.dialect.given, slot.is_keyword))
        phrases = list(dict.fromkeys(phrase for slot in names[:8] for phrase, _ in slot.wordings()[:2]))
        for end in range(stuck.at + 1, min(stuck.at + 3, len(line.words)) + 1):
            may_drop = stuck.understood or end == 1
            dropped = self._working([_spliced(self._chart, stuck.at, end, "")] if may_drop else [])
            is_name = line.raw(stuck.at, end)[:1].isupper()
            if dropped and not is_name:
                return dropped
            options = phrases if end == stuck.at + 1 else []
            if found := self._working(_spliced(self._chart, stuck.at, end, phrase) for phrase in options) or dropped:
                return found
        ends = range(stuck.at, max(stuck.at - 3, 1), -1)
        shorter = (_spliced(self._chart, end, len(line.words), "") for end in ends if stuck.understood > 1)
        return self._working(shorter)[:1]

    def _respelt_and_finished(self, stuck: Stuck) -> list[str]:
        chart = self._try(next(_respellings(self._chart, stuck), ""))
        if chart and (further := stuck_at(chart)).at == len(chart.line.words):
            return self._finished(chart, further)
        return []

    def _finished(self, chart: Chart, stuck: Stuck) -> list[str]:
        """The line with the fewest phrases added."""
        words = chart.line.words
        text = chart.line.text[: words[-1].end] if words else ""
        if not stuck.forks:
            rests = sorted(dict.fromkeys(stuck.rests), key=len)[:MAX_SUGGESTIONS]
            longer = [tried for rest in rests if (tried := self._try(joined(" ".join((text, *rest)))))]
            further = [(tried, stuck_at(tried)) for tried in longer[:1]]
            return self._best(longer) or [line for pair in further if pair[1].forks for line in self._finished(*pair)]
        begun = [fork for fork in stuck.forks if fork.known]
        return self._extended(text, [f for f in begun if "game" in f.dialect.given]) or self._extended(text, begun)

    def _extended(self, text: str, forks: list[Fork]) -> list[str]:
        waiting = [(text, fork) for fork in forks]
        for _ in range(MAX_ADDED):
            waiting = list(islice((step for pair in waiting for step in _steps(*pair)), 400))
            whole = (text for text, fork in waiting if fork.position.finished)
            if found := self._working(islice(dict.fromkeys(whole), MAX_TRIES // MAX_ADDED)):
                return found
        return []

    def _working(self, texts: Iterable[str]) -> list[str]:
        return self._best(chart for text in texts if (chart := self._try(text)))

    def _best(self, charts: Iterable[Chart]) -> list[str]:
        """Those that are commands. A line that works only by taking words for a new name is a last resort."""
        found: dict[str, int] = {}
        for chart in charts:
            if (cost := self._cost_of(chart)) is not None:
                found[chart.line.text] = cost // NEW_NAME_COST
                if list(found.values()).count(0) == MAX_SUGGESTIONS:
                    break
        return [text for text, guesses in found.items() if guesses == min(found.values())]

    def _try(self, text: str) -> Chart | None:
        self._tries -= 1
        try:
            return self._chart_of(text) if self._tries >= 0 and text else None
        except Refusal:
            return None


def _respellings(chart: Chart, stuck: Stuck) -> Iterator[str]:
    """For a misspelt word, a word cut short, and two words run together."""
    words = chart.line.words
    if stuck.at >= len(words) or not (typed := words[stuck.at].key).isalpha():
        return
    known = {rest[0]: rest[0] for rest in stuck.rests} | {"".join(r[:2]): " ".join(r[:2]) for r in stuck.rests}
    names = (phrase for slot in stuck.slots if not slot.is_keyword for phrase, _ in slot.phrases())
    known |= {name.lower(): name for name in names if name.isalpha()}  # with their capitals
    longer = sorted((word for word in known if len(typed) > 2 and word.startswith(typed)), key=len)
    options = [known[word] for word in (*closest(typed, known)[:4], *longer[:2])]
    options += [f"{known[word]} {typed[len(word) :]}" for word in known if len(word) > 1 and typed.startswith(word)][:2]
    for option in dict.fromkeys(options):
        if option.lower() != typed:
            yield _spliced(chart, stuck.at, stuck.at + 1, joined(option))


def _spliced(chart: Chart, at: int, end: int, phrase: str) -> str:
    text, words = chart.line.text, chart.line.words
    if at and not phrase and words[at - 1].key in ("the", "a", "an"):  # it belonged to what is left out
        at -= 1
    return " ".join((text[: words[at].start] + phrase + text[words[end - 1].end :]).split()).strip(",")


def _steps(text: str, fork: Fork) -> Iterator[tuple[str, Fork]]:
    for slot in sorted((slot for slot in slots([fork]) if not slot.is_incidental), key=_usefulness):
        sample = _SAMPLES.get(slot.terminal)
        for phrase in [sample] if sample else [phrase for phrase, _ in slot.wordings()[:2]]:
            yield joined(f"{text} {phrase}"), fork._replace(position=fork.position.after(slot.terminal))


def _usefulness(slot: Slot) -> tuple[bool, bool]:
    """A name or a term says more about what is missing than a keyword does."""
    return slot.terminal[0] == "_", slot.terminal in _SAMPLES


def _described(stuck: Stuck) -> list[str]:
    if not stuck.slots:
        return [" ".join(rest) for rest in sorted(dict.fromkeys(stuck.rests), key=len)[:4]]
    kinds = {**OPEN_ENDED, "COMMAND": "a command"}
    found = []
    for slot in sorted(
        (slot for slot in stuck.slots if not slot.is_incidental),
        key=lambda slot: ("game" not in slot.dialect.given, slot.terminal in FACE_WORDS, _usefulness(slot)),
    ):
        found += [kinds[slot.terminal]] if slot.terminal in kinds else [p[:30] for p, _ in slot.wordings()[:2]]
    return list(dict.fromkeys(found))[:6]
