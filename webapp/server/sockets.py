"""Socket.IO: who is connected, and which function answers each request."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from flask import Flask
from flask_socketio import SocketIO
from socketio.exceptions import ConnectionRefusedError as ConnectionRefused

from webapp.server import questions, stream
from webapp.server.limits import Allowance, Refusal
from webapp.server.pool import Job, Pool
from webapp.server.request import Reply, Request, Task
from webapp.server.settings import Settings
from webapp.server.transport import bound_transport
from webapp.tour.errors import InputError, excerpt
from webapp.wording import ENGLISH, Message, languages

HANDLERS: dict[str, Callable[[Request], Task]] = {
    "open": stream.open_search,
    "events": stream.events,
    "frames": stream.frames,
    "diagnosis": questions.diagnosis,
    "forecast": questions.outlook,
    "tour": questions.any_tour,
    "branches": questions.branches,
    "map": questions.start_map,
    "order": questions.pasted_order,
}

_log = logging.getLogger(__name__)


@dataclass
class _Viewer:
    language: str
    allowance: Allowance
    lanes: dict[str, Job] = field(default_factory=dict)  # a lane's new request cancels its last one
    jobs: list[Job] = field(default_factory=list)

    def cancel(self, lane: str) -> None:
        if job := self.lanes.pop(lane, None):
            job.cancelled = True


class Sockets:
    def __init__(self, app: Flask, pool: Pool, settings: Settings) -> None:
        self._pool, self._settings = pool, settings
        self.viewers: dict[str, _Viewer] = {}
        socketio = SocketIO(
            app,
            async_mode="gevent",
            transports=["websocket"],  # polling would need sticky routing
            max_http_buffer_size=settings.max_message_bytes,
            ping_interval=10,
            ping_timeout=15,
            logger=_silent_logger(),
            engineio_logger=_silent_logger(),
        )
        bound_transport(socketio, settings)
        # Registered beneath Flask-SocketIO, whose request context for each message would go unused.
        server: Any = socketio.server  # type: ignore[attr-defined]
        server.on("connect", self._connect)
        server.on("disconnect", self._disconnect)
        server.on("*", self._reply)

    def _connect(self, sid: str, _environ: object, auth: object = None) -> None:
        if len(self.viewers) >= self._settings.max_viewers:
            raise ConnectionRefused("full")
        asked = auth.get("lang") if isinstance(auth, dict) else None
        language = str(asked) if asked in languages() else ENGLISH
        self.viewers[sid] = _Viewer(language, Allowance(self._settings.viewer_rate))

    def _disconnect(self, sid: str, _reason: object = None) -> None:
        if viewer := self.viewers.pop(sid, None):
            for job in viewer.jobs:
                job.cancelled = True

    def _reply(self, event: object, sid: str, message: object = None, *_: object) -> Reply | None:
        if not (viewer := self.viewers.get(sid)):
            return None
        try:
            return self._answer(viewer, str(event), message)
        except InputError as error:
            return {"error": {"field": error.field, "message": error.message.text(viewer.language)}}
        except Refusal as refusal:
            return {"error": {"field": None, "message": refusal.message.text(viewer.language), "retry": True}}
        except Exception:
            _log.exception("The %r request failed", excerpt(str(event)))
            return {"error": {"field": None, "message": Message("error.internal").text(viewer.language)}}

    def _answer(self, viewer: _Viewer, event: str, message: object) -> Reply:
        viewer.allowance.spend()
        if event != "cancel" and event not in HANDLERS:
            raise InputError("event", "error.event", text=excerpt(event), known=", ".join(HANDLERS))
        request = Request(message, viewer.language)
        lane = request.text("lane")
        viewer.cancel(lane)
        if event == "cancel":
            return {}
        self._pool.require_ready()
        task = HANDLERS[event](request)
        if task.light:
            return task.work(lambda piece: piece())
        if len(viewer.jobs) >= self._settings.max_viewer_jobs:
            raise Refusal("too_fast")
        job = Job()
        viewer.jobs.append(job)
        if lane:
            viewer.lanes[lane] = job
        try:
            return self._pool.run(task.work, job)
        finally:
            viewer.jobs.remove(job)
            if viewer.lanes.get(lane) is job:
                del viewer.lanes[lane]


def _silent_logger() -> logging.Logger:
    """The libraries log each malformed packet with a traceback, which would let a client fill the log."""
    logger = logging.getLogger(f"{__name__}.libraries")
    logger.setLevel(logging.CRITICAL)
    return logger
