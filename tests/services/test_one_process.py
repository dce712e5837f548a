"""`boxsplitgen serve` as one process: its two protocols, its guards and its manners."""

import base64
import json
import shutil
import socket
import struct
import subprocess
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import grpc
import pytest
from harness import BOXSPLITGEN, CHAIR, call, eventually, fetch, is_serving, log_lines, metric, own_host, serving, stub

import boxsplitgen_services
from boxsplitgen import Client, Layout, Local, errors
from boxsplitgen.cpus import cpu_limit
from boxsplitgen.models.manifest import find_repository
from boxsplitgen.status import from_rpc_error
from boxsplitgen.v1.info_service_pb2 import GetInfoRequest, GetInfoResponse
from boxsplitgen.v1.shape_service_pb2 import StreamGenerateShapeRequest
from boxsplitgen_services.stack import Process, wait_until_ready

KEY, OTHER_KEY, WRONG_KEY = "first-s3cret", "second-s3cret", "wrong-s3cret"
SHOP = "https://shop.example.com"
INFO, SPLIT, SHAPE = "InfoService/GetInfo", "SplitService/SplitBoxes", "ShapeService/GenerateShape"


@dataclass
class Server:
    process: Process
    host: str
    default_file: Path

    def post(self, method: str, body: Any, headers: dict[str, str] | None = None) -> tuple[int, Any, bytes]:
        url = f"http://{self.host}:8080/boxsplitgen.v1.{method}"
        return fetch(url, body, {"authorization": f"Bearer {KEY}"} | (headers or {}))

    def client(self, **options: Any) -> Client:
        return Client(f"{self.host}:50051", **{"api_key": KEY, **options})


@pytest.fixture(scope="module")
def server(tmp_path_factory: pytest.TempPathFactory, new_models: Path) -> Iterator[Server]:
    folder, host = tmp_path_factory.mktemp("serve"), own_host()
    models = [f"--models={path}" for path in (find_repository(), new_models)]
    flags = [*models, f"--allow-origin={SHOP}/", f"--default-version-file={folder / 'default'}"]
    (folder / "keys").write_text(f"\ufeff# {WRONG_KEY}, withdrawn\n{OTHER_KEY}\n", "utf-8")
    flags.append(f"--api-keys-file={folder / 'keys'}")
    with serving(folder, host, *flags, BOXSPLITGEN_API_KEYS=f"spare-s3cret, {KEY}") as process:
        yield Server(process, host, folder / "default")


def test_json_gives_the_same_file_as_the_library(server: Server, api: Local) -> None:
    status, _, body = server.post(SHAPE, {"layout": CHAIR, "seed": 3})
    assert status == 200
    assert base64.b64decode(json.loads(body)["samples"][0]["mesh"]["data"]) == api.generate(**CHAIR, seed=3).data


def test_http_takes_binary_messages(server: Server, api: Local) -> None:
    _, _, body = server.post(INFO, b"", {"content-type": "application/proto"})
    assert GetInfoResponse.FromString(body) == api.info()


def _events(server: Server, request: dict[str, Any]) -> list[tuple[int, Any]]:
    message = json.dumps({"request": request}).encode()
    body, kind = struct.pack(">BI", 0, len(message)) + message, {"content-type": "application/connect+json"}
    data, events = server.post("SplitService/StreamSplitBoxes", body, kind)[2], []
    while data:
        flags, length = struct.unpack(">BI", data[:5])
        events.append((flags, json.loads(data[5 : 5 + length])))
        data = data[5 + length :]
    return events


def test_http_streams_end_with_their_outcome(server: Server) -> None:
    *events, end = _events(server, {"layout": CHAIR, "steps": 2})
    assert [(flags, "split" in event) for flags, event in events] == [(0, True), (0, True), (0, False)]
    assert end == (2, {})
    ((flags, end),) = _events(server, {"layout": {"category": "teapot"}})
    assert (flags, end["error"]["code"]) == (2, "invalid_argument")


