"""Triton, the four services, the gateway and Prometheus as processes on this machine. `make stack` runs it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Self
from urllib.request import ProxyHandler, build_opener

import typer

from boxsplitgen.errors import BoxSplitGenError, Cancelled, Unavailable
from boxsplitgen.models.manifest import find_repository
from boxsplitgen_services import store
from boxsplitgen_services.settings import CALLS, HTTP_PORT, PORTS, STAGES, Role

TRITON_PORT, TRITON_METRICS_PORT, PROMETHEUS_PORT = 8001, 8002, 9090
METRICS_PORTS = {role: 9464 + index for index, role in enumerate((Role.GATEWAY, *STAGES))}
REPLICA_STEP = 100  # between the ports of one replica and the next
DIRECT = build_opener(ProxyHandler({}))


class Process:
    """One program with its log. It leads a process group, so that its helpers end with it."""

    def __init__(self, command: Sequence[str], log: Path, probe: str, environment: Mapping[str, str] = {}) -> None:
        self.command, self.log, self.probe, self._environment = list(command), log, probe, environment
        if not shutil.which(command[0]):
            raise Unavailable(f"{command[0]} is not on PATH; `make stack` installs it")
        self.start()

    def start(self) -> None:
        with self.log.open("ab") as log:
            environment = {**os.environ, **self._environment}
            self.child = subprocess.Popen(self.command, stdout=log, stderr=log, env=environment, process_group=0)

    def is_ready(self) -> bool:
        try:
            with DIRECT.open(self.probe, timeout=5):
                return True
        except OSError:
            return False

    def check_running(self) -> None:
        if self.child.poll() is not None:
            last = self.log.read_text(errors="replace").strip().splitlines()[-3:]
            raise Unavailable(f"{self.log.stem} ended; {self.log} closes with: {' '.join(last)}")

    def kill(self) -> None:
        with suppress(ProcessLookupError):
            os.killpg(self.child.pid, signal.SIGKILL)
        self.child.wait()


def wait_until_ready(processes: Sequence[Process], seconds: float = 180, unless: threading.Event | None = None) -> None:
    deadline = time.monotonic() + seconds
    for process in processes:
        while not process.is_ready():
            if unless and unless.is_set():
                raise Cancelled("interrupted while starting")
            for any_process in processes:
                any_process.check_running()
            if time.monotonic() > deadline:
                raise Unavailable(f"{process.log.stem} is not ready after {seconds} s; see {process.log}")
            time.sleep(0.1)


def stop(processes: Sequence[Process], seconds: float = 30) -> None:
    deadline = time.monotonic() + seconds
    for process in processes:
        process.child.terminate()
    for process in processes:
        with suppress(subprocess.TimeoutExpired):
            process.child.wait(max(deadline - time.monotonic(), 0))
        process.kill()


class Stack:
    """Processes are named as `pivot-0`. Their logs, the model store and Prometheus's data go in `folder`."""

    def __init__(
        self,
        folder: Path,
        host: str = "127.0.0.1",
        replicas: int = 1,
        rules: Path | None = None,
        prometheus: bool = True,
    ) -> None:
        self.folder, self.host, self.replicas, self._rules = folder.resolve(), host, range(replicas), rules
        self.store, self._with_prometheus = self.folder / "store", prometheus
        self.processes: dict[str, Process] = {}
        self._shared_memory = f"boxsplitgen-{os.getpid()}-{host}-"

    def addresses(self, port: int) -> list[str]:
        return [f"{self.host}:{port + REPLICA_STEP * replica}" for replica in self.replicas]

    def _start(self, name: str, command: list[str], probe: str) -> None:
        log = self.folder / f"{name}.log"
        log.unlink(missing_ok=True)
        self.processes[name] = Process(command, log, f"http://{self.host}:{probe}")

    def _start_triton(self, replica: int) -> None:
        port, metrics = (base + REPLICA_STEP * replica for base in (TRITON_PORT, TRITON_METRICS_PORT))
        command = [
            "tritonserver",
            f"--model-repository={self.store / store.MODELS}",
            *("--model-control-mode=poll", "--repository-poll-secs=1", "--disable-auto-complete-config"),
            *("--allow-http=false", f"--grpc-address={self.host}", f"--grpc-port={port}"),
            *(f"--metrics-address={self.host}", f"--metrics-port={metrics}"),
            f"--backend-config=python,shm-region-prefix-name={self._shared_memory}{replica}-",
        ]
        # Triton opens its ports once the models are loaded.
        self._start(f"triton-{replica}", command, f"{metrics}/metrics")

    def _start_service(self, role: Role, replica: int) -> None:
        step = REPLICA_STEP * replica
        flags: dict[str, object] = {"host": self.host, "port": PORTS[role] + step}
        flags |= {"metrics-port": METRICS_PORTS[role] + step}
        flags |= {peer: ",".join(self.addresses(PORTS[peer])) for peer in CALLS.get(role, ())}
        if role == Role.GATEWAY:
            flags["http-port"] = HTTP_PORT + step
        else:
            flags["triton"] = ",".join(self.addresses(TRITON_PORT))
            flags["default-version-file"] = self.store / store.DEFAULT
        command = [sys.executable, "-m", "boxsplitgen", "serve", role, *(f"--{k}={v}" for k, v in flags.items())]
        self._start(f"{role}-{replica}", command, f"{flags['metrics-port']}/readyz")

    def _start_prometheus(self) -> None:
        jobs = {
            "boxsplitgen": [address for port in METRICS_PORTS.values() for address in self.addresses(port)],
            "triton": self.addresses(TRITON_METRICS_PORT),
        }
        config = {
            "global": {"scrape_interval": "5s", "evaluation_interval": "5s"},
            "rule_files": [str(self._rules.resolve())] if self._rules else [],
            "scrape_configs": [{"job_name": job, "static_configs": [{"targets": jobs[job]}]} for job in jobs],
        }
        (self.folder / "prometheus.json").write_text(json.dumps(config, indent=2))
        command = [
            "prometheus",
            f"--config.file={self.folder / 'prometheus.json'}",
            f"--storage.tsdb.path={self.folder / 'prometheus'}",
            f"--web.listen-address={self.host}:{PROMETHEUS_PORT}",
        ]
        self._start("prometheus", command, f"{PROMETHEUS_PORT}/-/ready")

    def start(self, models: Path | None = None, unless: threading.Event | None = None) -> None:
        with socket.socket() as trial:
            # Another stack's processes would answer this one's probes.
            if trial.connect_ex((self.host, PORTS[Role.GATEWAY])) == 0:
                raise Unavailable(f"{self.host}:{PORTS[Role.GATEWAY]} is in use; stop the server that has it")
        version = store.add_version(find_repository(models), self.store)
        store.set_default(self.store, version)
        store.remove_others(self.store, [version])
        for replica in self.replicas:
            self._start_triton(replica)
            for role in METRICS_PORTS:
                self._start_service(role, replica)
        if self._with_prometheus:
            self._start_prometheus()
        wait_until_ready(list(self.processes.values()), unless=unless)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        # Callers go before what they call, so that calls in flight can finish.
        for kind in (Role.GATEWAY, Role.SHAPE, Role.SPLIT, ""):
            stop([self.processes.pop(name) for name in list(self.processes) if name.startswith(kind)])
        for left in Path("/dev/shm").glob(self._shared_memory + "*"):  # by a Triton that was killed
            left.unlink(missing_ok=True)


def main(
    folder: Annotated[Path, typer.Option(help="For the logs, the model store and Prometheus's data.")],
    rules: Annotated[Path | None, typer.Option(help="Alert rules for Prometheus.")] = None,
    models: Annotated[Path | None, typer.Option(help="A model repository; the shipped one by default.")] = None,
    host: Annotated[str, typer.Option(help="A loopback address.")] = "127.0.0.1",
    replicas: Annotated[int, typer.Option(help="Of each service, and of Triton.", min=1, max=8)] = 1,
) -> None:
    """Run the whole stack until Ctrl-C."""
    if not host.startswith("127."):
        raise typer.BadParameter("Triton and Prometheus take no keys, so the stack stays on loopback")
    interrupted = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: interrupted.set())
    try:
        with Stack(folder, host, replicas, rules) as stack:
            stack.start(models, unless=interrupted)
            print(f"gRPC          {host}:{PORTS[Role.GATEWAY]}\neditor, JSON  http://{host}:{HTTP_PORT}")
            print(f"Prometheus    http://{host}:{PROMETHEUS_PORT}\nlogs          {folder}")
            print("Ready. Ctrl-C stops it all.", flush=True)
            interrupted.wait()
    except BoxSplitGenError as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    typer.run(main)
