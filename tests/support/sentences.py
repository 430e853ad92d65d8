"""Random lines that the grammar accepts, with the live names. Many are nonsense that a rule must refuse."""

from sayroll.grammar.parser.chart import COMMAND
from sayroll.interpreter.core.language import language_of

NAMES = ("Ada", "Bo", "Max", "Will", "Dart", "Seven", "Zoë", "Big Jim", '"=1+1"', '"<b>x</b>"', '"a\'; DROP TABLE x"')
NUMBERS = (*range(21), *range(1, 7), *range(1, 7), 30, 100, 1000, 10**9)
MAX_PARTS = 14


def sentence(shell, random, dialects=None):
    dialects = dialects or language_of(shell.view).dialects
    while True:
        dialect = random.choice(dialects)
        start = random.choice(list(dialect.grammar.starts))
        if not dialect.nodes[start].writes_files and (parts := _walk(shell, random, dialect, start)):
            return " ".join(parts)


def game_sentence(shell, random):
    return sentence(
        shell, random, [dialect for dialect in language_of(shell.view).dialects if dialect.given.get("game")]
    )


def _walk(shell, random, dialect, start):
    position, parts = dialect.grammar.automaton.beginning([start]), []
    while len(parts) < MAX_PARTS:
        options = sorted(position.wanted)
        random.shuffle(options)
        step = next(((t, words) for t in options if (words := _words(shell, random, dialect, t))), None)
        if position.finished and (not step or random.random() < 0.4):
            return parts
        if not step:
            return None
        parts.append(step[1])
        position = position.after(step[0])
    return None


def _words(shell, random, dialect, terminal):
    if terminal == COMMAND:
        return game_sentence(shell, random)
    if terminal in ("NUMBER", "SIGNED"):
        return f"{random.choice('+-') if terminal == 'SIGNED' else ''}{random.choice(NUMBERS)}"
    if terminal in ("NEW_NAME", "TEXT", "QUOTED"):
        return random.choice([name for name in NAMES if terminal != "QUOTED" or name[0] == '"'])
    phrases = dialect.phrases(terminal)
    return random.choice(phrases)[0] if phrases else None
