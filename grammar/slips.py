"""Which part of a slip its correction may replace, where the grammar would let it stand for several."""

from collections.abc import Iterator
from itertools import takewhile
from typing import NamedTuple

from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import SIGNS, numbers_at

_USUAL_DICE = (2, 3, 4, 6, 8, 10, 12, 20, 100)


def _parts(fork: Fork) -> Iterator[tuple[range, Match]]:
    """Each terminal with its words, those of its commands included."""
    for at, match in fork.matches():
        yield from _parts(match.value) if isinstance(match.value, Fork) else [(range(at, match.end), match)]


class Slip(NamedTuple):
    line: Line
    said: Fork
    start: int  # of the correction, which runs to the end of the line

    def may_lose(self, replaced: range) -> bool:
        checks = (self._repeats_a_part, self._misplaces_a_sum, self._makes_odd_dice, self._keeps_one_of_a_list)
        return not (replaced and any(check(replaced) for check in checks))

    @property
    def narrows(self) -> bool:
        """`no, just Mae`."""
        return self._key(self.start) in ("just", "only")

    def _key(self, at: int) -> str:
        return self.line.words[at].key if 0 <= at < len(self.line.words) else ""

    def _text(self, words: range) -> str:
        return f" {' '.join(map(self._key, words))} "

    def _number(self) -> int | None:
        """That the correction opens with."""
        return max(numbers_at(self.line.words, self.start), default=(None, 0))[0]

    def _repeats_a_part(self, replaced: range) -> bool:
        """In `Buck takes 9 and Mae takes 7, sorry, Buck takes 6`, the name shows which is meant."""
        new = self._text(range(self.start, len(self.line.words)))
        named = (
            words for words, match in _parts(self.said) if match.terminal[0] != "_" and self._key(words.start).isalpha()
        )
        kept = (self._text(words) for words in named if words and not any(numbers_at(self.line.words, words.start)))
        return any(text in new and text not in self._text(replaced) for text in kept)

    def _misplaces_a_sum(self, replaced: range) -> bool:
        """After `12 plus 5`, a 6 is in place of the 5 and an 18 of the total. One that is near neither is unclear."""
        numbers = [part for part in _parts(self.said) if type(part[1].value) is int][::-1]
        added = list(takewhile(lambda part: part[1].terminal == "ADDED", numbers))
        is_a_sum_again = self._key(self.start + 1) in SIGNS
        if is_a_sum_again or not added or (number := self._number()) is None or not numbers[len(added) :]:
            return False
        words, first = numbers[len(added)]
        from_last = abs(number - abs(added[0][1].value))
        from_total = abs(number - first.value - sum(match.value for _, match in added))
        if words.start in replaced:
            return added[0][0].start not in replaced or 2 * from_total >= from_last
        return added[0][0].stop - 1 in replaced and 2 * from_last >= from_total

    def _makes_odd_dice(self, replaced: range) -> bool:
        """`2d6, sorry, 7` is not 2d7, and `+1d4, sorry, +2` is not +2d4."""
        is_of_sides = self._key(replaced.start - 1) == "d" and self._number() not in (None, *_USUAL_DICE)
        return is_of_sides or (self._key(replaced.stop) == "d" and self._key(self.start) in SIGNS)

    def _keeps_one_of_a_list(self, replaced: range) -> bool:
        is_of_people = any(
            match.terminal in ("WHO", "NUMBERED") for words, match in _parts(self.said) if words.start in replaced
        )
        return self.narrows and is_of_people and "and" in (self._key(replaced.start - 1), self._key(replaced.stop))
