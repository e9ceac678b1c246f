"""Serves a site under a sub-path, records what is asked for, and breaks downloads on request."""

import contextlib
import gzip
import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

from tools.web.serve import LOOPBACK, SiteHandler, SiteServer

SUB_PATH = "/some/where/"
_COMPRESSED = ("/", ".html", ".js", ".wasm")
_LONGEST_HOLD_S = 60

_served: set[str] = set()


class Server(SiteServer):
    def __init__(self, folder: Path) -> None:
        super().__init__((LOOPBACK, 0), _Handler)
        self.folder = folder  # change it to deploy another build
        self.url = f"http://{LOOPBACK}:{self.server_port}{SUB_PATH}"
        self.requests: list[str] = []
        self.cut: str | None = None  # a file whose path ends with this stops half-way
        self.held: dict[str, threading.Event] = {}  # a file of that name waits for its event
        self.offers_worker = True  # which fetches the whole site
        self.compresses = False  # as a static host does

    def stop(self) -> None:
        self.shutdown()
        self.server_close()


class _Handler(SiteHandler):
    server: Server

    def do_GET(self) -> None:  # noqa: N802
        path = urlsplit(self.path).path
        self.server.requests.append(path)
        if release := self.server.held.get(path.rpartition("/")[2]):
            release.wait(_LONGEST_HOLD_S)
        self.directory = str(self.server.folder)
        is_withheld = path.endswith("/sw.js") and not self.server.offers_worker
        if is_withheld or not path.startswith(SUB_PATH):
            self.send_error(404)
            return
        self.path = path.removeprefix(SUB_PATH[:-1])
        if self.server.compresses and self.path.endswith(_COMPRESSED):
            self._write(self._send_compressed_head())
        elif file := self.send_head():
            with file:
                self._write(file.read())

    def _send_compressed_head(self) -> bytes:
        file = self.server.folder / (self.path[1:] or "index.html")
        content = _gzipped(file.read_bytes())
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        return content

    def _write(self, content: bytes) -> None:
        cut = self.server.cut and self.path.endswith(self.server.cut)
        self.wfile.write(content[: len(content) // 2] if cut else content)


@cache
def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, compresslevel=6)


@contextlib.contextmanager
def serve(folder: Path) -> Iterator[Server]:
    """Each server has its own port, and so its own storage and caches in the browser."""
    server = Server(folder)
    while server.url in _served:  # a browser that outlives a server would show its old site
        server.server_close()
        server = Server(folder)
    _served.add(server.url)
    threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
    try:
        yield server
    finally:
        server.stop()
