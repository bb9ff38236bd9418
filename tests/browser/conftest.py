"""Real Chromium against a real server. A script error, or a load from another host, fails any visit."""

from collections import defaultdict
from contextlib import ExitStack
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.browsers import DESKTOP, PHONE, launch
from tests.browser.tab import PATIENCE_SECONDS, Tab

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


# For each module, not the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="module")
def spare_pages(browser):
    """Pages that tests have finished with, by their settings. A new one takes five times as long to load."""
    return defaultdict(list)


@pytest.fixture
def visit(browser, spare_pages, server):
    """Opens a link, or a whole address, in a browser profile of its own. `script` runs before the page's."""
    faults = []

    def open_tab(link="", phone=False, script="", **settings):
        address = link if "://" in link else server.url + link
        spares = spare_pages[repr((phone, script, settings))]
        if not spares:
            profile = browser.new_context(**(PHONE if phone else DESKTOP) | {"locale": "en-GB"} | settings)
            profile.set_default_timeout(PATIENCE_SECONDS * 1000)
            profile.add_init_script(script or ";")
            spares.append(profile.new_page())
        page = spares.pop()
        own_hosts = {None, "127.0.0.1", urlsplit(address).hostname}
        for event, listener in {
            "pageerror": lambda error: faults.append(error.stack),
            "console": lambda line: "Content Security" in line.text and faults.append(line.text),
            "request": lambda sent: urlsplit(sent.url).hostname in own_hosts or faults.append(sent),
        }.items():
            page.on(event, listener)
            cleanup.callback(page.remove_listener, event, listener)
        cleanup.callback(put_away, page, spares)
        page.goto(address)
        return Tab(page, phone)

    def put_away(page, spares):
        if not page.is_closed():
            page.goto(f"{server.url}healthz")
            page.evaluate("sessionStorage.clear(); localStorage.clear()")
            page.context.clear_cookies()
            spares.append(page)

    with ExitStack() as cleanup:
        yield open_tab
    assert not faults


@pytest.fixture(params=["desktop", pytest.param("phone", marks=pytest.mark.slow)])
def visit_on_each(request, visit):
    """Runs a test at both sizes. The phone has the dark theme, so that axe-core sees both."""
    if request.param == "desktop":
        return visit
    return lambda link="", **settings: visit(link, phone=True, color_scheme="dark", **settings)
