"""The game's static files, which answer whatever no route does."""

import mimetypes
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Scope

from sapper.api.http.headers import NO_CACHE

WEB_FOLDER = Path(__file__).parents[1] / "web"

# Python asks the system, which may not know these or may have them wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class _ClientFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if Path(path).parts[:1] == ("api",):
            raise HTTPException(404)  # whatever the method
        response = await super().get_response("index.html" if path == "." else path, scope)
        # Names carry no version, so a browser must ask each time whether its copy is current.
        response.headers.update(NO_CACHE)
        # One tag stands for the compressed file and the plain one, which only a weak tag may.
        response.headers["ETag"] = "W/" + response.headers["ETag"]
        return response


def client_files() -> ASGIApp:
    return GZipMiddleware(_ClientFiles(directory=WEB_FOLDER), compresslevel=6)
