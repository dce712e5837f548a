"""Lost replicas, new weights and too much load."""

import asyncio
import itertools
import statistics
import threading
import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import grpc
import pytest
from harness import BOXSPLITGEN, CHAIR, call, eventually, is_serving, metric, output, own_host, serving, stub

from boxsplitgen import Client, Local, Shape, errors
from boxsplitgen.v1.shape_service_pb2 import GenerateShapeRequest
from boxsplitgen_services.settings import PORTS, STAGES, Role
from boxsplitgen_services.stack import TRITON_PORT, Process, Stack, stop, wait_until_ready

from .watching import logged, replicas

CALLERS, SAMPLES, MOST_STREAMS = 4, 3, 400
ROOM = 4  # calls that the overloaded service holds


class Load:
    """Callers that each read one stream of shapes after another."""

    def __init__(self, client: Client, callers: int, pause: float) -> None:
        self.streams: list[list[Shape]] = []
        self.over, self.threads = threading.Event(), ThreadPoolExecutor(callers)
        self._client, self._pause, self._seeds = client, pause, itertools.count(step=SAMPLES)
        self.callers: list[Future[None]] = [self.threads.submit(self._call) for _ in range(callers)]

    def _call(self) -> None:
        while not self.over.wait(self._pause) and (seed := next(self._seeds)) < SAMPLES * MOST_STREAMS:
            shapes = list(self._client.variations(**CHAIR, seed=seed, count=SAMPLES, preview=True))
            assert [shape.seed for shape in shapes] == list(range(seed, seed + SAMPLES))
            assert len({shape.model_version for shape in shapes}) == 1
            self.streams.append(shapes)

    def wait_for(self, streams: int) -> None:
        wanted = len(self.streams) + streams
        eventually(lambda: len(self.streams) >= wanted or any(caller.done() for caller in self.callers))


@contextmanager
def under_load(client: Client, callers: int = CALLERS, pause: float = 0) -> Iterator[Load]:
    """Fails if any call does."""
    load = Load(client, callers, pause)
    try:
        yield load
    finally:
        load.over.set()
        load.threads.shutdown()
        for caller in load.callers:
            caller.result()


@pytest.mark.parametrize("role", [*STAGES, Role.GATEWAY, "triton"])
def test_killing_one_replica_fails_no_call(stack: Stack, client: Client, role: str) -> None:
    victim = stack.processes[f"{role}-0"]
    counter = "nv_inference_count" if role == "triton" else "boxsplitgen_requests_total"
    before = metric(victim, counter)
    with under_load(client) as load:
        eventually(lambda: metric(victim, counter) > before)
        if role in (Role.GATEWAY, Role.SHAPE):  # these hold the streams
            eventually(lambda: metric(victim, "boxsplitgen_in_flight"))
        victim.kill()
        load.wait_for(CALLERS)
    print(f"{role}: {len(load.streams)} streams, none failed")
    assert len(load.streams) >= CALLERS


def test_without_triton_calls_fail_fast_and_then_recover(stack: Stack, client: Client) -> None:
    gateway, (first, only) = stack.addresses(50051)[0], replicas(stack, "triton")
    # The first one leaves as in a rolling update: it stays connected, and refuses calls while it unloads.
    with under_load(client, callers=2) as load:
        load.wait_for(1)
        stop([first])
    only.kill()
    for moment in ("at once", "once health has followed"):
        started = time.monotonic()
        with pytest.raises(errors.Unavailable):
            client.generate(**CHAIR)
        print(f"{moment}: UNAVAILABLE after {(seconds := time.monotonic() - started):.2f} s, retries included")
        assert seconds < 2
        eventually(
            lambda: not any(is_serving(address) for port in set(PORTS.values()) for address in stack.addresses(port))
        )
    only.start()
    wait_until_ready([only])
    started = time.monotonic()
    eventually(lambda: is_serving(gateway))
    assert client.generate(**CHAIR).data
    print(f"a shape {time.monotonic() - started:.1f} s after Triton was back")


def test_a_stage_drains_its_stream_on_sigterm(stack: Stack) -> None:
    process, address = stack.processes["shape-0"], stack.addresses(PORTS[Role.SHAPE])[0]
    with Client(address, retries=0) as direct:
        shapes = direct.variations(**CHAIR, seed=0, count=4, preview=True)
        next(shapes)
        process.child.terminate()
        assert [shape.seed for shape in shapes] == [1, 2, 3]
    # Well short of --drain-seconds: the gateways' health streams must not hold it up.
    assert process.child.wait(20) == 0


