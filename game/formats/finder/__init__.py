"""solution-finder's field.txt and queue patterns. See `docs/programmers/commands.md`."""

from game.formats.finder.field import FinderField, is_field, read_field
from game.formats.finder.lines import FinderError
from game.formats.finder.patterns import Queues, is_pattern, read_patterns, reading_patterns

__all__ = [
    "FinderError",
    "FinderField",
    "Queues",
    "is_field",
    "is_pattern",
    "read_field",
    "read_patterns",
    "reading_patterns",
]
