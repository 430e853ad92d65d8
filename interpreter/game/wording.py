"""A command's canonical words, from a template such as `{who} shoves {target}[ dc {dc}]`."""

import re
from collections.abc import Callable
from typing import Any

from sayroll.grammar.nodes import Node
from sayroll.grammar.parser.words import quote, spell

_PART = re.compile(r"\[(?P<choices>[^]]*)\]|\{(?P<field>\w+):?(?P<style>[^}]*)\}")
_STYLES = {"spell": spell, "quote": quote}


def worded(template: str, node: Node, say: Callable[[str], str] = spell) -> str:
    """docs/grammar.md describes templates. `say` writes a character's name."""

    def is_given(field: str) -> bool:
        value = getattr(node, field)
        return value is not False and value not in (None, "", ())

    def written(value: Any, style: str) -> str:
        if style == "?" or value in (None, ""):
            return ""
        if isinstance(value, tuple):
            return " and ".join(written(item, style) for item in value)
        if isinstance(value, Node):
            return str(value.words())  # type: ignore[attr-defined]
        return say(value) if style == "name" else _STYLES[style](value) if style in _STYLES else format(value, style)

    def filled(part: re.Match[str]) -> str:
        if field := part["field"]:
            return written(getattr(node, field), part["style"] or "name" * (field in ("who", "target")))
        whole = (text for text in part["choices"].split("|") if all(map(is_given, re.findall(r"\{(\w+)", text))))
        return _PART.sub(filled, next(whole, ""))

    return _PART.sub(filled, template)
