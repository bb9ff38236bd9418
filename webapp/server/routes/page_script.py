"""Joins the page's ES modules into one script, since sixty requests would double the wait for a first move.

Each module keeps its own scope and its own lines. It is joined by matching text, so only these forms are
allowed, and anything else stops the server from starting. So does a cycle of imports.

    import { one, other } from "./module.js";
    export class …, export const …, export function …, export async function …
    export {};
    import("../vendor/library.js")
"""

import json
import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter

_ENTRY = "js/main.js"
_IMPORT = re.compile(r'^import (\{[\w\s,]*\}) from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:class|const|function|async function) (\w+))", re.MULTILINE)
_LATE_IMPORT = re.compile(r'import\("(?:\.\./)+(vendor/[^"]+)"\)')
_NO_EXPORTS = re.compile(r"^export \{\};", re.MULTILINE)
_COMMENT_OR_STRING = re.compile(
    r"""/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`(?:\\.|[^`\\])*`""", re.DOTALL
)
_KEYWORD = re.compile(r"(?<![\w$.#])(?:import|export)\b(?![$:])")


class UnsupportedModule(ValueError):
    """A module cannot be joined as it is written."""

    def __init__(self, name: str, source: str, offset: int, why: str) -> None:
        line = source.count("\n", 0, offset) + 1
        super().__init__(f"static/{name}, line {line}: {why}")


def join_modules(files: Mapping[str, bytes]) -> dict[str, bytes]:
    """page.js, and the source map with which a browser's tools show the modules themselves."""
    sources = {name: content.decode() for name, content in files.items() if name.startswith("js/")}
    for name in sources:
        _check_forms(name, sources[name])
        _check_imports(name, sources)
    imports = {
        name: [_resolve(name, found[2]) for found in _IMPORT.finditer(source)]
        for name, source in sources.items()
    }
    lines, sections = ["const modules = {};"], []
    for name in TopologicalSorter(imports).static_order():
        if name not in sources:  # a vendored module, which the browser loads by itself
            alias = re.sub(r"\W", "_", name)
            lines.append(f'import * as {alias} from "./{name}"; modules["{name}"] = {alias};')
        elif exports := ", ".join(_exports(sources[name])):
            body = _as_function_body(name, sources[name]).split("\n")
            sections.append(_map_section(name, len(lines) + 1, len(body)))
            lines += [f'modules["{name}"] = (() => {{', *body, f"return {{ {exports} }}; }})();"]
    entry_exports = ", ".join(_exports(sources[_ENTRY]))
    lines.append(f'export const {{ {entry_exports} }} = modules["{_ENTRY}"];')
    lines.append("//# sourceMappingURL=page.js.map")
    return {
        "page.js": "\n".join(lines).encode(),
        "page.js.map": json.dumps({"version": 3, "sections": sections}).encode(),
    }


def _check_forms(name: str, source: str) -> None:
    code = _COMMENT_OR_STRING.sub(lambda found: " " * len(found[0]), source)
    forms = _IMPORT, _LATE_IMPORT, _EXPORT, _NO_EXPORTS
    known = {found.start() for form in forms for found in form.finditer(source)}
    for keyword in _KEYWORD.finditer(code):
        if keyword.start() not in known:
            why = f"this form of {keyword[0]} is not supported. {__name__} lists those that are."
            raise UnsupportedModule(name, source, keyword.start(), why)


def _check_imports(name: str, sources: Mapping[str, str]) -> None:
    """A browser checks this for real modules. In the joined script a wrong name would just be undefined."""
    for found in _IMPORT.finditer(sources[name]):
        module = _resolve(name, found[2])
        for wanted in filter(None, map(str.strip, found[1].strip("{}").split(","))):
            if not wanted.isidentifier():
                raise UnsupportedModule(name, sources[name], found.start(), "an import cannot be renamed.")
            if module.startswith("js/") and wanted not in _exports(sources.get(module, "")):
                why = f"{module} does not export {wanted}, or not in a supported form."
                raise UnsupportedModule(name, sources[name], found.start(), why)


def _resolve(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _exports(source: str) -> list[str]:
    """Empty for a module that holds only types."""
    return [found[2] for found in _EXPORT.finditer(source)]


def _as_function_body(name: str, source: str) -> str:
    source = _IMPORT.sub(lambda found: f'const {found[1]} = modules["{_resolve(name, found[2])}"];', source)
    source = _LATE_IMPORT.sub(r'import("./\1")', source)
    return _EXPORT.sub(r"\1", _NO_EXPORTS.sub("", source))


def _map_section(name: str, first_line: int, line_count: int) -> dict[str, object]:
    line_for_line = "AAAA" + ";AACA" * (line_count - 1)
    return {
        "offset": {"line": first_line, "column": 0},
        "map": {"version": 3, "sources": [name], "names": [], "mappings": line_for_line},
    }
