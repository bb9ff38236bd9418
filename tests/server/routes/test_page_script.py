"""The joining of the page's modules. The browser tests run its result."""

import json
from graphlib import CycleError

import pytest

from webapp.server.routes.page_script import join_modules

FILES = {
    "js/main.js": b'import {\n  twice,\n} from "./core/sums.js";\nexport const app = twice(2);\n',
    "js/core/sums.js": b'import { n } from "../../vendor/n.js";\nexport function twice(x) { return n * x; }',
    "js/core/types.js": b"/** @typedef {number} Square */\nexport {};\n",
}


def test_a_module_follows_those_that_it_imports():
    script = join_modules(FILES)["page.js"].decode()
    parts = [
        'from "./vendor/n.js"',
        'const { n } = modules["vendor/n.js"]',
        "\nconst app =",
        "export const {",
    ]
    assert sorted(parts, key=script.index) == parts
    assert "Square" not in script


def test_the_source_map_leads_each_line_back_to_its_module():
    joined = join_modules(FILES)
    lines = joined["page.js"].decode().split("\n")
    starts = {
        section["map"]["sources"][0]: section["offset"]["line"]
        for section in json.loads(joined["page.js.map"])["sections"]
    }
    assert lines[starts["js/main.js"] + 3] == "const app = twice(2);"
    assert lines[starts["js/core/sums.js"] + 1].startswith("function twice(x)")


def test_a_cycle_stops_the_server_from_starting():
    with pytest.raises(CycleError):
        join_modules(FILES | {"js/core/sums.js": b'import { app } from "../main.js";'})
