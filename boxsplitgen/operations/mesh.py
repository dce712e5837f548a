"""ExtractMesh."""

from collections.abc import Iterator, Sequence

import numpy as np

from boxsplitgen import limits
from boxsplitgen.documents.designs import check_design, damaged_leaf, decode_field, encode_field
from boxsplitgen.documents.layouts import box_names, check_scale, to_arrays
from boxsplitgen.errors import EmptyLeaf, quoted
from boxsplitgen.formats import check_options, write_mesh
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.contacts import touching_groups
from boxsplitgen.geometry.mesh import check
from boxsplitgen.models.runtime import Models
from boxsplitgen.operations.replies import take_chunks
from boxsplitgen.operations.requests import check_range, check_version
from boxsplitgen.stages.mesh import build_shape, decode_fields
from boxsplitgen.v1.design_pb2 import Design, Leaf
from boxsplitgen.v1.mesh_pb2 import PARTS_BOXES, PARTS_LEAVES, Checks, MeshOptions
from boxsplitgen.v1.mesh_service_pb2 import ExtractMeshRequest, ExtractMeshResponse, StreamExtractMeshResponse


def face_budget(options: MeshOptions) -> int:
    """Check the options, and give their cap on faces."""
    check_options(options)
    if not options.HasField("max_faces"):
        return limits.DEFAULT_FACES
    return check_range("options.max_faces", options.max_faces, limits.MIN_FACES, limits.MAX_FACES)


def _latent(leaf: Leaf, size: int) -> Array:
    if len(leaf.latent) != 4 * size or not np.isfinite(latent := np.frombuffer(leaf.latent, "<f4")).all():
        raise damaged_leaf(leaf, f"it has no field, and its latent is not {size} finite numbers")
    return latent


def _decode_missing(design: Design, leaves: Boxes, models: Models) -> dict[int, Array]:
    missing = [index for index, leaf in enumerate(design.leaves) if not leaf.HasField("field")]
    if not missing:
        return {}
    check_version(design.model_version or "(none)", models.manifest, "design.model_version")
    latents = np.stack([_latent(design.leaves[index], models.manifest.latent_size) for index in missing])
    return dict(zip(missing, decode_fields(models, leaves[missing], latents), strict=True))


def _described(leaf: Leaf) -> str:
    return f"box {quoted(leaf.parent)}: its part {quoted(leaf.box.id)}"


def _check_within(design: Design, leaves: Boxes, bounds: Array) -> None:
    """Meshing cuts a shape to its layout's bounds, and would leave nothing of a part beyond them."""
    beyond = ((leaves.center + leaves.reach <= bounds[0]) | (leaves.center - leaves.reach >= bounds[1])).any(1)
    if beyond.any():
        advice = "to move boxes, send the changed layout with the unchanged design"
        index = int(beyond.argmax())
        message = f"{_described(design.leaves[index])} lies outside the layout; {advice}"
        raise EmptyLeaf(message, field=f"design.leaves[{index}]")


def _objects(design: Design, options: MeshOptions) -> tuple[list[str], Sequence[int] | None]:
    """The names of the file's objects, and which of them each leaf belongs to."""
    if options.parts == PARTS_LEAVES:
        return [leaf.box.id for leaf in design.leaves], range(len(design.leaves))
    if options.parts == PARTS_BOXES:
        names = box_names(design.layout.boxes)
        return names, [names.index(leaf.parent) for leaf in design.leaves]
    return [design.layout.category or "shape"], None


def _notes(checks: Checks) -> Iterator[str]:
    if checks.layout_pieces > 1 and checks.pieces > 1:
        yield f"the boxes form {checks.layout_pieces} groups that do not touch, so they stay separate pieces"
    if checks.pieces > checks.layout_pieces:
        yield f"the shape is in {checks.pieces} pieces, where its boxes form {checks.layout_pieces}"
    if not checks.watertight:
        yield "the mesh is not watertight"


def extract_mesh(request: ExtractMeshRequest, models: Models) -> ExtractMeshResponse:
    design, options = request.design, request.options
    check_version(request.model_version, models.manifest)
    max_faces = face_budget(options)
    check_design(design)
    layout, leaves = to_arrays(design.layout.boxes), to_arrays([leaf.box for leaf in design.leaves])
    check_scale(design.layout, layout)
    _check_within(design, leaves, layout.bounds())
    decoded = _decode_missing(design, leaves, models)
    fields = [decoded[i] if i in decoded else decode_field(leaf) for i, leaf in enumerate(design.leaves)]
    names, groups = _objects(design, options)
    described = [_described(leaf) for leaf in design.leaves]
    shape = build_shape(
        leaves, fields, layout, groups=groups, max_faces=max_faces, preview=options.preview, names=described
    )
    # Parts are judged as the solid that they form, so a seed gives one shape however it is divided.
    found, meshes = check(shape.solid), shape.objects
    mesh = write_mesh(meshes, names, options, design.layout.unit, layout.bounds())
    mesh.checks.watertight = found.watertight if groups is None else all(check(part).watertight for part in meshes)
    mesh.checks.pieces, mesh.checks.stands = found.pieces, found.stands
    mesh.checks.layout_pieces = len(set(touching_groups(layout).tolist()))
    mesh.notes.extend(_notes(mesh.checks))
    return ExtractMeshResponse(
        mesh=mesh, decoded_fields=map(encode_field, decoded.values()), model_version=models.manifest.version
    )


def stream_extract_mesh(request: ExtractMeshRequest, models: Models) -> Iterator[StreamExtractMeshResponse]:
    result = extract_mesh(request, models)
    yield from (StreamExtractMeshResponse(chunk=chunk) for chunk in take_chunks(result.mesh))
    yield StreamExtractMeshResponse(result=result)
