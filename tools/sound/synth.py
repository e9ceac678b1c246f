"""Instruments and filters. Pitches are MIDI numbers, and times are in seconds."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Samples = NDArray[np.float64]
_SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(name: str) -> int:
    """`C4` is middle C; `F#5` and `Bb3` are as they read."""
    return 12 * (int(name[-1]) + 1) + _SEMITONES[name[0]] + name.count("#") - name.count("b")


def pitches(names: str) -> list[int]:
    return [pitch(name) for name in names.split()]


def hertz(note: float) -> float:
    return float(440 * 2 ** ((note - 69) / 12))


def clock(length: float) -> Samples:
    return np.arange(round(length * RATE), dtype=np.float64) / RATE


def sine(frequency: float, time: Samples) -> Samples:
    return np.sin(2 * np.pi * frequency * time)


def faded(sound: Samples, attack: float, release: float) -> Samples:
    """Eases in and out, since a sudden edge is a click."""
    time = clock(len(sound) / RATE)
    edges = np.clip(time / attack, 0, 1) * np.clip(time[::-1] / release, 0, 1)
    return np.asarray(sound * np.sin(edges * np.pi / 2) ** 2)


def mix(parts: Iterable[tuple[float, Samples]]) -> Samples:
    """Adds sounds, each from its own starting time."""
    placed = [(round(start * RATE), sound) for start, sound in parts]
    total = np.zeros(max(at + len(sound) for at, sound in placed))
    for at, sound in placed:
        total[at : at + len(sound)] += sound
    return total


def band(sound: Samples, low: float, high: float) -> Samples:
    """Keeps `low` to `high` hertz, with gentle slopes. Treats the sound as a loop."""
    frequencies = np.fft.rfftfreq(len(sound), 1 / RATE)
    rise = (frequencies / low) ** 2
    gain = rise / np.sqrt((1 + rise**2) * (1 + (frequencies / high) ** 4))
    return np.fft.irfft(np.fft.rfft(sound) * gain, len(sound))


def noise(length: float, low: float, high: float, seed: int = 0) -> Samples:
    sound = band(np.random.default_rng(seed).standard_normal(round(length * RATE)), low, high)
    return np.asarray(sound / (3 * sound.std()))


def _struck(note: float, length: float, partials: list[tuple[float, float, float]]) -> Samples:
    """Partials are (multiple of the pitch, level, how fast it dies away)."""
    time = clock(length)
    sound = np.zeros_like(time)
    for multiple, level, damping in partials:
        if hertz(note) * multiple < 0.4 * RATE:
            sound += level * sine(hertz(note) * multiple, time) * np.exp(-damping * time / length)
    return faded(sound, 0.003, length / 4)


def mallet(note: float, length: float) -> Samples:
    """A wooden bar."""
    return _struck(note, length, [(1, 1, 5), (2, 0.12, 8), (4, 0.14, 18)])


def bell(note: float, length: float) -> Samples:
    return _struck(note, length, [(1, 1, 4), (2, 0.25, 6), (3, 0.09, 9), (5.4, 0.025, 20)])


def glide(start: float, end: float, length: float) -> Samples:
    """A tone that slides from one pitch to another as it dies away: a thud, or a chirp."""
    progress = clock(length) / length
    frequency = hertz(end) + (hertz(start) - hertz(end)) * np.exp(-6 * progress)
    phase = 2 * np.pi * np.cumsum(frequency) / RATE
    tone = np.sin(phase) + 0.2 * np.sin(2 * phase)
    return faded(tone * np.exp(-5 * progress), 0.002, length / 4)


def brush(length: float, low: float, high: float, attack: float = 0.002, seed: int = 0) -> Samples:
    decay = np.exp(-5 * clock(length) / length)
    return faded(noise(length, low, high, seed) * decay, attack, length / 4)


def keys(note: float, length: float) -> Samples:
    """An electric piano: one sine bends another, less and less as the note rings."""
    time = clock(length + 0.25)
    bend = (0.25 + 1.0 * np.exp(-3.5 * time)) * sine(hertz(note), time)
    tone = np.sin(2 * np.pi * hertz(note) * time + bend)
    return faded(tone * np.exp(-1.1 * time), 0.005, 0.25)


def pad(note: float, length: float) -> Samples:
    """Slightly detuned voices that swell and overlap the next chord."""
    time = clock(length + 0.6)
    sound = np.zeros_like(time)
    for detune, level in ((-0.06, 0.3), (0, 0.6), (0.05, 0.3)):
        for harmonic in (1, 2, 3):
            sound += level * sine(hertz(note + detune) * harmonic, time + detune) / harmonic**2
    return faded(sound, 0.6, 0.9)


def bass(note: float, length: float) -> Samples:
    """With enough overtones to be heard on a phone."""
    time = clock(length + 0.05)
    sound = np.zeros_like(time)
    for harmonic, level in enumerate((1, 0.5, 0.2, 0.08), 1):
        sound += level * sine(hertz(note) * harmonic, time) * np.exp(-0.7 * harmonic * time)
    return faded(sound, 0.012, 0.12)


def loudness(sound: Samples, window: float = 0.1) -> Samples:
    """A-weighted level in dB below full scale, of the window that starts at each sample."""
    width = round(window * RATE)
    padded = np.pad(sound, (0, width))
    squared = np.fft.rfftfreq(len(padded), 1 / RATE) ** 2
    weight = (1.259 * 12194**2 * squared**2) / (
        (squared + 20.6**2)
        * np.sqrt((squared + 107.7**2) * (squared + 737.9**2))
        * (squared + 12194**2)
    )
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(padded) * weight, len(padded)) ** 2)
    return np.asarray(10 * np.log10((energy[width:] - energy[:-width]) / width + 1e-12))
