"""The engine's events as motion, sound, vibration and words."""

from collections import deque

from game.engine import Game, Lock
from game.engine.events import Event
from game.engine.strata import STRATA
from game.ui.screens.game_sounds import GameSounds
from game.ui.services import Services
from game.ui.stage.effects import Callout, Effects, callout_for
from game.ui.stage.looks import has_own_stage
from game.ui.text import wording
from game.ui.text.language import N_, _

_BUZZ_MS = (8, 18, 24, 30, 45)  # by lines cleared
_LOG_LINES = 60
_KICK = 4  # points, for each step of the effects' strength


class Feedback:
    def __init__(self, ui: Services) -> None:
        self.ui = ui
        self.effects = Effects(ui.effect_strength)
        self._stratum, self._levelled = "", False
        self._logged = deque[tuple[str, object]](maxlen=_LOG_LINES)
        self._heralded: tuple[int, list[object]] = 0, []  # the pieces then, and each value
        self._unsaid = ""
        self.sounds = GameSounds(ui.jukebox)

    def kick(self) -> int:
        return round(self.effects.kick() * self.ui.pen.px(_KICK) * self.effects.strength)

    @property
    def log(self) -> tuple[tuple[str, object], ...]:
        """The latest events, each an untranslated message and its `{what}`."""
        return tuple(self._logged)

    def take(self, game: Game, quietly: bool = False) -> bool:
        """Respond to what has happened since the last frame. True if a piece locked."""
        ui, effects = self.ui, self.effects
        effects.now, effects.strength = ui.now, 0 if has_own_stage(game) else ui.effect_strength
        effects.watch(game.field)
        if self._unsaid:
            ui.host.announce(self._unsaid)
            self._unsaid = ""
        if ui.stratum != self._stratum:
            if self._levelled:  # and not a game that has just been opened
                effects.reach(_(STRATA[ui.stratum]), game.field.level)
            self._stratum = ui.stratum
        events = game.take_events() if game.field.events else []
        if not quietly:
            self.sounds.take(game, events)
        self._levelled = "level" in events
        if not events:
            return False
        locks = [event for event in events if isinstance(event, Lock)]
        for lock in locks:
            self.effects.add(lock)
            if self.ui.device == "touch" and self.ui.settings.vibration and not quietly:
                self.ui.host.vibrate(_BUZZ_MS[lock.lines])
        if locks or "spawn" in events:
            self._herald(game, quietly)
            self._describe(game, events, locks)
        return bool(locks)

    def _herald(self, game: Game, quietly: bool) -> None:
        """Only a change from one piece to the next is news, and not one across a seek."""
        field, (pieces, before) = game.field, self._heralded
        values = [herald.value(field) for herald in field.mode.heralds]
        self._heralded = field.pieces, values
        if not 0 <= field.pieces - pieces <= 1:
            return
        for herald, old, new in zip(field.mode.heralds, before, values, strict=False):
            if new and new != old:
                self.effects.call_out(Callout(str(new), _(herald.label), 0, herald.is_good))
                self.ui.host.announce(f"{_(herald.label)} {new}")
                if not quietly:
                    self.ui.sound("medal" if herald.is_good else "count")

    def _describe(self, game: Game, events: list[Event], locks: list[Lock]) -> None:
        field, spoken = game.field, []
        falling = field.shape.piece if field.shape else ""
        pieces = [*(lock.piece for lock in locks), falling]
        for event in events:
            if isinstance(event, Lock):
                self._logged.append((N_("lock {what}"), pieces.pop(0)))
                if event.lines:
                    self._logged.append((N_("clear {what}"), event.lines))
                spoken += _words_for(event)
            elif event == "spawn":
                self._logged.append((N_("spawn {what}"), pieces[0]))
            elif event == "level":
                spoken.append(_("Level {level}").format(level=field.level))
            elif event == "garbage":
                spoken.append(_("Garbage"))
        # Naming every piece would drown the rest, except where the game waits for the player.
        if falling and self.ui.settings.assist != "off":
            spoken.append(falling)
        if spoken and not (field.ending or self.ui.budget.has_time_to_prepare()):
            self._unsaid = ". ".join(spoken)  # a clear is a slow device's heaviest frame
        elif spoken:
            self.ui.host.announce(". ".join(spoken))


def _words_for(lock: Lock) -> list[str]:
    if callout := callout_for(lock):
        return [f"{callout.title.capitalize()} {callout.detail}".strip()]
    return [wording.clear_title(lock)] if lock.lines else []
