"""GenerateShape."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from boxsplitgen import limits
from boxsplitgen.documents.designs import FORMAT_VERSION, check_design, damaged_leaf, decode_field
from boxsplitgen.documents.editing import kept_leaves
from boxsplitgen.documents.layouts import box_names, new_id, to_arrays, with_boxes
from boxsplitgen.errors import EmptyLeaf, InvalidArgument
from boxsplitgen.geometry.symmetry import find_twins
from boxsplitgen.models.runtime import Models
from boxsplitgen.operations import requests
from boxsplitgen.operations.mesh import face_budget
from boxsplitgen.operations.peers import MeshPeer, SplitPeer
from boxsplitgen.operations.replies import take_chunks, within_one_message
from boxsplitgen.stages.shape import draw_latents
from boxsplitgen.v1.design_pb2 import Design, Leaf
from boxsplitgen.v1.layout_pb2 import Box, Layout
from boxsplitgen.v1.mesh_pb2 import Checks, MeshOptions
from boxsplitgen.v1.mesh_service_pb2 import ExtractMeshRequest
from boxsplitgen.v1.shape_service_pb2 import (
    GenerateShapeRequest,
    GenerateShapeResponse,
    ShapeSample,
    StreamGenerateShapeResponse,
)
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest

MAX_DRAWS = 6
_ENOUGH_LEAVES = 80  # over all draws: a large layout that fails once tends to fail again, and each try is slow
_NEED_NOT_STAND = {"airplane", "lamp", "rifle"}


def _faults(checks: Checks, category: str) -> tuple[int, ...]:
    """All zero for a sound shape; the worst kind comes first."""
    topples = not checks.stands and category not in _NEED_NOT_STAND
    return not checks.watertight, max(checks.pieces - checks.layout_pieces, 0), topples


def _all_kept(kept: list[list[Leaf]]) -> bool:
    return bool(kept) and all(leaves and all(leaf.HasField("field") for leaf in leaves) for leaves in kept)


def _name_leaves(design: Design) -> None:
    """A box's only leaf is called as the box is; others keep their ids, or get the box's with a number."""
    parents = [leaf.parent for leaf in design.leaves]
    used = set(parents)
    taken = used | {leaf.box.id for leaf in design.leaves}
    for leaf in design.leaves:
        if parents.count(leaf.parent) == 1:
            leaf.box.id = leaf.parent
        elif not leaf.box.id or leaf.box.id in used:
            leaf.box.id = new_id(leaf.parent, taken, mark="-")
        used.add(leaf.box.id)


@dataclass(frozen=True)
class _Generator:
    """kept: for each of the layout's boxes, the leaves that an edit keeps; empty without a design."""

    models: Models
    splitter: SplitPeer
    mesher: MeshPeer
    options: MeshOptions
    kept: list[list[Leaf]]

    def refine(self, layout: Layout, seed: int) -> list[Leaf]:
        """The kept leaves, and new ones for the other boxes."""
        kept = self.kept or [[] for _ in layout.boxes]
        asked = with_boxes(layout, layout.boxes)
        for box, leaves in zip(asked.boxes, kept, strict=True):
            box.locked, box.single_part = False, box.single_part or bool(leaves)
        slots = [
            leaves or [Leaf(box=_bare(box), parent=name)]
            for box, leaves, name in zip(layout.boxes, kept, box_names(layout.boxes), strict=True)
        ]
        if not all(box.single_part for box in asked.boxes):
            version = self.models.manifest.version
            request = SplitBoxesRequest(layout=asked, seed=seed, until_single_parts=True, model_version=version)
            room = max(limits.MAX_LEAVES - sum(map(len, slots)), 0)
            for split in self.splitter.split_boxes(request).samples[0].splits[:room]:
                parent = slots[split.index][0].parent
                slots[split.index : split.index + 1] = [[Leaf(box=_bare(c), parent=parent)] for c in split.children]
        return [leaf for slot in slots for leaf in slot]

    def draw(self, layout: Layout, seed: int, split_seed: int, rng: np.random.Generator) -> ShapeSample:
        version = self.models.manifest.version
        leaves = self.refine(layout, split_seed)
        if len(leaves) > limits.MAX_LEAVES:
            raise InvalidArgument(f"the design would have over {limits.MAX_LEAVES} leaves", field="layout.boxes")
        design = Design(format_version=FORMAT_VERSION, layout=layout, leaves=leaves, seed=seed, model_version=version)
        _name_leaves(design)
        boxes = to_arrays([leaf.box for leaf in design.leaves])
        for leaf, twin in zip(design.leaves, find_twins(boxes).tolist(), strict=True):
            leaf.twin = design.leaves[twin].box.id if twin >= 0 else ""
        drawn = {index: leaf for index, leaf in enumerate(design.leaves) if not leaf.HasField("field")}
        if drawn:
            fields = {index: decode_field(leaf) for index, leaf in enumerate(design.leaves) if index not in drawn}
            latents = draw_latents(self.models, layout.category, boxes, rng, fields)
            for index, leaf in drawn.items():
                leaf.latent = latents[index].astype("<f4").tobytes()
        reply = self.mesher.extract_mesh(ExtractMeshRequest(design=design, options=self.options, model_version=version))
        for leaf, field in zip(drawn.values(), reply.decoded_fields, strict=True):
            leaf.field.CopyFrom(field)
            leaf.ClearField("latent")
        sound = not any(_faults(reply.mesh.checks, layout.category))
        return ShapeSample(seed=seed, model_version=version, mesh=reply.mesh, design=design, sound=sound)

    def best_draw(self, layout: Layout, seed: int) -> ShapeSample:
        rng = np.random.default_rng([seed, requests.EDIT_NOISE if self.kept else requests.SHAPE_NOISE])
        attempts = 1 if _all_kept(self.kept) else MAX_DRAWS
        samples: list[ShapeSample] = []
        for draws in range(1, attempts + 1):
            # The first draw splits as SplitBoxes does with this seed.
            split_seed = seed if draws == 1 and not self.kept else int(rng.integers(requests.SEEDS))
            try:
                samples.append(self.draw(layout, seed, split_seed, rng))
            except InvalidArgument as error:
                # A redraw that cannot be meshed, say within the cap on faces, must not cost the shapes so far.
                if not samples and (draws == attempts or not isinstance(error, EmptyLeaf)):
                    raise
                continue
            meshed = sum(len(sample.design.leaves) for sample in samples)
            if samples[-1].sound or self.options.preview or meshed >= _ENOUGH_LEAVES:
                break
        best = min(samples, key=lambda sample: _faults(sample.mesh.checks, layout.category))
        best.draws = draws
        return best


