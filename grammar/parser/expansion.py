"""Spell out the brackets, choices and templates of definitions that Lark has read.

Lark's own expansion copies and walks every tree several times over, which doubles the time of a first run.
"""

from ast import literal_eval
from collections.abc import Mapping, Sequence
from itertools import product
from typing import Any, NamedTuple

from sayroll.grammar.errors import GrammarFault

OR = "\x1f"
"""Inside a literal, it stands between choices."""


class Symbol(NamedTuple):
    name: str
    is_kept: bool = True  # in the tree


Body = tuple[Symbol, ...]


class Alternative(NamedTuple):
    rule: str
    body: Body
    alias: str = ""
    yields_to_one: bool = False


class _Scope(NamedTuple):
    """The rule that is being spelled out."""

    name: str
    arguments: Mapping[str, Symbol]
    keeps_all: bool  # Lark's `!rule`


def phrases(tree: Any) -> list[str]:
    """Every phrase of a terminal."""
    parts = tree.children
    if tree.data == "literal" and parts[0].startswith('"'):
        quoted = parts[0].removesuffix("i")
        return [literal_eval(quoted)] if "\\" in quoted else quoted[1:-1].split(OR)
    if tree.data == "maybe" or (tree.data == "expr" and parts[1] == "?"):
        return [*phrases(parts[0]), ""]
    if tree.data == "expansion":
        return list(map("".join, product(*map(phrases, parts))))
    if tree.data in ("expansions", "value"):
        return [phrase for part in parts for phrase in phrases(part)]
    raise GrammarFault("A terminal is made of literals with |, brackets and ?, and is no regular expression.")


class Expansion:
    """The plain alternatives of every rule that the starts lead to."""

    def __init__(self, rule_defs: Sequence[Any], starts: Sequence[str], literals: Mapping[str, str]) -> None:
        self.alternatives: list[Alternative] = []
        self.literals = dict(literals)  # the terminal of each phrase that a rule gives in quotes
        self._definitions = {str(name): definition for name, *definition in rule_defs}
        self._repeats: dict[tuple[Body, ...], Symbol] = {}
        self._seen = set(starts)
        if missing := self._seen - self._definitions.keys():
            raise GrammarFault(f"The command {min(missing)} has no rule.")
        self._waiting: list[tuple[str, str, Body]] = [(start, start, ()) for start in starts]
        for rule in self._waiting:  # it grows
            self._spell_out(*rule)

    def _spell_out(self, name: str, template: str, arguments: Body) -> None:
        parameters, tree, options = self._definitions[template]
        if len(parameters) != len(arguments):
            raise GrammarFault(f"The template {template} takes {len(parameters)} arguments.")
        scope = _Scope(name, dict(zip(parameters, arguments, strict=True)), options.keep_all_tokens)
        self.alternatives += dict.fromkeys(
            Alternative(name, body, alias, options.expand1 and not alias)
            for choice, alias in _choices(tree)
            for body in self._bodies(choice, scope)
        )

    def _bodies(self, tree: Any, scope: _Scope) -> list[Body]:
        parts = tree.children
        if tree.data == "expansions":
            return [body for part in parts for body in self._bodies(part, scope)]
        if tree.data == "expansion":
            return [sum(bodies, ()) for bodies in product(*[self._bodies(part, scope) for part in parts])]
        if tree.data == "value" and getattr(parts[0], "data", "") == "literal":
            return [(Symbol(self._terminal(phrase), scope.keeps_all),) for phrase in phrases(tree)]
        if tree.data == "value":
            symbol = self._symbol(parts[0], scope)
            if symbol.name in self._definitions:
                self._need(symbol.name, symbol.name, ())
            return [(Symbol(symbol.name) if scope.keeps_all else symbol,)]
        once, operator = self._bodies(parts[0], scope), parts[1] if tree.data == "expr" else "?"
        if operator == "~":
            counts = range(int(parts[2]), int(parts[-1]) + 1)
            return [sum(bodies, ()) for count in counts for bodies in product(once, repeat=count)]
        some: list[Body] = once if operator == "?" else [(self._repeat(tuple(dict.fromkeys(once)), scope),)]
        return some if operator == "+" else [*some, ()]

    def _symbol(self, item: Any, scope: _Scope) -> Symbol:
        if hasattr(item, "name"):
            return scope.arguments.get(item.name) or Symbol(str(item.name), not (item.is_term and item.filter_out))
        if item.data == "value":
            return self._symbol(item.children[0], scope)
        if item.data != "template_usage":
            return Symbol(self._terminal(phrases(item)[0]), False)
        template, *arguments = (self._symbol(part, scope) for part in item.children)
        name = f"{template.name}{{{','.join(argument.name for argument in arguments)}}}"
        self._need(name, template.name, tuple(arguments))
        return Symbol(name)

    def _terminal(self, phrase: str) -> str:
        return self.literals.setdefault(phrase, f"__ANON_{len(self.literals)}")

    def _need(self, name: str, template: str, arguments: Body) -> None:
        if name not in self._seen:
            self._seen.add(name)
            self._waiting.append((name, template, arguments))

    def _repeat(self, once: tuple[Body, ...], scope: _Scope) -> Symbol:
        """A rule for one or more of these."""
        if once not in self._repeats:
            some = self._repeats[once] = Symbol(f"__{scope.name}_repeat_{len(self._repeats)}")
            self.alternatives += [Alternative(some.name, (*before, *body)) for before in ((), (some,)) for body in once]
        return self._repeats[once]


def _choices(tree: Any) -> list[tuple[Any, str]]:
    """Each (choice, alias) of a rule, with those that `%extend` adds."""
    if tree.data == "expansions":
        return [choice for part in tree.children for choice in _choices(part)]
    return [(tree.children[0], str(tree.children[1].name))] if tree.data == "alias" else [(tree, "")]
