"""Backwards and forwards, at any speed, the page stays exactly on the search."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.browser.beliefs import SLOW_LINE, WATCHER, assert_true_to
from tests.oracle import Oracle, random_search

LATE = "?start=d5&step=5000000000&at=1gOSX0BKFsbGcBgA2OYEBDAkSGgoaCRERKRMJGRkJgXx0Ow"
LAST_STEP = 1500
MARGIN = 300  # the next dead end may lie a little past the last step


@pytest.mark.parametrize("seed", range(10))
def test_the_page_stays_on_the_search_however_it_is_driven_and_replies_arrive(visit, seed):
    oracle = random_search(2 * seed if seed < 7 else 2 * seed + 1)
    moments = oracle.moments(LAST_STEP + MARGIN)
    tab = visit(f"?step=0&{urlencode(oracle.options())}", script=WATCHER + SLOW_LINE)
    tab.until("player")
    [beliefs] = tab.peek(f"watch(app, fidget({seed + 1}, {LAST_STEP}), 110)")
    tab.peek(f"player.goTo({min(len(moments) - 1, LAST_STEP) // 2})")
    tab.settle()
    beliefs += tab.peek("watch(app, () => {}, 1)")[0]
    assert beliefs or len(moments) == 1
    for belief in beliefs:
        assert_true_to(moments, belief)


def test_both_sides_of_compare_stay_on_their_searches_and_on_one_clock(visit):
    sides = [Oracle(6, 6).moments(LAST_STEP + MARGIN), Oracle(6, 6, strategy="warnsdorff").moments(LAST_STEP)]
    tab = visit("?view=compare&size=6&strategy2=warnsdorff&step=0", script=WATCHER + SLOW_LINE)
    tab.until("player")
    for moments, beliefs in zip(sides, tab.peek(f"watch(app, fidget(7, {LAST_STEP}), 240)"), strict=True):
        assert len({belief["step"] for belief in beliefs}) > 1
        for belief in beliefs:
            assert_true_to(moments, belief)
    tab.peek("player.goTo(36)")
    tab.shows_step(36, 35)
    tab.act("stepBack")
    tab.act("stepBack")
    tab.shows_step(34, 34)


def test_going_to_a_typed_step(visit):
    tab = visit()
    tab.until("player")
    for millions, typed in enumerate(["2e7", "19000000", " 18,000,000 ", "17.000.000"]):
        tab.go_to(typed)
        tab.shows_step((20 - millions) * 10**6)


def test_a_step_that_is_no_number_is_explained(visit_on_each):
    tab = visit_on_each()
    tab.until("player")
    tab.go_to("soon")
    tab.says("#go-to-error", "give a whole number")
    expect(tab.find("#go-to")).to_have_value("soon")
    tab.is_accessible()


def test_jumps_to_dead_ends_and_out_of_a_branch(visit):
    moments = Oracle().moments(3000)
    dead_ends = [moment.step for moment in moments if moment.is_dead_end]
    tab = visit("?step=0")
    tab.settle()
    for action, step in (("nextDeadEnd", 0), ("nextDeadEnd", 1), ("previousDeadEnd", 0)):
        tab.act(action)
        tab.shows_step(dead_ends[step])
    here = moments[dead_ends[5] - 2]
    tab.go_to(str(here.step))
    tab.shows_step(here.step)
    tab.act("leaveBranch")
    tab.shows_step(
        next(later.step for later in moments[here.step + 1 :] if len(later.path) <= len(here.path))
    )


def test_a_long_jump_shows_progress_and_can_be_cancelled(visit, server):
    tab = visit("?start=d5")
    tab.until("player")
    tab.go_to("1e13")
    tab.says("#progress", "Going to step 10,000,000,000,000")
    tab.is_accessible()
    tab.choose("Cancel")
    tab.settle()
    server.wait_for(jobs=0)
    assert 0 < tab.peek("position.step") < 1e13


def test_a_late_link_opens_paused_and_goes_backwards(visit):
    tab = visit(LATE)
    tab.settle()
    tab.shows_step(5_000_000_000)
    before = tab.path()
    tab.page.keyboard.press("ArrowLeft")
    tab.shows_step(4_999_999_999)
    tab.has_link(start="d5")
    tab.find("#speed").fill("0.7")
    tab.act("reverse")
    tab.until("position.step < 4999900000")
    tab.go_to("5e9")
    tab.shows_step(5_000_000_000)
    assert tab.path() == before


def test_an_exact_moment_is_shared(visit):
    tab = visit("?size=7&step=123456")
    tab.shows_step(123_456)
    tab.press("#share-open")
    tab.page.get_by_label("This exact moment").check()
    link = tab.find("#link").input_value()
    assert "step=123456&at=" in link
    friend = visit(link)
    friend.settle()
    assert friend.path() == tab.path()
    assert friend.find(".counters").inner_text() == tab.find(".counters").inner_text()


def test_a_damaged_moment_falls_back_to_its_step_and_says_so(visit):
    tab = visit("?size=5&step=6109&at=13S-DDgAZOQlhFDHm")
    tab.says("#notice", "damaged")
    tab.says(".narration", "An open tour! It took 6,109 steps.")


def test_the_timeline_charts_depth_and_scrubs(visit_on_each):
    moments = Oracle(5, 5).moments(6109)
    tab = visit_on_each("?size=5&step=6109")
    tab.shows_step(6109)
    width, least, greatest = tab.peek(
        "(({binSteps, least, greatest}) => [binSteps, [...least], [...greatest]])(player.tracks[0].history)"
    )
    for first in range(0, 6109, width):
        depths = [len(moment.path) for moment in moments[first : first + width]]
        assert least[first // width] <= min(depths)
        assert greatest[first // width] >= max(depths)
    tab.press("#scrubber")
    tab.until("player.isStill && position.step < 6109")
    step = tab.peek("position.step")
    assert step == pytest.approx(6109 / 2, abs=40)
    assert tab.peek("position.path") == list(moments[step].path)


def test_next_tour_goes_on_past_a_tour(visit):
    tours = [moment.step for moment in Oracle(5, 5).moments(8000, wanted_tour=3) if moment.is_tour]
    tab = visit("?size=5&step=6109")
    for number in (2, 3):
        tab.press(".story [data-action=nextTour]")
        tab.says(".narration", f"Tour {number}, an open one, after {tours[number - 1]:,} steps.")
