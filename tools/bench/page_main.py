"""The benchmark's main.py: the real game on the real host, with every frame timed.

`window.order` asks for something; `window.answer` is the result.
"""

import asyncio
import json
from collections.abc import Sequence
from time import perf_counter
from typing import Any

import pygame

from game.engine import Setup, Start
from game.engine.board import STRIDE, WIDTH, colour_at
from game.host.browser.bridge import window
from game.host.interface import Host
from game.storage.settings import EFFECTS
from game.ui import routes
from game.ui.render.theme import FLAT
from game.ui.shell.app import App
from game.ui.shell.loop import run
from game.ui.stage.well import Well

PEER_FRAMES = 150


class Timed:
    running = True

    def __init__(self, host: Host) -> None:
        self.host, self.app = host, App(host)
        self.frames: list[tuple[float, bool]] = []  # milliseconds, and whether it was drawn
        self.peer: Any = None
        self._drawn = False
        self._order = window().eval(
            "() => { const o = window.order ?? ''; window.order = ''; return o }"
        )
        present = host.present

        def counted(areas: Sequence[pygame.Rect] = ()) -> None:
            self._drawn = True
            present(areas)

        host.present = counted  # type: ignore[method-assign]

    def frame(self) -> None:
        if order := self._order():
            name, *arguments = json.loads(order)
            getattr(self, name)(*arguments)
        self._drawn, began = False, perf_counter()
        (self.peer or self.app.frame)()
        self.host.end_frame()
        self.frames.append((1000 * (perf_counter() - began), self._drawn))
        if self.peer and len(self.frames) == PEER_FRAMES:
            self.peer = None
            self.app.ui.now = self.host.now()
            self.app.screen.repaint()
            self.report()

    def salvage(self) -> str:
        return self.app.salvage()

    def answer(self, value: object) -> None:
        window().eval(f"void (window.answer = {json.dumps([value])})")

    def report(self) -> None:
        self.answer(self.frames)
        self.frames = []

    def play(self, mode: str, options: dict[str, int], rows: list[str], assist: Any) -> None:
        from game.play.match import Match
        from game.play.session import Session

        # A timer's keys are stamped as they are sent, so after a slow frame they would be bounces.
        self.app.ui.change(countdown=3, assist=assist, seen=("gestures",), key_bounce=0)
        if rows:
            setup = Setup(mode, options, 1, start=Start(tuple(rows)))
            self.app.router.home(routes.play(Session(self.app.profile, Match(setup, 2000))))
        else:
            self.app.router.open(routes.new_game(mode, options, 1))
        self.answer(True)

    def rival(self) -> None:
        game = self.app.screen.session.rival.game  # type: ignore[attr-defined]
        self.answer([game.field.pieces, game.time])

    def setup(self) -> None:
        """Of our seat in a room's match: its mode, options and seed."""
        match = self.app.screen.match  # type: ignore[attr-defined]
        setup = match.seats[match.seat].setup
        self.answer([setup.mode, dict(setup.options), setup.seed])

    def opponents(self) -> None:
        """Of each that still plays in a room's match: its pace, and how far behind it is shown."""
        match = self.app.screen.match  # type: ignore[attr-defined]
        clock, own = match.live.current.clock, match.seats[match.seat]
        games = [seat.game for seat in match.seats if seat is not own and not seat.game.over]
        self.answer([(1000 * game.field.pieces / game.time, clock - game.time) for game in games])

    def home(self) -> None:
        self.app.router.home()
        self.answer(True)

    def effects(self) -> None:
        self.answer(EFFECTS[self.app.ui.effect_strength])

    def well(self) -> None:
        self.answer(tuple(self._well().grid))

    def click(self, title: str) -> None:
        next(each for each in self.app.screen.tree.controls if each.key == title).activate()
        self.answer(True)

    def seek(self, shares: list[float]) -> None:
        viewer: Any = self.app.screen
        times = []
        for share in shares:
            began = perf_counter()
            viewer.seek(share * viewer.length)
            viewer.draw()
            self.host.present()
            times.append(1000 * (perf_counter() - began))
        self.answer(times)

    def flip(self) -> None:
        pygame.display.set_mode(self.host.surface.size)
        self.frames, self.peer = [], pygame.display.flip

    def original(self) -> None:
        """As the original draws: the background, every tile with its alpha, then the display."""
        surface, well = pygame.display.set_mode(self.host.surface.size), self._well()
        background = pygame.Surface(surface.size, 0, surface)
        background.fill(FLAT.background)
        tiles, picture = self.app.ui.pen.tiles(well.cell), well.source()
        cells = [
            (
                tiles.block(colour),
                (well.grid.x + x * well.cell, well.grid.bottom - (y + 1) * well.cell),
            )
            for y in range(well.rows)
            for x in range(WIDTH)
            if (colour := colour_at(picture.colours, x, y) or picture.piece >> y * STRIDE + x & 1)
        ]

        def draw() -> None:
            surface.blit(background, (0, 0))
            for tile, corner in cells:
                surface.blit(tile, corner)
            pygame.display.flip()

        self.frames, self.peer = [], draw

    def _well(self) -> Well:
        return next(each for each in self.app.screen.tree.widgets if isinstance(each, Well))


asyncio.run(run(None, Timed))
