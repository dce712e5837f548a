"""The sections on what grows: memory with requests, time with parts, and `prepare` with meshes."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen_services.bench import servers, works
from boxsplitgen_services.bench.bars import at_most, skipped
from boxsplitgen_services.bench.commands import BOXSPLITGEN, seconds_and_peak_mb
from boxsplitgen_services.bench.http_client import HttpClient
from boxsplitgen_services.bench.run import Run
from boxsplitgen_services.bench.timing import Effort, Row, measure
from boxsplitgen_services.bench.usage import memory_mb

_ROUNDS = 5
_FILLING_SHAPES = 64
_FLAT = 1.1
_PARTS = (8, 16, 32, 64)


def memory(run: Run) -> Iterator[Row]:
    """A new server, under a mix of calls over gRPC and HTTP in turn. Shapes first fill its bounded cache of parts."""
    layouts, shapes = run.inputs.layouts(works.USUAL_BOXES), run.inputs.shapes(works.USUAL_BOXES)
    mix: list[Callable[[Any, int], object]] = [partial(works.shape, layouts), partial(works.preview_edit, shapes)]
    mix += [partial(works.split, layouts), partial(works.pivots, layouts)] * 24 + [partial(works.split, layouts)]
    seeds, each_round = run.inputs.seeds("memory"), Effort(max(run.requests // _ROUNDS, 1))
    clients = max(run.clients or [64])
    with servers.one_process(run.folder, run.models) as (target, address):
        filling = Effort(min(_FILLING_SHAPES, run.requests // _ROUNDS))
        measure(partial(works.shape, layouts, target.api), seeds, filling, 0, clients)
        apis, resident, sent = [target.api, HttpClient(address)], [memory_mb(target.pids)], 0

        def any_call(seed: int) -> object:
            return works.pick(mix, seed)(works.pick(apis, seed), seed)

        for _ in range(_ROUNDS):
            row = measure(any_call, seeds, each_round, 0, clients)
            sent += row["calls"]
            resident.append(memory_mb(target.pids))
            yield {"requests": sent, "resident_mb": round(resident[-1])}
        peak = memory_mb(target.pids, peak=True)
    if not peak:
        yield skipped("memory", "it is read from Linux's /proc")
        return
    yield at_most("the one-process server's peak memory, MB", peak, 500)
    name = f"its memory after {sent} requests, over that before them"
    yield at_most(name, resident[-1] / resident[0], _FLAT, first_mb=resident[0], last_mb=resident[-1])


def _as_single_parts(layout: Layout) -> Layout:
    marked = Layout(category=layout.category, boxes=layout.boxes)
    for box in marked.boxes:
        box.single_part = True
    return marked


def _in_single_parts(run: Run, count: int) -> Row:
    layouts = [_as_single_parts(layout) for layout in run.inputs.layouts(count)]
    draws: list[int] = []
    seeds = run.inputs.seeds(f"{count} parts")
    effort = Effort(run.effort.calls or 2 * len(layouts))  # by the clock, only the small rows would meet every layout
    row = measure(lambda seed: draws.append(works.shape(layouts, run.api, seed).draws), seeds, effort, 0)
    return {"parts": count} | row | {"mean_draws": round(sum(draws) / max(len(draws), 1), 2)}


def parts(run: Run) -> Iterator[Row]:
    """Shapes in process, in boxes that are marked as single parts. Redraws count."""
    run.api.generate(category=run.inputs.category, seed=next(run.inputs.seeds("parts, warming up")))
    yield from (rows := [_in_single_parts(run, count) for count in _PARTS])
    if len(points := [(row["parts"], row["median_ms"]) for row in rows if row["calls"]]) > 1:
        counts, times = np.log(points).T
        yield at_most("the power of the number of parts that time grows with", np.polyfit(counts, times, 1)[0], 1)


def prepare(run: Run) -> Iterator[Row]:
    """With one worker, on meshes that are generated here."""
    few, category = min(run.effort.calls or 1, 10), run.inputs.category
    shapes = list(run.api.variations(category=category, seed=next(run.inputs.seeds("prepare")), count=10 * few))
    costs = []
    for count in (few, 10 * few):
        source = run.folder / f"meshes-{count}"
        (source / category).mkdir(parents=True)
        for shape in shapes[:count]:
            (source / category / f"{shape.seed}.glb").write_bytes(shape.data)
        options = ["-o", run.folder / f"data-{count}", "--layouts", 0, "--workers", 1]
        costs.append(seconds_and_peak_mb([*BOXSPLITGEN, "prepare", source, *options]))
    (seconds, peak), (more_seconds, more_peak) = costs
    name = f"`prepare` on {10 * few} meshes, over that on {few}"
    yield at_most(f"the time of {name}", more_seconds / seconds, 10, few_s=seconds, many_s=more_seconds)
    if peak:
        yield at_most(f"the memory of {name}", more_peak / peak, _FLAT, few_mb=peak, many_mb=more_peak)
