"""The model's words and how common each is, read from the head of its OpenFst n-gram file."""

import struct
from pathlib import Path

import numpy as np

_MAGIC = 2125659606


class Dictionary:
    def __init__(self, model: Path) -> None:
        data = (model / "graph" / "Gr.fst").read_bytes()
        header = struct.Struct("<ii5si8siiQqqq")
        magic, _, kind, _, _, _, tables, *_ = header.unpack_from(data)
        if (magic, kind) != (_MAGIC, b"ngram") or not tables & 3:
            raise ValueError("Gr.fst is not an n-gram model with a table of words")
        self.ids, at = _symbols(data, header.size)
        if tables & 3 == 3:
            at = at + (at - header.size) if data.startswith(data[header.size : at], at) else _symbols(data, at)[1]
        words = dict(zip(self.ids.values(), self.ids, strict=True))
        ids, costs = _unigrams(data, at)
        order = np.argsort(costs, kind="stable")
        self.costs = dict(zip(map(words.__getitem__, ids[order].tolist()), costs[order].tolist(), strict=True))
        """Each word's negative log probability in everyday speech, commonest first."""

    def __contains__(self, word: str) -> bool:
        return word in self.costs


def _symbols(data: bytes, at: int) -> tuple[dict[str, int], int]:
    """A symbol table, and where it ends."""
    at += 8 + struct.unpack_from("<i", data, at + 4)[0]
    count = struct.unpack_from("<q", data, at + 8)[0]
    at += 16
    ids, number = {}, struct.Struct("<i").unpack_from
    for _ in range(count):
        end = at + 4 + number(data, at)[0]
        ids[data[at + 4 : end].decode()] = number(data, end)[0]
        at = end + 8
    return ids, at


def _unigrams(data: bytes, at: int) -> tuple[np.ndarray, np.ndarray]:
    """The arcs of state 0, which has no context. Three bitmaps come first, then five arrays of 32-bit values."""
    states, arcs, finals = struct.unpack_from("<QQQ", data, at)
    contexts, futures, ends = ((bits + 63) // 64 * 8 for bits in (2 * states + 1, arcs + states + 1, states))
    at += 24 + contexts
    bitmap = np.unpackbits(np.frombuffer(data, np.uint8, futures, at), bitorder="little")
    count = int(bitmap[1:].argmin())  # a 1 for each arc, and a 0 between states
    words = at + futures + ends + 4 * (states + 1)
    costs = words + 4 * (arcs + states + 1 + finals)
    return np.frombuffer(data, "<i4", count, words), np.frombuffer(data, "<f4", count, costs)
