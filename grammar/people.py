"""Ways to mean someone without naming them. Each stands in a name's place until the shell binds it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Self

from sayroll.grammar.errors import Refusal
from sayroll.grammar.parser.lexicon import Vocabulary
from sayroll.grammar.parser.story import THE_HEARER
from sayroll.grammar.parser.trees import Token, Tree
from sayroll.grammar.parser.verbs import THIRD, inflected


class Pronoun(str):
    """It is text, so that a command can hold it wherever it holds a name."""


class Relative(Pronoun):
    """A game's own reference, which is exact once its owner is known."""

    of_owner: str
    whose: str


class Counted(Pronoun):
    """`all three of you`."""

    how_many: int


class Either(Pronoun):
    """`athletics or acrobatics`. It stands for the first, until the table has chosen."""

    options: dict[str, str]  # by their words


def either(tree: Tree) -> Either:
    choice = Either(next(tree.tokens()).value)
    choice.options = {token.text.lower(): token.value for token in tree.tokens()}
    return choice


def relative(reference: str, of_speaker: str = "{}", *, whose: str = "I") -> tuple[str, ...]:
    """A phrase's value: "my dino" is `relative("dino", "{}'s dino")`. It is plain data, so that it can be cached.

    With `whose="he"`, it is of whoever was last mentioned, and not of the speaker.
    """
    return "relative", reference, of_speaker, whose


THE_PARTY = ("the party",)
"""A phrase's value, for a game with no groups of its own: each of the party in turn."""


def group_of(names: Iterable[str], *, one: bool = False) -> Any:
    """A phrase's value: each of these in turn or, with `one`, whichever the table means. The dead are left out."""
    first, *others = names
    return first if one and not others else ("one of" if one else "all of", first, *others)


def both_of(names: Iterable[str]) -> tuple[str, ...]:
    """A phrase's value, which is refused unless just two of these live."""
    return "both of", *names


def value_of(token: Token) -> Any:
    if token.value == THE_PARTY:
        return YOU_ALL
    if token.value == THE_HEARER:
        return YOU
    if isinstance(token.value, tuple) and token.value[:1] in (("one of",), ("all of",)):
        return (OneOf if token.value[0] == "one of" else AllOf)(token.value[1:])
    if isinstance(token.value, tuple) and token.value[:1] == ("both of",):
        both = AllOf(token.value[1:])
        both.how_many = 2
        return both
    if isinstance(token.value, tuple) and token.value[:1] == ("counted",):
        counted = Counted(token.value[1])
        counted.how_many = token.value[2]
        return counted
    if not (isinstance(token.value, tuple) and token.value[:1] == ("relative",)):
        return token.value
    pronoun = Relative(token.value[1])
    pronoun.of_owner, pronoun.whose = token.value[2:]
    return pronoun


ME, YOU, YOU_ALL, YOU_BOTH, HIM, IT, THEM, THEM_BOTH, SAME, OTHERS = map(
    Pronoun, ("I", "you", "all of you", "both of you", "he", "it", "they", "both of them", "the same", "everyone else")
)
HER, HIMSELF, EACH_OF_THEM = map(Pronoun, ("she", "himself", "each of them"))
FAILED, PASSED, SAME_TARGET = map(Pronoun, ("those who failed", "those who passed", "the same target"))


def you_all(how_many: str) -> Pronoun:
    """The party. If it is "both", the party must be two."""
    both = Counted(YOU_ALL)
    both.how_many = 2
    return both if how_many == "both" else YOU_ALL


_YOU_ALL = ("all of you", "each of you", "you all", "you each", "y'all", "you guys", "all of you guys")
_YOU_BOTH = ("both of you", "both of you guys", "both you guys", "you guys both", "you both", "you 2", "the 2 of you")
_EVERY_MEMBER = (
    "everyone in", "everyone in our", "each member of", "every member of", "whole", "entire", "our whole", "our entire",
    "all of",
)  # fmt: skip
_COUNTED = {
    f"{every}{count} of {whom}": ("counted", str(pronoun), count)
    for whom, pronoun in (("you", YOU_ALL), ("us", YOU_ALL), ("them", THEM))
    for every in ("all ", "the ")
    for count in range(3, 9)
}
_BY_RESULT = {  # only in the past tense: `anyone who fails` is said before the roll
    f"{who} {did}{what}": pronoun
    for who in ("those who", "those of you who", "anyone who", "anybody who", "everyone who", "ones who", "whoever")
    for pronoun, deeds in ((FAILED, ("failed",)), (PASSED, ("passed", "succeeded", "saved", "made it")))
    for did in deeds
    for what in (("", " save") if did in ("failed", "passed") else ("",))
}
_PLURAL = dict.fromkeys(_YOU_ALL, YOU_ALL) | dict.fromkeys(_YOU_BOTH, YOU_BOTH)
PRONOUNS: Vocabulary = {
    "PRONOUN": {
        **dict.fromkeys(("i", "me", "myself"), ME),
        **dict.fromkeys(("you", "yourself"), YOU),
        **dict.fromkeys(("he", "him"), HIM),
        **dict.fromkeys(("she", "her"), HER),
        **dict.fromkeys(("they", "them", "all of them"), THEM),
        "both of them": THEM_BOTH,
        **dict.fromkeys(("we", "us", "all of us"), YOU_ALL),
        "it": IT,
        "both of us": YOU_BOTH,
        **_PLURAL,
    },
    "PRONOUN_TYPED": {
        **{f"{every} {group}": YOU_ALL for every in _EVERY_MEMBER for group in ("party", "group", "crew")},
        **{f"{every} {member}": YOU_ALL for every in ("each", "every") for member in ("party member", "pc")},
        **dict.fromkeys(("pcs", "all pcs", "all of pcs", "party members", "all party members"), YOU_ALL),
        **_COUNTED,
        **_BY_RESULT,
        **dict.fromkeys(("same target", "same 1", "same guy"), SAME_TARGET),
        "each of them": EACH_OF_THEM,
        **dict.fromkeys(("these guys", "those guys"), THEM),
        **dict.fromkeys(("those 2", "these 2", "pair of them"), THEM_BOTH),
        **dict.fromkeys(("himself", "herself", "itself"), HIMSELF),
        "player characters": YOU_ALL,
        **dict.fromkeys(("each of us", "let's all", "you lot", "you folks", "every 1 of you"), YOU_ALL),
        **dict.fromkeys(("everyone else", "others", "rest of you", "rest of party", "rest of us"), OTHERS),
    },
    "DOER_TYPED": {"i": ME, "you": YOU, "he": HIM, "she": HER, "it": IT, "you both": YOU_BOTH, "you all": YOU_ALL},
    "POSSESSIVE": {"my": ME, "your": YOU, "his": HIM, "her": HER, "its": IT, "their": THEM},
    "YOU_ALL_TYPED": _PLURAL
    | {phrase: value for phrase, value in _COUNTED.items() if phrase.endswith("you")}
    | dict.fromkeys(("guys", "folks", "everyone", "people", "you lot"), YOU_ALL),
}