def test_a_rollout_and_its_rollback_fail_no_call(stack: Stack, client: Client, api: Local, new_models: Path) -> None:
    old = api.info().model_version
    stages = [process for stage in STAGES for process in replicas(stack, stage)]

    def switch(version: str, *repository: Path) -> None:
        assert output(*BOXSPLITGEN, "publish", *repository, "--to", stack.store, "--default") == version + "\n"
        eventually(lambda: all(metric(p, "boxsplitgen_default_version", version=version) for p in stages))
        load.wait_for(4)
        assert load.streams[-1][0].model_version == version

    def loaded(triton: Process) -> bool:
        return triton.log.read_text().count("successfully loaded 'new.") >= len(list(stack.store.glob("models/new.*")))

    with under_load(client, callers=2, pause=0.5) as load:
        output(*BOXSPLITGEN, "publish", new_models, "--to", stack.store)
        eventually(lambda: all(map(loaded, replicas(stack, "triton"))), 180)
        assert client.info().model_version == old
        switch("new", new_models)
        pinned = call(stack.addresses(50051)[0], GenerateShapeRequest(layout=CHAIR, model_version=old))
        assert pinned.samples[0].model_version == old
        switch(old)
        output(*BOXSPLITGEN, "publish", "--to", stack.store, "--prune")
        assert not list(stack.store.glob("models/new.*"))
        load.wait_for(2)
    print(f"{len(load.streams)} streams, none failed")

    versions: dict[str, set[str]] = {}
    for line in (line for stage in STAGES for line in logged(stack, stage) if "request_id" in line):
        versions.setdefault(line["request_id"], set()).update(
            [line["model_version"]] if "model_version" in line else []
        )
    assert {"new"} in versions.values()
    assert all(len(seen) <= 1 for seen in versions.values())
    with Client(stack.addresses(50051)[0], model_version="new") as gone:
        eventually(lambda: _is_refused(gone))


def _is_refused(client: Client) -> bool:
    try:
        return not client.split(**CHAIR)
    except errors.ModelVersionMismatch:
        return True


async def _overload(address: str, answers: int) -> tuple[list[float], list[float]]:
    """Ten new calls for each one that is served, on a machine of any speed. Gives the served and refused times."""
    times: dict[grpc.StatusCode, list[float]] = {grpc.StatusCode.OK: [], grpc.StatusCode.RESOURCE_EXHAUSTED: []}
    request = GenerateShapeRequest(layout=CHAIR, seed=0)

    def offer(count: int) -> None:
        for _ in range(count):
            calls.create_task(one())

    async def one() -> None:
        started = time.monotonic()
        code = await stub(channel, request)(request, timeout=120).code()
        times[code].append(time.monotonic() - started)
        if code == grpc.StatusCode.OK and len(times[code]) <= answers - ROOM:
            offer(10)

    async with grpc.aio.insecure_channel(address) as channel, asyncio.TaskGroup() as calls:
        offer(10 * ROOM)
    return times[grpc.StatusCode.OK], times[grpc.StatusCode.RESOURCE_EXHAUSTED]


def test_ten_times_the_load_is_refused_at_once_in_flat_memory(stack: Stack, tmp_path: Path) -> None:
    front, back = own_host(), own_host()
    peers = {stage: ",".join(stack.addresses(PORTS[stage])) for stage in STAGES} | {Role.SHAPE: f"{back}:50054"}
    flags = [f"--{stage}={addresses}" for stage, addresses in peers.items()]
    triton = f"--triton={','.join(stack.addresses(TRITON_PORT))}"
    with (
        serving(tmp_path, back, "shape", "--workers=2", f"--queue={ROOM - 2}", triton, *flags) as shape,
        serving(tmp_path, front, "gateway", *flags) as gateway,
    ):
        memory = []
        for answers in (20, 20):  # the first round warms the allocators up
            served, refused = asyncio.run(_overload(f"{front}:50051", answers))
            memory.append(sum(metric(process, "process_resident_memory_bytes") for process in (shape, gateway)) / 2**20)
    refusal, answer = statistics.median(refused), statistics.median(served)
    print(f"{len(served)} served in {answer:.3f} s, {len(refused)} refused in {refusal:.4f} s (medians); MiB: {memory}")
    # The last calls to be served bring no new ones, so a few more than a tenth may get in.
    assert len(refused) >= 8 * len(served)
    assert refusal < answer / 5
    assert memory[1] < 1.1 * memory[0]
