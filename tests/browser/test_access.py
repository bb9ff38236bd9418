"""Keyboard, screen reader, reduced motion, zoom, language and theme."""

import pytest
from playwright.sync_api import expect


def test_the_keys_drive_the_search(visit):
    tab = visit("?size=5&step=0")
    tab.settle()
    keys = tab.page.keyboard
    for key, step in (("ArrowRight", 1), ("ArrowRight", 2), ("ArrowLeft", 1), ("Shift+ArrowRight", 18)):
        keys.press(key)
        tab.shows_step(step)
    keys.press("End")
    tab.shows_step(6109)
    keys.press("Home")
    tab.shows_step(0)
    keys.press("+")
    tab.says(".speed", "9 events/s")
    keys.press("-")
    tab.says(".speed", "4 events/s")
    keys.press("Space")
    tab.until("position.step")
    keys.press("Space")
    tab.settle()
    keys.press("?")
    tab.says("#keys", "Play or pause")
    tab.is_accessible()


def test_a_start_is_chosen_by_keyboard(visit):
    tab = visit("?step=0")
    tab.settle()
    for key in ("b", "ArrowDown", "ArrowRight", "ArrowRight"):
        tab.page.keyboard.press(key)
    expect(tab.page.locator("#announcer")).to_have_text("c7: free")
    tab.page.keyboard.press("Enter")
    tab.has_link(start="c7")


def test_a_screen_reader_gets_the_board_and_a_narration_that_it_can_keep_up_with(visit):
    tab = visit("?size=5&step=2")
    table = tab.page.get_by_role("table")
    expect(table.get_by_role("row").nth(1).get_by_role("cell").last).to_have_text("knight, move 3")
    expect(tab.page.locator("#announcer")).to_have_text("The knight jumps to e5: move 3.")
    said = tab.peek("""new Promise((done) => {
      const times = [];
      const note = () => times.push(performance.now());
      new MutationObserver(note).observe(document.getElementById("announcer"), {childList: true});
      player.pace.choose(40);
      player.play(1);
      setTimeout(() => done(times), 1000);
    })""")
    assert len(said) <= 1 < tab.peek("position.step") - 2


@pytest.mark.chromium_only
def test_with_reduced_motion_it_starts_paused_and_nothing_slides(visit):
    tab = visit(reduced_motion="reduce")
    tab.settle()
    tab.shows_step(0)
    tab.act("stepForward")
    tab.settle()
    canvas = tab.find(".surface canvas")
    landed = canvas.evaluate("(canvas) => canvas.toDataURL()")
    tab.page.wait_for_timeout(300)
    assert canvas.evaluate("(canvas) => canvas.toDataURL()") == landed
    tab.shows_step(1)


def test_a_large_board_zooms_by_wheel_and_pans_by_dragging(visit):
    tab = visit("?size=256&strategy=roth&step=30000")
    tab.shows_step(30_000)
    tab.is_accessible()
    mouse, fitted = tab.page.mouse, tab.peek("viewport.side")
    mouse.move(400, 300)
    mouse.wheel(0, -1500)
    tab.until(f"viewport.side > {10 * fitted}")
    left = tab.peek("viewport.left")
    mouse.down()
    mouse.move(300, 300, steps=4)
    mouse.up()
    assert tab.peek("viewport.left") == pytest.approx(left - 100)
    assert tab.peek("position.step") == 30_000


@pytest.mark.chromium_only
def test_a_large_board_zooms_by_pinching(visit):
    tab = visit("?size=64&strategy=roth&step=500", phone=True)
    tab.shows_step(500)
    fitted = tab.peek("viewport.side")
    screen = tab.page.context.new_cdp_session(tab.page)
    for kind, apart in (("touchStart", 30), ("touchMove", 60), ("touchMove", 90)):
        fingers = [{"x": 200 + side * apart, "y": 280, "id": side + 1} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    tab.until(f"viewport.side > {2.5 * fitted}")


def test_the_page_follows_the_browsers_language_in_words_reasons_errors_and_numbers(visit_on_each):
    tab = visit_on_each("?size=5&start=b5&step=1234&order=x", locale="id-ID")
    expect(tab.find(".counters .step")).to_have_text("1.234")
    tab.says(".narration", "Kuda melompat")
    tab.says("#advice", "Tidak ada tur")
    tab.says("#notice", "bukan urutan")
    tab.is_accessible()


def test_switching_language_keeps_the_moment_and_is_remembered(visit, server):
    tab = visit("?step=4321")
    tab.shows_step(4321)
    tab.press("[popovertarget=menu]")
    tab.is_accessible()
    tab.find("#language").select_option("id")
    expect(tab.find(".counters .step")).to_have_text("4.321")
    tab.page.goto(server.url)
    tab.says("nav", "Tonton")
    tab.page.goto(f"{server.url}?lang=en")
    tab.says("nav", "Watch")


def test_the_theme_is_switched_and_remembered(visit):
    tab = visit()
    tab.press("[popovertarget=menu]")
    tab.find("#theme").select_option("dark")
    tab.page.reload()
    expect(tab.find("body")).to_have_css("background-color", "rgb(20, 23, 28)")


def test_stored_settings_keep_their_meaning(visit, server):
    cookies = [{"name": "lang", "value": "id"}, {"name": "theme", "value": "dark"}]
    tab = visit()
    tab.page.context.add_cookies([cookie | {"url": server.url} for cookie in cookies])
    tab.page.reload()
    expect(tab.page.locator("html[lang=id][data-theme=dark]")).to_have_count(1)
