"""What a command still needs, worked out from the grammar's states with no further parsing."""

from collections.abc import Sequence
from itertools import islice, product

from sayroll.grammar.parser.chart import COMMAND, Fork
from sayroll.grammar.suggest.offers import Slot, joined, slots

MAX_ADDED = 3
MAX_PATHS = 300
FEW = 3  # more choices than this are a list to wade through, and no help

Ending = tuple[Slot, ...]

_NOUNS = {  # the likeliest to be wanted come first
    "COMMAND": "a command",
    "WHO": "a character's name",
    **{noun.upper(): f"a {noun}" for noun in ("skill", "stat", "condition", "number")},
    "SIGNED": "a number",
    "NOTATION": "dice",
    "SPECIES": "a species",
    **{noun.upper(): f"a {noun}" for noun in ("weapon", "feat", "size", "table")},
    **dict.fromkeys(("ITEM", "GOODS"), "an item"),
    "NEW_NAME": "a new name",
    "QUOTED": "words in quotes",
    "TEXT": "some words",
}


def endings(forks: Sequence[Fork]) -> list[Ending]:
    """The shortest ways to finish the commands that these forks have begun. A game's come before the shell's."""
    begun = [fork for fork in forks if fork.known and "sentence" not in fork.dialect.nodes]
    if not any(COMMAND in fork.position.wanted for fork in begun):
        begun = [fork for fork in begun if "game" in fork.dialect.given] or begun or [f for f in forks if f.known]
    paths: list[tuple[Ending, Fork]] = [((), fork) for fork in {fork.position: fork for fork in begun}.values()]
    for _ in range(MAX_ADDED):
        longer = (
            ((*ending, slot), fork._replace(position=fork.position.after(slot.terminal)))
            for ending, fork in paths
            for slot in slots([fork])
            if not slot.is_incidental and (slot.terminal in _NOUNS or slot.wordings())
        )
        paths = list(islice(longer, MAX_PATHS))
        if found := [ending for ending, fork in paths if fork.position.finished]:
            return found
    return []


def spelled_out(ways: Sequence[Ending]) -> list[str]:
    """Their words, if there are few ways and none needs a value to be made up."""
    found: dict[str, None] = {}
    for ending in ways:
        choices = [[phrase for phrase, _ in slot.wordings()] for slot in ending]
        found.update(dict.fromkeys(joined(" ".join(words)) for words in islice(product(*choices), FEW + 1)))
        if len(found) > FEW or not all(choices):
            return []
    return list(found)


def needs(ways: Sequence[Ending]) -> str:
    """All that could come first, as a player would say it: `a number or a weapon`. Empty if it is too many things."""
    kinds = list(dict.fromkeys(kind for ending in ways for kind in _kinds(ending[0])))
    return _either(kinds) if len(kinds) <= FEW else ""


def for_instance(ways: Sequence[Ending]) -> str:
    """A few of the kinds of thing that could come first."""
    firsts = {ending[0].terminal: ending[0] for ending in ways}
    nouns = dict.fromkeys(noun for terminal, noun in _NOUNS.items() if terminal in firsts)
    lists = (slot.wordings() for terminal, slot in firsts.items() if terminal not in _NOUNS and not slot.is_keyword)
    longest = max(lists, key=len, default=[])
    return _either([*nouns, *(f'"{phrase}"' for phrase, _ in longest[: len(longest) > FEW])][:FEW])


def _either(kinds: Sequence[str]) -> str:
    return " or ".join(filter(None, (", ".join(kinds[:-1]), *kinds[-1:])))


def _kinds(slot: Slot) -> list[str]:
    phrases = [f'"{phrase}"' for phrase, _ in slot.wordings()[: FEW + 1]]
    is_many = not phrases or len(phrases) > FEW or slot.terminal == "WHO"
    return [_NOUNS[slot.terminal]] if is_many and slot.terminal in _NOUNS else phrases
