"""The public interface for games. The built-in games use nothing else from the interpreter."""

from sayroll.grammar.asides import check_asides
from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.faces import ATTACK, DAMAGE, RANKS, SUITS, Face, Reduced, Total
from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.nodes import DESCRIBES, INCIDENTAL, Node
from sayroll.grammar.parser.grammar import CLAUSES
from sayroll.grammar.parser.grammar import FOLDER as GRAMMARS
from sayroll.grammar.parser.lexicon import Vocabulary
from sayroll.grammar.parser.words import fold, keys, quote, spell
from sayroll.grammar.people import ME, THE_PARTY, group_of, relative
from sayroll.grammar.people import YOU_ALL as EVERYONE
from sayroll.grammar.suggest.spelling import closest
from sayroll.interpreter.game.chance import TOTAL, Card, Chance, Purpose, Step
from sayroll.interpreter.game.command import Amendment, Command, OddsQuestion
from sayroll.interpreter.game.context import Context
from sayroll.interpreter.game.definition import Game
from sayroll.interpreter.game.frozen import Frozen
from sayroll.interpreter.game.kit import (
    ALLIES,
    COMMON,
    CURRENCIES,
    DEAD,
    DOWN,
    FOES,
    HURT,
    NEUTRAL,
    PARTY,
    Held,
    Kit,
    Order,
)
from sayroll.interpreter.game.outcome import Cell, Figure, Meter, Outcome, Sheet
from sayroll.interpreter.game.party import party_table
from sayroll.interpreter.game.prose import (
    count,
    in_runs,
    listed,
    load_entries,
    load_rulings,
    load_toml,
    load_topics,
    looked_up,
)
from sayroll.interpreter.game.roster import NOT_NAMES, ORDINALS, Roster, listed_gear
from sayroll.interpreter.game.rulebook import Answer, Entry, Ruling, Topic
from sayroll.interpreter.game.turns import Turns
from sayroll.interpreter.game.wording import worded

SECRET = {"secret": True}

__all__ = [
    "ALLIES",
    "ATTACK",
    "CLAUSES",
    "COMMON",
    "CURRENCIES",
    "DAMAGE",
    "DEAD",
    "DESCRIBES",
    "DOWN",
    "EVERYONE",
    "FOES",
    "GRAMMARS",
    "HURT",
    "INCIDENTAL",
    "ME",
    "NEUTRAL",
    "NOT_NAMES",
    "ORDINALS",
    "PARTY",
    "RANKS",
    "SECRET",
    "SUITS",
    "THE_PARTY",
    "TOTAL",
    "Amendment",
    "Answer",
    "Card",
    "Cell",
    "Chance",
    "Command",
    "Context",
    "Entry",
    "Face",
    "Figure",
    "Frozen",
    "Game",
    "Held",
    "Incomplete",
    "Kit",
    "LazyDataclass",
    "Meter",
    "Node",
    "OddsQuestion",
    "Order",
    "Outcome",
    "Purpose",
    "Reduced",
    "Refusal",
    "Roster",
    "Ruling",
    "Sheet",
    "Step",
    "Topic",
    "Total",
    "Turns",
    "Vocabulary",
    "check_asides",
    "closest",
    "count",
    "fold",
    "group_of",
    "in_runs",
    "keys",
    "listed",
    "listed_gear",
    "load_entries",
    "load_rulings",
    "load_toml",
    "load_topics",
    "looked_up",
    "party_table",
    "quote",
    "relative",
    "spell",
    "worded",
]  # fmt: skip
