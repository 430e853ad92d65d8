"""What a voice sounds like: its i-vector, by the extractor in the speech model, which Vosk uses but does not expose."""

import re
import struct
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sayroll.interpreter.frontends.voice.recogniser.sound import RATE, levelled

# Kaldi's features, with the small models' settings.
WINDOW, STEP, SPECTRUM = 400, 160, 512  # samples
LOWEST, HIGHEST = 20, 7600  # Hz
LIFTER = 22
CONTEXT = 3  # frames on either side

# In dB. Other frames would tell of the room, and make every voice in it alike.
ABOVE_ROOM = 18
DEPTH = (7, 25)  # below the loudest frames: in noise, and in quiet

POSTERIOR_SCALE = 0.1  # neighbouring frames are no independent evidence
KEPT = 32  # prints, since an utterance's start is compared again as it grows

_TAPER = np.hanning(WINDOW) ** 0.85
_ARRAY = re.compile(rb"([FD])([VMP]) \x04")


class Voiceprints:
    def __init__(self, model: Path) -> None:
        folder = model / "ivector"
        (self._projection,) = _arrays(folder / "final.mat")
        (totals,) = _arrays(folder / "global_cmvn.stats")
        self._usual = totals[0, :-1] / totals[0, -1]
        self._constants, _, self._weighted_means, self._precisions = _arrays(folder / "final.dubm")
        _, _, *extractor = _arrays(folder / "final.ie")
        bases, precisions = np.stack(extractor[: len(extractor) // 2]), np.stack(extractor[len(extractor) // 2 :])
        self._linear = precisions @ bases
        self._quadratic = bases.transpose(0, 2, 1) @ self._linear
        (self._offset,) = struct.unpack("<d", (folder / "final.ie").read_bytes().rpartition(b"Offset> \x08")[2][:8])
        self._bands, self._cosines = _filters(len(self._usual))
        self._recent: dict[int, np.ndarray] = {}  # by the sound's hash, so that no sound is kept

    def of(self, sound: np.ndarray) -> np.ndarray:
        """A vector of length one. The product of two is 1 for the same sound, and near 0 for unlike voices."""
        if (key := hash(sound.tobytes())) not in self._recent:
            self._recent = dict(list(self._recent.items())[-KEPT:]) | {key: self._extract(sound)}
        return self._recent[key]

    def _extract(self, sound: np.ndarray) -> np.ndarray:
        cepstra, loudness = self._cepstra(levelled(np.pad(sound, (0, WINDOW))))
        room, speech = np.percentile(loudness, (10, 90))
        voiced = loudness >= np.clip(room + ABOVE_ROOM, speech - DEPTH[1], speech - DEPTH[0])
        features = self._projected(cepstra)[voiced]
        centred = self._projected(cepstra - (cepstra.mean(axis=0) + self._usual) / 2)[voiced]
        scores = self._constants + centred @ self._weighted_means.T - np.square(centred) @ self._precisions.T / 2
        shares = np.exp(scores - scores.max(axis=1, keepdims=True))
        shares *= POSTERIOR_SCALE / shares.sum(axis=1, keepdims=True)
        linear = np.tensordot(shares.T @ features, self._linear, 2)
        linear[0] += self._offset
        vector = np.linalg.solve(np.eye(len(linear)) + np.tensordot(shares.sum(axis=0), self._quadratic, 1), linear)[1:]
        unit: np.ndarray = vector / np.linalg.norm(vector)
        return unit

    def _cepstra(self, sound: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        frames = sliding_window_view(sound.astype(np.float32), WINDOW)[::STEP]
        frames = frames - frames.mean(axis=1, keepdims=True)
        emphasised = frames - 0.97 * np.pad(frames, ((0, 0), (1, 0)), "edge")[:, :-1]
        power = np.abs(np.fft.rfft(emphasised * _TAPER, SPECTRUM)) ** 2
        cepstra = np.log(power @ self._bands + 1) @ self._cosines
        return cepstra.astype(np.float32), 10 * np.log10(np.square(frames).mean(axis=1) + 1)

    def _projected(self, cepstra: np.ndarray) -> np.ndarray:
        padded = np.pad(cepstra, ((CONTEXT, CONTEXT), (0, 0)), "edge")
        spliced = np.hstack([padded[at : at + len(cepstra)] for at in range(2 * CONTEXT + 1)])
        projected: np.ndarray = spliced @ self._projection[:, :-1].T + self._projection[:, -1]
        return projected.astype(np.float32)


def _filters(count: int) -> tuple[np.ndarray, np.ndarray]:
    """From a spectrum to mel bands, and from those to cepstra."""
    mels = np.log1p(np.fft.rfftfreq(SPECTRUM, 1 / RATE) / 700)
    edges, width = np.linspace(np.log1p(LOWEST / 700), np.log1p(HIGHEST / 700), count + 2, retstep=True)
    bands = np.maximum(0, 1 - np.abs(mels[:, None] - edges[1:-1]) / width)
    order = np.arange(count)
    cosines = np.cos(np.pi / count * (order[:, None] + 0.5) * order) * np.sqrt(np.where(order, 2, 1) / count)
    return bands, cosines * (1 + LIFTER / 2 * np.sin(np.pi * order / LIFTER))


def _arrays(path: Path) -> Iterator[np.ndarray]:
    """Each vector, matrix and packed symmetric matrix in one of Kaldi's files."""
    data, at = path.read_bytes(), 0
    if not data.startswith(b"\0B"):
        yield np.array([row.split() for row in data.strip(b"[] \r\n").splitlines()], np.float32)
    while found := _ARRAY.search(data, at):
        is_matrix, is_packed = found[2] == b"M", found[2] == b"P"
        shape = struct.unpack_from("<ixi" if is_matrix else "<i", data, found.end())
        at = found.end() + (9 if is_matrix else 4)
        count = shape[0] * (shape[0] + 1) // 2 if is_packed else int(np.prod(shape))
        values = np.frombuffer(data, "<f4" if found[1] == b"F" else "<f8", count, at)
        at += values.nbytes
        if is_packed:
            lower = np.zeros(shape * 2, np.float32)
            lower[np.tril_indices(shape[0])] = values
            yield lower + np.tril(lower, -1).T
        else:
            yield values.reshape(shape).astype(np.float32)
