"""Turn .lark text into plain rules and phrases, as data that can be cached."""

import re
from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from lark.exceptions import LarkError
from lark.load_grammar import load_grammar

from sayroll.grammar.errors import GrammarFault
from sayroll.grammar.parser.expansion import OR, Alternative, Expansion, phrases
from sayroll.grammar.parser.lexicon import pack
from sayroll.grammar.parser.rules import Rule, pack_rules
from sayroll.grammar.parser.verbs import ING, PAST, THIRD, plain_terminal

_NAME = attrgetter("name")
_FORMS = {"_third": THIRD, "_past": PAST, "_ing": ING}
_MARKS = ("_unsaid", "_same", "_owner")  # templates that leave a mark in the tree, such as `unsaid attacker`
_RUN_OF_CHOICES = re.compile(r"""(?<=[:(|]) ?"[\w'][\w' ]*"( \| "[\w' ]+")+(?= \||\)| *\n)""")
"""Most of a grammar is such runs, and Lark reads one much sooner as a single literal."""


def compiled(text: str, starts: Sequence[str]) -> dict[str, Any]:
    # A trailing space in every literal keeps its words apart from the next literal's.
    source = re.sub(r'//.*|"([^"\n]*)"', lambda m: f'"{m[1]} "' if m[1] else "", text)
    source = _RUN_OF_CHOICES.sub(lambda run: run[0].replace('" | "', OR), source)
    try:
        grammar, _ = load_grammar(source, "<grammar>", [], False)  # type: ignore[no-untyped-call]
    except LarkError as error:
        raise GrammarFault(str(error)) from error
    terminals = {str(name): phrases(tree) for name, (tree, _) in grammar.term_defs if tree}
    # As in Lark, a rule's literal is the terminal that has no other phrase.
    alone = {its[0]: name for name, its in terminals.items() if len(its) == 1 and not name.endswith("_TYPED")}
    expansion = Expansion(grammar.rule_defs, starts, alone)
    terminals |= {name: [phrase] for phrase, name in expansion.literals.items()}
    aliases = {each.rule: each.alias for each in expansion.alternatives if each.alias}
    rules = _with_verb_forms([_rule(each, aliases) for each in expansion.alternatives])
    rules += [Rule(f"${start}", (start,), "", (True,)) for start in starts]
    fillers = [str(name) for name in grammar.ignore]
    symbols = {symbol for rule in rules for symbol in rule.body}
    used = {*fillers, *map(plain_terminal, symbols)}
    vocabulary = {
        name: dict.fromkeys(map(str.strip, its), _value(name)) for name, its in terminals.items() if name in used
    }
    verbs = [symbol for symbol in symbols if symbol.endswith(THIRD)]
    return {"rules": pack_rules(rules), "fillers": fillers, "verbs": verbs, "phrases": pack(vocabulary)}


def _rule(alternative: Alternative, aliases: dict[str, str]) -> Rule:
    name, body, alias, yields_to_one = alternative
    template, _, argument = name.removesuffix("}").partition("{")
    field = aliases.get(argument, argument)  # a subject may be a narrower rule: `buyer: CHARACTER -> who`
    label = f"{template[1:]} {field}" if template in _MARKS else "" if name[0] == "_" else template
    symbols, kept = zip(*body, strict=True) if body else ((), ())
    return Rule(name, symbols, alias or label, kept, yields_to_one)


def _with_verb_forms(rules: list[Rule]) -> list[Rule]:
    """In `_past{verb}`, the verb becomes its past form: a terminal's, or that of whatever a rule starts with."""
    made: set[str] = set()
    derived: list[Rule] = []
    by_name = {name: list(own) for name, own in groupby(sorted(rules, key=_NAME), _NAME)}

    def inflect(rule: Rule, form: str) -> Rule:
        first = rule.body[0]
        if not first.isupper() and first + form not in made:
            made.add(first + form)
            derived.extend([inflect(own, form)._replace(name=first + form) for own in by_name[first]])
        return rule._replace(body=(first + form, *rule.body[1:]))

    forms = [_FORMS.get(rule.name.partition("{")[0]) for rule in rules]
    return [inflect(rule, form) if form else rule for rule, form in zip(rules, forms, strict=True)] + derived


def _value(terminal: str) -> str | None:
    return None if terminal[0] == "_" else terminal.removesuffix("_TYPED").lower().replace("_", " ")
