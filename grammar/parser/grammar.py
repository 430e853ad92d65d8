"""One game's or feature's .lark files, ready to parse with."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from sayroll.grammar.parser.automaton import Automaton, Rule
from sayroll.grammar.parser.cache import remembered
from sayroll.grammar.parser.lexicon import Lexicon

FOLDER = Path(__file__).parents[1]
REPORTS = FOLDER / "report.lark"
CLAUSES = (FOLDER / "clause.lark", REPORTS)
TABLES_VERSION = 3  # raise it when compiler.py's result changes, so that no cache is stale


class Grammar:
    def __init__(self, source: str, starts: Sequence[str]) -> None:
        self.source, self.starts = source, tuple(starts)
        tables = remembered(f"{TABLES_VERSION} {source} {starts}", self._compile)
        self.automaton = Automaton([Rule(*rule) for rule in tables["rules"]])
        self.fillers = frozenset(tables["fillers"])
        self.lexicon = Lexicon(tables["phrases"])
        self.beginning = self.automaton.beginning(starts)

    def _compile(self) -> dict[str, Any]:
        from sayroll.grammar.parser.compiler import compiled  # Lark is slow to import, and a cached grammar needs none

        return compiled(self.source, self.starts)


@cache
def load(files: tuple[Path | str, ...], starts: tuple[str, ...]) -> Grammar:
    """Compile these files, or rules given as text, together with the rules that every grammar shares."""
    parts = (FOLDER / "common.lark", *files)
    return Grammar("\n".join(part if isinstance(part, str) else part.read_text("utf-8-sig") for part in parts), starts)
