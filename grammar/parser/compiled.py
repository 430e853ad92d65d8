"""A .lark file, compiled by Lark, with its terminals unpacked into phrases."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property, lru_cache
from itertools import product
from pathlib import Path
from sys import intern
from typing import Any, cast

from lark import Lark, Token, Tree
from lark.exceptions import LarkError
from lark.lexer import Lexer
from lark.parsers.lalr_analysis import Shift

from sayroll.grammar.errors import GrammarFault
from sayroll.grammar.parser.cache import cache_file, remembered
from sayroll.grammar.parser.lexicon import Lexicon

FOLDER = Path(__file__).parents[1]
END = "$END"
MAX_REMEMBERED = 20_000
TABLES_VERSION = 1  # raise it when `_tables` changes, so that no cache is stale

Stack = tuple[int, ...]
Action = int | tuple[str, int]  # the state to shift to, or the rule to reduce and its length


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
        self.source = re.sub(r'//.*|"([^"\n]*)"', lambda m: f'"{m[1]} "' if m[1] else "", text)
        # Lark gives a rule's literal the name of any terminal that is just that literal, which would make it typed too.
        self.source = re.sub(r'(?m)^(\w+_TYPED: *)("[^"\n]*") *$', r"\1\2 | \2", self.source)
        self._starts = list(starts)
        tables = remembered(f"{TABLES_VERSION} {self.source} {starts}", self._tables)
        self._states: dict[int, dict[str, Action]] = tables["states"]
        self._ends: dict[str, int] = tables["ends"]
        self.starts: dict[str, Stack] = {start: (tables["starts"][start],) for start in starts}
        self.rules: list[tuple[str, tuple[str, ...]]] = tables["rules"]
        self.fillers = frozenset(tables["fillers"])
        self.lexicon = Lexicon(tables["phrases"])
        # Play meets the same few stacks over and over.
        self.shift = lru_cache(MAX_REMEMBERED)(self._shift)
        self.is_complete = lru_cache(MAX_REMEMBERED)(self._is_complete)
        self._terminals = cache(lambda top: frozenset(filter(str.isupper, self._states[top])))

    @cached_property
    def lark(self) -> Lark:
        """Loaded only for a grammar that has read a whole line. The others need just their tables."""
        try:
            return Lark(
                self.source,
                parser="lalr",
                lexer=_GivenTokens,
                start=self._starts,
                strict=True,
                maybe_placeholders=False,
                cache=cache_file(f"{self.source} {self._starts}"),
            )
        except LarkError as error:
            raise GrammarFault(_with_literals(str(error), self.source, self._starts)) from error

    def _tables(self) -> dict[str, Any]:
        lark = self.lark
        table = lark.parse_interactive(start=self._starts[0]).parser_state.parse_conf.parse_table
        reductions = {rule: (intern(str(rule.origin.name)), len(rule.expansion)) for rule in lark.rules}
        return {
            "states": {
                state: {intern(str(name)): to if act is Shift else reductions[to] for name, (act, to) in row.items()}
                for state, row in table.states.items()
            },
            "starts": table.start_states,
            "ends": table.end_states,
            "rules": [(str(rule.origin.name), tuple(str(part.name) for part in rule.expansion)) for rule in lark.rules],
            "fillers": [str(name) for name in lark.lexer_conf.ignore],
            "phrases": {
                str(terminal.name): dict.fromkeys(_phrases(terminal.pattern.to_regexp()), _value(terminal.name))
                for terminal in lark.terminals
            },
        }

    def candidates(self, stack: Stack) -> list[str]:
        """The terminals that the table lists here. LALR lists too many: `shift` has the last word."""
        return [symbol for symbol in self._states[stack[-1]] if symbol.isupper() and symbol != END]

    def wanted(self, stacks: Iterable[Stack]) -> set[str]:
        """The candidates of several parsers together."""
        return set().union(*[self._terminals(stack[-1]) for stack in stacks])

    def _shift(self, stack: Stack, terminal: str) -> Stack | None:
        """The parser's states after this terminal, or None if it does not fit."""
        while isinstance(action := self._states[stack[-1]].get(terminal), tuple):
            stack = self._reduce(stack, *action)
        return None if action is None else (*stack, action)

    def _is_complete(self, stack: Stack, start: str) -> bool:
        while isinstance(action := self._states[stack[-1]].get(END), tuple):
            stack = self._reduce(stack, *action)
            if stack[-1] == self._ends[start]:
                return True
        return False

    def tree(self, start: str, tokens: Sequence[Token]) -> Tree[Token]:
        parser = self.lark.parse_interactive(start=start)
        for token in tokens:
            parser.feed_token(token)
        tree: Tree[Token] = parser.feed_eof()  # type: ignore[no-untyped-call]
        return tree

    def _reduce(self, stack: Stack, rule: str, length: int) -> Stack:
        rest = stack[: len(stack) - length]
        return (*rest, cast("int", self._states[rest[-1]][rule]))


@cache
def load(files: tuple[Path | str, ...], starts: tuple[str, ...]) -> Grammar:
    """Compile these files, or rules given as text, together with the rules that every grammar shares."""
    parts = (FOLDER / "common.lark", *files)
    return Grammar("\n".join(part if isinstance(part, str) else part.read_text("utf-8-sig") for part in parts), starts)


def _value(terminal: str) -> str | None:
    return None if terminal[0] == "_" else terminal.removesuffix("_TYPED").lower().replace("_", " ")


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
