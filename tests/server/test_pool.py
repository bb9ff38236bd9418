"""The order in which a pool runs its jobs."""

import time
from itertools import pairwise
from threading import Event

import gevent
import pytest

from webapp.server.limits import Refusal
from webapp.server.pool import Job, Pool
from webapp.server.settings import Settings

TURN_SECONDS = 0.011  # a slice this long uses up a turn


def run_together(pool, kinds, slices):
    """Returns the job that ran each slice, by its place in `kinds`."""
    order, all_waiting = [], Event()

    def work(index):
        def take_slices(run):
            all_waiting.wait()
            for _ in range(slices):
                run(lambda: (order.append(index), time.sleep(TURN_SECONDS)))

        return take_slices

    jobs = [gevent.spawn(pool.run, work(index), Job(kind)) for index, kind in enumerate(kinds)]
    gevent.sleep(0.2)
    all_waiting.set()
    gevent.joinall(jobs, raise_error=True)
    return order


def test_one_job_of_a_kind_gets_as_many_turns_as_a_crowd_of_another():
    order = run_together(Pool(1, Settings()), ["frames"] * 6 + ["hint"], 4)
    turns = [place for place, index in enumerate(order) if index == 6]
    assert [later - earlier for earlier, later in pairwise(turns)] == [2, 2, 2]


def test_only_eight_jobs_of_a_kind_are_under_way_on_one_worker():
    order = run_together(Pool(1, Settings()), ["frames"] * 12, 3)
    under_way = [len(set(order[: place + 1]) & set(order[place:])) for place in range(len(order))]
    assert max(under_way) == 8


def test_a_cancelled_job_leaves_without_waiting_for_its_turn():
    pool, job, began, may_end = Pool(1, Settings()), Job(), Event(), Event()
    holder = gevent.spawn(pool.run, lambda _: (began.set(), may_end.wait(30))[1])
    while not began.is_set():
        gevent.sleep(0.01)
    gevent.spawn_later(0.05, job.cancel)
    with pytest.raises(Refusal, match="cancelled"):
        pool.run(lambda _: "ran", job)
    may_end.set()
    assert holder.get() is True
