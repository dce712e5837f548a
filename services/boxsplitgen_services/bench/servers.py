"""The servers that a benchmark starts on loopback, and stops again."""

import json
import secrets
import shutil
import socket
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from google.protobuf import text_format
from tritonclient.grpc.model_config_pb2 import ModelConfig

from boxsplitgen import Client
from boxsplitgen.models.manifest import FILE_NAME, find_repository
from boxsplitgen_services import store
from boxsplitgen_services.bench.commands import BOXSPLITGEN
from boxsplitgen_services.settings import PORTS, Role
from boxsplitgen_services.stack import METRICS_PORTS, Process, Stack, stop, wait_until_ready

UNBATCHED = "unbatched"
NO_TRITON = "tritonserver is not on PATH; scripts/install-triton installs it"


@dataclass(frozen=True)
class Target:
    """An interface. pids: the processes that do its work. metrics: the URLs of their series."""

    api: Any
    pids: list[int] = field(default_factory=list)
    metrics: list[str] = field(default_factory=list)


def has_triton() -> bool:
    return shutil.which("tritonserver") is not None


def _free_ports(count: int) -> list[int]:
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


@contextmanager
def one_process(folder: Path, models: Path | None) -> Iterator[tuple[Target, str]]:
    """`boxsplitgen serve` over gRPC, and its HTTP address."""
    grpc, http, metrics = _free_ports(3)
    flags = [f"--port={grpc}", f"--http-port={http}", f"--metrics-port={metrics}"]
    command = [*BOXSPLITGEN, "serve", *flags, f"--models={find_repository(models)}"]
    process = Process(command, folder / f"serve-{grpc}.log", f"http://127.0.0.1:{metrics}/readyz")
    try:
        wait_until_ready([process])
        with Client(f"127.0.0.1:{grpc}") as client:
            yield Target(client, [process.child.pid], [f"http://127.0.0.1:{metrics}/metrics"]), f"127.0.0.1:{http}"
    finally:
        stop([process])


@contextmanager
def on_triton(folder: Path, models: Path | None) -> Iterator[tuple[Target, Stack]]:
    """One of each service, and Triton. They have a loopback address of their own, so no port is taken."""
    host = "127." + ".".join(str(2 + secrets.randbelow(250)) for _ in range(3))
    with Stack(folder / "stack", host, prometheus=False) as stack:
        stack.start(models)
        pids = [process.child.pid for process in stack.processes.values()]
        with Client(f"{host}:{PORTS[Role.GATEWAY]}") as client:
            yield Target(client, pids, [f"http://{host}:{port}/metrics" for port in METRICS_PORTS.values()]), stack


def publish_unbatched(stack: Stack, models: Path | None) -> None:
    """The same models as another version, with dynamic batching off."""
    copy = shutil.copytree(find_repository(models), stack.folder / UNBATCHED)
    for file in copy.glob("*/config.pbtxt"):
        config = text_format.Parse(file.read_text(), ModelConfig())
        config.ClearField("dynamic_batching")
        file.write_text(text_format.MessageToString(config))
    (copy / FILE_NAME).write_text(json.dumps(json.loads((copy / FILE_NAME).read_text()) | {"version": UNBATCHED}))
    store.add_version(copy, stack.store)
