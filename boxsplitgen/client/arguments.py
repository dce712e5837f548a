"""Python arguments as request messages."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypedDict, get_args

from boxsplitgen.client.results import FORMATS
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.v1 import mesh_pb2
from boxsplitgen.v1.design_pb2 import Design
from boxsplitgen.v1.layout_pb2 import Layout
from boxsplitgen.v1.shape_service_pb2 import GenerateShapeRequest
from boxsplitgen.v1.split_service_pb2 import SplitBoxesRequest

Format = Literal["glb", "obj", "stl", "ply", "3mf"]
Parts = Literal["boxes", "leaves"]
Unit = Literal["m", "cm", "mm", "in"]
Up = Literal["y", "z"]
Origin = Literal["layout", "base"]


class MeshOptions(TypedDict, total=False):
    """How to mesh and write a shape; None is the default. protos/boxsplitgen/v1/mesh.proto describes each."""

    format: Format | None
    parts: Parts | None
    faces: int | None
    unit: Unit | None
    up: Up | None
    origin: Origin | None
    uvs: bool
    preview: bool


class ShapeOptions(MeshOptions, total=False):
    """category replaces the layout's. design is an earlier result to edit; redraw names its boxes or leaves."""

    category: str | None
    seed: int | None
    design: Design | None
    redraw: Sequence[str]


class SplitOptions(TypedDict, total=False):
    """category replaces the layout's. steps is 1 by default. pivot is the id of the box to split first."""

    category: str | None
    seed: int | None
    steps: int | None
    pivot: str | None
    until_single_parts: bool


def whole(name: str, value: int | None) -> int | None:
    if value is not None and not 0 <= value < 2**32:
        raise InvalidArgument(f"{name} must be a whole number from 0 to {2**32 - 1}, not {value}", field=name)
    return value


def id_list(ids: Sequence[str]) -> Sequence[str]:
    """One id is a sequence too, of its letters."""
    return [ids] if isinstance(ids, str) else ids


def _check_names(options: Mapping[str, Any], known: Any) -> None:
    if unknown := options.keys() - known.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")


def _choice(name: str, word: str | None, words: Sequence[str], prefix: str) -> str | None:
    if word is not None and word not in words:
        raise InvalidArgument(f"unknown {name} {quoted(word)}; use {', '.join(words)}", field=name)
    return word and prefix + word.upper()


def mesh_options(options: MeshOptions, known: type = MeshOptions) -> mesh_pb2.MeshOptions:
    _check_names(options, known)
    return mesh_pb2.MeshOptions(
        format=_choice("format", options.get("format"), list(FORMATS), "FORMAT_"),
        parts=_choice("parts", options.get("parts"), get_args(Parts), "PARTS_"),
        up_axis=_choice("up", options.get("up"), get_args(Up), "UP_AXIS_"),
        origin=_choice("origin", options.get("origin"), get_args(Origin), "ORIGIN_"),
        max_faces=whole("faces", options.get("faces")),
        unit=options.get("unit"),
        uvs=options.get("uvs", False),
        preview=options.get("preview", False),
    )


def in_category(layout: Layout | None, category: str | None) -> Layout:
    layout = layout or Layout()
    if not isinstance(layout, Layout):
        raise TypeError(f"expected a Layout, not a {type(layout).__name__}; `read_layout` reads one from a file")
    return Layout(category=category or layout.category, unit=layout.unit, boxes=layout.boxes)


def split_request(layout: Layout | None, count: int, version: str, options: SplitOptions) -> SplitBoxesRequest:
    _check_names(options, SplitOptions)
    return SplitBoxesRequest(
        layout=in_category(layout, options.get("category")),
        steps=whole("steps", options.get("steps")),
        pivot=options.get("pivot"),
        seed=whole("seed", options.get("seed")),
        count=whole("count", count),
        model_version=version,
        until_single_parts=options.get("until_single_parts", False),
    )


def shape_request(layout: Layout | None, count: int, version: str, options: ShapeOptions) -> GenerateShapeRequest:
    return GenerateShapeRequest(
        layout=in_category(layout, options.get("category")),
        seed=whole("seed", options.get("seed")),
        count=whole("count", count),
        options=mesh_options(options, ShapeOptions),
        model_version=version,
        design=options.get("design"),
        redraw=id_list(options.get("redraw", ())),
    )
