"""`sapper audit`."""

import json
import secrets
from typing import Annotated, Any

import typer

from sapper.cli.console import progress
from sapper.cli.kernels import announce_compiling
from sapper.engine.errors import SapperError


def audit(
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    seed: Annotated[
        int | None, typer.Option(metavar="INT", help="Try the cases of an earlier run.")
    ] = None,
) -> None:
    """Run the published checks. No stored data is read or changed."""
    from sapper.engine.audit.report import CHECKS, STEPS_PER_CHECK, run_audit
    from sapper.settings import load_settings

    secret = load_settings().secret
    announce_compiling()
    with progress("Auditing", len(CHECKS) * STEPS_PER_CHECK) as advance:
        report = run_audit(
            CHECKS,
            secrets.randbits(32) if seed is None else seed,
            secret.get_secret_value() if secret else None,
            advance,
        )
    if as_json:
        print(json.dumps(report, indent=2, ensure_ascii=False))
    else:
        _print_readably(report)
    if failed := [check["name"] for check in report["checks"] if not check["passed"]]:
        raise SapperError(f"The audit failed: {', '.join(failed)}.")


def _print_readably(report: dict[str, Any]) -> None:
    for check in report["checks"]:
        print(f"{'ok  ' if check['passed'] else 'FAIL'}  {check['title']}")
        for figure in check["figures"]:
            print(f"        {figure['label']:<22}{figure['value']}")
        for fault in check["faults"]:
            print(f"      ! {fault}")
    print("Sapper {version}, {date}, seed {seed}, {seconds} s.".format_map(report))
