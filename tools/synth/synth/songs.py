"""The music as text.

A bar is a chord, then its melody. A note lasts one eighth, or as many as follow its colon;
`-` is a rest. Bars are separated by `|`.
"""

from .arranger import Pattern, Section, Song
from .instruments import bass, bell, flute, guitar, horn, marimba, pad, shaker, woodblock

STROLL = """
C  E5:3 G5 C6:2    | Em B5:4 G5:2      | F  A5:3 G5 F5 A5  | C  G5:4 E5:2 |
Dm F5:3 E5 D5:2    | Am E5:2 A5:2 C5:2 | Dm D5:2 F5 E5 D5 C5 | G  D5:4 -:2
"""
STROLL_HOME = """
C  E5:3 G5 C6:2    | Em B5:3 D6 B5:2   | F  C6:3 A5 F5 A5  | C  G5:4 C6:2 |
F  A5:3 F5 D5:2    | G  G5:2 D5:2 B4:2 | C  C5:6           | C  -:4 E5 G5
"""
HILLTOP = """
F  A5:4 C6:2       | G  B5:2 A5:2 G5:2 | Em G5:4 B5:2      | Am A5:2 G5:2 E5:2 |
Dm F5:2 A5:2 D6:2  | Am C6:3 B5 A5:2   | F  A5:2 G5:2 F5:2 | G  G5:4 -:2
"""

MENU = Song(
    beats_per_minute=116,
    eighths_per_bar=6,
    swing=0.0,
    sections=[
        Section(STROLL, flute, 0.4),
        Section(STROLL_HOME, flute, 0.4),
        Section(HILLTOP, bell, 0.6),
        Section(STROLL_HOME, flute, 0.4),
    ],
    patterns=[
        Pattern(bass, "0:5 -", octave=2, level=0.36, pan=0),
        Pattern(guitar, "0 2 3 4 3 2", octave=3, level=0.26, pan=-0.5, hold=2.5),
        Pattern(marimba, "-:2 12:2 12:2", octave=4, level=0.07, pan=0.6),
        Pattern(pad, "012:6", octave=3, level=0.07, pan=0.3),
    ],
)

PICKING = """
C  E5 G5 - E5 C5:2 D5 E5 | Am A5:2 E5:2 -:2 C5 D5 | F  C5 F5 - A5 G5:2 F5:2 | G  D5:3 G5 -:4 |
C  E5 G5 - E5 C6:2 A5 G5 | Am A5:2 E5:2 -:2 D5 C5 | Dm D5 F5 - A5 F5:2 E5:2 | G  D5:4 -:4
"""
PICKING_HOME = """
C  E5 G5 - E5 C5:2 D5 E5 | Am A5:2 C6:2 -:2 A5 G5 | F  A5 C6 - A5 F5:2 A5:2 | C  G5:3 E5 -:4 |
Dm F5 A5 - F5 D5:2 E5 F5 | G  G5:2 D5:2 - B4 D5:2 | C  C5:2 E5 G5 C6:2 -:2  | C  -:8
"""
SHADE = """
F  A5:3 G5 F5:2 C5:2 | G  D5:3 E5 G5:4      | Em B5:3 A5 G5:2 E5:2 | Am E5:6 -:2 |
Dm F5:3 G5 A5:2 D6:2 | Am C6:3 A5 E5:4      | F  F5:2 A5:2 C6:2 A5:2 | G  G5:6 -:2
"""

SWAP = Song(
    beats_per_minute=112,
    eighths_per_bar=8,
    swing=0.18,
    sections=[
        Section(PICKING, marimba, 0.62),
        Section(PICKING_HOME, marimba, 0.62),
        Section(SHADE, flute, 0.28),
        Section(PICKING_HOME, bell, 0.42),
    ],
    patterns=[
        Pattern(bass, "0:2 - 0 2:2 3 -", octave=2, level=0.4, pan=0),
        Pattern(guitar, "-:2 123 - - 123 234 -", octave=3, level=0.2, pan=-0.5),
        Pattern(pad, "012:8", octave=3, level=0.055, pan=0.4),
        Pattern(shaker, "0 0 0 0 0 0 0 0", octave=7, level=0.045, pan=0.6),
        Pattern(woodblock, "-:2 0 -:3 2 -", octave=5, level=0.08, pan=0.3),
    ],
)

