"""The README's film and pictures."""

from collections.abc import Iterator

from PIL import Image

from game.host.events import HostEvent
from game.ui.render.theme import STRATA
from game.ui.text.language import _
from tools.headless import Driver
from tools.headless.autoplay import QUICK, autoplay
from tools.headless.gathering import Gathering
from tools.places import ROOT
from tools.shots import bots_tour, lesson_tour
from tools.shots.films import image_of, save_film
from tools.shots.tour import await_backdrop, tour, visitor

_PICTURES = ROOT / "docs" / "pictures"
_FILM, _FRAME_MS = (800, 480), 40
_PHONE, _GAP = (390, 844), 12
_JPEG_QUALITY = 85
_STAR = QUICK._replace(nodes=400, depth=5, pace=2.4)
_FRIENDS, _BOTS = ("Bo", "Zoë", "Kit", "Yuki"), ("Scarab", "Toadstool", "Nautilus")


class _Camera(Driver):
    """While `frames` is a list, it gains one for each `_FRAME_MS` of play."""

    frames: list[Image.Image] | None = None
    room: Gathering | None = None  # whose friends play along
    _filmed_until = 0.0

    def frame(self, *arrived: HostEvent, elapsed: float = _FRAME_MS) -> None:
        if self.frames is not None:
            elapsed = min(elapsed, _FRAME_MS / 2)
        if self.room:
            self.room.time += elapsed
            for friend in self.room.friends:
                friend.frame(self.room.time)
        super().frame(*arrived, elapsed=elapsed)
        while self.frames is not None and self._filmed_until < self.host.time:
            self._filmed_until += _FRAME_MS
            self.frames.append(image_of(self.host.surface))

    def film(self, pieces: int) -> list[Image.Image]:
        await_backdrop(self)
        self.frames, self._filmed_until = [], self.host.time
        autoplay(self, pieces, _STAR)
        return self.frames


def write_pictures() -> None:
    _PICTURES.mkdir(exist_ok=True)
    scenes = _in_a_marathon().film(18), _in_a_room(_FILM).film(14)
    save_film(scenes, _PICTURES / "play.gif", _FRAME_MS)
    desktop = _visitor((1280, 720))
    review = _shot(desktop, tour(desktop), "review-move")
    review.save(_PICTURES / "review.jpg", quality=_JPEG_QUALITY)
    shots, step = _phone_shots(), _PHONE[0] + _GAP
    row = Image.new("RGB", (len(shots) * step + _GAP, _PHONE[1] + 2 * _GAP), STRATA.well)
    for number, shot in enumerate(shots):
        row.paste(shot, (_GAP + number * step, _GAP))
    row.save(_PICTURES / "phone.jpg", quality=_JPEG_QUALITY)


def _phone_shots() -> list[Image.Image]:
    phone = _visitor(_PHONE)
    stops = tour(phone)
    menu, result = _shot(phone, stops, "menu"), _shot(phone, stops, "result")
    phone.app.router.home()
    lesson = _shot(phone, lesson_tour.tour(phone), "lesson-move")
    phone.app.router.home()
    bots = _shot(phone, bots_tour.tour(phone), "bots-toadstool")
    return [menu, lesson, bots, _in_a_room(_PHONE).film(3)[-1], result]


def _visitor(size: tuple[int, int]) -> Driver:
    driver = visitor(size, "en")
    driver.host.holds_late_assets = False
    return driver


def _shot(driver: Driver, stops: Iterator[str], name: str) -> Image.Image:
    """Follows a tour as far as that stop."""
    next(stop for stop in stops if stop == name)
    driver.frame()
    await_backdrop(driver)
    return image_of(driver.host.surface)


def _in_a_marathon() -> _Camera:
    camera = _Camera(_FILM, countdown=0)
    camera.host.holds_late_assets = False
    camera.open("#play=marathon&seed=12")
    autoplay(camera, 22, _STAR)
    return camera


def _in_a_room(size: tuple[int, int]) -> _Camera:
    """A match of eight that is well under way, on relays in memory."""
    camera = _Camera(size, touch=size == _PHONE, player_name="Ada", seen=("gestures",))
    camera.host.holds_late_assets = False
    camera.room = Gathering(camera.host.network, camera)
    camera.open("#room=new")
    camera.click("Open a room")
    camera.until(lambda: _("Add a bot") in camera.text)
    for name in _FRIENDS:
        camera.room.invite(camera.host.status["link"], name, stamina=1000).pace = 1.5
    camera.until(lambda: camera.host.status["players"] == 1 + len(_FRIENDS))
    for name in _BOTS:
        camera.click("Add a bot", name)
    camera.click("Ready")
    autoplay(camera, 36, _STAR)
    return camera
