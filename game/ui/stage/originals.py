"""The looks of the two games that Plumbfall grew from."""

import pygame

from game.engine.board import COLOUR_OF, STRIDE, WIDTH
from game.ui.language import _
from game.ui.render import fonts, sprites, theme
from game.ui.render.pen import Pen
from game.ui.render.theme import Style
from game.ui.stage import readouts
from game.ui.stage.panels import Figure
from game.ui.stage.scene import Log, Scene, Stage
from game.ui.stage.well import Well, picture_of
from game.ui.widgets.labels import Drawing, Label, Legend, Ticker
from game.ui.widgets.widget import Live


class _OriginalStage(Stage):
    def room_for_picture(self, pen: Pen, area: pygame.Rect) -> pygame.Rect:
        """Upright, the picture leaves a bar for the corner button; a race takes a strip too."""
        room, px = area.copy(), pen.px
        if area.height > area.width and self.scene.corner:
            title = Label(self.scene.title, theme.HEADING, wraps=False)
            self.put(title, area.x + px(12), area.y, area.width - px(80), px(52))
            room = pygame.Rect(area.x, area.y + px(52), area.width, area.height - px(52))
        if rival := self.scene.rival:
            strip = max(px(56), room.width // 6)
            room.width -= strip
            well = Well(lambda: picture_of(rival.game().field), self.well.well_rows, 0)
            well.padding, well.can_wait = 2, True
            self.put(well, room.right + px(4), room.y + px(52), strip - px(4), room.h - px(80))
            room.height -= px(20)
            self.put(Ticker(self.scene.note, align="centre"), area.x, room.bottom, area.w, px(20))
        return room

    def put_legend(self, pen: Pen, area: pygame.Rect, picture: pygame.Rect) -> None:
        spare = picture.x - area.x - pen.px(36)
        if spare >= pen.px(170) and not self.scene.touch_pad:
            x, width = area.x + pen.px(20), min(spare, pen.px(280))
            title = Label(self.scene.title, theme.NOTE, wraps=False)
            self.put(title, x, picture.y + pen.px(12), width, pen.px(24))
            self.put(Legend(self.scene.legend), x, picture.y, width, picture.height - pen.px(12))


# The original's picture, in its own pixels.
_PICTURE, _TILE, _FIELD = (320, 480), 18, (28, 31)
_PLAQUE = pygame.Rect(234, 39, 68, 104)


class _PivotWell(Well):
    padding = 0
    layers: tuple[pygame.Surface, pygame.Surface]  # the field's part of the background and frame

    def ground_at(self, x: int, y: int) -> int:
        return y * STRIDE + x

    def paint_frame(self, pen: Pen, danger: bool) -> None:
        """The stage draws it, and each tile has its own part of it on top."""

    def make_tile(self, pen: Pen, ground: int, content: int) -> pygame.Surface:
        y, x = divmod(ground, STRIDE)
        cell = self.cell
        tile = pen.opaque((cell, cell), theme.WELL)
        (background, frame), corner = self.layers, (-x * cell, -(self.rows - 1 - y) * cell)
        tile.blit(background, corner)
        if content:
            tile.blit(pen.tiles(cell, "pivot").block(content))
        tile.blit(frame, corner)
        return tile


class PivotStage(_OriginalStage):
    """Background, then tiles, then a frame on top, scaled so that a tile is whole pixels."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.well = self._field = _PivotWell(scene.picture, headroom=0)

    def compose(self, pen: Pen, area: pygame.Rect) -> None:
        room = self.room_for_picture(pen, area)
        cell = max(2, int(min(room.w / _PICTURE[0], room.h / _PICTURE[1]) * _TILE))
        zoom = cell / _TILE
        picture = pygame.Rect(0, 0, round(_PICTURE[0] * zoom), round(_PICTURE[1] * zoom))
        picture.center = room.center
        background, frame = (_scaled(pen, name, picture.size) for name in ("background", "frame"))
        field = pygame.Rect(
            round(_FIELD[0] * zoom), round(_FIELD[1] * zoom), WIDTH * cell, 20 * cell
        )
        self._field.layers = background.subsurface(field), frame.subsurface(field)
        self.put(_layer(background), *picture)
        self.put(_layer(frame), *picture)
        self.put(self.well, *field.move(picture.topleft))

        x, y, width, height = (round(value * zoom) for value in _PLAQUE)
        red, green, blue, _alpha = background.get_at((x + width // 2, y + height // 2))
        for row, readout in enumerate((readouts.LINES, readouts.TIME)):
            top, line = picture.y + y + row * height // 2, height // 6
            label = Label(_(readout.label).upper(), Style(10 * zoom / pen.unit), "centre", False)
            self.put(label, picture.x + x, top, width, line)
            style = Style(22 * zoom / pen.unit, True, theme.ACCENT)
            figure = Figure(self.scene.reader(readout), style, "centre")
            figure.ground = red, green, blue
            self.put(figure, picture.x + x, top + line, width, 2 * line - 2)
        self.put_legend(pen, area, picture)


def _scaled(pen: Pen, name: str, size: tuple[int, int]) -> pygame.Surface:
    pictures = pen.flattened((PivotStage, size))
    if name not in pictures:
        full = sprites.picture(f"themes/pivot-{name}.png")
        pictures[name] = pygame.transform.smoothscale(full, size)
    return pictures[name]


def _layer(image: pygame.Surface) -> Drawing:
    return Drawing(lambda pen, rect: pen.surface.fblits([(image, rect.topleft)]), 0)


_PAPER, _RULE, _BAR = (244, 247, 250), (198, 208, 220), (222, 229, 237)
_INK, _FAINT_INK, _BLOCK_INK = (28, 40, 56), (96, 110, 130), (8, 40, 20)
_SHAPE_NUMBER = {COLOUR_OF[piece]: str(number) for number, piece in enumerate("ZSITOLJ", start=1)}


class _BlueprintWell(Well):
    """An empty cell shows its index in the original's array; a filled one, its shape's number."""

    padding = 0

    def ground_at(self, x: int, y: int) -> int:
        return x + WIDTH * (self.rows - 1 - y)

    def paint_frame(self, pen: Pen, danger: bool) -> None:
        """The stage draws the sheet that it lies on."""

    def make_tile(self, pen: Pen, ground: int, content: int) -> pygame.Surface:
        cell = self.cell
        tile = pen.opaque((cell, cell), _RULE)
        tile.fill(_PAPER, (0, 0, cell - 1, cell - 1))
        if content:
            tile.blit(pen.tiles(cell, "blueprint").block(content))
            text = fonts.render(
                _SHAPE_NUMBER.get(content, "8"), cell * 3 // 5 + 1, True, _BLOCK_INK
            )
        else:
            text = fonts.render(str(ground), cell * 2 // 5 + 1, False, _FAINT_INK)
        tile.blit(text, text.get_rect(center=(cell // 2, cell // 2)))
        return tile


class _EventPane(Live[Log]):
    ground = _PAPER

    def __init__(self, scene: Scene) -> None:
        self.scene = scene

    def current(self) -> Log:
        return self.scene.log()

    def draw(self, pen: Pen, shown: Log) -> None:
        style = Style(13 if self.rect.width > pen.px(140) else 10, colour=_INK)
        step = pen.line_height(style) + pen.px(2)
        for row, (message, what) in enumerate(shown[-max(1, self.rect.height // step) :]):
            line = _(message).format(what=what)
            pen.text(
                line, pygame.Rect(self.rect.x, self.rect.y + row * step, self.rect.w, step), style
            )


class BlueprintStage(_OriginalStage):
    """The numbered grid, a pane of the engine's events, and a status bar."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.well = _BlueprintWell(scene.picture, scene.game().field.rules.well_height, 0)

    def compose(self, pen: Pen, area: pygame.Rect) -> None:
        room, rows = self.room_for_picture(pen, area), self.well.rows
        pad, bar = pen.px(8), pen.px(28)
        cell = (room.height - 2 * pad - bar) // rows
        cell = max(2, min(cell, (room.width - 3 * pad - pen.px(84)) // WIDTH))
        width = min(room.width, 3 * pad + (WIDTH + 8) * cell)
        sheet = pygame.Rect(0, 0, width, rows * cell + 2 * pad + bar)
        sheet.center = room.center
        self.put(Drawing(_draw_sheet, 0), *sheet)
        grid = self.put(self.well, sheet.x + pad, sheet.y + pad, WIDTH * cell, rows * cell)
        pane_width = sheet.right - grid.right - 2 * pad
        self.put(_EventPane(self.scene), grid.right + pad, grid.y, pane_width, grid.height)
        status = Ticker(lambda: (self._status(), _INK), Style(14, bold=True))
        status.ground = _BAR
        self.put(status, sheet.x + pad, sheet.bottom - bar, sheet.width - 2 * pad, bar)
        self.put_legend(pen, area, sheet)

    def _status(self) -> str:
        game = self.scene.game()
        state = _("Game over") if game.over else self.scene.state()
        lines = _("Lines: {lines}").format(lines=game.field.lines)
        return f"{state} · {lines}" if state else lines


def _draw_sheet(pen: Pen, rect: pygame.Rect) -> None:
    pen.box(rect, _BAR, 6)
    pen.box(pygame.Rect(rect.topleft, (rect.width, rect.height - pen.px(28))), _PAPER, 6)
