"""What players bring, as the browser's pygame and Python read it."""

import pytest
from PIL import Image

from game.formats.skin import MAX_BYTES
from game.ui.render.palettes import PALETTES
from tests.ui.render.test_skins import saved


def test_a_large_skin_is_cut_down_recoloured_and_given_a_faint_ghost(probe):
    data = saved(Image.new("RGB", (1024, 1024), "red")) + bytes(MAX_BYTES)
    block, ghost = probe.ask(
        "(tiles := (skins := __import__('game.ui.render.skins', fromlist=['Tiles'])).Tiles("
        f"skins.skin_from_png(skins.png_to_keep(bytes.fromhex('{data.hex()}'))), 20, 'protanopia'))"
        " and [list(tiles.block(1).get_at((9, 9))), tiles.ghost(1).get_at((9, 9)).a]"
    )
    assert block == pytest.approx([*PALETTES["protanopia"][0], 255], abs=4)
    assert 80 < ghost < 100
