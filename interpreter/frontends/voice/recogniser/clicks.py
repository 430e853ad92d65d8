"""Take the clatter of dice out of speech. A click is over in milliseconds, and the sounds of speech last longer."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

HOP = 32  # samples, and half of a slice
AROUND = 13  # slices on either side, whose median is what is going on besides a click
LEEWAY = 2.0  # times that median, which no band of a slice may exceed
BASS = 3  # bands that are left alone, since a low voice's own pulses are as sharp as clicks

CONTEXT = 2 * AROUND * HOP

_WINDOW = np.sin(np.pi * (np.arange(2 * HOP) + 0.5) / (2 * HOP))


def without_clicks(sound: np.ndarray) -> np.ndarray:
    padded = np.pad(sound, (HOP, HOP + -len(sound) % HOP), "reflect")
    spectra = np.fft.rfft(sliding_window_view(padded, 2 * HOP)[::HOP] * _WINDOW)
    sizes = np.pad(np.abs(spectra).astype(np.float32), ((AROUND, AROUND), (1, 1)), "reflect")
    sizes = sizes[:, :-2] + sizes[:, 1:-1] + sizes[:, 2:]
    usual = np.partition(sliding_window_view(sizes, 2 * AROUND + 1, axis=0), AROUND)[..., AROUND]
    kept = np.minimum(1, LEEWAY * usual / (sizes[AROUND:-AROUND] + 1))
    spectra[1:-2, BASS:] *= kept[1:-2, BASS:]  # the sound's own ends look like clicks
    slices = np.fft.irfft(spectra) * _WINDOW
    whole: np.ndarray = (slices[:-1, HOP:] + slices[1:, :HOP]).ravel()
    return whole[: len(sound)]
