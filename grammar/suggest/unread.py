"""Say where a line stopped making sense, what it lacks, and which lines are near it and would be read."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import islice

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.chart import Chart
from sayroll.grammar.parser.costs import NEW_NAME_COST, is_a_chain
from sayroll.grammar.parser.lexicon import Deferred
from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.story import NEVER_IN_ASIDES
from sayroll.grammar.parser.words import keys, without_comment
from sayroll.grammar.suggest.in_part import parts_of
from sayroll.grammar.suggest.missing import FEW, endings, for_instance, needs, spelled_out
from sayroll.grammar.suggest.offers import joined
from sayroll.grammar.suggest.spelling import closest
from sayroll.grammar.suggest.stuck import Stuck, fitting_words, stuck_at

MAX_TEXT = 200
MAX_WORDS = 14
MAX_SLIPS = 3
MAX_DROPPED = 4
MAX_TRIES = 20
MAX_PARTS_TRIED = 6
FORKS_TO_SPEND = 20_000

_ARTICLES = ("the", "a", "an")
_PREPOSITIONS = ("at", "by", "for", "from", "in", "of", "on", "to", "with")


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
        self._chart, self._chart_of, self._cost_of, self._lack = chart, chart_of, cost_of, fault
        size = sum(map(len, chart.forks.values()))
        self._tries = min(MAX_TRIES, FORKS_TO_SPEND // size + 1) if len(chart.line.text) <= MAX_TEXT else 0

    def __str__(self) -> str:
        return self.message

    @cached_property
    def _stuck(self) -> Stuck:
        return stuck_at(self._chart)

    @cached_property
    def _fault(self) -> Refusal | None:
        """It is beside the point if it comes of taking an unknown word for a name: `roll wibble`."""
        if not self._lack or self._lack.column or self._unfinished or not self.understood:
            return self._lack
        at = self._stuck.at
        return None if self._chart.line.raw(at, at + 1).islower() and self._is_unknown(at) else self._lack

    @property
    def _unfinished(self) -> bool:
        return self._stuck.at >= len(self._chart.line.words)

    @property
    def understood(self) -> int:
        return self._stuck.understood

    @property
    def opens_with_a_lead(self) -> bool:
        line = self._chart.line
        first = line.phrases_at(self._chart.frame.grammar.lexicon, 0) if line.words else ()
        return any(match.terminal.startswith(("_LEAD", "_OPENER", "_IDLE")) for match in first)

    @property
    def within_phrase(self) -> bool:
        """Whether the last words that were understood are only the start of some longer phrase."""
        return not self._stuck.forks

    @cached_property
    def column(self) -> int:  # type: ignore[override]
        words = self._chart.line.words
        if self._fault or self._unfinished:
            return (self._fault and self._fault.column) or (words[-1].end + 1 if words else 1)
        return words[self._slip if self._mended else self._stuck.at].start + 1

    @cached_property
    def message(self) -> str:  # type: ignore[override]
        if self._fault:
            return self._fault.message
        line = self._chart.line
        if self._unfinished and (guess := self._guess):
            return f'I do not understand "{_short(guess)}" here.'
        if self._unfinished:
            return self._lacking() if self._spare is None else self._too_much(self._spare)
        if self._mended:
            return f'I do not understand "{_short(line.raw(self._slip, self._slip + 1))}" here.'
        if not self.understood:
            return f'I do not understand "{_short(line.raw(0, len(line.words)))}".'
        if self._is_whole_before:
            return self._too_much(self._stray.start)
        stray = _short(line.raw(self._stray.start, self._stray.stop))
        # Further from the end, the grammar may be following some command that was never meant.
        needs = self._needs if self._stray.stop == len(line.words) and not self.within_phrase else ""
        return f'I do not understand "{stray}" here.' + (f" I expected {needs}." if needs else "")

    @cached_property
    def suggestions(self) -> tuple[str, ...]:  # type: ignore[override]
        """The same words respelt, finished or without a few strays. No other word, name or number is made up."""
        if self._fault or self._unfinished:
            found = self.respelt or self._finished(self._chart, self._stuck)
        else:
            found = self._mended or self._respelt_and_finished() or self._shortened()
        found = found or self._in_part()
        return tuple(line for line in found if line != self._chart.line.text) or ("help",)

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

    def _too_much(self, at: int) -> str:
        rest = _short(self._chart.line.raw(at, len(self._chart.line.words)))
        return f'I do not understand "{rest}" here. The words before it are a whole command.'

    @cached_property
    def _spare(self) -> int | None:
        """Where a closing phrase starts that only seems to lead somewhere: `with advantage`, in a game with none."""
        if self._needs or self.within_phrase or for_instance(endings(self._stuck.forks)):
            return None
        line = self._chart.line
        starts = [at for at, word in enumerate(line.words[:-1]) if at and word.key in _PREPOSITIONS]
        return starts[-1] if starts and self._working([line.raw(0, starts[-1])]) else None

    def _lacking(self) -> str:
        said = _short(" ".join(without_comment(self._chart.line.text).split()))
        has_a_stop = said.endswith((".", "?", "!"))  # whoever typed it took it for whole
        is_narrated = self._chart.whole and all(is_a_chain(fork.cost) for fork in self._chart.whole)  # and refused
        if (has_a_stop and (self.within_phrase or not self._needs)) or is_narrated:
            return f'I do not understand "{said}"' + "." * (not has_a_stop)
        if self._needs:
            return f"That command is not finished: it needs {self._needs}."
        kinds = for_instance(endings(self._stuck.forks))
        return f'That command is not finished: something must follow "{said}"{f", such as {kinds}" if kinds else ""}.'

    @cached_property
    def _mended(self) -> list[str]:
        return self.respelt or self._respelt_earlier()

    @property
    def _slip(self) -> int:
        """The first word that the respelling changes."""
        pairs = enumerate(zip(self._chart.line.words, keys(self._mended[0]), strict=False))
        return next((at for at, (word, key) in pairs if word.key != key), self._stuck.at)

    @property
    def _guess(self) -> str | None:
        """Small words that were got past only by taking them for a new name: `hugs`, in `Ann hugs Bob`."""
        line, likeliest = self._chart.line, min(self._stuck.forks, key=lambda fork: fork.cost, default=None)
        guesses = [(at, m.end) for at, m in likeliest.matches() if m.terminal == "NEW_NAME"] if likeliest else []
        return next(
            (words for span in guesses if (words := line.raw(*span)).islower() and not line.text.islower()), None
        )

    @cached_property
    def _stray(self) -> range:
        """The word that does not fit, with any article, and the unknown words that follow it."""
        words, start = self._chart.line.words, self._stuck.at
        end = start + 1
        while end < len(words) and (words[end - 1].key in (*_ARTICLES, "'s") or self._is_unknown(end)):
            end += 1
        return range(start, end)

    def _is_unknown(self, at: int) -> bool:
        line, dialects = self._chart.line, (self._chart.frame, *self._chart.dialects)
        lexicons = (lexicon for dialect in dialects for lexicon in dialect.all_lexicons)
        loaded = (lexicon for lexicon in lexicons if not isinstance(lexicon, Deferred))
        return line.words[at].key.isalpha() and not any(line.phrases_at(lexicon, at) for lexicon in loaded)

    @cached_property
    def _needs(self) -> str:
        if self.within_phrase:
            rests = dict.fromkeys(f'"{joined(" ".join(rest))}"' for rest in self._stuck.rests)
            return " or ".join(rests) if len(rests) == 1 else ""
        return needs(endings(self._stuck.forks))

    @cached_property
    def _is_whole_before(self) -> bool:
        is_ended = any(fork.position.finished for fork in self._stuck.forks)
        return (
            is_ended
            and not _is_glued(self._chart, self._stuck.at)
            and bool(self._working([self._chart.line.raw(0, self._stuck.at)]))
        )

    def _respelt_earlier(self) -> list[str]:
        """A slip may pass for a new name or for another word, so that the line fails only later: `tank dart`."""
        chart = self._chart
        respellings = (
            _spliced(chart, at, at + 1, other)
            for at, word in enumerate(chart.line.words[: min(self._stuck.at, MAX_WORDS) if self._tries > 0 else 0])
            if word.key.isalpha() and len(word.key) > 3
            for other in closest(word.key, sorted(fitting_words(chart, at, word.key[0]) - {word.key}))[:FEW]
            if not (word.key.startswith(other) or other.startswith(word.key))  # only another form of the word
        )
        return self._working(islice(respellings, 2 * FEW))

    def _respelt_and_finished(self) -> list[str]:
        chart = self._try(next(_respellings(self._chart, self._stuck), ""))
        if chart and (further := stuck_at(chart)).at == len(chart.line.words):
            return self._finished(chart, further)
        return []

    def _finished(self, chart: Chart, stuck: Stuck) -> list[str]:
        rests = [" ".join(rest) for rest in dict.fromkeys(stuck.rests)]
        added = spelled_out(endings(stuck.forks)) if stuck.forks else rests if len(rests) <= FEW else []
        return self._working(joined(f"{chart.line.raw(0, len(chart.line.words))} {words}") for words in added)

    def _shortened(self) -> list[str]:
        """Without the words after a whole command, or else without one word that nothing knows."""
        words, at = self._chart.line.words, self._stuck.at
        spans = [(start, len(words)) for start in (at, at - 1) if start > 1 and len(words) - start <= start]
        is_stray = len(words) > 2 and self._is_unknown(at) and not self._chart.line.raw(at, at + 1).istitle()
        # A first word may be who acts, unless a name follows.
        if is_stray and (at or self._chart.line.raw(1, 2).istitle()):
            spans.insert(0, (at, at + 1))
        shorter = (_spliced(self._chart, *span, "") for span in spans if self._may_drop(*span))
        return next(filter(None, (self._working([text]) for text in shorter)), [])

    def _in_part(self) -> list[str]:
        """Only a game's command, with no word taken for a new name."""
        self._tries = max(self._tries, MAX_PARTS_TRIED) if len(self._chart.line.text) <= MAX_TEXT else 0
        for chart in filter(None, map(self._try, islice(parts_of(self._chart), MAX_PARTS_TRIED))):
            is_a_games = any("game" in each.dialect.given for fork in chart.whole for each in fork.commands())
            if is_a_games and (cost := self._cost_of(chart)) is not None and cost < NEW_NAME_COST:
                return [chart.line.text]
        return []

    def _may_drop(self, start: int, end: int) -> bool:
        """A number, a name or a word such as "not" may be the point of the line."""
        line = self._chart.line
        if start < self._stuck.at and line.words[start].key not in _PREPOSITIONS:
            return False
        if _is_glued(self._chart, start) or _is_glued(self._chart, end):
            return False
        # In `5 spare hp`, the words say what the number is of.
        before = line.words[start - 1].key if start else ""
        goes_on = end < len(line.words) or not all(map(self._is_unknown, range(start, end)))
        if goes_on and line.words[start].key not in _PREPOSITIONS and (before.isdigit() or before in NUMBER_WORDS):
            return False
        return end - start <= MAX_DROPPED and all(
            word.key.isalpha()
            and word.key not in (*NEVER_IN_ASIDES, *NUMBER_WORDS)
            and not line.text[word.start].isupper()
            for word in line.words[start:end]
        )

    def _working(self, texts: Iterable[str]) -> list[str]:
        return self._best(chart for text in texts if (chart := self._try(text)))

    def _best(self, charts: Iterable[Chart]) -> list[str]:
        """Those that are commands. A line that works only by taking words for a new name is a last resort."""
        found: dict[str, int] = {}
        for chart in charts:
            if (cost := self._cost_of(chart)) is not None:
                found[chart.line.text] = cost // NEW_NAME_COST
                if list(found.values()).count(0) == FEW:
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
    if typed == "d" and _is_glued(chart, stuck.at + 1):  # dice
        return
    known = {rest[0]: rest[0] for rest in stuck.rests} | {"".join(r[:2]): " ".join(r[:2]) for r in stuck.rests}
    names = (phrase for slot in stuck.slots if not slot.is_keyword for phrase, _ in slot.phrases())
    known |= {name.lower(): name for name in names if name.isalpha()}  # with their capitals
    longer = sorted((word for word in known if len(typed) > 2 and word.startswith(typed)), key=len)
    options = [known[word] for word in (*closest(typed, known)[:4], *longer[:2])]
    options += [f"{known[word]} {typed[len(word) :]}" for word in known if len(word) > 1 and typed.startswith(word)][:2]
    for option in dict.fromkeys(options):
        # In a short word, another first letter makes another word: kill, will.
        is_other_word = len(option) == len(typed) < 6 and option[1:] == typed[1:]
        if option.lower() != typed and not is_other_word:
            yield _spliced(chart, stuck.at, stuck.at + 1, joined(option))


def _is_glued(chart: Chart, at: int) -> bool:
    """Whether this word and the one before are letters and digits of one whole, such as `2d6`."""
    pair = chart.line.words[at - 1 : at + 1] if at else []
    return len(pair) == 2 and pair[0].end == pair[1].start and (pair[0].key + pair[1].key).isalnum()


def _spliced(chart: Chart, at: int, end: int, phrase: str) -> str:
    text, words = chart.line.text, chart.line.words
    if at and not phrase and words[at - 1].key in _ARTICLES:  # it belonged to what is left out
        at -= 1
    return " ".join((text[: words[at].start] + phrase + text[words[end - 1].end :]).split()).strip(", .")


def _short(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:57]}..."
