"""ImportLayout and AbstractMesh."""

from boxsplitgen import limits
from boxsplitgen.documents import files
from boxsplitgen.documents.layouts import Refinement, to_messages
from boxsplitgen.documents.vocabulary import unit_name
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.geometry.tree import merge_tree
from boxsplitgen.operations.requests import check_range
from boxsplitgen.stopping import stop_if_unwanted
from boxsplitgen.v1 import layout_service_pb2 as pb
from boxsplitgen.v1.layout_pb2 import Layout


def import_layout(request: pb.ImportLayoutRequest) -> pb.ImportLayoutResponse:
    layout = files.import_layout(files.check_upload(request.data), request.extension)
    layout.category = request.category or layout.category
    return pb.ImportLayoutResponse(layout=layout)


def abstract_mesh(request: pb.AbstractMeshRequest) -> pb.AbstractMeshResponse:
    data, extension = files.check_upload(request.data), request.extension.lower().removeprefix(".")
    if extension not in limits.UPLOAD_EXTENSIONS:
        problem = f"cannot read {quoted(request.extension)} files; use {', '.join(limits.UPLOAD_EXTENSIONS)}"
        raise InvalidArgument(problem, field="extension")
    wanted = check_range("boxes", request.boxes if request.HasField("boxes") else limits.MAX_BOXES, 1, limits.MAX_BOXES)
    unit = unit_name(request.unit, "unit") if request.unit else ""

    # These import trimesh and more, which no other call needs.
    from boxsplitgen.abstraction.reading import read_mesh
    from boxsplitgen.abstraction.segment import segment

    mesh = read_mesh(data, f".{extension}")
    stop_if_unwanted()
    parts = segment(mesh)
    stop_if_unwanted()
    tree = merge_tree(Boxes.join(part.box for part in parts), [part.group for part in parts])
    (root,) = to_messages(tree.boxes[-1])
    root.id = "part"
    refinement, reply = Refinement([root]), pb.AbstractMeshResponse(root=root)
    boxes, nodes = [root], [len(tree.boxes) - 1]
    # Undoing the merges, the last one first, goes from coarse to fine.
    for merge, children in reversed(list(enumerate(tree.children.tolist(), start=len(parts)))):
        reply.splits.append(refinement.split(nodes.index(merge), tree.boxes[children]))
        nodes += children
        if len(reply.splits) < wanted:
            boxes = refinement.boxes
    reply.layout.CopyFrom(Layout(category=request.category, unit=unit, boxes=boxes))
    # The mesh shows which boxes hold one part, so generating need not guess.
    coarse = {split.parent.id for split in reply.splits}
    for box in reply.layout.boxes:
        box.single_part = box.id not in coarse
    return reply
