"""One sound for each event. Those with a pitch are in C major, like the music."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .dsp import Wave, decay, fade, frames, gain, glide, hertz, layer, mix, noise, reverb, sine
from .instruments import (
    Instrument,
    bell,
    bubble,
    crunch,
    flute,
    guitar,
    horn,
    knock,
    marimba,
    metal,
    whoosh,
)

# Loudness in LUFS: the more often an event happens, the quieter it is.
FAINT, SOFT, NORMAL, BIG = -29.0, -24.0, -20.0, -17.0


@dataclass(frozen=True)
class Effect:
    loudness: float
    dry: Wave
    room: float = 0.15

    def render(self) -> Wave:
        wave = reverb(self.dry, 0.6, self.room)
        audible = np.flatnonzero(np.abs(wave) > np.abs(wave).max() * gain(-54))
        # The codec smears an attack backward, so it needs a moment of silence to spread into.
        return mix([(0.005, fade(wave[: audible[-1]], attack=0.001))])


def run(instrument: Instrument, notes: str, step: float, hold: float = 0.1) -> Wave:
    """Notes `step` seconds apart; a step of 0 makes a chord."""
    return mix((i * step, instrument(hertz(note), hold)) for i, note in enumerate(notes.split()))


def flutter(wave: Wave, start: float, end: float) -> Wave:
    """Chops a wave at a rate that slides from `start` to `end` times a second."""
    return wave * (0.55 + 0.45 * sine(np.geomspace(start, end, len(wave), dtype=np.float64)))


def boom() -> Wave:
    # Saturation adds the overtones that a small speaker needs.
    body = np.tanh(2.5 * layer(bubble(190, 42, 0.55), 0.8 * crunch(90, 900, 0.7)))
    return layer(decay(body, 0.25), 0.35 * crunch(900, 4500, 0.3))


def splinters() -> Wave:
    pitches = [240, 390, 310, 520, 440]
    return mix(
        (0.037 * i, 0.75**i * layer(knock(pitch), crunch(600, 3500, 0.08, i)))
        for i, pitch in enumerate(pitches)
    )


def chime(note: str) -> Wave:
    return layer(0.7 * run(bell, note, 0), run(marimba, note, 0), crunch(2500, 6000, 0.04) / 5)


def fanfare() -> Wave:
    return mix(
        [
            (0, run(horn, "G4 C5 E5", 0.12)),
            (0.36, 0.6 * run(horn, "C4 E5 G5", 0, 0.24)),
            (0.66, 0.6 * run(horn, "F4 C5 A5", 0, 0.14)),
            (0.84, 0.6 * run(horn, "G4 D5 B5", 0, 0.14)),
            (1.02, 0.55 * run(horn, "C4 G4 E5 C6", 0, 0.9)),
            (1.02, 0.4 * run(bell, "C6 E6 G6 C7 G6 C7 E7", 0.07)),
        ]
    )


def interface() -> dict[str, Effect]:
    return {
        "button": Effect(SOFT, layer(bubble(480, 900, 0.09), 0.3 * knock(1050))),
        "popup": Effect(
            SOFT, mix([(0, 0.5 * whoosh(500, 1800, 0.18)), (0.07, run(marimba, "G4 D5", 0.07))])
        ),
        "praise": Effect(
            BIG, layer(run(marimba, "C5 E5 G5 C6", 0.07), 0.5 * run(flute, "E5 G5 C6 E6", 0.07))
        ),
        "goal": Effect(NORMAL, run(bell, "G5 C6 G6", 0.09), 0.3),
        "collect": Effect(FAINT, layer(run(marimba, "G6", 0), 0.4 * knock(2090)), 0.05),
        "few_moves": Effect(NORMAL, run(flute, "A5 F5 A5 F5", 0.14)),
        "tick": Effect(FAINT, knock(1320), 0.05),
        "bonus": Effect(SOFT, run(guitar, "G5 C6", 0.05, 0.05)),
        "star": Effect(BIG, layer(run(bell, "C6", 0), 0.5 * bubble(260, 1040, 0.1)), 0.35),
        "win": Effect(BIG, fanfare(), 0.3),
        "lose": Effect(
            NORMAL,
            mix(
                [(0, run(flute, "G5 E5 D5", 0.25, 0.22)), (0.75, run(guitar, "A3 E4 C5", 0.03, 1))]
            ),
            0.3,
        ),
        "booster": Effect(NORMAL, run(bell, "C5 G5 E5 C6 G5 E6", 0.075), 0.3),
        "undo": Effect(SOFT, run(marimba, "C5 E5 G5", 0.06)[frames(0.35) :: -1]),
    }


def pieces() -> dict[str, Effect]:
    return {
        "select": Effect(SOFT, bubble(780, 1180, 0.08)),
        "swap": Effect(SOFT, layer(whoosh(700, 2000, 0.15), 0.5 * bubble(330, 620, 0.14))),
        "rejected": Effect(SOFT, mix([(0, bubble(370, 290, 0.13)), (0.12, bubble(290, 210, 0.2))])),
        "match": Effect(
            NORMAL,
            layer(
                run(marimba, "C5", 0), 0.5 * bubble(350, 1050, 0.05), crunch(1500, 4500, 0.05) / 4
            ),
        ),
        "land": Effect(FAINT, bubble(330, 150, 0.08), 0.05),
        "shuffle": Effect(
            NORMAL,
            layer(
                flutter(whoosh(600, 2400, 0.7), 12, 24),
                0.35 * run(marimba, "C5 A5 E5 C6 D5 G5 E5 A5 C6", 0.065),
            ),
        ),
    }


def specials() -> dict[str, Effect]:
    rotor = glide(260, 780, 0.6)
    return {
        "special_created": Effect(
            NORMAL, layer(run(bell, "G5 C6 E6 A6", 0.04), bubble(300, 1200, 0.2)), 0.3
        ),
        "line": Effect(NORMAL, layer(whoosh(4200, 700, 0.38), 0.6 * bubble(2100, 330, 0.32))),
        "bomb": Effect(BIG, boom(), 0.25),
        "rainbow": Effect(
            BIG,
            layer(run(bell, "C5 D5 E5 G5 A5 C6 D6 E6 G6 A6 C7", 0.05), whoosh(1200, 6000, 0.8)),
            0.4,
        ),
        "pair": Effect(
            BIG,
            mix(
                [
                    (0, bubble(200, 1600, 0.2)),
                    (0.12, boom()),
                    (0.12, 0.4 * run(horn, "C4 G4 C5 E5", 0, 0.35)),
                    (0.18, 0.3 * run(bell, "C7 G6 E6 C6", 0.06)),
                ]
            ),
            0.3,
        ),
        "propeller": Effect(
            NORMAL, fade(flutter(sine(rotor) + 0.3 * noise(500, 2500, 0.6), 20, 45), 0.05, 0.3)
        ),
        "hammer": Effect(
            NORMAL, layer(bubble(260, 70, 0.3), knock(420), 0.6 * crunch(400, 3000, 0.16))
        ),
    }


def board_elements() -> dict[str, Effect]:
    shards = (knock(pitch) for pitch in (2640, 3520, 2090, 3140, 3950))
    return {
        "ice": Effect(
            NORMAL,
            layer(0.6 * crunch(2500, 8000, 0.2), mix((0.03 * i, s) for i, s in enumerate(shards))),
            0.35,
        ),
        "crate": Effect(SOFT, splinters()),
        "vine": Effect(
            SOFT, layer(flutter(crunch(1500, 6000, 0.3), 45, 25), run(guitar, "G3", 0, 0.05))
        ),
        "moss": Effect(SOFT, mix((0.08 * i, bubble(150 + 35 * i, 380, 0.16)) for i in range(4))),
        "acorn": Effect(NORMAL, mix([(0, knock(620)), (0.07, run(marimba, "E5 A5 E6", 0.07))])),
        "countdown": Effect(SOFT, mix([(0, knock(880)), (0.11, knock(660))])),
        "portal": Effect(
            SOFT,
            decay(sine(glide(400, 1300, 0.4) + 90 * sine(glide(22, 30, 0.4))), 0.15, 0.04),
            0.4,
        ),
        "conveyor": Effect(
            FAINT,
            layer(
                whoosh(200, 320, 0.35), mix((0.055 * i, knock(300 + i % 2 * 70)) for i in range(6))
            ),
        ),
    }


def croak(pitch: float, seconds: float) -> Wave:
    throat = np.tanh(4 * sine(glide(pitch, 1.3 * pitch, seconds)))
    return fade(flutter(throat, 55, 70) ** 3, 0.01, 0.03)


def rattle(pitches: list[float], step: float, sound: Callable[[float], Wave] = knock) -> Wave:
    """Strikes `step` seconds apart, each softer than the last."""
    return mix((step * i, 0.8**i * sound(pitch)) for i, pitch in enumerate(pitches))


def materials() -> dict[str, Effect]:
    """What an element can ask for by `sound`. They are short and dry, to keep downloads small."""
    rumble = np.tanh(2 * flutter(crunch(70, 700, 0.8), 26, 9))
    dry = {
        "sift": (SOFT, fade(flutter(crunch(2200, 7500, 0.3), 70, 30), 0.025)),
        "splash": (
            NORMAL,
            layer(
                0.6 * crunch(900, 6000, 0.25),
                rattle([523, 659, 784, 1047], 0.06, lambda pitch: bubble(pitch, 2 * pitch, 0.12)),
            ),
        ),
        "clack": (FAINT, layer(rattle([1320, 1760], 0.06), 0.5 * bubble(500, 900, 0.08))),
        "crumble": (
            NORMAL,
            layer(
                bubble(190, 70, 0.2), crunch(300, 2600, 0.35), rattle([700, 930, 560, 1100], 0.055)
            ),
        ),
        "fizz": (
            SOFT,
            layer(knock(196), knock(294), 0.16 * fade(noise(3500, 8000, 0.35), 0.08, 0.2)),
        ),
        "drip": (SOFT, mix([(0, bubble(520, 220, 0.13)), (0.1, bubble(260, 660, 0.16))])),
        "croak": (SOFT, mix([(0, croak(262, 0.09)), (0.13, croak(330, 0.15))])),
        "thunk": (
            SOFT,
            layer(rattle([175, 233], 0.09), bubble(240, 120, 0.16), 0.5 * crunch(700, 2800, 0.12)),
        ),
        "rip": (SOFT, layer(flutter(whoosh(1800, 5200, 0.2), 60, 110), bubble(1568, 784, 0.1) / 3)),
        "prickle": (
            SOFT,
            layer(bubble(300, 520, 0.12), 0.7 * rattle([2093, 2637, 2349, 3136], 0.035)),
        ),
        "smash": (
            NORMAL,
            layer(
                crunch(1200, 5000, 0.2),
                rattle([1180, 1730, 1410, 2250, 1900], 0.045, lambda pitch: metal(pitch, 0.1)),
            ),
        ),
        "jingle": (NORMAL, rattle([1568, 2093, 2637, 3136], 0.06, lambda pitch: metal(pitch, 0.3))),
        "clank": (NORMAL, mix([(0, knock(900)), (0.07, layer(metal(262, 0.4), knock(330)))])),
        "rustle": (
            SOFT,
            layer(
                fade(flutter(crunch(1200, 5000, 0.3), 24, 16), 0.02),
                0.5 * rattle([659, 784, 880], 0.07, lambda pitch: bubble(pitch / 2, pitch, 0.07)),
            ),
        ),
        "shimmer": (
            SOFT,
            fade(sine(glide(660, 1760, 0.3) + 160 * sine(glide(18, 26, 0.3))), 0.02, 0.2),
        ),
        "thunder": (NORMAL, layer(rumble, 0.7 * flutter(crunch(900, 6000, 0.25), 50, 30))),
    }
    return {name: Effect(loudness, wave, 0.01) for name, (loudness, wave) in dry.items()}


def blocks() -> dict[str, Effect]:
    return {
        "block_shift": Effect(FAINT, bubble(620, 520, 0.04), 0.03),
        "block_turn": Effect(FAINT, layer(bubble(520, 1040, 0.07), 0.3 * knock(1570)), 0.05),
        "block_hold": Effect(SOFT, mix([(0, bubble(700, 400, 0.07)), (0.07, knock(780))]), 0.05),
        "block_go": Effect(NORMAL, run(horn, "C5 G5", 0.09, 0.14)),
        "block_level": Effect(NORMAL, run(horn, "E5 G5 A5 C6", 0.07, 0.08)),
        "block_lock": Effect(FAINT, layer(knock(260), bubble(220, 130, 0.08)), 0.05),
        "block_drop": Effect(
            SOFT, layer(bubble(300, 80, 0.18), 0.5 * knock(330), 0.3 * crunch(300, 2200, 0.08)), 0.1
        ),
        "block_rows": Effect(
            NORMAL, layer(run(marimba, "C5 G5 C6", 0.035), 0.5 * whoosh(900, 3600, 0.22))
        ),
        "block_spin": Effect(
            NORMAL, layer(flutter(bubble(400, 1600, 0.25), 20, 40), run(bell, "E6 A6", 0.08)), 0.25
        ),
    }


def battle() -> dict[str, Effect]:
    return {
        "orb_step": Effect(FAINT, layer(knock(1570), 0.6 * bubble(620, 880, 0.04)), 0.08),
        "orb_combo_low": Effect(NORMAL, chime("C4")),
        "orb_combo_high": Effect(NORMAL, chime("C5")),
        "strike": Effect(NORMAL, layer(bubble(520, 90, 0.16), 0.8 * crunch(700, 5000, 0.14))),
        "wave": Effect(NORMAL, run(horn, "A3 A3 E4", 0.12, 0.12)),
        "heal": Effect(SOFT, run(flute, "C5 E5 G5 C6", 0.06), 0.35),
        "hurt": Effect(
            NORMAL,
            layer(np.tanh(3 * bubble(240, 60, 0.3)), flutter(crunch(200, 1800, 0.35), 40, 18)),
        ),
        "enemy_down": Effect(
            NORMAL, mix([(0, whoosh(2400, 500, 0.25)), (0.05, bubble(900, 180, 0.3))]), 0.3
        ),
    }


def all_effects() -> dict[str, Effect]:
    return (
        interface() | pieces() | specials() | board_elements() | materials() | blocks() | battle()
    )
