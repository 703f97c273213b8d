"""Logs on standard error: a JSON object a line, or plain lines when a person is watching."""

import json
import logging
import re
import sys
from datetime import UTC, datetime

# Libraries quote connection URLs in their errors, and the dashboard's link holds the ops token.
_CREDENTIALS = re.compile(r"(?<=://)[^\s/]*(?=@)|(?<=token=)[^\s&]+|(?<=password=)[^\s&]+")
_NOT_FIELDS = {*vars(logging.makeLogRecord({})), "message", "asctime", "color_message"}


def _mask(text: str) -> str:
    return _CREDENTIALS.sub("***", text)


def _fields(record: logging.LogRecord) -> dict[str, object]:
    """What the caller passed as `extra`."""
    return {
        name: value if isinstance(value, int | float | None) else _mask(str(value))
        for name, value in vars(record).items()
        if name not in _NOT_FIELDS
    }


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "pid": record.process,
            "message": _mask(record.getMessage()),
        }
        if record.exc_info:
            entry["traceback"] = _mask(self.formatException(record.exc_info))
        return json.dumps(_fields(record) | entry)


class PlainFormatter(logging.Formatter):
    def formatMessage(self, record: logging.LogRecord) -> str:  # noqa: N802
        fields = (f"{name}={value!r}" for name, value in _fields(record).items())
        time = self.formatTime(record, "%H:%M:%S")
        return " ".join([time, record.levelname.lower(), record.message, *fields])

    def format(self, record: logging.LogRecord) -> str:
        return _mask(super().format(record))


def configure_logs() -> None:
    """Send every log and warning to standard error. Libraries are heard from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(PlainFormatter() if sys.stderr.isatty() else JsonFormatter())
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("sapper").setLevel(logging.INFO)
    logging.captureWarnings(capture=True)
