"""No viewer's work holds up another's, and work that nobody wants any more stops."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.server.client import Viewer, begin_request, fetch
from tests.servers import Server, settings, wait_until

ENDLESS = "api/solve?start=d5&strategy=dfs"
SLOW = {"query": "size=30", "count": True}  # a `map` request that computes for a second or two


@pytest.fixture(scope="module")
def one_job():
    """A server whose heavy work can be filled, for as long as a test likes, by one request."""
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


def test_heavy_requests_past_the_limit_are_refused_for_now(filled):
    with Viewer(filled.url) as viewer:
        for event in "frames", "forecast", "map":
            error = viewer.ask(event, query="start=d5")["error"]
            assert error["retry"]
            assert "busy" in error["message"]
            assert error["sentence"] == error["message"]
    answer = fetch(f"{filled.url}board.png")
    assert (answer.status, answer.headers["Retry-After"]) == (503, "1")
    assert "too many are already waiting" in filled.output()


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
def test_a_short_request_overtakes_a_long_opening(viewer, largest_tour, event):
    long = viewer.send(event, {"query": f"size=256&opening={','.join(largest_tour)}&unread={event}"})
    assert "events" in viewer.ask("events")
    assert long not in viewer.replies
    assert "error" not in viewer.reply(long)


def test_the_server_answers_while_it_reads_a_long_link(server, largest_tour):
    server.wait_for(jobs=0)
    with ThreadPoolExecutor() as threads:
        page = threads.submit(fetch, f"{server.url}?size=256&opening={','.join(largest_tour)}")
        while not server.health()["jobs"]:
            assert not page.done()
        assert page.result().status == 200


def test_heavy_work_takes_turns(server, viewer):
    with begin_request(server, ENDLESS):
        server.wait_for(jobs=1)
        assert viewer.ask("frames", query="size=5&start=b5", count=1)["done"]
        assert server.health()["jobs"] == 1
    server.wait_for(jobs=0)


@pytest.mark.parametrize("event", ["cancel", "events"])
def test_the_next_request_in_a_lane_stops_the_last(server, viewer, event):
    slow = viewer.send("map", SLOW | {"lane": "a"})
    server.wait_for(jobs=1)
    assert "error" not in viewer.ask(event, lane="a")
    assert "cancelled" in viewer.reply(slow)["error"]["message"]
    assert server.health()["jobs"] == 0


def test_scrubbing_is_never_refused_for_the_requests_that_it_replaced(viewer):
    for _ in range(60):
        last = viewer.send("frames", {"query": "start=d5", "lane": "scrub"})
    assert viewer.reply(last)["frames"]


def test_closing_stops_a_viewers_work_and_no_other(server, viewer):
    server.wait_for(jobs=0)
    stayer = viewer.send(
        "map", SLOW | {"lane": "a"}
    )  # begun first, so it would end first if the others went on
    with Viewer(server.url) as leaver:
        for _ in range(5):
            leaver.send("map", SLOW)
        server.wait_for(jobs=6)
    wait_until(lambda: server.health()["jobs"] <= 1)
    viewer.ask("cancel", lane="a")
    assert "cancelled" in viewer.reply(stayer)["error"]["message"]
    assert server.health()["jobs"] == 0


def test_one_question_from_many_is_worked_out_once_even_if_its_first_asker_leaves(server, viewer):
    question = {"query": "order=textbook", "first": 27, "count": True}
    server.wait_for(jobs=0)
    with Viewer(server.url) as first:
        first.send("map", question)
        server.wait_for(jobs=1)
        asked = [viewer.send("map", question) for _ in range(5)]
        viewer.ask("open")
        assert server.health()["jobs"] == 1
    replies = [viewer.reply(number) for number in asked]
    assert len(replies[0]["cells"]) == 1
    assert replies == replies[:1] * 5
