"""The well, redrawn one changed cell at a time from opaque tiles that are each made once."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import compress, count

import pygame

from game.engine.board import COLOUR_BITS, GARBAGE, STRIDE, WIDTH, Board, Cell
from game.ui.render import sprites, tokens
from game.ui.render.pen import Pen
from game.ui.stage.banner import draw_banner
from game.ui.stage.effects import Effects
from game.ui.stage.mark_tiles import MARKED, code_of, draw_mark
from game.ui.stage.next_level import NextLevel
from game.ui.stage.picture import Picture
from game.ui.stage.tints import HIDING, STEPS, STONE, Tint, tinted_tile
from game.ui.widgets.widget import Widget

HEADROOM = 2  # rows shown above the well, where pieces appear
_ALARM = (255, 70, 64)
_DIMMED = Tint("dim", STEPS)

# What a cell holds: 0 nothing, 1 to 9 a block, then these, plus the colour of a piece.
GHOST, OUTLINE, CROSSED = 16, 32, 48
_CROSSES = range(CROSSED, CROSSED + GARBAGE + 1)
_PLAIN, _RIM, _SKY = range(3)
_TileKey = tuple[int, int, Tint | None]  # ground, content, tint


@lru_cache(maxsize=64)
def _bits(board: Board) -> tuple[int, ...]:
    bits = []
    while board:
        bits.append(board.bit_length() - 1)
        board ^= 1 << bits[-1]
    return tuple(bits)


def _boxes_around(bits: Collection[int], few: int) -> list[list[int]]:
    """Left, right, low and high of each group of cells. The page copies all that is in them."""
    if len(bits) > few:
        columns = {bit % STRIDE for bit in bits}
        return [[min(columns), max(columns) + 1, min(bits) // STRIDE, max(bits) // STRIDE + 1]]
    boxes: list[list[int]] = []
    for bit in sorted(bits):
        y, x = divmod(bit, STRIDE)
        for box in boxes:
            if y <= box[3] and box[0] - 1 <= x <= box[1]:
                box[:] = min(box[0], x), max(box[1], x + 1), box[2], y + 1
                break
        else:
            boxes.append([x, x + 1, y, y + 1])
    return boxes


_CONTENT_OF_DIGIT = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


class Well(Widget):
    """Fits its rectangle with whole cells. Subclasses draw the tiles and frame differently."""

    is_live = True
    grows = True
    padding = 4  # points between the frame and the cells
    shows_crosses = True
    few_cells = 60  # when more than these change, one area covers them all

    def __init__(
        self,
        source: Callable[[], Picture],
        rows: int = 20,
        headroom: int = HEADROOM,
        effects: Effects | None = None,
    ) -> None:
        self.source, self.effects = source, effects
        self.well_rows, self.rows = rows, rows + headroom
        self.cell = 0
        self.grid = self.frame = self.rect
        self._places: dict[int, tuple[int, tuple[int, int]]] = {}  # each cell's ground and corner
        self._shown = Picture()
        self._stack = b""
        self._loose: dict[int, int] = {}  # cells that show something other than the stack
        self._tints: dict[int, Tint] = {}

    def size_for(self, pen: Pen, cell: int) -> tuple[int, int]:
        both = 2 * pen.px(self.padding)
        return WIDTH * cell + both, self.rows * cell + both

    def place(self, pen: Pen, rect: pygame.Rect, clip: pygame.Rect) -> None:
        self.rect, self.clip = rect, clip
        both = 2 * pen.px(self.padding)
        self.cell = cell = max(2, min((rect.w - both) // WIDTH, (rect.h - both) // self.rows))
        self.grid = pygame.Rect(0, 0, WIDTH * cell, self.rows * cell)
        self.grid.center = rect.center
        self.frame = self.grid.inflate(both, both)
        left, floor = self.grid.bottomleft
        self._places = {
            y * STRIDE + x: (self.ground_at(x, y), (left + x * cell, floor - (y + 1) * cell))
            for y in range(self.rows)
            for x in range(WIDTH)
        }
        self._colour_with(pen)
        self._next_level = NextLevel(self._preparing_other_colours)

    def cell_at(self, x: float, y: float) -> Cell | None:
        if not self.grid.collidepoint(x, y):
            return None
        return int(x - self.grid.x) // self.cell, (self.grid.bottom - 1 - int(y)) // self.cell

    def ground_at(self, x: int, y: int) -> int:
        """Cells with the same ground look the same when they hold the same."""
        if y >= self.well_rows:
            return _SKY
        return _RIM if y == self.well_rows - 1 and self.rows > self.well_rows else _PLAIN

    def paint_frame(self, pen: Pen, danger: bool) -> None:
        pen.fill(self.frame, tokens.BACKGROUND)
        radius = min(10, self.padding * 2.5)
        brass = pen.theme.painted and self.effects is not None
        calm = pen.mix(tokens.ACCENT, tokens.WELL, 0.22) if brass else tokens.LINE
        pen.box(self.frame, _ALARM if danger else calm, radius)
        edge = 2 * max(1, pen.px(min(self.padding - 1, 2.5) if danger else 1.5 if brass else 1))
        pen.box(self.frame.inflate(-edge, -edge), tokens.WELL, radius - 1)

    def paint_banner(self, pen: Pen, text: str, area: pygame.Rect) -> None:
        draw_banner(pen, text, area, self.cell)

    def make_tile(self, pen: Pen, ground: int, content: int) -> pygame.Surface:
        cell = self.cell
        tile = pen.opaque((cell, cell), tokens.WELL)
        if ground != _SKY and pen.theme.painted and cell >= pen.px(10):
            tile.fill(pen.mix(tokens.WELL, tokens.DIM, 0.05), (cell - 1, 0, 1, cell))
            tile.fill(pen.mix(tokens.WELL, tokens.DIM, 0.025), (0, cell - 1, cell, 1))
        if ground == _RIM:
            tile.fill(pen.theme.line, (cell // 4, 0, cell // 2, max(1, pen.px(1))))
        if content >= CROSSED:
            if content > CROSSED:
                tile.blit(pen.tiles(cell).block(content - CROSSED))
                sprites.half_mix(tile, tile.get_rect(), pen.theme.well)
            cross = sprites.icon("close", max(4, cell * 5 // 4), _ALARM)
            tile.blit(cross, cross.get_rect(center=(cell // 2, cell // 2)))
        elif content >= OUTLINE:
            area = tile.get_rect().inflate(-2 * (cell // 24), -2 * (cell // 24))
            sprites.rounded(tile, area, pen.theme.raised, cell // 5)
            if content > OUTLINE:
                tile.blit(pen.tiles(cell).block(content - OUTLINE))
            line = pen.theme.accent if pen.theme.painted else pen.theme.text
            sprites.rounded(tile, area, line, cell // 5, max(1, cell // 14))
        elif content > GHOST:
            tile.blit(pen.tiles(cell).ghost(content - GHOST))
        elif content:
            tile.blit(pen.tiles(cell).block(content))
        elif ground != _SKY and cell >= pen.px(10) and not pen.theme.painted:
            dot = sprites.disc(max(1, cell // 22), pen.theme.panel)
            tile.blit(dot, dot.get_rect(center=(cell // 2, cell // 2)))
        return tile

    def tints(self) -> dict[int, Tint]:
        return self.effects.tints() if self.effects else {}

    def paint(self, pen: Pen) -> None:
        picture = self.source()
        self._take(picture, self.tints())
        self._colour_with(pen.at_level(picture.level))
        self.paint_frame(pen, picture.danger)
        band, floor = pen.surface.get_clip(), self.grid.bottom
        low, high = ((floor - y) // self.cell * STRIDE for y in (band.bottom, band.top))
        self._draw(pen, self._places.keys() & range(max(low, 0), high + STRIDE))
        self._draw_banner(pen)

    def refresh(self, pen: Pen) -> Sequence[pygame.Rect]:
        picture, shown = self.source(), self._shown
        tints = self.tints()
        if picture.level is not None and picture.colours == shown.colours:
            self._next_level.step(pen, picture.level)
        if picture == shown and (tints == self._tints or picture.dims_stack):
            return ()
        stack, loose, tinted = self._stack, self._loose, self._tints
        self._take(picture, tints)
        changed = {bit for bit, _ in loose.items() ^ self._loose.items()}
        changed.update([bit for bit, _ in tinted.items() ^ self._tints.items()])
        if stack is not self._stack:
            now, differing = self._stack, picture.colours ^ shown.colours
            low = ((differing & -differing).bit_length() - 1) // COLOUR_BITS
            top = min(differing.bit_length() // COLOUR_BITS + 1, len(stack))
            changed.update([bit for bit in range(low, top) if stack[bit] != now[bit]])
        if picture.level != shown.level:
            self._colour_with(pen.at_level(picture.level))
            changed.update(self._loose, self._tints, compress(count(), self._stack))
        rows = self._banner_rows
        under_banner = range(rows.start * STRIDE, rows.stop * STRIDE)
        is_touched = picture.banner and not changed.isdisjoint(under_banner)
        if new_banner := is_touched or picture.banner != shown.banner:
            changed.update(under_banner)
        changed &= self._places.keys()
        areas = self._redraw_frame(pen) if picture.danger != shown.danger else []
        pen.surface.set_clip(self.clip)
        self._draw(pen, changed)
        if new_banner:
            self._draw_banner(pen)
        return areas + [self._area_of(*box) for box in _boxes_around(changed, self.few_cells)]

    def kept_clear(self) -> Sequence[pygame.Rect]:
        size, places = (self.cell, self.cell), self._places
        return [pygame.Rect(places[bit][1], size) for bit in self._loose if bit in places]

    @property
    def _banner_rows(self) -> range:
        middle = self.rows * 5 // 8
        return range(middle - 2, middle + 3)

    def _draw_banner(self, pen: Pen) -> None:
        if text := self._shown.banner:
            rows, cell = self._banner_rows, self.cell
            area = self._area_of(0, WIDTH, rows.start, rows.stop).inflate(-cell, 0)
            self.paint_banner(pen, text, area)
            self._draw(pen, [bit for bit in self._loose if bit // STRIDE in rows])

    def _redraw_frame(self, pen: Pen) -> list[pygame.Rect]:
        """Only the four strips around the cells."""
        frame, edge = self.frame, self.grid.x - self.frame.x
        top, side = (
            pygame.Rect(frame.topleft, (frame.w, edge)),
            pygame.Rect(frame.topleft, (edge, frame.h)),
        )
        strips = [top, top.move(0, frame.h - edge), side, side.move(frame.w - edge, 0)]
        for strip in strips:
            pen.surface.set_clip(strip.clip(self.clip))
            self.paint_frame(pen, self._shown.danger)
        return strips

    def _area_of(self, left: int, right: int, low: int, high: int) -> pygame.Rect:
        cell, (x, floor) = self.cell, self.grid.bottomleft
        return pygame.Rect(
            x + left * cell, floor - high * cell, (right - left) * cell, (high - low) * cell
        )

    def _colour_with(self, pen: Pen) -> None:
        self.block_pen, self._tiles = pen, pen.flattened((type(self).__name__, self.cell))

    def _preparing_other_colours(self, pen: Pen) -> Iterator[None]:
        twin = copy(self)
        twin._colour_with(pen)
        return twin._preparing_tiles()

    def _preparing_tiles(self) -> Iterator[None]:
        grounds = {ground for ground, _ in self._places.values()}
        if not grounds <= {_PLAIN, _RIM, _SKY}:
            return
        colours, strengths = range(1, GARBAGE + 1), range(1, STEPS + 1)
        keys: list[_TileKey] = [
            (ground, each, None) for each in (0, *colours) for ground in grounds
        ]
        if self.effects:
            keys += [(_PLAIN, GHOST + colour, None) for colour in colours[:-1]]
        for strength in strengths if self.effects and self.effects.strength else ():
            keys += [(_PLAIN, 0, Tint("trail", strength, colour)) for colour in colours[:-1]]
            keys += [(_PLAIN, colour, Tint("glint", strength)) for colour in colours[:-1]]
            keys += [(_PLAIN, 0, Tint("flash", strength, colour)) for colour in colours]
            keys.append((_PLAIN, 0, Tint("gold", strength)))
        if self.effects:
            keys += [(ground, each, None) for ground in grounds for each in _CROSSES]
            keys += [(ground, 0, STONE) for ground in grounds]
        for key in keys:
            if key not in self._tiles:
                self._make(self.block_pen, key)
                yield

    def prepare(self, pen: Pen) -> Iterator[None]:
        yield from self._preparing_tiles()
        for text in ("", "Round\n.") if self.effects else ():
            # Drawn where nothing shows, for the red edge's corners and the banner's fonts.
            pen.surface.set_clip((0, 0, 0, 0))
            if text:
                draw_banner(pen, text, self.grid, self.cell)
            else:
                self.paint_frame(pen, danger=True)
            pen.surface.set_clip(None)
            yield

    def _take(self, picture: Picture, tints: dict[int, Tint]) -> None:
        if picture.colours != self._shown.colours or not self._stack:
            digits = f"{picture.colours:0{self.rows * STRIDE}x}".encode()
            self._stack = digits[::-1][: self.rows * STRIDE].translate(_CONTENT_OF_DIGIT)
        loose: dict[int, int] = {}
        self._loose = loose
        if picture.crosses and self.shows_crosses:
            stack = self._stack
            loose |= {
                bit: CROSSED + stack[bit] for bit in _bits(picture.crosses) if bit < len(stack)
            }
        loose.update(dict.fromkeys(_bits(picture.ghost), GHOST + picture.colour))
        loose.update(dict.fromkeys(_bits(picture.piece), picture.colour))
        for bit in _bits(picture.outline):
            loose[bit] = OUTLINE + picture.colour * ((picture.piece >> bit) & 1)
        if picture.marks:
            self._take_marks(picture)
        if picture.dims_stack:
            tints = {bit: _DIMMED for bit, content in enumerate(self._stack) if content}
        self._shown, self._tints = picture, tints

    def _take_marks(self, picture: Picture) -> None:
        stack, loose = self._stack, self._loose
        for mark in picture.marks:
            code, cells = code_of(mark), mark.cells
            if mark.kind == "guide":
                cells &= ~(picture.piece | picture.outline)
            elif mark.kind == "traveller":
                cells &= ~picture.piece
            for bit in _bits(cells):
                if bit < len(stack):
                    loose[bit] = code + loose.get(bit, stack[bit]) % MARKED

    def _draw(self, pen: Pen, bits: Iterable[int]) -> None:
        tiles, places, stack = self._tiles, self._places, self._stack
        loose, tints = self._loose, self._tints
        blits = []
        for bit in bits:
            ground, corner = places[bit]
            # Nothing is ever drawn over the falling piece or its ghost.
            key: _TileKey
            if bit in loose:
                key = ground, loose[bit], None
            elif (tint := tints.get(bit)) and tint.kind in HIDING:
                key = ground, 0, tint
            else:
                key = ground, stack[bit], tint
            blits.append((tiles.get(key) or self._make(self.block_pen, key), corner))
        pen.surface.fblits(blits)

    def _make(self, pen: Pen, key: _TileKey) -> pygame.Surface:
        ground, content, tint = key
        if tint:
            plain = self._tiles.get((ground, content, None)) or self._make(
                pen, (ground, content, None)
            )
            self._tiles[key] = tinted_tile(pen, plain, tint)
        else:
            self._tiles[key] = self.make_tile(pen, ground, content % MARKED)
            if content >= MARKED:
                draw_mark(pen, self._tiles[key], content)
        return self._tiles[key]
