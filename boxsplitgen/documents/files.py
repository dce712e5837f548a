"""Layouts and designs on disk. A file is written whole or not at all."""

import os
import secrets
from pathlib import Path

from boxsplitgen import limits
from boxsplitgen.documents.designs import format_design, parse_design
from boxsplitgen.documents.layout_json import format_layout, parse_layout
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.v1.design_pb2 import Design
from boxsplitgen.v1.layout_pb2 import Layout

PathLike = str | os.PathLike[str]


def check_upload(data: bytes) -> bytes:
    if len(data) > limits.MAX_UPLOAD_BYTES:
        raise InvalidArgument(f"the file is over the limit of {limits.MAX_UPLOAD_BYTES >> 20} MiB", field="data")
    if not data:
        raise InvalidArgument("the file is empty", field="data")
    return data


def read_upload(path: PathLike) -> bytes:
    with Path(path).open("rb") as file:
        return check_upload(file.read(limits.MAX_UPLOAD_BYTES + 1))


def write_whole(path: PathLike, data: bytes) -> None:
    target = Path(path).resolve()
    if target.exists() and not target.is_file():  # a pipe or a device must not be replaced
        Path(path).write_bytes(data)
        return
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{secrets.token_hex(8)}.part")
    try:
        draft.write_bytes(data)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def import_layout(data: bytes, extension: str) -> Layout:
    kind = extension.lower().removeprefix(".")
    if kind == "json":
        return parse_layout(data)
    if kind == "glb":
        from boxsplitgen.documents.blockout import parse_blockout  # trimesh is slow to import

        return parse_blockout(data)
    raise InvalidArgument(f"a layout is json or glb, not {quoted(extension)}", field="extension")


def read_layout(path: PathLike) -> Layout:
    """A JSON layout, or a `.glb` of named cubes."""
    return import_layout(read_upload(path), "glb" if Path(path).suffix.lower() == ".glb" else "json")


def write_layout(layout: Layout, path: PathLike) -> None:
    if Path(path).suffix.lower().removeprefix(".") in (*limits.UPLOAD_EXTENSIONS, "3mf"):
        raise InvalidArgument(f"{quoted(str(path))} names a mesh; a layout is written as JSON, so end it with .json")
    write_whole(path, format_layout(layout))


def read_design(path: PathLike) -> Design:
    return parse_design(read_upload(path))


def write_design(design: Design, path: PathLike) -> None:
    write_whole(path, format_design(design))


def design_path(beside: PathLike) -> Path:
    """Where the design of a mesh file goes: `chair.design.json` for `chair.glb`, or for a layout `chair.json`.

    Other formats keep their extension in it, so that `chair.stl` does not replace the design of `chair.glb`.
    """
    path = Path(beside)
    return path.with_name((path.stem if path.suffix.lower() in (".glb", ".json") else path.name) + ".design.json")
