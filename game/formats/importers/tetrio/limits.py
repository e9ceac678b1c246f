"""Limits on a file's contents, which keep the work in proportion to its size."""

MAX_ROUNDS = 100
MAX_SIDES = 100  # in a round
MAX_GAMES = 500  # in a file
MAX_FILE_FRAMES = 5_000_000  # of all its games: 23 hours

MAX_EVENTS = 200_000  # in a game
MAX_FRAMES = 432_000  # two hours
# Time passes without taking room in a file, so a game must earn its length with events.
FREE_FRAMES = 18_000
FRAMES_AN_EVENT = 300
MAX_PIECES = 20_000

MAX_PACKET_ROWS = 1000
MAX_WAITING_ROWS = 2000
MAX_PACKETS = 250  # waiting at once
MAX_TARGETS = 100
MAX_ID = 64  # characters
MAX_TOTAL = 10**12
