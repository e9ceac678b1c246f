"""Each parser gets odd input, and what it accepts is taken on through the screens."""

import contextlib
import json
from collections.abc import Callable
from random import Random
from typing import Any

import hypothesis
from hypothesis import strategies

from game.cli import bot, sim, solve
from game.coach.review import Mistake
from game.coach.training.solver import Solver
from game.engine import MODES
from game.formats import envelope, fumen
from game.formats.links import parse_link, setup_link
from game.formats.replay import from_text
from game.host.events import FileOpened, Pasted, TextEdited
from game.host.interface import Traits
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.ui.render.skins import skin_from_png
from tools.headless import Driver
from tools.imports import jstris_oddities, tetrio_oddities
from tools.rooms import fuzzing
from tools.stress import errands, oddities, readers, samples
from tools.stress.full_profile import stored_profile
from tools.stress.hands import Hands, Step
from tools.stress.monkey import Monkey, is_field, spliced
from tools.stress.oddities import mutated
from tools.stress.samples import BOARD, BOT_MESSAGES, PROBLEM, SIMS
from tools.stress.trial import Trial

_SHOWING_THE_PROFILE = (
    *("Daily", "Next medal", "Solo > Custom > Set-ups", "Settings"),
    *("Versus > Side by side", "Improve > Progress", "Improve > Retry your mistakes"),
    *("Improve > Other boards", "Improve > Import a game > Imported games", "Improve > Openers"),
)
_WITH_FIELDS = ("Queue", "Setup", "Seat", "Joining", "Handling", "Profile", "Relays")
_TYPED = ("[T]IOSZ", "T,*p4", "wss://a.invalid:1/b", "https://a.invalid/", "7.5", "1e9", "Ada 小明")


def _seed(random: Random) -> int:
    return random.getrandbits(16)


def _damaged(random: Random, value: Any) -> Any:
    for _change in range(random.choice((1, 1, 2, 4))):
        value = mutated(random, value)
    return value


def replay(trial: Trial, random: Random) -> None:
    code = oddities.odd_replay(random)
    if trial.accepts(from_text, code):
        trial.tour(_seed(random), Pasted(f"#replay={code}&race={random.choice((0, 0, 1))}"))


def match_replay(trial: Trial, random: Random) -> None:
    code = oddities.odd_match(random)
    if trial.accepts(from_text, code):
        trial.tour(_seed(random), Pasted(code), presses=12)


def imported_replay(trial: Trial, random: Random) -> None:
    code = oddities.odd_import(random)
    if trial.accepts(from_text, code):
        trial.tour(_seed(random), Pasted(code), presses=12)


def setup(trial: Trial, random: Random) -> None:
    mode = random.choice([name for name, kind in MODES.items() if kind.has_setups])
    name = spliced(random, str(random.choice((*_TYPED, mutated(random, "a")))))
    text = setup_link(mode, samples.any_setup(random, mode).options, "N", None).removesuffix("N")
    text = spliced(random, text) + name if random.random() < 0.3 else text + name
    if trial.accepts(parse_link, text):
        trial.tour(_seed(random), Pasted(text), presses=10)


def invitation(trial: Trial, random: Random) -> None:
    """The game that opens it has its relays in memory, and no socket."""
    text = f"#room={envelope.seal(spliced(random, readers.INVITATION))}"
    if trial.accepts(parse_link, text):
        trial.tour(_seed(random), Pasted(text), presses=6)


def finder(trial: Trial, random: Random) -> None:
    text = spliced(random, random.choice((samples.FIELD, *samples.PATTERNS)))
    trial.accepts(readers.read_for_the_solver, text.encode())
    trial.tour(_seed(random), Pasted(samples.FIELD), Pasted(text), presses=6)


