"""`game.worded`, under the name that the formats and the layers above them know it by."""

from game.worded import N_, Listing, Nn_, WordedError

__all__ = ["N_", "Listing", "Nn_", "WordedError"]
