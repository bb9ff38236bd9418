"""The routes that compute: the JSON API, pictures and data files."""

import io
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qsl

import segno
from flask import Flask, Response, make_response, request

from webapp.pictures.downloads import MEDIA_TYPES, make_download
from webapp.server.limits import MAX_QR_CHARACTERS
from webapp.server.routes import check_process, debug_process
from webapp.server.routes.http_jobs import HttpJobs, link_options
from webapp.server.routes.pages import public_root
from webapp.server.settings import Settings
from webapp.tour.answers.explaining import explain
from webapp.tour.answers.solving import solve
from webapp.tour.budget import Budget
from webapp.tour.checking import MAX_BYTES, join_files
from webapp.tour.debugging import report as debugging
from webapp.tour.decoding import decode
from webapp.tour.errors import InputError
from webapp.tour.puzzle.drawings import read_drawing
from webapp.tour.puzzle.exports import FORMATS
from webapp.tour.puzzle.notation import parse_seconds
from webapp.tour.puzzle.query import Options, parse_search, tidy_options
from webapp.tour.skipping.atlas import Atlas
from webapp.tour.solver.counting import count_tours
from webapp.tour.solver.longest import find_longest
from webapp.wording import accept_language

_LIGHT_CHARACTERS = 32_768  # checked in less time than a process takes to start
_LIGHT_LOG_CHARACTERS = 8192
_CHECK_OPTIONS = ("size", "blocked", "read")
_HOUR_SECONDS = 3600
_FORM_TYPES = ("application/x-www-form-urlencoded", "multipart/form-data")


def reply_language() -> str:
    """English unless `lang` is given. Accept-Language is ignored, so that programs get steady replies."""
    return accept_language(link_options().get("lang"))


def add_api(app: Flask, jobs: HttpJobs, atlas: Atlas, settings: Settings) -> None:
    def shared_json(question: object, work: Callable[[], dict[str, Any]]) -> Response:
        text = jobs.shared(question, lambda: f"{app.json.dumps(work(), separators=(',', ':'))}\n".encode())
        return Response(text, 400 if text.startswith(b'{"error":') else 200, mimetype="application/json")

    @app.get("/api/solve")
    def solve_route() -> Response:
        options, language = link_options(), reply_language()

        def work(budget: Budget) -> dict[str, Any]:
            return solve(options, budget, atlas=atlas).to_json(language)

        return shared_json(options, lambda: jobs.compute(work, _timeout()))

    @app.get("/api/explain")
    def explain_route() -> Response:
        options, language = link_options(), reply_language()

        def work(budget: Budget) -> dict[str, Any]:
            return explain(options, budget.portion(0.6), budget.portion(0.4), language, atlas)

        return shared_json(options, lambda: jobs.compute(work, _timeout()))

    @app.get("/api/longest")
    def longest_route() -> dict[str, Any]:
        options, language = link_options(), reply_language()
        return jobs.compute(
            lambda budget: find_longest(parse_search(options), budget).to_json(language), _timeout()
        )

    @app.get("/api/count")
    def count_route() -> dict[str, Any]:
        options = link_options()

        def count(budget: Budget) -> dict[str, Any]:
            search, every_start = parse_search(options), "start" not in options
            return count_tours(search, budget, every_start=every_start, room=atlas.room).to_json()

        return jobs.compute(count, _timeout())

    @app.post("/api/board")
    def board_route() -> dict[str, Any]:
        body, language = jobs.body(), reply_language()
        drawing = jobs.read(len(body), lambda: read_drawing(_posted_text(body)[0]))
        return {**jobs.run_light(drawing.options), "read_as": drawing.sentence(language)}

    def in_process(module: str, *given: object) -> dict[str, Any]:
        reply: dict[str, Any] = json.loads(jobs.run_module(module, json.dumps(given).encode()))
        return reply

    def read_paste(text: str, options: Options, format: str | None = None) -> dict[str, Any]:
        given = (text, _picked(options, _CHECK_OPTIONS), reply_language(), format)
        # A short list can name a large board, whose whole grid would then be written and read again.
        if len(text) <= _LIGHT_CHARACTERS and not format:
            return jobs.run_light(lambda: check_process.read_paste(*given))
        return in_process(check_process.__name__, *given)

    @app.post("/api/check")
    def check_route() -> Response:
        body = jobs.body()
        text, options = jobs.read(len(body), lambda: _posted_text(body))
        return shared_json((text, options, reply_language()), lambda: read_paste(text, options))

    @app.post("/api/debug")
    def debug_route() -> Response:
        jobs.require_ready()
        if (request.content_length or 0) > MAX_BYTES and request.mimetype != "application/json":
            text, options = decode(jobs.beginning()), {**link_options(), "cut": "1"}
        else:
            body = jobs.body()
            text, options = jobs.read(len(body), lambda: _posted_text(body))
        options, language = _picked(options, debugging.OPTIONS), reply_language()

        def debug() -> dict[str, Any]:
            if len(text) > _LIGHT_LOG_CHARACTERS:
                return in_process(debug_process.__name__, text, options, language)
            seconds = debugging.THINKING_SECONDS
            return jobs.compute(lambda budget: debugging.debug_run(text, options, budget, language), seconds)

        return shared_json((text, options, language), debug)

    def download_paste(paste: str, options: Options, suffix: str) -> Response:
        if suffix not in FORMATS:
            raise InputError("paste", "error.paste.picture")
        saved = read_paste(paste, options, suffix)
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
                return download_paste(paste, options, suffix)
        content = jobs.shared(
            options, lambda: jobs.compute(lambda budget: make_download(suffix, options, budget, atlas))
        )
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


def _picked(options: Options, names: tuple[str, ...]) -> dict[str, str]:
    return {name: options[name] for name in names if name in options}


def _posted_text(body: bytes) -> tuple[str, dict[str, str]]:
    """The text and its options. It is the body itself, or the `tour`, `log` or `text` in a form or JSON."""
    fields: dict[str, Any] = {}
    with suppress(RecursionError):
        if request.mimetype in _FORM_TYPES:
            fields = request.form.to_dict()
            if uploads := [upload for _, upload in request.files.items(multi=True)]:
                fields["tour"] = join_files([(one.filename or "", decode(one.read())) for one in uploads])
        elif isinstance(posted := request.get_json(silent=True), dict):
            fields = posted
    text = next((fields.pop(name) for name in ("tour", "log", "text") if name in fields), None)
    if not isinstance(text, str):
        text, fields = decode(body), {}
    given = ((name, str(value)) for name, value in fields.items() if value is not None)
    return text, {**link_options(), **tidy_options(given)}
