"""Single calls through the gateway, and straight to each service."""

import re
from functools import partial
from pathlib import Path

import grpc
import numpy as np
import pytest
import trimesh
from harness import CHAIR, ROOT, call, eventually, is_serving, metric, need, output, stub

from boxsplitgen import Client, Design, Layout, Shape, errors, limits
from boxsplitgen.documents.designs import FORMAT_VERSION, encode_field
from boxsplitgen.geometry import field
from boxsplitgen.v1.mesh_pb2 import FORMAT_OBJ, MeshOptions
from boxsplitgen.v1.mesh_service_pb2 import ExtractMeshRequest, StreamExtractMeshRequest
from boxsplitgen.v1.pivot_service_pb2 import SelectPivotRequest
from boxsplitgen.v1.shape_service_pb2 import GenerateShapeRequest, StreamGenerateShapeRequest
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest
from boxsplitgen_services.settings import OWNERS, PORTS, STAGES, Role
from boxsplitgen_services.stack import Stack

from .watching import logged, replicas, total

LONG = GenerateShapeRequest(layout=CHAIR, count=100)


@pytest.mark.parametrize("program", ["grpcurl", "curl"])
def test_the_documented_command_gets_a_mesh(stack: Stack, program: str, tmp_path: Path) -> None:
    need(program, "jq")
    (command,) = re.findall(rf"```sh\n({program} .*?)```", (ROOT / "docs/serving.md").read_text(), re.DOTALL)
    output("bash", "-o", "pipefail", "-c", command.replace("localhost", stack.host), cwd=tmp_path)
    (file,) = tmp_path.glob("*.glb")
    assert trimesh.load_mesh(file).volume > 0


def test_each_service_answers_when_called_directly(stack: Stack, chair_layout: Layout) -> None:
    need("grpcurl")
    pivot, split, shape, mesh = addresses = [stack.addresses(PORTS[stage])[0] for stage in STAGES]
    assert call(pivot, SelectPivotRequest(layout=chair_layout)).suggestions
    assert len(call(split, SplitBoxesRequest(layout=CHAIR, steps=3)).samples[0].layout.boxes) == 4
    (sample,) = call(shape, GenerateShapeRequest(layout=chair_layout, seed=0)).samples
    assert call(mesh, ExtractMeshRequest(design=sample.design)).mesh.data == sample.mesh.data
    for stage, address in zip(STAGES, addresses, strict=True):
        listed = [name for name in output("grpcurl", "-plaintext", address, "list").split() if name in OWNERS]
        assert f"boxsplitgen.v1.{stage.title()}Service" in listed
        assert all(OWNERS[name] == stage and is_serving(address, name) for name in listed)


def test_every_padded_length_and_the_encoder_run_on_triton(client: Client, chair: Shape) -> None:
    for count in (17, 33, 64):
        boxes = [{"center": [i, 0, 0], "size": [1, 1 + i / 50, 1], "single_part": i > 0} for i in range(count)]
        layout = Layout(category="table", boxes=boxes)
        assert len(client.generate(layout, seed=0, preview=True).design.leaves) >= count
    redrawn = chair.design.layout.boxes[0].id
    edited = client.generate(design=chair.design, redraw=[redrawn], seed=1)
    kept = [[leaf.field for leaf in s.design.leaves if leaf.parent != redrawn] for s in (chair, edited)]
    assert kept[0] == kept[1]


def test_an_error_keeps_its_details_across_hops(client: Client) -> None:
    with pytest.raises(errors.InvalidArgument, match="seat") as failure:
        client.generate(Layout(category="chair", boxes=[{"id": "seat", "center": [0, 0, 0], "size": [1, 0, 1]}]))
    assert failure.value.field == "layout.boxes[0].size"
    client.model_version = "unknown"
    with pytest.raises(errors.ModelVersionMismatch):
        client.generate(**CHAIR)


