"""Joins the page's ES modules into one script, since sixty requests would double the wait for a first move.

Each module keeps its own scope and its own lines. The modules may use two forms, and no cycles:
`import { … } from "…";`, and `export` before a class, a constant or a function.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_ENTRY = "js/main.js"
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:class|const|function|async function) (\w+))", re.MULTILINE)


def join_modules(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """page.js, and the source map with which a browser's tools show the modules themselves."""
    sources = {name: content.decode() for name, content in files.items() if name.startswith("js/")}
    imports = {
        name: [_resolve(name, found[2]) for found in _IMPORT.finditer(source)]
        for name, source in sources.items()
    }
    lines, sections = ["const modules = {};"], []
    for name in TopologicalSorter(imports).static_order():
        if name not in sources:  # a vendored module, which the browser loads by itself
            alias = re.sub(r"\W", "_", name)
            lines.append(f'import * as {alias} from "./{name}"; modules["{name}"] = {alias};')
        elif exports := _exports(sources[name]):
            body = _as_function_body(name, sources[name]).split("\n")
            sections.append(_map_section(name, len(lines) + 1, len(body)))
            lines += [f'modules["{name}"] = (() => {{', *body, f"return {{ {exports} }}; }})();"]
    lines.append(f'export const {{ {_exports(sources[_ENTRY])} }} = modules["{_ENTRY}"];')
    lines.append("//# sourceMappingURL=page.js.map")
    return {
        "page.js": "\n".join(lines).encode(),
        "page.js.map": json.dumps({"version": 3, "sections": sections}).encode(),
    }


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _exports(source: str) -> str:
    """Empty for a module that holds only types."""
    return ", ".join(found[2] for found in _EXPORT.finditer(source))


def _as_function_body(name: str, source: str) -> str:
    source = _IMPORT.sub(lambda found: f'const {found[1]} = modules["{_resolve(name, found[2])}"];', source)
    return _EXPORT.sub(r"\1", source)


def _map_section(name: str, first_line: int, line_count: int) -> dict[str, object]:
    line_for_line = "AAAA" + ";AACA" * (line_count - 1)
    return {
        "offset": {"line": first_line, "column": 0},
        "map": {"version": 3, "sources": [name], "names": [], "mappings": line_for_line},
    }
