"""The ways into a game: afresh, continued, raced, or taken over."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from game.engine import MODES, Game, Playfield, Setup, Start
from game.engine.mode import Choice
from game.formats.audit import is_between_people
from game.formats.playback import Playback
from game.formats.recording import Recording, Replay
from game.play.match import Match, racing
from game.play.pair import PairSession
from game.play.playing_on import first_position, played_on
from game.play.resuming import continued, taken_over
from game.play.seats import BOT_MODULE
from game.play.session import COUNT_MS, Session
from game.play.takeover import takeover_marks
from game.storage.daily import challenge, day_of, is_challenge, is_day
from game.storage.profile import Profile
from game.storage.saved_game import SavedGame
from game.ui import routes
from game.ui.services import Services
from game.ui.text.language import _
from game.work import Job

_STUDY_MS = 3_600_000  # a game that is taken over waits for the first input


def new_game(
    ui: Services,
    profile: Profile,
    mode: str,
    options: Mapping[str, Choice],
    seed: int | None,
    counts: int | None,
) -> None:
    if MODES[mode].sandbox:
        ui.nav.open(routes.new_practice(mode, options, seed))
        return
    kind = MODES[mode]
    if kind.daily:
        seed = day_of(ui.host.wall_time()) if seed is None else seed
        kind = challenge(mode, seed) if kind.week and is_day(seed) else kind
    _begin(ui, profile, Setup(kind.name, kind.complete(options)), seed, counts)


def race(ui: Services, profile: Profile, replay: Replay, counts: int | None) -> None:
    theirs = replay.games[0].setup
    if is_between_people(replay):  # who are not here to play it again
        ui.nav.open(routes.watch(replay))
        return
    if MODES[theirs.mode].seats > 1:
        ui.nav.open(routes.new_game(theirs.mode, theirs.options, theirs.seed))
        return
    ghost = Playback(replay.games[0])

    def begin() -> None:
        marks = _seed_marks(ui, theirs.mode, theirs.seed)
        if theirs.start != Start():  # a prepared board must set no record
            marks |= takeover_marks(0)
        setup = _own(ui, theirs, theirs.seed)
        _play(ui, Session(profile, Match(setup, _countdown(ui, counts), racing(ghost)), marks))

    ui.nav.open(routes.waiting(_("Checking the replay"), Job(ghost.index()), begin))


def retry(ui: Services, profile: Profile, session: Session) -> None:
    """The same again, with one count to get ready. Only a chosen seed, or today's, is kept."""
    setup, counts = session.setup, min(ui.settings.countdown, 1)
    if session.raced:
        ui.nav.open(routes.race(Replay((session.raced,)), counts))
    elif field := first_position(session):
        ui.nav.open(routes.play_on(setup, field))
    elif session.keeps_its_seed(day_of(ui.host.wall_time())):
        _begin(ui, profile, Setup(setup.mode, setup.options), setup.seed, counts)
    else:  # after midnight, the new day's challenge may be of another kind
        ui.nav.open(routes.new_game(session.match.kind.family, setup.options, None, counts))


def resume(ui: Services, profile: Profile, saved: SavedGame) -> None:
    """Come back to a saved game, paused."""
    is_side_by_side = bool(MODES[saved.setup.mode].seats_option)  # a room keeps its own matches
    job = Job(continued(profile, saved, PairSession if is_side_by_side else Session))

    def begin() -> None:
        if isinstance(job.result, PairSession):
            ui.nav.home(routes.pair_play(job.result, None))
        else:
            _play(ui, job.result, paused=True)

    _restore(ui, saved.setup, job, begin)


def take_over(
    ui: Services, profile: Profile, games: Sequence[Recording], game: Game, inputs: int
) -> None:
    job = Job(taken_over(profile, games, game, inputs))

    def begin() -> None:
        _play(ui, job.result)
        job.result.run_from(ui.now, _STUDY_MS)

    _restore(ui, games[0].setup, job, begin)


def play_on(ui: Services, profile: Profile, setup: Setup, field: Playfield) -> None:
    session = played_on(profile, setup, field, ui.host.random_seed())
    _play(ui, session)
    session.run_from(ui.now, _STUDY_MS)


def _begin(
    ui: Services, profile: Profile, setup: Setup, seed: int | None, counts: int | None
) -> None:
    def begin() -> None:
        match = Match(_own(ui, setup, seed), _countdown(ui, counts))
        _play(ui, Session(profile, match, _seed_marks(ui, setup.mode, seed)))

    _with_any_bots(ui, setup, begin)


def _restore(ui: Services, setup: Setup, job: Job[Session], begin: Callable[[], None]) -> None:
    waiting = routes.waiting(_("Restoring your game"), job, begin)
    _with_any_bots(ui, setup, partial(ui.nav.open, waiting))


def _with_any_bots(ui: Services, setup: Setup, action: Callable[[], None]) -> None:
    if setup.seats > 1:
        ui.nav.after(BOT_MODULE, action)
    else:
        action()


def _own(ui: Services, setup: Setup, seed: int | None) -> Setup:
    seed = ui.host.random_seed() if seed is None else seed
    handling, assist = ui.settings.handling, ui.settings.assist
    return setup._replace(seed=seed, handling=handling, assist=assist, script=None)


def _seed_marks(ui: Services, mode: str, seed: int | None) -> frozenset[str]:
    todays = seed == day_of(ui.host.wall_time()) and is_challenge(mode, seed)
    return frozenset() if seed is None or todays else frozenset({"seeded"})


def _countdown(ui: Services, counts: int | None) -> int:
    return COUNT_MS * (ui.settings.countdown if counts is None else counts)


def _play(ui: Services, session: Session, paused: bool = False) -> None:
    ui.nav.home(routes.play(session))
    if paused and not session.finished:
        ui.nav.open(routes.pause())
