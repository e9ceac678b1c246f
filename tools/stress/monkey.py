"""A player who presses anything, and prefers what has been pressed least."""

import re
from collections.abc import Callable
from random import Random
from typing import Any, TypeVar, get_args, get_type_hints
from zlib import crc32

from game.coach.bot.levels import LEVELS
from game.coach.bot.opponent import Opponent
from game.host import events
from game.host.interface import Viewport
from game.ui.input import bindings
from game.ui.screens.game import GameScreen
from game.ui.screens.side.play import PairScreen
from game.ui.widgets.widget import Control
from tools.stress.hands import FRAME_MS, PAD_BUTTONS, Hands, Phase, Point, Step, Steps

Data = TypeVar("Data", str, bytes)

SMALLEST = 320  # CSS pixels; below this the game need only survive
_GAME_KEYS = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Space", "KeyZ", "KeyA", "KeyC")
_KEYS = (
    *_GAME_KEYS,
    *bindings.MENU_KEYS,
    *(f"Key{letter}" for letter in "DHIMOPQRSTWXY"),
    *(
        "Backspace",
        "Comma",
        "Period",
        "Slash",
        "ShiftLeft",
        "ControlLeft",
        "Digit1",
        "F7",
        "Home",
        "End",
    ),
)
_PHASES: tuple[Phase, ...] = ("down", "move", "move", "up", "cancel")
_WORDS = (
    "",
    "IOTSZJL",
    "t s z",
    "7",
    "-1",
    "9" * 30,
    "{0}%s",
    "中文😀",
    "\0\n",
    "\ud800",
    "W" * 900,
)
_CHEAP_PIXELS = 640 * 400
_COUNTERS = 1 << 14
_VARYING = re.compile(r"[0-9a-f]{8,}|[\d,.:]+")
# The site's code has no annotations, and page.js can cause only this one notice anyway.
_TOPICS = get_args(get_type_hints(events.Notice).get("topic")) or ("storage-changed",)
_QUICK_BOT = LEVELS[7]._replace(pace=8, nodes=4, depth=1, lapses=0)


def any_viewport(random: Random) -> Viewport:
    density = random.choice((1, 1, 1, 0.5, 1.25, 1.5, 1.75, 2))
    if random.random() < 0.15:
        width, height = (random.choice((0, 1, 2, 17, 100, 250, 900)) for _side in range(2))
        return Viewport(width, height, density, random.choice(((0, 0, 0, 0), (40, 40, 40, 40))))
    sides = (SMALLEST, SMALLEST, 360, 390, 568, 600, 720, 844, random.randrange(SMALLEST, 1400))
    left, top, right, bottom = random.choice(((0, 0, 0, 0), (0, 47, 0, 34), (47, 0, 47, 21)))
    width, height = random.choice(sides) + left + right, random.choice(sides) + top + bottom
    sizes = [round(each * density) for each in (width, height, left, top, right, bottom)]
    return Viewport(sizes[0], sizes[1], density, (sizes[2], sizes[3], sizes[4], sizes[5]))


def spliced(random: Random, data: Data) -> Data:
    """With a stretch cut out, repeated, or replaced by another part of itself."""
    start, source = (random.randrange(len(data) + 1) for _place in range(2))
    end = start + random.choice((0, 1, 1, 3, len(data)))
    return data[:start] + data[source : source + random.choice((0, 1, 1, 3, 40))] + data[end:]


def is_field(control: Control) -> bool:
    return hasattr(control, "typing") or hasattr(control, "draft")


