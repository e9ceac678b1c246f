"""What went wrong in one of the course's exercises, and the figures that show how it is going."""

from collections.abc import Callable, Iterator, Sequence

from game.coach.training.course import aims, surface
from game.coach.training.course.aims import Aim, Fault, FaultKind
from game.engine import Figure, Lock
from game.engine.board import height_of
from game.play.phrase import ClearList, Phrase, counted, phrase
from game.worded import N_

_PLAIN: dict[FaultKind, str] = {
    "pit": N_("The marked gap is so deep that only an I would fill it."),
    "well": N_("The marked blocks are in the well. It must end empty."),
    "shape": N_("That is not the opener's shape. The marked blocks are out of place."),
    "burn": N_("That small clear spent rows that you were building up. Stack the piece instead."),
    "chain-broken": N_("That clear was neither a quad nor a spin, so it broke the chain."),
    "combo-broken": N_("The {piece} cleared nothing, so the combo ended at {found} of {wanted}."),
    "no-spin": N_("That was no spin. The T must turn into the slot as its very last move."),
    "slot-closed": N_("The slot was ready, but the {piece} closed it."),
    "slot-missed": N_("The slot was ready, but the T went elsewhere. Soft drop it, then turn it."),
    "gap-buried": N_("Rows dug: {found} of {wanted}. The marked blocks lie over the next gap."),
    "gap-split": N_("The {piece} cut off a gap that whole pieces cannot fill. Count in fours."),
    "presses": N_("Presses for that {piece}: {found}. It needs only {wanted}."),
    "combo": N_("Clears in a row: {found} of {wanted}. Every piece must clear a line."),
    "back-to-back": N_("Quads and spins: {found} of {wanted}."),
    "undug": N_("Rows dug: {found} of {wanted}. Each piece should reach into the top gap."),
    "lines": N_("Lines cleared: {found} of {wanted}."),
    "topped-out": N_("The stack reached the top."),
}


def what_went_wrong(fault: Fault) -> Phrase:
    if fault.kind == "holes":
        return counted(
            "That leaves {count} hole: an empty cell with a block above it.",
            "That leaves {count} holes: empty cells with a block above them.",
            fault.found,
        )
    if fault.kind == "step":
        return counted(
            "The marked step is {count} block tall. The most allowed is {wanted}.",
            "The marked step is {count} blocks tall. The most allowed is {wanted}.",
            fault.found,
            wanted=fault.wanted,
        )
    if fault.kind == "height":
        return counted(
            "The stack is {count} row tall. It must come down to {wanted}.",
            "The stack is {count} rows tall. It must come down to {wanted}.",
            fault.found,
            wanted=fault.wanted,
        )
    if fault.kind == "wrong-clear":
        made, wanted = (ClearList((name,)) for name in fault.clears)
        return phrase("You made: {made}. The aim: {wanted}.", made=made, wanted=wanted)
    if fault.kind != "clears":
        return Phrase(_PLAIN[fault.kind], fault._asdict())
    if fault.piece:
        return phrase(
            "The last {piece} is used up. Still to make: {clears}",
            piece=fault.piece,
            clears=ClearList(fault.clears),
        )
    return phrase("Out of pieces. Still to make: {clears}", clears=ClearList(fault.clears))


def figures_for(aim: Aim, locks: Callable[[], Sequence[Lock]]) -> Iterator[Figure]:
    def tally(label: str, count: Callable[[Sequence[Lock]], int], wanted: int) -> Figure:
        return Figure(label, lambda _field: f"{min(count(locks()), wanted)}/{wanted}")

    if aim.holes is not None and not aim.needs_a_roof:
        yield Figure(N_("Holes"), lambda field: surface.covered(field.board).bit_count())
    if aim.height is not None:
        yield Figure(N_("Height"), lambda field: height_of(field.board))
    if aim.lines:
        yield tally(N_("Lines"), lambda made: sum(lock.lines for lock in made), aim.lines)
    if aim.dig:
        yield tally(N_("Dug"), aims.dug, aim.dig)
    if aim.combo:
        yield tally(N_("Clears"), aims.longest_combo, aim.combo)
    if aim.back_to_back:
        yield tally(N_("Chain"), aims.chain, aim.back_to_back)
