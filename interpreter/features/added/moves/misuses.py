"""Values that cannot suit their place in a move, whatever is said and rolled."""

from collections.abc import Collection, Iterator, Sequence
from difflib import get_close_matches
from itertools import permutations

from sayroll.interpreter.features.added.moves.flows import FIGURE, POOL, SUM, Flows, Said, Sort, path_of
from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.slots import NUMBER, Takes, takes, words_for
from sayroll.interpreter.features.added.moves.syntax import Rule, Wording
from sayroll.interpreter.features.added.schema import CHARACTER
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.places import ScriptError, placed, shorten
from sayroll.interpreter.features.macros.syntax import Statement, walk
from sayroll.interpreter.features.macros.values import same
from sayroll.interpreter.game import Refusal

_EQUALITY, _MEMBERSHIP = (("equal",), ("unequal",)), (("has",), ("lacks",))


def refuse_sums_as_pools(rules: Rules, moves: Sequence[Rule]) -> None:
    """This one stops the file from loading, since in play it would give a wrong number and no error."""
    lines = [(rule, line) for rule in rules.with_moves(moves) for line in walk(rule.body)]
    if not any(line.keyword == "roll" and line.values[0].tokens != (1,) for _, line in lines):
        return
    flows = Flows(rules, moves)
    for rule, line in lines:
        for value in _taken_as_lists(line):
            if flows.sorts(rule, value) == {SUM}:
                problem = "This is the sum of its dice. To read single dice, roll a pool."
                refusal = Refusal(problem, suggestions=["roll $dice = a pool of 2d6"], column=value.column)
                raise ScriptError(refusal, line.place)


def _taken_as_lists(line: Statement) -> Iterator[Expression]:
    if line.keyword == "for" and not line.values[1:]:
        yield line.values[0]
    for part in (part for value in line.values for part in value.within()):
        function = part.tokens[0].lower() if part.rule == "function" else ""
        is_searched = function == "count" or (part.rule == "comparison" and part.tokens in _MEMBERSHIP)
        if is_searched or (function in ("min", "max") and not part.parts[1:]):
            yield part.parts[0]


def misuses(rules: Rules, moves: Sequence[Rule]) -> Iterator[ScriptError]:
    flows = Flows(rules, moves)
    for rule in rules.with_moves(moves):
        for line in walk(rule.body):
            try:
                _check_defaults(rules, line)
                for value in _taken_as_numbers(line):
                    _check_number(value, flows.sorts(rule, value))
                for value in line.values if line.keyword == "return" else ():
                    if flows.sorts(rule, value) == {POOL}:
                        raise _pool_as_a_number(value)
                for part in (part for value in line.values for part in value.within()):
                    _check_field(rules, flows, rule, part)
                    if part.rule == "comparison" and part.tokens in (*_EQUALITY, *_MEMBERSHIP):
                        _check_comparison(rules, part, *(flows.sorts(rule, each) for each in part.parts))
            except Refusal as refusal:
                yield placed(refusal, line.place)


def _taken_as_numbers(line: Statement) -> Iterator[Expression]:
    numbers = {"roll": slice(3), "pool": slice(2), "repeat": slice(1), "gains": slice(1, 2), "loses": slice(1, 2)}
    yield from line.values[numbers.get(line.keyword, slice(0))]
    for part in (part for value in line.values for part in value.within()):
        is_an_order = part.rule == "comparison" and part.tokens not in (*_EQUALITY, *_MEMBERSHIP)
        if is_an_order or part.rule in ("sum", "product", "signed"):
            yield from part.parts


def _check_number(value: Expression, sorts: Collection[Sort]) -> None:
    if sorts == {POOL}:
        raise _pool_as_a_number(value)
    if sorts and all(isinstance(sort, Said) or (isinstance(sort, Takes) and sort is not NUMBER) for sort in sorts):
        raise Refusal("A number is needed here, and this is a word or a name.", column=value.column)


def _pool_as_a_number(value: Expression) -> Refusal:
    return Refusal("A pool is a list of dice. Take its max, min, sum or count here.", column=value.column)


def _check_comparison(rules: Rules, part: Expression, left: set[Sort], right: set[Sort]) -> None:
    for (one, sorts), (other, others) in permutations(zip(part.parts, (left, right), strict=True)):
        if sorts == {POOL} and part.tokens in _EQUALITY and other.tokens != (None,) and others != {POOL}:
            raise _pool_as_a_number(one)
        if other.rule in ("literal", "text") and len(others) == 1 and isinstance(said := next(iter(others)), Said):
            _check_word(rules, said.text, sorts, other.column)


def _check_word(rules: Rules, word: str, sorts: Collection[Sort], column: int) -> None:
    """Only where every word that it could meet is known."""
    words: list[str] = []
    for sort in sorts:
        if isinstance(sort, Said):
            words.append(sort.text)
        elif isinstance(sort, Takes) and sort.is_word:
            words += words_for(rules.roster.schema, sort) or rules.roster.numbers()
        elif sort not in (FIGURE, SUM, NUMBER):
            return
    if words and not any(same(word, each) for each in words):
        close = get_close_matches(word[:60], words, 2, cutoff=0.5)
        raise Refusal(f'This is never "{shorten(word, 40)}".', suggestions=close, column=column)


def _check_defaults(rules: Rules, line: Statement) -> None:
    for slot in line.slots if isinstance(line, Wording) else ():
        if isinstance(slot.default, str):
            after = line.place.text.lower().find(f"${slot.name}") + len(slot.name)
            column, taken = line.place.text.index("=", after) + 2, takes(rules.roster.schema, slot.name)
            if taken is NUMBER:
                raise Refusal(f"${slot.name} takes a number, since it is named after no choice.", column=column)
            _check_word(rules, slot.default, [taken], column)


def _check_field(rules: Rules, flows: Flows, rule: Rule, part: Expression) -> None:
    if not (path := path_of(part)):
        return
    (owner, key), schema = path, rules.roster.schema
    sorts, field = flows.sorts(rule, owner), schema.fields().get(key)
    shared = [name for name, each in schema.kinds[CHARACTER].items() if each.shared]
    if sorts == {NUMBER}:
        raise Refusal("This slot takes a number. For a character, start its name with who.", column=owner.column)
    if part.rule == "fact" and flows.sorts(rule, named := part.parts[1]) == {NUMBER}:
        problem = "This slot takes a number. For a field, name it $stat or after a choice."
        raise Refusal(problem, suggestions=[f"${name}" for name in ("stat", *schema.choices)][:5], column=named.column)
    if field and owner.rule == "variable" and owner.tokens == ("shared",) and key not in shared:
        raise Refusal(f"{field.name.capitalize()} is not shared.", column=part.column)
    words = [word for sort in sorts if isinstance(sort, Takes) and sort.is_word for word in words_for(schema, sort)]
    are_words = words and all(isinstance(sort, Takes) and sort.is_word for sort in sorts)
    if key and are_words and part.tokens[2:] == () and not any(key in schema.row_of(word) for word in words):
        raise Refusal(f'No word of this choice has a "{key}".', column=part.column)
    kinds = [sort.sheet if isinstance(sort, Takes) else "" for sort in sorts]
    if field and kinds and all(kind and key not in schema.kinds[kind] for kind in kinds):
        raise Refusal(f'A {min(kinds)} has no "{field.name}".', column=part.column)
