"""Lark turns .lark text into plain rules and terminals. This module unpacks those into data that can be cached."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any

from lark.exceptions import LarkError
from lark.load_grammar import load_grammar

from sayroll.grammar.errors import GrammarFault
from sayroll.grammar.parser.automaton import Rule
from sayroll.grammar.parser.lexicon import pack
from sayroll.grammar.parser.verbs import ING, PAST, THIRD

_FORMS = {"_third": THIRD, "_past": PAST, "_ing": ING}
_MARKS = ("_unsaid", "_same", "_owner")  # templates that leave a mark in the tree, such as `unsaid attacker`


def compiled(text: str, starts: Sequence[str]) -> dict[str, Any]:
    # A trailing space in every literal keeps word boundaries in the patterns that Lark builds from terminals.
    source = re.sub(r'//.*|"([^"\n]*)"', lambda m: f'"{m[1]} "' if m[1] else "", text)
    # Lark gives a rule's literal the name of any terminal that is just that literal, which would make it typed too.
    source = re.sub(r'(?m)^(\w+_TYPED: *)("[^"\n]*") *$', r"\1\2 | \2", source)
    try:
        grammar, _ = load_grammar(source, "<grammar>", [], False)  # type: ignore[no-untyped-call]
        terminals, lark_rules, ignored = grammar.compile(list(starts), set())
    except LarkError as error:
        raise GrammarFault(str(error)) from error
    aliases = {str(rule.origin.name): str(rule.alias) for rule in lark_rules if rule.alias}
    rules = _with_verb_forms([_rule(rule, aliases) for rule in lark_rules])
    if missing := set(starts) - {rule.name for rule in rules}:
        raise GrammarFault(f"The command {min(missing)} has no rule.")
    rules += [Rule(f"${start}", (start,), "", (True,)) for start in starts]
    return {
        "rules": [tuple(rule) for rule in rules],
        "fillers": [str(name) for name in ignored],
        "phrases": pack(
            {
                str(terminal.name): dict.fromkeys(_phrases(terminal.pattern.to_regexp()), _value(terminal.name))
                for terminal in terminals
            }
        ),
    }


def _rule(rule: Any, aliases: dict[str, str]) -> Rule:
    name = str(rule.origin.name)
    template, _, argument = name.removesuffix("}").partition("{")
    field = aliases.get(argument, argument)  # a subject may be a narrower rule: `buyer: CHARACTER -> who`
    label = f"{template[1:]} {field}" if template in _MARKS else "" if name[0] == "_" else template
    kept = (rule.options.keep_all_tokens or not (part.is_term and part.filter_out) for part in rule.expansion)
    body = tuple(str(part.name) for part in rule.expansion)
    return Rule(name, body, str(rule.alias or label), tuple(kept), rule.options.expand1 and not rule.alias)


def _with_verb_forms(rules: list[Rule]) -> list[Rule]:
    """In `_past{verb}`, the verb becomes its past form: a terminal's, or that of whatever a rule starts with."""
    made: set[str] = set()
    derived: list[Rule] = []

    def inflect(rule: Rule, form: str) -> Rule:
        first = rule.body[0]
        if not first.isupper() and first + form not in made:
            made.add(first + form)
            derived.extend([inflect(own, form)._replace(name=first + form) for own in rules if own.name == first])
        return rule._replace(body=(first + form, *rule.body[1:]))

    forms = [_FORMS.get(rule.name.partition("{")[0]) for rule in rules]
    return [inflect(rule, form) if form else rule for rule, form in zip(rules, forms, strict=True)] + derived


def _value(terminal: str) -> str | None:
    return None if terminal[0] == "_" else terminal.removesuffix("_TYPED").lower().replace("_", " ")


def _phrases(pattern: str) -> list[str]:
    """Every phrase of a terminal made of literals, `|`, brackets and `?`."""
    parts = re.findall(r"\(\?:|[|)?]|(?:\\.|[^\\|()?])+", pattern)[::-1]

    def choice() -> list[str]:
        found: list[str] = []
        sequence: list[list[str]] = []
        while True:
            part = parts.pop() if parts else ")"
            if part in ("|", ")"):
                found += map("".join, product(*sequence))
                sequence = []
                if part == ")":
                    return found
            elif part == "?":
                sequence[-1].append("")
            else:
                sequence.append(choice() if part == "(?:" else [re.sub(r"\\(.)", r"\1", part)])

    return [phrase.strip() for phrase in choice()]
