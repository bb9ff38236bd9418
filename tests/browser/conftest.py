"""Real Chromium against a real server. A script error, or a load from another host, fails any visit."""

from functools import cache
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import DESKTOP, PHONE, launch
from tests.browser.tab import PATIENCE_SECONDS, Tab

expect.set_options(timeout=PATIENCE_SECONDS * 1000)


# For each module, not the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def profiles():
    """Visits with the same settings share a browser profile, whose cache makes the page load faster."""
    with sync_playwright() as playwright:
        browser = launch(playwright)

        @cache
        def profile(phone, **settings):
            return browser.new_context(**(PHONE if phone else DESKTOP) | {"locale": "en-GB"} | settings)

        yield profile


@pytest.fixture
def visit(profiles, server):
    """Opens a link in a new tab. `link` may be a whole address, and `script` runs before the page's own."""
    pages, faults = [], []

    def open_tab(link="", phone=False, script=None, window=None, **settings):
        address = link if "://" in link else server.url + link
        page = profiles(phone, **settings).new_page()
        pages.append(page)
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        if script:
            page.add_init_script(script)
        if window:
            page.set_viewport_size({"width": window[0], "height": window[1]})
        own_hosts = {None, "127.0.0.1", urlsplit(address).hostname}
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        page.on("request", lambda sent: urlsplit(sent.url).hostname in own_hosts or faults.append(sent))
        page.goto(address)
        return Tab(page, phone)

    yield open_tab
    for page in pages:
        page.context.clear_cookies()
        page.close()
    assert not faults


@pytest.fixture(params=["desktop", "phone"])
def visit_on_each(request, visit):
    """Runs a test at both sizes. The phone has the dark theme, so that axe-core sees both."""
    if request.param == "desktop":
        return visit
    return lambda link="", **settings: visit(link, phone=True, color_scheme="dark", **settings)
