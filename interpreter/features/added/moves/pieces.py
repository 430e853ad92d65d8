"""The rules of one game's grammar, and each piece of a wording in Lark: its words, its verb and its slots."""

from collections.abc import Mapping, Sequence

from sayroll.interpreter.features.added.moves.slots import (
    ARTICLES,
    NAME,
    NUMBER,
    TEXT,
    choice_terminal,
    column_of,
    column_terminal,
    is_preposition,
    plain_verb,
    takes,
)
from sayroll.interpreter.features.added.moves.syntax import STORY, Slot, Words
from sayroll.interpreter.features.added.schema import CHARACTER, Schema
from sayroll.interpreter.game import keys

Piece = Slot | Words | None

_ALSO_SAID = {"with": "_USING_TYPED", "against": "_VERSUS_TYPED", "new": "_NEW_TYPED"}
_DICE = ("dice", "die", "d")


def _literals(phrase: str) -> str:
    # The game's grammar lets only letters, digits and apostrophes into a phrase, so none can leave a literal.
    literals = (f'"{key}"' + "?" * (at > 0 and key in ARTICLES) for at, key in enumerate(keys(phrase)))
    return " ".join(literals).replace('"plus"', '("plus" | "+")')


class Lark:
    def __init__(self, schema: Schema, initials: Mapping[tuple[str, ...], str]) -> None:
        self.schema, self.initials = schema, initials  # by a move's opening words
        self.rules: dict[str, str] = {}
        self._names: dict[str, str] = {}  # by body

    def text(self) -> str:
        terminals = [choice_terminal(self.schema, choice) for choice in self.schema.choices]
        terminals += sorted(column_terminal(self.schema, column) for column in self.schema.columns())
        declared = [f"%declare {terminal}" for terminal in terminals]
        extended = "%extend _throws: _contest"  # here, since it has to follow both shared files
        return "\n".join([*declared, extended, *(f"{name}: {body}" for name, body in self.rules.items())])

    def named(self, body: str, prefix: str = "slot") -> str:
        """A rule with this body, made once."""
        name = self._names.setdefault(body, f"{prefix}{len(self._names)}")
        self.rules[name] = body
        return name

    def is_word(self, piece: Piece) -> bool:
        """Whether it is a slot for a stat or a choice."""
        return isinstance(piece, Slot) and takes(self.schema, piece.name).is_word

    def is_thing(self, piece: Piece) -> bool:
        """Whether it is a slot for a sheet that is no character."""
        return isinstance(piece, Slot) and takes(self.schema, piece.name).sheet not in ("", CHARACTER)

    def is_character(self, piece: Piece) -> bool:
        return isinstance(piece, Slot) and takes(self.schema, piece.name).sheet == CHARACTER

    def terminal(self, phrases: Sequence[str]) -> str:
        return self.named(" | ".join(map(_literals, self.schema.with_synonyms(phrases))), "_SAID")

    def verb(self, phrases: Sequence[str]) -> str:
        """The terminal of their plain forms, if each opens with a verb in -s."""
        if not all(plain_verb(phrase.partition(" ")[0]) for phrase in phrases):
            return ""
        firsts = [phrase.partition(" ") for phrase in self.schema.with_synonyms(phrases)]
        return self.terminal([f"{plain_verb(verb) or verb} {rest}" for verb, _, rest in firsts])

    def words(self, piece: Words, following: Piece, *, may_name: bool) -> str:
        """With `may_name`, the words before may be a move's name: `a face danger roll for Kira, iron`."""
        if all(phrase.startswith("who ") for phrase in piece.phrases) and (
            verb := self.verb([phrase.removeprefix("who ") for phrase in piece.phrases])
        ):
            return f"_who_does{{{verb}}}"
        said = self.terminal(piece.phrases)
        if is_preposition(piece) and self.is_thing(following):
            return self.named(f"{said} | _TYPED", "_either")  # `progress roll Beacon`
        if not (also := _ALSO_SAID.get(piece.phrases[0])) or piece.optional:
            return said
        if piece.phrases[0] == "with" and isinstance(following, Slot) and takes(self.schema, following.name) is NUMBER:
            also = "_WITH_SO_MANY_TYPED"  # a plus would be its sign
        if may_name and self.is_word(following) and piece.phrases[0] == "with":
            return self.named(f"_by_means_of{{{self.terminal([*piece.phrases, 'using', 'plus'])}}}", "_either")
        pause = " | _TYPED _PAUSE" * (may_name and self.is_word(following))
        whose = " (_TYPED again _OWNS)?" * (piece.phrases[0] == "against" and self.is_word(following))
        return self.named(f"{'_ROLL_IT_TYPED? _by_whom? ' * may_name}({said} | {also}{pause}){whose}", "_either")

    def slot(self, slot: Slot, field: str, preceding: Piece = None, following: Piece = None) -> str:
        if field in ("who", STORY):
            return field
        taken = takes(self.schema, slot.name)
        before, symbols, after = "", "SIGNED" if slot.signed else taken.symbols, ""
        if taken is NUMBER and not slot.signed:
            if slot.default != 0 and isinstance(following, Words) and following.phrases[0] in _DICE:
                symbols = "NUMBER"  # `+1d` is one die more, and not one in all
            column = column_of(self.schema, slot.name)
            symbols += ' | _BRACKET_TYPED NUMBER ")"' + (f" | {column_terminal(self.schema, column)}" if column else "")
        if taken is NUMBER and (isinstance(following, Words) or self.is_word(following)):
            symbols += " | A_SINGLE" * (not (slot.signed or (isinstance(following, Words) and following.optional)))
            after = '(_MORE_TYPED | _TYPED "-")? _POINTS_IN_TYPED?'
        elif taken in (NAME, TEXT):
            before = "(_TYPED _CALLED)?"
            if self.is_word(preceding):  # `takes a mild interest` writes nothing
                symbols = symbols.replace("LABEL_TYPED", "_SET_APART_TYPED LABEL_TYPED")
        elif taken.is_word or self.is_thing(slot):
            before = "(_TYPED _THEIR)?"
        return self.named(f"{before} ({symbols}) {after} -> {field}")

    def bare_slot(self, slot: Slot, field: str) -> str:
        """A stat or a choice with nothing before it, so that it can be inflected as a verb."""
        return self.named(f"{takes(self.schema, slot.name).symbols} -> {field}")
