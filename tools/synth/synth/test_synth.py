"""Shows that each check catches the fault that it is for."""

import unittest

import numpy as np

from .arranger import read_bar
from .dsp import Wave, fade, hertz, timeline
from .measure import faults, loudness

TARGET = -20.0


def tone(seconds: float) -> Wave:
    """The standard's reference: 997 Hz on two speakers measures as its peak level."""
    return 0.1 * np.sin(2 * np.pi * 997 * timeline(seconds))


class MeasureTest(unittest.TestCase):
    def test_clean_sounds_pass(self) -> None:
        self.assertAlmostEqual(loudness(tone(2)), TARGET, delta=0.1)
        self.assertEqual(faults(fade(tone(1)), TARGET, loops=False), [])
        self.assertEqual(faults(tone(45), TARGET, loops=True), [])

    def test_peak(self) -> None:
        self.assertEqual(faults(10 * fade(tone(1)), 0, loops=False), ["peaks above -1.5 dBFS"])

    def test_loudness(self) -> None:
        self.assertEqual(faults(fade(tone(1)) / 2, TARGET, loops=False), ["is not at -20.0 LUFS"])

    def test_cut_effect(self) -> None:
        self.assertEqual(faults(tone(1)[10:], TARGET, loops=False), ["clicks at an end"])

    def test_cut_loop(self) -> None:
        self.assertEqual(faults(tone(46)[:-3], TARGET, loops=True), ["clicks at the loop"])

    def test_short_loop(self) -> None:
        self.assertEqual(faults(tone(44), TARGET, loops=True), ["is shorter than 45 s"])

    def test_uneven_loop(self) -> None:
        wave = np.concatenate([tone(18), tone(6) / 2, tone(24)])
        self.assertEqual(faults(wave, TARGET, loops=True), ["varies by more than 4.0 LU"])


class NotationTest(unittest.TestCase):
    def test_pitches(self) -> None:
        self.assertEqual(hertz("A4"), 440)
        self.assertAlmostEqual(hertz("C5"), 523.25, places=2)
        self.assertEqual(hertz("F#3"), hertz("Gb3"))

    def test_bars_must_be_full(self) -> None:
        self.assertEqual(list(read_bar("C5:2 - E5", 4)), [("C5", 0, 2), ("E5", 3, 1)])
        with self.assertRaisesRegex(ValueError, "has 3 eighths, not 4"):
            list(read_bar("C5:2 E5", 4))
