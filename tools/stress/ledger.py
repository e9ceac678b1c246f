"""Follows every game, to see that each is recorded once and that what is stored plays back."""

from collections import Counter

from game.formats.playback import verify
from game.formats.replay import Replay, decode, encode
from game.play.session import Session
from game.storage.journal import Journal
from game.storage.match_draft import MatchDraft
from game.storage.profile import KeptGame, Profile, Record
from game.storage.saved_game import SavedGame
from game.ui.screens.play.play import PlayScreen
from game.ui.screens.side.play import PairScreen
from game.ui.shell.app import App


class Ledger:
    def __init__(self, app: App) -> None:
        self.app = app
        self.verified = Counter[str]()
        self._ids: list[str] = []
        self._open: dict[Session, int] = {}  # how often each has been recorded
        self._last: Replay | None = None
        keep_game, add_game = app.profile.keep_game, app.profile.add_game

        def note(
            journal: Journal | SavedGame | MatchDraft, record: Record, replay: Replay
        ) -> KeptGame:
            kept = keep_game(journal, record, replay)
            self._note(journal, kept.record, replay)
            return kept

        def note_live_match(record: Record, replay: Replay | None) -> int | None:
            assert replay, "a live match was recorded without its replay"
            self._note(None, record, replay)
            return add_game(record, replay)

        app.profile.keep_game = note  # type: ignore[method-assign]
        app.profile.add_game = note_live_match  # type: ignore[method-assign]

    def look(self) -> None:
        """After each frame."""
        shown = self._sessions()
        for session, times in self._open.items():
            lost = session not in shown and session.finished and not times
            assert not (lost and session.record(0).pieces), f"{session.setup} was never recorded"
        self._open = {session: self._open.get(session, 0) for session in shown}
        if self._last and (saved := self.app.profile.saved_game()):
            assert saved.load() != self._last, "a game that is recorded can also be continued"
        self._last = None

    def audit(self) -> None:
        """What a start on the same storage would find."""
        profile = Profile(self.app.host.store)
        assert not profile.problems, profile.problems
        stored = {record.id for record in profile.history()}
        assert stored.issuperset(self._ids), "a record has been lost"
        for saved in profile.saved_games():
            verify(saved.load())
            self.verified["saves"] += 1

    def _sessions(self) -> list[Session]:
        stack = self.app.router.stack
        return [each.session for each in stack if isinstance(each, PlayScreen | PairScreen)]

    def _note(self, journal: object, record: Record, replay: Replay) -> None:
        verify(decode(encode(replay)))
        for session in (each for each in self._sessions() if journal and each.journal is journal):
            self._open[session] = self._open.get(session, 0) + 1
            assert self._open[session] == 1, f"{session.setup} was recorded twice"
        self._ids.append(record.id)
        self.verified["replays"] += 1
        self._last = replay
