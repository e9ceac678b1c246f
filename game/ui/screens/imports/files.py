"""Where files from other programs are brought in, and what has become of each."""

from functools import partial
from typing import TYPE_CHECKING

from game.formats.importers import door
from game.formats.importers.values import SOURCE_TITLES, SettingsFile
from game.host.interface import Caption, Paste, PickFile
from game.play.arrivals import Arrival, Arrivals
from game.play.opened_file import OpenedFile
from game.storage.profile import Profile
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.gradual import GradualScreen
from game.ui.screens.imports.parts import Pager, Pairing, icon
from game.ui.screens.page import header, margins, page
from game.ui.screens.screen import ScreenEvent
from game.ui.services import Services
from game.ui.text import import_words, notices, wording
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button, Item
from game.ui.widgets.cards import Feature
from game.ui.widgets.labels import Label, Progress, caption
from game.ui.widgets.layout import Card, Column, Row, Scroll
from game.ui.widgets.plate import Plate
from game.ui.widgets.player_name import PlayerName, names_in
from game.ui.widgets.tree import Tree
from game.ui.widgets.widget import Widget
from game.work import Job, finish

if TYPE_CHECKING:
    from game.play.arrivals import Contents

_PAGE = 12
_REDRAW_EVERY_MS = 250
_LONGEST_REASON = 300  # characters


