"""No viewer's work holds up another's, and work that nobody wants any more stops."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tests.server.client import Viewer, begin_request, fetch
from tests.servers import Server, settings, wait_until

ENDLESS = "api/solve?start=d5&strategy=dfs"
SLOW = {"query": "size=30"}  # a `map` request on a board too large for its reply to be shared


@pytest.fixture(scope="module")
def one_job():
    """A server on which one request fills its kind's places, for as long as a test likes."""
    with Server(settings(max_jobs=1, compute_seconds=600, wait_seconds=600)) as server:
        yield server
    assert server.output().count("too many are already waiting") <= 1
    assert "Traceback" not in server.output()


@pytest.fixture
def filled(one_job):
    with begin_request(one_job, ENDLESS):
        one_job.wait_for(jobs=1)
        yield one_job
    one_job.wait_for(jobs=0)  # which shows that hanging up stops the work


@pytest.fixture(scope="module")
def _gated(tmp_path_factory):
    gate = tmp_path_factory.mktemp("gated") / "gate"
    program = [sys.executable, "-P", Path(__file__).with_name("gated.py")]
    with Server(settings(wait_seconds=600) | {"GATE": str(gate)}, program=program) as server:
        server.gate = gate
        yield server
    assert "Traceback" not in server.output(), server.output()


@pytest.fixture
def gated(_gated):
    """A server on which forecasts and long links do not finish until `gate` is unlinked."""
    _gated.gate.touch()
    yield _gated
    _gated.gate.unlink(missing_ok=True)
    _gated.wait_for(viewers=0, jobs=0)


@pytest.fixture
def waiter(gated):
    with Viewer(gated.url) as connected:
        yield connected


def test_one_kind_of_request_past_its_limit_is_refused_for_now_and_no_other_is(filled):
    answer = fetch(f"{filled.url}api/solve?size=5")
    assert (answer.status, answer.headers["Retry-After"]) == (503, "1")
    assert "too many are already waiting" in filled.output()
    assert fetch(f"{filled.url}board.png?pixels=100").status == 200
    with Viewer(filled.url) as viewer:
        assert viewer.ask("frames", query="start=d5")["frames"]
        _, second = (viewer.send("map", SLOW | {"count": True}) for _ in range(2))
        error = viewer.reply(second)["error"]
        assert error["retry"]
        assert "busy" in error["message"]
        assert error["sentence"] == error["message"]


def test_light_requests_do_not_wait_behind_heavy_work(filled, largest_tour):
    long_query = f"size=256&opening={','.join(largest_tour[:20_000])}"
    with Viewer(filled.url) as viewer:
        for query in "start=d5", "size=256", "size=256&strategy=roth&prune=1", long_query:
            assert viewer.ask("open", query=query)["problems"] == []
            assert viewer.ask("events", query=query, count=200)["to"] == 200
            assert viewer.ask("frames", query=query, stride=64, count=32)["frames"]
            assert viewer.ask("frames", query=query, until=5000)["frames"]
        assert viewer.ask("frames", toDeadEnd=True)["done"]
        assert viewer.ask("order", text="textbook") == {"order": "textbook"}
    for route in "", f"?{long_query}", "qr.svg":
        assert fetch(filled.url + route).status == 200
    for moves in 5, 5000:
        assert fetch(f"{filled.url}api/check?size=256", " ".join(largest_tour[:moves])).status == 200


@pytest.mark.parametrize("event", ["open", "events", "frames"])
def test_a_short_request_overtakes_a_long_opening(gated, waiter, largest_tour, event):
    long = waiter.send(event, {"query": f"size=256&opening={','.join(largest_tour[:1000])}&unread={event}"})
    gated.wait_for(jobs=1)
    assert "events" in waiter.ask("events")
    assert long not in waiter.replies
    gated.gate.unlink()
    assert "error" not in waiter.reply(long)


def test_the_server_answers_while_it_reads_a_long_link(gated, largest_tour):
    with ThreadPoolExecutor() as threads:
        page = threads.submit(fetch, f"{gated.url}?size=256&opening={','.join(largest_tour)}")
        gated.wait_for(jobs=1)
        assert not page.done()
        gated.gate.unlink()
        assert page.result().status == 200


def test_a_class_that_asks_a_route_the_same_thing_makes_one_job(filled):
    with begin_request(filled, ENDLESS) as second:
        assert fetch(f"{filled.url}qr.svg").status == 200
        assert filled.health()["jobs"] == 1
        second.setblocking(False)
        with pytest.raises(BlockingIOError):  # so it was not refused, as a second job would be
            second.recv(1)


def test_heavy_work_takes_turns(server, viewer):
    with begin_request(server, ENDLESS):
        server.wait_for(jobs=1)
        assert viewer.ask("frames", query="size=5&start=b5", count=1)["done"]
        assert server.health()["jobs"] == 1
    server.wait_for(jobs=0)


@pytest.mark.parametrize("event", ["cancel", "events"])
def test_the_next_request_in_a_lane_stops_the_last(gated, waiter, event):
    slow = waiter.send("map", SLOW | {"lane": "a"})
    gated.wait_for(jobs=1)
    assert "error" not in waiter.ask(event, lane="a")
    assert "cancelled" in waiter.reply(slow)["error"]["message"]
    assert gated.health()["jobs"] == 0


def test_scrubbing_is_never_refused_for_the_requests_that_it_replaced(viewer):
    for _ in range(60):
        last = viewer.send("frames", {"query": "start=d5", "lane": "scrub"})
    assert viewer.reply(last)["frames"]


def test_closing_stops_a_viewers_work_and_no_other(gated, waiter):
    stayer = waiter.send("map", SLOW | {"lane": "a"})
    with Viewer(gated.url) as leaver:
        for _ in range(5):
            leaver.send("map", SLOW)
        gated.wait_for(jobs=6)
    gated.wait_for(jobs=1)
    waiter.ask("cancel", lane="a")
    assert "cancelled" in waiter.reply(stayer)["error"]["message"]
    assert gated.health()["jobs"] == 0


def test_one_question_from_many_is_worked_out_once_even_if_its_first_asker_leaves(gated, waiter):
    def begun():
        return gated.output().count("forecast")

    question, before = {"query": "size=5", "first": 12, "count": True}, begun()
    with Viewer(gated.url) as first:
        first.send("map", question)
        wait_until(lambda: begun() == before + 1)
        asked = [waiter.send("map", question) for _ in range(5)]
        waiter.ask("open")
        assert gated.health()["jobs"] == 1
    wait_until(lambda: begun() > before + 1)
    gated.gate.unlink()
    replies = [waiter.reply(number) for number in asked]
    assert len(replies[0]["cells"]) == 1
    assert replies == replies[:1] * 5
    assert begun() == before + 2
