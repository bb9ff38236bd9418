"""Starts a browser, for tests and benchmarks."""

import os
import shutil

DESKTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "is_mobile": True,
    "has_touch": True,
}

# Unlike 127.0.0.1, this name gives a page that is not a secure context, as on a classroom's network.
CLASSROOM_HOST = "classroom.test"

_CHROMIUMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")  # lightest first
_FLAGS = [
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {CLASSROOM_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-gpu",
    "--disable-software-rasterizer",  # an emulated GPU is slower than drawing without one
]


def launch(playwright):
    """The Chromium named in KNIGHTS_TOUR_CHROMIUM, or else the system's, or else Playwright's own."""
    names = (os.environ.get("KNIGHTS_TOUR_CHROMIUM", ""), *_CHROMIUMS)
    program = next(filter(None, map(shutil.which, names)), None)
    return playwright.chromium.launch(executable_path=program, args=_FLAGS)
