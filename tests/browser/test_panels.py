"""The panels beside the board, each in step with it."""

import pytest
from playwright.sync_api import expect

from tests.browser.beliefs import WATCHER
from tests.exhaustive import is_move
from tests.oracle import Oracle


def test_every_panel_is_accessible(visit_on_each):
    tab = visit_on_each("?size=6&step=500")
    tab.shows_step(500)
    for panel, sign in (
        ("list", "move 2"),
        ("code", "push it"),
        ("tree", "waiting"),
        ("heat", "steps 1 to 500"),
        ("why", "fatal move:"),
        ("map", "The map is complete."),
    ):
        tab.press(f"[data-panel={panel}]")
        tab.says(f"#panel-{panel}", sign)
        tab.is_accessible()


def test_code_lights_the_running_line_and_follows_the_strategy(visit):
    tab = visit("?size=5&step=0&panel=code")
    for line, value in (("start", "a5"), ("push", "b3"), ("push", "c4"), ("pop", "a5"), ("assign", "c4 = 2")):
        expect(tab.find(f"[data-line={line}][aria-current=true] .value")).to_have_text(value)
        tab.act("eventForward")
    tab.find("#setup .strategy").select_option("warnsdorff")
    tab.says("[data-line=moves]", "fewest onward")


def test_the_tree_has_each_levels_siblings_and_the_steps_under_finished_ones(visit):
    oracle = Oracle(5, 5)
    moments = oracle.moments(700)
    now = moments[-1]
    tab = visit("?size=5&step=700&panel=tree", viewport={"width": 1366, "height": 1500})
    tab.says(".levels small", "")
    for depth in range(1, len(now.path)):
        row = tab.find(".levels li").nth(depth)
        parent = next(moment for moment in moments if moment.path == now.path[:depth])
        tried = parent.children[: parent.children.index(now.path[depth])]
        sizes = [sum(past.path[: depth + 1] == (*parent.path, child) for past in moments) for child in tried]
        expect(row.locator(".tried s")).to_have_text([oracle.name(square) for square in tried])
        expect(row.locator("small")).to_have_text([str(size) for size in sizes])
        expect(row.locator(".waiting")).to_contain_text(
            [oracle.name(square) for square in now.waiting[depth]]
        )
        expect(row.locator(".current")).to_contain_text(oracle.name(now.path[depth]))


def test_the_tree_is_usable_at_depth_10_000(visit):
    tab = visit("?size=128&strategy=roth&step=9999&panel=tree")
    expect(tab.find(".levels .number").last).to_have_text("10,000")
    assert tab.find(".levels li").count() < 30
    tab.find("#panel-tree").evaluate("(panel) => panel.scrollTo(0, 0)")
    expect(tab.find(".levels .number").first).to_have_text("1")


@pytest.mark.parametrize(("panel", "item"), [("list", ".entries li:nth-child(3)"), ("tree", ".node.waiting")])
def test_pointing_at_an_entry_shows_its_square(visit, panel, item):
    tab = visit(f"?step=5&panel={panel}")
    tab.shows_step(5)
    tab.settle()
    tab.find(item).first.hover()
    assert tab.marks("pointed") == [tab.find(item).first.inner_text().split()[0]]


def test_heat_counts_every_step_at_full_speed(visit):
    tab = visit("?speed=1e9&panel=heat", script=WATCHER)
    tab.says("#panel-heat", "Where steps 1 to 20,716,587 landed.")
    assert sum(tab.peek("watch(app, () => {}, 1)")[0][0]["heat"]) == 20_716_587
    tab.choose("Count from this step")
    tab.act("stepBack")
    tab.says("#panel-heat", "Where steps 20,716,587 to 20,716,587 landed.")


def test_why_shows_the_fatal_move_from_d5_and_the_ways_out(visit_on_each):
    tab = visit_on_each("?start=d5&step=1000&panel=why")
    tab.says(".diagnosis", "Move 3, b6 to d7, is the fatal move")
    tab.says(
        ".diagnosis", "a8 has one way in, so it must be last, but a tour from d5 ends on the other colour"
    )
    tab.says(".forecast", "Estimate: this search takes about 6 × 10¹⁹ steps")
    assert (tab.marks("fatal"), tab.marks("proof")) == (["d7"], ["a8"])

    tab.choose("Show the tour it will end on")
    promised = tab.path()
    assert len(promised) == 64
    tab.is_accessible()
    tab.choose("Carry on with pruning")
    tab.has_link(start="d5", prune="1", panel="why")
    tab.until("position?.search.prune")
    tab.act("finish")
    tab.says(".narration", "tour")
    tab.settle()
    assert tab.path() == promised


def test_why_follows_the_search_back_to_before_the_fatal_move(visit):
    tab = visit("?start=d5&step=2&panel=why")
    tab.says(".diagnosis", "Move 3")
    tab.act("stepBack")
    tab.says(".diagnosis", "No move has been fatal so far")
    assert tab.marks("fatal") == []


def test_an_impossible_start_says_so_at_once_and_still_plays(visit):
    tab = visit("?size=5&start=b5")
    tab.says("#advice", "No tour starts from b5. A knight changes colour")
    assert len(tab.marks("proof")) == 13
    tab.until("position.step > 1")


def test_finish_on_a_hopeless_search_says_so(visit_on_each):
    tab = visit_on_each("?start=d5")
    tab.until("player")
    tab.act("finish")
    tab.says("#advice", "Finish would not get there")
    expect(tab.find("#advice")).to_be_in_viewport()
    tab.settle()
    tab.press("#advice .row button")
    tab.says(".diagnosis", "Move 3, b6 to d7")


def test_show_a_tour(visit):
    tab = visit("?size=20&start=k9")
    tab.until("player")
    tab.act("showTour")
    tab.says("#advice", "Here is one tour")
    tab.next_frame()
    path = tab.peek("scene.path")
    assert sorted(path) == list(range(400))
    assert all(map(is_move, [20] * 399, path, path[1:]))
    tab.choose("Back to the search")
    assert len(tab.path()) < 400


def test_the_map_has_exact_steps_and_crosses_and_a_click_watches_that_start(visit_on_each):
    tab = visit_on_each("?size=5&panel=map")
    tab.says("#panel-map", "The map is complete.")
    assert len(tab.marks("crossed")) == 12
    assert (
        tab.peek("scene.marks.find(({kind, square}) => kind === 'value' && square === 0).text").upper()
        == "6.1K"
    )
    tab.pick("c3")
    tab.has_link(size="5", start="c3")
    tab.until("position?.step")
