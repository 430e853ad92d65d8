"""Parse dice notation with notation.lark, straight into an expression."""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sayroll.grammar.errors import NotUnderstood, Refusal
from sayroll.grammar.parser.cache import cache_file
from sayroll.interpreter.features.dice import tree
from sayroll.interpreter.features.dice.arithmetic import OF_ONE, bounded, whole
from sayroll.interpreter.features.dice.limits import MAX_NESTING
from sayroll.interpreter.features.dice.modifiers import KEEPS, SORTS, Count, read_modifiers, read_selector
from sayroll.interpreter.features.dice.pools import FATE, Kind, how_many, numbered, refuse_impossible
from sayroll.interpreter.features.dice.tree import Chain, Dice, Expression, Members, Number, Pool, Wrapped

if TYPE_CHECKING:
    from lark import Lark, Token

_UNWRITTEN_ZERO = Number(0, "")  # what a lone minus sign takes from


class BadNotation(NotUnderstood):
    """The text stops being notation at `position`."""

    def __init__(self, text: str, position: int) -> None:
        shown = re.match(r"[^\W\d]{1,20}|.?", text[position:], re.DOTALL)
        if position == len(text):
            message = "That roll is not finished: it needs a number or a closing bracket."
        elif text[position] == "[":
            message = 'A label needs its closing bracket, and cannot hold [, # or ".'
        else:
            message = f'I do not understand "{shown and shown[0]}" in that roll. A comment goes after #.'
        super().__init__(message, column=position + 1, suggestions=["help dice"])
        self.position = position


@lru_cache(maxsize=512)
def parse(text: str) -> Expression:
    """Expressions are shared, so nothing may change one."""
    from lark import UnexpectedInput, UnexpectedToken  # slow to import, and most lines hold no notation

    if len(text) > MAX_NESTING:
        _refuse_deep(text)
    try:
        return _bare(_parser().parse(text))
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise BadNotation(text, len(text) if ended else error.pos_in_stream or 0) from None


def _refuse_deep(text: str) -> None:
    signs = re.findall(r"\[[^\[\]]*\]|[(){}^]|\*\*", text)
    depth = max(accumulate((sign in "({") - (sign in ")}") for sign in signs), default=0)
    if depth + signs.count("^") + signs.count("**") > MAX_NESTING:
        raise Refusal(f"Brackets and powers go more than {MAX_NESTING} deep, which is the limit.")


@cache
def _parser() -> "Lark":
    from lark import Lark

    source = Path(__file__).with_name("notation.lark").read_text("utf-8")
    options: Any = {"transformer": _Builder(), "maybe_placeholders": False, "cache": cache_file(source)}
    return Lark(source, parser="lalr", start="expression", **options)


def _bare(node: Any) -> Expression:
    """Without brackets around the whole."""
    while isinstance(node, Wrapped) and node.before:
        node = node.parts[0]
    return node  # type: ignore[no-any-return]


def _operand(node: Expression) -> Expression:
    """Brackets stay only where they could matter."""
    if not isinstance(node, Wrapped):
        return node
    inner = _bare(node)
    return inner if isinstance(inner, Number | tree.Call) or (isinstance(inner, Pool) and not inner.count) else node


def _chain(children: Sequence[Any]) -> Chain:
    operators = ["*" if sign in "xX" else sign.value for sign in children[1::2]]
    chain = Chain(list(map(_operand, children[::2])), operators)
    last = chain.parts[-1]
    if isinstance(last, Dice) and last.count and not any(pool.count for pool in chain.pools() if pool is not last):
        text, count = chain.text(), str(last.count.success)
        raise Refusal(
            f'Does "{count}" test the total, or count successes among the last dice? Say which.',
            suggestions=[
                f"roll {text[: text.rindex(count)].removesuffix('t')} {count}",
                f"roll {text.removesuffix(last.text())}({last.text()})",
            ],
        )
    return chain


def _modified(pool: Pool, rest: Sequence[Any]) -> Pool:
    if rest and isinstance(rest[-1], Count):
        *rest, pool.count = rest
    if rest:
        kind = pool.sides if isinstance(pool, Dice) and isinstance(pool.sides, Kind) else None
        pool.modifiers = read_modifiers(pool.head(None), rest, kind and kind.faces)
        if isinstance(pool, Dice):
            if kind:
                refuse_impossible(pool.modifiers, pool.number if isinstance(pool.number, int) else 0, kind)
        elif stray := [modifier for modifier in pool.modifiers if modifier.verb not in (*KEEPS, *SORTS)]:
            raise Refusal(f'"{stray[0]}" goes on dice, inside the brackets. A set can be kept, dropped or counted.')
    return pool


