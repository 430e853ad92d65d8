"""A move's wordings as rules of the grammar, with the other ways in which each may be said."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sayroll.interpreter.features.added.moves.slots import (
    ARTICLES,
    NAME,
    NUMBER,
    PERSON,
    TEXT,
    choice_terminal,
    plain_verb,
    takes,
)
from sayroll.interpreter.features.added.moves.syntax import STORY, Pattern, Slot, Words
from sayroll.interpreter.features.added.schema import CHARACTER, Schema
from sayroll.interpreter.game import Refusal, keys

MAX_PIECES, MAX_OPTIONAL = 16, 6  # each optional one doubles the forms of a rule
_ALSO_SAID = {"with": "_USING_TYPED", "against": "_VERSUS_TYPED", "new": "_NEW_TYPED"}


class Options(NamedTuple):
    """The rules for a move's options: all of them, and those that do not open with a signed number."""

    every: str = ""
    worded: str = ""


def _literals(phrase: str) -> str:
    # The game's grammar lets only letters, digits and apostrophes into a phrase, so none can leave a literal.
    return " ".join('("plus" | "+")' if key == "plus" else f'"{key}"' for key in keys(phrase))


def _is_article(piece: Slot | Words) -> bool:
    return isinstance(piece, Words) and set(piece.phrases) <= set(ARTICLES)


def _names_a_roll(pattern: Sequence[Slot | Words]) -> bool:
    """Whether it opens as `fortune roll` does."""
    return keys(" ".join(piece.phrases[0] if isinstance(piece, Words) else "" for piece in pattern))[1:2] == ("roll",)


