"""`sapper worker` and `sapper scheduler`."""

from typing import Annotated

import typer


def worker(
    concurrency: Annotated[
        int,
        typer.Option(
            metavar="N", min=1, max=256, help="How many jobs run at once; each takes a core."
        ),
    ] = 1,
) -> None:
    """Take jobs from Redis and store the boards they make."""
    from sapper.generator.worker import run_worker
    from sapper.logs import configure_logs
    from sapper.settings import load_settings

    settings = load_settings()
    configure_logs()
    raise typer.Exit(run_worker(settings, concurrency))


def scheduler() -> None:
    """Send the workers their jobs. Run one."""
    from sapper.generator.scheduler import run_scheduler
    from sapper.logs import configure_logs
    from sapper.settings import load_settings

    settings = load_settings()
    configure_logs()
    run_scheduler(settings)
