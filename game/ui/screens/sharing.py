"""The buttons that pass a replay on, and those that lead from one to another screen."""

from functools import partial

from game.engine import MODES
from game.formats.audit import is_between_people
from game.formats.links import LONG_LINK, play_link, replay_link
from game.formats.recording import Replay
from game.formats.replay import EXTENSION, decode, encode, encoding, file_bytes
from game.host.interface import Copy, SaveFile, Share
from game.storage.daily import day_of, is_challenge
from game.storage.profile import Profile, Record
from game.ui import routes
from game.ui.services import Services
from game.ui.text import notices, wording
from game.ui.text.daily_message import message
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button
from game.work import Work


def race_button(ui: Services, profile: Profile, best: Record | None) -> Button | None:
    code = best and profile.replay_code(best.id)
    if not code:
        return None

    def race() -> None:
        try:
            ui.nav.open(routes.race(decode(code)))
        except ValueError as error:
            ui.toasts.say(notices.of_error(error))

    return Button(_("Race your best"), race)


def result_buttons(ui: Services, profile: Profile, record: Record) -> list[Button]:
    """They pass on a day's challenge: a few lines, and a short link to that day."""
    link = play_link(MODES[record.mode].family, record.seed, link_base(ui))
    text = f"{_message(ui, profile, record)}\n{link}"
    copy = Button(_("Copy result"), request=Copy(text))
    return [copy, Button(_("Share"), request=Share(text))] if ui.host.traits.can_share else [copy]


def _message(ui: Services, profile: Profile, record: Record) -> str:
    streak = profile.daily_streak(day_of(ui.host.wall_time()))
    return message(record, profile.finished_days(), streak)


def link_base(ui: Services) -> str | None:
    return ui.host.traits.link_base or ui.settings.link_base


def coding(replay: Replay) -> Work[str | None]:
    """For `Sharing`, which words the refusal if there is no code."""
    try:
        return (yield from encoding(replay.in_seat_order()))
    except ValueError:
        return None


class Sharing:
    def __init__(self, ui: Services, replay: Replay, code: str | None = None) -> None:
        """Its `code`, if that is stored already, saves encoding a long game again.

        A match goes out in seat order, so that all its sides share the same replay.
        """
        self.ui, self.replay = ui, replay
        self.code = self._refusal = ""
        try:
            self.code = code or encode(replay.in_seat_order())
        except ValueError as error:
            too_long = _(
                "This match has more moves than one replay can hold, so it cannot be shared or "
                "kept. One of fewer rounds can."
            )
            self._refusal = too_long if replay.names else notices.of_error(error)

    def link(self, race: bool = False) -> str | None:
        return replay_link(self.code, link_base(self.ui), race) if self.code else None

    def warning(self) -> str:
        length = len(self.link() or "")
        if length <= LONG_LINK:
            return self._refusal
        text = ngettext(
            "This link has {length} character, and some apps cut one so long. A file is safer.",
            "This link has {length} characters, and some apps cut one so long. A file is safer.",
            length,
        )
        return text.format(length=wording.number(length))

    def buttons(self) -> list[Button]:
        link = self.link()
        if link is None:
            return []
        title = _("Copy code") if link == self.code else _("Copy link")
        buttons = [Button(title, request=Copy(link))]
        if self.ui.host.traits.can_share:
            buttons.append(Button(_("Share"), request=Share(link)))
        return [*buttons, Button(_("Save file"), self._save)]

    def buttons_for(self, profile: Profile, record: Record) -> list[Button]:
        """A day's challenge goes as a few lines with a short link, or by choice with its replay."""
        if not is_challenge(record.mode, record.seed):
            return self.buttons()
        buttons = result_buttons(self.ui, profile, record)
        if link := self.link(race=True):
            text = (
                _message(self.ui, profile, record) + "\n" + _("Race me: {link}").format(link=link)
            )
            buttons.append(Button(_("Copy with replay"), request=Copy(text)))
            buttons.append(Button(_("Save file"), self._save))
        return buttons

    def review_button(self, practised: bool = False) -> Button | None:
        first = self.replay.games[0]
        pieces = sum(game.result.pieces for game in self.replay.players_games)
        if not first.setup.build().is_reviewable or not pieces:
            return None
        return Button(_("Review"), partial(self.ui.nav.open, routes.review(self.replay, practised)))

    def race_button(self) -> Button | None:
        """None for a practice, and for a match that needs the other people."""
        setup = self.replay.games[0].setup
        if MODES[setup.mode].sandbox or is_between_people(self.replay):
            return None
        title = _("Rematch") if setup.seats > 1 else _("Race")
        return Button(title, partial(self.ui.nav.open, routes.race(self.replay)))

    def _save(self) -> None:
        name = f"{self.replay.games[0].setup.mode}-{self.code[-8:]}{EXTENSION}"
        self.ui.host.perform(SaveFile(name, file_bytes(self.replay, self.code)))
