"""Downloads, the QR code and the embedded page."""

import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image
from playwright.sync_api import expect


def download(tab, suffix):
    with tab.page.expect_download() as saving:
        tab.press(f"[data-suffix={suffix}]")
    return saving.value


@pytest.fixture
def slides(tmp_path):
    """The address of another site, which serves `tmp_path`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as site:
        threading.Thread(target=site.serve_forever).start()
        yield f"http://127.0.0.1:{site.server_port}/"
        site.shutdown()


@pytest.mark.chromium_only
def test_pictures_and_data_are_downloaded_and_check_reads_the_data_back(visit_on_each):
    tab = visit_on_each("?size=5&step=6109")
    tab.shows_step(6109)
    tour = tab.path()
    tab.press("#share-open")
    tab.press("#downloads summary")
    tab.is_accessible()
    assert download(tab, "svg").path().read_text("utf-8").startswith("<svg")
    picture = download(tab, "png")
    assert picture.suggested_filename == "knights-tour-5-6109.png"
    with Image.open(picture.path()) as image:
        assert image.size == (1200, 1200)
    tab.find("#downloads .from").fill("6,100")
    with Image.open(download(tab, "gif").path()) as image:
        assert (image.n_frames, image.info["loop"]) == (10, 0)
    files = [download(tab, suffix).path() for suffix in ("csv", "json", "txt")]

    tab.page.keyboard.press("Escape")
    tab.press("nav [data-view=check]")
    for file in files:
        tab.find("#paste").fill("")
        expect(tab.find("#verdict")).to_have_count(0)
        tab.page.locator("#file").set_input_files(file)
        tab.says("#verdict", "A valid open tour")
        assert tab.path() == tour


def test_a_range_that_will_not_do_is_explained(visit):
    tab = visit("?step=50")
    tab.shows_step(50)
    tab.press("#share-open")
    tab.press("#downloads summary")
    tab.find("#downloads .to").fill("10")
    tab.press("[data-suffix=gif]")
    tab.says("#downloads .error", "the second above the first")


def test_the_qr_code_is_of_the_link(visit_on_each, server):
    tab = visit_on_each("?size=6&start=c4")
    tab.until("player")
    tab.press("#share-open")
    tab.press("#qr summary")
    expect(tab.find("#qr img")).to_have_attribute("src", "/qr.svg?size=6&start=c4")
    tab.is_accessible()


def test_the_snippet_loops_its_steps_in_another_sites_page(visit_on_each, slides, tmp_path):
    tab = visit_on_each("?size=5&step=18")
    tab.shows_step(18)
    tab.press("#share-open")
    tab.press("#embed summary")
    tab.page.get_by_label("Loop steps").check()
    tab.find("#embed .to").fill("20")
    tab.is_accessible()
    snippet = tab.find("#embed textarea").input_value()
    (tmp_path / "index.html").write_text(f'<meta charset="utf-8">{snippet}', encoding="utf-8")

    frame = visit_on_each(slides).page.frame_locator("iframe")
    for step in ("20", "19", "20"):
        expect(frame.locator("#watch .step")).to_have_text(step)
    expect(frame.locator("nav")).to_be_hidden()


def test_the_embedded_page_is_accessible(visit):
    tab = visit("embed?size=6&step=40", viewport={"width": 480, "height": 680})
    tab.shows_step(40)
    tab.is_accessible()
    assert tab.page.evaluate("document.documentElement.scrollHeight") == 680


@pytest.mark.parametrize(
    ("route", "windows"), [("embed", [(480, 680), (900, 600), (800, 400)]), ("", [(844, 390), (320, 568)])]
)
def test_both_of_compares_boards_have_room_in_a_small_window(visit, route, windows):
    tab = visit(f"{route}?view=compare&strategy2=roth&step=9", viewport={"width": 700, "height": 700})
    tab.shows_step(9, 9)
    for width, height in windows:
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.next_frame()
        assert min(tab.peek("app.mode.boards.map(({viewport}) => viewport.frame.width)")) > 110
