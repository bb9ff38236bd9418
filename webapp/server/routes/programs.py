"""The route that gives a student's program."""

from dataclasses import asdict

from flask import Flask

from webapp.programs import write_program
from webapp.server.routes.http_jobs import HttpJobs, link_options


def add_programs(app: Flask, jobs: HttpJobs) -> None:
    @app.get("/api/program")
    def program() -> dict[str, str]:
        options = link_options()
        return jobs.run_light(lambda: asdict(write_program(options)))