def typed(trial: Trial, random: Random) -> None:
    driver = Driver((640, 480), traits=Traits(("en",)))  # as the desktop, which has a field more
    hands, goal = Hands(driver.app), f"{random.choice(_WITH_FIELDS)}Screen"
    for step in errands.run(hands, goal):
        trial.frame(driver, step)
    fields = list(filter(is_field, driver.app.screen.tree.controls))
    assert fields, f"{goal} has no field"
    for step in hands.tap(random.choice(fields), touch=False):
        trial.frame(driver, step)
    text = spliced(random, str(random.choice((*_TYPED, mutated(random, "a"), mutated(random, 1)))))
    for state in ("typing", "done"):
        trial.frame(driver, Step((TextEdited(text, state),)))
    trial.accepted += 1
    for _press in range(4):
        for step in Monkey(hands, random).press_a_control():
            trial.frame(driver, step)


def link(trial: Trial, random: Random) -> None:
    text = spliced(random, spliced(random, random.choice(readers.texts())))
    text += random.choice(("", f"&seed={mutated(random, 1)}", f"&lines={mutated(random, 1)}"))
    if trial.accepts(parse_link, text):
        trial.tour(_seed(random), Pasted(text), presses=3)


def fumen_text(trial: Trial, random: Random) -> None:
    text = spliced(random, fumen.encode(random.choice(samples.fumen_pages())))
    if trial.accepts(fumen.decode, text):
        trial.tour(_seed(random), Pasted(text))


def fumen_json(trial: Trial, random: Random) -> None:
    request = _request(random, fumen.pages_to_json(random.choice(samples.fumen_pages())))
    if trial.accepts(lambda: fumen.encode(fumen.pages_from_json(request))):
        trial.tour(_seed(random), Pasted(fumen.encode(fumen.pages_from_json(request))), presses=12)


def profile(trial: Trial, random: Random) -> None:
    store = MemoryStore()
    store.texts = dict(stored_profile())
    document = json.loads(Profile(store).export())
    part = random.choice(("games", "games", "settings", "settings", *document))
    data = json.dumps(document | {part: _damaged(random, document[part])}).encode()
    fresh = MemoryStore()
    if trial.accepts(Profile(fresh).merge, data):
        _visit(trial, random, fresh)


def stored_keys(trial: Trial, random: Random) -> None:
    store = MemoryStore()
    store.texts = dict(stored_profile())
    families = sorted({key.partition(".")[0] for key in store.texts})
    family = random.choice(("journal", "journal", "", *families))
    for key in random.choices(store.list(family), k=random.choice((1, 3, 12))):
        document = json.loads(store.texts[key])
        store.texts[key] = json.dumps(document | {"data": _damaged(random, document["data"])})
    assert trial.accepts(Profile, store), "damaged storage must never stop the game"
    _visit(trial, random, store)


def _visit(trial: Trial, random: Random, store: MemoryStore) -> None:
    driver = trial.tour(_seed(random), store=store, presses=0)
    monkey = Monkey(Hands(driver.app), Random(_seed(random)))
    for titles in ("Continue", "Records", *random.sample(_SHOWING_THE_PROFILE, 4)):
        driver.app.router.home()
        for title in titles.split(" > "):
            trial.frame(driver, Step(elapsed=500))
            with trial.timed(), contextlib.suppress(AssertionError):  # it may not be on offer
                driver.click(title)
        for _press in range(10 if titles == "Records" else 3):
            for step in monkey.press_a_control():
                trial.frame(driver, step)


