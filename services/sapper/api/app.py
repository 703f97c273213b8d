"""Puts the routes, the limits and the static client together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import metadata

from fastapi import FastAPI
from fastapi.routing import iter_route_contexts

from sapper.api import probes
from sapper.api.analysis import routes as analysis
from sapper.api.boards import routes as boards
from sapper.api.client import ClientFiles
from sapper.api.daily import routes as daily
from sapper.api.docs import routes as docs
from sapper.api.editor import routes as editor
from sapper.api.fairness.turns import TakingTurns
from sapper.api.files import routes as files
from sapper.api.http.cross_origin import CrossOrigin
from sapper.api.http.field_limits import FieldLimits
from sapper.api.http.headers import HeadAsGet, ProtectiveHeaders
from sapper.api.http.openapi import Api
from sapper.api.http.problems import answer_failures_with_problems
from sapper.api.http.rate_limits import RateLimit
from sapper.api.leaderboard import routes as leaderboard
from sapper.api.ops import routes as ops
from sapper.api.puzzles import routes as puzzles
from sapper.api.replays import routes as replays
from sapper.api.services import Services
from sapper.api.site.assembly import Site, assemble
from sapper.context import Context


def create_app(context: Context, site: Site | None = None) -> FastAPI:
    services = Services(context)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, object]]:
        with services.running():
            yield {"connections": services.connections}  # for the protocol

    package = metadata("sapper")
    app = Api(
        title="Sapper",
        summary=package["Summary"],
        version=package["Version"],
        servers=[{"url": "."}],  # wherever the document is, so that a path prefix works
        openapi_url=None,  # and so none of FastAPI's pages, which load scripts from another site
        redirect_slashes=False,  # a redirect would lose a proxy's path prefix
        generate_unique_id_function=lambda route: route.name,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        lifespan=lifespan,
    )
    app.state.services = services
    answer_failures_with_problems(app)

    # Routes are tried in this order, so the busiest come first.
    app.include_router(probes.router)
    app.include_router(daily.router)
    app.include_router(boards.router)
    app.include_router(analysis.router)
    if context.settings.leaderboard:
        app.include_router(leaderboard.router)
    app.include_router(puzzles.router)
    app.include_router(files.router)
    app.include_router(replays.router)
    app.include_router(docs.router)
    app.include_router(ops.make_router(context))
    app.include_router(editor.make_router(context))
    app.router.default = ClientFiles(site or assemble(context.settings.site_file))
    # FastAPI prepares a route when it is first tried, which would come out of an analysis's budget.
    list(iter_route_contexts(app.routes))

    # The last one added meets a request first.
    app.add_middleware(HeadAsGet)
    app.add_middleware(FieldLimits)
    if per_minute := context.settings.rate_limit:
        app.add_middleware(RateLimit, leaderboard.POSTS_A_MINUTE, leaderboard.POST_PATH, "POST")
        app.add_middleware(RateLimit, per_minute, "/api/")
    app.add_middleware(TakingTurns, services.turns)
    app.add_middleware(ProtectiveHeaders)
    if origins := context.settings.allowed_origins:
        app.add_middleware(CrossOrigin, origins)
    return app
