"""The coach's grades and reasons, in the player's language.

headline(move)       # Mistake: the S closed your spin slot
explanation(move)    # With the S on the left, the Z makes the roof and the T spins in for ...
"""

from game.coach.review import Flaw, Grade, Merit, Move, Reason
from game.coach.review.kinds import CellMark
from game.coach.training.finesse import Press
from game.engine import Placement, cells_of
from game.ui.text.language import N_, _, listed, ngettext
from game.ui.text.reason_clauses import (
    CLEARS,
    FIGURES,
    FLAWS,
    MERITS,
    ROOFED_SPIN,
    SPECIAL_FLAWS,
    Wording,
    rows_of_attack,
)

GRADES: dict[Grade, str] = {
    "best": N_("Best move"),
    "good": N_("Good move"),
    "inaccuracy": N_("Inaccuracy"),
    "mistake": N_("Mistake"),
    "blunder": N_("Blunder"),
}
_KEYS: dict[Press, str] = {
    "left": N_("tap left"),
    "right": N_("tap right"),
    "das-left": N_("hold left"),
    "das-right": N_("hold right"),
    "cw": N_("turn right"),
    "ccw": N_("turn left"),
    "flip": N_("turn 180°"),
}
_SENDING: tuple[Merit, ...] = (
    *("all-clear", "spin", "quad", "surge"),
    *("leads-to-all-clear", "leads-to-spin", "leads-to-quad", "leads-to-combo"),
)
_OF_THE_COMING: tuple[Flaw, ...] = ("no-clean-place", "no-clean-reach")
_THIRDS = (
    N_("With the {piece} on the left"),
    N_("With the {piece} in the middle"),
    N_("With the {piece} on the right"),
)
_FURTHER = (N_("With the {piece} further left"), N_("With the {piece} further right"))
# A piece's place is the sum of its four cells' columns.
_A_COLUMN = 4
_LEFT_THIRD, _RIGHT_THIRD = 3 * _A_COLUMN, 6 * _A_COLUMN


def headline(move: Move) -> str:
    grade = _(GRADES[move.grade])
    return _("{grade}: {what}").format(grade=grade, what=flaw_of(move)) if move.flaws else grade


def flaw_of(move: Move) -> str:
    """The weightiest flaw, as a clause."""
    flaw = move.flaws[0]
    wording = SPECIAL_FLAWS[flaw.kind] if _is_special(move, flaw) else FLAWS[flaw.kind]
    later = flaw.pieces if flaw.kind in _OF_THE_COMING else _later(flaw.pieces, move.played)
    return _filled(wording, flaw, piece=move.played.piece, later=later)


def explanation(move: Move) -> str:
    """Where the better move goes, and what comes of it."""
    if not move.merits:
        return ""
    merit = move.merits[0]
    attack = next((each for each in move.merits if each.kind == "sends-more"), None)
    figure = attack if merit.kind in _SENDING else None
    if merit.kind in FIGURES:
        text, figure = _("{move}: {figure}."), merit
    elif not figure:
        text = _("{move}, {merit}.")
    elif set(figure.marks) <= set(merit.marks):
        text = _("{move}, {merit}: {figure}.")
    else:
        text = _("{move}, {merit}. In all, {figure}.")
    text = text.format(
        move=_where(move.best, move.played).format(piece=move.best.piece),
        merit=_merit(move, merit),
        figure=_compared(move, figure) if figure else "",
    )
    if move.best.piece == move.played.piece:
        return text
    if move.takes_hold(move.best):
        return _("Hold the {piece}. {then}").format(piece=move.played.piece, then=text)
    return _("Do not hold. {then}").format(then=text)


def marks_of(move: Move) -> tuple[CellMark, ...]:
    """The cells that the headline and the explanation are about."""
    if not move.flaws:
        return ()
    return tuple(dict.fromkeys(move.flaws[0].marks + move.merits[0].marks))


def finesse_fault(move: Move) -> str:
    finesse = move.finesse
    if not finesse.faults or finesse.keys is None:
        return ""
    keys = listed([*(_(_KEYS[key]) for key in finesse.keys), _("drop")])
    text = ngettext(
        "Finesse: {presses} press where {fewest} would do ({keys}).",
        "Finesse: {presses} presses where {fewest} would do ({keys}).",
        finesse.presses,
    )
    return text.format(presses=finesse.presses, fewest=len(finesse.keys), keys=keys)


def _is_special(move: Move, flaw: Reason[Flaw]) -> bool:
    if flaw.kind == "covers-holes":
        return any(mark.cells.bit_count() != flaw.amount for mark in flaw.marks)
    if flaw.kind == "misses-clear":
        return move.best.spin != "none"
    return flaw.kind == "wastes-t-slot" and move.lines_of(move.played) > 0


def _merit(move: Move, merit: Reason[Merit]) -> str:
    *roof, later = [_later(piece, move.best) for piece in merit.pieces] or [""]
    if roof:
        return _filled(ROOFED_SPIN, merit, roof=roof[0], later=later)
    is_sending = merit.kind == "sends-more"
    wording = rows_of_attack if is_sending and move.turn.before.garbage.rows else MERITS[merit.kind]
    return _filled(wording, merit, later=merit.pieces if merit.kind == "clean-place" else later)


def _compared(move: Move, merit: Reason[Merit]) -> str:
    text = (
        _("{figure}, where the move played leads to {n}")
        if merit.versus
        else _("{figure}, where the move played leads to none")
    )
    return text.format(figure=_merit(move, merit), n=merit.versus)


def _filled(wording: Wording, reason: Reason[Flaw] | Reason[Merit], **pieces: str) -> str:
    text = _(wording) if isinstance(wording, str) else wording(reason.amount)
    clear = _(CLEARS[reason.lines or reason.amount]) if "{clear}" in text else ""
    return text.format(n=reason.amount, clear=clear, **pieces)


def _later(piece: str, first: Placement) -> str:
    text = _("a later {piece}") if piece == first.piece else _("the {piece}")
    return text.format(piece=piece)


def _where(best: Placement, played: Placement) -> str:
    """By its third of the well; or, if that would not tell them apart, beside the move played."""
    there, here = (sum(x for x, _y in cells_of(each.cells)) for each in (best, played))
    if best.piece != played.piece or _third(there) != _third(here):
        return _(_THIRDS[_third(there)])
    if best.cells == played.cells:
        return _("With the {piece} in the same place")
    if abs(there - here) >= _A_COLUMN:
        return _(_FURTHER[there > here])
    if best.shape.mask != played.shape.mask:
        return _("With the {piece} turned another way")
    is_lower = best.cells < played.cells
    return _("With the {piece} lower down") if is_lower else _("With the {piece} higher up")


def _third(place: int) -> int:
    return (place >= _LEFT_THIRD) + (place > _RIGHT_THIRD)
