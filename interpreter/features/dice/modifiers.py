"""What may follow dice, in each of its spellings: keeps, rerolls, explosions, limits and counts."""

from collections.abc import Sequence
from typing import NamedTuple

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.dice.arithmetic import COMPARISONS, RELATIONS, Value, whole

KEEPS = ("k", "d")
REROLLS = ("r", "ro", "ra")
EXPLOSIONS = ("!", "!!", "!p", "!!p")
CLAMPS = ("min", "max")
UNIQUES = ("u", "uo")
SORTS = ("sa", "sd")
CRITICALS = ("cs", "cf")

TOP_FACE = ""

_MEANINGS = {
    "k": "keep {}",
    "d": "drop {}",
    "r": "reroll {} until none is left",
    "ro": "reroll {} once",
    "ra": "add one die for {}, once at most",
    "!": "add a die for {}",
    "!!": "roll again and add to the same die for {}",
    "!p": "add a die, less 1, for {}",
    "!!p": "roll again and add to the same die, less 1, for {}",
    "u": "reroll duplicates",
    "uo": "reroll duplicates once",
    "sa": "sort upward",
    "sd": "sort downward",
    "cs": "mark {} as a critical",
    "cf": "mark {} as a fumble",
}

_SYNONYMS = {"rr": "r", "e": "!", "p": "d", "mi": "min", "ma": "max", "s": "sa"}


class Selector(NamedTuple):
    test: str  # a comparison; `h` or `l` for the highest or lowest few; or TOP_FACE
    number: int = 0

    @property
    def by_rank(self) -> bool:
        return self.test in ("h", "l")

    def matches(self, value: Value, faces: Sequence[int] = ()) -> bool:
        return COMPARISONS[self.test](value, self.number) if self.test else value == faces[-1]

    def __str__(self) -> str:
        return f"{self.test}{self.number}" if self.test else ""

    def meaning(self) -> str:
        if self.by_rank:
            return f"the {'highest' if self.test == 'h' else 'lowest'}{f' {self.number}' * (self.number != 1)}"
        if self.test == "=":
            return f"any {self.number}"
        return f"any die {RELATIONS[self.test]} {self.number}" if self.test else "the top face"


class Modifier(NamedTuple):
    verb: str
    selectors: tuple[Selector, ...] = ()  # a die is selected if any of them picks it

    @property
    def by_rank(self) -> bool:
        return any(selector.by_rank for selector in self.selectors)

    def matches(self, value: Value, faces: Sequence[int] = ()) -> bool:
        for selector in self.selectors:  # noqa: SIM110 (twice as fast, and run for every die)
            if selector.matches(value, faces):
                return True
        return False

    def select(self, values: Sequence[Value], faces: Sequence[int] = ()) -> list[int]:
        """The places of the selected values. Of equal ones, the earliest is selected."""
        if len(self.selectors) == 1 and (test := COMPARISONS.get(self.selectors[0].test)):  # the usual case
            number = self.selectors[0].number
            return [place for place, value in enumerate(values) if test(value, number)]
        places: set[int] = set()
        for selector in self.selectors:
            if selector.by_rank:
                ranked = sorted(range(len(values)), key=values.__getitem__, reverse=selector.test == "h")
                places.update(ranked[: selector.number])
            else:
                places.update([place for place, value in enumerate(values) if selector.matches(value, faces)])
        return sorted(places)

    def clamp(self, value: Value) -> Value:
        return (max if self.verb == "min" else min)(value, self.selectors[0].number)

    def refuse_endless(self, faces: Sequence[int]) -> None:
        if self.verb != "r" and self.verb not in EXPLOSIONS:
            return
        if self.by_rank:
            if self.verb == "r":
                raise Refusal(f"{self} would never end, since some die is always highest and lowest. Use ro.")
            return
        # Whether a face matches can change only beside a selector's number.
        edges = {selector.number + step for selector in self.selectors for step in (-1, 0, 1)}
        if all(self.matches(face, faces) for face in {faces[0], faces[-1], faces[-1] - 1, *edges} if face in faces):
            doing = "is rerolled" if self.verb == "r" else "explodes"
            raise Refusal(f"That roll would never end: every face {doing}.")

    def __str__(self) -> str:
        parts = []
        for place, selector in enumerate(self.selectors):
            verb = "e" if place and self.verb == "!" else self.verb  # a second `!` would read as `!!`
            bare = selector.test == "=" and self.verb not in KEEPS and (selector.number >= 0 or self.verb in CLAMPS)
            if verb == "!" and selector.test == "=" and not bare:
                verb = "e"  # `!=` is refused
            parts.append(f"{verb}{selector.number if bare else selector}")
        return "".join(parts) or self.verb

    def meaning(self) -> str:
        if self.verb in CLAMPS:
            return f"count each die as at {'least' if self.verb == 'min' else 'most'} {self.selectors[0].number}"
        return _MEANINGS[self.verb].format(" or ".join(selector.meaning() for selector in self.selectors))


