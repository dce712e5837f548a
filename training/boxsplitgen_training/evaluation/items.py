"""The shapes in a folder or file, ready to be measured."""

import gzip
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
import trimesh
from manifold3d import Manifold, Mesh64

from boxsplitgen.abstraction import read_mesh, segment
from boxsplitgen.abstraction.reading import FORMATS
from boxsplitgen.documents.files import design_path, read_design, read_layout
from boxsplitgen.documents.layout_json import parse_layout
from boxsplitgen.documents.layouts import to_arrays
from boxsplitgen.documents.vocabulary import metres
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array, Boxes
from boxsplitgen.geometry.field import pack
from boxsplitgen.geometry.mesh import union_of
from boxsplitgen.stages.mesh import build_shape


@dataclass(frozen=True)
class Item:
    """surface: a mesh, or the outside of a layout's boxes. boxes: what a mesh was made to fit, if that is known."""

    surface: trimesh.Trimesh
    boxes: Boxes | None = None
    is_layout: bool = False

    @classmethod
    def of_layout(cls, boxes: Boxes) -> "Item":
        return cls(surface_of(union_of(boxes)), is_layout=True)

    @classmethod
    def of_parts(cls, leaves: Boxes, fields: list[Array]) -> "Item":
        mesh = build_shape(leaves, fields, leaves, max_faces=10**6).solid
        return cls(trimesh.Trimesh(mesh.vertices + mesh.origin, mesh.faces, process=False), leaves)

    def cloud(self, points: int, surface: trimesh.Trimesh | None = None, seed: int = 0) -> Array:
        """Points on its surface or on another, in the frame where this item is centred with a longest side of 1."""
        spots = trimesh.sample.sample_surface(self.surface if surface is None else surface, points, seed=seed)[0]
        return (spots - self.surface.bounds.mean(0)) / self.surface.extents.max()

    def solid(self) -> Manifold:
        """Empty unless the surface is watertight."""
        return Manifold(Mesh64(np.array(self.surface.vertices), np.array(self.surface.faces, np.uint64)))

    def in_own_boxes(self) -> "Item":
        """A real mesh made solid, with the finest boxes that `prepare` would find in it."""
        parts = segment(self.surface)
        return Item.of_parts(Boxes.join(part.box for part in parts), [pack(part.distance()) for part in parts])


def surface_of(solid: Manifold) -> trimesh.Trimesh:
    data = solid.to_mesh64()
    return trimesh.Trimesh(np.array(data.vert_properties), np.array(data.tri_verts), process=False)


def _layout(text: bytes) -> Item:
    layout = parse_layout(text)
    if not layout.boxes:
        raise InvalidArgument("the layout has no boxes")
    return Item.of_layout(to_arrays(layout.boxes))


def _mesh(path: Path) -> Item:
    surface = read_mesh(path.read_bytes(), path.suffix)
    if design_path(path).exists():
        layout = read_design(design_path(path)).layout
    elif path.with_suffix(".json").exists():
        layout = read_layout(path.with_suffix(".json"))
    else:
        return Item(surface)
    scale = metres(layout.unit) if path.suffix.lower() == ".glb" else 1
    return Item(surface, to_arrays(layout.boxes).stretched(np.full(3, scale)))


def _readers(source: Path) -> Iterator[tuple[str, Callable[[], Item]]]:
    paths = sorted(source.iterdir()) if source.is_dir() else [source]
    meshes = {path.stem for path in paths if path.suffix.lower()[1:] in FORMATS}
    for path in paths:
        if path.suffix.lower()[1:] in FORMATS:
            yield str(path), partial(_mesh, path)
        elif path.name.endswith((".jsonl", ".jsonl.gz")):
            text = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
            lines = enumerate(text.splitlines(), 1)
            yield from ((f"{path}:{number}", partial(_layout, line)) for number, line in lines if line.strip())
        elif path.suffix == ".json" and not path.name.endswith(".design.json") and path.stem not in meshes:
            yield str(path), partial(_layout, path.read_bytes())


def read_items(source: Path, most: int) -> list[Item]:
    """Up to `most` shapes, in a fixed random order, since names tend to sort by author or by style."""
    readers, items = list(_readers(source)), []
    if not readers:
        raise InvalidArgument(f"{source}: no meshes or layouts here")
    for index in np.random.default_rng(0).permutation(len(readers))[:most]:
        name, read = readers[index]
        try:
            items.append(read())
        except InvalidArgument as error:
            raise InvalidArgument(f"{name}: {error}") from None
    return items
