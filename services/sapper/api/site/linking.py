"""Joins modules into few files, since a request costs more than their bytes.

`main.js`, and each module that `import()` names, becomes a file with all that it imports. A module
is a block there, which leaves its exports in `linked`. Two files may both hold one, and only the
first to come runs it. Only the client's own way of writing is understood: no default export, and
no cycle.
"""

import posixpath
import re
from graphlib import TopologicalSorter

MAIN = "main.js"

Scripts = dict[str, str]  # by their paths

_IMPORT = re.compile(r'^import (?:\* as )?(\w+|\{[^}]*\}) from "(\.[^"]+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_MODULE = re.compile(r"^(?:import|export) ", re.MULTILINE)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')


def link(scripts: Scripts) -> Scripts:
    """`main.js`, the files that it may load later, and the scripts that are no modules."""
    files = {name: text for name, text in scripts.items() if not _MODULE.search(text)}
    first_load = _needed_by(MAIN, scripts)
    files[MAIN] = _file(MAIN, first_load, scripts, "export const linked = {};")
    named = {_resolved(it, path) for it in scripts for path in _LATER_IMPORT.findall(scripts[it])}
    for entry in sorted(named.difference(first_load)):
        modules = [name for name in _needed_by(entry, scripts) if name not in first_load]
        opening = f'import {{ linked }} from "{_path_from(entry, MAIN)}";'
        files[entry] = _file(entry, modules, scripts, opening)
    return files


def _needed_by(entry: str, scripts: Scripts) -> list[str]:
    """Each after those that it imports, and the entry last."""
    imports: dict[str, list[str]] = {}
    found = [entry]
    for name in found:
        imports[name] = [_resolved(name, path) for _, path in _IMPORT.findall(scripts[name])]
        found += [each for each in imports[name] if each not in found]
    return list(TopologicalSorter(imports).static_order())


def _file(entry: str, modules: list[str], scripts: Scripts, opening: str) -> str:
    blocks = (_block(name, scripts[name], entry) for name in modules)
    ending = f'export const {_exports(scripts[entry])} = linked["{entry}"];'
    return "\n".join((opening, *blocks, ending))


def _block(name: str, text: str, entry: str) -> str:
    def taken(found: re.Match[str]) -> str:
        return f'const {found[1].replace(" as ", ": ")} = linked["{_resolved(name, found[2])}"];'

    def asked_for(found: re.Match[str]) -> str:
        return f'import("{_path_from(entry, _resolved(name, found[1]))}")'

    body = _LATER_IMPORT.sub(asked_for, _IMPORT.sub(taken, _EXPORT.sub("", text)))
    address = f'new URL("{_path_from(entry, name)}", import.meta.url).href'
    body = body.replace("import.meta.url", address)
    return f'if (!linked["{name}"]) {{\n{body}linked["{name}"] = {_exports(text)};\n}}'


def _exports(text: str) -> str:
    return f"{{ {', '.join(_EXPORT.findall(text))} }}"


def _resolved(importer: str, path: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), path))


def _path_from(importer: str, name: str) -> str:
    return "./" + posixpath.relpath(name, posixpath.dirname(importer) or ".")
