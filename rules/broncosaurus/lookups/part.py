"""What lookups add to the game."""

from sayroll.interpreter.game import GRAMMARS, Vocabulary
from sayroll.rules.broncosaurus.lookups import questions
from sayroll.rules.broncosaurus.lookups.asking import (
    ATTITUDES,
    BookAdventure,
    BookAttitude,
    BookFact,
    BookLevel,
    BookTechLevel,
    BookTraining,
)
from sayroll.rules.broncosaurus.lookups.entries import entries
from sayroll.rules.broncosaurus.lookups.listing import BookList
from sayroll.rules.broncosaurus.lookups.questions import FACTS, phrases
from sayroll.rules.broncosaurus.lookups.shelf import TABLES
from sayroll.rules.broncosaurus.lookups.sounds import SOUND_ALIKES

__all__ = ["COMMANDS", "GRAMMAR", "SOUND_ALIKES", "entries", "terms"]

GRAMMAR = GRAMMARS / "broncosaurus_lookups.lark"
COMMANDS = (BookFact, BookLevel, BookTraining, BookAttitude, BookTechLevel, BookAdventure, BookList)

_TERMINALS = {"creatures": "BOOK_CREATURE", "classes": "BOOK_CLASS", "raptor_classes": "BOOK_CLASS"}
_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_FRACTIONS = {"1/2": "half, 1 half", "1/3": "1 third", "1/4": "quarter, 1 quarter", "1/6": "", "1/8": "", "1/10": ""}


def terms() -> Vocabulary:
    names: dict[str, dict[str, str]] = {}
    for table in TABLES:
        names.setdefault(_TERMINALS.get(table.name, "BOOK_THING"), {}).update(table.phrases())
    facts = phrases({word: fact.others for word, fact in FACTS.items()})
    measures = {phrase: word for phrase, word in facts.items() if word in questions.MEASURES}
    return {
        **names,
        "BOOK_FACT": facts,
        "BOOK_TERSE": {phrase: word for phrase, word in facts.items() if word in questions.TERSE},
        "BOOK_OPENER": phrases(questions.OPENERS, itself=False),
        "BOOK_VERB": phrases(questions.VERBS, itself=False),
        "BOOK_DEED": phrases(questions.DEEDS, itself=False),
        "BOOK_PART": phrases(questions.PARTS, itself=False),
        "BOOK_BLOW": phrases(questions.BLOWS, itself=False),
        "BOOK_MEASURE": measures | {"costing": "cost", "costs": "cost", "weigh": "weight", "weighing": "weight"},
        "BOOK_EXTREME": {word: word for word in questions.EXTREMES},
        "BOOK_KIND": phrases(questions.KIND_WORDS) | {word: word for word in questions.GROUPS},
        "BOOK_TRAIT": phrases(questions.TRAITS | questions.TASK_TRAITS),
        "BOOK_COMPARISON": phrases(questions.COMPARISONS),
        "BOOK_OR_MORE": phrases(questions.TRAILING_COMPARISONS, itself=False),
        "BOOK_FRACTION": phrases(_FRACTIONS),
        "BOOK_ORDINAL": {word: number for number, word in enumerate(_ORDINALS.split(), 1)},
        "BOOK_AGE": phrases(questions.AGES),
        "BOOK_ATTITUDE": {word: word for word in ATTITUDES},
    }
