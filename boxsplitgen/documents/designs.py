"""Design messages: their rules, their fields' encoding, and their JSON files."""

import zlib

import numpy as np
from google.protobuf import json_format

from boxsplitgen import limits
from boxsplitgen.documents.json_text import format_object, parse_object, parser_complaint
from boxsplitgen.documents.layouts import box_names, check_boxes, check_layout, is_name
from boxsplitgen.errors import DamagedDesign, InvalidArgument, quoted
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.geometry.field import RESOLUTION
from boxsplitgen.v1.design_pb2 import Design, Field, Leaf

FORMAT_VERSION = 1
_ENCODING = "sqrt-int8-zlib"


def damaged(problem: str, field: str = "design") -> DamagedDesign:
    return DamagedDesign(f"damaged design: {problem}", field=field)


def damaged_leaf(leaf: Leaf, problem: str) -> DamagedDesign:
    return damaged(f"leaf {quoted(leaf.box.id)}: {problem}", "design.leaves")


def encode_field(field: Array) -> Field:
    return Field(resolution=len(field), encoding=_ENCODING, data=zlib.compress(field.tobytes(), level=1))


def decode_field(leaf: Leaf) -> Array:
    field = leaf.field
    if (field.encoding, field.resolution) != (_ENCODING, RESOLUTION):
        raise damaged_leaf(leaf, f"cannot read a field of encoding {quoted(field.encoding)} at {field.resolution}^3")
    inflater = zlib.decompressobj()
    try:
        values = inflater.decompress(field.data, RESOLUTION**3 + 1)  # bounded, whatever the data claims
    except zlib.error:
        values = b""
    if len(values) != RESOLUTION**3 or not inflater.eof:
        raise damaged_leaf(leaf, "its field's data is corrupt")
    return np.frombuffer(bytearray(values), np.int8).reshape((RESOLUTION,) * 3)


def check_design(design: Design) -> None:
    """Everything but the fields' data, which `decode_field` checks."""
    if design.format_version != FORMAT_VERSION:
        problem = f"its format version is {design.format_version}, and this release reads {FORMAT_VERSION}"
        raise damaged(problem, "design.format_version")
    if not 1 <= len(design.leaves) <= limits.MAX_LEAVES:
        raise damaged(f"it has {len(design.leaves)} leaves, not 1 to {limits.MAX_LEAVES}", "design.leaves")
    try:
        check_layout(design.layout)
        check_boxes([leaf.box for leaf in design.leaves], "leaves[{}].box")
    except InvalidArgument as error:
        raise damaged(str(error), f"design.{error.field}") from None
    if not is_name(design.layout.category):
        raise damaged(f"its category {quoted(design.layout.category)} is not one short line", "design.layout.category")
    names = box_names(design.layout.boxes)
    for leaf in design.leaves:
        if not leaf.box.id:
            raise damaged("a leaf has no id", "design.leaves")
        if leaf.parent not in names:
            raise damaged_leaf(leaf, f"its parent {quoted(leaf.parent)} is not in the layout")
        if not (leaf.HasField("field") or leaf.latent):
            raise damaged_leaf(leaf, "it has no field")
    if bare := set(names) - {leaf.parent for leaf in design.leaves}:
        raise damaged(f"box {quoted(min(bare))} has no leaves", "design.leaves")


def parse_design(data: bytes) -> Design:
    try:
        document = parse_object(data)
    except InvalidArgument as error:
        raise damaged(str(error)) from None
    if "boxes" in document:
        raise InvalidArgument("this is a layout, not a design", field="design")
    try:
        design = json_format.ParseDict(document, Design())
    except (json_format.ParseError, OverflowError) as error:
        raise damaged(parser_complaint(error)) from None
    check_design(design)
    return design


def format_design(design: Design) -> bytes:
    return format_object(json_format.MessageToDict(design))
