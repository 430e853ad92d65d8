"""Take in what a game's file declares about its sheets and its words."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, cast

from sayroll.grammar.parser.trees import Token, Tree
from sayroll.interpreter.features.added.moves.reading import name_of
from sayroll.interpreter.features.added.moves.syntax import Declaration, Rule
from sayroll.interpreter.features.added.schema import CHARACTER, NO_LIMIT, NUMBERS, Field, Schema, Word
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.parsing import expression, signed
from sayroll.interpreter.features.macros.places import placed
from sayroll.interpreter.features.macros.statements import default_of
from sayroll.interpreter.features.macros.values import fact_key
from sayroll.interpreter.game import Refusal, count

MAX_FIGURES = 200
_QUOTED_WORD = re.compile(r"\.?[^\W_][\w ./'+-]*")  # it is said without its quotes


def declare(schema: Schema, line: Declaration, moves: Sequence[Rule]) -> None:
    parts, body = line.parts, cast("list[Declaration]", line.body)
    match line.keyword:
        case "field":
            _add_fields(schema.kinds[CHARACTER], line)
        case "sheet":
            fields = _new(schema, schema.kinds, name_of(parts[0]))
            for inner in body:
                with _at(inner):
                    _add_fields(fields, inner)
                    if any(each.shared for each in fields.values()):
                        raise Refusal("A shared field belongs to no one sheet. Declare it outside.")
        case "choice":
            words = _new(schema, schema.choices, name_of(parts[0]))
            for part in parts[1:]:
                _add_word(words, part.children, ())
        case "rows":
            words, columns = _new(schema, schema.choices, name_of(parts[0])), list(map(name_of, parts[1].children))
            for row in body:
                with _at(row):
                    _add_word(words, row.parts, columns)
            if not words:
                raise Refusal("That choice has no words.")
        case "synonym":
            meant = name_of(parts[1])
            known = {*schema.fields(), *(word for words in schema.choices.values() for word in words)}
            if fact_key(meant) not in known and not any(move.says(meant) for move in moves):
                raise Refusal(f'No field or word above is called "{meant}".', column=parts[1].children[0].column)
            said = [parts[0].value] if isinstance(parts[0], Token) else map(name_of, parts[0].children)
            schema.synonyms |= dict.fromkeys(said, meant)


@contextmanager
def _at(line: Declaration) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise placed(refusal, line.place) from None


def _new(schema: Schema, known: dict[str, dict[str, Any]], name: str) -> dict[str, Any]:
    if name in schema.kinds or name in schema.choices:
        raise Refusal(f'There is already a sheet or a choice called "{name}".')
    return known.setdefault(name, {})


def _add_word(words: dict[str, Word], parts: Sequence[Any], columns: Sequence[str]) -> None:
    trees = [part for part in parts if isinstance(part, Tree)]
    name, *synonyms = (_word(tree) for tree in trees if tree.data == "word")
    cells = [default_of(tree) for tree in trees if tree.data == "cell"]
    if len(cells) != len(columns):
        raise Refusal(f"Each row has {count(len(columns), 'value')}, and this has {len(cells)}.")
    if fact_key(name) in words:
        raise Refusal(f'"{name}" is in that choice twice.')
    words[fact_key(name)] = Word(name, tuple(synonyms), dict(zip(map(fact_key, columns), cells, strict=True)))


def _word(tree: Any) -> str:
    first = tree.children[0]
    if first.type == "QUOTED" and not _QUOTED_WORD.fullmatch(first.value):
        raise Refusal("A word of a choice has letters or digits, and no signs but . / ' + and -.", column=first.column)
    return name_of(tree)


def _add_fields(fields: dict[str, Field], line: Declaration) -> None:
    parts = line.parts
    *marks, sort = (part.value.removesuffix(" field") for part in parts if isinstance(part, Token))
    names, *values = (part for part in parts if isinstance(part, Tree))
    field = Field("", sort, line.place, shared="shared" in marks, hidden="hidden" in marks)
    if sort == "figure":
        field = field._replace(formula=_formula(fields, values[0]))
    elif sort in NUMBERS:
        field = _with_limits(fields, field, values)
    for name in map(name_of, [names] if sort == "figure" else names.children):
        if fact_key(name) in fields:
            raise Refusal(f'"{name}" is on the sheet twice.')
        fields[fact_key(name)] = field._replace(name=name)
    if sum(each.follows_others for each in fields.values()) > MAX_FIGURES:
        raise Refusal(f"A sheet may have {MAX_FIGURES} fields that follow from others.")


def _with_limits(fields: dict[str, Field], field: Field, values: Sequence[Any]) -> Field:
    limits = [_bound(fields, value) for value in values if value.data != "start"]
    starts = [_bound(fields, value.children[0]) for value in values if value.data == "start"]
    low, high = cast("int", limits[0]) if limits else 0, limits[1] if limits[1:] else NO_LIMIT
    given = [start for start in starts if isinstance(start, int)]
    starts_as = next((start for start in starts if isinstance(start, Expression)), None)
    most = high if isinstance(high, int) else max(0, low, *given)
    start = given[0] if given else min(max(0, low), most)
    if not low <= start <= most:
        raise Refusal("Give the lower limit first, and a start between the two.")
    return field._replace(low=low, high=high, start=start, starts_as=starts_as)


def _formula(fields: dict[str, Field], tree: Tree) -> Expression:
    """It reads only the fields above it, so that none can depend on itself."""
    formula = expression(tree)
    for part in formula.within():
        for word in (each for each in part.parts if each.rule == "literal" and part.rule in ("sum", "product")):
            if isinstance(word.tokens[0], str):
                raise Refusal(f"A field is a variable here: ${fact_key(word.tokens[0])}.", column=word.column)
        if part.rule == "variable" and fact_key(part.tokens[0]) not in fields:
            raise Refusal(f'No field above is called "{part.tokens[0]}".', column=part.column)
    return formula


def _bound(fields: dict[str, Field], tree: Any) -> int | Expression:
    if tree.data == "variable":
        return _formula(fields, tree)
    if not isinstance(bound := signed(tree), int):
        raise Refusal("Give a whole number.", column=tree.children[-1].column)
    return bound
