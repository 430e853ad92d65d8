"""Random lines that the grammar accepts, with the live names. Many are nonsense that a rule must refuse."""

from sayroll.grammar.parser.chart import COMMAND

NAMES = ("Ada", "Bo", "Max", "Will", "Dart", "Seven", "Zoë", "Big Jim", '"=1+1"', '"<b>x</b>"', '"a\'; DROP TABLE x"')
NUMBERS = (*range(21), *range(1, 7), *range(1, 7), 30, 100, 1000, 10**9)
MAX_PARTS = 14


def sentence(session, random, dialects=None):
    dialects = dialects or session.reader().dialects
    while True:
        dialect = random.choice(dialects)
        start = random.choice(list(dialect.grammar.starts))
        if not dialect.nodes[start].writes_files and (parts := _walk(session, random, dialect, start)):
            return " ".join(parts)


def game_sentence(session, random):
    return sentence(session, random, [dialect for dialect in session.reader().dialects if dialect.given.get("game")])


def _walk(session, random, dialect, start):
    grammar, parts = dialect.grammar, []
    stack = grammar.starts[start]
    while len(parts) < MAX_PARTS:
        options = [t for t in sorted(grammar.candidates(stack)) if grammar.shift(stack, t)]
        random.shuffle(options)
        step = next(((t, words) for t in options if (words := _words(session, random, dialect, t))), None)
        if grammar.is_complete(stack, start) and (not step or random.random() < 0.4):
            return parts
        if not step:
            return None
        parts.append(step[1])
        stack = grammar.shift(stack, step[0])
    return None


def _words(session, random, dialect, terminal):
    if terminal == COMMAND:
        return game_sentence(session, random)
    if terminal in ("NUMBER", "SIGNED"):
        return f"{random.choice('+-') if terminal == 'SIGNED' else ''}{random.choice(NUMBERS)}"
    if terminal in ("NEW_NAME", "TEXT", "QUOTED"):
        return random.choice([name for name in NAMES if terminal != "QUOTED" or name[0] == '"'])
    phrases = dialect.phrases(terminal)
    return random.choice(phrases)[0] if phrases else None
