"""The platform under the game. `interface.py` is the contract; no other package knows more."""

from game import fork

CRASHED = f"{fork.NAME} ran into a fault and had to stop."


class StartError(Exception):
    """The platform lacks something that the game cannot start without."""
