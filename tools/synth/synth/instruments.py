"""Pitched instruments, which take a pitch and a duration, and unpitched noises."""

from collections.abc import Callable, Iterable

import numpy as np

from .dsp import RATE, Wave, decay, fade, glide, layer, noise, sine, timeline

Instrument = Callable[[float, float], Wave]

# Leaves room for the game to pitch a note up without aliasing.
HIGHEST_PARTIAL = RATE / 5


def struck(pitch: float, seconds: float, partials: Iterable[tuple[float, float, float]]) -> Wave:
    """Decaying partials, each a (multiple of the pitch, level, lifetime)."""
    time = timeline(seconds)
    total = np.zeros(len(time))
    for multiple, level, lifetime in partials:
        if pitch * multiple < HIGHEST_PARTIAL:
            total += level * np.sin(2 * np.pi * pitch * multiple * time) * np.exp(-time / lifetime)
    return fade(total, release=min(0.08, seconds / 2))


def marimba(pitch: float, seconds: float) -> Wave:
    partials = [(1, 1, 0.2), (2, 0.12, 0.1), (4, 0.35, 0.05), (9.9, 0.1, 0.015)]
    return struck(pitch, seconds + 0.5, partials)


def bell(pitch: float, seconds: float) -> Wave:
    partials = [(1, 0.8, 0.35), (1.003, 0.2, 0.4), (2, 0.3, 0.2), (3, 0.1, 0.12), (5.4, 0.1, 0.04)]
    return struck(pitch, seconds + 0.8, partials)


def metal(pitch: float, seconds: float) -> Wave:
    """A small bar, whose overtones are out of tune."""
    partials = [(1, 1, seconds / 4), (2.76, 0.7, seconds / 5), (5.4, 0.4, seconds / 8)]
    return struck(pitch, seconds, partials)


def guitar(pitch: float, seconds: float) -> Wave:
    # A string plucked a fifth of the way along.
    partials = [(n, np.sin(n * np.pi / 5) / n**1.3, 0.5 / n**0.8) for n in range(1, 13)]
    return struck(pitch, seconds + 0.15, partials)


def bass(pitch: float, seconds: float) -> Wave:
    # Strong overtones keep the line audible on a phone's speaker.
    partials = [(1, 1, 0.5), (2, 0.6, 0.3), (3, 0.3, 0.18), (4, 0.15, 0.1), (5, 0.08, 0.07)]
    return struck(pitch, seconds + 0.03, partials)


def blown(pitch: float, seconds: float, harmonics: Iterable[float]) -> Wave:
    """A held tone whose vibrato grows as it lasts."""
    time = timeline(seconds)
    vibrato = 1 + 0.005 * np.minimum(time / 0.6, 1) * np.sin(2 * np.pi * 5.2 * time)
    return layer(*(level * sine(n * pitch * vibrato) for n, level in enumerate(harmonics, 1)))


def flute(pitch: float, seconds: float) -> Wave:
    length = seconds + 0.05
    breath = 0.015 * noise(pitch, 4 * pitch, length)
    tone = blown(pitch, length, [1, 0.28, 0.12, 0.03]) + breath
    return fade(decay(tone, 2.0), 0.045, 0.12)


def horn(pitch: float, seconds: float) -> Wave:
    tone = blown(pitch, seconds + 0.05, [0.7, 0.5, 0.35, 0.2, 0.1, 0.05])
    return fade(decay(tone, 0.9), 0.02, 0.08)


def pad(pitch: float, seconds: float) -> Wave:
    voices = (blown(pitch * tune, seconds + 0.3, [0.5, 0.2, 0.1]) for tune in (0.998, 1.002))
    return fade(layer(*voices), 0.35, 0.45)


def bubble(start: float, end: float, seconds: float) -> Wave:
    pitches = glide(start, end, seconds)
    return decay(sine(pitches) + 0.2 * sine(2 * pitches), seconds / 3)


def knock(pitch: float) -> Wave:
    """A block of wood."""
    return struck(pitch, 0.14, [(1, 1, 0.025), (2.3, 0.5, 0.014), (3.9, 0.25, 0.008)])


def crunch(low: float, high: float, seconds: float, seed: int = 0) -> Wave:
    return decay(0.4 * noise(low, high, seconds, seed), seconds / 5)


def whoosh(start: float, end: float, seconds: float) -> Wave:
    """Air that swells while its pitch slides."""
    air = noise(20, min(start, end) / 2, seconds) * sine(glide(start, end, seconds))
    return fade(0.4 * air, seconds * 0.35, seconds * 0.65)


def shaker(pitch: float, seconds: float) -> Wave:
    return fade(crunch(1.5 * pitch, 9000, seconds / 2), attack=0.012)


def woodblock(pitch: float, _seconds: float) -> Wave:
    return knock(pitch)
