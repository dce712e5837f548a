"""SplitBoxes."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, repeat

import numpy as np

from boxsplitgen import limits
from boxsplitgen.documents.layouts import Refinement, box_error, box_names, find_box, to_arrays, to_messages, with_boxes
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.models.runtime import Models
from boxsplitgen.operations import requests
from boxsplitgen.operations.peers import PivotPeer
from boxsplitgen.stages import split as stage
from boxsplitgen.stages.pivot import Scorer, Scores, score_boxes
from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen.v1.pivot_service_pb2 import SelectPivotRequest
from boxsplitgen.v1.split_service_pb2 import (
    SplitBoxesRequest,
    SplitBoxesResponse,
    SplitSample,
    StreamSplitBoxesResponse,
)


def _ask_peer(peer: PivotPeer, version: str, category: str, boxes: Boxes) -> Scores:
    layout = Layout(category=category, boxes=to_messages(boxes))
    reply = peer.select_pivot(SelectPivotRequest(layout=layout, model_version=version))
    suggestions = sorted(reply.suggestions, key=lambda suggestion: suggestion.index)
    pivot, single = np.array([(s.probability, s.single_part_probability) for s in suggestions]).T
    return Scores(pivot, single, reply.plausibility)


def _scorer(models: Models, peer: PivotPeer | None, category: str, *, refining: bool) -> Scorer:
    """The pivot service ranks the caller's boxes, and the layout after each step that the caller asks for.

    Refining goes on to score layouts that nobody sees. Those go straight to the model, which saves a hop for each.
    """
    direct = partial(score_boxes, models, category)
    if peer is None:
        return direct
    remote = partial(_ask_peer, peer, models.manifest.version, category)
    scorers = chain([remote], repeat(direct if refining else remote))
    return lambda boxes: next(scorers)(boxes)


def _steps(request: SplitBoxesRequest) -> int | None:
    if not request.until_single_parts:
        return requests.check_range("steps", request.steps, 0, limits.MAX_STEPS) if request.HasField("steps") else 1
    if request.HasField("steps") or request.pivot:
        raise InvalidArgument("splitting until single parts takes no steps and no pivot", field="until_single_parts")
    return None


def _pivot(layout: Layout, name: str) -> int | None:
    if not name:
        return None
    index = find_box(box_names(layout.boxes), name, "pivot")
    if layout.boxes[index].locked:
        raise box_error(name, index, "locked", "it is locked, so it cannot be the pivot")
    return index


def stream_split_boxes(
    request: SplitBoxesRequest, models: Models, peer: PivotPeer | None
) -> Iterator[StreamSplitBoxesResponse]:
    manifest = models.manifest
    requests.check_version(request.model_version, manifest)
    asked, steps = requests.served_layout(request.layout, manifest), _steps(request)
    score = _scorer(models, peer, asked.category, refining=steps is None)
    for seed in requests.seeds(request):
        layout = requests.with_root(asked, manifest, seed)
        pivot = _pivot(layout, request.pivot)
        closed = np.array([(box.locked or box.single_part) and i != pivot for i, box in enumerate(layout.boxes)])
        rng = np.random.default_rng([seed, requests.SPLIT_NOISE])
        refinement, sample = Refinement(layout.boxes), SplitSample(seed=seed, model_version=manifest.version)
        boxes, category = to_arrays(layout.boxes), layout.category
        for step in stage.split_boxes(models, score, category, boxes, rng, steps=steps, closed=closed, pivot=pivot):
            sample.splits.append(refinement.split(step.parent, step.children))
            yield StreamSplitBoxesResponse(seed=seed, model_version=manifest.version, split=sample.splits[-1])
        sample.layout.CopyFrom(with_boxes(layout, refinement.boxes))
        yield StreamSplitBoxesResponse(seed=seed, model_version=manifest.version, sample=sample)


def split_boxes(request: SplitBoxesRequest, models: Models, peer: PivotPeer | None) -> SplitBoxesResponse:
    events = stream_split_boxes(request, models, peer)
    return SplitBoxesResponse(samples=[event.sample for event in events if event.HasField("sample")])
