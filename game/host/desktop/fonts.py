"""Chooses a system font for a player's text."""

import functools

import pygame
import pygame.freetype

FAMILIES = """notosans dejavusans segoeui helveticaneue notosanscjksc pingfangsc hiraginosansgb
microsoftyahei yugothic malgungothic applesdgothicneo arialunicodems wenquanyimicrohei
droidsansfallback notosansarabic notosansthai notosansdevanagari nirmalaui leelawadeeui"""


@functools.cache
def _installed() -> list[str]:
    pygame.freetype.init()
    paths = (pygame.font.match_font(family) for family in FAMILIES.split())
    return [path for path in paths if path]


@functools.lru_cache(maxsize=64)
def _best_for(characters: str) -> str | None:
    best, fewest = None, len(characters) + 1
    for path in _installed():
        try:
            missing = pygame.freetype.Font(path, 16).get_metrics(characters).count(None)  # type: ignore[arg-type]
        except OSError:
            continue
        if missing < fewest:
            best, fewest = path, missing
        if not missing:
            break
    return best


_open = functools.lru_cache(maxsize=8)(pygame.Font)


def font_for(text: str, size: int) -> pygame.Font:
    """The installed font that covers most of `text`, or else pygame's own."""
    return _open(_best_for("".join(sorted(set(text) - {"\n"}))), size)
