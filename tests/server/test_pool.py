"""The order in which a pool runs its jobs."""

from functools import partial
from threading import Event

import gevent
import pytest

from webapp.server.limits import Refusal
from webapp.server.pool import Pool
from webapp.server.settings import Settings
from webapp.server.shared_replies import SharedReplies
from webapp.server.turns import Job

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
    assert len(turns) == 4
    assert turns[-1] <= 8


def test_only_four_short_jobs_of_a_kind_are_under_way_on_one_worker():
    order = run_together(["frames"] * 12, 3)
    under_way = [len(set(order[: place + 1]) & set(order[place:])) for place in range(len(order))]
    assert max(under_way) == 4


def test_a_short_job_does_not_wait_for_long_ones_of_its_kind_to_end():
    slices, under_way, may_end = [], set(), Event()
    pool = Pool(1, Settings(wait_seconds=10**9), clock=lambda: 1 + len(slices) * TURN_SECONDS)

    def long_job(index, run):
        under_way.add(index)
        try:
            while not may_end.is_set():
                run(lambda: slices.append(index))
        finally:
            under_way.remove(index)
        return index

    long_jobs = [gevent.spawn(pool.run, partial(long_job, index)) for index in range(20)]
    wait_until(lambda: len(set(slices)) == 20 and len(under_way) == 8)
    assert pool.run(lambda run: run(lambda: "short")) == "short"
    may_end.set()
    assert [job.get() for job in long_jobs] == list(range(20))


def test_a_short_job_goes_before_the_long_ones_that_have_yet_to_begin():
    slices, all_waiting, may_end = [], Event(), Event()
    pool = Pool(1, Settings(wait_seconds=10**9), clock=lambda: 1 + len(slices) * TURN_SECONDS)

    def long_job(index, run):
        all_waiting.wait(30)
        while not may_end.is_set():
            run(lambda: slices.append(index))

    long_jobs = [gevent.spawn(pool.run, partial(long_job, index)) for index in range(40)]
    short_job = gevent.spawn(pool.run, lambda run: run(lambda: len(set(slices))))
    wait_until(lambda: pool.waiting == 40)
    all_waiting.set()
    long_ones_begun = short_job.get()
    may_end.set()
    gevent.joinall(long_jobs, raise_error=True)
    assert long_ones_begun <= 8  # those that had the four places, and perhaps those that followed them


def test_a_job_that_foretells_its_length_gives_up_its_first_place_after_one_turn():
    slices, all_waiting, may_end = [], Event(), Event()
    pool = Pool(1, Settings(wait_seconds=10**9), clock=lambda: 1 + len(slices) * TURN_SECONDS)

    def long_job(job, run):
        all_waiting.wait(30)
        job.foretell(1)
        while not may_end.is_set():
            run(lambda: slices.append((job, job.is_long)))

    long_jobs = [gevent.spawn(pool.run, partial(long_job, job), job) for job in (Job() for _ in range(20))]
    wait_until(lambda: pool.waiting == 19)
    all_waiting.set()
    wait_until(lambda: len(dict(slices.copy())) == 20)
    may_end.set()
    gevent.joinall(long_jobs, raise_error=True)
    assert sum(not was_long for _, was_long in slices) == 20


def test_a_question_is_worked_out_once_and_so_is_its_refusal():
    shared, attempts = SharedReplies(60, 5, len), []

    def work_out(reply):
        attempts.append(reply)
        gevent.sleep(0)
        if not reply:
            raise Refusal("busy")
        return reply

    def ask(reply):
        try:
            return shared.get(reply, partial(work_out, reply))
        except Refusal:
            return "refused"

    for reply in "abc", "", "abc", "", "def", "abc":  # there is room to keep only one
        assert [one.get() for one in [gevent.spawn(ask, reply) for _ in range(3)]] == [reply or "refused"] * 3
    assert attempts == ["abc", "", "", "def", "abc"]


def test_a_cancelled_job_leaves_without_waiting_for_its_turn():
    pool, job, began, may_end = Pool(1, Settings()), Job(), Event(), Event()
    holder = gevent.spawn(pool.run, lambda _: (began.set(), may_end.wait(30))[1])
    wait_until(began.is_set)
    gevent.spawn(lambda: (wait_until(lambda: pool.waiting), job.cancel()))
    with pytest.raises(Refusal, match="cancelled"):
        pool.run(lambda _: "ran", job)
    may_end.set()
    assert holder.get() is True
