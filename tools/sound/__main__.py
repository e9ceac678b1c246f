"""Writes the Ogg files under `assets/`."""

import io

import numpy as np
import soundfile

from tools.places import ROOT
from tools.sound.effects import effects
from tools.sound.music import calm
from tools.sound.synth import RATE, Samples


def main() -> None:
    for name, sound in effects().items():
        _write(f"sounds/{name}.ogg", sound, compression=0.8)
    _write("music/calm.ogg", calm(), compression=0.7)


def _write(name: str, sound: Samples, compression: float) -> None:
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", RATE, sound.ndim, "VORBIS", format="OGG", compression_level=compression
    ) as file:
        for start in range(0, len(sound), RATE):  # libsndfile overflows its stack on a long block
            file.write(sound[start : start + RATE])
    data, path = encoded.getvalue(), ROOT / "assets" / name
    # Each Ogg stream gets a random serial number, so compare the sound and not the bytes.
    if not path.exists() or not np.array_equal(
        soundfile.read(path)[0], soundfile.read(io.BytesIO(data))[0]
    ):
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(data)
    print(f"{len(data):7} {name}")


if __name__ == "__main__":
    main()
