"""Sound through SDL's mixer."""

from collections.abc import Callable

import pygame

from game.host.events import HostEvent, Notice
from game.paths import ASSETS

CHANNELS = 24


class MixerAudio:
    def __init__(self, send: Callable[[HostEvent], None], buffer: int) -> None:
        self._sounds: dict[str, pygame.Sound | None] = {}
        self._wanted: tuple[str | None, float] = (None, 0.0)
        self._playing: str | None = None
        self._audible = False
        try:
            pygame.mixer.init(48000, -16, 2, buffer)
            pygame.mixer.set_num_channels(CHANNELS)
            self._device = True
        except (pygame.error, NotImplementedError) as error:
            self._device = False
            send(Notice("no-audio", str(error)))

    def set_audible(self, audible: bool) -> None:
        """True from the first input on, except while the window is hidden."""
        if not self._device or audible == self._audible:
            return
        self._audible = audible
        if self._playing:
            (pygame.mixer.music.unpause if audible else pygame.mixer.music.pause)()
        if not audible:
            pygame.mixer.stop()
        self.loop(*self._wanted)

    def play(self, sound: str, volume: float) -> None:
        if not self._audible or volume <= 0:
            return
        if sound not in self._sounds:
            try:
                self._sounds[sound] = pygame.Sound(ASSETS / "sounds" / f"{sound}.ogg")
            except (pygame.error, OSError):
                self._sounds[sound] = None
        if (loaded := self._sounds[sound]) and (channel := pygame.mixer.find_channel(True)):
            channel.play(loaded)
            channel.set_volume(volume)

    def loop(self, music: str | None, volume: float) -> None:
        self._wanted = music, volume
        if not self._audible:
            return
        if self._playing and self._playing != music:
            pygame.mixer.music.stop()
            self._playing = None
        file = ASSETS / "music" / f"{music}.ogg"
        if self._playing:
            pygame.mixer.music.set_volume(volume)
        elif music and file.is_file():  # no browser archive holds music
            try:
                pygame.mixer.music.load(file)
                pygame.mixer.music.set_volume(volume)
                pygame.mixer.music.play(-1)
                self._playing = music
            except pygame.error:
                pass  # a damaged file is silence
