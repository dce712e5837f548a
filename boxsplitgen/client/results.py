"""What the calls that make a mesh return."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import numpy as np

from boxsplitgen.documents.files import PathLike, design_path, write_design, write_whole
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.v1 import mesh_pb2
from boxsplitgen.v1.design_pb2 import Design

if TYPE_CHECKING:
    import trimesh

FORMATS = {name.removeprefix("FORMAT_").lower(): number for name, number in mesh_pb2.Format.items() if number}


@dataclass(frozen=True, eq=False)
class MeshFile:
    """data: the file. bounds: (2, 3), in `unit`. names: the file's objects. notes: things to tell the user."""

    data: bytes = field(repr=False)
    format: str
    unit: str
    bounds: Array
    face_count: int
    names: list[str]
    checks: mesh_pb2.Checks
    notes: list[str]

    def parts(self) -> dict[str, trimesh.Trimesh]:
        """Each of the file's objects by name, in place and welded."""
        import trimesh  # slow to import, and saving a file does not need it

        options: dict[str, Any] = {"split_objects": True, "group_material": False, "skip_materials": True}
        scene = trimesh.load_scene(BytesIO(self.data), self.format, process=False, **options)
        parts = {}
        for node in scene.graph.nodes_geometry:
            matrix, geometry = scene.graph[node]
            mesh = scene.geometry[geometry]
            vertices, faces = np.unique(mesh.vertices[mesh.faces].reshape(-1, 3), axis=0, return_inverse=True)
            parts[geometry] = trimesh.Trimesh(vertices + matrix[:3, 3], faces.reshape(-1, 3), process=False)
        if len(parts) == 1:  # STL and PLY store no name
            return dict(zip(self.names, parts.values(), strict=True))
        return {name: parts[name.replace("\\", "/").strip() if self.format == "obj" else name] for name in self.names}

    @cached_property
    def mesh(self) -> trimesh.Trimesh:
        """The whole file as one trimesh object."""
        import trimesh

        return cast(trimesh.Trimesh, trimesh.util.concatenate(list(self.parts().values())))

    @property
    def vertices(self) -> Array:
        """(v, 3), in `unit`."""
        return np.asarray(self.mesh.vertices)

    @property
    def faces(self) -> Array:
        """(f, 3)."""
        return np.asarray(self.mesh.faces)

    def save(self, path: PathLike) -> None:
        extension = Path(path).suffix.lower().removeprefix(".")
        if extension in FORMATS and extension != self.format:
            raise InvalidArgument(f"{quoted(str(path))} cannot hold {self.format.upper()} data; ask for that format")
        write_whole(path, self.data)


@dataclass(frozen=True, eq=False)
class Shape(MeshFile):
    """A mesh file, the design that it came from, and how it was drawn."""

    design: Design = field(repr=False)
    seed: int
    model_version: str
    draws: int
    sound: bool

    def save(self, path: PathLike) -> None:
        """Write the file, and its design beside it as NAME.design.json for a GLB, else as NAME.EXT.design.json."""
        super().save(path)
        if Path(path).is_file():
            write_design(self.design, design_path(path))


def file_fields(mesh: mesh_pb2.Mesh, chunks: list[bytes]) -> dict[str, Any]:
    return {
        "data": b"".join([*chunks, mesh.data]),
        "format": next(name for name, number in FORMATS.items() if number == mesh.format),
        "unit": mesh.unit,
        "bounds": np.array([mesh.bounds.min, mesh.bounds.max]),
        "face_count": mesh.face_count,
        "names": list(mesh.names),
        "checks": mesh.checks,
        "notes": list(mesh.notes),
    }
