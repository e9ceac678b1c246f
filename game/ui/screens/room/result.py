"""The end of a room's match: who won, its replay, and who wants another."""

from collections.abc import Iterator
from functools import partial

import pygame

from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.page import dialog, margins
from game.ui.screens.play.standings import StandingsPart
from game.ui.screens.room.names import name_in, names_of
from game.ui.screens.room.roll import outlook
from game.ui.screens.room.visit import KEPT, InRoom, OfVisit
from game.ui.screens.screen import Screen
from game.ui.screens.sharing import Sharing
from game.ui.services import Services
from game.ui.stage.celebration import LENGTH_MS, Celebration, Pendant
from game.ui.text.language import _, ngettext
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Centre, Column, Row, Scroll, Space, grid
from game.ui.widgets.player_name import PlayerName
from game.ui.widgets.widget import Widget

_WIDTH, _GUTTER = 440, 56  # points


class Asker(Widget):
    """Someone's name, ticked once they have asked for a rematch."""

    height = 28

    def __init__(self, name: str, has_asked: bool) -> None:
        self.has_asked = has_asked
        style = tokens.Style(13, True, tokens.TEXT if has_asked else tokens.DIM)
        self.children = [PlayerName(name, style)]

    def arrange(self, pen: Pen) -> Iterator[tuple[Widget, pygame.Rect]]:
        x, y, width, height = self.rect
        yield self.children[0], pygame.Rect(x + pen.px(26), y, width - pen.px(32), height)

    def paint(self, pen: Pen) -> None:
        pen.panel(self.rect, tokens.WELL, 14)
        centre = self.rect.x + pen.px(14), self.rect.centery
        pen.dot(centre, 8, tokens.GOOD if self.has_asked else tokens.LINE)
        if self.has_asked:
            pen.icon("check", centre, 12, tokens.WELL)
        else:
            pen.dot(centre, 6, tokens.WELL)

    def spoken(self) -> str:
        return _("Wants a rematch:") if self.has_asked else ""


