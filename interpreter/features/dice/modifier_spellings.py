"""The many spellings of a modifier, brought to one."""

from collections.abc import Sequence

from sayroll.grammar.errors import Refusal
from sayroll.interpreter.features.dice.arithmetic import too_large
from sayroll.interpreter.features.dice.limits import MAX_DIGITS
from sayroll.interpreter.features.dice.modifiers import (
    CLAMPS,
    EXPLOSIONS,
    KEEPS,
    REROLLS,
    SORTS,
    TOP_FACE,
    UNIQUES,
    Modifier,
    Selector,
)

Spelled = tuple[str, str]
"""A modifier's verb and what follows it, as typed."""

_SYNONYMS = {"rr": "r", "e": "!", "p": "d", "mi": "min", "ma": "max", "s": "sa"}


def whole(digits: str) -> int:
    if len(digits) > MAX_DIGITS:
        raise too_large()
    return int(digits)


def selector(text: str) -> Selector:
    digits = text.lstrip("<>=hl")
    return Selector(text[: len(text) - len(digits)] or "=", whole(digits.strip() or "1"))


def modifiers(head: str, spelled: Sequence[Spelled], faces: Sequence[int] | None) -> list[Modifier]:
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
    chosen = selector(argument)
    if verb in EXPLOSIONS and faces and chosen == ("=", faces[-1]):
        chosen = Selector(TOP_FACE)
    return Modifier(verb, (chosen,))
