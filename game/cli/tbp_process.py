"""Another program that speaks the bot protocol, and is not trusted to do it well.

A thread serves each of its pipes, so none can block the caller, on any platform.
"""

import json
import os
import shlex
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Semaphore, Thread
from time import monotonic
from typing import IO, Any

import psutil

from game.cli.lines import RequestError, parse_object
from game.cli.tbp import Message

Command = str | Sequence[str]  # a line as a shell would split it, or its words

MAX_MESSAGE = 1 << 20  # bytes
MAX_IGNORED = 10_000  # lines before an answer
_READ_AHEAD = 16  # lines
_LAST_WORDS = 200  # bytes of its standard error
_QUIT_SECONDS = 1.0
_POLL_SECONDS = 0.1  # on Windows, Ctrl-C cannot break into a wait


class BotError(ValueError):
    """A bot that cannot be started, or has stopped keeping to the protocol."""


class BotProcess:
    """Errors call it by its `label`. `close` ends it, and all that it has started."""

    def __init__(self, command: Command, label: str) -> None:
        self.label = label
        try:
            self._process = _launch(command)
        except (OSError, ValueError) as error:
            cause = getattr(error, "strerror", None) or error
            raise BotError(f"cannot start {label}, {command!r:.120} ({cause})") from None
        self._family = {psutil.Process(self._process.pid)}
        self._cpu_seconds = 0.0
        self._has_failed = False
        self._last_words = b""
        self._outgoing = SimpleQueue[bytes]()
        self._incoming = SimpleQueue[bytes]()
        self._room = Semaphore(_READ_AHEAD)
        self._is_closed = False
        self._listener = Thread(target=self._listen, args=[self._process.stderr], daemon=True)
        self._listener.start()
        Thread(target=self._write, args=[self._process.stdin], daemon=True).start()
        Thread(target=self._read, args=[self._process.stdout], daemon=True).start()

    def send(self, kind: str, **fields: object) -> None:
        self._outgoing.put(f"{json.dumps({'type': kind, **fields})}\n".encode())

    def receive(self, kind: str, seconds: float) -> Message:
        """Its next message of that type; the protocol has others ignored. Raises `BotError`."""
        deadline = monotonic() + seconds
        for _ in range(MAX_IGNORED):
            line = self._next_line(deadline)
            if line is None:
                raise self._failure(f"sent no `{kind}` within {seconds:g} s")
            if not line:
                raise self._failure(f"{self._how_it_ended()} before it sent `{kind}`")
            if len(line) > MAX_MESSAGE:
                raise self._failure(f"printed a line of over {MAX_MESSAGE:,} bytes")
            if not (text := line.decode("utf-8-sig", "replace").strip()):
                continue
            try:
                message = parse_object(text)
            except RequestError:
                raise self._failure(f"printed {text[:60]!r}, which is not a message") from None
            if message.get("type") == kind:
                return message
            if message.get("type") == "error":
                raise self._failure(f"cannot play: {message.get('reason')!r:.80}")
        raise self._failure(f"printed {MAX_IGNORED:,} lines and no `{kind}`")

    def cpu_seconds(self) -> float:
        """So far, in all its threads, and with any programs that it has started."""
        total = 0.0
        for member in self._find_family():
            with suppress(psutil.Error):
                used = member.cpu_times()
                total += used.user + used.system + used.children_user + used.children_system
        self._cpu_seconds = max(self._cpu_seconds, total)  # one that has gone has no figures
        return self._cpu_seconds

    def close(self) -> None:
        try:
            self._find_family()
            self.send("quit")
            self._outgoing.put(b"")
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(0 if self._has_failed else _QUIT_SECONDS)
        finally:
            self._kill()
            self._is_closed = True
            self._room.release()

    def _kill(self) -> None:
        if sys.platform != "win32":  # the group also holds those whose parent has gone
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
        for member in self._family:
            with suppress(psutil.Error):
                member.kill()
        self._process.wait()

    def _find_family(self) -> set[psutil.Process]:
        """Each is remembered, as it cannot be found once its parent has gone."""
        self._family = {member for member in self._family if member.is_running()}
        for member in list(self._family):
            with suppress(psutil.Error):
                self._family.update(member.children(recursive=True))
        return self._family

    def _next_line(self, deadline: float) -> bytes | None:
        """None if it comes too late, and empty if there will be no more."""
        while (left := deadline - monotonic()) > 0:
            with suppress(Empty):
                line = self._incoming.get(timeout=min(left, _POLL_SECONDS))
                self._room.release()
                return line
        return None

    def _how_it_ended(self) -> str:
        self.cpu_seconds()
        try:
            code = self._process.wait(_QUIT_SECONDS)
        except subprocess.TimeoutExpired:
            return "closed its output"
        self._listener.join(_POLL_SECONDS)
        return f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"

    def _failure(self, what: str) -> BotError:
        self._has_failed = True
        lines = self._last_words.decode(errors="replace").strip().splitlines()
        last_words = f"; its last words were {lines[-1]!r}" if lines else ""
        return BotError(f"{self.label} {what}{last_words}")

    def _write(self, pipe: IO[bytes]) -> None:
        with suppress(OSError), pipe:  # if it has gone, `receive` will say so
            while line := self._outgoing.get():
                pipe.write(line)
                pipe.flush()

    def _read(self, pipe: IO[bytes]) -> None:
        with pipe:
            while self._room.acquire() and not self._is_closed:
                self._incoming.put(pipe.readline(MAX_MESSAGE + 1))

    def _listen(self, pipe: IO[bytes]) -> None:
        with pipe:
            while words := os.read(pipe.fileno(), 1 << 16):
                self._last_words = (self._last_words + words)[-_LAST_WORDS:]


def _launch(command: Command) -> "subprocess.Popen[bytes]":
    """In a group of its own, so that Ctrl-C reaches only the caller."""
    options: dict[str, Any] = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    if sys.platform == "win32":  # where each program splits its own line
        options["creationflags"] = subprocess.CREATE_NEW_PROCESS_GROUP
    else:
        options["start_new_session"] = True
        command = shlex.split(command) if isinstance(command, str) else command
    if not "".join(command).strip():
        raise ValueError("the command is empty")
    return subprocess.Popen(command, **options)
