"""One game from another program, and all that can be done with it."""

from functools import partial

from game.formats.importers.values import SettingsFile
from game.formats.playback import timeline_of
from game.formats.recording import Replay
from game.host.interface import Caption
from game.play.opened_file import with_own_name
from game.play.progress.ownership import Owner
from game.storage.imports import id_of
from game.storage.profile import Profile
from game.ui import routes
from game.ui.render import tokens
from game.ui.render.pen import Pen
from game.ui.screens.figures import Total
from game.ui.screens.fumen_export import FumenExport
from game.ui.screens.gradual import GradualScreen
from game.ui.screens.imports.keeping import keep_switch
from game.ui.screens.page import header, margins, page
from game.ui.screens.sharing import Sharing, coding
from game.ui.services import Services
from game.ui.stage.picture import Picture
from game.ui.stage.well import Well
from game.ui.text import import_words, wording
from game.ui.text.language import _
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, caption
from game.ui.widgets.layout import Card, Column, Row, Scroll, Space, grid
from game.ui.widgets.player_name import PlayerName, names_in
from game.ui.widgets.values import Toggle
from game.ui.widgets.widget import Widget
from game.work import Job, Work

_WELL_SHAPE = 0.47  # its width over its height


class ImportedGameScreen(GradualScreen):
    name = "game"

    def __init__(
        self,
        ui: Services,
        profile: Profile,
        replay: Replay,
        settings: SettingsFile | None,
        theirs: SettingsFile | None,
    ) -> None:
        super().__init__(ui)
        assert replay.origin
        self.profile, self.replay, self.origin = profile, replay, replay.origin
        self.settings, self._theirs = settings, theirs
        self.sharing: Sharing | None = None
        self.fumens: FumenExport | None = None
        self._last = Picture()
        self._attack: int | None = None
        self._job = Job(self._prepare())

    def build(self, pen: Pen) -> Widget:
        ui, replay = self.ui, self.replay
        title = import_words.title(self.origin.source, self.origin.mode)
        watch = Button(_("Watch"), partial(ui.nav.open, routes.watch(replay)))
        review = Button(_("Review"), partial(ui.nav.open, routes.review(replay)), primary=True)
        review.enabled = replay.games[0].result.pieces > 0
        actions, well = Row(watch, review.sized(weight=1.4)), Well(lambda: self._last)
        if not pen.is_wide:
            tall = min(pen.area.height * 0.4 / pen.unit, 340)
            facts = Column(*self._heading(), Space(), self._figures(2), gap=2)
            top = Row(well.sized(tall * _WELL_SHAPE, tall), facts, gap=12)
            return page(self, title, top, *self._offers(), footer=actions)
        tall = min(pen.area.height / pen.unit - (24 if pen.is_short else 64), 520)
        body = Scroll(Column(*self._heading(), gap=0), self._figures(4), *self._offers())
        panel = Column(header(self, title), body, actions, gap=8 if pen.is_short else 16)
        both = Row(well.sized(tall * _WELL_SHAPE, tall), panel, gap=16 if pen.is_short else 40)
        return margins(pen, both, 800, snug=True)

    def captions(self) -> list[Caption]:
        return names_in(self.tree)

    def work(self) -> None:
        has_time = self.ui.budget.has_time
        if self._job.done or not has_time() or not self._job.run(has_time):
            return
        self.rebuild()

    def status(self) -> dict[str, object]:
        result, link = self.replay.games[0].result, self.sharing and self.sharing.link()
        figures = {"pieces": result.pieces, "lines": result.lines, "score": result.score}
        return super().status() | figures | {"link": link}

    def _prepare(self) -> Work[None]:
        self.sharing = Sharing(self.ui, self.replay, (yield from coding(self.replay)))
        timeline = yield from timeline_of(self.replay.games[0])
        self._attack = sum(turn.lock.attack for turn in timeline.turns)
        if timeline.pieces:
            last = timeline.turns[-1]
            self._last = Picture(last.before.colours, last.lock.cells, last.lock.colour)
            self.fumens = FumenExport(timeline, last.before, last.before.previews)
            while not self.fumens.write(lambda: False):
                yield None

    def _heading(self) -> list[Widget | None]:
        origin = self.origin
        player, *rivals = origin.names
        number = import_words.round_title(origin.round) if rivals else ""
        when = import_words.joined(number, wording.date(origin.date))
        lines: list[Widget | None] = [
            caption(when) if when else None,
            PlayerName(import_words.player(player), tokens.TITLE) if player or rivals else None,
        ]
        if rivals:
            verdict, colour = _("Played against"), tokens.DIM
            if origin.winner is not None:
                lost = _("Lost to"), tokens.BAD
                verdict, colour = lost if origin.winner else (_("Won against"), tokens.GOOD)
            lines += [
                Label(verdict, tokens.SMALL.tinted(colour), wraps=False),
                PlayerName(import_words.player(rivals[0])),
            ]
        return lines

    def _figures(self, columns: int) -> Widget:
        setup, _inputs, result = self.replay.games[0]
        telling = _("Lines"), wording.number(result.lines)
        if len(self.origin.names) > 1:
            rate = wording.ratio(60_000 * (self._attack or 0), result.time_ms, 0)
            telling = _("APM"), "–" if self._attack is None else rate
        elif setup.build().time_limit and self.origin.source == "tetrio":  # Jstris states none
            telling = _("Score"), wording.number(result.score)
        figures = [
            (_("Time"), wording.clock(result.time_ms)),
            (_("Pieces"), wording.number(result.pieces)),
            telling,
            (_("PPS"), wording.ratio(1000 * result.pieces, result.time_ms)),
        ]
        return Card(grid([Total(*each) for each in figures], columns), 8)

    def _offers(self) -> list[Widget | None]:
        sharing, (player, *rivals) = self.sharing, self.origin.names
        is_own = Owner(self.profile).played(player, id_of(self.replay))
        buttons = sharing.buttons() if sharing else []
        if self.fumens and self._job.done:
            buttons += self.fumens.buttons("", _("Copy as fumen"))[1:]
        if len(self.replay.games) > 1:
            buttons.append(Button(_("Other side"), self._turn_round))
        if self.settings:
            offer = partial(self.ui.nav.open, routes.bring_settings(self.settings, player))
            buttons.append(Button(_("Use this handling"), offer))
        notes = [
            sharing.warning() if sharing else "",
            self.fumens.refusal if self.fumens else "",
            _("The other game of this round cannot be opened, so this one plays alone.")
            if rivals and len(self.replay.games) == 1
            else "",
        ]
        return [
            Toggle(_("This is me"), is_own, self._be) if not rivals else None,
            # These come a moment later, so they go below: nothing moves under a finger.
            keep_switch(self, self.profile, sharing) if sharing else None,
            grid(buttons, 2, fill=True) if self._job.done else None,
            *(Label(note, tokens.SMALL) for note in notes if note),
        ]

    def _turn_round(self) -> None:
        turned = self.replay.seen_from(1)
        self.ui.nav.replace(routes.imported_game(turned, self._theirs, self.settings))

    def _be(self, on: bool) -> None:
        name, names = self.origin.names[0], self.ui.settings.own_names
        if not name:  # as in every Jstris replay
            Owner(self.profile).claim(id_of(self.replay), on)
            self.rebuild()
            return
        others = tuple(each for each in names if each != name)
        self.ui.change(own_names=with_own_name(names, name, ()) if on else others)
