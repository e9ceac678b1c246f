"""What a frame of a room's match does on a slow device, by counts."""

from collections import Counter

import pytest

from game.net.courier import Courier
from game.net.limits import REPLAYED_BEHIND_MS
from game.net.track import Track
from game.play.room.session import _OVERDUE_MS
from tests.ui.screens.room.company import keystroke, opened, started
from tools.headless.driver import FRAME_MS


@pytest.fixture
def playing(monkeypatch):
    """A match of four, and a function that runs one frame and says what the phone did in it."""
    room, phone, link = opened()
    for name in ("Ada", "Bo", "Cy"):
        room.invite(link, name, stamina=1000).pace = 2
    room.until(lambda: phone.host.status["players"] == 4)
    started(room, phone)
    room.wait(500)
    room.drivers, done = [], Counter()

    def count(kind, name):
        method = getattr(kind, name)
        monkeypatch.setattr(kind, name, lambda *given: (done.update([name]), method(*given))[1])

    count(Courier, "_take"), count(Courier, "packet"), count(Track, "play")

    def frame(*keys):
        phone.host.time += FRAME_MS
        room.step(FRAME_MS)
        done.clear()
        phone.frame(*(each for key in keys for each in keystroke(phone, key)), elapsed=0)
        return +done

    return phone, frame


def lags(phone):
    match = phone.app.screen.match
    now = match.game.time
    return [now - seat.game.time - REPLAYED_BEHIND_MS for seat in match.seats[1:]]


def test_the_room_gives_way_to_a_piece_that_locks_and_then_catches_up(playing):
    phone, frame = playing
    others = Counter()
    for piece in range(1, 7):
        for _ in range(6 + piece):
            others += frame()
        assert max(lags(phone)) <= 2 * FRAME_MS + 1
        assert frame("Space") == {} and phone.host.status["pieces"] == piece
    assert others["packet"] >= 3 and others["_take"] >= 9


def test_a_device_that_never_has_time_still_keeps_up(playing):
    phone, frame = playing
    phone.app.ui.change(key_bounce=0)
    phone.host.slice_ms = 20
    for keys in ((), ("ArrowUp",)):  # with the piece left alone, and turned in every frame
        done, worst = Counter(), 0
        for _ in range(90):
            done += frame(*keys)
            worst = max(worst, *lags(phone))
        assert worst <= _OVERDUE_MS + 3 * FRAME_MS  # a seat may have had its turn early in a round
        assert done["packet"] >= 5 and done["_take"] >= 15


def test_a_slow_device_paints_no_backdrop_while_a_round_is_on(playing):
    phone, frame = playing
    ui, slices = phone.app.ui, []
    ui.pen.scenery.work = lambda: slices.append(1)
    for strongest, paints in ((0, False), (1, True)):
        ui.budget.strongest_effects = strongest
        for _ in range(10):
            frame()
        assert bool(slices) == paints
