"""Say where a line stopped making sense, and what would fit there."""

from collections import Counter
from collections.abc import Callable

from sayroll.grammar.errors import NotUnderstood
from sayroll.grammar.forks import Chart
from sayroll.grammar.words import fold

MAX_SUGGESTIONS = 4
OPEN_ENDED = {"NUMBER": "a number", "SIGNED": "a bonus such as +2", "NEW_NAME": "a name", "COMMAND": "a command"}


def explain(chart: Chart, recognises: Callable[[str], bool]) -> NotUnderstood:
    line, words = chart.line, chart.line.words
    # The place where most words had been understood, not the furthest that a guess at a new name got.
    scores = {at: max(origin + fork.known for origin, fork in forks) for at, forks in chart.forks.items() if forks}
    at = max(scores, key=lambda at: (scores[at], -at))
    best = [fork for origin, fork in chart.forks[at] if origin + fork.known == scores[at]]
    while after := [fork for _, fork in chart.forks[at + 1] if fork.match and any(fork.match is f.match for f in best)]:
        at, best = at + 1, after  # filler
    phrases: dict[str, None] = {}
    kinds: Counter[str] = Counter()
    for fork in best:
        for terminal in fork.expects():
            options = [phrase for phrase, _ in fork.dialect.phrases(terminal)]
            phrases |= dict.fromkeys(options)
            # A slot says more about what is missing than a keyword does.
            for kind in [OPEN_ENDED[terminal]] if terminal in OPEN_ENDED else options[:1] * (terminal[0] == "_"):
                kinds[kind] += 1
            if terminal[0] != "_":
                kinds.update(dict.fromkeys(options[:3], 2))
    fits = [kind for kind, _ in kinds.most_common(MAX_SUGGESTIONS)] if scores[at] else []
    hint = f" Next could come {', '.join(fits)}." if fits else ""
    if at == len(words):
        column = words[-1].end + 1 if words else 1
        return NotUnderstood(f"That command is not finished.{hint}", column=column, suggestions=fits or ["help"])
    word = words[at]
    mended = _mend(chart, at, list(phrases))
    working = [text for text in mended if recognises(text)]
    shown = line.raw(at, at + 1)[:40]
    error = NotUnderstood(
        f'I do not understand "{shown}" here.' + ("" if working else hint),
        column=word.start + 1,
        suggestions=(working or mended or fits or ["help"])[:MAX_SUGGESTIONS],
    )
    error.mended, error.partly_read = bool(working), scores[at] > max(2, len(words) // 2)
    return error


def _mend(chart: Chart, at: int, phrases: list[str]) -> list[str]:
    """The line with the words at `at` replaced by the phrases that are spelled most like them."""
    from difflib import SequenceMatcher

    line = chart.line
    if len(line.text) > 200:
        return []
    scored = []
    for phrase in phrases:
        end = min(at + len(phrase.split()), len(line.words))
        match = SequenceMatcher(None, fold(line.raw(at, end)), fold(phrase))
        if match.real_quick_ratio() >= 0.7 and match.quick_ratio() >= 0.7 and 0.7 <= (ratio := match.ratio()) < 1:
            scored.append((-ratio, line.text[: line.words[at].start] + phrase + line.text[line.words[end - 1].end :]))
    scored.sort()
    return list(dict.fromkeys(text.strip() for score, text in scored[:6] if score < scored[0][0] + 0.1))