LADDER = """
Am A4 C5 E5 A5 - E5 G5:2 | F  A5:2 F5 C5 -:2 F5 G5 | C  E5 G5 C6:2 B5 G5 E5:2 | G  D5:3 G5 -:4 |
Am A4 C5 E5 A5 - A5 C6:2 | F  C6:2 A5 F5 -:2 A5 G5 | Dm F5 D5 F5 A5 G5 F5 E5 D5 | Em E5:4 -:4
"""
TREETOP = """
F  C6:3 A5 - F5 A5:2 | G  B5:3 G5 - D5 G5:2 | Em G5 A5 B5:2 E6:2 B5:2 | Am C6:3 A5 E5:4 |
Dm D5 F5 A5:2 D6:2 A5:2 | Am C6 B5 A5:2 E5:4 | F  F5 G5 A5:2 C6:2 A5:2 | G  B5:2 G5:2 D5:2 -:2
"""
LADDER_HOME = """
Am A4 C5 E5 A5 - E5 G5:2 | F  A5:2 F5 C5 -:2 F5 G5 | C  E5 G5 C6:2 D6 E6 C6:2 | G  B5:3 G5 -:4 |
F  A5 C6 A5 F5 - F5 A5:2 | Dm F5 A5 F5 D5 - D5 F5:2 | Em E5:2 G5:2 B4:2 E5:2 | Am A4:4 -:4
"""

BLOCKS = Song(
    beats_per_minute=124,
    eighths_per_bar=8,
    swing=0.0,
    sections=[
        Section(LADDER, marimba, 0.62),
        Section(TREETOP, flute, 0.28),
        Section(LADDER_HOME, marimba, 0.62),
    ],
    patterns=[
        Pattern(bass, "0 - 2 - 3 - 2 0", octave=2, level=0.42, pan=0),
        Pattern(guitar, "- 123 - 123 - 123 - 234", octave=3, level=0.2, pan=-0.5),
        Pattern(pad, "012:8", octave=3, level=0.055, pan=0.4),
        Pattern(woodblock, "-:2 0 -:3 0 2", octave=5, level=0.08, pan=0.4),
    ],
)

QUEST = """
Am A4:2 - A4 C5 E5 A5:2 | F  G5 F5:2 C5 -:2 C5 D5 | C  E5:2 - E5 G5 E5 C5:2 | G  D5:3 B4 G4:2 -:2 |
Am A4:2 - A4 C5 E5 A5:2 | F  C6 A5:2 F5 -:2 F5 G5 | Dm A5:2 F5:2 D5 E5 F5:2 | Em E5:6 -:2
"""
RALLY = """
F  C5:2 F5:2 A5:3 G5 | G  B5:2 G5:2 D5:4    | Em E5:2 G5:2 B5:3 A5 | Am C6:2 A5:2 E5:4 |
Dm F5:3 E5 D5:2 F5:2 | C  G5:3 F5 E5:2 G5:2 | F  A5:2 G5 F5 C5:2 F5:2 | G  G5:4 D5 B4 G4 -
"""

ORBS = Song(
    beats_per_minute=124,
    eighths_per_bar=8,
    swing=0.0,
    sections=[
        Section(QUEST, marimba, 0.6),
        Section(QUEST, flute, 0.3),
        Section(RALLY, horn, 0.32),
    ],
    patterns=[
        Pattern(bass, "0 - 0 0 - 0 2 3", octave=2, level=0.4, pan=0),
        Pattern(guitar, "012 - - 012 - - 123 -", octave=3, level=0.2, pan=-0.5, hold=1.5),
        Pattern(pad, "012:8", octave=3, level=0.055, pan=0.4),
        Pattern(woodblock, "-:2 0 -:3 0 2", octave=4, level=0.11, pan=0.4),
    ],
)

SONGS = {"music_menu": MENU, "music_swap": SWAP, "music_blocks": BLOCKS, "music_orbs": ORBS}
