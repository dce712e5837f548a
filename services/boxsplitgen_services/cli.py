"""The `serve` and `publish` commands. Their heavy imports wait until they run."""

import os
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from boxsplitgen.cpus import cpu_limit
from boxsplitgen.errors import InvalidArgument
from boxsplitgen_services.settings import CALLS, HTTP_PORT, PORTS, Role, Settings, Tls


def _option(name: str, panel: str, text: str, **rules: Any) -> Any:
    """A flag that the environment can set too."""
    variable = "BOXSPLITGEN_" + name.upper().replace("-", "_")
    return Option(f"--{name}", envvar=variable, help=text, rich_help_panel=panel, **rules)


def _file(name: str, text: str) -> Any:
    return _option(name, "Access", text, exists=True, dir_okay=False)


def _port(name: str, text: str) -> Any:
    return _option(name, "Addresses", text, min=0, max=65535)


def _peer(name: str) -> Any:
    return _option(name, "Addresses", f"The {name} service: HOST:PORT, or several IP:PORT with commas.")


def _keys_in(text: str) -> list[str]:
    """One a line, or between commas. A line that starts with # is a comment."""
    lines = [line for line in text.splitlines() if not line.lstrip().startswith("#")]
    return [key.strip() for key in ",".join(lines).split(",") if key.strip()]


def _api_keys(file: Path | None) -> list[str]:
    """Never a flag's value, which every user of the machine could read."""
    stored = _keys_in(file.read_text("utf-8-sig", errors="replace")) if file else []
    if file and not stored:
        raise InvalidArgument(f"{file}: holds no API key")
    return _keys_in(os.environ.get("BOXSPLITGEN_API_KEYS", "")) + stored


def serve(
    role: Annotated[Role, Argument(envvar="BOXSPLITGEN_ROLE", help="Everything, or one service.")] = Role.ALL,
    host: Annotated[str, _option("host", "Addresses", "Any but loopback needs API keys, or --open.")] = "127.0.0.1",
    port: Annotated[int | None, _port("port", "gRPC: 50051, or 50052-50055 for pivot to mesh. 0 picks one.")] = None,
    http_port: Annotated[int | None, _port("http-port", "JSON and the editor: 8080 for all and gateway.")] = None,
    metrics_port: Annotated[int | None, _port("metrics-port", "/metrics, /readyz and /livez; off if unset.")] = None,
    pivot: Annotated[str, _peer("pivot")] = f"127.0.0.1:{PORTS[Role.PIVOT]}",
    split: Annotated[str, _peer("split")] = f"127.0.0.1:{PORTS[Role.SPLIT]}",
    shape: Annotated[str, _peer("shape")] = f"127.0.0.1:{PORTS[Role.SHAPE]}",
    mesh: Annotated[str, _peer("mesh")] = f"127.0.0.1:{PORTS[Role.MESH]}",
    models: Annotated[
        list[Path] | None, _option("models", "Models", "A model repository; repeat it for more versions.")
    ] = None,
    triton: Annotated[str | None, _option("triton", "Models", "Run the models on this Triton, over gRPC.")] = None,
    default_version_file: Annotated[
        Path | None, _option("default-version-file", "Models", "Names the default version; watched for changes.")
    ] = None,
    workers: Annotated[int | None, _option("workers", "Load", "Calls at work; follows the CPU limit.", min=1)] = None,
    queue: Annotated[int, _option("queue", "Load", "Calls that may wait; more are refused.", min=0)] = 128,
    max_seconds: Annotated[float, _option("max-seconds", "Load", "The longest deadline.", min=0.001)] = 300,
    drain_seconds: Annotated[float, _option("drain-seconds", "Load", "Time to finish calls on SIGTERM.", min=0)] = 25,
    api_keys_file: Annotated[Path | None, _file("api-keys-file", "One key a line; or BOXSPLITGEN_API_KEYS.")] = None,
    open_to_all: Annotated[bool, _option("open", "Access", "Serve other machines without API keys.")] = False,
    allow_origin: Annotated[
        list[str] | None, _option("allow-origin", "Access", "A web origin whose pages may call; repeatable.")
    ] = None,
    tls_cert: Annotated[Path | None, _file("tls-cert", "Serve TLS with this PEM chain.")] = None,
    tls_key: Annotated[Path | None, _file("tls-key", "The certificate's private key.")] = None,
    tls_client_ca: Annotated[Path | None, _file("tls-client-ca", "Demand client certificates from this CA.")] = None,
    peer_tls_cert: Annotated[Path | None, _file("peer-tls-cert", "Show this to other services and Triton.")] = None,
    peer_tls_key: Annotated[Path | None, _file("peer-tls-key", "That certificate's private key.")] = None,
    peer_ca: Annotated[Path | None, _file("peer-ca", "Call other services over TLS, trusting this CA.")] = None,
    triton_ca: Annotated[Path | None, _file("triton-ca", "Call Triton over TLS, trusting this CA.")] = None,
) -> None:
    """Serve the API over gRPC and as JSON over HTTP, with the editor."""
    if http_port is None and role in (Role.ALL, Role.GATEWAY):
        http_port = HTTP_PORT
    peers = {Role.PIVOT: pivot, Role.SPLIT: split, Role.SHAPE: shape, Role.MESH: mesh}
    # A worker that waits for another process leaves its core free.
    per_core = 8 if triton or role in CALLS else 1
    settings = Settings(
        role=role,
        host=host,
        port=PORTS[role] if port is None else port,
        http_port=http_port,
        metrics_port=metrics_port,
        peers={peer: peers[peer] for peer in CALLS.get(role, ())},
        models=models or [],
        triton=triton,
        default_version_file=default_version_file,
        workers=workers or per_core * max(cpu_limit(), 2),
        queue=queue,
        max_seconds=max_seconds,
        drain_seconds=drain_seconds,
        origins=[origin.rstrip("/").lower() for origin in allow_origin or []],
        open=open_to_all,
        tls=Tls(tls_cert, tls_key, tls_client_ca, peer_tls_cert, peer_tls_key, peer_ca, triton_ca),
        api_keys=_api_keys(api_keys_file),
        peer_api_key=os.environ.get("BOXSPLITGEN_PEER_API_KEY", "").strip(),
    )
    # The arrays are small, so BLAS threads would only spin; gRPC's own log lines are not JSON.
    for name, value in {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1", "GRPC_VERBOSITY": "ERROR"}.items():
        os.environ.setdefault(name, value)

    from boxsplitgen_services.server import run

    run(settings)


def publish(
    to: Annotated[Path, Option(help="The model store. Triton serves its `models` folder.", file_okay=False)],
    repositories: Annotated[
        list[Path] | None, Argument(help="Model repositories, as `export` writes them; the shipped one by default.")
    ] = None,
    default: Annotated[bool, Option("--default", help="Name the first one in the store's `default` file.")] = False,
    prune: Annotated[bool, Option("--prune", help="Remove every other version but the default.")] = False,
) -> None:
    """Put model versions side by side for Triton, and print their names."""
    from boxsplitgen.models.manifest import find_repository
    from boxsplitgen_services import store

    sources = [find_repository(path) for path in repositories] if repositories else [find_repository()]
    versions = [store.add_version(source, to) for source in sources]
    if default:
        store.set_default(to, versions[0])
    if prune:
        store.remove_others(to, versions)
    print("\n".join(versions))
