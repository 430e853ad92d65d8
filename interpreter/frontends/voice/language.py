"""What can be said at this moment, in a form that can go to the recogniser's process."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle

from sayroll.grammar.corrections import markers
from sayroll.grammar.parser.grammar import Grammar
from sayroll.grammar.parser.lexicon import Lexicon
from sayroll.grammar.speech.network import network
from sayroll.interpreter.core.features import features
from sayroll.interpreter.core.language import answer_dialect, language_of
from sayroll.interpreter.core.rolling import NeedFace
from sayroll.interpreter.core.table import Table
from sayroll.interpreter.features.listening.controls import VOICE
from sayroll.interpreter.frontends.voice.messages import Language, Part

MAX_FACES = 1000


def language(table: Table, wake_word: str, *, needs_waking: bool) -> Language:
    reader = language_of(table.view)
    # The order of the games changes with play, and a new order should not cost a new graph.
    dialects = sorted(reader.dialects[: -1 if table.seat.question else None], key=lambda dialect: list(dialect.nodes))
    frame, *parts = (_part(dialect.grammar, tuple(dialect.lexicons)) for dialect in (reader.frame, *dialects))
    fillers = frozenset(phrase for name in ["_FILLER"] for phrase, _ in reader.frame.phrases(name))
    alikes: dict[str, list[str]] = {}
    tables = [feature.sound_alikes for feature in features()] + [
        game.sound_alikes for game in table.campaign.catalog.all()
    ]
    for sounds in (*tables, table.campaign.world.get(VOICE).sounds):
        for word, forms in sounds.items():
            alikes.setdefault(word, []).extend(forms)
    slips = frozenset(phrase for name in ("SLIP", "NO") for phrase, _ in markers().of(name))
    players = frozenset(
        name for game in table.view.games() for name in game.players(table.campaign.world.get(game)).values()
    )
    return Language(frame, parts, players, fillers, slips, alikes, wake_word, needs_waking)


def answers(table: Table, wake_word: str) -> Sequence[str]:
    """Each phrase of an answer to the open question: of a d10, only one to ten."""
    if not (question := table.seat.question):
        return ()
    dialect, need = answer_dialect(question, {}), question.need
    if isinstance(need, NeedFace):
        options = [str(face) for face in need.faces[:MAX_FACES]]
        others = ["and", *(phrase for phrase, _ in dialect.phrases("_ROLL_FOR_ME"))]
    else:
        options, others = [phrase for phrase, _ in dialect.phrases("OPTION")], []
    others += [phrase for phrase, _ in dialect.phrases("_CANCEL")]
    openings = [phrase + article for phrase, _ in dialect.phrases("_IT_WAS") for article in ("", " a")]
    others += [f"{opening} {option}" for opening, option in zip(openings, cycle(options))]
    # Vosk weighs a phrase by how often it is listed.
    return (*options * max(1, 2 * len(others) // len(options)), *others, wake_word)


@lru_cache(maxsize=64)
def _part(grammar: Grammar, lexicons: tuple[Lexicon, ...]) -> Part:
    terminals = {terminal for arcs in network(grammar).arcs for terminal in arcs}
    sources = (grammar.lexicon, *lexicons)
    phrases = {name: frozenset(phrase for source in sources for phrase, _ in source.of(name)) for name in terminals}
    return Part(network(grammar), phrases)
