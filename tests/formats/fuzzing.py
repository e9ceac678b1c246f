"""Strategies that damage valid data, so that parsers are tested past their first check."""

from hypothesis import settings
from hypothesis import strategies as st

fuzz = settings(max_examples=300, deadline=None, derandomize=True, database=None)

_ODD = st.sampled_from([-1, 0, 1, 2, 255, 2**31, 2**70, 1e999, "", "T", "sprint", "\ud800", [], {}])
json_values = st.recursive(
    _ODD | st.none() | st.booleans() | st.integers() | st.text(max_size=12),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=6,
)


def _paths(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for key in list(value)[:16] if isinstance(value, dict) else range(min(len(value), 16)):
            yield from _paths(value[key], (*path, key))


def _replaced(value, path, new):
    if not path:
        return new
    twin = value.copy()
    twin[path[0]] = _replaced(value[path[0]], path[1:], new)
    return twin


def mutated_json(value):
    """`value` with one thing in it, at any depth, replaced."""
    return st.builds(_replaced, st.just(value), st.sampled_from(list(_paths(value))), json_values)


def spliced(original, pieces):
    """Text or bytes with a stretch replaced by one of `pieces`."""
    return st.builds(
        lambda at, length, piece: original[:at] + piece + original[at + length :],
        st.integers(0, len(original)),
        st.sampled_from([0, 1, 3, len(original)]),
        pieces,
    )