def _merged(inner: Expression, rest: Sequence[Any]) -> Expression:
    """With one member, the modifiers act on its single dice. Whatever else it adds is added afterwards."""
    parts, signs = [inner], ["+"]
    if inner.operators and inner.operators[0] in "+-":
        parts, signs = list(inner.parts), ["+", *inner.operators]
    pools, others = [], []
    for sign, part in zip(signs, parts, strict=True):
        if sign == "+" and isinstance(part, Pool) and not part.count:
            pools.append(part)
        else:
            others.append((sign, part))
    if not pools or (others and isinstance(rest[-1], Count)) or any(part.pools() for _, part in others):
        raise Refusal("Those brackets hold more than a sum of dice. Separate the members of a set with commas.")
    merged = _modified(tree.Merged(pools), rest)
    if not others:
        return merged
    return Wrapped("(", Chain([merged, *(part for _, part in others)], [sign for sign, _ in others]), ")")


class _Builder:
    """Lark calls the method named after each rule as it reduces, so no parse tree is made."""

    sum = product = staticmethod(_chain)

    def comparison(self, children: list[Any]) -> Expression:
        left, right = (side if isinstance(_bare(side), tree.Comparison) else _bare(side) for side in children[::2])
        return tree.Comparison(left, {"==": "=", "!=": "<>"}.get(children[1], children[1].value), right)

    def signed(self, children: list[Any]) -> Expression:
        *signs, inner = children
        return Chain([_UNWRITTEN_ZERO, _operand(inner)], "-") if signs.count("-") % 2 else inner

    def power(self, children: list[Expression]) -> Expression:
        return Chain([_operand(child) for child in children], "^")

    def labelled(self, children: list[Any]) -> Expression:
        return Wrapped("", _operand(children[0]), "".join(children[1:]))

    def number(self, children: list["Token"]) -> Number:
        if (digits := children[0].value).isdigit():
            value = whole(digits)
            return Number(value, str(value))
        units, _, places = children[0].partition(".")
        fraction = Fraction(whole(units + places), 10 ** len(places))
        return Number(bounded(fraction), f"{int(units or 0)}.{places}".rstrip("0").rstrip("."))

    def group(self, children: list[Expression]) -> Expression:
        return Wrapped("(", _bare(children[0]), ")")

    def members(self, children: list[Expression]) -> Members:
        return Members([_bare(child) for child in children])

    def call(self, children: list[Any]) -> tree.Call:
        name, arguments = children[0].lower(), [_bare(child) for child in children[1:]]
        if (wanted := 1 if name in OF_ONE else 2 if name == "pow" else None) and len(arguments) != wanted:
            raise Refusal(f"{name} takes {'one value' if wanted == 1 else 'two values'}.")
        return tree.Call(name, arguments)

    def _dice(self, children: list[Any]) -> Dice:
        number: int | Expression = 1
        if len(children) == 2 and isinstance(first := children[0], str):
            number = how_many(whole(first) if first.isdigit() else self.number(children).value)
        elif len(children) == 2:
            number = _bare(first)
            number = how_many(number.value) if isinstance(number, Number) else number
        if not isinstance(children[-1], str):
            sides = _bare(children[-1])
            return Dice(number, numbered(sides.value) if isinstance(sides, Number) else sides)
        name = children[-1][1:].strip().lower()
        return Dice(number, FATE.get(name) or numbered(100 if name == "%" else whole(name)))

    def pool(self, children: list[Any]) -> Pool:
        cut = 2 if len(children) > 1 and not isinstance(children[1], tuple) else 1  # a modifier or count is a tuple
        dice = self._dice(children[:cut])
        return _modified(dice, children[cut:]) if len(children) > cut else dice

    def bracketed(self, children: list[Any]) -> Expression:
        head, *rest = children
        return _modified(head, rest) if isinstance(head, Members) else _merged(_bare(head), rest)

    def braced(self, children: list[Any]) -> Expression:
        members = [_bare(child) for child in children if isinstance(child, Expression)]
        rest = children[len(members) :]
        if children[len(members) : len(members) + 1] == [","]:
            rest = rest[1:]
        elif len(members) == 1 and rest and not isinstance(rest[0], Count):
            return _merged(members[0], rest)
        return _modified(Members(members), rest)

    def modifier(self, children: list["Token"]) -> tuple[str, str]:
        return children[0].lower(), "".join(children[1:]).lower()

    def count(self, children: list[Any]) -> Count:
        if not isinstance(children[-1], str):
            raise Refusal("Counting successes comes last. Put every other modifier before it.")
        selectors = [read_selector(child.lower()) for child in children]
        if children[0].isdigit():  # `t8` is a target number
            selectors[0] = selectors[0]._replace(test=">=")
        if any(selector.by_rank for selector in selectors):
            raise Refusal("A success or a failure needs a number, such as >=8.")
        return Count(*selectors)
