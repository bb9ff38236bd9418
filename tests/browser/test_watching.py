"""A first visit: the search plays, a square is picked, and the link is shared."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.browsers import CLASSROOM_HOST
from tests.oracle import Oracle

DATA = Path(__file__).parent.parent / "data"


def pasted(tab):
    """What is on the clipboard, read the way that also works on plain http."""
    tab.page.keyboard.press("Escape")
    tab.press("nav [data-view=check]")
    tab.find("#paste").focus()
    tab.page.keyboard.press("ControlOrMeta+v")
    return tab.find("#paste").input_value()


def test_a_newcomer_watches_picks_a_square_and_shares_it(visit_on_each, server):
    tab = visit_on_each()
    tab.until("position?.step >= 2")
    assert tab.path()[:3] == ["a8", "c7", "e8"]
    tab.is_accessible()

    tab.pick("d4")
    tab.has_link(start="d4")
    tab.press("#share-open")
    tab.says("#copied", "The link is copied.")
    tab.is_accessible()
    link = pasted(tab)
    assert link == f"{server.url}?start=d4"

    friend = visit_on_each(link)
    friend.until("position?.step >= 2")
    oracle = Oracle(root=(35,))
    assert friend.path()[:3] == [oracle.name(square) for square in oracle.moments(2)[-1].path]


def test_share_copies_on_plain_http(visit, server):
    address = f"http://{CLASSROOM_HOST}:{server.port}/?size=6&start=c4"
    tab = visit(address)
    tab.until("position?.step")
    assert tab.page.evaluate("[isSecureContext, typeof navigator.clipboard]") == [False, "undefined"]
    tab.press("#share-open")
    tab.says("#copied", "The link is copied.")
    assert pasted(tab) == address


def test_the_first_screen_fits_a_projector_without_scrolling(visit):
    tab = visit("?step=20716587")
    tab.shows_step(20_716_587)
    overflow = "(element) => element.scrollHeight - element.clientHeight"
    assert [tab.find(part).evaluate(overflow) for part in ("html", ".aside")] == [0, 0]
    assert tab.peek("viewport.frame.width") >= 560


def test_the_canvas_shows_the_scene(visit):
    tab = visit("?size=5&blocked=c3&step=0", device_scale_factor=2)
    tab.settle()
    colour = """(canvas, {x, y}) => [...canvas.getContext("2d").getImageData(2 * x, 2 * y, 1, 1).data]"""
    canvas = tab.find(".surface canvas")
    assert canvas.evaluate(colour, tab.place_of("a5")) == [0x1D, 0x24, 0x30, 255]  # the knight
    assert canvas.evaluate(colour, tab.place_of("e1")) == [0xF1, 0xEE, 0xE4, 255]
    assert canvas.evaluate(colour, tab.place_of("d1")) == [0xDC, 0xD8, 0xC8, 255]
    assert canvas.evaluate("(canvas) => canvas.width / canvas.clientWidth") == pytest.approx(2, abs=0.01)


@pytest.mark.parametrize(
    ("link", "ending"),
    [
        ("", "An open tour! It took 20,716,587 steps."),
        ("?order=textbook", "It took 8,250,732 steps."),
        ("?size=5", "An open tour! It took 6,109 steps."),
        ("?size=5&start=b5", "No tour: the work list is empty after 1,829,420 steps."),
        ("?size=6&closed=1&prune=1", "A closed tour"),
        ("?size=1", "It took 0 steps."),
        ("?size=2", "No tour: the work list is empty after 0 steps."),
    ],
)
def test_finish_says_how_the_search_ends(visit, link, ending):
    tab = visit(link)
    tab.until("player")
    tab.page.keyboard.press("End")
    tab.says(".narration", ending)


def test_the_default_pace_gathers_speed_until_it_is_touched(visit):
    tab = visit("?step=0")
    tab.settle()
    seconds_to_tour = tab.peek("""(() => {
      const pace = new player.pace.constructor();
      let seconds = 0;
      for (let steps = 0; steps < 20716587; seconds += 0.1) {
        pace.gather(0.1);
        steps += Math.min(pace.stepsPerSecond, 1e8) / 10;
      }
      return seconds;
    })()""")
    assert 50 < seconds_to_tour < 70
    tab.find("#speed").fill("0")
    tab.act("play")
    tab.until("position.version > 2")
    tab.says(".speed", "1 event/s")
    tab.find("#speed").fill("1")
    tab.says(".speed", "Full speed")
    tab.shows_step(20_716_587)


def test_events_one_at_a_time_are_the_reference_trace_both_ways(visit):
    trace = (DATA / "trace-3x3-a3.txt").read_text(encoding="utf-8").splitlines()[2:]
    last_event = """(({kind, square, number}) => ({
      backtrack: `backtrack ${number}`, assign: `assign ${scene.board.name(square)} ${number}`
    })[kind] ?? `${kind} ${scene.board.name(square)}`)(player.tracks[0].lastEvent)"""
    tab = visit("?size=3&step=0")
    tab.settle()
    seen = []
    for line in trace:
        seen.append((tab.find(".entries").inner_text(), tab.peek("scene.path")))
        tab.page.keyboard.press("ArrowDown")
        tab.settle()
        assert tab.peek(last_event) == line
    tab.says(".narration", "No tour")
    for before in reversed(seen):
        tab.page.keyboard.press("ArrowUp")
        tab.settle()
        assert (tab.find(".entries").inner_text(), tab.peek("scene.path")) == before


def test_a_dead_end_and_its_backtrack_are_drawn_and_told(visit):
    oracle = Oracle(5, 5)
    stuck, following = oracle.moments(19)[18:]
    names = [oracle.name(square) for square in stuck.path]
    kept = len(following.path) - 1
    tab = visit()
    tab.press("[popovertarget=menu]")
    tab.press("[data-example=dead_end]")
    tab.says(".narration", "has nowhere to go")
    assert (tab.path(), tab.marks("deadEnd")) == (names, names[-1:])
    tab.act("eventForward")
    tab.says(".narration", f"Dead end at {names[-1]}: back to move {kept}.")
    assert (tab.path(), tab.marks("erased")) == (names[:kept], sorted(names[kept:]))


def test_back_and_forward_follow_the_choices(visit):
    tab = visit()
    tab.until("player")
    tab.find("#size").select_option("6")
    tab.has_link(size="6")
    tab.find("#start").fill(" C4 ")
    tab.page.keyboard.press("Enter")
    tab.has_link(size="6", start="c4")
    tab.page.go_back()
    expect(tab.find("#start")).to_have_value("a6")
    tab.page.go_back()
    expect(tab.find("#size")).to_have_value("8")
    tab.page.go_forward()
    tab.page.go_forward()
    expect(tab.find("#start")).to_have_value("c4")
    expect(tab.page).to_have_title("Knight’s Tour: 6×6 from c4")


@pytest.mark.parametrize(
    ("link", "clean"),
    [
        ("?start=D4&utm_source=chat&fbclid=1", {"start": "d4"}),
        ("?SIZE=5X6&start=%20d4%20", {"size": "5x6", "start": "d4"}),
        ("?size=5×6&order=Textbook&start=", {"size": "5x6", "order": "textbook"}),
    ],
)
def test_links_as_people_type_them(visit, link, clean):
    tab = visit(link)
    tab.has_link(**clean)
    assert not tab.find("#notice").count()


@pytest.mark.parametrize(
    ("link", "message"),
    [
        ("?size=6&start=z9", "start: “z9” is not a square of the 6×6 board"),
        ("?size=999", "Each side is 1 to 256"),
        ("?view=<b>x</b>", "view: “<b>x</b>” is not known"),
        ("?panel=cod", "Give one of list, code, tree, heat, why, map"),
        ("?speed=fast", "speed: “fast” will not do"),
        ("?step=5&to=3", "to: “3” will not do"),
    ],
)
def test_a_bad_link_is_explained_beside_a_board_that_works(visit, link, message):
    tab = visit(link)
    tab.says("#notice", message)
    tab.until("position?.step")
    tab.pick("c3")
    expect(tab.find("#start")).to_have_value("c3")
    assert not tab.find("#notice").count()


def test_a_bad_start_keeps_what_was_typed_and_the_search(visit_on_each):
    tab = visit_on_each("?size=6")
    tab.until("player")
    tab.find("#start").fill("q17")
    tab.page.keyboard.press("Enter")
    tab.says("#notice", "Give a name from a1 to f6")
    expect(tab.find("#start")).to_have_value("q17")
    tab.has_link(size="6")
    tab.is_accessible()


def test_closing_the_tab_stops_its_work(visit, server):
    tab = visit("?start=d5&speed=1e9")
    tab.until("position?.step > 1e6")
    tab.page.close()
    server.wait_for(viewers=0, jobs=0)


def test_every_pinned_link_opens_as_it_did(visit, server):
    tab = visit()
    for pinned in json.loads((DATA / "released" / "links.json").read_text(encoding="utf-8")):
        tab.page.goto(server.url + pinned["link"][1:])
        tab.settle()
        tab.shows_step(pinned["step"])
        assert not tab.find("#notice").count()
        # A search with no tour is shown after its last backtrack.
        assert tab.path() == ([] if pinned["status"] == "no_tour" else pinned["path"].split())
