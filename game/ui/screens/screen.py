"""What every screen is: a tree of widgets that keys, pad, mouse and touch all work alike."""

from functools import partial
from typing import TYPE_CHECKING

import pygame

from game.engine.inputs import ACTIONS
from game.host import interface
from game.host.events import Key, Pointer, TextEdited, Wheel
from game.ui.input import bindings
from game.ui.input.gamepad import PadButton, source_of
from game.ui.input.strays import HEADINGS, SAME_SPOT, Actions, Strays
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.render.scenery import VEILED, Scenery, View
from game.ui.render.theme import Rgb
from game.ui.services import Services
from game.ui.widgets.pointing import Pointing
from game.ui.widgets.tree import Tree
from game.ui.widgets.widget import Control, Widget

if TYPE_CHECKING:
    from game.engine import Playfield
    from game.play.exercises.free import FreePractice
    from game.storage.profile import Record
    from game.ui.widgets.text_field import Typing

ScreenEvent = Key | PadButton | Pointer | Wheel | TextEdited

_REPEAT_AFTER_MS, _REPEAT_EVERY_MS = 380, 55
_LETTER_KEYS = [f"Key{chr(letter)}" for letter in range(ord("A"), ord("Z") + 1)]


def tally(game: "Playfield | Record") -> dict[str, object]:
    """A game's part of the page's status."""
    return {"pieces": game.pieces, "lines": game.lines, "score": game.score}


