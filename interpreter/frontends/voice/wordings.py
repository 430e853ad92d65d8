"""The lines that one guess may stand for: with its pauses as commas, with a homophone, or without the talk after it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sayroll.grammar.parser.matchers import NEVER_IN_ASIDES
from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.speech.network import said
from sayroll.interpreter.frontends.voice.messages import Guess, Kind

# What each costs, in the decoder's scores.
HOMOPHONE = 1.0
COMMAS = 0.1
TALK_AFTER = 2.0

TALK_WORDS = 3  # fewer may be a misheard end of the command

_HOMOPHONES = {"two": "to", "sixty": "six d", "forty": "four d", "eighty": "eight d", "for": "four", "to": "two"}
_UNLIKELY_TENS = re.compile(r"\b(ac|c|dc|see) (fif|six|seven|eigh|nine)ty\b")  # worth a question, however clear
_SPELLED = re.compile(r"\b(?:\w+ )?(?:spelled|spelt)((?: [a-z]\b){2,})")
_QUALIFYING = NEVER_IN_ASIDES.union(NUMBER_WORDS, ("dc", "ac", "advantage", "disadvantage", "don't", "actually"))
_GOING_ON = ("with", "against", "versus", "at", "for", "to", "on", "from", "by", "in")


class Wording(NamedTuple):
    text: str
    score: float
    guess: Guess
    is_cut_short: bool = False  # the words that it leaves out may have belonged to it


def wordings(guess: Guess, best: Guess, players: Iterable[str], *, is_called: bool) -> Iterator[Wording]:
    words = guess.words.split()

    def worded(text: str, cost: float = 0, *, is_cut_short: bool = False) -> Wording:
        text = _SPELLED.sub(lambda match: match[1].replace(" ", "").title(), text)
        return Wording(capitalised(text, players), guess.score - cost, guess, is_cut_short)

    yield worded(guess.words)
    if (teen := _UNLIKELY_TENS.sub(r"\1 \2teen", guess.words)) != guess.words:
        yield worded(teen)
    if " a the " in guess.words:
        yield worded(guess.words.replace(" a the ", " of the "))
    for at, word in enumerate(words[:-1] if guess.kind is Kind.COMMAND else ()):
        if word in _HOMOPHONES:
            yield worded(" ".join([*words[:at], _HOMOPHONES[word], *words[at + 1 :]]), HOMOPHONE)
    if guess.pauses and is_called:
        yield worded(" ".join(word + "," * (at in guess.pauses) for at, word in enumerate(words, 1)), COMMAS)
    for at in guess.pauses if guess.kind is Kind.TALK and is_called else ():
        rest = words[at:]
        names = {word for name in players for word in said(name)}
        may_belong = (
            len(rest) < TALK_WORDS
            or rest[0] in _GOING_ON
            or not (_QUALIFYING | names).isdisjoint(rest + best.words.split()[at:])
        )
        yield worded(" ".join(words[:at]), TALK_AFTER - at / 100, is_cut_short=may_belong)


def capitalised(text: str, names: Iterable[str]) -> str:
    """With these names as they are written, which matters in a note."""
    for name in names:
        if name.replace(" ", "").isalpha():
            text = re.sub(rf"\b{name.lower()}\b", name, text)
    return text
