"""Plays the score onto a ring of samples: what rings past the end sounds at the start."""

import re
from collections.abc import Iterator

import numpy as np

from tools.sound import score, synth
from tools.sound.synth import RATE, Samples

QUAVER = 30 / score.TEMPO
BAR = 8 * QUAVER
LENGTH = len(score.SECTIONS) * 8 * BAR
SWING = 0.08  # how late an off-beat quaver comes, in quavers
LOUDNESS = -28  # of the median three seconds, so that the effects stand above it


class _Ring:
    def __init__(self) -> None:
        self.dry = np.zeros((2, round(LENGTH * RATE)))
        self.sent = np.zeros(self.dry.shape[1])  # to the reverberation
        self._touch = np.random.default_rng(7)

    def play(
        self, quaver: int, sound: Samples, level: float, pan: float = 0, room: float = 1
    ) -> None:
        """No two notes are struck quite alike. `pan` runs from -1, left, to 1."""
        start = (quaver + SWING * (quaver % 2)) * QUAVER + self._touch.uniform(0.004, 0.014)
        where = (round(start * RATE) + np.arange(len(sound))) % len(self.sent)
        sound = sound * level * self._touch.uniform(0.88, 1)
        angle = (pan + 1) * np.pi / 4
        self.dry[0, where] += sound * np.cos(angle)
        self.dry[1, where] += sound * np.sin(angle)
        self.sent[where] += sound * room


def calm() -> Samples:
    """The loop, as frames of left and right."""
    ring = _Ring()
    for number, section in enumerate(score.SECTIONS):
        first = number * 64
        for bar, name in enumerate(section.chords.split()):
            root, *chord = synth.pitches(score.CHORDS[name])
            _harmony(ring, first + bar * 8, chord, section.ripple)
            _bass(ring, first + bar * 8, root, busy=section.drums == 2)
            _drums(ring, first + bar * 8, section.drums)
        for quaver, note, held in melody_notes(section.melody):
            if section.lead == "bell":
                ring.play(first + quaver, synth.bell(note, held * QUAVER + 0.9), 0.42, 0.15)
            else:
                ring.play(first + quaver, synth.keys(note, held * QUAVER - 0.08), 0.34, 0.1)
    sides = [
        synth.band(dry + _reverberation(ring.sent, side), 40, 7000)
        for side, dry in enumerate(ring.dry)
    ]
    level = np.median(synth.loudness((sides[0] + sides[1]) / 2, 3))
    return np.asarray(np.stack(sides, axis=1) * 10 ** ((LOUDNESS - level) / 20))


def melody_notes(melody: str) -> Iterator[tuple[int, int, int]]:
    """Each note's first quaver, pitch and length in quavers."""
    steps = re.findall(r"[^\s|]+", melody)
    for quaver, step in enumerate(steps):
        if step not in "-.":
            held = next(
                at for at, later in enumerate([*steps[quaver + 1 :], "."], 1) if later != "-"
            )
            yield quaver, synth.pitch(step), held


def _harmony(ring: _Ring, start: int, chord: list[int], ripple: bool) -> None:
    for voice, note in enumerate(chord):
        ring.play(start, synth.pad(note, BAR), 0.1, (-0.7, 0.7, -0.35, 0.35)[voice])
    if ripple:
        order = (0, 1, 2, 3, 1, 2, 3, 2) if start // 8 % 2 else (0, 2, 3, 1, 3, 2, 1, 2)
        for quaver, voice in enumerate(order):
            level = 0.3 if quaver % 2 else 0.37
            ring.play(start + quaver, synth.mallet(chord[voice], 1.3), level, voice * 0.3 - 0.55)
        return
    strikes = ((0, 3), (3, 2), (6, 1)) if start // 8 % 2 else ((0, 3), (3, 4))
    for quaver, held in strikes:
        for note in chord:
            ring.play(start + quaver, synth.keys(note, held * QUAVER - 0.1), 0.095, -0.3)


def _bass(ring: _Ring, start: int, root: int, busy: bool) -> None:
    line = ((0, 0, 3), (3, 0, 2), (6, 12, 1.5)) if busy else ((0, 0, 7.5),)
    for quaver, interval, held in line:
        level = 0.22 if quaver else 0.3
        ring.play(start + quaver, synth.bass(root + interval, held * QUAVER), level, room=0)


def _drums(ring: _Ring, start: int, drums: int) -> None:
    last_bar = start % 64 == 56
    for quaver in range(4 if last_bar else 8):  # a breath before each new section
        at = start + quaver
        if drums:
            shaker = synth.brush(0.1, 4000, 8000, attack=0.012, seed=at)
            ring.play(at, shaker, 0.1 if quaver % 2 else 0.06, 0.45, room=0.4)
        if drums == 2 and quaver in (0, 5):
            ring.play(at, synth.glide(48, 33, 0.24), 0.4, room=0)
        if drums == 2 and quaver in (2, 6):
            ring.play(at, synth.brush(0.16, 700, 3000, seed=at), 0.17, -0.15)


def _reverberation(sound: Samples, seed: int) -> Samples:
    """Convolves in a circle with decaying noise, which is a different room for each ear."""
    room = synth.noise(2.6, 250, 3200, seed) * np.exp(-2.8 * synth.clock(2.6))
    room = synth.faded(room, 0.04, 0.3)
    response = np.fft.rfft(room * 0.15 / np.linalg.norm(room), len(sound))
    return np.fft.irfft(np.fft.rfft(sound) * response, len(sound))
