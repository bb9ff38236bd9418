import pytest

from tests.server.client import Viewer, fetch


@pytest.fixture
def viewer(server):
    with Viewer(server.url) as connected:
        yield connected


@pytest.fixture(scope="session")
def largest_tour(server):
    """The names of a tour's squares on 256×256."""
    return fetch(f"{server.url}api/solve?size=256").json["path"]
