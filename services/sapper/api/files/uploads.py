"""A file that comes as a request's whole body."""

import io

from fastapi import Request

from sapper.api.fairness.jobs import Deadline
from sapper.engine.errors import InputError

READING_SECONDS = 20.0  # waiting included, since a program may send many files at once
BYTES = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
TAKES_BYTES = {"requestBody": {"required": True, "content": BYTES}}
_PART_BYTES = 256  # a few milliseconds of reading, at worst


async def uploaded(request: Request) -> bytes:
    if request.headers.get("content-type", "").lower().startswith("multipart/"):
        raise InputError("Send the file's bytes as the whole body, not as a form.")
    return await request.body()


class Upload(io.BytesIO):
    """Every reader keeps to the deadline, since it cannot get the file's next part after it."""

    def __init__(self, data: bytes, deadline: Deadline) -> None:
        super().__init__(data)
        self._deadline = deadline

    def read1(self, size: int | None = -1) -> bytes:
        """The first part is as long as is asked for, since the format is told from it."""
        self._deadline.check()
        return super().read1(min(size or _PART_BYTES, _PART_BYTES) if self.tell() else size)
