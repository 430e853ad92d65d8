"""Roughly how English words sound, going by their spelling."""

import re
from difflib import SequenceMatcher

_SPELLINGS = {
    r"^kn|^gn|^pn": "n",
    r"^ps|^x|c(?=[eiy])|z": "s",
    r"^pt": "t",
    r"^wr|rh": "r",
    r"ph": "f",
    r"wh": "w",
    r"th": "T",
    r"t?[cs]h": "S",
    r"qu": "kw",
    r"x": "ks",
    r"ck|kh|[cq]": "k",
    r"(?<=[aeiouy])gh|(?<=[aeiouy])h(?![aeiouy])|(?<=[aeiouy][^aeiouy])e$|(?<=[aeiouy][^aeiouy]{2})e$|'": "",
    r"gh": "g",
    r"(?<=.)y|ee|ea|ie": "i",
    r"oo|ew": "u",
    r"a[uw]|ow": "o",
}
_SPELLING = re.compile("|".join(f"({pattern})" for pattern in _SPELLINGS))
_SOUNDS = ("", *_SPELLINGS.values())
_BROAD = str.maketrans("eiouybdgvmTj", "aaaaaptkfnfS")
_DOUBLED = re.compile(r"(.)(?=\1)")


def sound_of(spelling: str) -> str:
    return _DOUBLED.sub("", _SPELLING.sub(lambda match: _SOUNDS[match.lastindex or 0], spelling))


def broad(sound: str) -> str:
    """The same, with the vowels and the consonants that are easily confused made one."""
    return _DOUBLED.sub("", sound.translate(_BROAD))


def shared_sounds(one: str, other: str) -> float:
    """The share of their sounds that two lines have in common, wherever their words are split."""
    first, second = (broad("".join(map(sound_of, line.lower().split()))) for line in (one, other))
    return SequenceMatcher(None, first, second).ratio()
