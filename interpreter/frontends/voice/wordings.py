"""The lines that one guess may stand for: with its pauses as commas, with a homophone, or without the talk after it."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.parser.story import NEVER_IN_ASIDES
from sayroll.grammar.speech.network import said
from sayroll.grammar.suggest.spelling import closest
from sayroll.interpreter.frontends.voice.messages import Guess, Kind

# What each costs, in the decoder's scores.
HOMOPHONE = 1.0
COMMAS = RESPELT = 0.1
NEAR_NAME = 1.5
TALK_AFTER = 2.0

NAME_WORDS = 3
TALK_WORDS = 3  # fewer may be a misheard end of the command

_HOMOPHONES = {"two": "to", "sixty": "six d", "forty": "four d", "eighty": "eight d", "for": "four", "to": "two",
               "than": "then", "it": "at"}  # fmt: skip
_AT_A_TABLE = {"role": "roll", "roles": "rolls", "writer": "rider", "writers": "riders", "every one": "everyone",
               "he'll": "heal", "heel": "heal", "dye": "die", "tales": "tails", "hitpoints": "hit points",
               "array": "a ray", "slight of": "sleight of", "in check": "int check",
               "plus free": "plus three"}  # fmt: skip
_UNLIKELY_TENS = re.compile(r"\b(ac|c|dc|see) (fif|six|seven|eigh|nine)ty\b")  # worth a question, however clear
_SPLIT_TEEN = re.compile(r"\b(four|six|seven|eigh|nine)t? (to|two|the|at|in) \w{1,3}$")  # "nine to me"
_AN = re.compile(r"\b(on|with|for|of|get|make|take|heal|use|have|give me) (?:and|in)(?= [aeiou])")
_ITS = re.compile(r"\b(with|using|of|from|makes?|ends?|fails?) it's\b")
_A_WHILE = re.compile(r"for eight (round|minute|hour|day)$")
# Or asking the odds would roll.
_MAY_BE_ODDS = re.compile(r"^(but|what's)(?= .* (rolls?|attacks?|shoots?)\b)|^both(?= \w+ (rolls|attacks)\b)")
_MAY_BE_WHO = re.compile(r"^you(?= (is|has|wins|goes)\b)")
_SPELLED = re.compile(r"(.*) (?:spelled|spelt)((?: [a-z]\b){2,})(.*)")
_QUALIFYING = NEVER_IN_ASIDES.union(NUMBER_WORDS, ("dc", "ac", "advantage", "disadvantage", "don't", "actually"))
_ASKING_FOR = re.compile(
    r"(help|let|remind|roll|show|tell) me .|(give|get|make) me (an?|another|some|the|that|your) |for me$"
)
OPENS_A_MODIFIER = ("with", "against", "versus", "at")
_GOING_ON = (*OPENS_A_MODIFIER, "for", "to", "on", "from", "by", "in")


class Wording(NamedTuple):
    text: str
    score: float
    guess: Guess
    is_cut_short: bool = False  # the words that it leaves out may have belonged to it


def wordings(guess: Guess, best: Guess, players: Iterable[str], *, is_called: bool) -> Iterator[Wording]:
    words, names = guess.words.split(), {word for name in players for word in said(name)}

    def worded(text: str, cost: float = 0, *, is_cut_short: bool = False) -> Wording:
        text = _ITS.sub(r"\1 its", _AN.sub(r"\1 an", text))
        return Wording(capitalised(text, ("I", *players)), guess.score - cost, guess, is_cut_short)

    if spelled := _SPELLED.fullmatch(guess.words):  # the letters stand for the words that the name was heard as
        before, name = spelled[1].split(), spelled[2].replace(" ", "").title()
        for count in range(min(len(before) - 1, NAME_WORDS), -1, -1):
            yield worded(" ".join([*before[: len(before) - count], name]) + spelled[3], (NAME_WORDS - count) / 100)
        return
    yield worded(guess.words)
    if (teen := _UNLIKELY_TENS.sub(r"\1 \2teen", guess.words)) != guess.words:
        yield worded(teen)
    if (teen := _SPLIT_TEEN.sub(r"\1teen", guess.words)) != guess.words and words[-1] not in ("hit", *NUMBER_WORDS):
        yield worded(teen, HOMOPHONE / 2)
    if (single := _A_WHILE.sub(r"for a \1", guess.words)) != guess.words:
        yield worded(single)
    if (odds := _MAY_BE_ODDS.sub("odds", guess.words)) != guess.words and is_called:
        yield worded(odds, HOMOPHONE / 2)
    if (asked := _MAY_BE_WHO.sub("who", guess.words)) != guess.words and is_called:
        yield worded(asked, RESPELT)
    if " a the " in guess.words:
        yield worded(guess.words.replace(" a the ", " of the "))
    if is_called and (guess.kind is Kind.TALK or "me" in words):
        yield from (worded(text, cost) for text, cost in _respelt(guess.words, names.difference(NUMBER_WORDS)))
    for at, word in enumerate(words[:-1] if is_called or guess.kind is Kind.COMMAND else ()):
        if word in _HOMOPHONES:
            yield worded(" ".join([*words[:at], _HOMOPHONES[word], *words[at + 1 :]]), HOMOPHONE)
    if guess.pauses and is_called:
        yield worded(" ".join(word + "," * (at in guess.pauses) for at, word in enumerate(words, 1)), COMMAS)
    for at in guess.pauses if is_called else ():
        rest = words[at:]
        may_belong = (
            len(rest) < TALK_WORDS
            or rest[0] in _GOING_ON
            or not (_QUALIFYING | names).isdisjoint(rest + best.words.split()[at:])
        )
        yield worded(" ".join(words[:at]), TALK_AFTER - at / 100, is_cut_short=may_belong)


def _respelt(heard: str, names: set[str]) -> Iterator[tuple[str, float]]:
    """English has commoner spellings for what a table says: "lunar" for Luna, "role" for roll."""
    text = heard
    for common, ours in _AT_A_TABLE.items():
        text = re.sub(rf"\b{common}\b", ours, text)
    if text != heard:
        yield text, RESPELT
    words = text.split()
    for at, word in enumerate(words):
        for name in closest(word, names, 1) if word not in names else ():
            # A line seldom opens with such a word, and `bites me` may well be for Mae. `Give me a spot check` is not.
            is_likely = not at or (word == "me" and not _ASKING_FOR.match(" ".join(words[at - 1 :])))
            yield " ".join([*words[:at], name, *words[at + 1 :]]), RESPELT if is_likely else NEAR_NAME


def capitalised(text: str, names: Iterable[str]) -> str:
    """With these names as they are written, which matters in a note."""
    for name in names:
        if name.replace(" ", "").isalpha():
            text = re.sub(rf"\b{name.lower()}\b", name, text)
    return text
