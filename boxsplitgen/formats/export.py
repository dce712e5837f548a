"""Meshes placed as the export options ask, and written in their format."""

from collections.abc import Sequence

import numpy as np

from boxsplitgen.documents.vocabulary import metres, unit_name
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.formats import plain
from boxsplitgen.formats.glb import write_glb
from boxsplitgen.formats.surfaces import snapped
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.mesh import Mesh
from boxsplitgen.v1 import mesh_pb2 as pb

_Y_TO_Z_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]], np.float32)
_COARSEST = 1e-3  # of the shape's size


def _refuse(field: str, problem: str) -> InvalidArgument:
    return InvalidArgument(problem, field=f"options.{field}")


def check_options(options: pb.MeshOptions) -> None:
    for field in options.DESCRIPTOR.fields:
        if field.enum_type and getattr(options, field.name) not in field.enum_type.values_by_number:
            raise _refuse(field.name, f"unknown {field.name} {getattr(options, field.name)}")
    unit, kind = unit_name(options.unit, "options.unit"), options.format or pb.FORMAT_GLB
    if kind == pb.FORMAT_GLB and unit != "m":
        raise _refuse("unit", "a GLB is always in metres; choose another format for another unit")
    if kind == pb.FORMAT_GLB and options.up_axis == pb.UP_AXIS_Z:
        raise _refuse("up_axis", "a GLB always has Y up; choose another format for Z")
    if options.parts and kind in (pb.FORMAT_STL, pb.FORMAT_PLY):
        raise _refuse("parts", "STL and PLY hold one object; parts need GLB, OBJ or 3MF")
    if options.uvs and kind not in (pb.FORMAT_GLB, pb.FORMAT_OBJ):
        raise _refuse("uvs", "UVs need GLB or OBJ")


def _stored(mesh: Mesh, kind: int, scale: float) -> Mesh:
    """Scaled, with exactly the coordinates that the format stores. Only GLB keeps a separate origin."""
    if kind == pb.FORMAT_GLB:
        # Rounding noise goes, so that a part that an edit did not touch keeps its very bytes.
        local = mesh.vertices * np.float32(scale)
        reach = np.abs(local).max()
        origin, step = (mesh.origin * scale).round(10 - int(np.log10(reach))), np.spacing(reach)
        return Mesh(origin + 0.0, np.rint(local / step) * step + np.float32(0), mesh.faces)
    vertices = (mesh.origin + mesh.vertices) * scale
    size, farthest = np.ptp(vertices, axis=0).max(), np.abs(vertices).max()
    if kind == pb.FORMAT_STL:
        step = float(np.spacing(np.float32(1.001 * farthest)))
    else:  # seven digits of the size, within the fifteen that a double keeps as text
        step = 10 ** np.floor(max(np.log10(size) - 6, np.log10(farthest) - 13))
    if step > _COARSEST * size:
        raise _refuse("origin", "the shape is too far from the origin for this format; set the origin to base")
    return Mesh(np.zeros(3), snapped(vertices, step), mesh.faces)


def write_mesh(
    meshes: Sequence[Mesh], names: Sequence[str], options: pb.MeshOptions, layout_unit: str, layout_bounds: Array
) -> pb.Mesh:
    """The file of these meshes, which are in the layout's frame. The options have been checked."""
    kind = options.format or pb.FORMAT_GLB
    unit = "m" if kind == pb.FORMAT_GLB else unit_name(options.unit or layout_unit)
    if options.origin == pb.ORIGIN_BASE:
        base = np.where([True, False, True], layout_bounds.mean(0), layout_bounds[0])
        meshes = [Mesh(mesh.origin - base, mesh.vertices, mesh.faces) for mesh in meshes]
    if options.up_axis == pb.UP_AXIS_Z:
        meshes = [Mesh(mesh.origin @ _Y_TO_Z_UP, mesh.vertices @ _Y_TO_Z_UP, mesh.faces) for mesh in meshes]
    meshes = [_stored(mesh, kind, metres(layout_unit) / metres(unit)) for mesh in meshes]
    objects, uv_scale = dict(zip(names, meshes, strict=True)), metres(unit) if options.uvs else None
    match kind:
        case pb.FORMAT_GLB:
            data = write_glb(objects, uv_scale)
        case pb.FORMAT_OBJ:
            data = plain.write_obj(objects, uv_scale)
        case pb.FORMAT_STL:
            data = plain.write_stl(meshes[0])
        case pb.FORMAT_PLY:
            data = plain.write_ply(meshes[0])
        case _:
            data = plain.write_3mf(objects, unit)
    ends = np.array([mesh.origin + end(mesh.vertices.T.copy(), axis=1) for mesh in meshes for end in (np.min, np.max)])
    bounds = pb.Bounds(min=ends.min(0), max=ends.max(0))
    faces = sum(len(mesh.faces) for mesh in meshes)
    return pb.Mesh(format=kind, data=data, unit=unit, bounds=bounds, face_count=faces, names=names)
