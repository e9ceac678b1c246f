"""Seeded matches on a bad network. Any two sides that disagree raise `Disagreement`."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from random import Random

from game.engine.lineup import HANDICAPS, MAX_SEATS, MatchTerms
from game.formats.playback import verify
from game.formats.replay import decode, encode
from game.formats.standings import standings_of
from game.net.state import VOID
from game.play.room.drafting import Drafting
from game.play.room.match import RoomMatch
from game.storage.profile import Profile
from game.storage.store import MemoryStore
from game.work import finish
from tools.rooms.network import RELAYS
from tools.rooms.party import Device, Party

SHORTFALLS = (
    *("matches with no result", "void rounds"),
    *("sides left with no result", "sides with no replay"),
)
_LONGEST_S = 600
_SEATS = {2: 56, 3: 22, 4: 10, 5: 3, 6: 3, 7: 3, MAX_SEATS: 3}  # percent; each replays every other
Mishap = tuple[float, Callable[[], object]]  # when it happens, in seconds from the match's start


class Disagreement(AssertionError):  # noqa: N818
    pass


def simulate(seed: int) -> Counter[str]:
    """Plays one match, compares every side's view of it, and counts what happened."""
    party, tally = Party(seed), Counter[str]({"matches": 1})
    players = _gather(party, tally, Random(f"devices {seed}"))
    party.start(*players)
    begun, mishaps = party.network.now, sorted(_mishaps(party, players, tally), key=lambda m: m[0])
    while mishaps or not _is_settled(party.devices):
        seconds = (party.network.now - begun) / 1000
        while mishaps and mishaps[0][0] <= seconds:
            mishaps.pop(0)[1]()
        if seconds > _LONGEST_S:
            raise Disagreement(f"seed {seed}: the match never ends")
        party.step()
    try:
        tally += compare(party.devices)
    except Disagreement as error:
        raise Disagreement(f"seed {seed}: {error}") from None
    return tally + Counter(packets=party.network.packets)


def compare(devices: Sequence[Device]) -> Counter[str]:
    """Covers all that each side has shown, also before a reload or before it left."""
    shown = [match for device in devices for match in device.matches]
    _compare_rounds(shown)
    winners = {match.winner for match in shown if match.winner is not None}
    if len(winners) > 1:
        raise Disagreement(f"the seats {sorted(winners)} have each won")
    parts = Counter({"replays of part of a match": sum(_keeps_part(m, winners) for m in shown)})
    if not winners:
        return parts + Counter({"matches with no result": 1})
    replays = [each for match in shown if match.winner is not None and (each := match.replay())]
    if any(replay != replays[0] for replay in replays):
        raise Disagreement("the replays differ")
    last = [device.session.match for device in devices if device.is_open and device.session.match]
    tally = Counter(
        {
            "sides with the result": sum(match.winner is not None for match in last),
            "sides left with no result": sum(match.winner is None for match in last),
            "sides with no replay": sum(m.winner is not None and not m.replay() for m in last),
        }
    )
    if replays:
        replay = decode(encode(replays[0]))
        verify(replay)
        if {standings_of(replay.rounds).winner} != winners:
            raise Disagreement("the replay has another winner")
        inputs = Counter(entry.kind for game in replay.games for entry in game.inputs)
        tally.update(
            rounds=len(replay.rounds), attacks=inputs["garbage"], forfeits=inputs["forfeit"]
        )
    voids = max(sum(d.winner == VOID for d in match.live.fixture.decisions) for match in shown)
    return tally + parts + Counter({"void rounds": voids})


def _keeps_part(match: RoomMatch, winners: set[int]) -> bool:
    """What a player who left, reloaded or got no result would keep, which must be a true match."""
    if match.seat is None or match.winner is not None:
        return False
    drafting = Drafting(Profile(MemoryStore()), match.live, match.seat)
    drafting.save(0)
    if (replay := finish(drafting.loading())) is None:
        if any(each.tracks[match.seat].game.field.pieces for each in match.live.rounds[:1]):
            raise Disagreement(f"seat {match.seat} keeps nothing of what it played")
        return False
    verify(replay)
    if standings_of(replay.rounds).winner not in (None, *winners):
        raise Disagreement("the replay of part of the match has a winner of its own")
    return True


