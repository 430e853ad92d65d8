"""What each variable and field of a game may come to hold, as far as its lines show without being played."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from sayroll.grammar.parser.line import Line
from sayroll.interpreter.features.added.moves.parts import parts_of, steps_reached
from sayroll.interpreter.features.added.moves.reading import deed
from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.slots import NAME, PERSON, Takes
from sayroll.interpreter.features.added.moves.syntax import Rule, TableRoll
from sayroll.interpreter.features.added.schema import NUMBERS
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.syntax import Definition, Statement, walk
from sayroll.interpreter.features.macros.values import fact_key
from sayroll.interpreter.game import Refusal

SUM, POOL, FIGURE, UNKNOWN = "a sum of dice", "a pool", "any other number, a truth or nothing", "anything"
MAX_SORTS = 100  # more than so many are as good as unknown


class Said(NamedTuple):
    """A text that is written in the file."""

    text: str


class _Variable(NamedTuple):
    rule: int
    name: str


class _Field(NamedTuple):
    key: str
    is_field: bool = True  # or it would equal a Said


Sort = str | Said | Takes
"""One of the four above, a text, or what a slot takes."""

_OUTCOME = _Variable(0, "last.outcome")
_AT_THE_TABLE = {**dict.fromkeys(("everyone", "party", "turn", "waiting"), PERSON), "round": FIGURE}


class Flows:
    """The order of the lines is ignored, so a variable has every sort that any line gives it."""

    def __init__(self, rules: Rules, moves: Sequence[Rule], macros: Sequence[Definition] = ()) -> None:
        self._rules, self._fields = rules, rules.roster.schema.fields()
        self._into: dict[Hashable, list[Hashable]] = defaultdict(list)
        self._sorts: dict[Hashable, set[Sort]] = defaultdict(set)
        self._items: set[Hashable] = set()  # these take a list's items, and not the list
        self._lines = [(rule, line) for rule in (*rules.with_moves(moves), *macros) for line in _deeds(rule)]
        for move in moves:
            parts, steps = parts_of(rules, move), steps_reached(rules, move)
            for rule, name in ((rule, name) for rule in (move, *steps) for name in parts if name not in rule.takes):
                self._flow([parts[name].takes or FIGURE], _Variable(id(rule), name))
        for rule in rules.whens.values():
            for name, source in (("who", NAME), ("old", _Field(rule.name)), ("new", _Field(rule.name))):
                self._flow([source], _Variable(id(rule), name))
        for macro in macros:
            for name, *_ in macro.parameters:
                self._flow([PERSON if name.startswith("who") else UNKNOWN], _Variable(id(macro), name))
        for key, field in self._fields.items():
            self._flow([FIGURE if field.sort in (*NUMBERS, "flag") else UNKNOWN], _Field(key))
        for holder, line in self._lines:
            self._take_in(holder, line)
        self._spread()

    def sorts(self, rule: Definition, value: Expression) -> set[Sort]:
        found = ({each} if isinstance(each, Sort) else self._sorts[each] for each in self._sources(rule, value))
        return set().union(*found)

    def fields_with_names(self) -> set[str]:
        """The keys of those that a rule fills with a sheet's name, searches for one, or takes one from."""
        wanted: list[Hashable] = []
        of_sheets = {"", *self._fields} - self._rules.roster.schema.columns()
        for rule, line in self._lines:
            for part in (part for value in line.values for part in value.within()):
                if (path := path_of(part)) and path[1] in of_sheets:
                    wanted += self._sources(rule, path[0])
                elif part.rule in ("comparison", "function") and any(
                    _has_a_sheet(self.sorts(rule, each)) for each in part.parts
                ):
                    wanted += [source for each in part.parts for source in self._sources(rule, each)]
        out_of: dict[Hashable, list[Hashable]] = defaultdict(list)
        for source, targets in self._into.items():
            for target in targets:
                out_of[target].append(source)
        found = _reached(wanted, out_of)
        return {key for key in self._fields if _Field(key) in found or _has_a_sheet(self._sorts[_Field(key)])}

    def _take_in(self, rule: Definition, line: Statement) -> None:
        own, sources = _Variable(id(rule), line.name), [self._sources(rule, value) for value in line.values]
        match line.keyword:
            case "roll" if isinstance(line, TableRoll):
                rows = line.table.rows if line.table else ()
                self._flow([UNKNOWN if "[" in row.text else Said(row.text) for row in rows], _OUTCOME)
            case "roll":
                self._flow([FIGURE if line.values[0].tokens == (1,) else SUM], own)
            case "pool":
                self._flow([POOL], own)
            case "let":
                self._flow(sources[0], own)
            case "for" | "ask":
                self._items.add(own)
                self._flow((source for each in sources[line.keyword == "ask" :] for source in each), own)
            case "return" if rule.keyword == "step":
                self._flow((source for each in sources for source in each), _OUTCOME)
            case "set" | "add" if isinstance(sources[0][0], _Field):
                self._flow(sources[1], sources[0][0])
            case "call" if step := self._rules.steps.get(line.name):
                for name, given in zip(step.takes, sources, strict=True):
                    self._flow(given, _Variable(id(step), name))

    def _sources(self, rule: Definition, value: Expression) -> list[Hashable]:
        """Each is a sort, a variable or a field."""
        match value.rule, value.tokens:
            case "literal", (constant,):
                return [Said(constant) if isinstance(constant, str) else FIGURE]
            case "variable", (name,):
                return [_Variable(id(rule), name), *([_AT_THE_TABLE[name]] if name in _AT_THE_TABLE else [])]
            case "variable", ("last", name):
                return [_OUTCOME if name == "outcome" else FIGURE if name == "total" else UNKNOWN]
            case "variable" | "fact", _:
                is_field = (path := path_of(value)) and path[1] in self._fields
                return [_Field(path[1]), UNKNOWN] if path and is_field else [UNKNOWN]
            case "text", _:
                parts = [part for part in value.parts if part.tokens != ("",)]
                return self._sources(rule, parts[0]) if len(parts) == 1 else [UNKNOWN]
            case "function", (name,) if name.lower() == "joined":
                return [UNKNOWN, *(source for part in value.parts for source in self._sources(rule, part))]
        return [FIGURE]

    def _flow(self, sources: Iterable[Hashable], target: Hashable) -> None:
        for source in sources:
            self._into[source].append(target)

    def _spread(self) -> None:
        news = [(sort, target) for sort, targets in self._into.items() if isinstance(sort, Sort) for target in targets]
        while news:
            sort, target = news.pop()
            known = self._sorts[target]
            sort = UNKNOWN if len(known) >= MAX_SORTS else FIGURE if sort == POOL and target in self._items else sort
            if sort not in known:
                known.add(sort)
                news += [(sort, following) for following in self._into.get(target, ())]


