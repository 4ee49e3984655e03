"""Measures sound, and says what is wrong with it."""

import numpy as np
import pyloudnorm
from scipy import signal

from .dsp import RATE, Wave, frames, gain

MAX_PEAK = -1.5
LOUDNESS_TOLERANCE = 1.0
MAX_EDGE = -40.0
MIN_LOOP_SECONDS = 45
MAX_SEAM = 1.0
MAX_SPREAD = 4.0


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def true_peak(wave: Wave) -> float:
    """The peak in dBFS, counting those between samples."""
    return decibels(np.abs(signal.resample_poly(wave, 4, 1)).max())


def loudness(wave: Wave) -> float:
    """LUFS (ITU-R BS.1770) as played on two speakers, padded to the meter's 0.4 s block."""
    stereo = np.column_stack([wave, wave]) if wave.ndim == 1 else wave
    padded = np.pad(stereo, ((0, max(0, frames(0.4) - len(wave))), (0, 0)))
    return float(pyloudnorm.Meter(RATE).integrated_loudness(padded))


def with_loudness(wave: Wave, target: float) -> Wave:
    return wave * gain(target - loudness(wave))


def spread(wave: Wave) -> float:
    """How much louder the loudest eighth of a piece is than the quietest, in LU."""
    return float(np.ptp([loudness(part) for part in np.array_split(wave, 8)]))


def seam(wave: Wave) -> float:
    """The sharpest bend where a loop turns over, relative to the sharpest within 20 ms of it."""
    reach = frames(0.02)
    bends = np.abs(np.diff(np.concatenate([wave[-reach:], wave[:reach]]), 2, axis=0))
    across = [reach - 2, reach - 1]
    return float(bends[across].max() / np.delete(bends, across, axis=0).max())


def faults(wave: Wave, target: float, loops: bool) -> list[str]:
    checks = [
        (true_peak(wave) <= MAX_PEAK, f"peaks above {MAX_PEAK} dBFS"),
        (abs(loudness(wave) - target) <= LOUDNESS_TOLERANCE, f"is not at {target} LUFS"),
    ]
    if loops:
        checks += [
            (len(wave) >= frames(MIN_LOOP_SECONDS), f"is shorter than {MIN_LOOP_SECONDS} s"),
            (seam(wave) <= MAX_SEAM, "clicks at the loop"),
            (spread(wave) <= MAX_SPREAD, f"varies by more than {MAX_SPREAD} LU"),
        ]
    else:
        checks.append((decibels(np.abs(wave[[0, -1]]).max()) <= MAX_EDGE, "clicks at an end"))
    return [fault for passed, fault in checks if not passed]