class Screen:
    """Subclasses `build` their widgets from their state, and call `rebuild` when it changes."""

    name = ""  # what the page's status calls it
    free: "FreePractice | None" = None  # the board that it lets the player edit
    mode: str | None = None  # the mode that the status reports
    beneath: "Screen | None" = None  # shown dimmed behind it
    typing: "Typing | None" = None  # of its text field
    puts_off_collection = False  # of garbage, in full: it makes much, and must not stall
    link = ""  # the fragment that a reload opens, while it is in the stack
    link_comes_first = False  # before those of the screens over it

    def __init__(self, ui: Services) -> None:
        self.ui = ui
        self.strays = Strays()  # the router gives all its screens the same
        self._withholds_requests = False
        self._tree: Tree | None = None
        self._outdated = True
        self._pointing = Pointing()
        self._repeating: tuple[object, str, float] | None = None
        self._introduced = False
        self._spoken = ""
        self._dimmed: tuple[Pen, pygame.Surface] | None = None

    @property
    def stratum(self) -> str | None:
        """Whose backdrop and music go with it. None keeps those of the screen under it."""
        return None

    @property
    def next_stratum(self) -> str | None:
        """One that it may need soon."""
        return None

    @property
    def light(self) -> Rgb | None:
        """What is mixed into the backdrop. By default it is veiled, so that text can lie on it."""
        return self.beneath.light if self.beneath else VEILED

    @property
    def holds_player(self) -> bool:
        """Its game cannot wait, so no link or file opens while it is in the stack."""
        return False

    @property
    def awaits_update(self) -> bool:
        """The game may restart on a new version while it is on top."""
        return False

    @property
    def puts_off_long_slices(self) -> bool:
        """Its spare time is too short to paint a backdrop in, or to import another screen."""
        return False

    def kick(self) -> int:
        """Each frame: how many pixels lower the whole picture is shown."""
        return 0

    def build(self, pen: Pen) -> Widget:
        raise NotImplementedError

    def shown(self) -> None:
        """It has come to the top."""
        self._introduced = False
        self.rebuild()

    def hidden(self) -> None:
        """Another screen is about to cover or replace it."""
        self._pointing, self._repeating, self._dimmed = Pointing(), None, None
        self.ui.host.set_captions([])
        if self.typing:
            self.typing.stop()

    def attend(self) -> None:
        """Each frame, on top or not, before the top screen's `update`."""

    def closed(self) -> None:
        """It has left the stack for good."""

    def interrupted(self, time: float) -> None:
        """The player's attention or pad has gone."""
        self._repeating = None

    def may_be_closed(self) -> None:
        """On top or not: the player's attention has gone, and this frame may be the last."""

    def stalled(self) -> None:
        """No frame has run for a long time."""
        self._repeating = None

    def device_changed(self) -> None:
        self.rebuild()

    def profile_changed(self) -> None:
        """Another tab has written."""
        self.rebuild()

    def back(self) -> None:
        self.ui.sound("ui-back")
        self.ui.nav.close()

    def went_back(self) -> bool:
        """The browser's Back. False leaves it to the router."""
        return False

    def shortcut(self, command: str) -> None:
        """A command such as `retry`, from a key that does not steer menus."""
        if command == "mute":
            self.ui.change(muted=not self.ui.settings.muted)

    def work(self) -> None:
        """Long work, once the frame is drawn: `job.run(self.ui.budget.has_time)`."""

    def salvage(self) -> str:
        """After a crash: save what would be lost, and say how to get here again."""
        return ""

    def captions(self) -> list[interface.Caption]:
        """Players' own text, which the host draws over the painted screen."""
        return []

    def status(self) -> dict[str, object]:
        return {
            "screen": self.name,
            "mode": self.mode,
            "pieces": 0,
            "lines": 0,
            "score": 0,
            "link": None,
            "players": None,
            "won": None,
        }

    def rebuild(self) -> None:
        self._outdated = True

    def repaint(self) -> None:
        if self._tree:
            self._tree.stale = True

    def start_over(self) -> None:
        """Rebuild, forgetting the focus and the scrolling."""
        self.strays.screen_changed(self.ui.now)
        self._tree, self._pointing = None, Pointing()

    @property
    def is_game(self) -> bool:
        """Its keys steer a game, so nothing on it takes the focus."""
        return self.tree.focus is None

    @property
    def tree(self) -> Tree:
        earlier, pen = self._tree, self.ui.pen
        if earlier and not self._outdated and earlier.pen is pen:
            return earlier
        self._outdated = False
        self._tree = tree = Tree(self.build(pen), pen, earlier)
        if earlier:
            self._pointing.pressed = tree.successor(earlier, self._pointing.pressed)
        self.placed(tree)
        return tree

    def placed(self, tree: Tree) -> None:
        """Its widgets have just been built and given their rectangles."""

    def dim_beneath(self, pen: Pen) -> None:
        """The screen under it has just been painted."""
        pen.dim()

    def draw(self) -> list[pygame.Rect]:
        """Returns where pixels may have changed."""
        tree = self.tree
        if scenery := self._scenery_to_jump(tree):
            scenery.jump()
            tree.stale, self._dimmed = True, None
        if not tree.stale:
            if self._withholds_requests:
                self._offer_requests(tree)
            return tree.refresh(self.ui.budget.is_busy, self.ui.budget.has_time_to_prepare)
        self._paint_ground(tree.pen)
        tree.paint(self.ui.device != "touch", self._pointing.pressed)
        self._tell_host(tree)
        return [tree.pen.surface.get_rect()]

    def update(self, elapsed: float) -> None:
        self._pointing.glide(self.tree, elapsed)
        if self._repeating and self.ui.now >= self._repeating[2]:
            source, command, _due = self._repeating
            self._repeating = source, command, self.ui.now + _REPEAT_EVERY_MS
            self.command(command)

    def handle(self, event: ScreenEvent) -> None:
        if isinstance(event, Pointer):
            if tapped := self._pointing.handle(self.tree, event):
                self._press(tapped, event)
        elif isinstance(event, Wheel):
            if scroll := self.tree.scroll_at(event.x, event.y):
                self.tree.scroll_by(scroll, event.distance)
        elif not isinstance(event, TextEdited):
            self._handle_button(event)
        elif self.typing:
            self.typing.take(event)
            self.rebuild()

    def command(self, command: str) -> None:
        """A menu key: a heading, `confirm`, `back`, `next` or `previous`."""
        tree = self.tree
        focus = tree.focus
        if command == "back":
            self.back()
        elif command == "confirm" and focus:
            self._press(focus, None)
        elif command in ("next", "previous"):
            tree.cycle_focus(1 if command == "next" else -1)
        elif (
            command in ("left", "right") and focus and focus.adjust(-1 if command == "left" else 1)
        ):
            self.ui.sound("ui-move")
        elif command in HEADINGS:
            tree.move_focus(command)
        if tree.focus is not focus:
            self.ui.sound("ui-move")

    def keys(self) -> dict[str, str]:
        """The player's commands, by key."""
        return bindings.commands_by_source(bindings.keys_for(self.ui.settings))

    def game_actions(self) -> Actions:
        if not self.is_game:
            return {}
        bound: list[tuple[str | int, str]] = [*self.keys().items(), *self._pad_buttons().items()]
        return {source: command for source, command in bound if command in ACTIONS}

    def _pad_buttons(self) -> dict[int, str]:
        return bindings.commands_by_source(bindings.buttons_for(self.ui.settings))

    def _handle_button(self, event: Key | PadButton) -> None:
        if isinstance(event, PadButton) and not self.strays.admits_button(event):
            return
        source = source_of(event)
        if not event.down:
            if self._repeating and self._repeating[0] == source:
                self._repeating = None
            return
        if isinstance(event, Key):
            command = None if event.chord else bindings.MENU_KEYS.get(event.code)
            command = "previous" if command == "next" and event.shift else command
            own = bindings.command_of(event, self.keys(), self.ui.host.key_label)
        else:
            command = None if event.doubtful else bindings.MENU_BUTTONS.get(event.button)
            own = None if event.doubtful else self._pad_buttons().get(event.button)
        due = self.ui.now + _REPEAT_AFTER_MS
        self._repeating = (source, command, due) if command and command in HEADINGS else None
        if command:
            self.command(command)
        elif own:
            self.shortcut(own)

    def _press(self, control: Control, tap: Pointer | None) -> None:
        self.ui.sound("ui-select")
        if control.request is not None:
            self.ui.host.perform(control.request)
        if tap:
            control.tap(self.ui.pen, tap.x, tap.y)
        else:
            control.activate()

    def _scenery_to_jump(self, tree: Tree) -> Scenery | None:
        """A new backdrop sweeps in, unless all is to be painted anyway, or must not move."""
        ui, scenery = self.ui, tree.pen.scenery
        if scenery is None:
            return None
        scenery.want(View(ui.stratum, self.light), self.next_stratum, ui.now)
        scenery.is_gentle = ui.budget.strongest_effects < 2
        # A sweep would paint over a dimmed screen.
        if scenery.is_behind and (tree.stale or not ui.shows_motion or self.beneath):
            return scenery
        return None

    def _restore_captions(self, captions: list[interface.Caption], band: pygame.Rect) -> None:
        """A host may have drawn them into the picture, and this band of it has been repainted."""
        if any(band.colliderect(each.rect) for each in captions):
            surface = self.ui.pen.surface
            surface.set_clip(band)
            self.ui.host.set_captions(captions)
            surface.set_clip(None)

    def _paint_ground(self, pen: Pen) -> None:
        if self.beneath is None:
            pen.fill(pen.surface.get_rect(), tokens.BACKGROUND)
        elif self._dimmed and self._dimmed[0] is pen:
            pen.surface.blit(self._dimmed[1])
        else:
            pen.fill(pen.surface.get_rect(), tokens.BACKGROUND)
            self.beneath.tree.paint(False, None)
            self.dim_beneath(pen)
            self._dimmed = pen, pen.opaque_copy(pen.surface)

    def _offer_requests(self, tree: Tree) -> None:
        """The page acts on these buttons unasked, so it gets none that a stray press could hit."""
        buttons = [
            interface.RequestButton(area, each.key, each.request, each is tree.focus)
            for each in tree.controls
            if each.enabled and each.request is not None
            if (area := each.rect.clip(each.clip))
        ]
        now, reach = self.ui.now, 2 * tree.pen.px(SAME_SPOT)
        safe = buttons
        if self.strays.is_running_on(now):
            safe = []
        elif spot := self.strays.doubled_spot(now):
            safe = [each for each in safe if not each.rect.inflate(reach, reach).collidepoint(spot)]
        self._withholds_requests = len(safe) < len(buttons)
        self.ui.host.set_controls(safe)

    def _tell_host(self, tree: Tree) -> None:
        host, keys = self.ui.host, self.keys()
        self._offer_requests(tree)
        chords = [key for key in _LETTER_KEYS if bindings.chord_name(key, host.key_label) in keys]
        host.claim_keys({*bindings.MENU_KEYS, "Space", *keys}, chords)
        host.set_captions(captions := self.captions())
        tree.repainted = partial(self._restore_captions, captions)

        focused = tree.focus.spoken() if tree.focus else ""
        if not self._introduced:
            texts = (each.spoken() for each in tree.widgets if not isinstance(each, Control))
            host.announce(". ".join(filter(None, [*texts, focused])))
        elif focused != self._spoken:
            host.announce(focused)
        self._introduced, self._spoken = True, focused
