"""What `lookup` answers in a .dsl game: its rules, and what its file declares."""

from collections.abc import Iterator, Mapping, Sequence

from sayroll.interpreter.features.added.moves.parts import options_of
from sayroll.interpreter.features.added.moves.running import Rules
from sayroll.interpreter.features.added.moves.slots import outlined, plain_verb
from sayroll.interpreter.features.added.moves.syntax import Rule
from sayroll.interpreter.features.macros.syntax import Definition
from sayroll.interpreter.features.macros.values import written
from sayroll.interpreter.game import Entry, listed

_LOOSE_ENDS = ("with", "against", "by", "in", "on", "to", "for", "at", "from")


def entries_of(
    rules: Rules, moves: Sequence[Rule], macros: Sequence[Definition], texts: Mapping[str, str], source: str
) -> Iterator[Entry]:
    """A `rule` of the same name comes first in each."""
    found = {name: [text] for name, text in texts.items()}
    data: dict[str, dict[str, object]] = {}
    schema = rules.roster.schema
    for macro in macros:
        found.setdefault(macro.name, []).append(macro.summary)
    for field in schema.fields().values():
        if field.described() and not field.hidden:
            found.setdefault(field.name, []).append(field.described())
    for choice, words in schema.choices.items():
        found.setdefault(choice, []).append(f"One of {listed((word.name for word in words.values()), 'or')}.")
        for word in words.values():
            figures = listed(f"{column.replace('_', ' ')} {written(value)}" for column, value in word.row.items())
            found.setdefault(word.name, []).append(
                f"{choice.capitalize()}: {word.name}{figures and ', with '}{figures}."
            )
            data.setdefault(word.name, {}).update(word.row)
    for move in moves:
        options = dict.fromkeys(outlined(line.pieces) for line in options_of(rules, move))
        said = f"Say: {outlined(move.heading.pieces if move.heading else ())}."
        said += f" You may add: {'; '.join(options)}." * bool(options)
        found.setdefault(name_of_move(move), []).extend(filter(None, [move.comment, said]))
    yield from (Entry(name, "\n".join(lines), source, data=data.get(name, {})) for name, lines in found.items())


def name_of_move(move: Rule) -> str:
    """`$who faces danger with $stat` is "face danger"."""
    verb, *rest = move.name.split() or [""]
    while rest and rest[-1] in _LOOSE_ENDS:
        rest.pop()
    return " ".join([plain_verb(verb) or verb, *rest])
