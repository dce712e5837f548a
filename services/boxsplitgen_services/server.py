"""One server process, from start to drain."""

import asyncio
import signal
import sys
from concurrent.futures import ThreadPoolExecutor

from boxsplitgen.cpus import cpu_limit
from boxsplitgen_services import logs
from boxsplitgen_services.call import Backend
from boxsplitgen_services.front import Front
from boxsplitgen_services.grpc_server import make_server
from boxsplitgen_services.peers import Gateway, Peer
from boxsplitgen_services.readiness import Readiness
from boxsplitgen_services.settings import Role, Settings, address
from boxsplitgen_services.tls import uvicorn_options
from boxsplitgen_services.web import HttpServer, api_app, operator_app


def _backend(settings: Settings, peers: dict[Role, Peer]) -> Backend:
    if settings.role == Role.GATEWAY:
        return Gateway(peers)
    # A gateway loads none of the geometry.
    from boxsplitgen_services.versions import Versions, open_store
    from boxsplitgen_services.workers import Workers

    return Workers(settings, Versions(open_store(settings), settings.default_version_file), peers)


def _http_servers(settings: Settings, front: Front, readiness: Readiness) -> dict[str, HttpServer]:
    servers = {}
    if settings.http_port is not None:
        app, options = api_app(front, settings.origins), uvicorn_options(settings.tls)
        options["timeout_graceful_shutdown"] = settings.drain_seconds
        servers["http"] = HttpServer(app, settings.host, settings.http_port, "--http-port", **options)
    if settings.metrics_port is not None:
        app = operator_app(lambda: readiness.ready)
        servers["metrics"] = HttpServer(app, settings.host, settings.metrics_port, "--metrics-port")
    return servers


async def _serve(settings: Settings) -> None:
    stop, loop = asyncio.Event(), asyncio.get_running_loop()
    # For large JSON and the readiness check. asyncio would size it by the host's cores.
    loop.set_default_executor(ThreadPoolExecutor(cpu_limit() + 1))
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    peers = {role: Peer(role, settings) for role in settings.peers}
    backend = _backend(settings, peers)
    front, readiness = Front(settings, backend), Readiness(settings, backend)
    server, port = make_server(settings, front, readiness.servicer)
    web = _http_servers(settings, front, readiness)

    await readiness.start()
    await server.start()
    for http in web.values():
        http.start()
    where = {"grpc": address(settings.host, port)} | {name: http.url for name, http in web.items()}
    logs.log("listening", addresses=where)
    if sys.stdout.isatty():
        print(f"gRPC at {where['grpc']}" + (f", the editor and JSON at {where['http']}" if "http" in where else ""))

    await stop.wait()
    logs.log("draining")
    await readiness.stop()
    await asyncio.gather(server.stop(settings.drain_seconds), *(http.stop() for http in web.values()))
    await backend.close()
    logs.log("stopped")


def run(settings: Settings) -> None:
    logs.configure(settings.role)
    # How long a busy worker may keep the event loop from the interpreter; the default is 5 ms.
    sys.setswitchinterval(0.001)
    if sys.platform == "win32":
        asyncio.run(_serve(settings))
    else:
        import uvloop

        uvloop.run(_serve(settings))
