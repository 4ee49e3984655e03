"""Writes the game's sounds, or checks the files that it ships."""

import argparse
import io
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from scipy import signal

from . import arranger, measure
from .dsp import RATE, Wave
from .effects import all_effects, materials
from .songs import SONGS

PROJECT = Path(__file__).resolve().parents[3] / "godot-project"
GAME_SOUNDS = "audio/sounds"
ADDON_SOUNDS = "addons/matchthree/sounds"
# What a GameBoard plays comes with the addon.
BOARD_EFFECTS = frozenset(
    "acorn bomb bonus booster conveyor countdown crate hammer ice land line match moss pair portal"
    " praise propeller rainbow rejected select shuffle special_created swap undo vine".split()
).union(materials())
MUSIC_LOUDNESS = -22.0
# The Web download must stay small, so the music is mono. It has next to nothing above 10 kHz.
MUSIC_DOWNSAMPLING = 2
# Rounding differs between processors, and the encoder magnifies it.
MAX_DRIFT = 0.03


@dataclass(frozen=True)
class Sound:
    path: Path
    wave: Wave
    loudness: float
    loops: bool

    def encode(self) -> bytes:
        wave = measure.with_loudness(self.wave, self.loudness)
        output = io.BytesIO()
        if not self.loops:
            # Godot takes half a millisecond to start an Ogg, and a cascade starts several at once.
            soundfile.write(output, wave, RATE, "PCM_16", format="WAV")
            return output.getvalue()
        rate = RATE // MUSIC_DOWNSAMPLING
        wave = signal.resample_poly(wave, rate, RATE, padtype="wrap")
        with soundfile.SoundFile(
            output, "w", rate, 1, "VORBIS", format="OGG", compression_level=1.0
        ) as file:
            # The encoder keeps each write on the stack, which a whole song would overflow.
            for start in range(0, len(wave), RATE):
                file.write(wave[start : start + RATE])
        return output.getvalue()


def all_sounds(project: Path) -> Iterator[Sound]:
    for name, effect in all_effects().items():
        folder = project / (ADDON_SOUNDS if name in BOARD_EFFECTS else GAME_SOUNDS)
        yield Sound(folder / f"{name}.wav", effect.render(), effect.loudness, loops=False)
    for name, song in SONGS.items():
        mono = arranger.render(song).mean(axis=1)
        yield Sound(project / GAME_SOUNDS / f"{name}.ogg", mono, MUSIC_LOUDNESS, loops=True)


def decode(data: bytes) -> Wave:
    wave, rate = soundfile.read(io.BytesIO(data))
    return np.asarray(signal.resample_poly(wave, RATE, rate, padtype="wrap"))


def holds(path: Path, data: bytes) -> bool:
    """Whether a file sounds like `data`. Bytes will not do: each Ogg gets a random serial."""
    try:
        stored = decode(path.read_bytes())
    except (FileNotFoundError, soundfile.LibsndfileError):
        return False
    fresh = decode(data)
    return stored.shape == fresh.shape and bool((stored - fresh).std() <= MAX_DRIFT * fresh.std())


def build(project: Path) -> None:
    for sound in all_sounds(project):
        sound.path.parent.mkdir(parents=True, exist_ok=True)
        data = sound.encode()
        if not holds(sound.path, data):
            sound.path.write_bytes(data)
            print(f"wrote {sound.path.name}")


def check(project: Path) -> Iterator[str]:
    """Prints the figures of each file, and yields every fault."""
    files = [*project.glob(f"{GAME_SOUNDS}/*"), *project.glob(f"{ADDON_SOUNDS}/*")]
    strays = {file for file in files if file.suffix != ".import"}
    for sound in all_sounds(project):
        strays.discard(sound.path)
        if not holds(sound.path, sound.encode()):
            yield f"{sound.path} is missing or out of date; run `python -m synth build`"
            continue
        wave = decode(sound.path.read_bytes())
        figures = (
            f"{sound.path.stem:16} {len(wave) / RATE:5.2f} s {measure.loudness(wave):6.1f} LUFS"
            f"  peak {measure.true_peak(wave):5.1f} dBFS"
        )
        if sound.loops:
            figures += f"  spread {measure.spread(wave):.1f} LU  seam {measure.seam(wave):.2f}"
            settings = sound.path.with_suffix(".ogg.import")
            if not settings.exists() or "loop=true" not in settings.read_text().splitlines():
                yield f"{settings} does not say loop=true"
        print(figures)
        for fault in measure.faults(wave, sound.loudness, sound.loops):
            yield f"{sound.path} {fault}"
    for path in sorted(strays):
        yield f"{path} is not made by the synthesizer"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m synth", description=__doc__)
    parser.add_argument("command", choices=["build", "check"])
    parser.add_argument("--folder", type=Path, default=PROJECT, help="the Godot project")
    arguments = parser.parse_args()
    try:
        if arguments.command == "build":
            build(arguments.folder)
        elif faults := list(check(arguments.folder)):
            sys.exit("\n".join(faults))
    except (OSError, ValueError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
