"""Random pages."""

from hypothesis import strategies as st

from game.formats.fumen import Operation, Page
from game.formats.fumen.page import BLOCKS, ROTATIONS, SHAPES, turned

rows = st.one_of(st.text(BLOCKS, min_size=10, max_size=10), st.just("XXXX_XXXXX"))
comments = st.one_of(
    st.just(""),
    st.text(max_size=12).filter(lambda text: not text.startswith("#Q=")),
    st.from_regex(r"#Q=\[[IOT]?\]\([IOT]\)[IOT]{0,3}(;done|;#Q=\[\]\(T\)O)?", fullmatch=True),
)


@st.composite
def operations(draw):
    piece, rotation = draw(st.sampled_from(list(SHAPES))), draw(st.sampled_from(ROTATIONS))
    xs, ys = zip(*turned(piece, rotation), strict=True)
    x, y = draw(st.integers(-min(xs), 9 - max(xs))), draw(st.integers(-min(ys), 22 - max(ys)))
    return Operation(piece, rotation, x, y)


@st.composite
def books(draw):
    """Pages that often carry on from the one before, as real ones do."""
    pages = [Page()]
    for _ in range(draw(st.integers(1, 6))):
        field, garbage = pages[-1].next_board()
        if draw(st.booleans()):
            field, garbage = tuple(draw(st.lists(rows, max_size=23))), draw(rows)
        comment = draw(st.one_of(st.just(pages[-1].next_comment()), comments))
        flags = {flag: draw(st.booleans()) for flag in ("lock", "mirror", "colorize", "rise")}
        operation = draw(st.none() | operations())
        pages.append(Page(field, operation, comment, garbage, comment.startswith("#Q="), **flags))
    return pages[1:]
