"""Errors whose wording the screens can translate, from layers that know no language."""

from typing import TypeVar

_Error = TypeVar("_Error", bound=Exception)


def N_(text: str) -> str:  # noqa: N802 - the name that gettext tools look for
    """Marks a message for the catalogues without translating it yet."""
    return text


class Plural(str):
    """The English form that suits a count. It keeps what another language needs to choose."""

    choice: tuple[str, str, int]


def Nn_(one: str, many: str, n: int) -> Plural:  # noqa: N802 - as `N_`
    """`N_` for a message that puts the count `n` beside a noun."""
    text = Plural(one if n == 1 else many)
    text.choice = one, many, n
    return text


class Listing(tuple[str, ...]):
    """A message's value: several names, for each language to set apart in its own way."""

    def __str__(self) -> str:
        return ", ".join(self)


class WordedError(ValueError):
    """`str()` gives English; `game.ui.text.language.explain` gives the player's language."""

    def __init__(self, template: str, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


def to_keep(error: _Error) -> _Error:
    """A copy with no traceback or cause, which would keep alive the screens that met it."""
    copy = type(error).__new__(type(error), *error.args)
    vars(copy).update(vars(error))
    return copy
