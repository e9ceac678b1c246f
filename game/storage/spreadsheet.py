"""Every record as a row of CSV. docs/programmers/formats.md lists the columns."""

import csv
import io
import re
import time
from collections.abc import Iterable

from game.engine.mode import kind_of
from game.storage.ledger import in_order
from game.storage.profile import Profile, Record
from game.storage.splits import counts_points, totals_of
from game.work import Work

Cell = str | int | float
_A_SLICE = 20  # rows
_COMMON = (
    *("date", "mode", "set_up", "options", "seed", "marks", "won", "ranked"),
    *("seconds", "score", "lines", "pieces", "keys", "attack"),
    *("pieces_a_second", "keys_a_piece", "attack_a_minute"),
)
# A spreadsheet that splits on another separator ignores the quotes, and starts a cell there.
_FORMULA_WITHIN = re.compile(r"""([,;\t\r\n][\s"]*)(?=[-=+@＝＋－＠])""")


def as_text(text: str) -> str:
    """With an apostrophe wherever a spreadsheet could begin a formula, a number or a date."""
    guarded = _FORMULA_WITHIN.sub(r"\1'", text)
    return f"'{guarded}" if text and not text[0].isalpha() else guarded


def writing_csv(profile: Profile) -> Work[bytes]:
    """Oldest first, in UTF-8 with the mark at its start that Excel needs."""
    yield from profile.reading_history()
    records = []
    clears, figures, splits = set[str](), set[str](), 0
    every = yield from in_order(profile.records())
    for done, record in enumerate(every):
        if done % (10 * _A_SLICE) == 0:
            yield done / len(every) / 2
        if not record.is_branch:
            records.append(record)
            clears.update(record.clears)
            figures.update(record.figures)
            splits = max(splits, len(totals_of(record)))
    sheet = _Spreadsheet(profile, sorted(clears), sorted(figures), splits)
    parts = ["\ufeff".encode(), _encoded([sheet.header()])]
    for start in range(0, len(records), _A_SLICE):
        yield (1 + start / len(records)) / 2
        parts.append(_encoded(map(sheet.row, records[start : start + _A_SLICE])))
    return b"".join(parts)


class _Spreadsheet:
    def __init__(
        self, profile: Profile, clears: list[str], figures: list[str], splits: int
    ) -> None:
        self._profile, self._clears, self._figures, self._splits = profile, clears, figures, splits
        self._names: dict[str, str] = {}  # of set-ups, by table

    def header(self) -> list[Cell]:
        own = (f"own_{name}" if name in _COMMON else name for name in self._figures)
        named = [*own, *(f"clears_{name}" for name in self._clears)]
        splits = (f"split_{number}" for number in range(1, self._splits + 1))
        return [*_COMMON, *(as_text(name.replace("-", "_")) for name in named), *splits]

    def row(self, record: Record) -> list[Cell]:
        seconds, totals = record.time_ms / 1000, totals_of(record)
        splits = totals if counts_points(record) else [total / 1000 for total in totals]
        mode, name, options = map(as_text, (record.mode, self._name(record), _options(record)))
        marks = as_text(" ".join(sorted(record.marks)))
        return [
            time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(min(record.when, 2**31 - 1))),
            *(mode, name, options, record.seed, marks),
            *(int(record.won), int(record.standing is not None), seconds),
            *(record.score, record.lines, record.pieces, record.keys, record.attack),
            _rate(record.pieces, seconds),
            _rate(record.keys, record.pieces),
            _rate(60 * record.attack, seconds),
            *(self._own(record, name) for name in self._figures),
            *(record.clears.get(name, 0) for name in self._clears),
            *splits,
            *[""] * (self._splits - len(splits)),
        ]

    def _name(self, record: Record) -> str:
        if (table := record.table) not in self._names:
            setup = self._profile.setups.find(record.mode, record.options)
            self._names[table] = setup.name if setup else ""
        return self._names[table]

    @staticmethod
    def _own(record: Record, name: str) -> Cell:
        if (value := record.figures.get(name)) is None:
            return ""
        unit = next((each.unit for each in kind_of(record.mode).recorded if each.name == name), "")
        if isinstance(unit, tuple):
            return unit[min(value, len(unit) - 1)]
        return value / 1000 if unit == "time" else value


def _options(record: Record) -> str:
    return " ".join(f"{name}={value}" for name, value in record.options.items())


def _rate(amount: float, per: float) -> Cell:
    return round(amount / per, 3) if per else ""


def _encoded(rows: Iterable[list[Cell]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(errors="replace")
