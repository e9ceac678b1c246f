"""Opening what a player brings: links, pasted text and files.

The readers are imported when first needed, so that a link to a game does not wait for them.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from game.engine import Start
from game.engine.mode import kind_of
from game.formats import checked
from game.formats.errors import LinkError, ProfileError
from game.host.events import FileOpened, LinkOpened, Notice, Pasted
from game.play.arrivals import MOST_BYTES, Arrival
from game.storage.profile import Profile
from game.ui import routes
from game.ui.preferences import OWN_SKIN
from game.ui.render.skins import png_to_keep
from game.ui.routes import Route
from game.ui.services import Services
from game.ui.shell.profile_import import offer_import
from game.ui.shell.router import Router
from game.ui.text import notices
from game.ui.text.language import _
from game.worded import N_, WordedError
from game.work import Job, Work

if TYPE_CHECKING:
    from game.formats.finder import FinderField
    from game.formats.fumen import Page
    from game.formats.links import PlayLink, RoomLink
    from game.play.arrivals import Contents

Opening = Callable[[], object]  # shows what has been read

_IMAGE_STARTS = (b"\x89PNG", b"\xff\xd8", b"GIF8", b"RIFF", b"BM")
_MOST_SCREENS = 8  # with more open, the top ones close to make room
_THEIR_EXTENSIONS = (".ttr", ".ttrm", ".ttc")
# Screens that hold nothing of the player's, and so give way to the import page under them.
_OVER_THE_IMPORT_PAGE = ("match", "game", "replay", "review", "records", "waiting")


class Incoming:
    def __init__(self, ui: Services, profile: Profile, router: Router) -> None:
        self._ui, self._profile, self._router = ui, profile, router

    def receive(self, event: LinkOpened | Pasted | FileOpened) -> None:
        ui = self._ui
        while len(self._router.stack) > _MOST_SCREENS:
            self._router.close()
        if not isinstance(event, LinkOpened) and self._is_for_the_list(event):
            self._list(event)
            return
        refuse: Callable[[str], None] = ui.toasts.say
        if isinstance(event, LinkOpened):
            ui.host.clear_link()
            self._router.opening_link, refuse = event.text, ui.toasts.warn
        job = Job(self._reading(event, refuse))
        self._router.open(routes.waiting(_("Opening"), job, lambda: job.result()))

    def _reading(
        self, event: LinkOpened | Pasted | FileOpened, refuse: Callable[[str], None]
    ) -> Work[Opening]:
        try:
            if isinstance(event, FileOpened):
                return (yield from self._reading_file(event.data))
            return (yield from self._reading_paste(event.text))
        except ValueError as error:
            if not isinstance(event, LinkOpened) and _is_meant_as_theirs(event, error):
                return partial(self._list, event)
            return partial(refuse, notices.of_error(error))

    def _is_for_the_list(self, event: Pasted | FileOpened) -> bool:
        from game.formats.importers import door

        if isinstance(event, FileOpened) and event.among > 1:
            return True
        return self._router.top.name == routes.IMPORT.name or door.is_foreign(_data_of(event))

    def _list(self, event: Pasted | FileOpened) -> None:
        """Onto the import page, which reads it and says what has become of it."""
        arrivals, data = self._router.arrivals, _data_of(event)
        name, among, trouble = "", 1, ""
        if isinstance(event, FileOpened):
            name, among = _plain(event.name), event.among
            if event.trouble == "file-unreadable":  # the notice would repeat its name
                trouble = _("That file could not be read.")
            elif event.trouble:
                trouble = notices.of_notice(Notice(event.trouble))
        if not arrivals.has_room_for(len(data), among):
            text = _("This drop is over {megabytes} MB. Bring this file again by itself.")
            trouble, data = text.format(megabytes=MOST_BYTES >> 20), b""
        arrival = Arrival(name, data, lambda: self._reading_listed(arrival.data))
        if trouble:
            arrival.is_read, arrival.refusal = True, WordedError("{said}", said=trouble)
        if not arrivals.continues(among):  # the rest must not take the player away from anything
            self._show_import_page()
        arrivals.add(arrival, among)

    def _show_import_page(self) -> None:
        router = self._router
        names = [screen.name for screen in router.stack]
        while names[-1] in _OVER_THE_IMPORT_PAGE:
            names.pop()
        if names[-1] != routes.IMPORT.name:
            router.open(routes.IMPORT)
        while router.top.name != routes.IMPORT.name:
            router.close()

    def _reading_listed(self, data: str | bytes) -> "Work[Contents]":
        from game.formats.importers import door

        if not door.is_foreign(data):
            try:
                if isinstance(data, bytes):
                    return (yield from self._reading_file(data))
                return (yield from self._reading_paste(data))
            except ValueError as error:
                if not (_is_unknown(error) or door.linked_site(data)):
                    raise
        yield None
        from game.play.opened_file import opening_file

        yield None
        return (yield from opening_file(data))

    def _reading_file(self, data: bytes) -> Work[Opening]:
        """Its contents say what it is, not its name."""
        if not data:
            raise WordedError(N_("That file is empty."))
        if data.startswith(_IMAGE_STARTS):
            return partial(self._wear_skin, png_to_keep(data))
        try:
            plan = yield from self._profile.planning_import(data)
        except ProfileError as error:
            if error.reason != "not-a-profile":
                raise
        else:
            return partial(offer_import, self._ui, plan)
        try:
            return (yield from self._reading_text(checked.file_text(data)))
        except LinkError as refusal:
            if refusal.reason != "not-a-link":
                raise
        raise ProfileError("not-a-profile", "this is no file that Plumbfall reads")

    def _reading_paste(self, text: str) -> Work[Opening]:
        """A profile holds replays, which must not be taken for what was meant."""
        from game.storage.transfer import FORMAT

        if f'"{FORMAT}"' in text:
            return (yield from self._reading_file(text.encode(errors="replace")))
        return (yield from self._reading_text(text))

    def _reading_text(self, text: str) -> Work[Opening]:
        from game.formats.links import FumenLink, LearnLink, PlayLink, RoomLink, parsing_link

        try:
            link = yield from parsing_link(text)
        except LinkError as error:
            if error.reason == "not-a-link" and (opening := self._read_for_the_solver(text)):
                return opening
            raise
        if isinstance(link, PlayLink):
            return partial(self._play, link)
        if isinstance(link, LearnLink):
            return self._open_lesson
        if isinstance(link, RoomLink):
            return partial(self._open_room, link)
        if isinstance(link, FumenLink):
            from game.formats.fumen import decoding as decoding_fumen

            return partial(self._open_fumen, (yield from decoding_fumen(link.data)))
        from game.formats.replay import decoding

        replay = yield from decoding(link.code)
        return partial(
            self._router.open, routes.race(replay) if link.race else routes.watch(replay)
        )

    def _read_for_the_solver(self, text: str) -> Opening | None:
        """solution-finder's field or patterns."""
        from game.formats import finder

        if finder.is_field(text):
            return partial(self._open_field, finder.read_field(text))
        return partial(self._open_patterns, text) if finder.is_pattern(text) else None

    def _play(self, link: "PlayLink") -> None:
        if link.name:
            from game.storage.setups import NamedSetup

            self._profile.setups.note_link(NamedSetup.of(link.name, link.mode, link.options))
        self._router.open(routes.new_game(link.mode, link.options, link.seed))

    def _open_room(self, link: "RoomLink") -> None:
        if link.secret and any(screen.link == link.fragment for screen in self._router.stack):
            self._ui.toasts.say(_("That room is already open."))
        else:
            self._router.open(routes.room(link))

    def _open_lesson(self) -> None:
        """In place of one that is open."""
        while any(screen.name == routes.LESSON.name for screen in self._router.stack):
            self._router.close()
        self._router.open(routes.LESSON)

    def _open_fumen(self, pages: "Sequence[Page]") -> None:
        """Straight into play, unless that would hide part of the first page."""
        from game.play.exercises.fumen_page import FumenPractice, plays_as_shown

        self._open_for_practice(routes.fumen(pages))
        if plays_as_shown(pages[0]):
            practice = FumenPractice(self._profile, self._ui.host.random_seed, pages, 0)
            self._router.open(routes.exercise(practice))

    def _open_field(self, field: "FinderField") -> None:
        from game.play.exercises.free import FreePractice, brought_setup

        new_seed = self._ui.host.random_seed
        start = Start(tuple(row.replace("X", "#").replace("_", ".") for row in field.rows))
        setup = brought_setup(self._ui.settings, new_seed(), start)
        practice = FreePractice(self._profile, new_seed, setup)
        practice.lines = field.lines
        self._open_for_practice(routes.exercise(practice))

    def _open_patterns(self, text: str) -> None:
        """For the board on screen, or else for the player's own."""
        from game.play.exercises.free import FreePractice

        router, profile = self._router, self._profile
        while any(each.free for each in router.stack[:-1]) and not router.top.free:
            router.close()
        practice = router.top.free
        if practice is None:
            new_seed = self._ui.host.random_seed
            practice = FreePractice.reopened(profile, new_seed, profile.boards.own())
            self._open_for_practice(routes.exercise(practice))
        router.open(routes.clear_rate(practice, text))

    def _open_for_practice(self, route: Route) -> None:
        """Over any practice that is open, so that Leave comes back to it."""
        modes = (str(screen.status()["mode"]) for screen in self._router.stack)
        practising = any(kind_of(mode).sandbox for mode in modes)
        (self._router.open if practising else self._router.home)(route)

    def _wear_skin(self, png: bytes) -> None:
        self._profile.set_skin_png(png)
        self._ui.change(skin=OWN_SKIN)
        self._ui.redraw_all()
        self._ui.toasts.say(_("Your skin is in use."))


def _plain(file_name: str) -> str:
    """Without controls or direction marks."""
    return "".join(each for each in " ".join(file_name.split()) if each.isprintable()) or "?"


def _data_of(event: Pasted | FileOpened) -> str | bytes:
    return event.data if isinstance(event, FileOpened) else event.text


def _is_unknown(error: ValueError) -> bool:
    return getattr(error, "reason", "") in ("not-a-link", "not-a-profile")


def _is_meant_as_theirs(event: Pasted | FileOpened, error: ValueError) -> bool:
    """Of what did not open: a link to another game's site, or a file named like one of its."""
    from game.formats.importers import door

    is_named = isinstance(event, FileOpened) and event.name.lower().endswith(_THEIR_EXTENSIONS)
    return (is_named and _is_unknown(error)) or door.linked_site(_data_of(event)) is not None
