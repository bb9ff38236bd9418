"""Starting the server with no kernel compiled yet."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil

from tests.server.client import Viewer, fetch
from tests.server.installed import check_whole_page
from tests.servers import PROGRAM, Server, wait_until

ROOT = Path(__file__).resolve().parents[1]


def test_it_starts_from_a_read_only_install_with_nowhere_to_write(tmp_path):
    shutil.copytree(ROOT / "webapp", tmp_path / "webapp", ignore=shutil.ignore_patterns("__pycache__"))
    for folder in "static", "templates":
        shutil.copytree(ROOT / folder, tmp_path / "webapp" / folder)
    paths = {tmp_path, *tmp_path.rglob("*")}
    places = ("PYTHONPATH", "HOME", "XDG_CACHE_HOME", "NUMBA_CACHE_DIR", "TMPDIR")
    env = dict.fromkeys(places, str(tmp_path)) | {
        "NUMBA_OPT": "0",
        "NUMBA_BOUNDSCHECK": "0",
    }  # to compile sooner
    # Permissions bind root only once it has given up the right to override them.
    plain_user = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-all"] if os.geteuid() == 0 else []
    for path in paths:
        path.chmod(0o555)
    try:
        attempt = [*plain_user, sys.executable, "-P", "-c", "import webapp; open(webapp.__file__, 'a')"]
        refusal = subprocess.run(attempt, env=os.environ | env, capture_output=True, text=True).stderr
        assert f"Permission denied: '{tmp_path}" in refusal
        with Server(env, program=[*plain_user, PROGRAM]) as server:
            check_whole_page(server.url)
    finally:
        for path in paths:
            path.chmod(0o755)
    assert "Traceback" not in server.output()
    assert {tmp_path, *tmp_path.rglob("*")} == paths


def test_while_it_compiles_it_serves_the_page_and_can_be_stopped(tmp_path):
    server = Server({"NUMBA_CACHE_DIR": str(tmp_path)})
    try:
        server.launch()
        wait_until(lambda: server.url in server.output())
        assert fetch(server.url).status == 200
        assert fetch(f"{server.url}healthz").status == 503
        with Viewer(server.url) as viewer:
            assert viewer.ask("open")["error"]["retry"]
        [compiler] = psutil.Process(server.pid).children()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0
        compiler.wait(30)
        assert not list(tmp_path.rglob("compiled"))
        assert "Traceback" not in server.output()
    finally:
        server.close()
