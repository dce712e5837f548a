"""The product against itself, side by side: a preview, start-up, separate services, and batching."""

import sys
import time
from collections.abc import Iterator, Mapping
from functools import partial

from boxsplitgen import Client, Layout, Shape
from boxsplitgen.errors import Unavailable
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.onnx import OnnxModels
from boxsplitgen.models.triton import Triton
from boxsplitgen.operations import Pipeline
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest
from boxsplitgen_services.bench import commands, servers, works
from boxsplitgen_services.bench.bars import at_least, at_most, faster, skipped
from boxsplitgen_services.bench.run import Run
from boxsplitgen_services.bench.timing import Call, Effort, Row, in_turns, measure
from boxsplitgen_services.channels import channel_options, target
from boxsplitgen_services.settings import PORTS, Role
from boxsplitgen_services.stack import TRITON_PORT

_SECONDS = 5
_BATCHING_CLIENTS = 32
_LOADING_SECONDS = 180


def _side_by_side(run: Run, purpose: str, *calls: Call) -> list[float]:
    in_turns(list(calls), run.inputs.seeds(f"{purpose}, warming up"), Effort(1), 0)
    return in_turns(list(calls), run.inputs.seeds(purpose), run.effort, _SECONDS)


def _previews(run: Run) -> Iterator[Row]:
    """A drag after a full generation. Its first preview remeshes every part, and the next finds those cached."""
    client, layouts = run.server[0].api, run.inputs.layouts(works.USUAL_BOXES)
    shapes: list[Shape] = []
    full, first, later = _side_by_side(
        run,
        "preview",
        lambda seed: shapes.append(works.shape(layouts, client, seed)),
        lambda seed: works.preview_edit(shapes, client, seed),
        lambda seed: works.preview_edit([shapes.pop()], client, seed + works.USUAL_BOXES),  # the same box, further
    )
    yield faster("the first preview after editing one box, against a full generation", first, full, 4)
    yield faster("the next preview of that drag, against a full generation", later, full, 4)


def _start_up(run: Run) -> Row:
    generate = partial(commands.from_no_boxes(run.inputs).run, commands.CommandLine(run.folder, run.models))
    importing = [sys.executable, "-c", "import onnxruntime, trimesh"]
    ours, imports = _side_by_side(run, "start-up", generate, lambda _: commands.run(importing))
    name = "`generate` from start to file, over importing onnxruntime and trimesh"
    return at_most(name, ours / imports, 2, ours_ms=ours, baseline_ms=imports)


def _separate_services(run: Run) -> Row:
    shape = partial(works.shape, [Layout(category=run.inputs.category)])
    apart, local = _side_by_side(run, "services", partial(shape, run.stack[0].api), partial(shape, run.api))
    name = "a shape on separate services and Triton, over one in process"
    return at_most(name, apart / local, max(1.5, 1 + 30 / local), ours_ms=apart, baseline_ms=local)


class _Recording(OnnxModels):
    """Keeps what the split model was last given."""

    split_inputs: Mapping[str, Array]

    def run(self, name: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        if name == "split":
            self.split_inputs = inputs
        return super().run(name, inputs)


def _throughputs(run: Run, name: str, batched: Call, unbatched: Call) -> Row:
    """Twice each, in turns, after a round that warms both up."""
    seeds = run.inputs.seeds(name)
    rates = [
        measure(call, seeds, run.effort, seconds, _BATCHING_CLIENTS)["per_second"]
        for seconds in (0, 1.5, 1.5)
        for call in (batched, unbatched)
    ]
    on, off = sum(rates[2::2]) / 2, sum(rates[3::2]) / 2
    name = f"{name} a second among {_BATCHING_CLIENTS} clients, over that with batching off"
    return at_least(name, on / off, 1.5, ours_per_second=on, baseline_per_second=off)


def _batching(run: Run) -> Iterator[Row]:
    served, stack = run.stack
    servers.publish_unbatched(stack, run.models)
    triton = Triton(target(*stack.addresses(TRITON_PORT)), channel_args=channel_options(watch_health=False))
    deadline = time.monotonic() + _LOADING_SECONDS
    while servers.UNBATCHED not in triton.versions():
        if time.monotonic() > deadline:
            raise Unavailable("Triton has not loaded the models without batching")
        time.sleep(0.2)
    layouts, models = run.inputs.layouts(works.USUAL_BOXES), _Recording(run.models)
    with Client(*stack.addresses(PORTS[Role.GATEWAY]), model_version=servers.UNBATCHED) as pinned:
        calls = [partial(works.split, layouts, client) for client in (served.api, pinned)]
        yield _throughputs(run, "splits through the services", *calls)
    Pipeline(models).split_boxes(SplitBoxesRequest(layout=layouts[0], seed=0))

    def on_triton(version: str, seed: int) -> object:
        return triton.run(version, "split", models.split_inputs, _LOADING_SECONDS, str(seed))

    calls = [partial(on_triton, version) for version in (models.manifest.version, servers.UNBATCHED)]
    yield _throughputs(run, "runs of the split model on Triton", *calls)


def ratios(run: Run) -> Iterator[Row]:
    yield from _previews(run)
    yield _start_up(run)
    if servers.has_triton():
        yield _separate_services(run)
        yield from _batching(run)
    else:
        yield skipped("separate services, and batching", servers.NO_TRITON)
