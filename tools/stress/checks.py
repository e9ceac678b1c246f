"""The checks. Each returns its figures for the table of results, and raises on a fault."""

import contextlib
import faulthandler
import gc
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from time import monotonic

from tqdm import tqdm

from tools.broker import broker
from tools.browser import Page, Server, build_site, launch, serve
from tools.rooms.simulation import SHORTFALLS, simulate
from tools.stress import cuts, fuzz, install, kill, libfuzzer, memory, oddities
from tools.stress import parts as in_parts
from tools.stress.bundle import Bundle
from tools.stress.in_browser import PLANTED, BrowserRun
from tools.stress.readers import READERS
from tools.stress.trial import Trial

READERS_OF = {"fuzz": list(fuzz.TARGETS), "guided": list(READERS)}
_HANG_SECONDS = 300
_READINGS, _SECONDS_WITH_LEAKS = 20, 8
_REPORTED = (*PLANTED, "other allocations KB", "WebAssembly KB", "records")
_EVENTS_A_KILL = 500


def monkey(seed: int, amount: int, parts: int, jobs: int) -> list[str]:
    """Random play with no window, for AMOUNT events."""
    return in_parts.run(seed, amount, parts, jobs, in_rooms=False).figures()


def room_monkey(seed: int, amount: int, parts: int, jobs: int) -> list[str]:
    """Random play in live rooms on relays in memory, for AMOUNT events."""
    coverage = in_parts.run(seed, amount, parts, jobs, in_rooms=True)
    events, *_others, verified = coverage.figures()
    return [events, f"{coverage.events['LiveScreen']:,} of them in live rounds", verified]


def browser(seed: int, amount: int) -> list[str]:
    """Random play in the built game in Chromium for AMOUNT seconds, with readings of its memory."""
    with broker() as usual, broker() as other, _chromium([usual.url]) as (page, server):
        run, readings = BrowserRun(page, server.url, seed, [usual.url, other.url]), []
        began = monotonic()
        for number in tqdm(range(1, _READINGS + 1), unit="reading"):
            run.play(began + amount * number / _READINGS - monotonic())
            readings.append(run.read())
            tqdm.write(str(readings[-1]), sys.stderr)
        assert not (grown := memory.growing(readings)), f"seed {seed}: memory grows: {grown}"
        coverage = run.coverage()
        noticed = memory.growing(run.readings_with_leaks(_SECONDS_WITH_LEAKS))
        assert noticed.keys() >= set(PLANTED), f"of the planted leaks it noticed only {noticed}"
    floors = ("{} {:,} to {:,}".format(name, *memory.floors(readings, name)) for name in _REPORTED)
    return [*coverage.figures(), *floors, f"all {len(PLANTED)} planted leaks noticed"]


def fuzzing(seed: int, amount: int, only: Sequence[str]) -> list[str]:
    """AMOUNT odd inputs for each reader, and then the heaviest links and files."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_DATA, (libfuzzer.MEMORY_CAP_MB << 20,) * 2)
    trial = Trial()
    with tqdm(total=amount * len(only), unit="input", mininterval=1) as bar:

        def alive(count: int = 1) -> None:
            bar.update(count)
            faulthandler.dump_traceback_later(_HANG_SECONDS, exit=True)

        alive(0)
        for name in only:
            bar.set_description(name)
            fuzz.run(name, trial, seed, amount, alive)
        for name, heaviest in oddities.heaviest() if only == READERS_OF["fuzz"] else ():
            bar.set_description(name)
            alive(0)
            gc.collect()  # or this input's frames would pay for freeing the last one
            fuzz.open_heavy(trial, heaviest)
    faulthandler.cancel_dump_traceback_later()
    counts = f"{trial.accepted:,} inputs accepted and {trial.refused:,} refused"
    return [f"{len(only)} readers", counts, f"slowest step {trial.slowest:.2f} s"]


def guided(seed: int, amount: int, only: Sequence[str]) -> list[str]:
    """AMOUNT seconds of coverage-guided fuzzing for each reader."""
    with tqdm(total=len(only), unit="reader") as bar:
        runs = libfuzzer.run_each(only, seed, f"-max_total_time={amount}", bar.update)
    return [
        f"{len(runs)} readers",
        f"{sum(inputs for inputs, _branches in runs.values()):,} inputs",
    ]


def heavy(seed: int, amount: int) -> list[str]:
    """The heaviest links and files in Chromium, AMOUNT times each."""
    with _chromium() as (page, server):
        game = Bundle(page, server.url)
        freezes = {
            name: max(game.longest_freeze(text) for _ in range(amount))
            for name, text in tqdm(list(oddities.heaviest()), unit="link")
        }
    worst = max(freezes, key=freezes.__getitem__)
    return [f"{len(freezes)} links and files", f"longest freeze {freezes[worst]:,.0f} ms ({worst})"]


def killing(seed: int, amount: int) -> list[str]:
    """AMOUNT kills of the desktop game, and fewer of it in a room, of its tab and of Chromium."""
    random, in_rooms, tabs, browsers = Random(seed), *(-(-amount // each) for each in (4, 4, 15))
    with tqdm(total=amount * _EVENTS_A_KILL, unit="event", mininterval=1) as bar:
        checked = cuts.run(seed, bar.total, bar.update)
    with tempfile.TemporaryDirectory() as folder:
        _go_through(kill.kill_desktop(Path(folder), random), amount, "process")
    with tempfile.TemporaryDirectory() as folder, broker() as relay:
        _go_through(kill.kill_in_room(Path(folder), relay.url, random), in_rooms, "room")
    with _chromium() as (page, server):
        _go_through(kill.kill_tab(page, server, random), tabs, "tab")
        spans = [random.uniform(8, 30) for _kill in range(browsers)]
        lost = max(kill.kill_browser(server, span) for span in tqdm(spans, unit="browser"))
    assert lost < kill.MOST_SECONDS_LOST, f"a killed browser lost {lost:.1f} s of play"
    return [
        f"{checked.total():,} single writes, to {len(checked)} kinds of key",
        f"{amount} kills of the desktop game, {in_rooms} in a live match and {tabs} of a tab",
        f"{browsers} of the whole browser, which lost at most {lost:.1f} s of play",
    ]


def installing(seed: int, amount: int) -> list[str]:
    """Installs from a wheel and from a git URL, and plays each in a window, AMOUNT times."""
    *_, figures = [install.check() for _try in range(amount)]
    return figures


def rooms(seed: int, amount: int) -> list[str]:
    """AMOUNT live matches on a simulated bad network, each with the next seed."""
    tallies = {each: simulate(each) for each in tqdm(range(seed, seed + amount), unit="match")}
    total = sum(tallies.values(), Counter[str]())
    figures = {name: f"{count:,}" for name, count in sorted(total.items())}
    for name in SHORTFALLS:
        seeds = [each for each in tallies if tallies[each][name]]
        figures[name] = f"{total[name]}" + f" (seeds {str(seeds)[1:-1]})" * bool(seeds)
    return [f"{name}: {figure}" for name, figure in figures.items()]


def _go_through(lives: Iterator[object], count: int, unit: str) -> None:
    list(tqdm(islice(lives, count), total=count, unit=unit))


@contextlib.contextmanager
def _chromium(relays: Sequence[str] = ()) -> Iterator[tuple[Page, Server]]:
    """The site names no relay but those given, and this browser can resolve no host's name."""
    with (
        tempfile.TemporaryDirectory() as folder,
        serve(build_site(Path(folder), relays=relays)) as server,
        launch("chromium") as page,
    ):
        yield page, server
