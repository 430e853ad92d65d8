"""A .lark file, compiled by Lark, with its terminals unpacked into phrases."""

import hashlib
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import product
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree
from lark.exceptions import LarkError
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from sayroll.grammar.errors import GrammarFault
from sayroll.grammar.lexicon import Lexicon

FOLDER = Path(__file__).parent
END = "$END"
MAX_REMEMBERED = 20_000

Stack = tuple[int, ...]


class _GivenTokens(Lexer):
    """The reader chooses the tokens, since a word's terminal depends on the live names."""

    def __init__(self, conf: Any) -> None:
        pass

    def lex(self, tokens: Iterable[Token]) -> Iterator[Token]:  # type: ignore[override]
        return iter(tokens)


class Grammar:
    """LALR tables with one start rule for each command, so that commands never conflict with each other."""

    def __init__(self, text: str, starts: Sequence[str]) -> None:
        # A trailing space in every literal keeps word boundaries in the patterns that Lark builds from terminals.
        source = re.sub(r'//.*|"([^"\n]*)"', lambda m: f'"{m[1]} "' if m[1] else "", text)
        try:
            self.lark = Lark(
                source,
                parser="lalr",
                lexer=_GivenTokens,
                start=list(starts),
                strict=True,
                maybe_placeholders=False,
                cache=cache_file(source + " ".join(starts)),
            )
        except LarkError as error:
            raise GrammarFault(_with_literals(str(error), source, starts)) from error
        table = self.lark.parse_interactive(start=starts[0]).parser_state.parse_conf.parse_table
        self._states, self._ends = table.states, table.end_states
        self.starts: dict[str, Stack] = {start: (table.start_states[start],) for start in starts}
        # Play meets the same few stacks over and over.
        self.shift = lru_cache(MAX_REMEMBERED)(self._shift)
        self.is_complete = lru_cache(MAX_REMEMBERED)(self._is_complete)
        self._terminals = cache(lambda top: frozenset(filter(str.isupper, self._states[top])))
        self.fillers = frozenset(self.lark.lexer_conf.ignore)
        self.lexicon = Lexicon()
        for definition in self.lark.terminals:
            name = definition.name
            value = None if name[0] == "_" else name.removesuffix("_TYPED").lower().replace("_", " ")
            for phrase in _phrases(definition.pattern.to_regexp()):
                self.lexicon.add(name, phrase, value)

    def candidates(self, stack: Stack) -> list[str]:
        """The terminals that the table lists here. LALR lists too many: `shift` has the last word."""
        return [symbol for symbol in self._states[stack[-1]] if symbol.isupper() and symbol != END]

    def wanted(self, stacks: Iterable[Stack]) -> set[str]:
        """The candidates of several parsers together."""
        return set().union(*[self._terminals(stack[-1]) for stack in stacks])

    def _shift(self, stack: Stack, terminal: str) -> Stack | None:
        """The parser's states after this terminal, or None if it does not fit."""
        while step := self._states[stack[-1]].get(terminal):
            if step[0] is Shift:
                return (*stack, step[1])
            stack = self._reduce(stack, step[1])
        return None

    def _is_complete(self, stack: Stack, start: str) -> bool:
        while step := self._states[stack[-1]].get(END):
            stack = self._reduce(stack, step[1])
            if stack[-1] == self._ends[start]:
                return True
        return False

    def tree(self, start: str, tokens: Sequence[Token]) -> Tree[Token]:
        parser = self.lark.parse_interactive(start=start)
        for token in tokens:
            parser.feed_token(token)
        tree: Tree[Token] = parser.feed_eof()  # type: ignore[no-untyped-call]
        return tree

    def _reduce(self, stack: Stack, rule: Any) -> Stack:
        rest = stack[: len(stack) - len(rule.expansion)]
        return (*rest, self._states[rest[-1]][rule.origin.name][1])


@cache
def load(files: tuple[Path | str, ...], starts: tuple[str, ...]) -> Grammar:
    """Compile these files, or rules given as text, together with the rules that every grammar shares."""
    parts = (FOLDER / "common.lark", *files)
    return Grammar("\n".join(part if isinstance(part, str) else part.read_text("utf-8-sig") for part in parts), starts)


def cache_file(source: str) -> str | bool:
    """Lark's cache is a pickle, so it goes in the user's own folder or nowhere."""
    from platformdirs import user_cache_path

    with suppress(OSError):
        folder = Path(os.environ.get("SAYROLL_CACHE") or user_cache_path("sayroll", appauthor=False)) / "grammars"
        folder.mkdir(parents=True, exist_ok=True)
        return str(folder / hashlib.sha256(source.encode()).hexdigest()[:24])
    return False


def _phrases(pattern: str) -> list[str]:
    """Every phrase of a terminal made of literals, `|`, brackets and `?`."""
    parts = re.findall(r"\(\?:|[|)?]|(?:\\.|[^\\|()?])+", pattern)[::-1]

    def choice() -> list[str]:
        found: list[str] = []
        sequence: list[list[str]] = []
        while True:
            part = parts.pop() if parts else ")"
            if part in ("|", ")"):
                found += map("".join, product(*sequence))
                sequence = []
                if part == ")":
                    return found
            elif part == "?":
                sequence[-1].append("")
            else:
                sequence.append(choice() if part == "(?:" else [re.sub(r"\\(.)", r"\1", part)])

    return [phrase.strip() for phrase in choice()]


def _with_literals(message: str, source: str, starts: Sequence[str]) -> str:
    """Lark's conflict reports call literals __ANON_n."""
    with suppress(LarkError):
        names = {t.name: f'"{t.pattern.value.strip()}"' for t in Lark(source, start=list(starts)).terminals}
        return re.sub(r"__ANON_\d+", lambda match: names.get(match[0], match[0]), message)
    return message
