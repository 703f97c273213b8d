"""Runs the API on uvicorn, in this process or in several."""

import ctypes
import gc
import os
import pickle
import platform
import signal
import socket
import sys
from functools import partial
from multiprocessing.sharedctypes import RawArray

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from sapper.api.app import create_app
from sapper.api.docs import routes as docs
from sapper.api.fairness.bodies import MEBIBYTE
from sapper.api.http.accepting import BatchAcceptor
from sapper.api.http.protocol import GuardedProtocol
from sapper.api.site.assembly import Site
from sapper.context import Context
from sapper.engine.errors import SapperError
from sapper.logs import configure_logs
from sapper.settings import Settings
from sapper.store.database import Database

DRAIN_SECONDS = 6  # for requests under way at a shutdown; Docker kills after 10
# How long a busy thread may keep the GIL from the event loop, which needs it often for one answer.
SWITCH_SECONDS = 0.0001
# A full collection stops every thread for 20 ms while a large body is parsed, and by default each
# such body would cause one.
GC_THRESHOLDS = (700, 10, 500)
_PR_SET_THP_DISABLE = 41
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        address = socket.getaddrinfo(host, port, family, socket.SOCK_STREAM)[0][4]
        return socket.create_server(address, family=family)
    except (socket.gaierror, UnicodeError) as error:
        raise SapperError(f"Cannot listen on {host!r}: no such host is known.") from error
    except OSError as error:
        raise SapperError(
            f"Cannot listen on {host} port {port}: {os.strerror(error.errno or 0)}. "
            "Choose another with --port or --host."
        ) from error


def run_server(context: Context, site: Site, listener: socket.socket, workers: int) -> None:
    """Serve until SIGINT or SIGTERM, then finish the requests under way."""
    proxies = [str(network) for network in context.settings.trusted_proxies]
    config = uvicorn.Config(
        partial(_app_for_process, context.settings, context.secret, _shared(site)),
        factory=True,
        workers=workers,
        http=BatchAcceptor(listener, GuardedProtocol),  # type: ignore[arg-type]
        ws="none",
        lifespan="on",
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        timeout_keep_alive=75,  # longer than a proxy's, so that it never writes to a closing socket
        timeout_graceful_shutdown=DRAIN_SECONDS,
        timeout_worker_healthcheck=60,  # a process that is importing numba does not answer
    )
    if workers == 1:
        uvicorn.Server(config).run([listener])
    else:
        _Supervisor(config, [listener]).run()


class _Supervisor(Multiprocess):
    def init_processes(self) -> None:
        """Ctrl-C reaches the children too, and one that is still importing would cry out."""
        handler = signal.signal(signal.SIGINT, signal.SIG_IGN)  # which they inherit
        super().init_processes()
        signal.signal(signal.SIGINT, handler)


def _shared(site: Site) -> "ctypes.Array[ctypes.c_char]":
    """Sent to a child whole, it would fill the pipe, and the parent would wait deaf to Ctrl-C."""
    packed = pickle.dumps(site)
    shared = RawArray(ctypes.c_char, len(packed))
    shared.raw = packed
    return shared


def _app_for_process(
    settings: Settings, secret: str, shared_site: "ctypes.Array[ctypes.c_char]"
) -> FastAPI:
    """Asks the database nothing, so that a process can be replaced during an outage."""
    configure_logs()
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.set_threshold(*GC_THRESHOLDS)
    _keep_memory_small()
    site = pickle.loads(shared_site.raw)
    app = create_app(Context(settings, Database(settings.resolve_database_url()), secret), site)
    docs.prepare(app)
    return app


def _keep_memory_small() -> None:
    if platform.libc_ver()[0] != "glibc":
        return
    libc = ctypes.CDLL(None)
    # In huge pages, an analysis that touches a few KB of its workspace would hold 12 MB.
    libc.prctl(_PR_SET_THP_DISABLE, 1, 0, 0, 0)
    # Once glibc has freed a large block it keeps later ones, so a flood's peak would stay.
    libc.mallopt(_M_MMAP_THRESHOLD, 512 * 1024)
    libc.mallopt(_M_TRIM_THRESHOLD, 4 * MEBIBYTE)
