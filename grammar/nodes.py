"""The typed AST, and how a parse tree fills it.

A node's class is named after its rule (`trank_dart`, `TrankDart`). A rule or terminal named after a field fills that
field; any other rule is looked through. So the order of a phrase's parts never reaches the node.
"""

import dataclasses
import re
from collections.abc import Callable, Iterator
from dataclasses import MISSING, fields
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, cast, dataclass_transform, get_args, get_origin, get_type_hints

from sayroll.grammar import people, reports
from sayroll.grammar.errors import GrammarFault, Incomplete, Refusal
from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.verbs import plain_terminal

DESCRIBES = "describes"
"""In a field's metadata, the other field that it describes. A correction of that one takes both."""

INCIDENTAL = "incidental"
"""In a field's metadata: the command does as well without, so a pronoun there is not worth a question."""

SHELL_FIELDS = ("got", "game", "unsaid")  # every command has these

_COMPOUNDS: dict[str, Callable[[Tree], Any]] = {
    "shared_people": people.group,
    "shared_list": people.group,
    "shared_either": people.either,
    "shared_natural": reports.natural,
    "shared_natural_last": reports.natural_last,
    **dict.fromkeys(("shared_named", "shared_damage", "shared_confirming"), reports.named),
    "shared_total": reports.total,
    "shared_total_in_parts": reports.total_in_parts,
    **dict.fromkeys(("shared_further", "shared_forgotten"), reports.further),
    "shared_added_up": reports.added_up,
    "shared_sum": reports.amount,
}
"""The shared rules whose parts come to one value."""


@dataclass_transform(frozen_default=True, field_specifiers=(dataclasses.field,))
class Node(LazyDataclass):
    """A part of a command. Every subclass is a frozen dataclass. `__post_init__` may raise Refusal to reject it."""

    @classmethod
    def rule(cls) -> str:
        return re.sub(r"(?<!^)(?=[A-Z])", "_", cls.__name__).lower()

    @classmethod
    def revising(cls, said: dict[str, Any], *, anew: bool, **given: Any) -> "Node":
        """What stands for some of its slots, said alone: `that was dc 12`."""
        raise Incomplete("That cannot be amended.")


def texts_in(value: Any) -> list[str]:
    """Every name or other text in a node, in the order of its fields."""
    if isinstance(value, Node):
        value = tuple([part for name, part in vars(value).items() if name not in SHELL_FIELDS])
    if isinstance(value, tuple):
        return [text for item in value if item for text in texts_in(item)]
    return [value] if isinstance(value, str) else []


class _Field(NamedTuple):
    kind: Any
    many: bool
    required: bool


@cache
def _fields(cls: type[Node]) -> dict[str, _Field]:
    hints = get_type_hints(cls)
    found = {}
    for field in fields(cast("Any", cls)):
        kind = hints[field.name]
        many = get_origin(kind) is tuple
        if many or get_origin(kind) is UnionType:
            kind = get_args(kind)[0]
        found[field.name] = _Field(kind, many, field.default is MISSING and field.default_factory is MISSING)
    return found


def build(cls: type[Node], tree: Tree, **given: Any) -> Node:
    """Fill a node. A part that is repeated, missing or out of place is refused."""
    wanted = _fields(cast("Any", cls))
    slots: dict[str, list[Any]] = {}
    marks: dict[str, str] = {}  # from clause.lark: how the subject was given -> its field
    for name, part in _parts(tree, wanted, marks):
        field = wanted[name]
        found = _values(part, field)
        if not field.many and len(found) != 1:
            raise GrammarFault(f"{cls.__name__}.{name} takes one value, but its rule gave {len(found)}")
        if not field.many and name in slots:
            raise Refusal(f'"{_label(name)}" is given twice. Say it once.', column=_column(part))
        slots.setdefault(name, []).extend(found)
    if (subject := marks.get("same")) in wanted and subject not in slots:  # a subject such as "we" may fill no field
        slots[subject] = [people.SAME]
    if (subject := marks.get("unsaid")) and subject not in slots:
        given["unsaid"] = subject
        if wanted[subject].required:
            slots[subject] = [people.YOU]
    said = {name: tuple(found) if wanted[name].many else found[0] for name, found in slots.items()}
    if "shared_revising" in marks or "shared_same_for" in marks:
        return cls.revising(said, anew="shared_same_for" in marks, **given)
    for name, field in wanted.items():
        if field.required and name not in slots:
            raise Incomplete(f'That leaves out "{_label(name)}".')
    return cls(**said, **given)


def _parts(tree: Tree, wanted: dict[str, _Field], marks: dict[str, str]) -> Iterator[tuple[str, Token | Tree]]:
    for at, child in enumerate(tree.children):
        name = plain_terminal(child.type).lower() if isinstance(child, Token) else child.data
        name = name if name in wanted else name.removesuffix("_typed")
        mark, _, subject = name.partition(" ")
        if name in wanted:
            yield name, child
        elif isinstance(child, Token):
            raise Incomplete(f'"{child.text}" does not belong in that command.', column=child.column)
        elif mark == "owner" and subject:  # it follows `my` or `your`
            yield subject, tree.children[at - 1]
        elif subject or name in ("shared_revising", "shared_same_for", "shared_owner"):
            marks[mark] = subject
        elif child.children:
            yield from _parts(child, wanted, marks)
        else:
            raise Incomplete(f'"{_label(name)}" does not belong in that command.')


def _values(part: Token | Tree, field: _Field) -> list[Any]:
    if field.kind is bool:
        return [True]
    if isinstance(part, Token):
        return [people.value_of(part)]
    if isinstance(field.kind, type) and issubclass(field.kind, Node):
        return [build(field.kind, part)]
    if part.data not in _COMPOUNDS:
        return [value for child in part.children for value in _values(child, field)]
    value = _COMPOUNDS[part.data](part)
    if isinstance(value, people.Group) and field.many and not (value.but or isinstance(value, people.AllOf)):
        return list(value.members)
    if isinstance(value, people.Group) and not value.joined:
        raise Incomplete('Put "and" between the names.')
    return [value]


def _column(part: Token | Tree) -> int | None:
    token = part if isinstance(part, Token) else next(part.tokens(), None)
    return None if token is None else token.column


def _label(name: str) -> str:
    return name.replace("_", " ").strip()
