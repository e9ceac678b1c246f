import pytest

from game.ui.render.palettes import PALETTES
from tests.ui.render.colour_vision import closest_pair, weakest_contrast

DISTINCT = 25  # about ten just-noticeable differences


@pytest.mark.parametrize("kind", ["protanopia", "deuteranopia", "tritanopia"])
def test_pieces_and_garbage_stay_distinct_where_the_standard_ones_do_not(kind):
    assert closest_pair(PALETTES["standard"][:8], kind) < DISTINCT
    for vision in (kind, "normal"):
        assert closest_pair(PALETTES[kind][:8], vision) >= DISTINCT
        assert weakest_contrast(PALETTES[kind][:7], vision) >= 3


def test_high_contrast_improves_on_the_standard_palette():
    contrast, standard = PALETTES["contrast"][:8], PALETTES["standard"][:8]
    assert weakest_contrast(contrast, "normal") >= 6 > weakest_contrast(standard, "normal")
    assert closest_pair(contrast, "normal") > closest_pair(standard, "normal")
