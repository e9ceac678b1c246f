"""The sound effects, all in the music's key of D major so that they never clash with it."""

from collections.abc import Callable

import numpy as np

from tools.sound.synth import (
    Samples,
    band,
    bell,
    brush,
    faded,
    glide,
    keys,
    loudness,
    mallet,
    mix,
    pitch,
    pitches,
)

COMBO_SCALE = "D5 E5 F#5 A5 B5 D6 E6 F#6"
# Loudness in dB: the more often a sound comes, the quieter it is.
FAINT, QUIET, PLAIN, PROUD = -33, -28, -23, -19


def effects() -> dict[str, Samples]:
    return {name: _finished(sound, level) for name, (level, sound) in recipes().items()}


def recipes() -> dict[str, tuple[int, Samples]]:
    combos = {
        f"combo-{step}": (PLAIN, mix([(0, bell(note, 0.32)), (0, 0.3 * mallet(note - 12, 0.2))]))
        for step, note in enumerate(pitches(COMBO_SCALE), 1)
    }
    return combos | {
        "move": (FAINT, _knock("B5", "A5", 0.035, 0.15)),
        "turn": (FAINT + 2, glide(pitch("A4"), pitch("E5"), 0.07)),
        "hold": (QUIET, mix([(0, 0.5 * _air(0.12)), (0.01, _run(mallet, "A4 E5", 0.045, 0.11))])),
        "lock": (QUIET - 2, _knock("D5", "D4", 0.075, 0.3)),
        "drop": (
            QUIET + 1,
            mix([(0, _knock("A4", "D3", 0.16, 0.45)), (0, _knock("D5", "A4", 0.07, 0.2))]),
        ),
        "clear": (PLAIN, mix([(0, 0.3 * _air(0.25)), (0, _run(mallet, "D5 F#5 A5", 0.035, 0.28))])),
        "quad": (PROUD, _flourish("D5 F#5 A5 D6", 0.045, 0.55, "D3 A3 D4")),
        "spin": (
            PLAIN + 1,
            mix([(0, glide(62, 81, 0.13)), (0.05, _run(bell, "B5 F#5 E6", 0.04, 0.3))]),
        ),
        "all-clear": (PROUD, _flourish("D5 E5 F#5 A5 B5 D6 F#6 A6", 0.055, 0.7, "D4 F#4 A4")),
        "level": (PLAIN + 1, _run(bell, "A4 D5 E5 A5", 0.08, 0.4)),
        "garbage": (
            QUIET,
            mix([(0, _knock("D4", "B2", 0.16, 0.6)), (0.07, _knock("F#4", "D3", 0.18, 0.6))]),
        ),
        "danger": (QUIET + 2, _run(keys, "F#4 G4 F#4", 0.12, 0.03)),
        "count": (PLAIN - 1, mallet(pitch("A4"), 0.22)),
        "go": (PLAIN + 2, _run(bell, "D5 A5 D6", 0.006, 0.45)),
        "over": (
            PLAIN,
            mix(
                [
                    (0, _run(keys, "F#4 E4 D4", 0.17, 0.05)),
                    (0.51, _run(keys, "B2 F#3 B3", 0.01, 0.55)),
                ]
            ),
        ),
        "win": (PROUD, _flourish("A4 D5 F#5 A5 F#5 D6", 0.1, 0.65, "D3 A3 F#4")),
        "best": (
            PROUD,
            mix(
                [
                    (0, _flourish("G5 B5 D6 A5 C#6 E6", 0.085, 0.35, "G3 D4 B4")),
                    (0.55, _flourish("A5 D6 F#6", 0.025, 0.8, "D4 F#4 A4")),
                ]
            ),
        ),
        "ui-move": (FAINT, mallet(pitch("E5"), 0.05)),
        "ui-select": (QUIET, _run(mallet, "D5 A5", 0.045, 0.12)),
        "ui-back": (QUIET - 1, _run(mallet, "D5 A4", 0.045, 0.12)),
        "fault": (QUIET + 1, _run(mallet, "F4 C#4", 0.085, 0.16)),
    }


def _run(
    instrument: Callable[[float, float], Samples], notes: str, gap: float, ring: float
) -> Samples:
    return mix((step * gap, instrument(note, ring)) for step, note in enumerate(pitches(notes)))


def _flourish(notes: str, gap: float, ring: float, chord: str) -> Samples:
    """Bells over a piano chord."""
    return mix(
        [(0, _run(bell, notes, gap, ring)), (0, 0.25 * _run(keys, chord, 0.008, ring - 0.15))]
    )


def _knock(start: str, end: str, length: float, grit: float) -> Samples:
    tone = glide(pitch(start), pitch(end), length)
    return mix([(0, tone), (0, grit * brush(length / 2, 500, 2200))])


def _air(length: float) -> Samples:
    return brush(length, 1200, 3500, attack=length / 5)


def _finished(sound: Samples, level: int) -> Samples:
    # The silence at the end takes the filter's wrap-around, and the codec's ringing.
    clean = faded(band(np.pad(sound, (32, 480)), 70, 7000), 0.002, 0.015)
    return np.asarray(clean * 10 ** ((level - loudness(clean).max()) / 20))