@pytest.mark.parametrize(
    ("body", "named"),
    [
        (b"{", "not a valid"),
        (b"[]", "must be an object"),
        (b"\xff", "not a valid"),
        (b"[" * 100_000, "not a valid"),
        ({"layuot": {}}, "layuot"),
        ({"layout": {"\ud800": 1}}, "not valid text"),
        ({"layout": 3}, "layout"),
        ({"layout": CHAIR, "seed": -1}, "seed"),
        ({"layout": CHAIR | {"boxes": [{"id": "seat", "center": [0, 0, 0], "size": [1, "NaN", 1]}]}}, "seat"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_json_is_named(server: Server, body: Any, named: str) -> None:
    status, _, reply = server.post(SPLIT, body)
    error = json.loads(reply)
    assert (status, error["code"], error["details"][0]["type"]) == (400, "invalid_argument", "google.rpc.ErrorInfo")
    assert named in error["message"]


def test_a_request_past_a_limit_is_refused_unparsed(server):
    many_values = b'{"data": [' + b"0," * 200_000 + b"not even JSON"
    assert b"200,000 values" in server.post("LayoutService/AbstractMesh", many_values)[2]
    with socket.create_connection((server.host, 8080), timeout=60) as connection:
        headers = (
            f"host: x\r\nauthorization: Bearer {KEY}\r\ncontent-type: application/json\r\ncontent-length: {9 << 20}"
        )
        connection.sendall(f"POST /boxsplitgen.v1.{SPLIT} HTTP/1.1\r\n{headers}\r\n\r\n".encode())
        assert connection.recv(12) == b"HTTP/1.1 400"  # with no body sent
    with server.client() as client:
        with pytest.raises(errors.InvalidArgument, match="over 8 MiB"):
            client.split(category="x" * (9 << 20))
        with pytest.raises(errors.InvalidArgument, match="STL file"):  # a file may be larger
            client.abstract(bytes(9 << 20), extension="stl")


@pytest.mark.parametrize(
    ("files", "most"),
    [
        ({"cpu.max": "150000 100000"}, 2),
        ({"cpu.max": "max 100000"}, 64),
        ({"cpu/cpu.cfs_quota_us": "300000", "cpu/cpu.cfs_period_us": "100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 64),
    ],
)
def test_the_cpu_limit_is_the_containers_quota(tmp_path, monkeypatch, files, most):
    monkeypatch.setattr("os.sched_getaffinity", lambda _: range(64), raising=False)
    (tmp_path / "cpu").mkdir()
    for name, text in files.items():
        (tmp_path / name).write_text(text + "\n")
    assert cpu_limit(tmp_path) == most


def test_bytes_that_are_no_message_are_bad_input(server: Server) -> None:
    with grpc.insecure_channel(f"{server.host}:50051") as channel, pytest.raises(grpc.RpcError) as failure:
        channel.unary_unary(f"/boxsplitgen.v1.{SPLIT}")(b"\xff\xff", metadata=[("authorization", f"Bearer {KEY}")])
    assert isinstance(from_rpc_error(failure.value), errors.InvalidArgument)


def test_calls_need_a_key_and_no_key_is_logged(server: Server) -> None:
    for key in (None, WRONG_KEY, "#", "withdrawn"):
        with server.client(api_key=key) as client, pytest.raises(errors.Unauthenticated):
            client.info()
    assert server.post(INFO, {}, {"authorization": f"Bearer {WRONG_KEY}"})[0] == 401
    assert server.post(INFO, {}, {"authorization": f"bearer {OTHER_KEY}"})[0] == 200
    assert len(log_lines(server.process, code="UNAUTHENTICATED")) >= 3
    assert "s3cret" not in server.process.log.read_text()


def test_health_and_the_editor_need_no_key(server: Server) -> None:
    assert is_serving(f"{server.host}:50051", "boxsplitgen.v1.ShapeService")
    status, _, page = fetch(f"http://{server.host}:8080/")
    assert (status, page) == (
        200,
        Path(boxsplitgen_services.__file__).with_name("static").joinpath("index.html").read_bytes(),
    )


def test_only_the_own_and_allowed_origins_may_call(server: Server) -> None:
    own, stranger = f"http://{server.host}:8080", "https://other.example.com"
    statuses = [server.post(INFO, {}, {"origin": origin})[0] for origin in (own, SHOP, stranger, "null")]
    assert statuses == [200, 200, 403, 403]
    # The one kind of POST that a browser sends without asking first.
    assert server.post(INFO, {}, {"content-type": "text/plain"})[0] == 415
    for origin, granted in ((SHOP, SHOP), (stranger, None)):
        asking = {"origin": origin, "access-control-request-method": "POST"}
        headers = fetch(f"{own}/boxsplitgen.v1.{INFO}", None, asking, method="OPTIONS")[1]
        assert headers["access-control-allow-origin"] == granted


def test_a_users_text_stays_text_and_makes_no_series(server: Server) -> None:
    def series() -> set[str]:
        lines = fetch(f"http://{server.host}:9464/metrics")[2].decode().splitlines()
        return {line.rpartition(" ")[0] for line in lines}

    server.post(SPLIT, {"layout": {"category": "teapot"}})
    before, text = series(), '<b>&"../x\n\x1b[2J'
    _, headers, _ = server.post(SPLIT, {"layout": {"category": text}}, {"x-request-id": '<b>&"../x'})
    server.post("Nothing/Here", {})
    (line,) = log_lines(server.process, request_id=headers["x-request-id"])
    assert headers["x-request-id"].isalnum()
    assert "<b>&" in line["message"]
    assert line["message"].isprintable()
    assert series() == before


def test_versions_stand_side_by_side_in_one_process(server: Server, api: Local) -> None:
    shipped = api.info().model_version
    with server.client() as client, server.client(model_version="new") as pinned:
        assert (client.info().model_version, pinned.split(**CHAIR).model_version) == (shipped, "new")
        for version in ("new", shipped):
            server.default_file.write_text(version)
            eventually(lambda: client.info().model_version == version)  # noqa: B023
    with server.client(model_version="other") as client, pytest.raises(errors.ModelVersionMismatch):
        client.info()


def test_http_deadlines_and_hang_ups_stop_the_work(server: Server) -> None:
    long = {"layout": CHAIR, "count": 100}
    assert server.post(SHAPE, long, {"connect-timeout-ms": "50"})[0] == 504
    body = json.dumps(long)
    with socket.create_connection((server.host, 8080)) as connection:
        headers = f"host: x\r\nauthorization: Bearer {KEY}\r\ncontent-type: application/json\r\nx-request-id: gone"
        request = f"POST /boxsplitgen.v1.{SHAPE} HTTP/1.1\r\n{headers}\r\ncontent-length: {len(body)}\r\n\r\n{body}"
        connection.sendall(request.encode())
        eventually(lambda: metric(server.process, "boxsplitgen_in_flight"))
    assert eventually(lambda: log_lines(server.process, request_id="gone"))[0]["code"] == "CANCELLED"


def test_a_keyless_server_refuses_a_rebound_name_and_drains_on_sigterm(tmp_path: Path) -> None:
    host, request = own_host(), StreamGenerateShapeRequest(request={"layout": Layout(**CHAIR), "seed": 0, "count": 4})
    with serving(tmp_path, host) as process, grpc.insecure_channel(f"{host}:50051") as channel:
        for name, status in (("other.example.com:8080", 403), ("localhost:8080", 200), (f"{host}:8080", 200)):
            page = {"host": name, "origin": f"http://{name}"}
            assert fetch(f"http://{host}:8080/boxsplitgen.v1.{INFO}", {}, page)[0] == status
        assert "torch" not in Path(f"/proc/{process.child.pid}/maps").read_text()

        events = stub(channel, request)(request)
        first = next(events)
        process.child.terminate()
        assert [event.seed for event in (first, *events) if event.HasField("sample")] == [0, 1, 2, 3]
        assert process.child.wait(60) == 0
        with pytest.raises(grpc.RpcError):
            call(f"{host}:50051", GetInfoRequest())


def test_an_interrupt_ends_the_wait_for_a_process(tmp_path: Path) -> None:
    process, interrupted = Process(["sleep", "60"], tmp_path / "log", f"http://{own_host()}:9464/"), threading.Event()
    interrupted.set()
    try:
        with pytest.raises(errors.Cancelled):
            wait_until_ready([process], unless=interrupted)
    finally:
        process.kill()


def _refusal(*flags: str) -> str:
    done = subprocess.run([*BOXSPLITGEN, "serve", *flags], capture_output=True, text=True, timeout=60)
    (line,) = done.stderr.splitlines()
    assert done.returncode == 2
    return line


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        # With no such models, it could not start listening even if the guard were gone.
        (["--host=0.0.0.0", "--models=nowhere"], "--open"),
        (["--triton=127.0.0.1:1", "--models=nowhere"], "not both"),
        (["gateway", "--pivot=nowhere"], "HOST:PORT"),
        ([f"--tls-cert={__file__}"], "--tls-key"),
        (["gateway", f"--tls-cert={__file__}", f"--tls-key={__file__}"], "PEM"),
        (["--api-keys-file=/dev/null"], "no API key"),
        ([f"--api-keys-file={__file__}", "--models=nowhere"], "without spaces"),
        ([f"--peer-tls-cert={__file__}", f"--peer-tls-key={__file__}", "--models=nowhere"], "--peer-ca"),
    ],
)
def test_unsafe_or_wrong_settings_end_in_one_line(flags: list[str], advice: str) -> None:
    assert advice in _refusal(*flags)


def test_a_taken_port_is_named(server: Server) -> None:
    assert "--http-port" in _refusal("gateway", f"--host={server.host}", "--port=0")


def test_a_damaged_model_stops_the_server_before_it_listens(new_models: Path, tmp_path: Path) -> None:
    models = shutil.copytree(new_models, tmp_path / "models")
    (models / "pivot/1/model.onnx").write_bytes(b"half a file")
    assert "the pivot model" in _refusal(f"--models={models}", "--port=0", "--http-port=0")
