"""Turns a song's text into a stereo loop."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np

from .dsp import Wave, fade, frames, hertz, mix, reverb, wrap
from .instruments import Instrument

STRUM_SECONDS = 0.012
# The codec's error differs at the two ends of a file, which would click. So the ends meet at
# zero, this long before the first beat, whose attack hides the dip.
LEAD_IN_SECONDS = 0.015


@dataclass(frozen=True)
class Section:
    bars: str
    lead: Instrument
    level: float


@dataclass(frozen=True)
class Pattern:
    """A bar of accompaniment. Digits count chord tones up from the root; several are strummed."""

    instrument: Instrument
    steps: str
    octave: int
    level: float
    pan: float
    hold: float = 1.0


@dataclass(frozen=True)
class Song:
    beats_per_minute: float
    eighths_per_bar: int
    swing: float
    sections: list[Section]
    patterns: list[Pattern]

    def seconds(self, eighths: int) -> float:
        """The time of an eighth; swing delays those between beats."""
        return (eighths + self.swing * (eighths % 2)) * 30 / self.beats_per_minute


@dataclass(frozen=True)
class Note:
    instrument: Instrument
    pitch: float
    start: float
    seconds: float
    level: float
    pan: float


def read_bar(text: str, eighths_per_bar: int) -> Iterator[tuple[str, int, int]]:
    """Each sounding step of a bar, as (name, first eighth, eighths)."""
    position = 0
    for step in text.split():
        name, _, count = step.partition(":")
        length = int(count or 1)
        if name != "-":
            yield name, position, length
        position += length
    if position != eighths_per_bar:
        raise ValueError(f"bar '{text.strip()}' has {position} eighths, not {eighths_per_bar}")


def chord_tone(chord: str, octave: int, index: int) -> float:
    third = 3 if chord.endswith("m") else 4
    semitones = (0, third, 7)[index % 3] + 12 * (index // 3)
    return hertz(f"{chord.removesuffix('m')}{octave}") * 2 ** (semitones / 12)


def bar_notes(song: Song, section: Section, bar: str, origin: int) -> Iterator[Note]:
    chord, melody = bar.split(maxsplit=1)
    eighth = song.seconds(2) / 2
    for name, at, length in read_bar(melody, song.eighths_per_bar):
        start = song.seconds(origin + at)
        yield Note(section.lead, hertz(name), start, length * eighth, section.level, 0.1)
    for part in song.patterns:
        for tones, at, length in read_bar(part.steps, song.eighths_per_bar):
            level = part.level * (0.8 if at % 2 else 1)
            for order, tone in enumerate(tones):
                pitch = chord_tone(chord, part.octave, int(tone))
                start = song.seconds(origin + at) + order * STRUM_SECONDS
                seconds = length * eighth * part.hold
                yield Note(part.instrument, pitch, start, seconds, level, part.pan)


@cache
def play(instrument: Instrument, pitch: float, seconds: float) -> Wave:
    return instrument(pitch, seconds)


def render(song: Song) -> Wave:
    bars = [(section, bar) for section in song.sections for bar in section.bars.split("|")]
    notes = [
        note
        for number, (section, bar) in enumerate(bars)
        for note in bar_notes(song, section, bar, number * song.eighths_per_bar)
    ]
    length = frames(song.seconds(len(bars) * song.eighths_per_bar))
    # A little unevenness keeps repeated notes from sounding like a machine.
    touches = np.random.default_rng(0).uniform(0.86, 1, len(notes))
    channels = []
    for seed, side in enumerate((-1, 1)):
        dry = mix(
            (
                LEAD_IN_SECONDS + note.start,
                play(note.instrument, note.pitch, note.seconds)
                * (note.level * touch * np.sqrt(1 + side * note.pan)),
            )
            for note, touch in zip(notes, touches, strict=True)
        )
        loop = wrap(reverb(dry, 1.6, 0.25, seed), length)
        channels.append(fade(loop, LEAD_IN_SECONDS, LEAD_IN_SECONDS))
    return np.column_stack(channels)
