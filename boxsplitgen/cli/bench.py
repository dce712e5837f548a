"""The `bench` command: how long calls take, in this process or against a server."""

import json
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Annotated

import numpy as np
from typer import Option

from boxsplitgen.cli.connection import Api, connected
from boxsplitgen.v1.layout_pb2 import Layout

_FIRST_SEED = 1_000_000
_BOXES = (1, 8, 60)


def _timed(call: Callable[[], object]) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def _report(work: str, waits: list[float], seconds: float) -> None:
    median, slowest = (1000 * np.percentile(waits, [50, 99])).round(1)
    row = {"work": work, "median_ms": median, "p99_ms": slowest, "per_second": round(len(waits) / seconds, 1)}
    print(json.dumps(row), flush=True)


def _measure(work: str, calls: list[Callable[[], object]], clients: int) -> None:
    calls[0]()  # loads the models, on an input that is not timed
    start = time.perf_counter()
    with ThreadPoolExecutor(clients) as threads:
        _report(work, list(threads.map(_timed, calls[1:])), time.perf_counter() - start)


@connected
def bench(
    api: Api,
    *,
    category: Annotated[str, Option()] = "chair",
    calls: Annotated[int, Option(min=1, max=10_000, help="Calls to time for each row, each on its own input.")] = 30,
    clients: Annotated[int, Option(min=1, max=64, help="Callers at once.")] = 1,
) -> None:
    """Time splits, shapes and edits, and print a line of JSON for each."""
    seeds = range(_FIRST_SEED, _FIRST_SEED + calls + 1)

    def layouts(boxes: int) -> list[tuple[Layout, int]]:
        return [(api.split(category=category, steps=boxes - 1, seed=seed).layout, seed) for seed in seeds]

    _measure("shape, no boxes", [partial(api.generate, category=category, seed=seed) for seed in seeds], clients)
    for boxes in _BOXES:
        inputs = layouts(boxes)
        for work, method in (("split", api.split), ("shape", api.generate)):
            _measure(f"{work}, {boxes} boxes", [partial(method, layout, seed=seed) for layout, seed in inputs], clients)

    # As in a drag, one caller's edit comes straight after the preview that it changes.
    waits = []
    for layout, seed in layouts(4):
        design = api.generate(layout, seed=seed, preview=True).design
        layout.boxes[0].size[0] *= 1.05
        waits.append(_timed(partial(api.generate, layout, design=design, preview=True)))
    _report("preview after one edit", waits, sum(waits))
