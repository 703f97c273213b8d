"""What a supervisor or a load balancer asks."""

from typing import Literal

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import BaseModel

from sapper.api.http.headers import NO_STORE
from sapper.api.services import WARMING, services_of

router = APIRouter(tags=["Operations"])


class Ok(BaseModel):
    status: Literal["ok"]


@router.get("/healthz", response_model=Ok)
async def alive() -> Response:
    """The process answers."""
    return _ok()


@router.get("/readyz", response_model=Ok, responses={503: {"description": "Still starting."}})
async def ready(request: Request) -> Response:
    """The kernels are warm and boards can be handed out, which needs no database."""
    if not services_of(request).is_ready:
        raise HTTPException(503, WARMING, {"Retry-After": "1"})
    return _ok()


def _ok() -> Response:
    return Response(b'{"status":"ok"}', headers=NO_STORE, media_type="application/json")