def test_one_request_id_and_one_version_reach_every_log(stack: Stack) -> None:
    call(stack.addresses(50051)[0], GenerateShapeRequest(layout=CHAIR, seed=0), metadata=[("x-request-id", "traced")])
    # A call is logged just after its reply leaves.
    lines = {role: eventually(partial(logged, stack, role, request_id="traced")) for role in (Role.GATEWAY, *STAGES)}
    assert len({line["model_version"] for stage in STAGES for line in lines[stage]}) == 1


def test_calls_go_round_the_replicas(stack: Stack, client: Client) -> None:
    def counts() -> list[float]:
        services = [p for role in ("gateway", "split", "pivot") for p in replicas(stack, role)]
        tritons = [metric(process, "nv_inference_count") for process in replicas(stack, "triton")]
        return [*tritons, *(metric(process, "boxsplitgen_requests_total") for process in services)]

    before = counts()
    for seed in range(12):
        client.split(**CHAIR, steps=3, seed=seed)
    assert all(now > then for now, then in zip(counts(), before, strict=True))


@pytest.mark.parametrize("ending", ["cancel", "deadline"])
def test_giving_up_stops_the_work_downstream(stack: Stack, ending: str) -> None:
    with grpc.insecure_channel(stack.addresses(50051)[0]) as channel:
        timeout = 1 if ending == "deadline" else None
        future = stub(channel, LONG).future(LONG, timeout=timeout, metadata=[("x-request-id", ending)])
        if ending == "cancel":
            eventually(lambda: logged(stack, "mesh", request_id=ending))
            future.cancel()
        else:
            assert future.code() == grpc.StatusCode.DEADLINE_EXCEEDED
    (line,) = eventually(lambda: logged(stack, "shape", request_id=ending))
    assert line["code"] in ("CANCELLED", "DEADLINE_EXCEEDED")
    # By the time that four more shapes are done, a worker that went on would have asked for more as well.
    asked = len(logged(stack, "split", request_id=ending))
    call(stack.addresses(50051)[0], GenerateShapeRequest(layout=CHAIR, count=4))
    assert len(logged(stack, "split", request_id=ending)) <= asked + 1
    assert total(stack, "shape", "boxsplitgen_in_flight") == 0


def test_a_stream_reports_a_sample_before_the_rest_are_made(stack: Stack) -> None:
    request = StreamGenerateShapeRequest(request=LONG)
    with grpc.insecure_channel(stack.addresses(50051)[0]) as channel:
        events = stub(channel, request)(request, metadata=[("x-request-id", "streamed")])
        assert next(event for event in events if event.HasField("sample")).sample.mesh.data
        assert len(logged(stack, "mesh", request_id="streamed")) < LONG.count
        events.cancel()
    assert eventually(lambda: logged(stack, "shape", request_id="streamed"))[0]["code"] == "CANCELLED"


def test_default_message_limits_are_enough_for_a_large_mesh(stack: Stack) -> None:
    bumpy_ball = field.pack(
        np.sqrt(field.X**2 + field.Y**2 + field.Z**2) - 0.8 + 0.1 * np.sin(9 * field.X) * np.sin(9 * field.Y)
    )
    boxes = [{"id": str(i), "center": [i % 4, i // 4 % 4, i // 16], "size": [1, 1, 1]} for i in range(64)]
    leaves = [{"box": box, "parent": box["id"], "field": encode_field(bumpy_ball)} for box in boxes]
    large = Design(format_version=FORMAT_VERSION, layout={"category": "chair", "boxes": boxes}, leaves=leaves)
    options = MeshOptions(format=FORMAT_OBJ, uvs=True, max_faces=limits.MAX_FACES)
    request = StreamExtractMeshRequest(request={"design": large, "options": options})
    with grpc.insecure_channel(stack.addresses(50051)[0]) as channel:
        *chunks, last = stub(channel, request)(request)
    data = b"".join(event.chunk for event in chunks) + last.result.mesh.data
    assert len(data) > 4 << 20
    assert data.count(b"\nf ") == last.result.mesh.face_count
