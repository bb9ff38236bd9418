"""What every test shares: bounds checks in compiled code, repeatable fuzzing, and one real server."""

import os

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Server

# Set before numba is imported, and inherited by every server that a test starts.
os.environ["NUMBA_BOUNDSCHECK"] = "1"

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def server():
    with Server() as running:
        yield running
    assert "Traceback" not in running.output(), running.output()
