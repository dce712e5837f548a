"""The HTTP ports: the API with the editor, and the one for operators."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

import uvicorn
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen_services.call import REQUEST_ID
from boxsplitgen_services.connect import Endpoint, refusal
from boxsplitgen_services.front import Front
from boxsplitgen_services.settings import address

_EDITOR = Path(__file__).with_name("static")
# A page that could frame the editor could steer its user's clicks.
_PAGE_HEADERS = {"x-frame-options": "SAMEORIGIN", "x-content-type-options": "nosniff", "cache-control": "no-cache"}


class _Editor(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_PAGE_HEADERS)
        return response


async def _not_found(request: Request, _error: Exception) -> Response:
    problem = f"nothing answers {request.method} {quoted(request.scope['path'])}"
    return refusal(404, "unimplemented", f"{problem}; calls are POST /boxsplitgen.v1.SERVICE/METHOD")


def api_app(front: Front, origins: list[str]) -> Starlette:
    routes: list[BaseRoute] = [Route(rpc.path, Endpoint(front, rpc), methods=["POST"]) for rpc in front.rpcs]
    if _EDITOR.is_dir():
        routes.append(Mount("/", _Editor(directory=_EDITOR, html=True)))
    cors = Middleware(
        CORSMiddleware, allow_origins=origins, allow_methods=["POST"], allow_headers=["*"], expose_headers=[REQUEST_ID]
    )
    return Starlette(routes=routes, middleware=[cors], exception_handlers={HTTPException: _not_found})


def operator_app(ready: Callable[[], bool]) -> Starlette:
    def metrics(_request: Request) -> Response:
        return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)

    async def readiness(_request: Request) -> Response:
        return PlainTextResponse("ready\n") if ready() else PlainTextResponse("not ready\n", 503)

    alive = PlainTextResponse("alive\n")
    return Starlette(routes=[Route("/metrics", metrics), Route("/readyz", readiness), Route("/livez", alive)])


class HttpServer(uvicorn.Server):
    """Listens from the moment it is made, so that a taken port stops the process before anything starts."""

    def __init__(self, app: Starlette, host: str, port: int, flag: str, **options: Any) -> None:
        super().__init__(uvicorn.Config(app, log_config=None, access_log=False, lifespan="off", ws="none", **options))
        try:
            family = socket.AF_INET6 if ":" in host else socket.AF_INET
            self._socket = socket.create_server((host, port), family=family)
        except OSError:
            raise InvalidArgument(f"cannot listen on {address(host, port)}; choose another {flag}") from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.url = f"{'https' if self.config.is_ssl else 'http'}://{address(host, self._socket.getsockname()[1])}"

    def capture_signals(self) -> AbstractContextManager[None]:  # type: ignore[override]
        """The process drains all its ports together."""
        return nullcontext()

    def start(self) -> None:
        self._serving = asyncio.create_task(self.serve([self._socket]))

    async def stop(self) -> None:
        self.should_exit = True
        await self._serving