class Count(NamedTuple):
    success: Selector
    failure: Selector | None = None

    def score(self, value: Value) -> int:
        return 1 if self.success.matches(value) else -1 if self.failure and self.failure.matches(value) else 0

    def __str__(self) -> str:
        return f"{self.success}f{self.failure}" if self.failure else str(self.success)

    def meaning(self) -> str:
        less = f", less one for {self.failure.meaning()}" if self.failure else ""
        return f"count a success for {self.success.meaning()}{less}"


def read_selector(text: str) -> Selector:
    digits = text.lstrip("<>=hl")
    return Selector(text[: len(text) - len(digits)] or "=", whole(digits.strip() or "1"))


def read_modifiers(head: str, spelled: Sequence[tuple[str, str]], faces: Sequence[int] | None) -> list[Modifier]:
    """Neighbours with one verb become one modifier. `head` is what they follow; `faces` is None until it is known."""
    found: list[Modifier] = []
    for verb, argument in spelled:
        if verb == "!=":
            raise Refusal(
                'After dice, "!=" means "not equal" to some rollers and "explode on" to others.',
                suggestions=[f"roll {head}e{argument}", f"roll {head}<>{argument}", f"roll {head} != {argument}"],
            )
        new = _modifier(verb, argument, faces)
        last = found[-1] if found else None
        if last and last.verb == new.verb == "k" and (last.by_rank or new.by_rank):
            raise Refusal(
                "Rollers disagree about two keeps in a row. Bracket the first to keep from what it kept.",
                suggestions=[f"roll ({head}{''.join(map(str, found))}){new}"],
            )
        if last and last.verb in EXPLOSIONS and new.verb in EXPLOSIONS and last.verb != new.verb:
            raise Refusal(f'Dice can explode in one way at a time, not with both "{last.verb}" and "{new.verb}".')
        if last and last.verb == new.verb and new.verb in ("k", *REROLLS, *EXPLOSIONS):
            found[-1] = Modifier(new.verb, tuple(dict.fromkeys(last.selectors + new.selectors)))
            if new.verb in EXPLOSIONS and found[-1].by_rank and len(found[-1].selectors) > 1:
                raise Refusal("An explosion of the highest or lowest dice takes no second condition.")
        else:
            found.append(new)
    return found


def _modifier(typed: str, argument: str, faces: Sequence[int] | None) -> Modifier:
    if typed[0] in "kdp" and len(typed) == 2:
        typed, argument = typed[0], typed[1] + argument
    verb = _SYNONYMS.get(typed, typed)
    if verb in UNIQUES or verb in SORTS:
        return Modifier(verb)
    if typed in KEEPS and (not argument or argument.isdigit()):
        argument = ("h" if verb == "k" else "l") + argument
    if not argument:
        if verb in CLAMPS or typed == "p":
            raise Refusal(f'"{typed}" needs a number after it.')
        at_top = verb in EXPLOSIONS or verb == "cs"
        return Modifier(verb, (Selector(TOP_FACE) if at_top else Selector("=", faces[0] if faces else 1),))
    chosen = read_selector(argument)
    if verb in EXPLOSIONS and faces and chosen == ("=", faces[-1]):
        chosen = Selector(TOP_FACE)
    return Modifier(verb, (chosen,))
