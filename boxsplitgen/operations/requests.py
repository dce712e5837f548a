"""The rules that several requests share."""

import secrets

import numpy as np

from boxsplitgen import limits
from boxsplitgen.documents.layouts import check_layout, to_messages, with_boxes
from boxsplitgen.documents.vocabulary import category_name, metres
from boxsplitgen.errors import InvalidArgument, ModelVersionMismatch, quoted
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.models.manifest import Manifest
from boxsplitgen.stages.sizes import draw_root
from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen.v1.shape_service_pb2 import GenerateShapeRequest
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest

SEEDS = 2**32
# A seed gives each stage its own stream of noise.
ROOT_NOISE, SPLIT_NOISE, SHAPE_NOISE, EDIT_NOISE = range(4)


def check_version(pinned: str, manifest: Manifest, field: str = "model_version") -> None:
    if pinned and pinned != manifest.version:
        raise ModelVersionMismatch(f"model version {quoted(pinned)} is not served; {manifest.version} is", field=field)


def check_range(field: str, value: int, low: int, high: int) -> int:
    if not low <= value <= high:
        raise InvalidArgument(f"{field.rpartition('.')[2]} must be from {low} to {high}, not {value}", field=field)
    return value


def seeds(request: SplitBoxesRequest | GenerateShapeRequest, default: int | None = None) -> list[int]:
    count = check_range("count", request.count, 1, limits.MAX_COUNT) if request.HasField("count") else 1
    first = request.seed if request.HasField("seed") else secrets.randbelow(SEEDS) if default is None else default
    return [(first + i) % SEEDS for i in range(count)]


def served_layout(layout: Layout, manifest: Manifest, *, max_boxes: int = limits.MAX_BOXES) -> Layout:
    """A checked copy, with the category as the models name it."""
    check_layout(layout, max_boxes=max_boxes)
    category = category_name(layout.category, manifest.categories)
    return Layout(category=category, unit=layout.unit.strip().lower(), boxes=layout.boxes)


def with_root(layout: Layout, manifest: Manifest, seed: int) -> Layout:
    """The layout, with one box of a usual size if it has none."""
    if layout.boxes:
        return layout
    root = draw_root(manifest, layout.category, np.random.default_rng([seed, ROOT_NOISE]))
    unit = metres(layout.unit)
    (box,) = to_messages(Boxes(root.center / unit, root.half / unit, root.rotation))
    box.id = layout.category
    return with_boxes(layout, [box])
