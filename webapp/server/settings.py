"""The server's settings. Each is read from `KNIGHTS_TOUR_<NAME>`, and listed in docs/deploy.md."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any
from urllib.parse import urlsplit

from webapp.tour.errors import InputError, excerpt
from webapp.tour.notation import parse_count

_MAY_BE_ZERO = {"proxies"}


@dataclass(frozen=True)
class Settings:
    public_url: str = ""
    proxies: int = 0
    workers: int = max(1, (os.cpu_count() or 2) - 1)  # one core is left for the event loop
    max_viewers: int = 1000
    max_jobs: int = 256
    max_http_jobs: int = 16
    max_viewer_jobs: int = 6
    compute_seconds: int = 5
    viewer_rate: int = 100
    address_rate: int = 100
    max_message_bytes: int = 65_536
    max_unread_replies: int = 32

    @classmethod
    def from_environment(cls, environment: Mapping[str, str] = os.environ) -> "Settings":
        values: dict[str, Any] = {}
        for field in fields(cls):
            variable = f"KNIGHTS_TOUR_{field.name.upper()}"
            if not (text := environment.get(variable, "").strip()):
                continue
            if field.type is int:
                values[field.name] = parse_count(
                    variable, text, 0 if field.name in _MAY_BE_ZERO else 1, 10**8
                )
            elif urlsplit(text).scheme in ("http", "https") and urlsplit(text).netloc:
                values[field.name] = text.rstrip("/") + "/"
            else:
                raise InputError(variable, "error.url", field=variable, text=excerpt(text))
        return cls(**values)
