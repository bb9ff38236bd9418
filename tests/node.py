"""Node, for tests of JavaScript. Playwright brings its own, so there is nothing more to install."""

from pathlib import Path

import playwright

NODE = next((Path(playwright.__file__).parent / "driver").glob("node*"))