class RoomResultScreen(InRoom):
    name = "result"

    def __init__(self, ui: Services, earlier: OfVisit) -> None:
        super().__init__(ui)
        visit, ended = earlier.visit, earlier.visit.latest
        assert ended
        self.visit, self.match, self.replay = visit, ended.match, ended.replay
        own = ended.replay and ended.replay.seen_from(self.match.seat or 0)
        self.sharing = Sharing(ui, own, ended.code) if own else None
        self._link = self.sharing.link() if self.sharing else None
        self._opened_at, self._built_for = ui.now, (visit.view, visit.wants_to_start)
        if self.match.winner is not None and self.match.seat is not None:
            ui.sound("win" if self.match.won else "over")

    def build(self, pen: Pen) -> Widget:
        lead, actions, replay = self._lead(pen), self._actions(pen), self.replay
        table = StandingsPart(replay, self.match.seat) if replay else None
        if self.match.won:
            actions = Column(actions, Celebration(pen, self._age, self.ui.effect_strength), gap=0)
        if not pen.is_wide:
            is_roomy = not pen.is_short and len(self.match.members) <= 4
            body = Scroll(Space(), lead, Space(8), table, Space())
            return margins(
                pen,
                Column(
                    self._pendant(240 - 24 * len(self.match.members)) if is_roomy else None,
                    body,
                    actions,
                ),
                480,
            )
        if pen.is_short:
            right = Column(Space(), lead, Space(), actions, gap=4)
            return margins(pen, Row(Scroll(Space(), table, Space()), right, gap=16), 2 * _WIDTH)
        trophy = Column(self._pendant(0.42 * pen.area.height / pen.unit), lead)
        rest = Centre(Column(Scroll(table), actions, gap=16), _WIDTH, snug=True)
        return margins(pen, Row(trophy, rest, gap=_GUTTER), 2 * _WIDTH + _GUTTER)

    def update(self, elapsed: float) -> None:
        super().update(elapsed)
        visit = self.visit
        if visit.match is not self.match:  # the lobby opens the next
            self.ui.nav.close()
        elif (visit.view, visit.wants_to_start) != self._built_for:
            self._built_for = visit.view, visit.wants_to_start
            self.rebuild()

    def hidden(self) -> None:
        super().hidden()
        self._opened_at -= LENGTH_MS  # or stones would hang in the air behind a dialog

    def shortcut(self, command: str) -> None:
        if command == "retry" and self.visit.view.has_seat:
            self.visit.set_ready(True)
        else:
            super().shortcut(command)

    def status(self) -> dict[str, object]:
        match, seat = self.match, self.match.seat
        status = super().status() | {
            "mode": match.seats[0].setup.mode,
            "link": self._link,
            "players": len(match.members),
            "won": match.won,
        }
        if self.replay and seat is not None:
            results = [games[seat].result for games in self.replay.rounds]
            for figure in ("pieces", "lines", "score"):
                status[figure] = sum(getattr(each, figure) for each in results)
        return status

    def _age(self) -> float:
        return self.ui.now - self._opened_at

    def _pendant(self, height: float) -> Widget:
        moves = self.ui.effect_strength > 0
        return Pendant(None, self.match.won, self._age, moves).sized(height=height)

    def _lead(self, pen: Pen) -> Widget:
        match, winner = self.match, self.match.winner
        scale = 0.6 if pen.is_short else 1 if pen.is_wide else 0.85
        hero = tokens.HERO.scaled(scale)
        if winner is None:
            why = _("The match was ended early, or its players lost touch.")
            if match.seat is not None and self.status()["pieces"]:
                why += "\n" + _(KEPT)
            return Column(Label(_("No result"), hero, "centre"), Label(why, tokens.NOTE, "centre"))
        score, name = match.score, names_of(match.members)[winner]
        figures = score[winner], max(wins for seat, wins in enumerate(score) if seat != winner)
        # The name has a line to itself: in a sentence, a right-to-left one would reorder the words.
        title = Label(_("Winner").upper(), tokens.LABEL, "centre").sized(height=20)
        parts: list[Widget] = [title, PlayerName(name, hero.scaled(0.7), "centre")]
        if match.won:
            shout = tokens.CALLOUT.scaled(0.9 * scale).tinted(tokens.ACCENT)
            parts = [Label(_("You won").upper(), shout, "centre", wraps=False)]
        elif match.seat is not None:
            figures = score[match.seat], score[winner]
            lost = Label(_("You lost"), hero.scaled(0.75), "centre", wraps=False)
            parts = [lost]
        detail = Label("{}–{}".format(*figures), hero, "centre", wraps=False)
        if match.was_absent:
            detail = Label(_("You were away for too long, and forfeited."), tokens.NOTE, "centre")
        elif score[winner] < match.terms.rounds:
            detail = Label(_("The match was won by forfeit."), tokens.NOTE, "centre")
        return Column(*parts, detail, gap=0)

    def _actions(self, pen: Pen) -> Widget:
        visit, view, go = self.visit, self.visit.view, self.ui.nav.open
        lobby: Button | None = Button(_("Lobby"), self.back)
        rivals = [each for each in view.players if each.key != view.me]
        if not (view.has_seat and rivals):
            first, lobby = Button(_("Back to the lobby"), self.back, primary=True), None
        elif visit.wants_to_start:
            first = Button(_("Rematch asked for"), selected=True)
        else:
            first = Button(_("Rematch"), partial(visit.set_ready, True), primary=True)
        first.key = _("Rematch") if lobby else first.key  # so that the focus stays on it
        as_played = view._replace(seats=self.match.members)
        asked = [Asker(name_in(as_played, each), each.ready) for each in rivals if not each.bot]
        about: list[Widget | None] = []
        if self.replay and self.sharing:
            about = [
                self.sharing.review_button(),
                Button(_("Watch"), partial(go, routes.watch(self.sharing.replay))),
                Button(_("Share"), partial(go, routes.ROOM_SHARING)),
            ]
        has_room = not pen.is_short or len(asked) <= 3
        return Column(
            Label(self._wishes(), tokens.Style(14), "centre"),
            grid(asked, min(len(asked), 3 if pen.is_short else 4)) if asked and has_room else None,
            first.sized(height=48 if pen.is_short else 56),
            Row(*about, lobby, gap=4 if pen.is_short else tokens.GAP),
            gap=6 if pen.is_short else tokens.GAP,
        )

    def _wishes(self) -> str:
        view = self.visit.view
        others = [each for each in view.players if each.key != view.me]
        if view.has_seat and not others:
            return _("Everyone else has left.")
        if view.is_ready or view.offline_for is not None or not view.has_seat:
            return outlook(self.visit)[0]
        if count := sum(each.ready and not each.bot for each in others):
            text = ngettext(
                "{count} player wants a rematch.", "{count} players want a rematch.", count
            )
            return text.format(count=count)
        return _("Play again?")


class RoomSharingScreen(Screen):
    name = "result-sharing"

    def __init__(self, ui: Services, result: RoomResultScreen) -> None:
        super().__init__(ui)
        self.beneath = self.result = result

    def build(self, pen: Pen) -> Widget:
        sharing = self.result.sharing
        assert sharing
        buttons = sharing.buttons()
        for first in buttons[:1]:
            first.primary = True
        about = _("Whoever opens the replay sees every board and name. It does not open the room.")
        return dialog(
            pen,
            Label(_("Share"), tokens.HEADING),
            Label(sharing.warning() or about, tokens.SMALL),
            *buttons[:1],
            grid([*buttons[1:], Button(_("Back"), self.back)], 2, fill=True),
        )

    def status(self) -> dict[str, object]:
        return self.result.status() | {"screen": self.name}
