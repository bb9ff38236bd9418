"""The websocket under Socket.IO, with the bounds that the libraries leave out.

They buffer a message before checking its size, read a flood without ever yielding, and queue replies
without limit for a client that does not read. This is the only file that touches their internals.
"""

import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import gevent
import simple_websocket
from engineio.async_drivers import gevent as driver
from flask_socketio import SocketIO
from gevent.event import Event

from webapp.server.limits import Allowance
from webapp.server.settings import Settings

_FLOOD_FACTOR = 3  # past the viewer's rate a request is refused; this far past it, the line is cut
_SEND_SECONDS = 20


def bound_transport(socketio: SocketIO, settings: Settings) -> None:
    engine = socketio.server.eio  # type: ignore[attr-defined]
    engine._async = {**engine._async, "websocket": lambda handler, _: _Connection(handler, settings)}


class _YieldingSocket(simple_websocket.Server):  # type: ignore[misc]
    def _handle_events(self) -> bool:
        keep_going = super()._handle_events()
        if self.input_buffer:
            gevent.sleep(0)
        return bool(keep_going)


class _Connection:
    """What Engine.IO expects of a websocket: a WSGI application with `wait`, `send` and `close`."""

    def __init__(self, handler: Callable[["_Connection"], Any], settings: Settings) -> None:
        self._handler, self._settings = handler, settings
        self._session = handler.__self__  # type: ignore[attr-defined]
        self._allowance = Allowance(settings.viewer_rate * _FLOOD_FACTOR)

    def __call__(self, environ: dict[str, Any], start_response: Callable[..., Any]) -> list[bytes]:
        self._websocket = _YieldingSocket(
            environ,
            max_message_size=self._settings.max_message_bytes,
            thread_class=driver.Thread,
            event_class=Event,
        )
        try:
            if len(self._session.server.sockets) <= 2 * self._settings.max_viewers:
                self._handler(self)
        except ValueError:
            pass  # not an Engine.IO packet
        finally:
            self._session.close(wait=False, abort=True)
            self._cut()
        if self._websocket.mode == "gunicorn":
            raise StopIteration  # how gunicorn is told that no HTTP reply follows
        start_response("204 No Content", [])  # written to a closed line, but gevent insists on it
        return []

    def wait(self) -> str | bytes | None:
        try:
            message: str | bytes = self._websocket.receive()
        except simple_websocket.ConnectionClosed:
            return None
        if self._session.queue.qsize() > self._settings.max_unread_replies or not self._allowance.take():
            self._cut()
            return None
        gevent.sleep(0)  # the reply goes out, and other viewers get their turn
        return message

    def send(self, message: str | bytes) -> None:
        with gevent.Timeout(_SEND_SECONDS, TimeoutError):
            self._websocket.send(message)

    def close(self) -> None:
        with gevent.Timeout(1, False), suppress(OSError, simple_websocket.ConnectionClosed):
            self._websocket.close()
        self._cut()

    def _cut(self) -> None:
        self._websocket.connected = False
        self._websocket.input_buffer.clear()
        with suppress(OSError):
            self._websocket.sock.shutdown(socket.SHUT_RDWR)
