"""The page as a visitor meets it, with a few ways to look behind the canvas."""

import time
from urllib.parse import parse_qsl, urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PATIENCE_SECONDS = 30  # only turns a hang into a failure

_WITH_APP = """async (argument) => {
  const { app } = await import(document.querySelector("script[src$='page.js']").src);
  const player = app.mode.playback?.player;
  const position = player?.tracks[0].position;
  const { scene, viewport } = app.mode.boards[0];
  return %s;
}"""

_VIOLATIONS = """axe.run({resultTypes: ["violations"]}).then(({violations}) =>
  violations.flatMap(({nodes}) => nodes.map(({html, failureSummary}) => `${html}: ${failureSummary}`)))"""


class Tab:
    def __init__(self, page, is_phone=False):
        self.page = page
        self.is_phone = is_phone

    def peek(self, expression, argument=None):
        """Evaluates JavaScript that may use `app`, `player`, `position`, `scene` and `viewport`."""
        return self.page.evaluate(_WITH_APP % expression, argument)

    def until(self, expression):
        """Playwright's own way needs `eval`, which the page's Content-Security-Policy forbids."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.peek(f"Boolean({expression})"):
            assert time.monotonic() < deadline, f"never true: {expression}"
            self.page.wait_for_timeout(40)

    def settle(self):
        """Waits until the search has stopped, and a frame has shown that."""
        self.until("player?.isStill")
        self.next_frame()

    def next_frame(self):
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def find(self, selector):
        return self.page.locator(selector).locator("visible=true")

    def press(self, selector):
        self._touch(self.find(selector).first)

    def choose(self, label):
        self._touch(self.page.get_by_role("button", name=label, exact=True).first)

    def act(self, action):
        """Presses a button of the transport, or of its Jump menu."""
        button = f"#transport [data-action={action}]"
        if not self.find(button).count():
            self.press("[popovertarget=jumps]")
        self.press(button)

    def go_to(self, typed):
        self.press("[popovertarget=jumps]")
        self.find("#go-to").fill(typed)
        self.page.keyboard.press("Enter")

    def place_of(self, name):
        """A square's centre, on the canvas of the first board."""
        self.next_frame()
        return self.peek(
            "((square) => ({x: viewport.x(square), y: viewport.y(square)}))(scene.board.named(argument))",
            name,
        )

    def pick(self, name):
        self._touch(self.find(".surface").first, position=self.place_of(name))

    def says(self, selector, text):
        expect(self.find(selector).first).to_contain_text(text)

    def shows_step(self, *steps):
        expect(self.find(".counters .step")).to_have_text([f"{step:,}" for step in steps])

    def has_link(self, **options):
        self.page.wait_for_url(
            lambda url: dict(parse_qsl(urlsplit(url).query)) == options, wait_until="commit"
        )

    def path(self):
        """What the board is drawing, as chess names."""
        self.next_frame()
        return self.peek("scene.path.map((square) => scene.board.name(square))")

    def marks(self, kind):
        self.next_frame()
        squares = "scene.marks.filter(({kind}) => kind === argument).map(({square}) => square)"
        return sorted(self.peek(f"{squares}.map((square) => scene.board.name(square))", kind))

    def is_accessible(self):
        """Passes axe-core, and needs no sideways scrolling."""
        if self.page.evaluate("!window.axe"):
            self.page.evaluate(Axe().axe_script)
        assert self.page.evaluate(_VIOLATIONS) == []
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"]

    def _touch(self, locator, **where):
        (locator.tap if self.is_phone else locator.click)(**where)
