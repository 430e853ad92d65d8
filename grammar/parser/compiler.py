"""Lark turns .lark text into plain rules and terminals. This module unpacks those into data that can be cached."""

import re
from ast import literal_eval
from collections.abc import Sequence
from itertools import product
from typing import Any

from lark.exceptions import LarkError
from lark.load_grammar import load_grammar

from sayroll.grammar.errors import GrammarFault
from sayroll.grammar.parser.lexicon import pack
from sayroll.grammar.parser.rules import Rule, pack_rules
from sayroll.grammar.parser.verbs import ING, PAST, THIRD, plain_terminal

_FORMS = {"_third": THIRD, "_past": PAST, "_ing": ING}
_MARKS = ("_unsaid", "_same", "_owner")  # templates that leave a mark in the tree, such as `unsaid attacker`


def compiled(text: str, starts: Sequence[str]) -> dict[str, Any]:
    # A trailing space in every literal keeps its words apart from the next literal's.
    source = re.sub(r'//.*|"([^"\n]*)"', lambda m: f'"{m[1]} "' if m[1] else "", text)
    try:
        grammar, _ = load_grammar(source, "<grammar>", [], False)  # type: ignore[no-untyped-call]
        phrases = {str(name): _phrases(tree) for name, (tree, _) in grammar.term_defs if tree}
        # Lark is slow to make patterns, so it gets only the terminals whose name a rule's equal literal may take.
        alone = {name for name, its in phrases.items() if len(its) == 1 and not name.endswith("_TYPED")}
        grammar.term_defs = [definition for definition in grammar.term_defs if definition[0] in alone]
        terminals, lark_rules, ignored = grammar.compile(list(starts), set())
    except LarkError as error:
        raise GrammarFault(str(error)) from error
    aliases = {str(rule.origin.name): str(rule.alias) for rule in lark_rules if rule.alias}
    rules = _with_verb_forms([_rule(rule, aliases) for rule in lark_rules])
    if missing := set(starts) - {rule.name for rule in rules}:
        raise GrammarFault(f"The command {min(missing)} has no rule.")
    rules += [Rule(f"${start}", (start,), "", (True,)) for start in starts]
    phrases = {str(terminal.name): [terminal.pattern.value] for terminal in terminals} | phrases
    used = {*ignored, *(plain_terminal(symbol) for rule in rules for symbol in rule.body)}
    vocabulary = {
        name: dict.fromkeys(map(str.strip, its), _value(name)) for name, its in phrases.items() if name in used
    }
    return {
        "rules": pack_rules(rules),
        "fillers": [str(name) for name in ignored],
        "phrases": pack(vocabulary),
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


def _phrases(tree: Any) -> list[str]:
    """Every phrase of a terminal, from Lark's tree of its definition."""
    parts = tree.children
    if tree.data == "literal" and parts[0].endswith('"'):
        return [literal_eval(parts[0]) if "\\" in parts[0] else parts[0][1:-1]]
    if tree.data == "maybe" or (tree.data == "expr" and parts[1] == "?"):
        return [*_phrases(parts[0]), ""]
    if tree.data == "expansion":
        return list(map("".join, product(*map(_phrases, parts))))
    if tree.data in ("expansions", "value"):
        return [phrase for part in parts for phrase in _phrases(part)]
    raise GrammarFault("A terminal is made of literals with |, brackets and ?, and is no regular expression.")
