"""Read the lines of a game's file. Those of its macros and tables are a script's."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sayroll.grammar.parser.grammar import Grammar, load
from sayroll.grammar.parser.line import Line
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.words import keys
from sayroll.grammar.reader import MAX_LINE
from sayroll.interpreter.features.added.moves.syntax import (
    Conditional,
    Declaration,
    Pattern,
    Reroll,
    Rule,
    Slot,
    TableRoll,
    Wording,
    Words,
)
from sayroll.interpreter.features.macros.expressions import Expression
from sayroll.interpreter.features.macros.files import Blocks
from sayroll.interpreter.features.macros.keywords import KEYWORDS
from sayroll.interpreter.features.macros.parsing import DICE_ARE_COMMANDS, SCRIPT, expression, parse
from sayroll.interpreter.features.macros.places import Place
from sayroll.interpreter.features.macros.statements import RESERVED, default_of, items_of, new_variable, statement
from sayroll.interpreter.features.macros.syntax import BLOCKS, Statement
from sayroll.interpreter.features.macros.values import fact_key
from sayroll.interpreter.game import Refusal, listed

RULES = ("move", "step", "when")
DECLARATIONS = {
    "title": 'title "Night Ferry"',
    "credit": 'credit "By you, CC BY 4.0"',
    "stat": "stats nerve, charm from -1 to 3",
    "counter": "counter stress from 0 to 6",
    "flag": "flag retired",
    "text": "text motto",
    "list": "list scars",
    "figure": "figure guard = $nerve + 2",
    "shared": "shared counter supply from 0 to 5",
    "hidden": "hidden flag acted",
    "sheet": "sheet clock",
    "choice": "choice pace: slow, fast",
    "synonym": "synonyms strain, tension for stress",
    "rule": 'rule stress "What stress does."',
    "example": 'example "new character Mara"',
    "hear": 'hear "grit" as "great"',
    "move": "move $who tries $stat",
    "step": "step $who pays $cost",
    "when": "when stress changes",
}
_FIELDS = ("stat", "counter", "flag", "text", "list", "figure", "shared", "hidden")
DEEDS = {
    "or": "or $who has a go at $stat",
    "option": "option with $bonus=0 bonus dice",
    "options": "options invoking $text",
    "roll": "roll $total = 2d6",
    "reroll": "reroll $total = 2d6",
    "set": "set $who's stress to 0",
    "add": "add $text to $who's scars",
    "remove": "remove $text from $who's scars",
    "clear": "clear $who's scars",
    "new": "new clock $name",
    "ask": 'ask $cost = "Which cost?", harm, stress',
    "report": "report match = $first is $second",
    "amend": "amend $pushing = true",
}
_STARTS = {**dict.fromkeys(_FIELDS, "field"), "or": "wording", "options": "option", "reroll": "roll"}
_MAY_HAVE_A_CONDITION = ("let", "return", "reroll", "set", "add", "remove", "clear", "amend")
_DICE_NEED_A_ROLL = "Each kind of dice needs a line of its own, such as roll $more = 1d4. Then use $more here."


def _grammar() -> Grammar:
    own = dict.fromkeys(_STARTS.get(keyword, keyword) for keyword in (*DECLARATIONS, *DEEDS))
    return load(
        (SCRIPT, Path(__file__).parents[1] / "game.lark"), (*KEYWORDS, *own, "choice_row", "change", "call", "roll_on")
    )


class GameBlocks(Blocks):
    openers = (*BLOCKS, *RULES, "sheet", "rows")
    returners = ("macro", "move", "step", "when")

    def _read(self, place: Place) -> Statement | None:
        within = self._open[0].keyword if self._open else ""
        if within in ("macro", "table") or len(place.text) > MAX_LINE or not (line := Line(place.text)).words:
            return super()._read(place)
        first = _first_word(line)
        if within in RULES:
            try:
                return _with_a_condition(place, line) or deed(place, line, is_inner=bool(self._open[1:]))
            except Refusal as refusal:
                if refusal.message == DICE_ARE_COMMANDS:  # as they are in a macro
                    raise Refusal(_DICE_NEED_A_ROLL, column=refusal.column) from None
                raise
        if first == "end" or (first in KEYWORDS and not within):
            return super()._read(place)
        if within == "rows":
            return Declaration(place, "row", parts=_parsed("choice_row", line, "fast / quick: 3"))
        return _declaration(place, line, first.removesuffix("s"), in_sheet=bool(within))

    def _take(self, read: Statement) -> Statement:
        if not isinstance(read, Conditional):
            return super()._take(read)
        for line in read.body:
            taken = super()._take(line)
        return taken

    def _seems_to_open(self, place: Place) -> bool:
        within = self._open[0].keyword if self._open else ""
        if within in ("rows", "sheet"):
            return False
        words = [word.key for word in Line(place.text[:200]).words]
        has_rows = not within and words[:1] == ["choice"] and "with" in words
        return has_rows or (super()._seems_to_open(place) and (not within or words[0] in BLOCKS))


def _first_word(line: Line) -> str:
    return line.words[0].key if line.words[0].kind == "word" else ""


def _parsed(start: str, line: Line, example: str) -> tuple[Any, ...]:
    try:
        return parse(start, line, _grammar())
    except Refusal as refusal:
        refusal.suggestions = (example,)
        raise


def name_of(tree: Any) -> str:
    return " ".join(map(_word, tree.children)).replace(" 's", "'s")


def _word(token: Token) -> str:
    return keys(token.text)[0] if token.type == "SHORTENED" else str(token.value).lower()


def _declaration(place: Place, line: Line, keyword: str, *, in_sheet: bool) -> Statement:
    if in_sheet and keyword not in _FIELDS:
        raise Refusal('A sheet holds only fields. Is its "end" missing?')
    if keyword not in DECLARATIONS:
        starts = listed(DECLARATIONS, "or")
        raise Refusal(
            f"A game's file starts with its title, and holds only macros, tables, includes and lines starting {starts}."
        )
    start = _STARTS.get(keyword, keyword)
    parts = _parsed(start, line, DECLARATIONS[keyword])
    match keyword:
        case "move":
            heading = Wording(place, "or", pieces=_pattern(parts))
            words = (piece.phrases[0] for piece in heading.pieces if isinstance(piece, Words) and not piece.optional)
            if (name := " ".join(words)) in RESERVED and not heading.slots:
                raise Refusal(f'"{name}" is the way out of a bad move, so no move may take it.')
            return Rule(place, "move", name, heading=heading)
        case "step":
            words = ("$" if part.data == "step_value" else name_of(part) for part in parts)
            takes = tuple(_name(part.children[0]) for part in parts if part.data == "step_value")
            return Rule(place, "step", " ".join(words), takes=takes)
        case "when":
            return Rule(place, "when", fact_key(name_of(parts[0])))
    return Declaration(place, "rows" if keyword == "choice" and parts[1].data == "names" else start, parts=parts)


def _name(variable: Token) -> str:
    name = new_variable(variable)
    if not (name.isascii() and name[0].isalpha()):
        raise Refusal("Name it with the letters a to z, digits and _.", column=variable.column)
    return name


def _pattern(trees: Sequence[Tree]) -> Pattern:
    return tuple(map(_piece, trees))


def _piece(tree: Any) -> Slot | Words:
    if tree.data == "slot":
        variable = next(part for part in tree.children if isinstance(part, Token) and part.type == "VARIABLE")
        default = default_of(tree.children[-1]) if isinstance(tree.children[-1], Tree) else None
        return Slot(_name(variable), tree.children[0] is not variable, default)
    parts = [part for part in tree.children if isinstance(part, Tree) or part.type != "OVER"]
    phrases = (name_of(part) if isinstance(part, Tree) else _word(part) for part in parts)
    return Words(tuple(phrases), optional=tree.data == "maybe")


def _with_a_condition(place: Place, line: Line) -> Conditional | None:
    """`$who gains 1 stress if $pushing` is that line in an `if` of its own."""
    words = [word.key for word in line.words[:2]]
    mark = next((word for word in line.words[1:-1] if (word.kind, word.key) == ("word", "if")), None)
    if not (mark and (words[0] in _MAY_HAVE_A_CONDITION or words[-1] in ("gains", "loses"))):
        return None
    texts = " " * mark.start + place.text[mark.start :], place.text[: mark.start]  # each keeps its columns
    parts = (deed(place._replace(text=text), Line(text)) for text in texts)
    return Conditional(place, body=[*(replace(part, place=place) for part in parts if part), Statement(place, "end")])


def deed(place: Place, line: Line, *, is_inner: bool = False) -> Statement | None:
    """A line of a move."""
    first = _first_word(line)
    if first in KEYWORDS:
        if (read := statement(place, _grammar())) and read.fault:
            raise read.fault
        return read
    if first in RULES:
        raise Refusal('Nothing can be defined inside a block. Is an "end" missing above?')
    if first not in DEEDS or (first == "reroll" and "=" not in place.text):  # a step may be called so
        return _change_or_call(place, line)
    if [word.key for word in line.words[:2]] == ["roll", "on"]:
        return _table_roll(place, _parsed("roll_on", line, "roll on weather"))
    parts = _parsed(_STARTS.get(first, first), line, DEEDS[first])
    match first:
        case "or" | "option" | "options" if is_inner:
            raise Refusal("A wording holds for the whole move, so it cannot stand inside a block.")
        case "or":
            return Wording(place, first, pieces=_pattern(parts))
        case "option" | "options":
            pieces = _pattern(parts[1:])
            if isinstance(flag := pieces[0], Slot) and pieces[1:2] == (Words(("when",)),):
                return Wording(place, first, flag.name, pieces=pieces[2:])
            return Wording(place, first, pieces=pieces)
        case "roll":
            return _roll(place, parts)
        case "reroll":
            first_roll = _roll(place, parts)
            return Reroll(place, first_roll.keyword, first_roll.name, first_roll.values)
        case "ask":
            return Statement(place, first, _name(parts[0]), (expression(parts[1]), *items_of(parts[2:])))
        case "amend":
            return Statement(place, first, _name(parts[0]), (expression(parts[1]),))
        case "new" | "report":
            return Statement(place, first, name_of(parts[0]), (expression(parts[1]),))
    values = tuple(map(expression, parts))
    target, *value = values[::-1] if first in ("add", "remove") else values
    if target.rule not in ("fact", "variable") or (target.rule == "variable" and not _is_settable(first, target)):
        raise Refusal("Name a field of a sheet here.", suggestions=[DEEDS[first]], column=target.column)
    return Statement(place, first, values=(target, *value))


def _is_settable(keyword: str, target: Expression) -> bool:
    return len(target.tokens) == 2 or (keyword == "set" and target.tokens in (("turn",), ("round",)))


def _roll(place: Place, parts: Sequence[Any]) -> Statement:
    """Its values are how many dice, their sides (nothing for Fate dice), their bonus and whose they are."""
    variable, *rest = parts
    kinds = [part.type if isinstance(part, Token) else "" for part in rest]
    at = next(at for at, kind in enumerate(kinds) if kind in ("DIE", "FATE"))
    many = expression(rest[at - 1]) if at and not kinds[at - 1] else Expression("literal", variable.column, (1,))
    nothing = Expression("literal", variable.column, (None,))
    sides = expression(rest[at + 1]) if kinds[at] == "DIE" else nothing
    bonus = next((_bonus(part) for part in rest if isinstance(part, Tree) and part.data == "bonus"), nothing)
    if bonus is not nothing and "POOL" in kinds:
        raise Refusal("A pool has single dice, so nothing can be added to it.", column=variable.column)
    owner = expression(Tree("variable", (rest[-1],))) if kinds[-1] == "VARIABLE" else nothing
    return Statement(place, "pool" if "POOL" in kinds else "roll", _name(variable), (many, sides, bonus, owner))


def _bonus(tree: Tree) -> Expression:
    terms = expression(tree)
    for part in terms.within():
        if part.rule == "literal" and re.fullmatch(r"[dD](\d+|[fF])", str(part.tokens[0])):  # it passes for a word
            raise Refusal(_DICE_NEED_A_ROLL, column=part.column)
    if terms.tokens == ("plus",):
        return terms.parts[0]
    return Expression("sum", terms.column, terms.tokens, (Expression("literal", terms.column, (0,)), *terms.parts))


def _table_roll(place: Place, parts: Sequence[Any]) -> TableRoll:
    name, *rest = parts
    nothing = Expression("literal", place.start, (None,))
    owner = next((expression(Tree("variable", (part,))) for part in rest if isinstance(part, Token)), nothing)
    values = (nothing, nothing, nothing, owner, *(expression(part) for part in rest if isinstance(part, Tree)))
    return TableRoll(place, "roll", name_of(name), values, column=name.children[0].column)


def _change_or_call(place: Place, line: Line) -> Statement:
    if line.words[0].kind == "variable" and [word.key for word in line.words[1:2]] in (["gains"], ["loses"]):
        who, verb, amount, field = _parsed("change", line, "$who gains 1 stress")
        target = Expression("fact", place.start, parts=(expression(who), expression(field)))
        return Statement(place, verb.value, values=(target, expression(amount)))
    parts = _parsed("call", line, "$who pays (2 + $bonus)")
    words = (str(part.value).lower() if isinstance(part, Token) else "$" for part in parts)
    return Statement(
        place, "call", " ".join(words), tuple(expression(part) for part in parts if isinstance(part, Tree))
    )
