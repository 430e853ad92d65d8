"""What each slot of a move takes, which its name says, and a wording with its slots filled."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import takewhile
from typing import Any, NamedTuple

from sayroll.grammar.parser.verbs import THIRD, plain_forms
from sayroll.interpreter.features.added.moves.syntax import Pattern, Rule, Slot, Words
from sayroll.interpreter.features.added.schema import CHARACTER, Schema
from sayroll.interpreter.features.macros.values import fact_key
from sayroll.interpreter.game import keys, quote, spell

ARTICLES = ("the", "a", "an")  # the parser skips these anyway
PREPOSITIONS = ("with", "on", "for", "against")
LEADER = "leader"  # one who acts for the whole party


class Takes(NamedTuple):
    symbols: str  # in Lark
    spelt: Callable[[Any], str] = str
    sheet: str = ""  # the kind of sheet that it names
    sample: Any = 1

    @property
    def is_word(self) -> bool:
        """Whether it is a stat or a choice."""
        return self.symbols.startswith(("CHOICE", "STAT"))


NUMBER = Takes("NUMBER | SIGNED")
PERSON = Takes("_one", spell, CHARACTER)
GROUP = Takes("_people", spell, CHARACTER)
NAME = Takes("NEW_NAME | TITLE_TYPED", spell, sample="Newcomer")
TEXT = Takes("QUOTED | KNOWN_TEXT | LABEL_TYPED", quote, sample="some words")
_ALWAYS = {
    **dict.fromkeys(("who", "whom", LEADER, CHARACTER), PERSON),
    "group": GROUP,
    "name": NAME,
    "text": TEXT,
}


def choice_terminal(schema: Schema, choice: str) -> str:
    return f"CHOICE{list(schema.choices).index(choice)}"


def words_for(schema: Schema, taken: Takes) -> list[str]:
    """Those of its choice, if it takes one."""
    own = (words for choice, words in schema.choices.items() if choice_terminal(schema, choice) == taken.symbols)
    return [word.name for words in own for word in words.values()]


def column_terminal(schema: Schema, column: str) -> str:
    return f"COLUMN{sorted(schema.columns()).index(column)}"


def column_of(schema: Schema, slot: str) -> str | None:
    """The column whose words may stand for this slot's number: "good" for a `$rating` of 3."""
    return _namesake(slot, [column for column in schema.columns() if schema.grades(column)])


def _namesake(slot: str, names: Iterable[str]) -> str | None:
    """The longest that starts or ends the slot's name: `$skill`, `$skill2`, `$defending_skill`."""
    slot = slot.rstrip("0123456789")
    fitting = [name for name in names if f"{slot}_".startswith(f"{name}_") or f"_{slot}".endswith(f"_{name}")]
    return max(fitting, key=len, default=None)


def takes(schema: Schema, slot: str) -> Takes:
    stat = next((each.name for each in schema.kinds[CHARACTER].values() if each.sort == "stat"), "")
    known = _ALWAYS | {"stat": Takes("STAT", sample=stat)}
    known |= {fact_key(kind): Takes("_one", spell, kind) for kind in schema.kinds}
    for choice, words in schema.choices.items():
        known[fact_key(choice)] = Takes(choice_terminal(schema, choice), sample=next(iter(words.values())).name)
    return known[name] if (name := _namesake(slot, known)) else NUMBER


def plain_verb(word: str) -> str | None:
    """Of a word such as `pushes`."""
    verbs = [verb for verb, form in plain_forms(word) if form == THIRD and (len(word) > 3 or word == "has")]
    # Both "push" and "pushe" would give "pushes", and both "los" and "lose" would give "loses".
    longer = word == "has" or re.search("[^s]ses$|[^z]zes$|^.ies$", word)
    return (max if longer else min)(verbs, key=len, default=None)


def verbs_of(moves: Iterable[Rule]) -> frozenset[str]:
    """The first word of each, in its plain form."""
    pieces = (move.heading.pieces for move in moves if move.heading)
    firsts = (next((piece.phrases for piece in each if isinstance(piece, Words)), ()) for each in pieces)
    words = (word for phrases in firsts for phrase in phrases for word in keys(phrase)[:1])
    return frozenset(plain_verb(word) or word for word in words) - set(ARTICLES)


def opening_words(pattern: Pattern) -> tuple[str, ...]:
    """Those that name a move, between its subject and the next slot: "secures an advantage"."""
    pieces = takewhile(lambda piece: isinstance(piece, Words) and not is_preposition(piece), pattern[1:])
    return tuple(piece.phrases[0] for piece in pieces if isinstance(piece, Words) and not piece.optional)


def is_preposition(piece: Slot | Words | None) -> bool:
    return isinstance(piece, Words) and not piece.optional and piece.phrases[0] in PREPOSITIONS


def worded(schema: Schema, pattern: Pattern, values: Mapping[str, Any]) -> str:
    parts = []
    for piece in pattern:
        if isinstance(piece, Words):
            parts += [] if piece.optional else [piece.phrases[0]]
            continue
        value, spelt = values[piece.name], "{:+}".format if piece.signed else takes(schema, piece.name).spelt
        if value is None:  # it has yet to be asked for
            parts = parts[:-1] if parts[-1:] and parts[-1] in PREPOSITIONS else parts
            continue
        parts.append(" and ".join(map(spelt, value)) if isinstance(value, tuple) else spelt(value))
    return " ".join(parts).replace(" 's ", "'s ")


def outlined(pattern: Pattern) -> str:
    """For a player: `WHO rolls ACTION`."""
    shown = (piece for piece in pattern if isinstance(piece, Slot) or not piece.optional)
    return " ".join(p.phrases[0] if isinstance(p, Words) else "+" * p.signed + p.name.upper() for p in shown)
