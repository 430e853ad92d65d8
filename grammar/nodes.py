"""The typed AST, and how a parse tree fills it.

A node's class is named after its rule (`trank_dart`, `TrankDart`). A rule or terminal named after a field fills that
field; any other rule is looked through. So the order of a phrase's parts never reaches the node.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import MISSING, dataclass, fields
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, TypeVar, cast, get_args, get_origin, get_type_hints

from lark import Token, Tree

from sayroll.grammar.errors import GrammarFault, Refusal

N = TypeVar("N", bound="Node")


@dataclass(frozen=True)
class Node:
    """A part of a command. `__post_init__` may raise Refusal to reject a reading."""

    @classmethod
    def rule(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()


class Incomplete(Refusal):
    """A phrase that leaves out a part that its command needs."""


class _Field(NamedTuple):
    kind: Any
    many: bool
    required: bool


@cache
def _fields(cls: type[Node]) -> dict[str, _Field]:
    hints = get_type_hints(cls)
    found = {}
    for field in fields(cls):
        kind = hints[field.name]
        many = get_origin(kind) is tuple
        if many or get_origin(kind) is UnionType:
            kind = get_args(kind)[0]
        found[field.name] = _Field(kind, many, field.default is MISSING and field.default_factory is MISSING)
    return found


def build(cls: type[N], tree: Tree[Token], value: Callable[[Token], Any], **given: Any) -> N:
    """Fill a node. A part that is repeated, missing or out of place is refused."""
    wanted = _fields(cast("Any", cls))
    slots: dict[str, list[Any]] = {}
    for name, part in _parts(tree, wanted):
        field = wanted[name]
        if isinstance(part, Token):
            found = [True if field.kind is bool else value(part)]
        elif field.kind is bool:
            found = [True]
        elif isinstance(field.kind, type) and issubclass(field.kind, Node):
            found = [build(field.kind, part, value)]
        else:
            found = [value(token) for token in _tokens(part)]
        if not field.many and len(found) != 1:
            raise GrammarFault(f"{cls.__name__}.{name} takes one value, but its rule gave {len(found)}")
        if not field.many and name in slots:
            raise Refusal(f'"{_label(name)}" is given twice. Say it once.', column=_column(part))
        slots.setdefault(name, []).extend(found)
    for name, field in wanted.items():
        if field.required and name not in slots:
            raise Incomplete(f'That leaves out "{_label(name)}".')
    return cls(**{name: tuple(found) if wanted[name].many else found[0] for name, found in slots.items()}, **given)


def _parts(tree: Tree[Token], wanted: dict[str, _Field]) -> Iterator[tuple[str, Token | Tree[Token]]]:
    for child in tree.children:
        name = child.type.lower() if isinstance(child, Token) else str(child.data)
        if name in wanted:
            yield name, child
        elif isinstance(child, Token):
            raise Incomplete(f'"{child}" does not belong in that command.', column=child.column)
        elif child.children:
            yield from _parts(child, wanted)
        else:
            raise Incomplete(f'"{_label(name)}" does not belong in that command.')


def _tokens(tree: Tree[Token]) -> Iterator[Token]:
    return tree.scan_values(lambda leaf: isinstance(leaf, Token))


def _column(part: Token | Tree[Token]) -> int | None:
    token = part if isinstance(part, Token) else next(_tokens(part), None)
    return None if token is None else token.column


def _label(name: str) -> str:
    return name.replace("_", " ").strip()