def path_of(part: Expression) -> tuple[Expression, str] | None:
    """The owner and the field's key, of `$who.stress` or `$who's stress`. A field in a variable has no key."""
    if part.rule == "variable" and part.tokens[2 if part.tokens[0] == "last" else 1 :]:
        return Expression("variable", part.column, part.tokens[:-1]), fact_key(part.tokens[-1])
    if part.rule == "fact":
        owner, field = part.parts
        return owner, fact_key(str(field.tokens[0])) if field.rule == "literal" else ""
    return None


def _has_a_sheet(sorts: Iterable[Sort]) -> bool:
    return any(isinstance(sort, Takes) and (sort.sheet or sort is NAME) for sort in sorts)


def _deeds(rule: Definition) -> Iterator[Statement]:
    """A macro's commands on fields are worded as a move's lines are."""
    for line in walk(rule.body):
        if line.keyword == "command":
            with suppress(Refusal):
                line = deed(line.place, Line(line.place.text)) or line
        yield line


def _reached(starts: Iterable[Hashable], ways: Mapping[Hashable, Sequence[Hashable]]) -> set[Hashable]:
    found, waiting = set(), list(starts)
    while waiting:
        if (each := waiting.pop()) not in found:
            found.add(each)
            waiting += ways.get(each, ())
    return found
