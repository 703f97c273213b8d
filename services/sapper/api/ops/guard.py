"""A token that every address must show: as a bearer, or in a browser as a cookie."""

import hashlib
import hmac
from typing import NamedTuple
from urllib.parse import unquote

from fastapi import HTTPException, Request, Response


class Role(NamedTuple):
    name: str
    realm: str
    cookie_seconds: int


OPS = Role("ops", "Sapper operations", 30 * 24 * 3600)
EDITOR = Role("editor", "Sapper editor", 12 * 3600)


class Guard:
    def __init__(self, role: Role, token: str) -> None:
        self.challenge = {"WWW-Authenticate": f'Bearer realm="{role.realm}"'}
        self._role, self._cookie = role, f"sapper_{role.name}"
        self._digest = _digest(token)

    def is_token(self, text: str) -> bool:
        """A pasted token often has a space or a line break around it."""
        return hmac.compare_digest(_digest(text.strip()), self._digest)

    def admits(self, request: Request, *, by_cookie: bool = True) -> bool:
        if header := request.headers.get("authorization", ""):
            scheme, _, token = header.partition(" ")
            # Another scheme may be meant for a proxy in front.
            if scheme.lower() == "bearer":
                # A page must encode a token that is not ASCII.
                return self.is_token(token) or self.is_token(unquote(token))
        cookie = request.cookies.get(self._cookie, "")
        return by_cookie and hmac.compare_digest(cookie.encode(), self._digest.encode())

    def require(self, request: Request, *, by_cookie: bool = True) -> None:
        if not self.admits(request, by_cookie=by_cookie):
            detail = f"The {self._role.name} token is missing or wrong."
            advice = "Send it as Authorization: Bearer TOKEN."
            raise HTTPException(401, f"{detail} {advice}", self.challenge)

    def remember(self, request: Request, response: Response) -> None:
        response.set_cookie(
            self._cookie,
            self._digest,
            max_age=self._role.cookie_seconds,
            path=None,  # the browser takes the page's folder, which is right under any prefix
            secure=request.url.scheme == "https",
            httponly=True,
        )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