def skin(trial: Trial, random: Random) -> None:
    side = random.choice((0, 3, 4, 5, 30, 60, 256, 257))
    width = random.choice((9 * side, 8 * side, side * 372 // 30, side))
    depth, colour_type = random.choice((8, 1, 2, 4, 16)), random.choice((2, 0, 3, 4, 6))
    data = samples.png(width, side, depth, colour_type, random.choice((0, 200, 255)))
    data = spliced(random, data) if random.random() < 0.3 else data
    if trial.accepts(skin_from_png, data):
        trial.tour(_seed(random), FileOpened("a.png", data), Pasted("#play=dig"), presses=2)


def mistake(trial: Trial, random: Random) -> None:
    parts = samples.MISTAKE.split(";")
    at = random.randrange(len(parts))
    others = (spliced(random, parts[at]), mutated(random, 1), "ars", "off", "/".join(BOARD * 9))
    parts[at] = str(random.choice(others))
    trial.accepts(Mistake.read, text := ";".join(parts))
    store = MemoryStore()
    Profile(store).add_mistakes([text])
    driver = trial.tour(_seed(random), store=store, presses=0)
    driver.click("Improve", "Retry your mistakes")
    with trial.timed():
        driver.press("KeyH", "Space")
        driver.wait(600)


def tetrio(trial: Trial, random: Random) -> None:
    data = json.dumps(tetrio_oddities.odd_file(random)).encode()
    if trial.accepts(tetrio_oddities.open_fully, data):
        trial.tour(_seed(random), FileOpened("a.ttrm", data), presses=12)


def jstris(trial: Trial, random: Random) -> None:
    _paste_import(trial, random, jstris_oddities.odd_jstris(random), presses=12)


def ttc(trial: Trial, random: Random) -> None:
    _paste_import(trial, random, jstris_oddities.odd_config(random), presses=6)


def _paste_import(trial: Trial, random: Random, text: str, presses: int) -> None:
    if trial.accepts(tetrio_oddities.open_fully, text.encode()):
        trial.tour(_seed(random), Pasted(text), presses=presses)


def _request(random: Random, good: object) -> dict[str, object]:
    request = _damaged(random, good)
    return request if isinstance(request, dict) else {}


def sim_json(trial: Trial, random: Random) -> None:
    trial.accepts(sim.simulate, _request(random, random.choice(SIMS)))


def solve_json(trial: Trial, random: Random) -> None:
    request = _request(random, PROBLEM)
    trial.accepts(solve.answer, Solver(budget=2000), request)


def bot_json(trial: Trial, random: Random) -> None:
    session = bot.Conversation(nodes=10)
    for message in BOT_MESSAGES:
        odd = random.random() < 0.5
        trial.accepts(session.answer, _request(random, message) if odd else message)
        with trial.timed():
            json.dumps(session.answer({"type": "suggest"}))


def placements(trial: Trial, random: Random) -> None:
    trial.accepts(readers.read_placed, json.dumps(_damaged(random, samples.PLACEMENTS)).encode())


def bot_replies(trial: Trial, random: Random) -> None:
    data = json.dumps({"moves": _damaged(random, samples.SUGGESTIONS)}).encode()
    trial.accepts(readers.read_suggestions, data)


def seat_file(trial: Trial, random: Random) -> None:
    data = json.dumps(_damaged(random, readers.SEAT)).encode()
    assert trial.accepts(readers.take_seat, data), "a damaged seat must never stop a room"


def room(trial: Trial, random: Random) -> None:
    seat = random.randrange(2)
    packets = list(fuzzing.odd_packets(random, seat))
    kept = fuzzing.odd_notes(random, seat) if random.random() < 0.2 else None
    refused = fuzzing.endure(seat, packets, trial.timed, kept)
    trial.accepted, trial.refused = trial.accepted + len(packets) - refused, trial.refused + refused


TARGETS = {
    target.__name__: target
    for target in (
        *(replay, link, fumen_text, fumen_json, profile, stored_keys, skin, mistake),
        *(match_replay, imported_replay, setup, invitation, finder, typed, tetrio, jstris, ttc),
        *(sim_json, solve_json, placements, bot_json, bot_replies, seat_file, room),
    )
}


def run(
    name: str, trial: Trial, seed: int, examples: int, progress: Callable[[], object] = int
) -> None:
    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=examples,
        deadline=None,
        database=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(strategies.randoms(use_true_random=True))
    def attempt(random: Random) -> None:
        TARGETS[name](trial, random)
        progress()

    attempt()


def open_heavy(trial: Trial, heavy: str | bytes) -> Driver:
    """Watch it, review it and race it, as far as it opens. Then look at the records."""
    driver = Driver(countdown=0)
    driver.host.slice_ms = 0.3
    trial.frame(driver, Step((Pasted(heavy) if isinstance(heavy, str) else FileOpened("", heavy),)))
    for title in ("Review", "Race", "Records"):
        while driver.screen == "waiting":
            trial.frame(driver, Step())
        for _frame in range(30):
            trial.frame(driver, Step(elapsed=100))
        if driver.screen == "review":
            driver.app.router.close()
        if any(control.key == title for control in driver.app.screen.tree.controls):
            with trial.timed():
                driver.click(title)
    return driver
