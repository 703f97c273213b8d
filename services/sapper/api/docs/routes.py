from pathlib import Path

from fastapi import APIRouter, Request
from fastapi.responses import FileResponse, HTMLResponse

from sapper.api.docs.page import render
from sapper.api.http.headers import NO_CACHE

router = APIRouter(include_in_schema=False)


@router.get("/docs")
async def reference(request: Request) -> HTMLResponse:
    return HTMLResponse(render(request.app.openapi()), headers=NO_CACHE)


@router.get("/docs.css")
async def reference_style() -> FileResponse:
    return FileResponse(Path(__file__).with_name("docs.css"), headers=NO_CACHE)
