"""The one kind of packet: who the sender is and what they know, then whatever others lack."""

from struct import Struct
from typing import NamedTuple

from game.engine.lineup import MAX_SEATS
from game.engine.rules import RULE_SETS
from game.net.limits import ABSENT_MS, MAX_LOG, MAX_NAME, MAX_PACKET, PROTOCOL
from game.net.state import Cut, Key, RoundVerdict, StateStamp
from game.net.state_code import RULES, read_cut, read_verdict, write_cut, write_verdict
from game.net.wire import Unpacker, require

Version = tuple[int, ...]  # the protocol's, then each rule set's
VERSION: Version = (PROTOCOL, *(RULE_SETS[name].version for name in RULES))
MAX_ECHOES, MAX_ASKS, MAX_SECTIONS = 12, 8, 24
THE_VERDICT = 255  # asked for in place of a seat's log
NO_CLOCK = UNVOUCHED = -(2**31)

# Every version, for ever, starts its packets with this word and three numbers.
_WORD, _VERSION = b"PLUMB", Struct("<3H")
_HEAD = Struct("<QBIQBII8siHBBBBBBH")
_ECHO = Struct("<8sIH")
_ASK = Struct("<BBI8s")
_SECTION = Struct("<BBIiIH")
SECTION_OVERHEAD = _SECTION.size
LEAVING, WANTS_SEAT, ENDORSES, DISPUTES = 1, 2, 4, 8
_GRACE_SHIFT, _GRACE_MASK = 4, 3  # two more flags count the sender's extra spans of `ABSENT_MS`


class LogSection(NamedTuple):
    """Part of a seat's log. From its author, the last part also vouches for a time."""

    round: int
    seat: int
    offset: int
    data: bytes
    vouched: int = UNVOUCHED  # nothing more happened before this game time
    board: int = 0  # a hash of the game then


class Ask(NamedTuple):
    round: int
    seat: int
    offset: int
    peer: Key  # who should answer


class Packet(NamedTuple):
    sent: int  # by the sender's clock, which never goes back
    flags: int = 0
    ticket: int = 0
    stamp: StateStamp = StateStamp()
    clock: int = NO_CLOCK  # the game time of the round that follows `stamp.decided`
    absent: int = 0  # a bit for each of the match's people whose absence the sender vouches for
    name: bytes = b""
    echoes: tuple[tuple[bytes, int, int], ...] = ()  # a key, its last `sent`, and the wait since
    testimony: tuple[tuple[int, Cut], ...] = ()  # by seat: all that the sender has of a quiet log
    asks: tuple[Ask, ...] = ()
    verdicts: tuple[tuple[int, RoundVerdict], ...] = ()  # by round
    room: bytes = b""  # a `RoomState`
    sections: tuple[LogSection, ...] = ()


def grace_flags(grace: int) -> int:
    return (grace // ABSENT_MS - 1) << _GRACE_SHIFT


def grace_in(flags: int) -> int:
    return ABSENT_MS * (1 + (flags >> _GRACE_SHIFT & _GRACE_MASK))


def greeting(version: Version) -> bytes:
    return _WORD + _VERSION.pack(*version)


_GREETING = greeting(VERSION)


def version_in(body: bytes) -> Version:
    """Raises `PacketError` if no version of the game sent it."""
    if body.startswith(_GREETING):
        return VERSION
    source = Unpacker(body)
    require(source.take(len(_WORD)) == _WORD, "it has no greeting")
    return source.read(_VERSION)


def write_packet(packet: Packet) -> bytes:
    sent, flags, ticket, stamp, clock, absent, name, *lists, room, sections = packet
    known = (*stamp[:4], bytes.fromhex(stamp.owner), clock, absent)
    sizes = (len(name), *map(len, lists), len(sections), len(room))
    parts = [_GREETING, _HEAD.pack(sent, flags, ticket, *known, *sizes), name, room]
    parts += [_ECHO.pack(*echo) for echo in packet.echoes]
    parts += [bytes([seat]) + write_cut(cut) for seat, cut in packet.testimony]
    parts += [_ASK.pack(*ask[:3], bytes.fromhex(ask.peer)) for ask in packet.asks]
    parts += [bytes([number]) + write_verdict(verdict) for number, verdict in packet.verdicts]
    for number, seat, offset, data, vouched, board in sections:
        parts += (_SECTION.pack(number, seat, offset, vouched, board, len(data)), data)
    return b"".join(parts)


def read_packet(body: bytes) -> Packet:
    """Raises `PacketError`. The room's state and the logs are read later, if they are wanted."""
    require(len(body) <= MAX_PACKET and body.startswith(_GREETING), "it is not one of ours")
    source = Unpacker(body, len(_GREETING))
    head = source.read(_HEAD)
    sent, flags, ticket, started, decided, term, revision, owner, clock, absent = head[:10]
    letters, echoes, cuts, asks, verdicts, sections, room = head[10:]
    fits = letters <= 4 * MAX_NAME and echoes <= MAX_ECHOES and cuts <= MAX_SEATS
    require(fits and asks <= MAX_ASKS and verdicts <= 1 and sections <= MAX_SECTIONS, "too many")
    stamp = StateStamp(started, decided, term, revision, owner.hex())
    name, state = source.take(letters), source.take(room)
    packet = Packet(
        *(sent, flags, ticket, stamp, clock, absent, name),
        tuple(_ECHO.iter_unpack(source.take(echoes * _ECHO.size))),
        tuple([(source.count(MAX_SEATS - 1), read_cut(source)) for _ in range(cuts)]),
        tuple([_read_ask(source) for _ in range(asks)]),
        tuple([(source.take(1)[0], read_verdict(source)) for _ in range(verdicts)]),
        state,
        tuple([_read_section(source) for _ in range(sections)]),
    )
    source.end()
    return packet


def _read_ask(source: Unpacker) -> Ask:
    number, seat, offset, peer = source.read(_ASK)
    return Ask(number, seat, offset, peer.hex())


def _read_section(source: Unpacker) -> LogSection:
    number, seat, offset, vouched, board, size = source.read(_SECTION)
    require(offset + size <= MAX_LOG, "a log is too long")
    return LogSection(number, seat, offset, source.take(size), vouched, board)
