"""A move's wording as the body of a rule, with the other ways in which it may be said."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sayroll.interpreter.features.added.moves.pieces import Lark, Piece
from sayroll.interpreter.features.added.moves.slots import (
    ARTICLES,
    NUMBER,
    PERSON,
    TEXT,
    is_preposition,
    opening_words,
    takes,
)
from sayroll.interpreter.features.added.moves.syntax import STORY, Pattern, Slot, Words
from sayroll.interpreter.game import Refusal, keys

MAX_PIECES, MAX_OPTIONAL = 16, 6  # each optional one doubles the forms of a rule


class Options(NamedTuple):
    """The rules for a move's options: all of them, and those that do not open with a signed number."""

    every: str = ""
    worded: str = ""


def _is_optional(piece: Piece) -> bool:
    return isinstance(piece, Words) and (piece.optional or set(piece.phrases) <= set(ARTICLES))


def _names_a_roll(pattern: Pattern) -> bool:
    """Whether it opens as `fortune roll` does."""
    return keys(" ".join(piece.phrases[0] if isinstance(piece, Words) else "" for piece in pattern))[1:2] == ("roll",)


class Ways:
    """`fields` has the command's field for each slot, with `who` for its subject. An option has no `options`."""

    def __init__(self, lark: Lark, pattern: Pattern, fields: Mapping[str, str], options: Options | None = None) -> None:
        optional = sum(map(_is_optional, pattern))
        if len(pattern) > MAX_PIECES or optional > MAX_OPTIONAL:
            raise Refusal(f"A wording may have {MAX_PIECES} parts, with {MAX_OPTIONAL} that are optional or articles.")
        if optional == len(pattern):
            raise Refusal("A wording needs a word other than an article.")
        self._lark, self._pattern, self._fields = lark, pattern, fields
        self._is_option, self._options = options is None, options or Options()
        self._has_subject = isinstance(pattern[0], Slot) and fields.get(pattern[0].name) == "who"
        self._opening = self._subject_and_verb()
        self._rest = pattern[2:] if self._opening else pattern
        self._parts = self._in_lark()  # one for each of the rest

    def body(self) -> str:
        ways = [" ".join([self._opening, *self._parts]) if self._opening else self._with_no_subject(self._parts)]
        if self._ends_in_a_choice():
            short = self._parts[:-2]
            ways.append(
                f"_TYPED ({' '.join([self._opening, *short]) if self._opening else self._with_no_subject(short)})"
            )
        if self._opening and self._has_subject and self._parts:
            ways += [*self._turned(), *self._word_first(), *self._by_initials()]
        return " | ".join(ways)

    def _slot(self, slot: Slot, preceding: Piece = None, following: Piece = None) -> str:
        return self._lark.slot(slot, self._fields.get(slot.name, STORY), preceding, following)

    def _subject_and_verb(self) -> str:
        """They take any person, tense or call, and an order is for whoever was addressed."""
        lark, options = self._lark, self._options.every
        match self._pattern:
            case (_, Words(("is",), optional=False), *_) if self._has_subject:
                return "_is{who}"
            case (_, Words(("'s",), optional=False), *_) if self._has_subject:
                return "_whose{who}"
            case (Slot(name) as who, Words(phrases, optional=False), *_) if verb := lark.verb(phrases):
                if self._has_subject and lark.is_character(who):
                    return f"(_move_by{{{verb}}}{f' | _after_options{{{verb}, {options}}}' * bool(options)})"
                if self._has_subject or takes(lark.schema, name) == PERSON:  # `Vey helps Arlyn` with Arlyn's roll
                    return f"_does{{{self._slot(who)}, {verb}}}"
            case (_, Slot() as word, _, *_) if self._has_subject and lark.is_word(word):
                return f"_TYPED _does{{who, {lark.bare_slot(word, self._fields[word.name])}}}"  # `Vey shoots Ghoul`
        return ""

    def _in_lark(self) -> list[str]:
        lark, rest, parts, preceding = self._lark, self._rest, [], None
        for piece, following in pairwise((*rest, None)):
            if isinstance(piece, Slot):
                parts.append(self._slot(piece, preceding, following))
            elif piece:
                parts.append(lark.words(piece, following, may_name=bool(self._opening)) + "?" * _is_optional(piece))
            preceding = preceding if _is_optional(piece) else piece
        numbers = {name for name in self._fields if takes(lark.schema, name) is NUMBER}
        for at, pair in enumerate(pairwise(rest)):
            match pair:
                case (Slot(name), Words(phrases)) if "times" in phrases and name in numbers:
                    so_often = lark.named(f"SO_OFTEN _MORE_TYPED? -> {self._fields[name]}")
                    parts[at : at + 2] = f"({parts[at]} {parts[at + 1]} | {so_often})", ""
                case (Slot(name, signed=False), Words(phrases, optional=True)) if name in numbers:
                    single = lark.named(f"A_SINGLE -> {self._fields[name]}")  # only with its word: `a die`
                    parts[at : at + 2] = f"({parts[at]} {parts[at + 1]} | {single} {lark.terminal(phrases)})", ""
                case (Slot(name, signed=False), Words(("d",))) if name in numbers:
                    parts[at] = f"({parts[at]} | _TYPED)"  # `d10`
        return parts

    def _ends_in_a_choice(self) -> bool:
        """Whether its last slot may be left out with its preposition, and asked for: `I resist`, `mark progress`."""
        before, last = (None, None, *self._rest)[-2:]
        is_a_choice = self._lark.is_word(last) or self._lark.is_thing(last)
        words = [min(len(keys(said)) for said in each.phrases) for each in self._rest if isinstance(each, Words)]
        has_enough = self._opening or (sum(words) > 2 and len(words) == len(self._rest) - 1)
        return bool(is_a_choice and is_preposition(before) and has_enough) and not self._is_option

    def _with_no_subject(self, parts: Sequence[str]) -> str:
        lark, pattern, first, rest = self._lark, self._pattern, parts[0], " ".join(parts[1:])
        match pattern:
            case (Slot(name, signed=True), *_):
                unsigned = lark.named(f"NUMBER -> {self._fields[name]}")
                return f"_bonus{{{first}, {unsigned}}} {rest} _of_the_bonus?"
            case (Words(("with",)), Slot(), Words(optional=False), *_) if self._is_option:
                return f"({first} | _TYPED) {rest}"  # `2 extra dice`
            case (Slot(name), *_) if name == STORY:
                return f"open_question {rest}"  # or any line at all would seem to begin this one
            case (Words(phrases, optional=False), *_) if not self._is_option:
                doer = "_one_of_us" if any(map(lark.is_character, pattern)) else "_anyone"
                called = f" | _CALL_THE_ROLL_TYPED {first}" * _names_a_roll(pattern)
                ways = f"({first} | _TYPED _does{{{doer}, {lark.terminal(phrases)}}}{called}) {rest}"
                if called and isinstance(pattern[1], Words) and pattern[1].phrases == ("roll",):
                    ways += f" | _CALL_THE_ROLL_TYPED {first} {' '.join(parts[2:])}"  # `roll for engagement`
                if len(parts) == len(pattern) > 3 and is_preposition(pattern[-2]) and lark.is_thing(pattern[-1]):
                    ways += f" | _TYPED {self._parts[-1]} {' '.join(self._parts[:-2])}"  # `Beacon mark progress`
                return ways
        return f"{first} {rest}"

    def _turned(self) -> Iterator[str]:
        """The same with another verb, or none."""
        lark, parts, (every, worded) = self._lark, self._parts, self._options
        match self._pattern:
            case (who, Words(("rolls", *_)), Slot() as skill) if lark.is_character(who) and lark.is_word(skill):
                noun = lark.bare_slot(skill, self._fields[skill.name])
                yield f'{self._opening} ("plus" | "+" | "with") {noun}'
                yield (
                    f"_as_a_noun{{{noun}, {every}, {worded or '_NEVER_TYPED'}}}" if every else f"_roll_called{{{noun}}}"
                )
            case (who, Words(("rolls", *_)), *rest) if lark.is_character(who):
                end = next((at for at, piece in enumerate(rest) if is_preposition(piece)), len(rest))
                if end and all(isinstance(piece, Words) or lark.is_word(piece) for piece in rest[:end]):
                    noun = lark.named(" ".join(parts[:end]), "_noun")  # `a resistance roll for Vey, with prowess`
                    yield f"_roll_named{{{noun}}} {' '.join(parts[end:])}"
            case (_, Words(("takes", *_) as verbs), _, *_, Slot(name) as text) if takes(lark.schema, name) is TEXT:
                what = " ".join(parts[:-1])
                text_first = f"{self._slot(text)} _as {what}"
                yield f"_taken{{{lark.named(f'{what} {parts[-1]} | {text_first}', '_thing')}}}"
                yield f"nameless (_act{{who, {lark.verb(verbs)}}} {text_first} | {what} _TO_WHOM_TYPED who {parts[-1]})"
            case (_, Words(("takes", *_)), *_):
                yield f"_taken{{{lark.named(' '.join(parts), '_thing')}}}"
            case (_, Words(("is",)), word) if lark.is_word(word):
                yield f'nameless _MARK_AS_TYPED who "as"? {parts[0]}'
            case (_, Words(("is",)), Words(("not",)), *_):
                yield f"who _IS_NOT_TYPED {' '.join(parts[1:])}"

    def _word_first(self) -> Iterator[str]:
        """Of `$who attacks $whom with $skill`: `uses fight to attack Ghoul`, `makes a fight attack on Ghoul`."""
        lark, parts, verbs = self._lark, self._parts, self._pattern[1]
        verb = lark.verb(verbs.phrases) if isinstance(verbs, Words) else ""
        for at, (piece, following) in enumerate(pairwise(self._rest)):
            if verb and isinstance(piece, Words) and piece.phrases[0] == "with" and lark.is_word(following):
                word, others = parts[at + 1], " ".join([*parts[:at], *parts[at + 2 :]])
                yield f"_word_first{{{word}, {verb}}} {others}"
                yield f"_word_as_a_kind{{{word}, {verb}}} {'_UPON_TYPED' * lark.is_character(self._rest[0])} {others}"
                if isinstance(following, Slot) and lark.is_character(self._rest[0]):  # `Tom shoots Thug`
                    yield f'_TYPED _does{{who, {lark.bare_slot(following, "as_verb")}}} "at"? {others}'
                return

    def _by_initials(self) -> Iterator[str]:
        """`Kira FD +edge`. They follow a name at once, and open with a capital."""
        if initials := self._lark.initials.get(words := opening_words(self._pattern)):
            named = [at for at, piece in enumerate(self._rest) if isinstance(piece, Words) and not piece.optional]
            rest = " ".join(self._parts[named[len(words) - 2] + 1 :])
            subject = "(named_one _UNBROKEN_TYPED | _does{who, _ROLL_THE_MOVE_TYPED})"
            yield f"{subject} _SET_APART_TYPED {self._lark.terminal([initials])} {rest}"
