"""Device events in; pictures and sound out."""
