"""How a move under the console's rules is reached, and by whose hands."""

from game.coach.movegen.hands import MOST_SHIFTS, Hands
from game.coach.movegen.reach import PieceRoute
from game.coach.review import Move
from game.ui.text.language import N_, _, listed, ngettext, numeral

_ROLLING_MS = 56  # 18 a second: one finger hardly taps so fast
_TURNS = {
    ("cw",): N_("turn right"),
    ("ccw",): N_("turn left"),
    ("cw", "cw"): N_("turn twice"),
}
_LAST = {
    "left": N_("then tuck left"),
    "right": N_("then tuck right"),
    "cw": N_("then spin right"),
    "ccw": N_("then spin left"),
}


def way_of_shifting(hands: Hands) -> str:
    """Such as `Moves within reach by tapping, 11.5 a second`."""
    if hands.drags:
        text = _("Moves within reach by dragging, {rate} columns a second")
    elif hands.holds and hands.taps < MOST_SHIFTS:
        text = _("Moves within reach by holding a key (DAS)")
    elif hands.holds:
        text = _("Moves within reach by holding a key (DAS), or {rate} taps a second")
    elif hands.tap_ms <= _ROLLING_MS:
        text = _("Moves within reach by rolling, {rate} taps a second")
    else:
        text = _("Moves within reach by tapping, {rate} a second")
    return text.format(rate=numeral(1000 / hands.tap_ms, ".1f"))


def how_to_reach(move: Move) -> str:
    """The keys for the better move. Empty if there is none to tell of."""
    if not (move.flaws and move.reached and (route := move.reached.line[0])):
        return ""
    turns = tuple(action for _frame, action in route.turns)
    steps = [_shifting(route, move.reached.pace.hands), _(_TURNS[turns]) if turns else ""]
    if move.reached.pace.hands.drags:
        steps.reverse()
    steps.append(_(_LAST[route.last[1]]) if route.last else "")
    keys = listed(filter(None, steps)) or _("let it fall")
    return _("In reach at level {level}: {keys}.").format(level=move.turn.before.level, keys=keys)


def _shifting(route: PieceRoute, hands: Hands) -> str:
    count, is_left = len(route.shifts), route.direction < 0
    if not count:
        return ""
    if route.is_held:
        if is_left:
            return _("hold left from before it appears")
        return _("hold right from before it appears")
    if hands.drags:
        left = ngettext("drag {count} column left", "drag {count} columns left", count)
        right = ngettext("drag {count} column right", "drag {count} columns right", count)
    else:
        left = ngettext("{count} tap to the left", "{count} taps to the left", count)
        right = ngettext("{count} tap to the right", "{count} taps to the right", count)
    return (left if is_left else right).format(count=count)
