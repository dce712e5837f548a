"""The commands that give shapes and designs."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, cast

from google.protobuf import json_format
from typer import Argument, Option

from boxsplitgen.cli import options
from boxsplitgen.cli.connection import Api, connected
from boxsplitgen.client.arguments import Format, Origin, Parts, Unit, Up
from boxsplitgen.client.results import FORMATS, Shape
from boxsplitgen.documents.files import design_path, read_design, read_layout, write_design, write_layout
from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.v1.layout_pb2 import Box, Layout


def _format(out: str, asked: Format | None, is_folder: bool) -> Format:
    extension = Path(out).suffix.lower().removeprefix(".")
    if is_folder or (asked and extension not in FORMATS):
        return asked or "glb"
    if extension not in FORMATS:
        raise InvalidArgument(f"{quoted(out)}: end it with .{', .'.join(FORMATS)}, or with a slash for a folder")
    if asked and asked != extension:
        raise InvalidArgument(f"--format {asked} disagrees with {quoted(out)}")
    return cast(Format, extension)


def _report(shape: Shape, path: Path) -> None:
    size = " x ".join(f"{side:.4g}" for side in shape.bounds[1] - shape.bounds[0])
    print(f"{path}: {size} {shape.unit}, {shape.face_count} faces, seed {shape.seed}", flush=True)
    topples = [] if shape.sound or shape.checks.stands else ["the shape may not stand"]
    for note in shape.notes + topples:
        print(f"note: {path}: {note}", file=sys.stderr)


@connected
def generate(
    api: Api,
    layout_file: options.OptionalLayoutFile = None,
    *,
    out: options.OutFileOrFolder,
    category: options.Category = None,
    seed: options.Seed = None,
    count: options.Count = 1,
    design_file: Annotated[
        Path | None, Option("--from", metavar="DESIGN", help="Keep what LAYOUT leaves untouched of this design.")
    ] = None,
    redraw: Annotated[list[str] | None, Option(metavar="ID", help="With --from: draw this box or leaf again.")] = None,
    size: Annotated[
        tuple[float, float, float] | None,
        Option(metavar="X Y Z", help="The overall size in metres. With --from: in the design's unit; 0 keeps a side."),
    ] = None,
    format: Annotated[Format | None, Option(help="By default the file's extension, or glb in a folder.")] = None,
    faces: Annotated[int | None, Option(help="A hard cap on triangles; 20000 by default.")] = None,
    parts: Annotated[Parts | None, Option(help="One named object for each, in place of one solid.")] = None,
    unit: Annotated[Unit | None, Option(help="The file's unit; the layout's by default. GLB is in metres.")] = None,
    up: Annotated[Up, Option(help="The file's up axis. GLB has Y up.")] = "y",
    origin: Annotated[Origin, Option(help="The layout's origin, or the middle of the shape's base.")] = "layout",
    uvs: Annotated[bool, Option("--uvs", help="Add texture coordinates.")] = False,
    preview: Annotated[bool, Option("--preview", help="A quicker, rougher mesh.")] = False,
) -> None:
    """Fill a layout with a shape. Its design is written beside it."""
    destination = options.Destination(out, count)
    format = _format(out, format, destination.is_folder)
    layout = options.reading(read_layout, layout_file) if layout_file else None
    design = options.reading(read_design, design_file) if design_file else None
    if size and layout:
        raise InvalidArgument("give a layout or --size, not both")
    if size and design:
        design = api.resize(design, x=size[0], y=size[1], z=size[2])
    elif size:
        layout = Layout(boxes=[Box(id="overall", center=[0, size[1] / 2, 0], size=size)])
    for shape in api.variations(
        layout,
        category=category,
        seed=seed,
        count=count,
        design=design,
        redraw=redraw or (),
        format=format,
        faces=faces,
        parts=parts,
        unit=unit,
        up=up,
        origin=origin,
        uvs=uvs,
        preview=preview,
    ):
        path = destination.path(shape.design.layout.category, shape.seed, format)
        shape.save(path)
        _report(shape, path)


@connected
def adopt(
    api: Api,
    design_file: Annotated[Path, Argument(metavar="DESIGN", help="A NAME.design.json.")],
    *,
    out: options.OutFile,
) -> None:
    """Take a design's leaves as its layout. Writes that layout, and beside it the design to edit it from."""
    design = api.adopt_leaves(options.reading(read_design, design_file))
    write_layout(design.layout, out)
    write_design(design, design_path(out))
    command = ["boxsplitgen", "generate", str(out), "--from", str(design_path(out)), "-o", "edited.glb"]
    print(f"{out}: {len(design.leaves)} boxes; edit it, then: {shlex.join(command)}")


@connected
def info(api: Api) -> None:
    """List the categories, the model version and the limits."""
    print(json_format.MessageToJson(api.info()))
