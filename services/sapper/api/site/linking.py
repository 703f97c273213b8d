"""Joins the modules of the first load into `main.js`, since a request costs more than their bytes.

Each becomes a block that leaves its exports in `linked`, and every module takes them from there.
Only the client's own way of writing is understood: no default export, and no cycle.
"""

import posixpath
import re
from graphlib import TopologicalSorter

MAIN = "main.js"

Scripts = dict[str, str]  # by their paths

_IMPORT = re.compile(r'^import (?:\* as )?(\w+|\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


def link(scripts: Scripts) -> Scripts:
    """`main.js` with all that it imports at once, and the modules that load later."""
    first = _first_load(scripts)
    taking = {name: _taking_from(first, name, text) for name, text in scripts.items()}
    blocks = (_as_block(name, taking[name]) for name in first if name != MAIN)
    later = {
        name: text if text == scripts[name] else f"{_import_of_linked(name)}\n{text}"
        for name, text in taking.items()
        if name not in first
    }
    return later | {MAIN: "\n".join(("export const linked = {};", *blocks, taking[MAIN]))}


def _first_load(scripts: Scripts) -> list[str]:
    """Each after those that it imports."""
    imports: dict[str, list[str]] = {}
    found = [MAIN]
    for name in found:
        imports[name] = [_resolved(name, path) for _, path in _IMPORT.findall(scripts[name])]
        found += [each for each in imports[name] if each not in found]
    return list(TopologicalSorter(imports).static_order())


def _taking_from(first: list[str], name: str, text: str) -> str:
    def taken(found: re.Match[str]) -> str:
        names, source = found[1].replace(" as ", ": "), _resolved(name, found[2])
        return f'const {names} = linked["{source}"];' if source in first else found[0]

    return _IMPORT.sub(taken, text)


def _as_block(name: str, text: str) -> str:
    exports = ", ".join(_EXPORT.findall(text))
    text = _LATER_IMPORT.sub(lambda found: f'import("./{_resolved(name, found[1])}")', text)
    text = text.replace("import.meta.url", f'new URL("{name}", import.meta.url).href')
    return f'{{\n{_EXPORT.sub("", text)}linked["{name}"] = {{ {exports} }};\n}}'


def _import_of_linked(name: str) -> str:
    return f'import {{ linked }} from "./{"../" * name.count("/")}{MAIN}";'


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))
