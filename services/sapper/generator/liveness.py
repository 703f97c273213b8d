"""A file whose age tells a container's health check whether work is being done."""

from contextlib import suppress

from sapper.settings import Settings


def show_life(settings: Settings) -> None:
    # A worker needs no data folder, so it may have none.
    with suppress(OSError):
        (settings.data_dir / "heartbeat").touch()
