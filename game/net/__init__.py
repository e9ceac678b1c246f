"""Live rooms and their messages, without sockets or a clock. See docs/programmers/protocol.md."""