def _bare(box: Box) -> Box:
    return Box(center=box.center, size=box.size, rotation=box.rotation)


def _edited(request: GenerateShapeRequest, models: Models) -> tuple[Layout, list[list[Leaf]]]:
    """The layout to fill, and what it keeps of the request's design."""
    if not request.HasField("design"):
        if request.redraw:
            raise InvalidArgument("redraw needs a design to edit", field="redraw")
        return requests.served_layout(request.layout, models.manifest), []
    design = request.design
    check_design(design)
    for leaf in design.leaves:
        if not leaf.HasField("field"):
            raise damaged_leaf(leaf, "it has no field")
    boxes = request.layout if request.layout.boxes else design.layout
    asked = Layout(category=request.layout.category or design.layout.category, unit=boxes.unit, boxes=boxes.boxes)
    layout = requests.served_layout(asked, models.manifest)
    return layout, kept_leaves(design, layout, request.redraw)


def _samples(request: GenerateShapeRequest, models: Models, split: SplitPeer, mesh: MeshPeer) -> Iterator[ShapeSample]:
    requests.check_version(request.model_version, models.manifest)
    face_budget(request.options)
    layout, kept = _edited(request, models)
    generator = _Generator(models, split, mesh, request.options, kept)
    for seed in requests.seeds(request, request.design.seed if _all_kept(kept) else None):
        yield generator.best_draw(requests.with_root(layout, models.manifest, seed), seed)


def generate_shape(
    request: GenerateShapeRequest, models: Models, split: SplitPeer, mesh: MeshPeer
) -> GenerateShapeResponse:
    return GenerateShapeResponse(samples=within_one_message(_samples(request, models, split, mesh)))


def stream_generate_shape(
    request: GenerateShapeRequest, models: Models, split: SplitPeer, mesh: MeshPeer
) -> Iterator[StreamGenerateShapeResponse]:
    for sample in _samples(request, models, split, mesh):
        for chunk in take_chunks(sample.mesh):
            yield StreamGenerateShapeResponse(seed=sample.seed, model_version=sample.model_version, chunk=chunk)
        yield StreamGenerateShapeResponse(seed=sample.seed, model_version=sample.model_version, sample=sample)
