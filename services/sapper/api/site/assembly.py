"""Puts the site together from the client's folder, finding its files by itself.

The page names its code and pictures under `v/VERSION/`, where the version is a hash of them all. So
the paths between them stay as they are written, and any of them can be cached for good.
"""

import base64
import hashlib
import json
import posixpath
import re
from pathlib import Path
from typing import NamedTuple

from sapper.api.site.styling import MANIFEST, PAGE, PREVIEW, Files, restyle

WEB_FOLDER = Path(__file__).parents[2] / "web"
VERSIONS = "v"
LIST = "files.json"
WORKER = "sw.js"
MAIN = "main.js"

_SERVERS_PAGES = ("ops/", "editor/")  # of no use without the API, which serves them itself
# Browsers and other sites remember these addresses, so they carry no version.
_FIXED = (PAGE, MANIFEST, WORKER, PREVIEW)
_ICONS = "art/icon"
_ADDRESS = re.compile(r'(?<= href="\./|. src="\./)[\w./-]+(?=")')
_IMPORT = re.compile(r'^(?:import |(?:import|export) [^;"]*?\bfrom )"(\.[^"]+)"', re.MULTILINE)


class Site(NamedTuple):
    files: Files  # by address: all that a static host needs
    sources: Files  # the client's folder, styled


def assemble(site_file: Path | None = None, folder: Path = WEB_FOLDER) -> Site:
    sources = {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(folder.rglob("[!.]*"))
        if path.is_file()
    }
    if site_file:
        sources = restyle(sources, site_file)
    parts = {
        name: content
        for name, content in sources.items()
        if name not in _FIXED and not name.startswith(_SERVERS_PAGES)
    }
    version = hashlib.sha256(json.dumps(_hashes(parts)).encode()).hexdigest()[:10]
    prefix = f"{VERSIONS}/{version}/"

    files = {prefix + name: content for name, content in parts.items()}
    files |= {name: content for name, content in parts.items() if name.startswith(_ICONS)}
    # So that `import("./main.js")` in the page gives the running app, and starts no second one.
    files[MAIN] = f'export * from "./{prefix}{MAIN}";\n'.encode()
    files[MANIFEST] = sources[MANIFEST]
    files[PAGE] = _page(sources[PAGE].decode(), parts, prefix).encode()
    listed = json.dumps({"folder": prefix, "files": _hashes(files)}, indent=1).encode()
    return Site(files | {LIST: listed, WORKER: sources[WORKER], PREVIEW: sources[PREVIEW]}, sources)


def _hashes(files: Files) -> dict[str, str]:
    """In the form that `fetch` takes as `integrity`."""
    return {
        name: "sha256-" + base64.b64encode(hashlib.sha256(content).digest()).decode()
        for name, content in files.items()
    }


def _page(page: str, parts: Files, prefix: str) -> str:
    """A browser would find each level of imports only once it had fetched the level before."""
    preloads = "".join(
        f'<link rel="modulepreload" href="./{name}">\n' for name in _imported_by(MAIN, parts)
    )
    page = page.replace("</head>", f"{preloads}</head>")
    return _ADDRESS.sub(lambda found: prefix * (found[0] in parts) + found[0], page)


def _imported_by(module: str, parts: Files) -> list[str]:
    """The modules that must all have come before this one runs."""
    found = [module]
    for name in found:
        for path in _IMPORT.findall(parts[name].decode()):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), path))
            if imported in parts and imported not in found:
                found.append(imported)
    return found[1:]
