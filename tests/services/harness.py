"""What the tests of the services share: tools, addresses, and ways to watch a running process."""

import json
import os
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar
from urllib.error import HTTPError
from urllib.request import HTTPSHandler, ProxyHandler, Request, build_opener

import grpc
import pytest
from grpc_health.v1.health_pb2 import HealthCheckRequest, HealthCheckResponse
from grpc_health.v1.health_pb2_grpc import HealthStub
from prometheus_client.parser import text_string_to_metric_families

from boxsplitgen.rpcs import RPC_BY_REQUEST
from boxsplitgen_services.stack import Process, stop, wait_until_ready

T = TypeVar("T")
ROOT = Path(__file__).parents[2]
BOXSPLITGEN = [sys.executable, "-m", "boxsplitgen"]
CHAIR = {"category": "chair"}


def need(*programs: str) -> None:
    """Puts what `make tools` installs on PATH. In CI, a missing program fails the test."""
    for folder in ("deploy-tools", "prometheus", "triton"):
        if (path := str(ROOT / "build" / folder / "bin")) not in os.environ["PATH"]:
            # Last, since Triton's folder has a Python of its own.
            os.environ["PATH"] += os.pathsep + path
    if missing := [program for program in programs if not shutil.which(program)]:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {', '.join(missing)}: run `make tools`")


def output(*command: object, **options: Any) -> str:
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, timeout=180, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def own_host() -> str:
    """A loopback address of its own, on which a test can use the default ports."""
    if sys.platform != "linux":
        pytest.skip("only Linux has loopback addresses to spare")
    return "127." + ".".join(str(random.SystemRandom().randint(2, 250)) for _ in range(3))


def eventually(condition: Callable[[], T], seconds: float = 90) -> T:
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"still false after {seconds} s"
        time.sleep(0.1)
    return result


def fetch(url: str, body: Any = None, headers: Mapping[str, str] = {}, **options: Any) -> tuple[int, Any, bytes]:
    """The status, headers and body. options: `method`, or `tls`, an SSL context."""
    data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
    request = Request(url, data, {"content-type": "application/json", **headers}, method=options.get("method"))
    try:
        reply = build_opener(ProxyHandler({}), HTTPSHandler(context=options.get("tls"))).open(request, timeout=60)
    except HTTPError as error:
        reply = error
    with reply:
        return reply.status, reply.headers, reply.read()


def metric(process: Process, name: str, **labels: str) -> float:
    """The sum of the series that match."""
    text = fetch(process.probe.rpartition("/")[0] + "/metrics")[2].decode()
    lines = "".join(line for line in text.splitlines(keepends=True) if line.startswith(name))
    samples = (sample for family in text_string_to_metric_families(lines) for sample in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def log_lines(process: Process, **fields: str) -> list[dict[str, Any]]:
    lines = map(json.loads, process.log.read_text().split("\n")[:-1])
    return [line for line in lines if fields.items() <= line.items()]


def stub(channel: Any, request: Any) -> Any:
    """The call that takes this request, with none of the client's retries or raised limits."""
    rpc = RPC_BY_REQUEST[type(request)]
    kind = channel.unary_stream if rpc.streams else channel.unary_unary
    return kind(rpc.path, rpc.request.SerializeToString, rpc.response.FromString)


def call(address: str, request: Any, **options: Any) -> Any:
    with grpc.insecure_channel(address) as channel:
        return stub(channel, request)(request, **{"timeout": 60, **options})


def is_serving(address: str, service: str = "") -> bool:
    with grpc.insecure_channel(address) as channel:
        return HealthStub(channel).Check(HealthCheckRequest(service=service)).status == HealthCheckResponse.SERVING


@contextmanager
def serving(folder: Path, host: str, *arguments: object, **environment: str) -> Iterator[Process]:
    """`boxsplitgen serve` with these arguments, once it is ready."""
    command = [*BOXSPLITGEN, "serve", *map(str, arguments), f"--host={host}", "--metrics-port=9464"]
    process = Process(command, folder / f"{host}.log", f"http://{host}:9464/readyz", environment)
    try:
        wait_until_ready([process])
        yield process
    finally:
        stop([process])
