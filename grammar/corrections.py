"""A line that corrects itself: `Nova rolls stealth dc 15, no, 12`. The parser goes back into the slip and reads on."""

from collections.abc import Callable, Iterator
from dataclasses import fields
from itertools import product
from typing import Any

from sayroll.grammar.builder import builder_of
from sayroll.grammar.nodes import DESCRIBES, Node
from sayroll.grammar.parser.chart import Chart, Fork
from sayroll.grammar.parser.costs import NEW_NAME_COST
from sayroll.grammar.parser.grammar import FOLDER, load
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.numbers import numbers_at
from sayroll.grammar.parser.splices import begun, splices
from sayroll.grammar.placing import is_no_sum
from sayroll.grammar.slips import Slip

_NO_END_OF_A_SLIP = ("wait", "not", "never", "longer", "almost", "nearly", "'ll", "would", "could", "might")
_NEVER_CORRECTED = ("mood", "tail", "own_wish", "unsaid")
_MARKS_OF_OMISSION = ("unsaid", "no_unit")  # nothing is lost when a correction says what these mark as left out


def markers() -> Lexicon:
    return load((FOLDER / "corrections.lark",), ("correction",)).lexicon


def marker_at(line: Line, at: int) -> Match | None:
    found = (match for match in line.phrases_at(markers(), at) if match.terminal in ("SLIP", "NO", "DENIAL"))
    longest = max(found, key=lambda match: match.end, default=None)
    return longest if longest and longest.terminal != "DENIAL" else None


def corrected(chart: Chart, is_allowed: Callable[[Fork], bool]) -> list[Fork]:
    """The ways to read the line once its slip is mended. Those that differ make the shell ask."""
    length = len(chart.line.words)
    for at in range(1, length - 1):
        marker = _may_be_a_slip(chart.line, at) and (marker_at(chart.line, at) or _hesitation_at(chart.line, at))
        if marker and marker.end < length and (forks := _mended(chart, at, marker, is_allowed)):
            return forks
    return []


def _hesitation_at(line: Line, at: int) -> Match | None:
    is_apart = line.words[at].after_pause and line.words[at + 1].after_pause
    return next(
        (match for match in line.phrases_at(markers(), at) if is_apart and match.terminal == "HESITATION"), None
    )


def _may_be_a_slip(line: Line, end: int) -> bool:
    """A speaker's name is none, nor the "wait" of `wait, I meant raptor 2`, nor `not actually dead`."""
    before = line.words[end - 1].key
    return ":" not in line.gap_before(end) and before not in _NO_END_OF_A_SLIP and not before.endswith("n't")


def varied(chart: Chart, slip_end: int, *, free_text: bool) -> list[Node]:
    """Each sentence of a line whose words from `slip_end` are all a change to those before."""
    forks = _mended(chart, slip_end, Match("SLIP", None, slip_end), lambda fork: free_text or fork.cost < NEW_NAME_COST)
    return [node for fork in forks for node in builder_of(chart.line).sentences(fork, [])]


def _mended(chart: Chart, slip_end: int, marker: Match, is_allowed: Callable[[Fork], bool]) -> list[Fork]:
    line = chart.line
    length = len(line.words) - marker.end
    # A bare `no` may deny instead (`roll stealth no advantage`), so it can replace a part but never add one.
    may_deny = marker.terminal == "NO" and not line.words[marker.end].after_pause
    has_figure = any(word.key.isdecimal() for word in line.words[marker.end :])

    def sentences(fork: Fork) -> list[Node]:
        return builder_of(line).sentences(fork, []) if is_allowed(fork) and "SCENE" not in fork.terminals() else []

    # Only a command or its start is a slip, so that no stray words are thrown away.
    said = [fork for fork in begun(chart, slip_end) if "SCENE" not in fork.terminals()]
    slips = first_of(
        [(0, whole) for fork in said for whole in fork.wholes() if sentences(whole) and not _is_arithmetic(line, whole)]
    )
    mended: list[tuple[Any, Fork]] = []
    afresh: list[tuple[Any, Fork]] = []
    for slip in slips or [fork for fork in said if fork.known and fork.cost < NEW_NAME_COST]:
        opening = next((at for at, _ in slip.command_matches()), slip_end)
        heard = Slip(line, slip, marker.end)
        for replaced, alike, end, fork in splices(chart, slip, marker.end):
            is_last = replaced.stop >= slip.matches()[-1][1].end
            is_a_part = replaced.start > opening or any(numbers_at(line.words, replaced.start))
            if marker.terminal == "HESITATION" and not (slips and replaced and alike and is_last and is_a_part):
                continue
            for whole in filter(sentences, fork.wholes() if end == len(line.words) else ()):
                if is_last and replaced and replaced.start <= opening and len(slip.commands()) < 2:
                    is_a_denial = may_deny and not (slips or line.words[slip_end].after_pause)  # `Doc has no saves`
                    afresh += [(len(replaced), whole)] if length > 1 + may_deny and not is_a_denial else []
                if not slips and is_last and replaced and (replaced.start or alike) and not may_deny:
                    mended.append(((not alike, len(replaced)), whole))
                elif slips and heard.may_lose(replaced):
                    pairs = product(sentences(slip), sentences(whole))
                    if any(
                        mends(old, new, may_deny, narrows=heard.narrows, has_figure=has_figure) for old, new in pairs
                    ):
                        mended.append(((not replaced, not is_last, abs(len(replaced) - length)), whole))
    return first_of(mended) + first_of(afresh if not mended or (slips and length > 2) else [])


