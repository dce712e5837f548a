"""A seed gives the same boxes and shape in process and through Triton."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from manifold3d import Manifold, Mesh

from boxsplitgen import Client, Local, Shape, to_arrays
from boxsplitgen_services.stack import Stack
from boxsplitgen_training.families import FAMILIES

from .watching import total

SEEDS = range(100)
CORNER_TOLERANCE = 0.001  # of the layout's longest side
LEAST_OVERLAP = 0.98  # the solids' intersection over their union


def _generate(api: Local | Client, seed: int) -> Shape:
    categories = list(FAMILIES)
    return api.generate(category=categories[seed % len(categories)], seed=seed)


def _agree(a: Shape, b: Shape) -> bool:
    corners = [to_arrays([leaf.box for leaf in shape.design.leaves]).corners() for shape in (a, b)]
    if corners[0].shape != corners[1].shape:
        return False
    if np.abs(corners[0] - corners[1]).max() > CORNER_TOLERANCE * np.ptp(a.bounds, axis=0).max():
        return False
    first, second = (Manifold(Mesh(s.vertices.astype(np.float32), s.faces.astype(np.uint32))) for s in (a, b))
    shared = (first ^ second).volume()
    return shared >= LEAST_OVERLAP * (first.volume() + second.volume() - shared) > 0


@pytest.fixture(scope="module")
def in_process(api: Local) -> list[Shape]:
    return [_generate(api, seed) for seed in SEEDS]


@pytest.mark.parametrize("callers", [1, 32])
def test_seeds_agree(stack: Stack, client: Client, in_process: list[Shape], callers: int) -> None:
    names = ("nv_inference_exec_count", "nv_inference_request_success", "nv_inference_count")
    before = [total(stack, "triton", name) for name in names]
    with ThreadPoolExecutor(callers) as threads:
        served = list(threads.map(lambda seed: _generate(client, seed), SEEDS))
    executions, requests, inferences = (total(stack, "triton", n) - then for n, then in zip(names, before, strict=True))
    differing = [seed for seed in SEEDS if not _agree(in_process[seed], served[seed])]
    print(f"{callers} callers: seeds {differing} differ; {executions=}, {requests=}, {inferences=}")
    assert len(differing) <= len(SEEDS) / 100
    assert executions < inferences
    # A request's own rows count as inferences too, so only this shows that callers share batches.
    assert callers == 1 or executions < requests
