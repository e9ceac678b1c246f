"""The protocol's sizes and times. Times are milliseconds."""

PROTOCOL = 2

MAX_PACKET = 2700  # bytes, before the host seals it
MAX_NAME = 16  # characters
MAX_PEERS = 40  # other devices that are listened to
MAX_REMOVED = 16  # keys that stay shut out; the oldest makes way
MAX_ROUNDS = 60  # eight seats may need 49 for one to win seven
MAX_VOID_ROUNDS = 2  # that many end the match with no result
MAX_LOG = 120_000  # bytes, for one seat in one round
MAX_ROUND_MS = 20 * 60_000
MAX_WAITING = 2000  # packets that have yet to be read

# Four packets a second leave room for a goodbye within the five that are promised.
BUSY_EVERY_MS = 250
LOBBY_EVERY_MS = 500
WATCHING_EVERY_MS = 1000
HEARD_A_SECOND, HEARD_AT_ONCE = 6, 12  # packets from one sender

COUNTDOWN_MS = 3000
REST_MS = 2000  # between a round's result and the next countdown
REPLAYED_BEHIND_MS = 400

STALL_MS = 1500  # a longer gap between updates means that the game stood still
IN_TOUCH_MS = 3000  # unheard for this long, a peer is shown as away
QUIET_MS = 5000  # and for this long, no longer counts as present
ABSENT_MS = 15_000  # and for this long, forfeits
MOST_GRACE_MS = 4 * ABSENT_MS  # in place of that, for a device that is slow to reload
DOUBT_MS = 9000  # cut off for this long, we may be the ones who have forfeited
STRANDED_MS = 30_000  # an absence that nobody can vouch for ends the match with no result
SEAT_HELD_MS = 60_000  # in the lobby
EMPTY_AFTER_MS = 5000  # a room in which nobody answers
NO_RELAY_MS = 8000
