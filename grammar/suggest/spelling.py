"""Which known words a slip of the fingers may stand for."""

from collections.abc import Iterable


def tolerance(word: str) -> int:
    """How many slips a word of this length may hold and still be recognised."""
    return 0 if len(word) < 3 else 1 if len(word) < 8 else 2 if len(word) < 14 else 3


def closest(word: str, known: Iterable[str], limit: int | None = None) -> list[str]:
    """The known words that are fewest slips away, within the limit."""
    limit = tolerance(word) if limit is None else limit
    letters = set(word)
    found: list[str] = []
    for other in known:
        if abs(len(other) - len(word)) <= limit and len(letters.difference(other)) <= limit:
            distance = slips(word, other)
            if distance < limit:
                limit, found = distance, []
            if distance == limit:
                found.append(other)
    return sorted(found, key=lambda other: other[:1] != word[:1])


def slips(word: str, other: str) -> int:
    """Letters added, dropped, changed or swapped with a neighbour (optimal string alignment)."""
    earlier: list[int] = []
    above = list(range(len(other) + 1))
    for i, letter in enumerate(word):
        row = [i + 1]
        for j, wanted in enumerate(other):
            best = min(above[j] + (letter != wanted), above[j + 1] + 1, row[j] + 1)
            if i and j and letter == other[j - 1] and word[i - 1] == wanted:
                best = min(best, earlier[j - 1] + 1)
            row.append(best)
        earlier, above = above, row
    return above[-1]