class ImportScreen(GradualScreen):
    name = "import"

    def __init__(self, ui: Services, profile: Profile, arrivals: Arrivals) -> None:
        super().__init__(ui)
        self._pager = Pager(self.rebuild)
        self.profile, self.arrivals = profile, arrivals
        self._is_steered = False
        self._reading: tuple[Arrival, Job[Contents | None]] | None = None
        self._drops, self._changes, self._drawn_at = arrivals.drops, arrivals.changes, ui.now

    def build(self, pen: Pen) -> Widget:
        self._changes, self._drawn_at = self.arrivals.changes, self.ui.now
        title = _("Import a game")
        # A phone's picker greys out the extensions that it does not know.
        pick = PickFile(() if self.ui.host.traits.touch_first else door.EXTENSIONS, several=True)
        kept = self._kept()
        if not self.arrivals.listed:
            about = _("Or drop them here, several at once. They never leave this device.")
            if self.ui.host.traits.touch_first:
                about = _("Several at once, if you like. They never leave this device.")
            choose = Feature(_("Choose files"), lambda: None, about, "T")
            choose.request = pick
            paste = Item(_("Paste a replay"), emblem="J", request=Paste())
            return page(self, title, choose, paste, kept, _advice(), snug=True)
        files = self._files()
        leads = not any(isinstance(each, Plate) and each.primary for each in files)
        bring = Row(
            Button(_("Choose files"), request=pick, primary=leads and not self.arrivals.unread),
            Button(_("Paste a replay"), request=Paste()),
        )
        if not pen.is_wide:
            return page(self, title, *files, kept, _advice(), footer=bring)
        side = Scroll(bring, kept, _advice()).sized(weight=0.9)
        body = Row(Scroll(*files), side, gap=16 if pen.is_short else 32).sized(grows=True)
        gap = 8 if pen.is_short else 16
        return margins(pen, Column(header(self, title), body, gap=gap), 880, snug=True)

    def update(self, elapsed: float) -> None:
        arrivals = self.arrivals
        if arrivals.drops != self._drops:
            self._drops, self._pager.number, self._is_steered = arrivals.drops, 0, False
            self.start_over()
        elif arrivals.changes != self._changes:
            is_over = not (arrivals.awaited or arrivals.unread)
            if is_over or self.ui.now - self._drawn_at >= _REDRAW_EVERY_MS:
                self.rebuild()
        super().update(elapsed)

    def placed(self, tree: Tree) -> None:
        """Until the player moves it, the focus goes to the first file that opens."""
        if not self._is_steered:
            tree.set_focus(next((each for each in tree.controls if each.primary), None))

    def handle(self, event: ScreenEvent) -> None:
        self._is_steered |= getattr(event, "down", False) or getattr(event, "phase", "") == "down"
        super().handle(event)

    def hidden(self) -> None:
        super().hidden()
        self.arrivals.wanted = None

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def work(self) -> None:
        arrivals = self.arrivals
        arrival = arrivals.wanted or next(iter(arrivals.unread), None)
        if arrival is None or self.is_painting or not self.ui.budget.has_time():
            return
        if self._reading is None or self._reading[0] is not arrival:
            self._reading = arrival, Job(arrivals.reading(arrival))
        job = self._reading[1]
        if not job.run(self.ui.budget.has_time):
            return
        self._reading = None
        if arrival.refusal:
            self.ui.host.announce(f"{_name_of(arrival)}: {_reason(arrival.refusal)}")
        if len(arrivals.latest) > 1 and not (arrivals.awaited or arrivals.unread):
            self.ui.host.announce(self._outcome())
        if arrival is arrivals.wanted:
            arrivals.wanted = None
            if callable(job.result):  # one of our own, which needs no place in the list
                arrivals.forget(arrival)
            self._show(job.result)

    def _open(self, arrival: Arrival) -> None:
        job = Job(self.arrivals.reading(arrival))
        self.ui.nav.open(routes.waiting(_("Opening"), job, lambda: self._show(job.result)))

    def _show(self, contents: "Contents | None") -> None:
        nav = self.ui.nav
        if isinstance(contents, SettingsFile):
            nav.open(routes.bring_settings(contents))
        elif isinstance(contents, OpenedFile):
            if len(contents.spots) > 1:
                nav.open(routes.imported_match(contents))
            elif replay := finish(contents.carrying((0, 0))):  # it was carried as it was read
                nav.open(routes.imported_game(replay, contents.settings_of((0, 0))))
        elif contents:
            contents()

    def _kept(self) -> Widget | None:
        count = len(self.profile.imports.ids())
        listing = partial(self.ui.nav.open, routes.KEPT_IMPORTS)
        return Item(_("Imported games"), listing, figure=str(count), emblem="S") if count else None

    def _files(self) -> list[Widget | None]:
        arrivals = self.arrivals
        shown, turner = self._pager.paged(len(arrivals.listed), _PAGE)
        rows: list[Widget | None] = [*self._heading(), turner]
        leads = True
        latest = arrivals.latest
        if len(latest) > _PAGE and not (arrivals.awaited or arrivals.unread):
            latest = sorted(latest, key=lambda each: not each.refusal)  # or they might be missed
        for arrival in (latest + arrivals.earlier)[shown]:
            if arrivals.latest and arrivals.earlier[:1] == [arrival]:
                rows.append(caption(_("Earlier")))
                leads = False
            rows.append(row := self._row(arrival))
            if leads and isinstance(row, Plate):
                row.primary, row.edge, leads = True, tokens.ACCENT, False
        return rows

    def _heading(self) -> list[Widget]:
        latest = self.arrivals.latest
        total, read = len(latest) + self.arrivals.awaited, sum(each.is_read for each in latest)
        if read < total:
            text = _("Reading {number} of {total}").format(number=read + 1, total=total)
            bar = Progress(lambda: sum(each.is_read or each.progress for each in latest) / total)
            return [caption(text), bar]
        return [caption(self._outcome())] if total > 1 else []

    def _outcome(self) -> str:
        latest = self.arrivals.latest
        text = ngettext("{count} file", "{count} files", len(latest)).format(count=len(latest))
        refused = sum(bool(each.refusal) for each in latest)
        failed = _("{count} not opened").format(count=refused) if refused else ""
        return import_words.joined(text, failed)

    def _row(self, arrival: Arrival) -> Widget:
        name, gist = _name_of(arrival), arrival.gist
        if arrival.refusal:
            return _refused(arrival, arrival.refusal)
        if not arrival.is_read:
            return Card(PlayerName(name, tokens.NOTE), 12)
        lines: list[Widget | None] = [PlayerName(name, tokens.SMALL)]
        if gist:
            title = import_words.joined(
                import_words.title(gist.source, gist.mode), wording.date(gist.date)
            )
            if gist.time_ms:
                clock = Label(wording.clock(gist.time_ms), tokens.SMALL, "right", wraps=False)
                lines = [Row(*lines, clock.sized(72))]
            names, wins = zip(*gist.wins, strict=True)
            players = Pairing(names, " : ".join(map(str, wins)), tokens.BODY)
            is_told = len(names) <= 2 and any(names)
            lines[:0] = [Label(title, tokens.STRONG, wraps=False), players if is_told else None]
        else:
            title = _("TETR.IO settings") if arrival.has_settings else _("A file for Plumbfall")
            lines.insert(0, Label(title, tokens.STRONG, wraps=False))
        content = Row(Column(*lines, gap=2), icon("forward", tokens.DIM, 16))
        return Plate(name, partial(self._open, arrival), content)


def _name_of(arrival: Arrival) -> str:
    return arrival.name or _("Pasted text")


def _reason(refusal: ValueError) -> str:
    return import_words.sentence(notices.of_error(refusal)[:_LONGEST_REASON])


def _refused(arrival: Arrival, refusal: ValueError) -> Widget:
    title = Row(icon("close", tokens.BAD), PlayerName(_name_of(arrival)))
    is_link = getattr(refusal, "reason", "") == "link"
    site = door.linked_site(arrival.data) if is_link else None
    reason, advice = _reason(refusal), None
    if site:
        reason = _("A link to {site} holds no game.").format(site=SOURCE_TITLES[site])
        advice = Label(_(import_words.ADVICE[site]), tokens.BODY)
    return Card(Column(title, Label(reason, tokens.NOTE), advice, gap=4), 12)


def _advice() -> Widget:
    lines = (
        Row(
            Column(Label(title, tokens.STRONG, wraps=False)).sized(72),
            Label(_(import_words.ADVICE[source]), tokens.Style(14, colour=tokens.DIM)),
        )
        for source, title in SOURCE_TITLES.items()
    )
    return Card(Column(caption(_("How to get a replay")).sized(height=16), *lines), 12)
