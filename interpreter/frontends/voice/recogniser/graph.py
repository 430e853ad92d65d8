"""The decoder's whole grammar: every command, with everyday talk beside them as a rival.

A recogniser that knows only commands hears one in anything. Here talk has a path of its own, so a command wins only
where it explains the sound better than common words do.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, product
from math import log
from typing import NamedTuple

from sayroll.grammar.parser.chart import COMMAND
from sayroll.grammar.parser.rules import reachable
from sayroll.grammar.speech.network import said
from sayroll.interpreter.frontends.voice.messages import Language, Part, is_optional
from sayroll.interpreter.frontends.voice.recogniser.fragments import CHOICE, Fragments
from sayroll.interpreter.frontends.voice.recogniser.fst import ENTRY, EXIT, Fragment, Fst
from sayroll.interpreter.frontends.voice.recogniser.talk import Talk
from sayroll.interpreter.frontends.voice.recogniser.transcripts import PAUSED, UNFINISHED, WOKEN

SILENT = "!SIL"  # the model's word for a moment of silence, on which a label can ride

# Costs, as negative log probabilities. `python -m benchmarks.voice` shows what a change does.
TALK_START = 4.5  # raise it and more talk is taken for commands; lower it and more commands are missed
TALK_AFTER_WAKING = 4.5
TALK_AFTER_COMMAND = 9.0  # and a pause
WAKING = 1.0
WAKING_IN_TALK = 4.0
FILLERS = {"the": 1.5, "a": 1.3, "an": 2.5, "please": 2.5}
ARTICLES = ("the", "a", "an")
HESITATION = 5.0  # any other filler
BREAKING_OFF = 4.0
DRIFTING = 5.0  # from a broken-off command into talk
CORRECTING = 4.0
GOING_ON = 3.5  # from a nested command, as with the "or" of compare
MAX_CORRECTIONS = 60  # a longer list of values is corrected only by saying the whole command again
LONG_LIST = 60

# Most commands are said plainly, so the sentence grammar's other ways in cost more, and take nothing from the rest.
UNUSUAL = 3.0
_UNUSUAL_TERMINALS = frozenset(
    ("PRONOUN", "POSSESSIVE", "NUMBERED", "PLAYER", "ADDED", "TO_HIT", "IN_DAMAGE", "_IN_TOTAL", "_A_TOTAL_OF",
     "ON_THE_DIE", "_EACH", "_BOTH", "_EVERYONE_BUT", "_NEEDING", "_HAVING", "_GOING_TO", "_THAT", "_OPENER",
     "_AND_NEXT", "_THEN_NEXT", "_REVISING", "_SAME_FOR", "_THEIR", "_NATURAL")
)  # fmt: skip


class Step(NamedTuple):
    fragment: Fragment
    target: int
    is_unusual: bool


class Graph:
    def __init__(self, language: Language, fragments: Fragments) -> None:
        dictionary = fragments.dictionary
        self.fst = fst = Fst(dictionary)
        self._fragments, self._players = fragments, language.players
        self._known = cache(lambda phrases: frozenset(p for p in phrases if p.partition(" ")[0] in dictionary))
        self._uses: dict[Fragment, list[tuple[int, float, int]]] = defaultdict(list)
        self._filler, self._last_filler = Fragment(dictionary), Fragment(dictionary)
        for word in sorted(filter(dictionary.__contains__, language.fillers)):
            for fillers in (self._filler,) if word in ARTICLES else (self._filler, self._last_filler):
                fillers.path(ENTRY, EXIT, [word], word if word in FILLERS else "", FILLERS.get(word, HESITATION))
        start = 0
        woken, opening, self._command, self._commanded, end, self._broken = (fst.state() for _ in range(6))
        unfinished = fst.state()
        fst.finals = {end: 0, unfinished: 0, woken: 0}
        fst.path(self._broken, unfinished, [SILENT], UNFINISHED, 0)
        fst.skip(woken, opening)
        fst.skip(start, opening)
        self._join(language.frame, opening, end, 0)
        self._uses[self._filler].append((opening, 0, opening))
        self._uses[self._last_filler].append((self._commanded, 0, self._commanded))
        fst.skip(self._commanded, end)
        for part in language.parts:
            self._join(part, self._command, self._commanded, CHOICE * log(len(language.parts)))

        self._allow_corrections(language, end)

        talk = Talk(fst, language, fragments.sounds)
        fst.skip(start, talk.start, TALK_START)
        fst.skip(woken, talk.start, TALK_AFTER_WAKING)
        # Talk may open like a command, by which time the path for talk alone has fallen out of the search.
        fst.skip(self._broken, talk.anywhere, DRIFTING)
        fst.skip(end, talk.anywhere, BREAKING_OFF + DRIFTING)
        fst.path(end, talk.start, [SILENT], PAUSED, TALK_AFTER_COMMAND)
        for forms in product(*map(fragments.sounds.forms, said(language.wake_word))):
            for source, cost in ((start, WAKING), (talk.anywhere, WAKING_IN_TALK)):
                fst.path(source, woken, list(chain(*forms)), WOKEN, cost)

        for fragment, uses in self._uses.items():
            fst.splice(fragment, uses)

    def _join(self, part: Part, entry: int, end: int, cost: float) -> None:
        """Lay a part's network between two states."""
        arcs, finals = part.network
        steps = self._steps(part)
        alive = _leading_to_an_end(part, steps)
        places = {0: entry}
        waiting = [(0, entry, cost)]

        def place(state: int) -> int:
            if state not in places:
                places[state] = self.fst.state() if arcs[state] else end
                if arcs[state]:
                    onward = places[state]
                    if state in finals:  # the end comes before the fillers, or "nineteen" could be "nine a"
                        onward = self.fst.state()
                        self.fst.skip(places[state], end)
                        self.fst.skip(places[state], onward)
                    else:
                        self.fst.skip(onward, self._broken, BREAKING_OFF)
                    waiting.append((state, onward, 0))
                    self._uses[self._filler].append((onward, 0, onward))
            return places[state]

        returns = set()
        while waiting:
            state, source, extra = waiting.pop()
            options = [step for step in steps[state] if step.target in alive]
            usual = sum(not step.is_unusual for step in options)
            price = extra + CHOICE * log(usual or 1)
            for fragment, target, is_unusual in options:
                self._uses[fragment].append((source, price + UNUSUAL * bool(is_unusual and usual), place(target)))
            # All commands are laid once. So whatever may follow a nested one may follow any: the parser sorts that out.
            if (after := arcs[state].get(COMMAND)) in alive and after is not None:
                if source not in (self._command, self._commanded):
                    self.fst.skip(source, self._command)
                if after not in returns:
                    returns.add(after)
                    waiting.append((after, self._commanded, 1 if entry != self._command else GOING_ON))

    def _allow_corrections(self, language: Language, end: int) -> None:
        """After a command and "no wait" comes another command, or one value in place of the slip."""
        slipped, labelled = self.fst.state(), self.fst.state()
        values = [
            phrases
            for part in language.parts
            for terminal, phrases in part.phrases.items()
            if terminal[0] != "_" and "~" not in terminal and terminal not in _UNUSUAL_TERMINALS
            if len(phrases) <= MAX_CORRECTIONS
        ]
        self.fst.skip(slipped, self._command)
        for terminal, phrases, source, cost, target in (
            ("", language.slips, self._commanded, CORRECTING, slipped),
            ("", frozenset().union(*values), slipped, 1, end),
            ("", frozenset(["dc"]), slipped, 1, labelled),
            ("NUMBER", frozenset[str](), slipped, 1, end),
            ("NUMBER", frozenset[str](), labelled, 0, end),
        ):
            if fragment := self._fragments.of(terminal, phrases):
                self._uses[fragment].append((source, cost, target))

    def _steps(self, part: Part) -> list[list[Step]]:
        """What can be said in each of a part's states."""
        arcs, fragments = part.network.arcs, self._fragments
        lists = cache(lambda terminal: self._lists(terminal, part.phrases[terminal]))
        # A possessive is one spoken word, though its halves are different terminals.
        owned = {terminal for terminal, phrases in part.phrases.items() if fragments.endings(phrases)}
        endings = [[(part.phrases[name], beyond) for name, beyond in each.items() if name in owned] for each in arcs]

        def leaving(state: int) -> Iterator[Step]:
            for terminal, target in arcs[state].items():
                is_unusual = is_optional(terminal) or terminal in _UNUSUAL_TERMINALS
                for phrases, fragment in lists(terminal):
                    if fragment:
                        yield Step(fragment, target, is_unusual)
                    for following, beyond in endings[target] if terminal[0] != "_" else ():
                        if together := fragments.possessive(phrases, following):
                            yield Step(together, beyond, is_unusual)

        return [list(leaving(state)) for state in range(len(arcs))]

    def _lists(self, terminal: str, phrases: frozenset[str]) -> list[tuple[frozenset[str], Fragment | None]]:
        """In a list of their own, players cost less than the many species that could be named in their place."""
        every = self._known(phrases) if is_optional(terminal) else phrases
        players = every & self._players if len(every) > LONG_LIST else None
        lists = (every, players) if players else (every,)
        return [(some, self._fragments.of("" if some else terminal, some)) for some in lists]


def _leading_to_an_end(part: Part, steps: list[list[Step]]) -> set[int]:
    """The states from which a command can be finished in speech."""
    sources = defaultdict(list)
    for state, arcs in enumerate(part.network.arcs):
        for target in (*(step.target for step in steps[state]), arcs.get(COMMAND)):
            sources[target].append(state)
    return reachable(part.network.finals, sources.__getitem__)
