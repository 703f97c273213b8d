"""The ops token, which every address must show: as a bearer, or in a browser as a cookie."""

import hashlib
import hmac

from fastapi import HTTPException, Request, Response

COOKIE = "sapper_ops"
COOKIE_SECONDS = 30 * 24 * 3600
CHALLENGE = {"WWW-Authenticate": 'Bearer realm="Sapper operations"'}


class Guard:
    def __init__(self, token: str) -> None:
        self._digest = _digest(token)

    def is_token(self, text: str) -> bool:
        """A pasted token often has a space or a line break around it."""
        return hmac.compare_digest(_digest(text.strip()), self._digest)

    def admits(self, request: Request) -> bool:
        if header := request.headers.get("authorization", ""):
            scheme, _, token = header.partition(" ")
            # Another scheme may be meant for a proxy in front.
            if scheme.lower() == "bearer":
                return self.is_token(token)
        return hmac.compare_digest(request.cookies.get(COOKIE, "").encode(), self._digest.encode())

    def require(self, request: Request) -> None:
        if not self.admits(request):
            detail = "The ops token is missing or wrong. Send it as Authorization: Bearer TOKEN."
            raise HTTPException(401, detail, CHALLENGE)

    def remember(self, request: Request, response: Response) -> None:
        response.set_cookie(
            COOKIE,
            self._digest,
            max_age=COOKIE_SECONDS,
            path=None,  # the browser takes the page's folder, which is right under any prefix
            secure=request.url.scheme == "https",
            httponly=True,
        )


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
