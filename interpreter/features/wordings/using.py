"""Read a line that holds a taught wording: its meaning takes its place, and the line is read again."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import field, replace
from functools import lru_cache
from typing import Any

from sayroll.grammar.errors import Incomplete, NotUnderstood, Refusal
from sayroll.grammar.lazy import LazyDataclass
from sayroll.grammar.mood import ACTING
from sayroll.grammar.parser.chart import Fork
from sayroll.grammar.parser.costs import is_a_chain
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.parser.line import Line
from sayroll.grammar.sentence import Clause, Sentence
from sayroll.interpreter.core import playing
from sayroll.interpreter.core.features import FeatureCommand, Read
from sayroll.interpreter.core.language import language_of, lexicon_of
from sayroll.interpreter.core.reading import readings
from sayroll.interpreter.core.said import Said, command_of
from sayroll.interpreter.core.view import View
from sayroll.interpreter.features.wordings.wording import WORDINGS, Wording, Wordings, cut_at_names
from sayroll.interpreter.game import Context, Node
from sayroll.interpreter.game.command import BaseCommand


class Piece(LazyDataclass):
    words: str
    of: tuple[Wording, ...] = field(repr=False, compare=False)


class Taught(FeatureCommand):
    part: tuple[Any, ...]  # pieces and names

    def __post_init__(self) -> None:
        if not _wording_of(self.part):
            raise Incomplete("That is only part of a wording that this campaign was taught.")

    @property
    def reluctance(self) -> int:  # type: ignore[override]
        return sum(isinstance(part, str) for part in self.part)  # one taught for Mae herself, before one for anyone

    def words(self) -> str:
        return " ".join(part.words if isinstance(part, Piece) else part for part in self.part)

    def meaning(self) -> str:
        wording = _wording_of(self.part)
        assert wording
        return wording.meaning_for([part for part in self.part if isinstance(part, str)])

    def resolve(self, view: View, context: Context) -> BaseCommand:
        """Only a line that corrects itself gets here. In any other, the wording has been replaced already."""
        command = playing.settle(view, readings(untaught(view), self.meaning()), context)
        return replace(command, got=command.got + self.got)


def lexicons(view: View) -> Sequence[Lexicon]:
    if not (wordings := view.world.get(WORDINGS)).taught:
        return ()
    return _pieces(wordings), lexicon_of({"SOMEONE": {name: name for name in view.players()}})


def untaught(view: View) -> View:
    """A meaning is read in this view, so no wording can lead to another or to itself."""
    return view.at(view.world.put(WORDINGS, WORDINGS.initial))


def translate(view: View, text: str, spoken: bool, read: Read) -> list[BaseCommand]:
    if not (sentence := _sentence_with_wording(view, text, spoken)):
        return []
    plain = untaught(view)
    with suppress(Refusal):  # a line that works without the wording keeps its own meaning
        if not is_a_chain(language_of(plain).read(text, free_text=not spoken)[0].cost):
            return [] if spoken else read(plain, text)
    if (meant := reworded(view, text)) == text:
        return []
    try:
        language_of(plain).read(meant)  # or it might be searched for in the rules
        commands = read(plain, meant)
    except NotUnderstood as error:
        raise _misfit(view, sentence, meant, error) from None
    return commands if sentence.mood in ACTING else [_in_mood_of(sentence, command) for command in commands]


def reworded(view: View, text: str) -> str:
    """The line with each wording's meaning in its place."""
    chart = language_of(view).chart(text)
    options = [(fork.cost, uses) for fork in chart.whole if (uses := list(_uses(chart.line, fork))) and all(uses)]
    _, uses = min(options, key=lambda option: (option[0], sum(use[3] for use in option[1] if use)), default=(0, []))
    for start, end, meaning, _ in reversed(list(filter(None, uses))):
        text = text[:start] + meaning + text[end:]
    return text


def _misfit(view: View, sentence: Sentence, meant: str, error: NotUnderstood) -> Refusal:
    """In `Mae, bang`, where bang means that Buck shoots, Mae is offered in his place but not put there."""
    clause = sentence.clause[0]
    addressed = [name for address in clause.address for name in address.player]
    if addressed and not sentence.clause[1:] and isinstance(clause.command, Taught):
        (before, _), (named, _), *rest = [*cut_at_names(clause.command.meaning(), view.players()), ("", "")]
        if named and not before:
            instead = addressed[0] + "".join(text for text, _ in rest)
            return Refusal(
                f'"{clause.command.words()}" is about {named}, and not {addressed[0]}.', suggestions=[instead]
            )
    return Refusal(f'That stands for "{meant[:200]}". {error.message}', suggestions=error.suggestions)


def _sentence_with_wording(view: View, text: str, spoken: bool) -> Sentence | None:
    if not (wordings := view.world.get(WORDINGS)).taught:
        return None
    line = Line(text)
    if any(line.phrases_at(_pieces(wordings), at) for at in range(len(line.words))):
        with suppress(Refusal):
            nodes = (node for node, _ in language_of(view).read(text, free_text=not spoken))
            return next((node for node in nodes if isinstance(node, Sentence) and _holds_wording(node)), None)
    return None


def _holds_wording(part: Any) -> bool:
    if isinstance(part, Node):
        return isinstance(part, Taught) or _holds_wording(tuple(vars(part).values()))
    return isinstance(part, tuple) and any(map(_holds_wording, part))


def _uses(line: Line, fork: Fork) -> Iterator[tuple[int, int, str, int] | None]:
    """Each (start, end, meaning, number of names). None is a run of pieces that make no wording."""
    if fork.start != Taught.rule():
        yield from (use for command in fork.commands() for use in _uses(line, command))
        return
    matches = fork.matches()
    people = [line.raw(at, match.end) for at, match in matches if match.terminal != "PIECE"]
    wording = _wording_of([match.value for _, match in matches])
    start, end = line.words[matches[0][0]].start, line.words[matches[-1][1].end - 1].end
    yield (start, end, wording.meaning_for(people), len(people)) if wording else None


def _wording_of(parts: Sequence[Any]) -> Wording | None:
    pattern = tuple(part.words if isinstance(part, Piece) else None for part in parts)
    known = (wording for part in parts if isinstance(part, Piece) for wording in part.of)
    return next((wording for wording in known if wording.pattern == pattern), None)


def _in_mood_of(said: Sentence, command: BaseCommand) -> BaseCommand:
    """`eyes up?` is a question even if its meaning is a call, which would act with a question mark."""
    sentence = command.sentence if isinstance(command, Said) else Sentence((Clause(command),))
    return command_of(replace(sentence, mood=said.mood, marked=said.marked))


@lru_cache(maxsize=8)
def _pieces(wordings: Wordings) -> Lexicon:
    within: dict[str, list[Wording]] = {}
    for wording in wordings.taught:
        for words in filter(None, wording.pattern):
            within.setdefault(words, []).append(wording)
    return Lexicon({"PIECE": {words: Piece(words, tuple(some)) for words, some in within.items()}})