class Monkey:
    def __init__(self, hands: Hands, random: Random) -> None:
        self.hands, self.random, self.samples = hands, random, hands.samples
        # Counted by a checksum of their names, since a table that grew would look like a leak.
        self._presses = [0] * _COUNTERS

    def move(self) -> Steps:
        screen = self.hands.app.screen
        playing = isinstance(screen, GameScreen | PairScreen)
        weights: dict[Callable[[], Steps], float] = {
            self.press_a_control: 8 if playing else 60,
            self._mash: 25 if playing else 0,
            self._play_well: 2 if isinstance(screen, GameScreen) else 0,
            self._any_keys: 8,
            self._stroke: 6,
            self._fumble: 4,
            self._any_pad: 5,
            self._burst: 6,
            self._wait: 3,
            self._type: 2,
            self._bring: 2,
            self._bring_several: 0.1,
            self._disturb: 2,
            self._resize: self._urge_to_resize(),
        }
        return self.random.choices(list(weights), list(weights.values()))[0]()

    def _urge_to_resize(self) -> float:
        """Every size is tried, but one that is too small to use or dear to paint is soon left."""
        width, height = self.hands.app.host.viewport[:2]
        return 0.3 * max(1, width * height / _CHEAP_PIXELS) ** 2 if self.has_room() else 12

    def has_room(self) -> bool:
        app = self.hands.app
        return min(app.ui.pen.area.size) >= SMALLEST * app.host.viewport.density - 2

    def press_a_control(self) -> Steps:
        screen, random = self.hands.app.screen, self.random
        counters = {
            each: crc32(ascii((type(screen), _VARYING.sub("", each.key))).encode()) % _COUNTERS
            for each in screen.tree.controls
        }
        if not counters:
            return
        presses = self._presses
        control = min(counters, key=lambda each: (1 + presses[counters[each]]) * random.random())
        presses[counters[control]] += 1
        touch, across, quick = (
            random.random() < 0.3,
            random.uniform(0.05, 0.95),
            random.random() < 0.75,
        )
        yield from self.hands.tap(control, touch, across, quick)
        if is_field(control) and random.random() < 0.7:
            yield from self._type()

    def _mash(self) -> Steps:
        for _frame in range(self.random.randrange(2, 12)):
            codes = self.random.choices(_GAME_KEYS, k=self.random.randrange(1, 9))
            keys = [self.hands.key(code, down) for code in codes for down in (True, False)]
            yield Step(tuple(keys[: len(keys) - (self.random.random() < 0.1)]), 90)
            if not isinstance(self.hands.app.screen, GameScreen | PairScreen):
                return

    def _play_well(self) -> Steps:
        """So that lines are cleared and games are won."""
        app = self.hands.app
        screen = app.screen
        assert isinstance(screen, GameScreen)
        game, keys = screen.live.game, bindings.keys_for(app.ui.settings)
        if not game.field.rules.reviewable:
            return
        yield Step(tuple(self.hands.key(code, False) for code in _GAME_KEYS))
        bot = Opponent(game, _QUICK_BOT, seed=1)
        for _frame in range(self.random.choice((30, 30, 500))):
            if app.screen is not screen or screen.live.game is not game or game.over:
                return
            bot.look()
            while bot.think():
                pass
            bot.look()
            entry = bot.step() if bot.due <= game.time else None
            if entry and entry.action and keys[entry.action]:
                yield from self.hands.press(keys[entry.action][0])
            else:
                yield Step(elapsed=60)

    def _any_keys(self) -> Steps:
        for _key in range(self.random.randrange(1, 6)):
            code, chord = self.random.choice(_KEYS), self.random.random() < 0.1
            down, up = (self.hands.key(code, way, chord) for way in (True, False))
            luck = self.random.random()
            yield Step((down, up) if luck < 0.5 else (down,))
            if luck > 0.6:
                yield Step((self.hands.key(code, False, chord),))

    def _stroke(self) -> Steps:
        (x, y), (to_x, to_y), count = self._point(), self._point(), self.random.randrange(1, 7)
        path = [(x + (to_x - x) * n / count, y + (to_y - y) * n / count) for n in range(count)]
        return self.hands.stroke(path, self.random.random() < 0.7)

    def _fumble(self) -> Steps:
        for _frame in range(self.random.randrange(1, 5)):
            yield Step((self._any_pointer(), self._any_pointer()))
        yield Step((events.Wheel(*self._point(), self.random.choice((-1e6, -90, 0, 0.2, 400))),))

    def _any_pad(self) -> Steps:
        number = int(self.random.random() < 0.25)  # a second pad, for side by side
        for _frame in range(self.random.randrange(1, 6)):
            yield Step((self._pad_state()._replace(id=number),), 2 * FRAME_MS)
        lost = events.PadLost(self.hands.app.ui.now, number)
        yield Step((lost if self.random.random() < 0.1 else self.hands.pad(number=number),))

    def _burst(self) -> Steps:
        """Much in one frame, so that events meet screens that have not been drawn yet."""
        arrived: list[events.HostEvent] = []
        for _event in range(self.random.randrange(2, 40)):
            code, at = self.random.choice(_KEYS), self._point()
            kinds: tuple[list[events.HostEvent], ...] = (
                [self.hands.key(code, True), self.hands.key(code, False)],
                [self.hands.key("Enter", True), self.hands.key("Enter", False)],
                [self.hands.pointer("down", at, False), self.hands.pointer("up", at, False)],
                [self._any_pointer(), self._pad_state(), self.hands.pad()],
            )
            arrived += self.random.choice(kinds)
        yield Step(tuple(arrived))

    def _wait(self) -> Steps:
        yield from [Step(elapsed=self.random.choice((1, 100, 900)))] * self.random.randrange(1, 8)

    def _type(self) -> Steps:
        text = self.random.choice((*_WORDS, self.random.choice(self.samples.texts)))
        ending: Any = self.random.choice(("done", "done", "cancelled", "typing"))
        yield Step((events.TextEdited(text, "typing"),))
        yield Step((events.TextEdited(text, ending),))

    def _bring(self) -> Steps:
        random = self.random
        for _thing in range(random.choice((1, 1, 1, 1, 1, 1, 2, 14))):
            text = random.choice(self.samples.texts)
            data = random.choice(self.samples.files)
            if random.random() < 0.25:
                text, data = spliced(random, text), spliced(random, data)
            brought = (events.Pasted(text), events.LinkOpened(text), events.FileOpened("a", data))
            yield Step((random.choice(brought),))

    def _bring_several(self) -> Steps:
        files = self.random.choices(self.samples.files, k=self.random.randrange(2, 5))
        names = (self.random.choice(("a.ttrm", "b.ttr", "{0}", "中" * 90)) for _file in files)
        several = zip(names, files, strict=True)
        yield Step(tuple(events.FileOpened(name, data, len(files)) for name, data in several))

    def _disturb(self) -> Steps:
        random, now = self.random, self.hands.app.ui.now
        yield random.choice(
            (
                Step((events.Attention(now, False),)),
                Step((events.Attention(now, False), events.Attention(now, True))),
                Step((events.WentBack(now),)),
                Step((events.Notice(random.choice(_TOPICS), random.choice(_WORDS)),)),
                Step(elapsed=random.choice((1100, 5000, 86_400_000))),
            )
        )

    def _resize(self) -> Steps:
        yield Step((any_viewport(self.random),))

    def _point(self) -> Point:
        width, height = self.hands.app.host.viewport[:2]
        return self.random.uniform(-0.05, 1.05) * width, self.random.uniform(-0.05, 1.05) * height

    def _any_pointer(self) -> events.Pointer:
        random = self.random
        phase, touch = random.choice(_PHASES), random.random() < 0.8
        return self.hands.pointer(phase, self._point(), touch, random.randrange(2, 5))

    def _pad_state(self) -> events.Pad:
        random = self.random
        lean = (random.uniform(-1, 1), random.uniform(-1, 1)) if random.random() < 0.3 else (0, 0)
        pad = self.hands.pad(*random.sample(range(PAD_BUTTONS), random.randrange(3)), axes=lean)
        return pad._replace(buttons=pad.buttons[:3], axes=()) if random.random() < 0.05 else pad
