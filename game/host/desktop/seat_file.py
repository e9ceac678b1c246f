"""A seat's key, and what the game keeps with it. A lock says that a window is using it."""

import contextlib
import json
import time
from collections.abc import Iterator
from pathlib import Path

from cryptography.hazmat.primitives.asymmetric import ec
from filelock import FileLock

from game.host.desktop.sealing import CURVE, fingerprint, public_bytes
from game.host.desktop.store import data_folder
from game.host.live import limits
from game.host.live.line import MAX_KEPT
from game.storage.store import StorageError

_MOST_SERIAL = 2**53  # the page's numbers are exact up to here


class SeatFile:
    """Takes this room's latest seat that is free, or a new one. With no disk, it is not kept."""

    def __init__(self, room: str) -> None:
        self.key = ec.generate_private_key(CURVE)
        self.first_serial = int(time.time() * 1000)
        self.kept, self.returning = "", False
        self._path: Path | None = None
        self._lock: FileLock | None = None
        with contextlib.suppress(OSError, StorageError):
            folder = data_folder() / "seats"
            folder.mkdir(0o700, parents=True, exist_ok=True)
            self._choose(folder, room)
        self.keep(self.kept)

    @property
    def fingerprint(self) -> str:
        return fingerprint(public_bytes(self.key))

    def _choose(self, folder: Path, room: str) -> None:
        oldest = time.time() - limits.SEAT_LIFE_MS / 1000
        for place, (path, lock) in enumerate(_free_seats(folder)):
            is_fresh = path.stat().st_mtime > oldest
            if is_fresh and not self._path and path.name.startswith(room) and self._read(path):
                self._path, self._lock = path, lock
                continue
            _release(path, lock, forget=not is_fresh or place >= limits.SPARE_SEATS)
        if not self._path:
            path = folder / f"{room}-{self.fingerprint}.json"
            self._path, self._lock = path, _locked(path)

    def _read(self, path: Path) -> bool:
        try:
            stored = json.loads(path.read_bytes())
            key = ec.derive_private_key(int(stored["key"], 16), CURVE)
            serial, kept = int(stored["serial"]), str(stored["kept"])
        except (OSError, ValueError, KeyError, TypeError, OverflowError, RecursionError):
            return False
        if serial > _MOST_SERIAL:
            return False
        self.key, self.kept, self.returning = key, kept, True
        # Past any that the last visit used, even if the clock has been put back.
        self.first_serial = max(self.first_serial, serial + limits.SERIALS_PER_VISIT)
        return True

    def keep(self, text: str) -> bool:
        """It need only outlive the process, so no frame waits for the disk."""
        if not self._path or len(text) > MAX_KEPT:
            return False
        key = f"{self.key.private_numbers().private_value:x}"
        partial = self._path.with_suffix(".partial")
        try:
            stored = {"key": key, "serial": self.first_serial, "kept": text}
            partial.write_bytes(json.dumps(stored).encode())
            partial.replace(self._path)
        except OSError:
            return False
        return True

    def release(self, forget: bool) -> None:
        if self._path and self._lock:
            _release(self._path, self._lock, forget)
        self._path = self._lock = None


def _locked(path: Path) -> FileLock:
    """Raises `TimeoutError` if another window has it."""
    lock = FileLock(path.with_suffix(".lock"), blocking=False, thread_local=False)
    lock.acquire()
    return lock


def _free_seats(folder: Path) -> Iterator[tuple[Path, FileLock]]:
    """Each locked for the caller, the latest first."""
    for path in sorted(folder.glob("*.json"), key=lambda path: -path.stat().st_mtime):
        with contextlib.suppress(TimeoutError):
            yield path, _locked(path)


def _release(path: Path, lock: FileLock, forget: bool) -> None:
    lock.release()
    for suffix in (".json", ".partial", ".lock") * forget:
        with contextlib.suppress(OSError):
            path.with_suffix(suffix).unlink()
