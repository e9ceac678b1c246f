"""The best ten of each mode with a chart of progress, and the library of replays."""

from functools import partial

import pygame

from game.coach.bot.cast import CAST
from game.engine import MODES
from game.host.interface import Caption, Paste, PickFile
from game.play.progress.slices import summing
from game.storage.ledger import Runs
from game.storage.profile import Profile, Record
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.figures import date_of, result_of, totals_of, when_and_how
from game.ui.screens.gradual import GradualScreen
from game.ui.screens.medals.cards import medal_row, next_medal_card
from game.ui.screens.page import header, margins
from game.ui.screens.setups.plate import plate_for
from game.ui.screens.sharing import race_button
from game.ui.screens.titles import title_of
from game.ui.services import Services
from game.ui.text import wording
from game.ui.text.language import _, listed
from game.ui.widgets.buttons import Button, Item
from game.ui.widgets.chart import Axis, Chart, Marker
from game.ui.widgets.labels import Drawing, Label
from game.ui.widgets.layout import Card, Centre, Column, Row, Scroll, Space
from game.ui.widgets.player_name import names_in
from game.ui.widgets.values import Picker
from game.ui.widgets.widget import Widget
from game.work import Job

_PAGE = 20
Parts = tuple[list[Widget | None], list[Widget | None]]  # what leads, and the list after it


def open_records(ui: Services, profile: Profile) -> None:
    show = partial(ui.nav.open, routes.RECORD_TABLES)
    ui.nav.open(routes.waiting(_("Records"), Job(summing(profile)), show))


class RecordsScreen(GradualScreen):
    name = "records"

    def __init__(self, ui: Services, profile: Profile) -> None:
        super().__init__(ui)
        self.profile = profile
        self.tab, self.table, self.listed = "best", "", _PAGE
        self._updating: Job[None] | None = None
        self._attempts = 0  # that it was built from

    def shown(self) -> None:
        super().shown()
        self._updating = Job(summing(self.profile))  # it may have been under an import

    def profile_changed(self) -> None:
        super().profile_changed()
        self._updating = Job(summing(self.profile))

    def work(self) -> None:
        if self._updating and self._updating.run(self.ui.budget.has_time):
            self._updating = None
            if self._attempts != self.profile.ledger.in_all().attempts:
                self.rebuild()

    def build(self, pen: Pen) -> Widget:
        self._attempts = self.profile.ledger.in_all().attempts
        titles = {"best": _("Best"), "recent": _("Replays"), "starred": _("Starred")}
        tabs = Row(
            *(
                Button(title, partial(self._show, tab), selected=tab == self.tab)
                for tab, title in titles.items()
            )
        )
        medals = Button(_("Medals"), partial(self.ui.nav.open, routes.MEDALS)).sized(88)
        top = header(self, _("Records"), medals)
        lead, rest = self._best(pen) if self.tab == "best" else self._library(pen)
        if not pen.is_wide:
            return margins(pen, Column(top, tabs, Scroll(*lead, *rest)), 520)
        gap = 16 if pen.is_short else 32
        body: Widget = Centre(Scroll(*lead), 480)
        if rest:
            body = Row(Scroll(*lead).sized(weight=1.2), Scroll(*rest), gap=gap).sized(grows=True)
        return margins(pen, Column(Row(top.sized(weight=1.2), tabs, gap=gap), body), 900)

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def _show(self, tab: str) -> None:
        self.tab, self.listed = tab, _PAGE
        for scroll in self.tree.scrolls:
            scroll.offset = 0
        self.rebuild()

    def _best(self, pen: Pen) -> Parts:
        profile, order = self.profile, list(MODES)
        bests = [best for table in profile.tables() if (best := profile.best(table))]
        bests.sort(key=lambda best: (order.index(best.mode), len(best.table), best.table))
        titles = {best.table: title_of(profile, best.mode, best.options) for best in bests}
        names = wording.told_apart(titles)
        rivals = [_(CAST[level].name) for level in sorted(profile.beaten_levels() & CAST.keys())]
        beaten = _note(_("Beaten: {names}").format(names=listed(rivals))) if rivals else None
        if not names:
            card = next_medal_card(self.ui, profile)
            text = _("Finish a game, and it will be here.")
            if profile.games_played():  # matches, or games short of their goal
                text = _("No times or scores yet.")
            summary = self._statistics("") if self._attempts else None
            return _nothing_yet(text, card, beaten, summary), []
        recent = profile.digest().recent
        latest = max(names, key=lambda table: recent.get(table, [])[-1:])
        table = self.table if self.table in names else latest
        best, *others = profile.best_ten(table)
        summed = profile.ledger.tables.get(table)
        rules = wording.choices(best.mode, best.options) if len(best.options) > 2 else ""
        chart = _progress_chart(summed.runs()) if summed else None
        race = race_button(self.ui, profile, best)
        is_roomy = pen.is_wide and not pen.is_short
        if race:
            race.primary = is_roomy  # elsewhere it is out of sight at first
        lead = [
            Picker(_("Mode"), names, table, self._choose),
            plate_for(self.ui, profile, best.mode, best.options),
            _note(rules) if rules else None,
            self._leading(_("Your best"), best, pen),
            medal_row(self.ui, profile, best.mode, best.options),
            chart and chart.sized(grows=is_roomy),
            race,
        ]
        ranks = [
            self._item(each, f"{rank}.  {result_of(each)}", "")
            for rank, each in enumerate(others, 2)
        ]
        card = next_medal_card(self.ui, profile, best.mode, best.options)
        statistics = self._statistics(table)
        notes = [beaten, _note(self._lifetime())]
        if ranks:
            return lead, [statistics, card, *ranks, *notes]
        if not (pen.is_short or chart):  # the picker stays where it is for every table
            lead[1:] = [Space(), _bob(), *lead[1:], Space() if pen.is_wide else None]
        return lead, [Space() if pen.is_wide else None, statistics, card, *notes, Space()]

    def _statistics(self, table: str) -> Widget:
        open_it = partial(self.ui.nav.open, routes.statistics(table))
        return Item(_("Statistics"), open_it, detail=_("Averages, attempts, splits and CSV"))

    def _lifetime(self) -> str:
        tally, restart_ms = self.profile.digest().tally, self.profile.ledger.in_all().restart_ms
        return _("In all: games {games} · lines {lines} · time {time}").format(
            games=wording.number(self.profile.games_played()),
            lines=wording.number(tally.total("lines")),
            time=wording.clock(tally.total("time") + restart_ms, exact=False),
        )

    def _choose(self, table: str) -> None:
        self.table = table
        self.rebuild()

    def _library(self, pen: Pen) -> Parts:
        profile = self.profile
        games = [
            each
            for each in profile.library()
            if each.mode in MODES and (self.tab == "recent" or profile.is_starred(each.id))
        ]
        bring: Widget = Row(
            Button(_("Open file"), request=PickFile(several=True)),
            Button(_("Paste link"), request=Paste()),
        )
        if count := len(profile.imports.ids()):
            listing = partial(self.ui.nav.open, routes.KEPT_IMPORTS)
            bring = Column(Item(_("Imported games"), listing, figure=str(count)), bring)
        about = _note(_("Bests and starred games are always kept. Others make room for new ones."))
        if not games:
            none = _("No replays yet.") if self.tab == "recent" else _("No starred games yet.")
            return _nothing_yet(none, about, bring), []
        newest, *others = games[: self.listed]
        title = title_of(profile, newest.mode, newest.options)
        items = [
            self._item(each, title_of(profile, each.mode, each.options), result_of(each))
            for each in others
        ]
        more = Button(_("Show more"), self._more) if len(games) > self.listed else None
        lead: list[Widget | None] = [self._leading(title, newest, pen)]
        lead += [Card(totals_of(newest), 8), bring]
        if pen.is_wide and not pen.is_short:
            lead = [Space(), _bob(), *lead, Space()]
        return (lead, [*items, more, about]) if items else ([*lead, about], [])

    def _more(self) -> None:
        self.listed += _PAGE
        self.rebuild()

    def _detail(self, record: Record) -> str:
        return ("★ · " if self.profile.is_starred(record.id) else "") + when_and_how(record)

    def _leading(self, title: str, record: Record, pen: Pen) -> Widget:
        open_it = partial(self.ui.nav.open, routes.record(record))
        item = LeadingGame(title, open_it, detail=self._detail(record), figure=result_of(record))
        return item.sized(height=104 if pen.is_short else 144)

    def _item(self, record: Record, title: str, figure: str) -> Item:
        open_it = partial(self.ui.nav.open, routes.record(record))
        return Item(title, open_it, detail=self._detail(record), figure=figure).sized(height=56)


