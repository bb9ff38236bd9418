"""Frames that were made for someone else, or for a crowd, tell the same story."""

import pytest

from webapp.server.socket import stream
from webapp.server.socket.request import Request
from webapp.server.socket.shared_frames import SharedFrames

QUERY = "size=5&start=b5"


def play(shared, viewer="another", **message):
    frames, batch = [{"at": "", "step": 0}], {"done": False}
    while not batch["done"]:
        fields = {"query": QUERY, "at": frames[-1]["at"], "stride": 2**18, "count": 3, **message}
        batch = stream.frames(Request(fields, "en", None, shared, viewer)).work(lambda piece: piece())
        frames += batch["frames"]
    return frames[1:]


def outcome(frames):
    path, heat = [1], [0] * 25
    for frame in frames:
        path[frame["keep"] :] = frame["path"]
        for square, count in zip(frame["heat"][::2], frame["heat"][1::2], strict=True):
            heat[square] += count
    return path, heat, frames[-1]["at"], frames[-1]["status"]


def in_company(crowd):
    shared = SharedFrames(crowd)
    shared.has_company(QUERY, "the first")
    return shared


def test_nothing_is_kept_for_a_viewer_who_is_alone():
    shared = SharedFrames(lambda: 1)
    play(shared, "the first")
    assert not shared.after((QUERY, 1, 2**18), "", 0, 10**9, 2**18, 3)
    play(shared, "the second")
    assert shared.after((QUERY, 1, 2**18), "", 0, 10**9, 2**18, 3)


def test_a_later_viewer_of_a_search_takes_no_steps(monkeypatch):
    shared = in_company(lambda: 1)
    first = play(shared)
    monkeypatch.delattr(Request, "walk")
    assert play(shared) == first


@pytest.mark.parametrize("until", [2**19, 2**19 + 5, 10**9])
def test_known_frames_never_pass_the_destination(until):
    shared = in_company(lambda: 1)
    play(shared, until=300_000)
    play(shared)
    assert play(shared, until=until) == play(SharedFrames(lambda: 1), until=until)


def test_a_crowd_gets_closer_frames_which_do_not_slow_a_later_viewer():
    crowd = 300
    shared = in_company(lambda: crowd)
    crowded = play(shared)
    crowd = 1
    alone = play(shared)
    assert [frame["step"] for frame in crowded[:2]] == [2**15, 2**16]
    assert [frame["step"] for frame in alone[:2]] == [2**18, 2**19]
    assert outcome(crowded) == outcome(alone)