def _compare_rounds(shown: Sequence[RoomMatch]) -> None:
    """Every decided round's winner and boards. A board's hash is compared each second in play."""
    seen: dict[tuple[int, str], object] = {}
    for match in shown:
        live = match.live
        for each in live.rounds:
            if any(track.is_broken for track in each.tracks):
                raise Disagreement(f"a board has drifted in round {each.number + 1}")
        for each, decision in zip(live.rounds, live.fixture.decisions, strict=False):
            facts: dict[str, object] = {"winners": decision}
            if each.is_complete and decision.winner != VOID:
                facts["boards"] = [(t.game.field.colours, t.game.time) for t in each.tracks]
            for name, fact in facts.items():
                if seen.setdefault((each.number, name), fact) != fact:
                    raise Disagreement(f"the {name} of round {each.number + 1} differ")


def _is_settled(devices: Sequence[Device]) -> bool:
    """A side that gave the match up takes its real result, once the news has reached it."""
    here = [device for device in devices if device.is_open]
    return all(map(_is_done, here)) and len({device.room.stamp.round for device in here}) <= 1


def _is_done(device: Device) -> bool:
    match = device.session.match
    return device.session.view.phase == "lobby" and (match is None or match.finished)


def _gather(party: Party, tally: Counter[str], devices: Random) -> list[Device]:
    random = party.random
    seats, is_race = random.choices([*_SEATS], [*_SEATS.values()])[0], random.random() < 0.15
    bots = random.randint(1, min(seats - 1, 3)) if random.random() < 0.25 else 0
    terms = MatchTerms(
        random.choice(("modern", "league")),
        random.choice((1, 1, 2)) if seats <= 4 and not is_race else 1,
        "race" if is_race else "battle",
    )
    stamina = (50, 130) if is_race else (12, 50)
    players = [
        party.join(
            pace=random.uniform(2, 5) * (1 + is_race),
            stamina=random.randint(*stamina),
            load_ms=devices.uniform(8000, 30_000) if devices.random() < 0.1 else 0,
        )
        for _ in range(seats - bots)
    ]
    owner = players[0].session
    owner.configure(terms)
    for _ in range(bots):
        owner.add_bot(1)
    party.run_until(lambda: len(owner.view.players) == seats)
    for player in players:
        if random.random() < 0.7:
            owner.set_handicap(player.key, random.choice(HANDICAPS))
    tally.update([f"{seats} seats", terms.rules, terms.goal, *["with bots"] * bool(bots)])
    return players


def _mishaps(party: Party, players: list[Device], tally: Counter[str]) -> Iterator[Mishap]:
    random = party.random

    def happens(name: str, chance: float) -> float | None:
        if random.random() >= chance:
            return None
        tally[name] += 1
        return random.uniform(0, 16)

    for device in players:
        if at := happens("reloads", 0.3):
            tally["slow reloads"] += bool(device.load_ms)
            yield at, device.close
            yield at + random.uniform(1, 7) + device.load_ms / 1000, device.reopen
        elif at := happens("losses of signal", 0.1):
            yield from ((at, device.reach), (at + _outage(random), device.recover))
        elif at := happens("hidden tabs", 0.1):
            yield at, partial(setattr, device, "is_hidden", True)
            yield at + _outage(random), device.recover
        elif len(players) > 1 and (
            at := happens("departures", 0.2 if device is players[0] else 0.05)
        ):
            tally["departures of the owner"] += device is players[0]
            yield at, random.choice((device.close, partial(_leave, device)))
    if at := happens("late spectators", 0.2):
        yield at + random.uniform(0, 10), party.join
    if at := happens("splits", 0.05):
        until = at + _outage(random)
        for device in players:
            yield at, partial(device.reach, random.choice(RELAYS))
            yield until, device.recover


def _leave(device: Device) -> None:
    device.session.leave()


def _outage(random: Random) -> float:
    """Seconds: mostly short, or else close to the forfeit's limit or far past it."""
    return random.uniform(*random.choice(((1, 10), (1, 10), (12, 20), (20, 45))))
