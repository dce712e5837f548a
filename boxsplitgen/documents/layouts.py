"""Layout messages: their rules, their boxes' names, and their boxes as arrays."""

import math
import re
from collections.abc import Iterable, Sequence

import numpy as np

from boxsplitgen import limits
from boxsplitgen.documents.vocabulary import unit_name
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.geometry.boxes import Boxes
from boxsplitgen.v1.layout_pb2 import Box, Layout, Split

_UPRIGHT = [0.0, 0.0, 0.0, 1.0]
_LARGEST = 1e12
_SMALLEST = 1e-9
_SPECK = 1e-3  # of the layout's longest side: meshing would lose a smaller box
# What would break a line of an OBJ file or a log, or cannot stand in XML.
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")


def box_names(boxes: Sequence[Box]) -> list[str]:
    """What requests and messages call each box: its id, or else "box-N"."""
    taken = {box.id for box in boxes}
    names = [box.id or f"box-{index + 1}" for index, box in enumerate(boxes)]
    return [
        new_id(name, taken) if name in taken and not box.id else name for name, box in zip(names, boxes, strict=True)
    ]


def new_id(name: str, taken: set[str], mark: str = ".") -> str:
    """The name with a number above all that are in use, so that a split box's id does not come back. Takes it."""
    stem = re.sub(r"\.\d+$", "", name)[: limits.MAX_ID_LENGTH - 8] + mark
    tails = (other[len(stem) :] for other in taken if other.startswith(stem))
    fresh = f"{stem}{max((int(tail) for tail in tails if tail.isdecimal()), default=0) + 1}"
    taken.add(fresh)
    return fresh


def find_box(names: Sequence[str], name: str, field: str) -> int:
    if name not in names:
        raise InvalidArgument(f"no box has the id {quoted(name)}", field=field)
    return names.index(name)


def box_error(box_id: str, index: int, field: str, problem: str, path: str = "layout.boxes[{}]") -> InvalidArgument:
    label = quoted(box_id) if box_id else index + 1
    return InvalidArgument(f"box {label}: {problem}", field=f"{path.format(index)}.{field}")


def is_name(text: str) -> bool:
    """Whether the text can name an object in a mesh file."""
    return len(text) <= limits.MAX_ID_LENGTH and not _CONTROL.search(text)


def _fault(box: Box) -> tuple[str, str] | None:
    """The first field that is wrong, and why."""
    if not is_name(box.id):
        return "id", f"must be one line of at most {limits.MAX_ID_LENGTH} characters"
    size, rotation = box.size[:], box.rotation[:] or _UPRIGHT
    for field, values, axes in (
        ("center", box.center[:], "xyz"),
        ("size", size, "xyz"),
        ("rotation", rotation, "xyzw"),
    ):
        if len(values) != len(axes):
            return field, f"needs {len(axes)} numbers ({', '.join(axes)}), not {len(values)}"
        if not all(abs(value) <= _LARGEST for value in values):
            return field, f"must be finite numbers within {_LARGEST:g} of zero, not {values}"
    if min(size) < _SMALLEST:
        return "size", f"must be above zero (at least {_SMALLEST:g}) on every side, not {size}"
    if math.hypot(*rotation) < _SMALLEST:
        return "rotation", "is a zero quaternion; leave it out, or use [0, 0, 0, 1], for an upright box"
    return None


def check_boxes(boxes: Sequence[Box], path: str = "layout.boxes[{}]") -> None:
    first_use: dict[str, int] = {}
    for index, box in enumerate(boxes):
        if fault := _fault(box):
            raise box_error(box.id, index, fault[0], " ".join(fault), path)
        if box.id and first_use.setdefault(box.id, index) != index:
            raise box_error(
                box.id, index, "id", f"id is repeated (boxes {first_use[box.id] + 1} and {index + 1})", path
            )


def check_box_count(count: int, max_boxes: int = limits.MAX_BOXES) -> None:
    if count > max_boxes:
        raise InvalidArgument(f"too many boxes: {count}; the limit is {max_boxes}", field="layout.boxes")


def check_layout(layout: Layout, *, max_boxes: int = limits.MAX_BOXES) -> None:
    """Everything but the category, which depends on the models."""
    unit_name(layout.unit)
    check_box_count(len(layout.boxes), max_boxes)
    check_boxes(layout.boxes)


def check_scale(layout: Layout, boxes: Boxes) -> None:
    """Refuse a box that could not be meshed beside the others. `boxes` are the layout's, as arrays."""
    index, whole = int(boxes.half.max(1).argmin()), np.ptp(boxes.bounds(), axis=0).max()
    if 2 * boxes.half[index].max() < _SPECK * whole:
        problem = f"size is under {_SPECK:g} of the layout's, {whole:g}; enlarge it, or bring the boxes closer together"
        raise box_error(layout.boxes[index].id, index, "size", problem)


def with_boxes(layout: Layout, boxes: Iterable[Box]) -> Layout:
    return Layout(category=layout.category, unit=layout.unit, boxes=boxes)


def to_arrays(boxes: Sequence[Box]) -> Boxes:
    """Checked boxes as arrays of centres, half sizes and rotation matrices."""
    rotations = [box.rotation[:] or _UPRIGHT for box in boxes] if any(box.rotation for box in boxes) else None
    return Boxes.of([box.center[:] for box in boxes], [box.size[:] for box in boxes], rotations)


def to_messages(boxes: Boxes) -> list[Box]:
    """Rounded just enough that a file shows 0.3 and not 0.30000000000000004."""
    decimals = 10 - math.floor(math.log10(max(boxes.half.min(), _SMALLEST)))
    upright = np.abs(boxes.rotation - np.eye(3)).max((1, 2)) < 1e-12
    quaternions = np.zeros((len(boxes), 4)) if upright.all() else boxes.quaternions().round(12) + 0.0
    centers, sizes = boxes.center.round(decimals) + 0.0, np.maximum((2 * boxes.half).round(decimals), _SMALLEST)
    rows = zip(centers.tolist(), sizes.tolist(), quaternions.tolist(), upright, strict=True)
    return [Box(center=center, size=size, rotation=() if plain else turn) for center, size, turn, plain in rows]


def move_boxes(messages: Sequence[Box], boxes: Boxes) -> None:
    """Give the messages these places and sizes; their ids and marks stay."""
    for message, box in zip(messages, to_messages(boxes), strict=True):
        message.center[:], message.size[:], message.rotation[:] = box.center, box.size, box.rotation


class Refinement:
    """A layout as it is split. Nodes are numbered from the first boxes on, two more for each split."""

    def __init__(self, boxes: Sequence[Box]) -> None:
        self._nodes = list(boxes)
        self._names = box_names(boxes)
        self._taken = set(self._names)
        self._order = list(range(len(boxes)))

    @property
    def boxes(self) -> list[Box]:
        return [self._nodes[node] for node in self._order]

    def split(self, node: int, children: Boxes) -> Split:
        index, pair = self._order.index(node), to_messages(children)
        for child in pair:
            child.id = new_id(self._names[node], self._taken)
        self._order[index : index + 1] = len(self._nodes), len(self._nodes) + 1
        self._nodes += pair
        self._names += [child.id for child in pair]
        return Split(index=index, parent=self._nodes[node], children=pair)
