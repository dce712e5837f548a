"""The gRPC clients, against real servers on loopback."""

import asyncio
import socket
import subprocess
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import grpc
import pytest

from boxsplitgen import AsyncClient, Client, limits
from boxsplitgen.errors import DamagedDesign, DeadlineExceeded, InvalidArgument, ModelVersionMismatch, Unavailable
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen.operations import Pipeline
from boxsplitgen.rpcs import RPCS
from boxsplitgen.v1.design_pb2 import Design


@contextmanager
def breaking_server(after, credentials=None):
    """Serves the real pipeline's streams, and breaks each kind once, when `after(replies so far)` holds."""
    pipeline, calls, breaks = Pipeline(OnnxModels()), [], Counter()

    def answer(rpc, request, context):
        calls.append((request.request, dict(context.invocation_metadata())))
        replies = []
        for reply in getattr(pipeline, rpc.operation)(request):
            yield reply
            replies.append(reply)
            if not breaks[rpc] and after(replies):
                breaks[rpc] += 1
                context.abort(grpc.StatusCode.UNAVAILABLE, "going away")

    server = grpc.server(ThreadPoolExecutor(2))
    for rpc in (rpc for rpc in RPCS if rpc.streams):
        handler = grpc.unary_stream_rpc_method_handler(
            partial(answer, rpc), rpc.request.FromString, rpc.response.SerializeToString
        )
        server.add_generic_rpc_handlers([grpc.method_handlers_generic_handler(rpc.service, {rpc.method: handler})])
    port = (
        server.add_secure_port("127.0.0.1:0", credentials) if credentials else server.add_insecure_port("127.0.0.1:0")
    )
    server.start()
    try:
        yield f"127.0.0.1:{port}", calls
    finally:
        server.stop(0).wait()


def test_both_clients_give_what_the_local_api_does(api, served_address, chair, chair_layout):
    async def with_asyncio():
        async with AsyncClient(served_address) as client:
            splits = [split async for split in client.split_steps(chair_layout, steps=3, seed=1)]
            return splits, await client.info(), (await client.generate(chair_layout, seed=0)).data

    splits = list(api.split(chair_layout, steps=3, seed=1).splits)
    assert asyncio.run(with_asyncio()) == (splits, api.info(), chair.data)
    with Client(served_address) as client:
        assert list(client.split(chair_layout, steps=3, seed=1).splits) == splits
        assert client.extract(chair.design).data == chair.data
        assert client.resize(chair.design, x=1) == api.resize(chair.design, x=1)


def test_errors_keep_their_type_and_field_over_the_wire(served_address, chair_layout):
    chair_layout.boxes[1].size[2] = float("nan")
    with Client(served_address) as client:
        with pytest.raises(InvalidArgument, match='box "seat": size') as caught:
            client.generate(chair_layout)
        with pytest.raises(DamagedDesign):
            client.extract(Design())
    assert caught.value.field == "layout.boxes[1].size"
    with Client(served_address, model_version="other") as client, pytest.raises(ModelVersionMismatch):
        client.split(category="chair")
    with Client(served_address, timeout=0.005) as client, pytest.raises(DeadlineExceeded):
        client.generate(category="chair")


def test_a_stopped_server_is_unavailable_within_two_seconds():
    with breaking_server(lambda replies: False) as (address, _):
        pass
    start = time.monotonic()
    with Client(address) as client, pytest.raises(Unavailable):
        client.info()
    assert time.monotonic() - start < 2


def test_a_stream_broken_inside_a_file_is_resumed_at_that_sample(api, table_layout, monkeypatch):
    monkeypatch.setattr(limits, "CHUNK_BYTES", 500)

    def inside_second_file(replies):
        return len(replies) > 1 and replies[-2].HasField("sample")

    with breaking_server(inside_second_file) as (address, calls), Client(address) as client:
        shapes = list(client.variations(table_layout, count=2, preview=True))
    resumed = calls[1][0]
    assert (resumed.seed, resumed.count, resumed.model_version) == (shapes[1].seed, 1, shapes[0].model_version)
    expected = api.variations(table_layout, seed=shapes[0].seed, count=2, preview=True)
    assert [shape.data for shape in shapes] == [shape.data for shape in expected]


def test_resumed_splits_are_not_repeated(api, chair_layout):
    async def splits(address):
        async with AsyncClient(address) as client:
            return [split async for split in client.split_steps(chair_layout, steps=4)]

    with breaking_server(lambda replies: len(replies) == 2) as (address, calls):
        received = asyncio.run(splits(address))
    assert received == list(api.split(chair_layout, steps=4, seed=calls[1][0].seed).splits)


def test_the_api_key_travels_over_tls(tmp_path):
    key, cert = tmp_path / "key.pem", tmp_path / "cert.pem"
    request = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=test"
    names = ["-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *names, "-keyout", key, "-out", cert], check=True, capture_output=True)
    credentials = grpc.ssl_server_credentials([(key.read_bytes(), cert.read_bytes())], cert.read_bytes(), True)
    with breaking_server(lambda replies: False, credentials) as (address, calls):
        with Client(address, api_key="secret", ca_file=cert, cert_file=cert, key_file=key) as client:
            assert len(list(client.split_steps(category="chair"))) == 1
        with Client(address, tls=True, retries=0) as client, pytest.raises(Unavailable):
            list(client.split_steps(category="chair"))
    assert [metadata["authorization"] for _, metadata in calls] == ["Bearer secret"]


def test_a_call_to_this_machine_takes_no_proxy(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent_proxy, breaking_server(lambda replies: False) as (address, _):
        monkeypatch.setenv("grpc_proxy", f"http://127.0.0.1:{silent_proxy.getsockname()[1]}")
        monkeypatch.setenv("no_grpc_proxy", "elsewhere.invalid")
        with Client(address, api_key="secret", timeout=20) as client:
            assert len(list(client.split_steps(category="chair"))) == 1
