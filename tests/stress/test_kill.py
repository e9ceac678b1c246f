from itertools import islice
from random import Random

import pytest

from game.formats.playback import verify
from game.formats.replay import decode
from game.play.match_keeping import keep_match
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.work import finish
from tests.needs import lacking
from tools.broker import broker, find_mosquitto
from tools.headless import Driver
from tools.stress import cuts, errands, kill, native
from tools.stress.dropper import check_kept, next_key, promise_of, skip_first_steps
from tools.stress.full_profile import match_of
from tools.stress.hands import Hands


def test_the_killed_desktop_game_keeps_what_it_saved(tmp_path):
    left = list(islice(kill.kill_desktop(tmp_path, Random(1)), 3))
    assert any(kept.pieces for kept in left)


def test_a_game_killed_in_a_live_match_comes_back_to_its_round(tmp_path):
    if not find_mosquitto():
        lacking("mosquitto is not installed")
    with broker() as relay:
        _match, _round, pieces = next(kill.kill_in_room(tmp_path, relay.url, Random(0)))
    assert pieces


def test_a_live_match_that_lost_its_replay_to_a_kill_gets_it_on_return():
    match, store = match_of("Ada", "Bo"), MemoryStore()
    record = finish(keep_match(Profile(store), match, 1, 0))
    store.delete(*store.list("replay."))
    finish(keep_match(Profile(store), match, 1, 9))
    assert (profile := Profile(store)).history() == [record] and profile.replay_code(record.id)


def test_a_kill_at_any_write_of_a_live_match_leaves_one_record_with_its_replay():
    driver = Driver((320, 320), store=(store := cuts.WatchedWrites()))
    for step in errands.run(Hands(driver.app), "RoomResultScreen"):
        native.take(driver, step)
    driver.until(lambda: store.list("replay.") and not store.list("draft."))
    cuts.check_cuts(store.before, store.changes)


def test_a_save_that_deletes_before_it_writes_is_noticed():
    Profile(store := MemoryStore()).mark_solved("lesson:tki:1")
    ((key, text),) = store.texts.items()
    cuts.check_cuts(store.texts, [(key, text)])
    with pytest.raises(AssertionError, match=r"loses .*lesson:tki:1"):
        cuts.check_cuts(store.texts, [(key, None), (key, text)])


class Watched(MemoryStore):
    """Checks, after each change, what a kill at that moment would leave."""

    promise = None

    def write(self, key, text):
        super().write(key, text)
        self._check()

    def delete(self, key):
        super().delete(key)
        self._check()

    def _check(self):
        if self.promise:
            left = MemoryStore()
            left.texts = dict(self.texts)
            check_kept(left, self.promise)


def test_a_kill_at_any_write_neither_loses_a_game_nor_counts_it_twice():
    driver = Driver((320, 320), store=(store := Watched()), countdown=0)
    skip_first_steps(driver.app.ui)
    while driver.screen != "result":
        store.promise = promise_of(driver.app)
        driver.key(code := next_key(driver.app), True)
        store.promise = promise_of(driver.app)
        driver.key(code, False)
    assert promise_of(driver.app) == (1, 0)


@pytest.mark.parametrize("mode", ["marathon", "versus&opponent=8"])
def test_a_kill_while_a_game_ends_leaves_one_record_with_its_replay(mode):
    driver = Driver((320, 320), store=(store := Watched()), countdown=0)
    driver.open(f"#play={mode}&seed=1")
    left = []
    store._check = lambda: driver.app.screen.session.finished and left.append(dict(store.texts))
    while driver.screen != "result":
        driver.press("Space")
    (record,) = driver.app.profile.history()
    assert len(left) > 4
    for texts in left:
        (after := MemoryStore()).texts = texts
        again = Driver((320, 320), store=after)
        if not again.app.profile.games_played():
            again.click("Continue")
            again.until_screen("result")
        (found,) = (profile := again.app.profile).history()
        assert found[2:] == record[2:]
        verify(replay := decode(profile.replay_code(found.id)))
        assert sum(game.result.pieces for game in replay.players_games) == record.pieces
        assert profile.saved_game() is None


def test_in_full_storage_the_record_takes_the_saved_games_place():
    driver = Driver((320, 320), store=(store := MemoryStore()), countdown=0)
    driver.open("#play=marathon")
    driver.press(*["Space"] * 6, "Escape")
    store.capacity = sum(map(len, store.texts.values()))
    driver.click("End game")
    assert [record.pieces for record in Profile(store).history()] == [6]