def _is_arithmetic(line: Line, slip: Fork) -> bool:
    """`12 plus 5` is also notation, but once it is corrected it is surely a report."""
    return any(is_no_sum(line, at, match) for at, match in slip.command_matches())


def first_of(ranked: list[tuple[Any, Fork]]) -> list[Fork]:
    """The cheapest of those with the lowest rank."""
    scored = [((rank, _own_cost(fork)), fork) for rank, fork in ranked]
    least = min((score for score, _ in scored), default=None)
    return [fork for score, fork in scored if score == least]


def _own_cost(fork: Fork) -> int:
    """Without that of its filler, since a splice pays only for the filler that stands before it."""
    matches = [match for _, match in fork.matches()]
    costs = (_own_cost(match.value) if isinstance(match.value, Fork) else match.cost for match in matches)
    return sum(costs) + sum(fork.dialect.costs.get(match.terminal, 0) for match in matches)


def mends(slip: Node, mended: Node, may_deny: bool = False, *, narrows: bool = False, has_figure: bool = False) -> bool:
    """Whether this is the same with a part changed, and none lost. A longsword's +2 is a dagger's only if restated."""
    changes = {("changed" if narrows else "lost") if each == "fewer" else each for each in _changes(slip, mended)}
    is_whole = "lost" not in changes and (has_figure or "inherited" not in changes)
    return is_whole and ("changed" in changes or ("added" in changes and not may_deny))


def _changes(slip: Any, mended: Any) -> Iterator[str]:
    if type(slip) is not type(mended) or getattr(slip, "game", None) != getattr(mended, "game", None):
        yield "lost"
        return
    for part in fields(slip):
        old, new = getattr(slip, part.name), getattr(mended, part.name)
        if (whole := part.metadata.get(DESCRIBES)) and getattr(slip, whole) != getattr(mended, whole):
            yield from ["inherited"] * bool(old and old == new)
            continue
        if old == new or (part.name in _MARKS_OF_OMISSION and not new):
            continue
        opposite = part.name.removeprefix("dis") if part.name.startswith("dis") else f"dis{part.name}"
        if getattr(mended, opposite, None) and not getattr(slip, opposite):
            yield "changed"  # advantage gives way to disadvantage
        elif part.name in _NEVER_CORRECTED or (new == part.default and not new):
            yield "lost"
        elif not old and old == part.default:
            yield "lost" if part.name == "address" else "added"  # `wait, Nova` may only be a call to wait
        elif isinstance(old, tuple) and new and all(each in old for each in new) and len(new) < len(old):
            yield "fewer" if isinstance(new[0], str) else "lost"
        elif isinstance(old, tuple) and len(old) != len(new):
            yield "added" if part.name == "who" and len(old) == 1 and old[0] in new else "lost"
        elif part.name in ("clause", "command") or hasattr(old[0] if isinstance(old, tuple) else old, "got"):
            for pair in zip(old, new, strict=True) if isinstance(old, tuple) else [(old, new)]:
                yield from _changes(*pair)
        else:
            yield "changed"
