"""The host for Linux, macOS and Windows. It is not in the browser's archive."""
