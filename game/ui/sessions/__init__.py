"""Games being played: the engine tied to the host's clock, a log, and the journal."""
