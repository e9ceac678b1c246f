"""A hold and a queue, read from what a player types."""

import re

from game.engine.board import PIECES
from game.formats.worded import WordedError
from game.ui.render import fonts
from game.ui.text.language import N_
from game.worded import Nn_

MOST_PIECES = 1000
# What a Chinese or Japanese keyboard types in place of ASCII.
NARROWED = {code + 0xFEE0: code for code in range(0x21, 0x7F)} | str.maketrans(
    "【】「」、", "[][],"
)
HOLD = r"\s*(?:#Q=)?\[([^\]]*)\]"


class QueueError(WordedError):
    """Text that is not a queue."""


def read_queue(text: str) -> tuple[str, str]:
    """The held piece and the queue in text such as `[T] i, o, s` or a fumen's `#Q=[T](I)OS`."""
    text = re.sub(r"[\s,()]", "", text.translate(NARROWED))
    found = re.match(HOLD, text)
    hold, queue = (found[1], text[found.end() :]) if found else ("", text)
    for letter in hold + queue:
        if letter in "[]":
            raise QueueError(N_("The held piece comes first, in brackets, as in [T]IOS."))
        if letter not in PIECES + PIECES.lower():
            shown = letter if fonts.can_draw(letter) else f"U+{ord(letter):04X}"
            message = N_("“{letter}” is not a piece. The pieces are I, O, T, S, Z, J and L.")
            raise QueueError(message, letter=shown)
    if len(hold) > 1:
        raise QueueError(N_("Only one piece can be held."))
    if len(queue) > MOST_PIECES:
        raise QueueError(
            Nn_(
                "A queue holds at most {most} piece.",
                "A queue holds at most {most} pieces.",
                MOST_PIECES,
            ),
            most=MOST_PIECES,
        )
    return hold.upper(), queue.upper()
