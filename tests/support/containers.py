"""Servers in containers, for machines that run a Docker engine."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

ENGINE_SOCKETS = (Path("/var/run/docker.sock"), Path.home() / ".docker/run/docker.sock")
# Docker Desktop, Colima and rootless Docker name their socket in a context.
CONTEXTS = Path.home() / ".docker/contexts"


@cache
def docker_is_installed() -> bool:
    """Whether containers are worth a try. Only starting one shows that they work."""
    if os.environ.get("SAPPER_TEST_SERVERS") == "local":
        return False
    return "DOCKER_HOST" in os.environ or any(map(os.path.exists, (*ENGINE_SOCKETS, CONTEXTS)))


class Container:
    """A container with the controls of a `Process`."""

    def __init__(self, wrapped: Any) -> None:
        self._wrapped = wrapped

    def _status(self) -> str:
        self._wrapped.reload()
        return str(self._wrapped.status)

    @property
    def running(self) -> bool:
        return self._status() in {"running", "paused"}

    def start(self) -> None:
        self._wrapped.start()

    def stop(self, how: signal.Signals) -> None:
        self._wrapped.kill(how.name)
        self._wrapped.wait()

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def freeze(self) -> None:
        self._wrapped.pause()

    def thaw(self) -> None:
        if self._status() == "paused":
            self._wrapped.unpause()


@contextmanager
def container(
    image: str, ports: dict[int, int], options: list[str], env: dict[str, str]
) -> Iterator[Container]:
    """Run an image with fixed loopback ports, so that it keeps its address over a restart."""
    from testcontainers.core.container import DockerContainer

    described: Any = DockerContainer(image).with_command(options).with_envs(**env)
    for inside, outside in ports.items():
        # `with_bind_ports` takes no address, and would open the server to the whole network.
        described.ports[f"{inside}/tcp"] = ("127.0.0.1", outside)
    with described as started:
        yield Container(started.get_wrapped_container())
