"""From the forks that read a line to its nodes."""

import re
from contextlib import suppress
from functools import lru_cache
from itertools import product, takewhile

from sayroll.grammar.errors import Incomplete, Refusal
from sayroll.grammar.narration.harmless import DETERMINERS
from sayroll.grammar.narration.scenes import Leeway, is_event, leeway_of
from sayroll.grammar.nodes import Node, build
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.line import Line, Match
from sayroll.grammar.parser.trees import Token
from sayroll.grammar.parser.verbs import PAST
from sayroll.grammar.sentence import Sentence, Tone

_IDIOM_ENDINGS = (("for", "it"), ("yourself", "out"), ("takes", "two"))
_OBLIGING = re.compile(r"\byou( 're| are| 'll)?( all| both| each)?( going to)?( need to| have to| must) (make|roll)\b")
_TO_ALL = re.compile(r"\bevery(one|body) (make|roll|give)\b(?!.*\binit)", re.IGNORECASE)
_A_STAT_IS = re.compile(r"\bmy \w+ is\b", re.IGNORECASE)
_LOOKING = re.compile(r"\b(let me|i'll) check (my|\w+'s) \w+\W*$", re.IGNORECASE)  # at a sheet
_SPANS = ("rounds", "turns", "minutes", "hours", "days")


class Builder:
    """Many forks share the commands inside them, so each is built once."""

    def __init__(self, line: Line) -> None:
        self._line = line
        self._built: dict[int, tuple[Fork, list[Node], list[Refusal]]] = {}  # the fork keeps its id its own

    def sentences(self, fork: Fork, faults: list[Refusal]) -> list[Node]:
        terminals = list(fork.terminals())
        tone = self._tone(fork, terminals)
        sentences: list[Node] = []
        for node in self.nodes(fork, faults):
            with suppress(Incomplete):
                sentences.append(node.in_mood(terminals, tone) if isinstance(node, Sentence) else node)
        return sentences

    def _tone(self, fork: Fork, terminals: list[str]) -> Tone:
        line, words = self._line, {word.key for word in self._line.words}
        asks = "?" in line.text and any("?" in line.gap_before(at + 1) for at in range(len(line.words)))
        asks = asks and ("QUESTION_TYPED" not in terminals or "?" in line.gap_before(len(line.words)))
        asks = asks or bool(_LOOKING.search(line.text))
        scenes = [match for _, match in fork.matches() if match.terminal == "SCENE"]
        # After an event, "he" is someone in the event.
        is_exact = words.isdisjoint(("he", "she", "they")) and not ("PRONOUN" in terminals and "it" in words)
        commands = fork.commands()
        return Tone(
            asks=asks and "AFTER_COLON_TYPED" not in terminals,  # that question mark belongs to the text
            is_talk=_is_table_talk(line, terminals),
            says_i=not words.isdisjoint(("i", "me", "my", "myself")) and "_LEAD_TYPED" not in terminals,
            repeats=not words.isdisjoint(("again", "another", "more", "second", "too", "also", "twice")),
            echoes=line.words[0].key in ("so", "yeah", "yep", "that", "okay", "ok", "gm", "dm"),
            intends=[word.key for word in line.words[:3]] in (["we", "need", "to"], ["we", "have", "to"]),
            to_all=bool(_TO_ALL.search(line.text)),
            names_a_stat=bool(_A_STAT_IS.search(line.text)),
            tallies=_tallies([word.key for word in line.words], terminals),
            obliges=bool(scenes and _OBLIGING.search(" ".join(word.key for word in line.words[scenes[0].end :]))),
            rewords=1 < len(commands) == len({tuple(command.terminals()) for command in commands}),
            sets_scene=any(line.gap_before(scene.end).strip() in (".", "!") for scene in scenes),
            tells_event=is_exact and any(is_event(scene.value) for scene in scenes),
            leeway=next((leeway_of(scene.value, line.words[scene.end].key) for scene in scenes), Leeway()),
            has_figure="NUMBER" in terminals,
        )

    def nodes(self, fork: Fork, faults: list[Refusal]) -> list[Node]:
        """Why any reading of it makes no sense is added to `faults`."""
        if id(fork) not in self._built:
            dialect, nodes, own = fork.dialect, list[Node](), list[Refusal]()
            for tokens in product(*(self._tokens(at, match, own) for at, match in fork.matches())):
                for tree in dialect.grammar.automaton.trees(fork.start, tokens):
                    try:
                        nodes.append(build(dialect.nodes[fork.start], tree, **dialect.given))
                    except Refusal as fault:
                        own.append(fault)
            self._built[id(fork)] = fork, nodes, own
        _, nodes, own = self._built[id(fork)]
        faults += own
        return nodes

    def _tokens(self, at: int, match: Match, faults: list[Refusal]) -> list[Token]:
        values = self.nodes(match.value, faults) if isinstance(match.value, Fork) else [match.value]
        word = self._line.words[min(at, len(self._line.words) - 1)]  # an ellipsis may stand after the last
        column, text = word.start + 1, self._line.raw(at, match.end)
        return [Token(match.terminal, value, column, text) for value in values]


def _tallies(words: list[str], terminals: list[str]) -> bool:
    """Whether its number may be how many there are, and not how many more."""
    has_got = "got" in words and any(terminal.endswith(PAST) for terminal in terminals)
    sums_up = "that" in words and words[-1] in ("now", "total", "altogether", "far")
    is_more = not {"more", "another"}.isdisjoint(words)
    return (
        not {"NUMBER", "SIGNED"}.isdisjoint(terminals)
        and not is_more
        and (has_got or sums_up or "_HAS_DONE_TYPED" in terminals)
    )


def _is_table_talk(line: Line, terminals: list[str]) -> bool:
    """`I shot him` is a story, with no name, number or thing to tie it to the game. In `go for it`, "it" is nobody."""
    keys = [word.key for word in line.words]
    ending = takewhile(lambda terminal: not terminal.endswith(PAST), reversed(terminals))
    has_thing = DETERMINERS.intersection(keys[1:-1]) or any(terminal[0] == "_" for terminal in ending)
    is_past = any(terminal.endswith(PAST) for terminal in terminals) and "_HAS_DONE_TYPED" not in terminals
    has_figure = "NUMBER" in terminals and keys[-1] != "hours"  # `I slept 4 hours`
    is_tied = (has_thing and "TAIL" not in terminals) or has_figure or {"WHO", "PLAYER"}.intersection(terminals)
    if "_HAS_BEEN_TYPED" in terminals and keys[-1] in _SPANS:  # `has been prone for 3 rounds` starts nothing
        return True
    may_be_a_die = "it" in keys and keys[-1] == "floor"  # `it's on the floor`
    return "PRONOUN" in terminals and ((is_past and not is_tied) or tuple(keys[-2:]) in _IDIOM_ENDINGS or may_be_a_die)


builder_of = lru_cache(maxsize=4)(Builder)
