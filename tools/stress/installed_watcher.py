"""A mod that `install` puts into an installed game, to learn what its window shows and plays."""

import json
import os
from itertools import count
from pathlib import Path
from time import monotonic

import pygame

from game.ui.shell.app import App
from game.ui.text import language

_EVERY_SECONDS = 0.1
_REPORT = Path(os.environ["PLUMBFALL_REPORT"])
_WANTED = ("Review", "Improve", "Course")
_loaded, _numbers = list[str](), count()
_frame, _due = App.frame, 0.0


class NotedSound(pygame.mixer.Sound):
    """The game takes a sound that it cannot read for silence."""

    def __init__(self, *file: Path, **options: bytes) -> None:
        super().__init__(*file, **options)
        _loaded.extend(each.parent.name for each in file)


def _reporting_frame(self: App) -> None:
    global _due
    _frame(self)
    if monotonic() < _due:
        return
    _due, tree = monotonic() + _EVERY_SECONDS, self.screen.tree
    places = {each.key: each.rect.center for each in tree.controls}
    text = "\n".join(widget.spoken() for widget in tree.widgets)
    report = self.screen.status() | {
        "number": next(_numbers),
        "language": language.current(),
        "text": text,
        "is_connecting": language._("Connecting…") in text,
        "controls": {
            title: places.get(title) or places.get(language._(title)) for title in _WANTED
        },
        "audio": sorted(set(_loaded)),
    }
    _REPORT.with_suffix(".new").write_text(json.dumps(report), encoding="utf-8")
    _REPORT.with_suffix(".new").replace(_REPORT)


pygame.Sound = NotedSound  # type: ignore[misc, assignment]
App.frame = _reporting_frame  # type: ignore[method-assign]
