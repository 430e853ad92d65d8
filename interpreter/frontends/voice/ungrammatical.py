"""The parser forgives small words anywhere, so part of a word can pass for one: "fifteen" for "the ten"."""

import re
from collections.abc import Iterable

from sayroll.grammar.parser.numbers import NUMBER_WORDS
from sayroll.grammar.speech.network import said

_NUMBER = "|".join(NUMBER_WORDS)
_NOT_ENGLISH = re.compile(
    r"\b(an?|the) (an?|the|and|or|for|of|to|with|at|in|is|got|have|please|each|both|i|he|she|we|they|every(one|body))\b"
    r"|\ban [bcdgjkpqtvwy]"
    rf"|\bthe ({_NUMBER})( damage| feet| got| plus| minus| against| with| on (?!the)|$)"
    rf"|\b({_NUMBER}) (an?|the) (feet|damage|got|plus|minus|against|versus|with)\b"
    rf"|\b(ac|dc|see) (an?|the) ({_NUMBER})\b"
    r"|\b(to|at|with|against|on) (i|he|she|we|they)( |$)"
    rf"|\b({_NUMBER}) (i|he|she|we|they)$"
    r"|^(me|him|them|us) (?!too|and|as|next)"
    r"|\b(set|show|is) (i|you|he|she|we|they|me|him)'s"
    r"|^(i|we|you|they) (is|has|tries|rolls|attacks|takes|casts|makes)\b"
    r"|^(can|do|does|will) to\b"
    r"|\b(two|eight) (round|minute|hour|day)$"
    r"|\b(heal|give|attacks?|show) (we|he|she|they)\b(?! (is|are|has|have))"
    r"|\b(an?|the|(plus|minus) (die|dice))$"
    r"|^the (casts?|attacks) (?!on|of|is|are)"
    r"|\b(does|did|can|will) (me|him|them|us)\b"
    r"|^(an?|the|your) rolls? (?!for|of|was|is|from|by)"
)
_BESIDE_A_NAME = r"\ban? {0}\b|^(what's|let's|both) {0} (rolls|attacks) (?!for)|^what's {0} and {0} roll (?!for)"


def is_ungrammatical(words: str, players: Iterable[str]) -> bool:
    """Whether an article, a pronoun or an "eight" for "a" stands where nobody would say one."""
    names = "|".join(re.escape(" ".join(said(name))) for name in players)
    return bool(_NOT_ENGLISH.search(words) or (names and re.search(_BESIDE_A_NAME.format(f"({names})"), words)))
