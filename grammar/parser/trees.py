"""Words, tokens and parse trees. The last two are named as Lark's are, so that reading a line need not import Lark."""

from collections.abc import Iterator
from typing import Any, NamedTuple


class Word(NamedTuple):
    key: str  # without case or accents; of a quotation, its exact text
    start: int
    end: int
    kind: str = "word"  # or "quoted", "variable"
    after_pause: bool = False  # a comma or the like stands before it


class Token:
    def __init__(self, type: str, value: Any, column: int = 1, text: str = "") -> None:
        self.type, self.value, self.column, self.text = type, value, column, text
        self.end_column = column + len(text)


class Tree:
    def __init__(self, data: str, children: tuple["Tree | Token", ...]) -> None:
        self.data, self.children = data, children

    def tokens(self) -> Iterator[Token]:
        for child in self.children:
            yield from [child] if isinstance(child, Token) else child.tokens()
