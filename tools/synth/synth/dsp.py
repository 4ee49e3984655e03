"""Oscillators, envelopes, filters and mixing. Times are in seconds, pitches in hertz."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44100

Wave = NDArray[np.float64]
"""Samples: one dimension for mono, or a row per frame for stereo."""

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
ACCIDENTALS = {"": 0, "#": 1, "b": -1}


def hertz(note: str) -> float:
    """The pitch of a note such as `A4`, `F#5` or `Bb3`."""
    key = SEMITONES[note[0]] + ACCIDENTALS[note[1:-1]] + 12 * int(note[-1])
    return 440 * 2 ** ((key - 57) / 12)


def frames(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return 10 ** (decibels / 20)


def timeline(seconds: float) -> Wave:
    return np.arange(frames(seconds), dtype=np.float64) / RATE


def sine(pitches: Wave) -> Wave:
    """A sine wave whose pitch is given for each sample."""
    return np.sin(2 * np.pi * np.cumsum(pitches) / RATE)


def glide(start: float, end: float, seconds: float) -> Wave:
    """Pitches that move evenly, to the ear, from `start` to `end`."""
    return np.geomspace(start, end, frames(seconds), dtype=np.float64)


def fade(wave: Wave, attack: float = 0.002, release: float = 0.02) -> Wave:
    """Eases a mono wave in and out, so that neither end clicks."""
    time = np.arange(len(wave)) / RATE
    ramp = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * np.sin(ramp * np.pi / 2) ** 2)


def decay(wave: Wave, lifetime: float, attack: float = 0.002) -> Wave:
    """Lets a mono wave die away like something struck."""
    return fade(wave * np.exp(-np.arange(len(wave)) / RATE / lifetime), attack)


def noise(low: float, high: float, seconds: float, seed: int = 0) -> Wave:
    """A band of noise with unit power."""
    white = np.random.default_rng(seed).standard_normal(frames(seconds))
    bandpass = signal.butter(3, [low, high], "bandpass", fs=RATE, output="sos")
    band = signal.sosfilt(bandpass, white)
    return np.asarray(band / band.std())


def mix(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """Adds mono waves, each starting at its own time."""
    placed = [(frames(start), wave) for start, wave in parts]
    total = np.zeros(max(start + len(wave) for start, wave in placed))
    for start, wave in placed:
        total[start : start + len(wave)] += wave
    return total


def layer(*waves: Wave) -> Wave:
    return mix((0, wave) for wave in waves)


def reverb(wave: Wave, seconds: float, wet: float, seed: int = 0) -> Wave:
    """Adds a room that rings for `seconds`. Two seeds give a stereo pair."""
    room = decay(noise(250, 5000, seconds, seed), seconds / 7, attack=0.025)
    echoes = signal.fftconvolve(wave, room / np.linalg.norm(room))
    return layer(wave, np.asarray(wet * echoes))


def wrap(wave: Wave, length: int) -> Wave:
    """Folds what rings past `length` frames onto the start, which makes a loop seamless."""
    padded = np.pad(wave, (0, -len(wave) % length))
    return np.asarray(padded.reshape(-1, length).sum(axis=0))
