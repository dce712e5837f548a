"""A GLB of named cubes, as blocked out in Blender, read as a layout."""

from io import BytesIO
from itertools import combinations

import numpy as np
import trimesh

from boxsplitgen.documents.layouts import check_box_count, check_layout, to_messages
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.geometry.boxes import Array, Boxes, nearest_rotation
from boxsplitgen.v1.layout_pb2 import Layout

_TRIPLES = np.array(list(combinations(range(7), 3)))
_TOLERANCE = 1e-4  # of a cube's size; its corners were stored as float32


def _as_box(corners: Array) -> Boxes | None:
    """The box with these corners, whether its rotation is in the node or was applied to the vertices."""
    if len(corners) != 8 or not np.isfinite(corners).all():
        return None
    edges = (corners[1:] - corners[0])[_TRIPLES]
    edges /= np.maximum(np.linalg.norm(edges, axis=2, keepdims=True), 1e-300)
    determinants = np.linalg.det(edges)
    squarest = np.abs(determinants).argmax()
    if abs(determinants[squarest]) < 0.9:
        return None
    axes = nearest_rotation(edges[squarest].T[None] * np.sign(determinants[squarest]))
    box = Boxes.around(corners, axes).canonical()
    misfit = np.abs(box.corners()[0][:, None] - corners).max(2).min(1).max()
    return box if misfit <= _TOLERANCE * box.half.max() and box.half.min() > 0 else None


def parse_blockout(data: bytes) -> Layout:
    try:
        scene = trimesh.load_scene(BytesIO(data), file_type="glb", resolver={}, process=False, skip_materials=True)
        nodes = {str(node): scene.graph[node] for node in scene.graph.nodes_geometry}
    except Exception:  # the parser raises whatever it trips over
        raise InvalidArgument("the GLB file is damaged, cut short or needs another file", field="data") from None
    check_box_count(len(nodes))
    if not nodes:
        raise InvalidArgument("the GLB file holds no cubes", field="data")
    layout = Layout()
    for name, (matrix, geometry) in sorted(nodes.items()):
        vertices = scene.geometry[geometry].vertices
        corners = np.unique(vertices, axis=0) if len(vertices) <= 36 else vertices[:0]
        box = _as_box(trimesh.transform_points(corners, matrix))
        if box is None:
            raise InvalidArgument(f"{quoted(name)} is not a cube; `abstract` turns any mesh into boxes", field="data")
        layout.boxes.extend(to_messages(box))
        layout.boxes[-1].id = name
    check_layout(layout)
    return layout
