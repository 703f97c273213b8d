import json
import logging
import subprocess
import sys

import pytest

from sapper.logs import JsonFormatter, PlainFormatter


def test_each_entry_is_one_line_of_json_with_its_fields():
    script = """
import logging, warnings
from sapper.logs import configure_logs
configure_logs()
logging.getLogger("sapper.test").info("two\\nlines", extra={"mode": "expert-ng", "boards": 3})
logging.getLogger("library").info("chatter")
warnings.warn("careful")
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    ours, warning = map(json.loads, ended.stderr.splitlines())
    assert (ours["message"], ours["mode"], ours["boards"]) == ("two\nlines", "expert-ng", 3)
    assert ours["level"] == "info"
    assert "careful" in warning["message"]
    assert not ended.stdout


@pytest.mark.parametrize("formatter", [JsonFormatter(), PlainFormatter()])
@pytest.mark.parametrize(
    "text",
    [
        "postgresql://sapper:hunter2@db:5432/sapper",
        "postgresql://sapper:an@hunter2@db/sapper",
        "postgresql://db/sapper?password=hunter2&sslmode=require",
        "redis://:hunter2@db:6379/0",
        "http://db/ops?token=hunter2",
    ],
)
def test_credentials_are_masked_in_messages_fields_and_tracebacks(formatter, text):
    failure = (OSError, OSError(text), None)
    record = logging.makeLogRecord({"msg": "%s", "args": (text,), "url": text, "exc_info": failure})
    record.levelname = "ERROR"
    line = formatter.format(record)
    assert "hunter2" not in line
    assert line.count("***") == 3
