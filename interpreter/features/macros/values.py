"""The values of a script: numbers, text, true and false, and nothing."""

from collections.abc import Mapping
from typing import Any

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.words import fold
from sayroll.interpreter.features.macros.limits import MAX_NUMBER, MAX_TEXT
from sayroll.interpreter.features.macros.places import shorten
from sayroll.interpreter.game.outcome import Meter

Value = int | float | str | bool | None
CONSTANTS: Mapping[str, Value] = {"true": True, "false": False, "nothing": None}


def written(value: Value) -> str:
    if value is None or isinstance(value, bool):
        return "nothing" if value is None else str(value).lower()
    return f"{value:.6f}".rstrip("0").rstrip(".") if isinstance(value, float) else str(value)


def number(value: Value, column: int | None = None) -> int | float:
    if isinstance(value, str) or value is None:
        shown = "nothing" if value is None else f'"{shorten(value, 40)}"'
        raise Refusal(f"A number is needed here, and this is {shown}.", column=column)
    return value + 0


def bounded(value: Value, column: int | None = None) -> Value:
    if isinstance(value, str) and len(value) > MAX_TEXT:
        raise Refusal(f"That text is too long: the limit is {MAX_TEXT:,} characters.")
    if isinstance(value, int | float) and abs(value) > MAX_NUMBER:
        raise Refusal(f"That number is too large: the limit is {MAX_NUMBER:,}.", column=column)
    return value


def same(left: Value, right: Value) -> bool:
    """Text compares without case or accents, and `"3"` is 3."""
    if isinstance(left, str) or isinstance(right, str):
        return fold(written(left)) == fold(written(right))
    return left == right


def fact_key(name: str) -> str:
    return fold(name).replace(" ", "_").replace("-", "_")


def find(facts: Any, path: tuple[str, ...], owner: str) -> Value:
    """One plain value from a reply's or a sheet's facts. Only mappings are entered, never Python's attributes."""
    for name in path:
        known = {fact_key(str(key)): item for key, item in facts.items()} if isinstance(facts, Mapping) else {}
        first, _, rest = name.partition(" ")
        if rest and fact_key(name) not in known and isinstance(known.get(fact_key(first)), Mapping):
            facts, owner = find(facts, (first, rest), owner), f"{owner}.{name}"  # `Max's action shame`
            continue
        if fact_key(name) not in known:
            hint = f" It has {shorten(', '.join(known), 200)}." if known else ""
            raise Refusal(f'{shorten(owner, 60)} has no "{shorten(name, 40)}".{hint}')
        facts, owner = known[fact_key(name)], f"{owner}.{name}"
    if isinstance(facts, Meter):
        return facts.value
    if isinstance(facts, Mapping):
        raise Refusal(f"{owner} has several values. Name one of them: {shorten(', '.join(map(str, facts)), 200)}.")
    if isinstance(facts, list | tuple):
        return ", ".join(map(str, facts))
    return facts if facts is None or isinstance(facts, int | float) else str(facts)
