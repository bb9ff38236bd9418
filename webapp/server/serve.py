"""Runs the application on one process, until Ctrl-C."""

import errno
import logging
import signal
import socket
import sys
import webbrowser
from contextlib import suppress
from typing import Any

import gevent
from gevent.event import Event
from gevent.pywsgi import WSGIHandler, WSGIServer

from webapp.server.app import build_app
from webapp.server.settings import Settings
from webapp.tour.errors import InputError, excerpt

_IDLE_SECONDS = 60
_BACKLOG = 1024


class _Handler(WSGIHandler):
    def handle(self) -> None:
        # Without TCP_NODELAY each small reply waits 45 ms for an acknowledgement.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_IDLE_SECONDS)
        with suppress(OSError):
            super().handle()

    def log_error(self, *_: Any) -> None:
        """gevent logs every malformed request, which is the client's business."""


def serve(host: str, port: int, *, open_browser: bool) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    settings = Settings.from_environment()
    _allow_open_files(4 * settings.max_viewers)
    app = build_app(settings)
    server = WSGIServer((host, port), app, backlog=_BACKLOG, log=None, handler_class=_Handler)
    try:
        server.start()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise InputError("port", "error.port.busy", port=str(port)) from None
        raise InputError(
            "host", "error.host", host=excerpt(host), port=str(port), cause=str(error.strerror)
        ) from None

    stopped = Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        gevent.signal_handler(number, stopped.set)

    address = _address(host, server.server_port)
    print(f"Knight's Tour is at {address} (Ctrl-C stops it)", flush=True)
    warming = app.extensions["warm_up"]
    if not gevent.wait([warming, stopped], timeout=3, count=1):
        print("Compiling the search for this machine. Later starts skip this.", flush=True)
    gevent.wait([warming, stopped], count=1)
    if open_browser and not stopped.is_set():
        gevent.get_hub().threadpool.spawn(webbrowser.open, address)
    stopped.wait()
    server.close()


def _address(host: str, port: int) -> str:
    if host in ("0.0.0.0", "::"):  # every interface, so give a name that other machines can try
        host = socket.gethostname()
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _allow_open_files(count: int) -> None:
    """A viewer takes two file descriptors, and the usual limit is 1,024 or less."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))
