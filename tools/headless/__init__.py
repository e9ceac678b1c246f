"""The whole game with no window and a clock of its own, for tests, pictures and stress."""

from tools.headless.driver import Driver
from tools.headless.host import HeadlessHost

__all__ = ["Driver", "HeadlessHost"]
