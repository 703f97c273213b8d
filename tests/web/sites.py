"""The client on a plain file server, where a test can deploy another."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

SNAPSHOTS = """async () => {
    const names = (await caches.keys()).filter((name) => name.includes(" files "));
    const keys = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return keys.map((requests) => requests.map(({ url }) => url));
}"""
NEWEST = "caches.match('newest').then((pin) => pin.text())"


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class PatientServer(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def serving_files(folder):
    with PatientServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


def wait_for_worker(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    return player
