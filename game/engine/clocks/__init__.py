"""When things happen: one clock for each style of timing. All of them count microseconds."""
