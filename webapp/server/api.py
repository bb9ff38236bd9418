"""The routes that compute: the JSON API, pictures and data files."""

from collections.abc import Callable
from typing import Any, TypeVar

import segno
from flask import Flask, Response, request
from gevent.lock import BoundedSemaphore

from webapp.pictures.downloads import MEDIA_TYPES, make_download
from webapp.server.limits import Refusal, allowances_by_address
from webapp.server.pages import link_options, public_root
from webapp.server.pool import Pool
from webapp.server.settings import Settings
from webapp.tour.budget import Budget, OutOfTime
from webapp.tour.checking import check_tour
from webapp.tour.errors import InputError
from webapp.tour.explaining import explain
from webapp.tour.notation import parse_seconds, parse_size
from webapp.tour.options import read_query
from webapp.tour.solving import solve
from webapp.wording import ENGLISH, languages

_Result = TypeVar("_Result")

_MAX_QR_CHARACTERS = 1000
_HOUR_SECONDS = 3600
_FORM_TYPE = "application/x-www-form-urlencoded"


def reply_language() -> str:
    """English unless `lang` says otherwise: what programs read must not vary with a header."""
    asked = link_options().get("lang", "").lower()
    return asked if asked in languages() else ENGLISH


def add_api(app: Flask, pool: Pool, settings: Settings) -> None:
    allowance_of = allowances_by_address(settings.address_rate)
    places = BoundedSemaphore(settings.max_http_jobs)

    def compute(work: Callable[[Budget], _Result], seconds: float = settings.compute_seconds) -> _Result:
        allowance_of(request.remote_addr).spend()
        if not places.acquire(timeout=settings.compute_seconds):
            raise Refusal("busy")
        try:
            return pool.run(lambda runner: work(Budget(seconds, runner)))
        except OutOfTime:
            raise InputError("frames", "error.too_slow", seconds=settings.compute_seconds) from None
        finally:
            places.release()

    @app.get("/api/solve")
    def solve_route() -> dict[str, Any]:
        options, language = link_options(), reply_language()
        seconds = min(parse_seconds(options.get("timeout")), settings.compute_seconds)
        return compute(lambda budget: solve(options, budget).to_json(language), seconds)

    @app.get("/api/explain")
    def explain_route() -> dict[str, Any]:
        options, language = link_options(), reply_language()
        return compute(lambda budget: explain(options, budget.portion(0.6), budget.portion(0.4), language))

    @app.post("/api/check")
    def check_route() -> dict[str, Any]:
        text, size = _posted_tour()
        board, language = parse_size(size) if size else None, reply_language()
        return compute(lambda _: check_tour(text, board).to_json(language))

    @app.route(f"/board.<any({', '.join(MEDIA_TYPES)}):suffix>", methods=["GET", "POST"])
    def download(suffix: str) -> Response:
        # A whole tour as `opening` is too long for an address, so the options may come as a form.
        options = link_options() | read_query(request.get_data(as_text=True))
        response = Response(
            compute(lambda budget: make_download(suffix, options, budget)), mimetype=MEDIA_TYPES[suffix]
        )
        response.cache_control.max_age = _HOUR_SECONDS
        return response

    @app.get("/qr.svg")
    def qr_code() -> Response:
        link = f"{public_root(settings)}?{request.query_string.decode(errors='replace')}".rstrip("?")
        if len(link.encode()) > _MAX_QR_CHARACTERS:
            raise InputError("link", "error.qr", most=_MAX_QR_CHARACTERS)
        svg = compute(lambda _: segno.make_qr(link).svg_inline(light="#fff", omitsize=True))
        return Response(
            svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"'), mimetype="image/svg+xml"
        )


def _posted_tour() -> tuple[str, str]:
    """The tour and its size. The tour is the body itself, or the `tour` or `text` in a form or JSON."""
    body = request.get_data()
    fields: dict[str, Any] = {}
    if request.mimetype in (_FORM_TYPE, "multipart/form-data"):
        fields = {**request.form, **{"tour": file.read() for file in request.files.values()}}
    elif isinstance(posted := request.get_json(silent=True), dict):
        fields = posted
    tour = fields.get("tour", fields.get("text"))
    if not isinstance(tour, str | bytes):
        tour, fields = body, {}
    text = tour if isinstance(tour, str) else tour.decode("utf-8-sig", errors="replace")
    return text, str(fields.get("size") or link_options().get("size", ""))
