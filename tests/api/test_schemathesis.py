"""Requests made up from the OpenAPI document, both fitting it and not."""

import subprocess

from tests.support.live import OPS_TOKEN
from tests.support.processes import SAPPER

CHECKS = (
    "not_a_server_error",
    "status_code_conformance",
    "content_type_conformance",
    "response_headers_conformance",
    "response_schema_conformance",
    "unsupported_method",
    "ignored_auth",
)


def test_no_request_gets_a_5xx_or_an_answer_outside_the_document(live_server, tmp_path):
    command = [SAPPER.with_name("schemathesis"), "run", f"{live_server.url}/openapi.json"]
    command += ["--url", live_server.url, "--header", f"Authorization: Bearer {OPS_TOKEN}"]
    command += ["--checks", ",".join(CHECKS), "--phases", "examples,coverage,fuzzing"]
    command += ["--seed", "1", "--max-examples", "25", "--suppress-health-check", "all"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr
