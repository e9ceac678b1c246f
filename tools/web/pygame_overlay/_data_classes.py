"""`pygame.system` asks for this at every start, and a dataclass is slow to make."""

from types import SimpleNamespace

PowerState = SimpleNamespace
