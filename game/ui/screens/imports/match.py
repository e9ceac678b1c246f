"""A match from another program: its players and rounds, while its games are being checked."""

from collections.abc import Callable, Sequence
from functools import partial

from game.formats.importers.values import Side
from game.formats.recording import Replay
from game.host.interface import Caption
from game.play.opened_file import OpenedFile, Spot, with_own_name
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.gradual import GradualScreen
from game.ui.screens.imports.parts import Pager, icon
from game.ui.screens.page import dialog, header, margins, page
from game.ui.screens.screen import Screen
from game.ui.services import Services
from game.ui.text import import_words, notices, wording
from game.ui.text.language import N_, _, ngettext
from game.ui.widgets.buttons import Button, Item
from game.ui.widgets.labels import Label, Ticker, caption
from game.ui.widgets.layout import Column, Row, Scroll, grid
from game.ui.widgets.plate import Plate
from game.ui.widgets.player_name import PlayerName, names_in
from game.ui.widgets.widget import Widget
from game.work import Job, Work

_GAMES_A_PAGE = 28
_REFUSALS = {
    "unsupported": N_("Not supported"),
    "disagrees": N_("Totals differ"),
    "damaged": N_("Damaged"),
    "too-large": N_("Too long"),
}


class ImportedMatchScreen(GradualScreen):
    name = "match"

    def __init__(self, ui: Services, opened: OpenedFile) -> None:
        super().__init__(ui)
        self._pager = Pager(self.rebuild)
        self.opened, self.file = opened, opened.imported
        self._check = Job(opened.checking(self.me))
        self._refused = 0

    @property
    def me(self) -> str | None:
        return self.opened.own_player(self.ui.settings.own_names)

    def build(self, pen: Pen) -> Widget:
        self._refused = self.opened.refused
        title, me = import_words.title(self.file.source, self.file.mode), self.me
        top = [self._question(me), self._scoreboard(pen, me), Ticker(self._note, align="centre")]
        rounds, lead = self._rounds(), self._lead(me)
        if not pen.is_wide:
            return page(self, title, *top, *rounds, footer=lead)
        gap = 8 if pen.is_short else 16
        if lead and pen.area.height < pen.px(360):
            del top[0]
        left = Column(Scroll(*top), lead) if pen.is_short else Scroll(*top, lead, gap=gap)
        body = Row(left.sized(weight=0.9), Scroll(*rounds), gap=2 * gap).sized(grows=True)
        return margins(pen, Column(header(self, title), body, gap=gap), 920, snug=True)

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def work(self) -> None:
        if not (self._check.done or self.is_painting) and self.ui.budget.has_time():
            self._check.run(self.ui.budget.has_time)
            if self.opened.refused != self._refused:
                self.rebuild()

    def status(self) -> dict[str, object]:
        return super().status() | {"players": len(self.file.players)}

    def _note(self) -> tuple[str, tokens.Colour]:
        opened = self.opened
        total, checked = len(opened.spots), len(opened.verdicts)
        if checked < total:
            text = _("Checking game {number} of {total}").format(number=checked + 1, total=total)
        elif opened.refused:
            text = ngettext(
                "{count} game cannot be opened", "{count} games cannot be opened", opened.refused
            ).format(count=opened.refused)
        else:
            text = _("Every game checks out")
        colour = tokens.BAD if opened.refused and checked == total else tokens.DIM
        return text, colour

    def _question(self, me: str | None) -> Widget:
        """Once it is answered, the match's date takes its place."""
        if me is None:
            style = tokens.HEADING.tinted(tokens.ACCENT)
            return Label(_("Which player is you?"), style, "centre").sized(height=24)
        count = len(self.file.rounds)
        rounds = ngettext("{count} round", "{count} rounds", count).format(count=count)
        about = import_words.joined(wording.date(self.file.date), rounds)
        return Label(about, tokens.NOTE, "centre").sized(height=24)

    def _scoreboard(self, pen: Pen, me: str | None) -> Widget:
        players = self.file.players[:_GAMES_A_PAGE]
        hero = tokens.HERO.scaled(0.7 if pen.is_short or len(players) > 2 else 1.15)
        plates = []
        for number, player in enumerate(players, 1):
            sides = [each for sides in self.file.rounds for each in sides if each.player == player]
            tag = _("You") if player == me else _("This is me") if me is None else _("Is this you?")
            content = Column(
                PlayerName(import_words.player(player), tokens.Style(17, True), "centre"),
                Label(str(self.file.wins(player)), hero, "centre", wraps=False),
                Label(_rates(sides), tokens.SMALL, "centre", wraps=False),
                Label(
                    tag.upper(),
                    tokens.LABEL.tinted(tokens.COOL) if player == me else tokens.LABEL,
                    "centre",
                    wraps=False,
                ).sized(height=22),
                gap=0,
            )
            edge = tokens.ACCENT if me is None else tokens.COOL if player == me else None
            plates.append(Plate(f"player {number}", partial(self._be, player), content, edge))
        return grid(plates, 2, fill=True)

    def _lead(self, me: str | None) -> Widget | None:
        if me is None:
            return None
        spot = self.opened.most_telling(me)
        if spot is None:
            return Label(_("None of your games can be reviewed."), tokens.NOTE, "centre")
        lost = self.opened.side(spot).won is False
        lead = Item(
            _("Review round {number}").format(number=spot[0] + 1),
            partial(self._review, me),
            detail=_("You lost it. See your worst move.") if lost else _("See your worst move."),
            primary=True,
        )
        lead.key = "Review"
        return lead

    def _rounds(self) -> list[Widget | None]:
        rounds, order = self.file.rounds, {name: at for at, name in enumerate(self.file.players)}
        size = max(1, _GAMES_A_PAGE // max(map(len, rounds)))
        shown, turner = self._pager.paged(len(rounds), size)
        rows = [turner]
        for number in range(len(rounds))[shown]:
            sides = rounds[number]
            time = max(side.stated.time_ms or 0 for side in sides)
            clock = wording.clock(time, exact=False) if time else ""
            title = caption(import_words.joined(import_words.round_title(number + 1), clock))
            places = sorted((order[side.player], at) for at, side in enumerate(sides))
            games = [self._game((number, at), place) for place, (_, at) in enumerate(places, 1)]
            rows.append(Column(title, grid(games, 2, fill=True), gap=0))
        return rows

    def _game(self, spot: Spot, place: int) -> Widget:
        side, refusal = self.opened.side(spot), self.opened.verdicts.get(spot)
        style = tokens.STRONG if side.won else tokens.BODY
        name = PlayerName(import_words.player(side.player), style)
        won = Label(_("won").upper(), tokens.LABEL.tinted(tokens.GOOD), "right", wraps=False)
        pen = self.ui.pen
        won.sized(pen.width(won.text, won.style) / pen.unit)
        figures: Widget = Label(_rates([side]), tokens.SMALL, wraps=False)
        if refusal:
            why = Label(_(_REFUSALS[refusal.reason]), tokens.SMALL.tinted(tokens.BAD), wraps=False)
            figures = Row(icon("close", tokens.BAD, 14), why, gap=4)
        content = Column(Row(name, won if side.won else None, gap=4), figures, gap=2)
        return Plate(f"game {spot[0] + 1}.{place}", partial(self._open, spot), content)

    def _be(self, player: str) -> None:
        names = with_own_name(self.ui.settings.own_names, player, self.file.players)
        self.ui.change(own_names=names)
        self._check = Job(self.opened.checking(player))
        self.start_over()

    def _review(self, player: str) -> None:
        self._carry(self.opened.carrying_most_telling(player), routes.review, None)

    def _open(self, spot: Spot) -> None:
        settings = self.opened.settings_of(spot)
        route = partial(routes.imported_game, settings=settings)
        self._carry(self.opened.carrying(spot), route, spot)

    def _carry(
        self, work: Work[Replay | None], route: Callable[[Replay], routes.Route], spot: Spot | None
    ) -> None:
        """The game that is asked for goes ahead of the others' checks."""
        job, nav = Job(work), self.ui.nav

        def show() -> None:
            self.rebuild()
            if job.result:
                nav.open(route(job.result))
            elif spot and (refusal := self.opened.verdicts[spot]):
                nav.open(routes.refused_game(refusal))

        nav.open(routes.waiting(_("Checking the game"), job, show))


class RefusedGameScreen(Screen):
    name = "match"

    def __init__(self, ui: Services, match: Screen, refusal: ValueError) -> None:
        super().__init__(ui)
        self.beneath, self.refusal = match, refusal

    def build(self, pen: Pen) -> Widget:
        return dialog(
            pen,
            Label(_("This game cannot be opened"), tokens.HEADING),
            Label(import_words.sentence(notices.of_error(self.refusal))),
            Label(_("It is not reviewed, since its boards might be wrong."), tokens.NOTE),
            Button(_("Close"), self.back, primary=True),
            width=400,
        )


def _rates(sides: Sequence[Side]) -> str:
    """Pace and attack, over those games whose file states them."""
    timed = [side.stated for side in sides if side.stated.time_ms]
    seconds = sum(each.time_ms or 0 for each in timed) / 1000
    if not timed or any(each.pieces is None for each in timed):
        return ""
    pace = wording.ratio(sum(each.pieces or 0 for each in timed), seconds)
    if any(each.attack is None for each in timed):
        return _("{pace} PPS").format(pace=pace)
    attack = wording.ratio(60 * sum(each.attack or 0 for each in timed), seconds, 0)
    return _("{pace} PPS · {attack} APM").format(pace=pace, attack=attack)
