"""The model's words and how common each is, read from its OpenFst n-gram file."""

import struct
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

FST_MAGIC = 2125659606
TALK_WORDS = 10_000
COMMON_WORDS = 40_000  # rarer words are often names or misspellings, with doubtful pronunciations
RAREST_PAIR = 15.0


class NGrams(NamedTuple):
    """A bigram model. State 0 has no context, and state 1 starts a sentence. Costs are negative log probabilities."""

    contexts: np.ndarray  # by state: the word before
    backoffs: np.ndarray  # by state: the cost of falling back to state 0
    endings: np.ndarray  # by state: the cost of ending the sentence there, where that is known
    sources: np.ndarray  # these three by arc
    words: np.ndarray
    costs: np.ndarray


class Dictionary:
    def __init__(self, model: Path) -> None:
        data = (model / "graph" / "Gr.fst").read_bytes()
        header = struct.Struct("<ii5si8siiQqqq")
        magic, _, kind, _, _, _, tables, *_ = header.unpack_from(data)
        if (magic, kind) != (FST_MAGIC, b"ngram") or not tables & 3:
            raise ValueError("Gr.fst is not an n-gram model with a table of words")
        self._words, self._numbers, at = _symbols(data, header.size)
        if tables & 3 == 3:
            at = at + (at - header.size) if data.startswith(data[header.size : at], at) else _symbols(data, at)[2]
        whole = _ngrams(data, at)
        ids, costs = whole.words[whole.sources == 0], whole.costs[whole.sources == 0]
        order = np.argsort(costs, kind="stable")[:COMMON_WORDS]
        words = self.words(ids[order].tolist())
        self.costs = dict(zip(map(words.__getitem__, ids[order].tolist()), costs[order].tolist(), strict=True))
        """Each common word's negative log probability in everyday speech, commonest first."""
        self.talk = _pruned(whole, ids[order[:TALK_WORDS]], costs[order[:TALK_WORDS]], ids[order])
        self.size = int(self._numbers.max()) + 1
        self.number = lru_cache(20_000)(self._number)
        self.added: dict[str, int] = {}

    def __contains__(self, word: str) -> bool:
        return bool(self.number(word))

    def symbol(self, word: str) -> int:
        """The number of one of the model's words, or of any other that we print. No word is 0."""
        if not word:
            return 0
        return self.number(word) or self.added.setdefault(word, self.size + len(self.added))

    def words(self, numbers: Collection[int]) -> dict[int, str]:
        """Those of the model's that have these numbers."""
        wanted = np.isin(self._numbers, list(numbers))
        return dict(zip(self._numbers[wanted].tolist(), map(bytes.decode, self._words[wanted]), strict=True))

    def _number(self, word: str) -> int:
        """0 for a word that the model lacks."""
        wanted = word.encode(errors="replace")
        at = min(int(self._words.searchsorted(wanted[: self._words.itemsize])), len(self._words) - 1)
        return int(self._numbers[at]) if self._words[at] == wanted else 0


def _symbols(data: bytes, at: int) -> tuple[np.ndarray, np.ndarray, int]:
    """A symbol table's words in order, their numbers, and where it ends. A dict would take four times the memory."""
    at += 8 + struct.unpack_from("<i", data, at + 4)[0]
    count = struct.unpack_from("<q", data, at + 8)[0]
    at += 16
    words, numbers, number = [], [], struct.Struct("<i").unpack_from
    for _ in range(count):
        end = at + 4 + number(data, at)[0]
        words.append(data[at + 4 : end])
        numbers.append(number(data, end)[0])
        at = end + 8
    spellings = np.array(words)
    order = spellings.argsort()
    return spellings[order], np.array(numbers, np.int32)[order], at


def _ngrams(data: bytes, at: int) -> NGrams:
    """Three bitmaps come first, then five arrays of 32-bit values. A bitmap has a 0 between states."""
    states, arcs, finals = struct.unpack_from("<QQQ", data, at)
    at += 24

    def take(kind: str, count: int) -> np.ndarray:
        nonlocal at
        values = np.frombuffer(data, kind, count, at)
        at += values.nbytes
        return values

    tree, futures, ends = (take("u1", (bits + 63) // 64 * 8) for bits in (2 * states + 1, arcs + states + 1, states))
    contexts, words, backoffs = take("<i4", states + 1), take("<i4", arcs), take("<f4", states + 1)
    endings = np.full(states, np.inf, np.float32)
    endings[np.unpackbits(ends, bitorder="little")[:states] == 1] = take("<f4", finals)
    costs = take("<f4", arcs)
    short = 1 + int(np.unpackbits(tree, bitorder="little")[2:].argmin())  # the root and its children
    counts = np.diff(np.flatnonzero(np.unpackbits(futures, bitorder="little") == 0)[: short + 1]) - 1
    total = counts.sum()
    sources = np.repeat(np.arange(short), counts)
    return NGrams(contexts[:short], backoffs[:short], endings[:short], sources, words[:total], costs[:total])


def _pruned(whole: NGrams, ids: np.ndarray, unigram_costs: np.ndarray, alone: np.ndarray) -> NGrams:
    """The common pairs of `ids`, and the words of `alone`. A word is followed by state 2 + its place in `ids`."""
    places = np.full(whole.words.max() + 1, -1, np.int32)
    places[ids] = np.arange(len(ids))
    states = np.where(places[whole.contexts] < 0, -1, places[whole.contexts] + 2)
    states[:2] = 0, 1
    backoffs, endings = np.zeros(len(ids) + 2, np.float32), np.full(len(ids) + 2, np.inf, np.float32)
    endings[states[states >= 0]] = whole.endings[states >= 0]
    backoffs[states[states > 0]] = whole.backoffs[states > 0]
    sources = states.astype(np.int32)[whole.sources]
    priors = np.concatenate([[-np.inf, 2], unigram_costs], dtype=np.float32)
    keep = (sources >= 0) & (places[whole.words] >= 0) & (priors[sources] + whole.costs < RAREST_PAIR)
    keep |= (sources == 0) & np.isin(whole.words, alone)
    contexts = np.concatenate([[0, 0], ids])
    return NGrams(contexts, backoffs, endings, sources[keep], whole.words[keep], whole.costs[keep])
