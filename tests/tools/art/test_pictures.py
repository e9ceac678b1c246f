import numpy as np
from PIL import Image

from game.paths import ASSETS
from tools.art import icons, pivot
from tools.art.__main__ import pictures


def pixels(image):
    return np.asarray(image.convert("RGBA"), dtype=float)


def test_the_shipped_pictures_are_what_the_script_draws():
    for name, drawn in pictures().items():
        with Image.open(ASSETS / name) as shipped:
            assert (shipped.size, shipped.mode) == (drawn.size, drawn.mode), name
            # Another version of Pillow may round an edge differently.
            assert np.abs(pixels(shipped) - pixels(drawn)).mean() < 0.5, name


def test_each_icon_is_different_and_stays_inside_its_cell():
    with Image.open(ASSETS / "icons.png") as sheet:
        cells = np.hsplit(pixels(sheet)[..., 3], len(icons.ICONS))
    assert len({cell.tobytes() for cell in cells}) == len(icons.ICONS)
    for name, cell in zip(icons.ICONS, cells, strict=True):
        assert cell.shape == (96, 96)
        assert cell.sum() == cell[1:-1, 1:-1].sum() > 0, name


def test_the_pivot_frame_leaves_the_field_and_the_plaque_open():
    with Image.open(ASSETS / "themes/pivot-frame.png") as frame:
        for area in (pivot.FIELD, pivot.PLAQUE):
            assert pixels(frame.crop([edge * pivot.SCALE for edge in area]))[..., 3].max() == 0