class Group(str):
    """Several people. `but` makes it everyone except them."""

    members: tuple[str, ...]
    but: bool
    joined: bool  # by "and": `Buck, Mae attacks` is no group

    def __new__(cls, members: Sequence[str], *, but: bool = False, joined: bool = True) -> Self:
        group = super().__new__(cls, "everyone but " * but + " and ".join(map(str, members)))
        group.members, group.but, group.joined = tuple(members), but, joined
        return group


class AllOf(Group):
    """`the guards`, `all three guards`."""

    how_many: int | None = None


class OneOf(AllOf):
    """`the guard`, while there are several."""


def group(tree: Tree) -> Group:
    members: list[str] = []
    if isinstance(first := tree.children[0], Tree) and first.data == "shared_counted":
        count, kind = first.tokens()
        counted = AllOf([name for _, name in sorted(kind.value)])
        counted.how_many = count.value
        return counted
    for part in tree.children:
        if isinstance(part, Token):
            members.append(value_of(part))
        elif part.data == "shared_run":
            members += _run(part)
        elif part.data == "shared_first":
            members += _first(part)
        elif part.data == "shared_all_but":
            members += _all_but(part)
    but = any(isinstance(part, Tree) and part.data == "shared_but" for part in tree.children)
    if but and len(set(members)) < len(members):
        raise Refusal("Name each one to leave out once.")
    return Group(members, but=but, joined=tree.data == "shared_people")


def _run(tree: Tree) -> list[str]:
    """`raptors 1 to 3`, `raptors 2 and 4`."""
    kind, *tokens = tree.tokens()
    names, numbers = dict(kind.value), [token.value for token in tokens]
    for token in tokens:
        if token.value not in names:
            raise Refusal(f"There is no number {token.value} among the {kind.text}.", column=token.column)
    if any(isinstance(part, Tree) for part in tree.children):
        numbers = [number for number in sorted(names) if min(numbers) <= number <= max(numbers)]
    return [names[number] for number in numbers]


def _first(tree: Tree) -> list[str]:
    """`the first two raptors`."""
    count, kind = tree.tokens()
    if not 0 < count.value <= len(kind.value):
        raise Refusal(f"There are {len(kind.value)} {kind.text}.", column=count.column)
    return [name for _, name in sorted(kind.value)[: count.value]]


def _all_but(tree: Tree) -> list[str]:
    """`all the raptors but raptor 2`, `every raptor except 1 and 3`."""
    kind, *tokens = tree.tokens()
    names = dict(kind.value)
    left_out = [names.get(token.value, token.value) for token in tokens]
    for token, name in zip(tokens, left_out, strict=True):
        if name not in names.values():
            raise Refusal(f'"{token.text}" is not one of the {kind.text}.', column=token.column)
    if not (others := [name for name in names.values() if name not in left_out]):
        raise Refusal("That leaves nobody.")
    return others


def kind_of(name: str) -> str:
    """`Raptor`, of `Raptor 2`."""
    return name.rstrip("0123456789 ")


def numbered(names: Mapping[str, Any]) -> Vocabulary:
    """From phrases such as `raptor 2`: "raptor" and "raptors" -> each (number, name) of that kind."""
    kinds = defaultdict(list)
    for phrase, name in names.items():
        if found := re.fullmatch(r"(.+) (\d{1,9})", phrase):
            for kind in (found[1].lower(), *inflected(found[1].lower(), THIRD)):  # a plural is spelt like that form
                kinds[kind].append((int(found[2]), name))
    return {"NUMBERED": {kind: tuple(dict(members).items()) for kind, members in kinds.items()}}
