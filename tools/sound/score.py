"""The notes of "Calm": six sections of eight bars, in D major, that lead back to the first."""

from dataclasses import dataclass

TEMPO = 96

# The bass note, then a voicing that moves little from its neighbours.
CHORDS = {
    "D": "D2 F#3 A3 C#4 E4",
    "D/F#": "F#2 F#3 A3 D4 E4",
    "Em": "E2 G3 B3 D4 F#4",
    "F#m": "F#2 F#3 A3 C#4 E4",
    "G": "G2 G3 B3 D4 F#4",
    "Gm": "G2 G3 Bb3 D4 E4",
    "Asus": "A2 G3 B3 D4 E4",
    "A": "A2 G3 A3 C#4 E4",
    "Bm": "B1 F#3 A3 B3 D4",
    "E7": "E2 G#3 B3 D4 F#4",
}
VERSE = "D Bm G Asus D/F# Bm Em A"
CHORUS = "G A F#m Bm Em F#m G Asus"
BRIDGE = "Bm F#m G D/F# Em E7 G A"
HOMEWARD = "G A F#m Bm Em D/F# G Gm"

# A bar is eight quavers: a note, `-` to hold it, or `.` to rest.
OPENING = """
    . . . . . . . .      | . . . . F#5 - D5 -   | B4 - - - - - . .     | . . . . . . . .
    . . . . . . . .      | . . . . F#5 - A5 -   | G5 - - - - - . .     | . . . . . . A4 C#5
"""
THEME = """
    E5 - - F#5 - - A4 -  | D5 - - - . B4 D5 E5  | F#5 - - D5 - - B4 -  | E5 - - - - - . .
    E5 - - F#5 - - A5 -  | B5 - - A5 F#5 - D5 - | E5 - - G5 F#5 - D5 - | C#5 - - - - - . .
"""
THEME_VARIED = """
    E5 - F#5 A5 - - F#5 E5 | D5 - - - . F#5 E5 D5 | B4 - D5 F#5 - - A5 - | E5 - - - . . B4 D5
    E5 - F#5 A5 - - D6 -   | B5 - - A5 F#5 - A5 - | G5 - F#5 E5 - - B4 - | C#5 - E5 - A4 - - -
"""
REFRAIN = """
    . D5 G5 A5 B5 - - -  | A5 - - E5 - - C#5 -  | . C#5 E5 F#5 A5 - - - | F#5 - - D5 - - B4 -
    . B4 E5 F#5 G5 - B5 - | A5 - - F#5 - - E5 - | D5 - - E5 F#5 - B4 -  | D5 - - - E5 - - -
"""
INTERLUDE = """
    F#5 - - - - - D5 -   | C#5 - - - - - A4 -   | B4 - - - D5 - G5 -   | F#5 - - - - - . .
    G5 - - - - - E5 -    | G#5 - - - - - B5 -   | B5 - - - A5 - G5 -   | E5 - - - - - . .
"""
REFRAIN_HOMEWARD = """
    . D5 G5 A5 B5 - D6 - | C#6 - - A5 - - E5 -  | . C#5 E5 F#5 A5 - C#6 - | B5 - - F#5 - - D5 -
    . B4 E5 F#5 G5 - B5 - | A5 - - F#5 - - D5 - | B4 - - D5 F#5 - - -    | E5 - - - D5 - - -
"""


@dataclass(frozen=True)
class Section:
    chords: str
    melody: str
    lead: str  # keys or bell
    drums: int = 0  # none, a shaker, or the whole kit
    ripple: bool = False  # broken chords in place of held ones


SECTIONS = (
    Section(VERSE, OPENING, "bell", ripple=True),
    Section(VERSE, THEME, "keys", drums=1),
    Section(CHORUS, REFRAIN, "keys", drums=2),
    Section(VERSE, THEME_VARIED, "bell", drums=2, ripple=True),
    Section(BRIDGE, INTERLUDE, "keys", ripple=True),
    Section(HOMEWARD, REFRAIN_HOMEWARD, "keys", drums=2),
)
