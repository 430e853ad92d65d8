"""One game's or feature's .lark files, ready to parse with."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sayroll.grammar.parser.automaton import Automaton
from sayroll.grammar.parser.cache import remembered
from sayroll.grammar.parser.lexicon import Packed
from sayroll.grammar.parser.rules import Rules

FOLDER = Path(__file__).parents[1]
REPORTS = FOLDER / "report.lark"
CLAUSES = (FOLDER / "clause.lark", REPORTS)


class Grammar:
    def __init__(self, source: str, starts: Sequence[str]) -> None:
        self.source, self.starts = source, tuple(starts)
        tables = remembered(f"{source} {starts}", self._compile)
        self.rules = Rules(tables["rules"])
        self.automaton = Automaton(self.rules)
        self.fillers = frozenset(tables["fillers"])
        self.verbs = frozenset(tables["verbs"])  # in the third person
        self.lexicon = Packed(tables["phrases"])
        self.beginning = self.automaton.beginning(starts)

    def _compile(self) -> dict[str, Any]:
        from sayroll.grammar.parser.compiler import compiled  # Lark is slow to import, and a cached grammar needs none

        return compiled(self.source, self.starts)


@cache
def load(files: tuple[Path | str, ...], starts: tuple[str, ...]) -> Grammar:
    """Compile these files, or rules given as text, together with the rules that every grammar shares."""
    return Grammar(text_of((FOLDER / "common.lark", *files)), starts)


def text_of(files: Sequence[Path | str]) -> str:
    return "\n".join(part if isinstance(part, str) else part.read_text("utf-8-sig") for part in files)