class Lark:
    """The rules of one game's moves."""

    def __init__(self, schema: Schema) -> None:
        self._schema = schema
        self.rules: dict[str, str] = {}
        self._names: dict[str, str] = {}  # by body

    def text(self) -> str:
        declared = [f"%declare {choice_terminal(self._schema, choice)}" for choice in self._schema.choices]
        return "\n".join([*declared, *(f"{name}: {body}" for name, body in self.rules.items())])

    def body(self, pattern: Pattern, fields: Mapping[str, str], options: Options | None = None) -> str:
        """`fields` has the command's field for each slot, with `who` for its subject. An option has no `options`."""
        is_whole, options = options is not None, options or Options()
        optional = [piece for piece in pattern if _is_article(piece) or (isinstance(piece, Words) and piece.optional)]
        if len(pattern) > MAX_PIECES or len(optional) > MAX_OPTIONAL:
            raise Refusal(f"A wording may have {MAX_PIECES} parts, with {MAX_OPTIONAL} that are optional or articles.")
        if len(optional) == len(pattern):
            raise Refusal("A wording needs a word other than an article.")
        opening = self._opening(pattern, fields, options.every)
        rest = pattern[2:] if opening else pattern
        parts = [
            self._slot(piece, fields, following)
            if isinstance(piece, Slot)
            else self._words(piece, following, may_name=bool(opening)) + "?" * (piece in optional)
            for piece, following in zip(rest, (*rest[1:], None), strict=False)
        ]
        for at, pair in enumerate(pairwise(rest)):
            match pair:
                case (Slot(name), Words(phrases)) if "times" in phrases and takes(self._schema, name) is NUMBER:
                    so_often = self.named(f"SO_OFTEN _MORE_TYPED? -> {fields[name]}")
                    parts[at : at + 2] = f"({parts[at]} {parts[at + 1]} | {so_often})", ""
        match rest:
            case (Slot(name, signed=True), *_) if not opening:
                unsigned = self.named(f"NUMBER -> {fields[name]}")
                parts = [f"(_ADDING_TYPED? {parts[0]} | _ADD_TYPED {unsigned})", *parts[1:], "_AS_A_BONUS_TYPED?"]
            case (Slot(name),) if self._is_a_check(pattern, fields):
                noun = f"_as_a_noun{{{parts[0]}, {options.every}, {options.worded or '_NEVER_TYPED'}}}"
                noun = noun if options.every else f"_roll_called{{{parts[0]}}}"
                return f"{opening} {parts[0]} | {noun}"
            case (Slot(name), *_) if name == STORY and not opening:
                parts[0] = "open_question"  # or any line at all would seem to begin this one
            case (Words(phrases, optional=False), *_) if is_whole and not self._names_a_character(pattern):
                called = f" | _CALL_THE_ROLL_TYPED {parts[0]}" * _names_a_roll(rest)
                return f"({parts[0]} | _TYPED _does{{doer, {self._terminal(phrases)}}}{called}) {' '.join(parts[1:])}"
        has_subject = opening and parts and fields.get(getattr(pattern[0], "name", "")) == "who"
        return " | ".join([" ".join([opening, *parts]), *(self._turned(pattern, parts) if has_subject else ())])

    def _turned(self, pattern: Pattern, parts: Sequence[str]) -> Iterator[str]:
        """The same in another order. `parts` follow its subject and verb."""
        match pattern:
            case (_, Words(("takes", *_)), *_, Slot(name)) if takes(self._schema, name) is TEXT and parts[1:]:
                yield f"_taken{{{self.named(' '.join(parts), '_thing')}}}"
                yield f"nameless {' '.join(parts[:-1])} _TO_WHOM_TYPED who {parts[-1]}"
            case (_, Words(("takes", *_)), *_):
                yield f"_taken{{{self.named(' '.join(parts), '_thing')}}}"
            case (_, Words(verbs), *_, Words(("with", *_)), last) if self._is_a_word(last) and self._verb(verbs):
                verb, head, word = self._verb(verbs), " ".join(parts[:-2]), parts[-1]
                yield f'nameless _does{{who, _USE_TYPED}} _THEIR? {word} "to" {verb} {head}'
                yield f"nameless (_WITH_TYPED {word} _act{{who, {verb}}} | _TYPED {word} _order{{who, {verb}}}) {head}"
            case (_, Words(("is",)), word) if self._is_a_word(word):
                yield f'nameless _MARK_AS_TYPED who "as"? {parts[0]}'

    def _is_a_word(self, piece: Slot | Words | None) -> bool:
        """Whether it is a slot for a stat or a choice."""
        return isinstance(piece, Slot) and takes(self._schema, piece.name).is_word

    def _names_a_character(self, pattern: Pattern) -> bool:
        return any(isinstance(each, Slot) and takes(self._schema, each.name).sheet == CHARACTER for each in pattern)

    def _is_a_check(self, pattern: Pattern, fields: Mapping[str, str]) -> bool:
        """Whether it is `$who rolls $skill`."""
        match pattern:
            case (Slot(who), Words(("rolls", *_)), skill) if fields.get(who) == "who":
                return self._is_a_word(skill) and takes(self._schema, who).sheet == CHARACTER
        return False

    def _words(self, piece: Words, following: Slot | Words | None, *, may_name: bool) -> str:
        """With `may_name`, the words before may be a move's name: `a face danger roll for Kira, iron`."""
        if all(phrase.startswith("who ") for phrase in piece.phrases) and (
            verb := self._verb([phrase.removeprefix("who ") for phrase in piece.phrases])
        ):
            return f"_who_does{{{verb}}}"
        said = self._terminal(piece.phrases)
        if not (also := _ALSO_SAID.get(piece.phrases[0])) or piece.optional:
            return said
        pause = " | _TYPED _PAUSE" * (may_name and self._is_a_word(following))
        return self.named(f"{'_ROLL_IT_TYPED? _by_whom? ' * may_name}({said} | {also}{pause})", "_either")

    def _verb(self, phrases: Sequence[str]) -> str:
        """The terminal of their plain forms, if each opens with a verb in -s."""
        firsts = [phrase.partition(" ") for phrase in phrases]
        if not all(plain_verb(verb) for verb, _, _ in firsts):
            return ""
        return self._terminal([f"{plain_verb(verb)} {rest}" for verb, _, rest in firsts])

    def _opening(self, pattern: Pattern, fields: Mapping[str, str], options: str) -> str:
        """A subject and its verb take any person, tense or call, and an order is for whoever was addressed."""
        match pattern:
            case (Slot(name), Words(phrases, optional=False), *_) if fields.get(name) == "who":
                if phrases == ("is",):
                    return "_is{who}"
                if phrases == ("'s",):
                    return "_whose{who}"
                if verb := self._verb(phrases):
                    if takes(self._schema, name).sheet != CHARACTER:
                        return f"_does{{who, {verb}}}"
                    return f"(_move_by{{{verb}}}{f' | _after_options{{{verb}, {options}}}' * bool(options)})"
            case (Slot(name) as other, Words(phrases, optional=False), *_) if name != STORY and self._verb(phrases):
                if takes(self._schema, name) == PERSON:  # `Vey helps Arlyn`, where the roll is Arlyn's
                    return f"_does{{{self._slot(other, fields, None)}, {self._verb(phrases)}}}"
            case (Slot(name), Slot() as verb, _, *_) if fields.get(name) == "who" and self._is_a_word(verb):
                return f"_TYPED _does{{who, {self._slot(verb, fields, None)}}}"  # `Vey shoots Ghoul`
        return ""

    def named(self, body: str, prefix: str = "slot") -> str:
        """A rule with this body, made once."""
        name = self._names.setdefault(body, f"{prefix}{len(self._names)}")
        self.rules[name] = body
        return name

    def _terminal(self, phrases: Sequence[str]) -> str:
        return self.named(" | ".join(map(_literals, phrases)), "_SAID")

    def _slot(self, slot: Slot, fields: Mapping[str, str], following: Slot | Words | None) -> str:
        if (field := fields.get(slot.name, STORY)) in ("who", STORY):
            return field
        counts = isinstance(following, Words) or self._is_a_word(following)
        taken = takes(self._schema, slot.name)
        symbols = "SIGNED" if slot.signed else taken.symbols + " | A_SINGLE" * (counts and taken is NUMBER)
        is_named = taken in (NAME, TEXT)
        after = ' (_MORE_TYPED | _TYPED "-")? _POINTS_IN_TYPED?' * (counts and taken is NUMBER)
        return self.named("(_TYPED _CALLED)? " * is_named + f"({symbols}){after} -> {field}")
