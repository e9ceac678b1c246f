"""A screen's widgets in place: painting them, and keeping focus and scrolling across rebuilds."""

from collections.abc import Callable, Sequence
from functools import cached_property

import pygame

from game.ui.render import tokens
from game.ui.render.overlay import Overlay, merged
from game.ui.render.pen import Pen
from game.ui.render.theme import Sprite
from game.ui.widgets.layout import Scroll
from game.ui.widgets.turns import Turns
from game.ui.widgets.widget import Control, Widget
from game.work import Job, Work, finish

_HEADINGS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


class Tree:
    def __init__(self, root: Widget, pen: Pen, earlier: "Tree | None" = None) -> None:
        self.root, self.pen = root, pen
        self.stale = True  # everything needs painting
        root.place(pen, pen.area.copy(), pen.surface.get_rect())
        # Some widgets choose their children as they are placed, so these come second.
        self.widgets = list(root.walk())
        self.controls = [widget for widget in self.widgets if isinstance(widget, Control)]
        self.scrolls = [widget for widget in self.widgets if isinstance(widget, Scroll)]
        seen = [each for each in self.widgets if each.reaches(each.clip)]
        by_urgency = sorted(seen, key=lambda each: each.can_wait or not each.is_live)
        self.preparing = Job(step for widget in by_urgency for step in widget.prepare(pen))
        self._overlay = Overlay(pen)
        self._with_sprites = [widget for widget in self.widgets if widget.has_sprites]
        self._live: list[Widget] = []
        self._urgent: list[Widget] = []
        self._moving = self._waiting = Turns()
        self.repainted: Callable[[pygame.Rect], None] = lambda _band: None  # after each of a sweep
        self._stops = [each for each in self.controls if each.enabled and each.focusable]
        self.focus = next((each for each in self._stops if each.primary), None)
        if earlier:
            for scroll, old in zip(self.scrolls, earlier.scrolls, strict=False):
                if old.offset:
                    self.scroll_by(scroll, old.offset)
            self.focus = self.successor(earlier, earlier.focus) or self.focus
        if self.focus not in self._stops:
            content = [each for each in self._stops if each.clip != root.clip]
            self.focus = next(iter(content or self._stops), None)

    def successor(self, earlier: "Tree", old: Control | None) -> Control | None:
        """The control that replaces `old`: the one with its key, or else the one in its place."""
        if old is None or not self.controls:
            return None
        index = earlier.controls.index(old)
        namesakes = [number for number, each in enumerate(self.controls) if each.key == old.key]
        nearest = min(namesakes, key=lambda number: abs(number - index), default=index)
        return self.controls[min(nearest, len(self.controls) - 1)]

    def paint(self, shows_focus: bool, pressed: Control | None) -> None:
        finish(self.painting(shows_focus, pressed))
        self.stale = False

    def painting(self, shows_focus: bool, pressed: Control | None) -> Work[None]:
        """A widget a slice."""
        for control in self.controls:
            control.focused = shows_focus and control is self.focus
            control.pressed = control is pressed
        yield from self._painting_within(self.pen.surface.get_rect())
        live = [each for each in self.widgets if each.is_live and each.rect.colliderect(each.clip)]
        self._live = live
        self._urgent = [each for each in live if not each.can_wait]
        self._moving = Turns((each.refresh for each in live if each.keeps_moving), patience=4)
        waiting = (each.refresh for each in live if each.can_wait and not each.keeps_moving)
        self._waiting = Turns([*waiting, self._sweep])
        self._overlay = Overlay(self.pen)  # what the last one covered has been painted over
        self._lay_sprites()

    def refresh(
        self, is_busy: Callable[[], bool], has_time: Callable[[], bool]
    ) -> list[pygame.Rect]:
        """Let the live widgets draw what changed. Returns where they did."""
        if not self._with_sprites:
            return self._refresh_live(is_busy, has_time)
        lifted = self._overlay.lift()
        changed = self._refresh_live(is_busy, has_time)
        moved = lifted + self._lay_sprites()
        return changed + merged(sorted(moved, key=tuple)) if moved else changed

    def _lay_sprites(self) -> list[pygame.Rect]:
        sprites: list[Sprite] = []
        nudge = None
        for owner in self._with_sprites:
            sprites += owner.sprites(self.pen)
            nudge = nudge or owner.nudge(self.pen)
        if not (sprites or nudge):
            return []
        kept_clear = [area for each in self._live for area in each.kept_clear()]
        return self._overlay.lay(sprites, kept_clear, nudge)

    def _refresh_live(
        self, is_busy: Callable[[], bool], has_time: Callable[[], bool]
    ) -> list[pygame.Rect]:
        drawn = self._refresh(self._urgent)
        is_heavy = len(drawn) > 1  # as when a piece locks, and the previews move up
        changed = [area for areas in drawn for area in areas]
        changed += self._moving.take(self.pen, lambda: not has_time(), is_heavy)
        return changed + self._waiting.take(self.pen, is_busy, is_heavy)

    def _sweep(self, pen: Pen) -> list[pygame.Rect]:
        """Carry a change of backdrop one band further."""
        scenery = pen.scenery
        if not (scenery and scenery.is_behind):
            return []
        band = scenery.sweep()
        # What is painted again must be up to date outside the band too.
        drawn = self._refresh([each for each in self._live if each.reaches(band)])
        pen.fill(band, tokens.BACKGROUND)
        finish(self._painting_within(band))
        self.repainted(band)
        return [*(area for areas in drawn for area in areas), band]

    def _painting_within(self, area: pygame.Rect) -> Work[None]:
        for widget in self.widgets:
            if widget.reaches(clip := area.clip(widget.clip)):
                self.pen.surface.set_clip(clip)
                widget.paint(self.pen)
                self.pen.surface.set_clip(None)
                yield None

    def _refresh(self, widgets: list[Widget]) -> list[Sequence[pygame.Rect]]:
        """The areas of each that drew."""
        drawn, pen = [], self.pen
        for widget in widgets:
            if areas := widget.refresh(pen):
                drawn.append(areas)
                pen.surface.set_clip(None)
        return drawn

    def control_at(self, x: float, y: float) -> Control | None:
        hits = (each for each in self.controls if each.rect.clip(each.clip).collidepoint(x, y))
        return next((each for each in hits if each.enabled), None)

    def scroll_at(self, x: float, y: float) -> Scroll | None:
        """The scrolling area under a point, or else the first: margins scroll too."""
        moving = [each for each in self.scrolls if each.reach]
        under = (each for each in moving if each.rect.collidepoint(x, y))
        return next(under, moving[0] if moving else None)

    def scroll_by(self, scroll: Scroll, distance: float) -> bool:
        before = scroll.offset
        scroll.offset += distance
        scroll.place(self.pen, scroll.rect, scroll.clip)
        self.stale |= round(scroll.offset) != round(before)
        return scroll.offset != before

    def set_focus(self, control: Control | None) -> None:
        if control is not self.focus and control in self._stops:
            self.focus, self.stale = control, True

    def cycle_focus(self, steps: int) -> None:
        if self.focus:
            self.set_focus(self._stops[(self._stops.index(self.focus) + steps) % len(self._stops)])
            self._reveal()

    def move_focus(self, heading: str) -> None:
        """To the nearest control that way. Text that lies between scrolls into view first."""
        across, down = _HEADINGS[heading]
        target = self._neighbour(across, down)
        target = self._passed_over(target, down) or target
        home = self._scroll_of(self.focus) or self.scroll_at(-1, -1)
        text_first = down and home and not self._is_near(target, home)
        if home and text_first and self.scroll_by(home, down * home.rect.height / 3):
            return
        if target:
            self.set_focus(target)
            self._reveal()
        elif down:
            self.cycle_focus(down)

    def _passed_over(self, target: Control | None, down: int) -> Control | None:
        """A control that is scrolled out of sight, between a header and a footer."""
        if not (down and target and self.focus):
            return None
        for scroll in self.scrolls:
            is_between = _lies(scroll.rect, self.focus.rect, 0, down) and _lies(
                target.rect, scroll.rect, 0, down
            )
            if is_between and scroll not in (self._scroll_of(self.focus), self._scroll_of(target)):
                stops = [each for each in self._stops if self._scroll_of(each) is scroll]
                return next(iter(stops[::down]), None)
        return None

    def _is_near(self, target: Control | None, scroll: Scroll) -> bool:
        if target is None or self._scroll_of(target) is not scroll:
            # Within a row of controls that stand still, there is nothing to scroll past.
            return target is not None and self._scroll_of(self.focus) is None
        return scroll.rect.inflate(0, scroll.rect.height).colliderect(target.rect)

    def _neighbour(self, across: int, down: int) -> Control | None:
        if self.focus is None:
            return None
        here, home = self.focus.rect, self._scroll_of(self.focus)

        def remoteness(control: Control) -> tuple[bool, bool, int, int]:
            there, elsewhere = control.rect, self._scroll_of(control) is not home
            hidden = elsewhere and not there.colliderect(control.clip)
            if elsewhere and not hidden:  # its scrolled-off part may lie level with a header
                there = there.clip(control.clip)
            apart_x = max(there.left - here.right, here.left - there.right, 0)
            apart_y = max(there.top - here.bottom, here.top - there.bottom, 0)
            distance = apart_x * (1 + 2 * abs(down)) + apart_y * (1 + 2 * abs(across))
            return hidden, elsewhere and home is not None, distance, abs(there.x - here.x)

        ahead = [each for each in self._stops if _lies(each.rect, here, across, down)]
        return min(ahead, key=remoteness, default=None)

    def _scroll_of(self, control: Control | None) -> Scroll | None:
        return next((each for each, held in self._scrolled if each.reach and control in held), None)

    @cached_property
    def _scrolled(self) -> list[tuple[Scroll, set[Widget]]]:
        return [(each, {*each.walk()}) for each in self.scrolls]

    def _reveal(self) -> None:
        if self.focus and (scroll := self._scroll_of(self.focus)):
            wanted = self.focus.rect.inflate(0, 2 * self.pen.px(tokens.MARGIN * 2))
            above, below = wanted.top - scroll.rect.top, wanted.bottom - scroll.rect.bottom
            if distance := min(above, 0) or max(below, 0):
                self.scroll_by(scroll, distance)


def _lies(there: pygame.Rect, here: pygame.Rect, across: int, down: int) -> bool:
    if down:
        return there.top >= here.bottom if down > 0 else there.bottom <= here.top
    return there.left >= here.right if across > 0 else there.right <= here.left
