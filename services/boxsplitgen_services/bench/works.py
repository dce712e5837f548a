"""Each feature of the API as a call to time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from boxsplitgen.client.arguments import MeshOptions
from boxsplitgen.client.results import Shape
from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen_services.bench.inputs import SHAPES, Inputs, with_one_box_resized

T = TypeVar("T")
USUAL_BOXES = 8
_FILES: dict[str, MeshOptions] = {
    "OBJ with UVs": {"format": "obj", "uvs": True},
    "STL": {"format": "stl"},
    "PLY": {"format": "ply"},
    "3MF": {"format": "3mf"},
    "GLB of parts": {"parts": "boxes"},
}


@dataclass(frozen=True)
class Work:
    """run: takes an interface and a seed. warm_ups: untimed calls first. under_load: also timed among many clients."""

    name: str
    run: Callable[[Any, int], object]
    warm_ups: int = 1
    under_load: bool = False


def pick(choices: Sequence[T], seed: int) -> T:
    return choices[seed % len(choices)]


def split(layouts: Sequence[Layout], api: Any, seed: int) -> object:
    return api.split(pick(layouts, seed), seed=seed)


def pivots(layouts: Sequence[Layout], api: Any, seed: int) -> object:
    return api.suggest_pivots(pick(layouts, seed))


def shape(layouts: Sequence[Layout], api: Any, seed: int) -> Shape:
    return api.generate(pick(layouts, seed), seed=seed)


def preview_edit(shapes: Sequence[Shape], api: Any, seed: int) -> object:
    design = pick(shapes, seed).design
    return api.generate(with_one_box_resized(design.layout, seed), design=design, preview=True)


def _extract(shapes: Sequence[Shape], options: MeshOptions, api: Any, seed: int) -> object:
    return api.extract(pick(shapes, seed).design, **options)


def _of_size(inputs: Inputs, boxes: int) -> Iterator[Work]:
    layouts, shapes = inputs.layouts(boxes), inputs.shapes(boxes)
    yield Work(f"pivots, {boxes} boxes", partial(pivots, layouts))
    yield Work(f"split, {boxes} boxes", partial(split, layouts), under_load=True)
    yield Work(f"shape, {boxes} boxes", partial(shape, layouts), warm_ups=0, under_load=boxes == USUAL_BOXES)
    # As for a user, a design has been meshed here before it is edited or exported.
    if boxes != USUAL_BOXES:
        yield Work(f"preview after one edit, {boxes} boxes", partial(preview_edit, shapes), warm_ups=SHAPES)
    yield Work(f"design to GLB, {boxes} boxes", partial(_extract, shapes, {}), warm_ups=SHAPES)
    yield Work(f"resize, {boxes} boxes", lambda api, seed: api.resize(pick(shapes, seed).design, x=1))


def api_works(inputs: Inputs, sizes: Sequence[int]) -> Iterator[Work]:
    empty = [Layout(category=inputs.category)]
    layouts, shapes = inputs.layouts(USUAL_BOXES), inputs.shapes(USUAL_BOXES)

    def redraw(api: Any, seed: int) -> object:
        design = pick(shapes, seed).design
        return api.generate(design=design, redraw=pick(design.layout.boxes, seed).id, seed=seed)

    def merge(api: Any, seed: int) -> object:
        return api.merge(layout := pick(layouts, seed), [box.id for box in layout.boxes[:2]])

    yield Work("shape, no boxes", partial(shape, empty))
    for boxes in sizes:
        yield from _of_size(inputs, boxes)
    yield Work("7 splits, streamed", lambda api, seed: list(api.split_steps(empty[0], steps=7, seed=seed)))
    yield Work("split to single parts", lambda api, seed: api.split(empty[0], until_single_parts=True, seed=seed))
    yield Work("preview after one edit", partial(preview_edit, shapes), warm_ups=SHAPES)
    yield Work("redraw one box", redraw)
    for name, options in _FILES.items():
        yield Work(f"design to {name}", partial(_extract, shapes, options))
    yield Work("merge", merge)
    yield Work("adopt leaves", lambda api, seed: api.adopt_leaves(pick(shapes, seed).design))
    yield Work("abstract", lambda api, seed: api.abstract(pick(shapes, seed).data, extension="glb"))
    yield Work("info", lambda api, seed: api.info())
