"""Drawing: colours, text, shapes and tiles, each prepared once for a size."""
