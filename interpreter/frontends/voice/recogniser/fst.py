"""A weighted transducer from the model's words to ours, in OpenFst's vector format."""

import struct
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from sayroll.interpreter.frontends.voice.recogniser.dictionary import FST_MAGIC, Dictionary, NGrams

ARC = np.dtype([("heard", "<i4"), ("meant", "<i4"), ("cost", "<f4"), ("target", "<i4")])
ENTRY, EXIT = 0, 1

_EXPANDED_MUTABLE_SORTED = 0x10000003


class Fragment:
    """Paths from ENTRY to EXIT: the ways to say one terminal."""

    size = 2

    def __init__(self, dictionary: Dictionary) -> None:
        self._symbol = dictionary.symbol
        self._rows: list[tuple[int, int, int, float, int]] = []

    def state(self, count: int = 1) -> int:
        """A new state, or the first of several."""
        self.size += count
        return self.size - count

    def path(self, source: int, target: int, heard: Sequence[str], meant: str, cost: float) -> None:
        for index, word in enumerate(heard, 1):
            onward = target if index == len(heard) else self.state()
            self._rows.append((source, self._symbol(word), self._symbol(meant), cost, onward))
            source, meant, cost = onward, "", 0

    @cached_property
    def table(self) -> tuple[np.ndarray, np.ndarray]:
        """Each arc's source, and the arcs."""
        return np.array([row[0] for row in self._rows], np.int32), np.array([row[1:] for row in self._rows], ARC)


class Fst(Fragment):
    """A whole graph. It starts at state 0."""

    size = 1

    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__(dictionary)
        self.finals: dict[int, float] = {}
        self._tables: list[tuple[np.ndarray, np.ndarray]] = []

    def skip(self, source: int, target: int, cost: float = 0, meant: str = "") -> None:
        """An arc on which nothing is heard. Kaldi cannot decode a cycle of these."""
        self.path(source, target, [""], meant, cost)

    def splice(self, fragment: Fragment, uses: Sequence[tuple[int, float, int]]) -> None:
        """Let a fragment lead from each (source, cost, target). Uses with one target share all but its first arcs."""
        sources, arcs = fragment.table
        opening = sources == ENTRY
        starts, costs, ends = (np.array(column) for column in zip(*uses, strict=True))
        targets, copy = np.unique(ends, return_inverse=True)
        inner = fragment.size - 2
        bases = (self.state(inner * len(targets)) - 2 + inner * np.arange(len(targets)))[:, None]
        copies = np.tile(arcs, (len(targets), 1))
        copies["target"] = np.where(arcs["target"] == EXIT, targets[:, None], arcs["target"] + bases)
        self._add(sources[~opening] + bases, copies[:, ~opening])
        firsts = copies[:, opening]
        if firsts.shape[1] > 60 and len(uses) > 2 * len(targets):  # a long list is worth a state of its own
            doors = self.state(len(targets)) + np.arange(len(targets))
            self._add(np.repeat(doors, firsts.shape[1]), firsts)
            for source, cost, door in zip(starts, costs, doors[copy], strict=True):
                self.skip(source, door, cost)
        else:
            firsts = firsts[copy]
            firsts["cost"] += costs[:, None]
            self._add(np.repeat(starts, firsts.shape[1]), firsts)

    def chatter(self, talk: NGrams, scale: float) -> int:
        """Add a bigram model that may end anywhere, and give the state where its sentences start."""
        first = self.state(len(talk.contexts))
        after = np.zeros(talk.words.max() + 1, np.int32)
        after[talk.contexts] = first + np.arange(len(talk.contexts))
        self._add(
            first + talk.sources, np.rec.fromarrays([talk.words] * 2 + [talk.costs * scale, after[talk.words]], ARC)
        )
        for state, cost in enumerate(talk.backoffs[1:].tolist(), first + 1):
            self.skip(state, first, cost * scale)
        self.finals |= dict.fromkeys(range(first, self.size), 0)
        return first + 1

    def encoded(self) -> bytes:
        sources, arcs = map(np.concatenate, zip(*self._tables, self.table, strict=True))
        order = np.lexsort((arcs["heard"], sources))
        # Each state is three words (its final cost and a 64-bit count), followed by four words for each arc.
        counts = np.bincount(sources, minlength=self.size)
        heads = 3 * np.arange(self.size) + 4 * (counts.cumsum() - counts)
        finals = np.full(self.size, np.inf, "<f4")
        finals[list(self.finals)] = list(self.finals.values())
        body = np.zeros(3 * self.size + 4 * len(arcs), "<i4")
        body[heads], body[heads + 1] = finals.view("<i4"), counts
        places = 3 * (sources[order] + 1) + 4 * np.arange(len(arcs))
        for offset, name in enumerate(("heard", "meant", "cost", "target")):
            body[places + offset] = arcs[name][order].view("<i4")
        fields = (FST_MAGIC, 6, b"vector", 8, b"standard", 2, 0, _EXPANDED_MUTABLE_SORTED, 0, self.size, len(arcs))
        return struct.pack("<ii6si8siiQqqq", *fields) + body.tobytes()

    def _add(self, sources: np.ndarray, arcs: np.ndarray) -> None:
        self._tables.append((sources.ravel().astype(np.int32), arcs.ravel()))
