"""The order in which a pool runs its jobs."""

from functools import partial
from itertools import pairwise
from threading import Event

import gevent
import pytest

from webapp.server.limits import Refusal
from webapp.server.pool import Job, Pool
from webapp.server.settings import Settings

TURN_SECONDS = 0.011  # a slice this long uses up a turn


def wait_until(condition):
    with gevent.Timeout(30):  # which only turns a hang into a failure
        while not condition():
            gevent.sleep(0.001)


def run_together(kinds, slices):
    """Returns the job that ran each slice, by its place in `kinds`. The clock moves only with the slices."""
    order, began, all_waiting = [], Event(), Event()
    pool = Pool(1, Settings(), clock=lambda: 1 + len(order) * TURN_SECONDS)

    def take_slices(index, run):
        began.set()
        all_waiting.wait(30)
        for _ in range(slices):
            run(lambda: order.append(index))

    jobs = []
    for index, kind in enumerate(kinds):
        jobs.append(gevent.spawn(pool.run, partial(take_slices, index), Job(kind)))
        wait_until(lambda: began.is_set() and pool.waiting == len(jobs) - 1)
    all_waiting.set()
    gevent.joinall(jobs, raise_error=True)
    return order


def test_one_job_of_a_kind_gets_as_many_turns_as_a_crowd_of_another():
    order = run_together(["frames"] * 6 + ["hint"], 4)
    turns = [place for place, index in enumerate(order) if index == 6]
    assert [later - earlier for earlier, later in pairwise(turns)] == [2, 2, 2]


def test_only_eight_jobs_of_a_kind_are_under_way_on_one_worker():
    order = run_together(["frames"] * 12, 3)
    under_way = [len(set(order[: place + 1]) & set(order[place:])) for place in range(len(order))]
    assert max(under_way) == 8


def test_a_cancelled_job_leaves_without_waiting_for_its_turn():
    pool, job, began, may_end = Pool(1, Settings()), Job(), Event(), Event()
    holder = gevent.spawn(pool.run, lambda _: (began.set(), may_end.wait(30))[1])
    wait_until(began.is_set)
    gevent.spawn(lambda: (wait_until(lambda: pool.waiting), job.cancel()))
    with pytest.raises(Refusal, match="cancelled"):
        pool.run(lambda _: "ran", job)
    may_end.set()
    assert holder.get() is True
