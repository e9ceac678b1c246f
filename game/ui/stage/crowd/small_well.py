"""An opponent's well, which costs next to nothing in a frame in which it has not changed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import pygame

from game.engine import cells_of
from game.engine.board import STRIDE
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.render.tokens import Style
from game.ui.stage.crowd.insignia import draw_number, draw_sight, number_side
from game.ui.stage.crowd.scoreboard import Scoreboard
from game.ui.stage.picture import Picture, in_danger
from game.ui.stage.tints import STONE, Tint
from game.ui.stage.well import Well

_ICONS = {
    "away": ("pause", tokens.DOUBTFUL),
    "out": ("close", tokens.DIM),
    "finished": ("check", tokens.GOOD),
    "winner": ("star", tokens.ACCENT),
}
_LARGEST_STAMP = 44  # points


class Stamp(NamedTuple):
    """What lies over a small well."""

    kind: str  # one of `_ICONS`, "target" or "hit"
    sender: int = 0
    rows: int = 0


_SIGHT = Stamp("target")


class SmallWell(Well):
    can_wait = keeps_moving = True
    few_cells = 0
    padding = 1

    def __init__(self, board: Scoreboard, seat: int, type_size: float) -> None:
        self._board, self._seat, self._type_size = board, seat, type_size
        self._game = board.crowd.seats[seat].game
        self._shows_aims = len(board.states) > 2
        self._stamp: Stamp | None = None
        self._seen: object = None
        super().__init__(self._picture, self._game().field.rules.well_height)

    def paint(self, pen: Pen) -> None:
        self._seen = self._look()
        super().paint(pen)

    def refresh(self, pen: Pen) -> Sequence[pygame.Rect]:
        if (seen := self._look()) == self._seen:
            return ()
        self._seen = seen
        return super().refresh(pen)

    def kept_clear(self) -> Sequence[pygame.Rect]:
        return ()

    def tints(self) -> dict[int, Tint]:
        if self._board.states[self._seat].standing != "out":
            return {}
        return {y * STRIDE + x: STONE for x, y in cells_of(self._game().field.board)}

    def prepare(self, pen: Pen) -> Iterator[None]:
        yield from super().prepare(pen)
        for stamp in (*map(Stamp, _ICONS), _SIGHT, Stamp("hit", self._seat, self._seat + 1)):
            pen.surface.set_clip((0, 0, 0, 0))
            self._draw_stamp(pen, stamp, pygame.Rect(0, 0, 9 * self.cell, 5 * self.cell))
            pen.surface.set_clip(None)
            yield

    def paint_frame(self, pen: Pen, danger: bool) -> None:
        pen.fill(self.frame, tokens.BAD if danger else tokens.LINE)

    def paint_banner(self, pen: Pen, text: str, area: pygame.Rect) -> None:
        assert self._stamp
        clip, area = pen.surface.get_clip(), area.inflate(self.cell, 0).clip(self.grid)
        pen.surface.set_clip(area.clip(clip))  # only these rows are drawn again when it goes
        self._draw_stamp(pen, self._stamp, area)
        pen.surface.set_clip(clip)

    def _look(self) -> object:
        field = self._game().field
        return field.colours, field.at, field.shape, self._wanted_stamp()

    def _wanted_stamp(self) -> Stamp | None:
        board, seat = self._board, self._seat
        if (standing := board.states[seat].standing) != "playing":
            return Stamp(standing)
        if board.hits and (hit := board.hit_on(seat)):
            return Stamp("hit", hit.sender, hit.rows)
        is_target = self._shows_aims and board.states[board.crowd.large].target == seat
        return _SIGHT if is_target else None

    def _picture(self) -> Picture:
        field = self._game().field
        self._stamp = stamp = self._wanted_stamp()
        banner = str(stamp) if stamp else ""
        if stamp and stamp.kind == "out":
            return Picture(field.colours, banner=banner)
        return Picture(field.colours, field.cells, field.colour, 0, 0, banner, in_danger(field))

    def _draw_stamp(self, pen: Pen, stamp: Stamp, area: pygame.Rect) -> None:
        side = min(area.height, pen.px(_LARGEST_STAMP))
        if stamp.kind == "target":
            draw_sight(pen, area.center, side)
        elif stamp.kind == "hit":
            self._draw_hit(pen, stamp, area)
        else:
            icon, colour = _ICONS[stamp.kind]
            pen.dot(area.center, side // 2 / pen.unit, colour)
            pen.icon(icon, area.center, 0.7 * side / pen.unit, tokens.WELL)

    def _draw_hit(self, pen: Pen, stamp: Stamp, area: pygame.Rect) -> None:
        """Who sent it and how many rows, which needs no motion to be seen."""
        size, is_large = self._type_size, stamp.sender == self._board.crowd.large
        style, text = Style(size, True, tokens.WELL), f"+{stamp.rows}"
        side, wide, pad = number_side(pen, size), pen.width(text, style), pen.px(size / 6)
        plate = pygame.Rect(0, 0, side + wide + 4 * pad, side + 2 * pad)
        plate.center = area.center
        plate = plate.clip(area)
        pen.box(plate, tokens.ACCENT if is_large else tokens.TEXT, size / 2.5)
        if side + wide <= plate.width:
            inset = min(pad, (plate.width - side - wide) // 2)
            end = draw_number(pen, stamp.sender, plate.x + inset, plate.centery, size)
            plate.update(end, plate.y, plate.right - end, plate.height)
        pen.text(text, plate.inflate(0, side), style, "centre")
