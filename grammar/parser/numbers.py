"""Numbers in digits and in words."""

from collections.abc import Iterator, Sequence

from sayroll.grammar.parser.trees import Word

MAX_DIGITS = 15

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve "
    "thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
SMALL = {word: value for value, word in enumerate(_SMALL)}
TENS = {word: 20 + 10 * index for index, word in enumerate(_TENS)}
NUMBER_WORDS = SMALL | TENS
SCALES = {"thousand": 1000, "hundred": 100}
SIGNS = {"+": 1, "plus": 1, "-": -1, "minus": -1, "negative": -1}


def numbers_at(words: Sequence[Word], at: int) -> Iterator[tuple[int, int]]:
    """Each (value, end) that starts here. `twenty two` is one number; a comma makes it two."""
    key = words[at].key
    if words[at].kind != "word":
        return
    if key.isascii() and key.isdigit():
        if len(key) <= MAX_DIGITS:
            yield int(key), at + 1
    elif key in SMALL or key in TENS or key in SCALES or key == "a":
        run = [key]
        for word in words[at + 1 : at + 12]:
            if word.after_pause or word.kind != "word":
                break
            run.append(word.key)
        for value, length in _spelled(run, tuple(SCALES)):
            yield value, at + length


def _spelled(run: Sequence[str], scales: tuple[str, ...]) -> list[tuple[int, int]]:
    if not run:
        return []
    if not scales:
        if run[0] in TENS:
            unit = SMALL.get(run[1], 0) if len(run) > 1 else 0
            return [(TENS[run[0]] + unit, 2) if 0 < unit < 10 else (TENS[run[0]], 1)]
        return [(SMALL[run[0]], 1)] if run[0] in SMALL else []
    scale, smaller = scales[0], scales[1:]
    heads = _spelled(run, smaller)
    for count, length in [*heads, (1, int(run[0] == "a"))]:
        if length < len(run) and run[length] == scale:
            value, length = count * SCALES[scale], length + 1
            # `a hundred and five` may also be two numbers in a list.
            joined = length < len(run) and run[length] == "and"
            tails = _spelled(run[length + joined :], smaller)
            whole = [(value + more, length + joined + used) for more, used in tails]
            return whole + ([(value, length)] if joined or not tails else [])
    return heads


def in_words(number: int) -> str:
    """A number under a million as it is said."""
    if number < 0:
        return "minus " + in_words(-number)
    for word, scale in SCALES.items():
        if number >= scale:
            count, rest = divmod(number, scale)
            return f"{in_words(count)} {word}" + (f" {in_words(rest)}" if rest else "")
    if number < 20:
        return _SMALL[number]
    return _TENS[number // 10 - 2] + (f" {_SMALL[number % 10]}" if number % 10 else "")
