"""Enough of Docker's HTTP API for testcontainers. Each "container" is a real local server."""

import json
import re
import signal
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from socketserver import ThreadingUnixStreamServer
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from tests.support.processes import Process
from tests.support.servers import POSTGRES_IMAGE, REDIS_IMAGE, local_postgres, local_redis

IMAGES = {POSTGRES_IMAGE: (local_postgres, "5432/tcp"), REDIS_IMAGE: (local_redis, "6379/tcp")}

Answer = tuple[int, object]


class Engine:
    def __init__(self, socket: Path, stack: ExitStack) -> None:
        self.url = f"unix://{socket}"
        self.has_registry = True
        self.pulled: set[str] = set()
        self.created: list[dict[str, Any]] = []  # a container's id is its place here
        self.removed: set[int] = set()
        self._paused: set[int] = set()
        self._processes: dict[int, Process] = {}
        self._stack = stack

    def answer(self, method: str, path: str, query: dict[str, str], body: Any) -> Answer:
        match method, re.sub(r"^/v[\d.]+", "", path).split("/")[1:]:
            case "GET", ["version"]:
                return 200, {"ApiVersion": "1.47"}
            case "GET", ["images", image, "json"] if image in self.pulled:
                return 200, {"Id": image}
            case "POST", ["images", "create"] if self.has_registry:
                self.pulled.add(f"{query['fromImage']}:{query['tag']}")
                return 200, {"status": "Downloaded"}
            case "POST", ["images", "create"]:
                return 500, {"message": "the registry is out of reach"}
            case "POST", ["containers", "create"]:
                self.created.append(body)
                return 201, {"Id": str(len(self.created) - 1)}
            case "GET", ["containers", name, "json"]:
                return 200, {"Id": name, "State": {"Status": self._status(int(name))}}
            case "POST", ["containers", name, action]:
                self._act(int(name), action, query)
                return 200, {"StatusCode": 0}
            case "DELETE", ["containers", name]:
                self.removed.add(int(name))
                return 200, {}
        return 404, {"message": f"No such image or route: {path}"}

    def _status(self, number: int) -> str:
        if number not in self._processes:
            return "created"
        if not self._processes[number].running:
            return "exited"
        return "paused" if number in self._paused else "running"

    def _act(self, number: int, action: str, query: dict[str, str]) -> None:
        process = self._processes.get(number)
        if process is None:
            described = self.created[number]
            run, inside = IMAGES[described["Image"]]
            [binding] = described["HostConfig"]["PortBindings"][inside]
            server = run(int(binding["HostPort"]), described["Cmd"])
            self._processes[number] = self._stack.enter_context(server)
        elif action == "start":
            process.start()
        elif action == "kill" and query["signal"] == "SIGKILL":
            process.kill()
        elif action == "kill":
            process.stop(signal.Signals[query["signal"]])
        elif action == "pause":
            process.freeze()
            self._paused.add(number)
        elif action == "unpause":
            process.thaw()
            self._paused.remove(number)


@contextmanager
def stand_in_engine() -> Iterator[Engine]:
    class Handler(BaseHTTPRequestHandler):
        def respond(self) -> None:
            url = urlsplit(self.path)
            body = json.loads(self.rfile.read(int(self.headers["Content-Length"] or 0)) or "null")
            status, answer = engine.answer(self.command, url.path, dict(parse_qsl(url.query)), body)
            self.send_response(status)
            self.end_headers()
            self.wfile.write(json.dumps(answer).encode())

        do_GET = do_POST = do_DELETE = respond  # noqa: N815

        def log_message(self, *_: object) -> None:
            """The default needs a client's address, which a Unix socket lacks."""

    with ExitStack() as stack:
        # The path of one of pytest's folders can be too long for a socket.
        socket = Path(stack.enter_context(TemporaryDirectory())) / "engine.sock"
        engine = Engine(socket, stack)
        server = stack.enter_context(ThreadingUnixStreamServer(str(socket), Handler))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        stack.callback(server.shutdown)
        yield engine
