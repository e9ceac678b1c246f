"""An item of a list that shows a small picture of a board."""

import pygame

from game.engine.board import WIDTH
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.text.language import _
from game.ui.widgets.buttons import Button, Handler

ROWS, _CELL = 8, 5
_MOST_PICTURES = 200
LIT = "*"  # in a row: a block to draw in brass


def columns_for(pen: Pen) -> int:
    return 1 if not pen.is_wide else 3 if pen.area.width >= pen.px(820) else 2


class BoardItem(Button):
    height = 60
    is_next = False

    def __init__(
        self,
        title: str,
        detail: str,
        rows: tuple[str, ...],
        on_press: Handler,
        solved: bool = False,
    ) -> None:
        super().__init__(title, on_press)
        self.detail, self.rows, self.solved = detail, rows[-ROWS:], solved

    def paint(self, pen: Pen) -> None:
        self.paint_ground(pen)
        if self.is_next and not self.focused:
            pen.outline(self.rect, tokens.ACCENT, thickness=1.5)
        picture = self._picture(pen)
        place = picture.get_rect(midleft=(self.rect.x + pen.px(13), self.rect.centery))
        pen.box(place.inflate(pen.px(6), pen.px(6)), tokens.WELL, 5)
        pen.surface.blit(picture, place)
        left, right = place.right + pen.px(14), self.rect.right - pen.px(12)
        line = pygame.Rect(left, self.rect.centery - pen.px(20), right - left, pen.px(22))
        titled = pygame.Rect(line.topleft, (line.width - pen.px(22) * self.solved, line.height))
        pen.text(self.title, titled, tokens.STRONG)
        pen.text(self.detail, line.move(0, pen.px(19)), tokens.SMALL)
        if self.solved:
            pen.icon("check", (right - pen.px(10), line.centery), 20, tokens.GOOD)

    def spoken(self) -> str:
        return f"{self.title}, {self.detail}" + (", " + _("Solved") if self.solved else "")

    def _picture(self, pen: Pen) -> pygame.Surface:
        made, cell = pen.flattened(BoardItem), pen.px(_CELL)
        if self.rows not in made:
            if len(made) == _MOST_PICTURES:
                del made[next(iter(made))]
            made[self.rows] = image = pen.opaque((WIDTH * cell, ROWS * cell), tokens.WELL)
            stone = pen.mix(tokens.LINE, tokens.DIM, 0.5)
            for y, row in enumerate(reversed(self.rows), 1):
                for x in (x for x, block in enumerate(row) if block != "."):
                    area = (x * cell, (ROWS - y) * cell, cell - 1, cell - 1)
                    image.fill(pen.rgb(tokens.ACCENT) if row[x] == LIT else stone, area)
        return made[self.rows]