class LeadingGame(Item):
    """An item whose figure is the largest thing on the screen."""

    def paint(self, pen: Pen) -> None:
        self.paint_frame(pen)
        inside = self.rect.inflate(-pen.px(64), -pen.px(self.height / 5))
        line = pygame.Rect(inside.topleft, (inside.width, pen.px(20)))
        pen.text(self.title, line, tokens.NOTE, "centre")
        pen.text(self.detail, line.move(0, inside.height - line.height), tokens.SMALL, "centre")
        figure = self.figure[:1].upper() + self.figure[1:]
        style = tokens.HERO.scaled(self.height / 136)
        pen.text(figure, inside.inflate(0, -2 * line.height), style, "centre")
        pen.icon("forward", (self.rect.right - pen.px(20), self.rect.centery), 16, tokens.DIM)


def _note(text: str) -> Label:
    return Label(text, tokens.SMALL, "centre")


def _bob() -> Widget:
    return Drawing(
        lambda pen, rect: pen.bob((rect.centerx, rect.y + pen.px(16)), pen.px(72), pen.px(64)), 104
    )


def _nothing_yet(text: str, *offers: Widget | None) -> list[Widget | None]:
    return [Space(), _bob(), Label(text, tokens.HEADING, "centre"), *offers, Space()]


def _progress_chart(runs: Runs) -> Chart | None:
    """Oldest first, and better is higher: a shorter time, or a larger score."""
    games, values = runs.ranked, runs.merits[:]
    if len(games) < 2:
        return None
    best, worst = values.index(max(values)), values.index(min(values))
    ticks = [(values[index], result_of(games[index])) for index in (worst, best)]
    return Chart(
        _("Progress since {date}").format(date=date_of(games[0])),
        values,
        Axis(values[worst], values[best], ticks),
        marks={best: Marker(tokens.ACCENT, "star")},
    )
