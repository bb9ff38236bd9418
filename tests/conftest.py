"""What every test shares: bounds checks in compiled code, repeatable fuzzing, and one real server."""

import os
import signal

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Server

# Set before numba is imported, and inherited by every server that a test starts.
os.environ["NUMBA_BOUNDSCHECK"] = "1"

# A shell's background job ignores Ctrl-C, and would pass that on to the tests and the programs they start.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    """These tests need no shared kernels, so one process runs them while the other compiles those."""
    items.sort(key=lambda item: item.path.name != "test_first_start.py")


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
    assert "Traceback" not in running.output(), running.output()
