"""The routes that compute: the JSON API, pictures and data files."""

import io
import json
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

import segno
from flask import Flask, Response, make_response, request

from webapp.pictures.downloads import MEDIA_TYPES, make_download
from webapp.server.limits import MAX_QR_CHARACTERS
from webapp.server.routes import check_process
from webapp.server.routes.http_jobs import HttpJobs, link_options
from webapp.server.routes.pages import public_root
from webapp.server.settings import Settings
from webapp.tour.answers.explaining import explain
from webapp.tour.answers.solving import solve
from webapp.tour.errors import InputError
from webapp.tour.puzzle.exports import FORMATS
from webapp.tour.puzzle.notation import parse_seconds
from webapp.tour.puzzle.query import tidy_options
from webapp.tour.skipping.atlas import Atlas
from webapp.wording import ENGLISH, languages

_LIGHT_CHARACTERS = 8192
_HOUR_SECONDS = 3600
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


def reply_language() -> str:
    """English unless `lang` is given. Accept-Language is ignored, so that programs get steady replies."""
    asked = link_options().get("lang", "").lower()
    return asked if asked in languages() else ENGLISH


def add_api(app: Flask, jobs: HttpJobs, atlas: Atlas, settings: Settings) -> None:
    @app.get("/api/solve")
    def solve_route() -> dict[str, Any]:
        options, language = link_options(), reply_language()
        return jobs.compute(lambda budget: solve(options, budget, atlas=atlas).to_json(language), _timeout())

    @app.get("/api/explain")
    def explain_route() -> dict[str, Any]:
        options, language = link_options(), reply_language()
        return jobs.compute(
            lambda budget: explain(options, budget.portion(0.6), budget.portion(0.4), language, atlas),
            _timeout(),
        )

    def read_paste(text: str, size: str, format: str | None = None) -> dict[str, Any]:
        given = (text, size, reply_language(), format)
        # A short list can name a large board, whose whole grid would then be written and read again.
        if len(text) <= _LIGHT_CHARACTERS and not format:
            return jobs.run_light(lambda: check_process.read_paste(*given))
        reply: dict[str, Any] = json.loads(
            jobs.run_module(check_process.__name__, json.dumps(given).encode())
        )
        return reply

    @app.post("/api/check")
    def check_route() -> tuple[dict[str, Any], int]:
        body = jobs.body()
        verdict = read_paste(*jobs.read(len(body), lambda: _posted_tour(body)))
        return verdict, 400 if "error" in verdict else 200

    def download_paste(paste: str, size: str, suffix: str) -> Response:
        if suffix not in FORMATS:
            raise InputError("paste", "error.paste.picture")
        saved = read_paste(paste, size, suffix)
        if "error" in saved:
            return make_response(saved, 400)
        return Response(saved["file"], mimetype=MEDIA_TYPES[suffix])

    @app.route(f"/board.<any({', '.join(MEDIA_TYPES)}):suffix>", methods=["GET", "POST"])
    def download(suffix: str) -> Response:
        options = link_options()
        if request.method == "POST":  # a whole tour as `opening` may be too long for an address
            body = jobs.body()
            posted, paste = jobs.read(len(body), lambda: _posted_form(body))
            options = {**options, **posted}
            if paste is not None:
                return download_paste(paste, options.get("size", ""), suffix)
        content = jobs.compute(lambda budget: make_download(suffix, options, budget, atlas))
        response = Response(content, mimetype=MEDIA_TYPES[suffix])
        response.cache_control.max_age = _HOUR_SECONDS
        return response

    @app.get("/qr.svg")
    def qr_code() -> Response:
        link = f"{public_root(settings)}?{request.query_string.decode(errors='replace')}".removesuffix("?")
        if len(link.encode()) > MAX_QR_CHARACTERS:
            raise InputError("link", "error.qr", most=MAX_QR_CHARACTERS)
        svg = io.BytesIO()
        jobs.run_light(lambda: segno.make_qr(link).save(svg, "svg", light="#fff", omitsize=True))
        return Response(svg.getvalue(), mimetype="image/svg+xml")


def _timeout() -> float:
    return parse_seconds(link_options().get("timeout"))


def _posted_form(body: bytes) -> tuple[dict[str, str], str | None]:
    """The options, and any `paste`. That is not stripped, since its leading tabs may be empty cells."""
    if request.mimetype == "multipart/form-data":
        fields = list(request.form.items())
    else:
        fields = parse_qsl(body.decode(errors="replace"), keep_blank_values=True)
    return tidy_options(fields), dict(fields).get("paste")


def _posted_tour(body: bytes) -> tuple[str, str]:
    """The tour and its size. The tour is the body itself, or the `tour` or `text` in a form or JSON."""
    fields: dict[str, Any] = {}
    with suppress(RecursionError):
        if request.mimetype in _FORM_TYPES:
            fields = request.form.to_dict()
            if (upload := next(iter(request.files.values()), None)) is not None:
                fields["tour"] = upload.read()
        elif isinstance(posted := request.get_json(silent=True), dict):
            fields = posted
    tour = fields.get("tour", fields.get("text"))
    if not isinstance(tour, str | bytes):
        tour, fields = body, {}
    text = tour if isinstance(tour, str) else tour.decode("utf-8-sig", errors="replace")
    return text, str(fields.get("size") or link_options().get("size", ""))
