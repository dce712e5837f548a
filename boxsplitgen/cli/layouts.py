"""The commands that give layouts."""

import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from boxsplitgen import limits
from boxsplitgen.cli import options
from boxsplitgen.cli.connection import Api, connected
from boxsplitgen.client.arguments import Unit
from boxsplitgen.documents.files import read_layout, write_layout
from boxsplitgen.documents.layouts import box_names, find_box
from boxsplitgen.v1.layout_pb2 import Layout


def _write(layout: Layout, path: Path, *facts: str) -> None:
    write_layout(layout, path)
    print(f"{path}:", ", ".join([f"{len(layout.boxes)} boxes", *facts]))
    if len(layout.boxes) > limits.MAX_BOXES:
        print(f"note: {path}: a request takes up to {limits.MAX_BOXES} boxes; split less to use it", file=sys.stderr)


@connected
def split(
    api: Api,
    layout_file: options.OptionalLayoutFile = None,
    *,
    out: options.OutFileOrFolder,
    category: options.Category = None,
    steps: Annotated[int | None, Option(help="How many splits; 1 by default.")] = None,
    until_single_parts: Annotated[bool, Option("--until-single-parts", help="Split until each box is a part.")] = False,
    pivot: Annotated[str | None, Option(metavar="ID", help="The box to split first.")] = None,
    lock: Annotated[list[str] | None, Option(metavar="ID", help="Lock this box; may be repeated.")] = None,
    seed: options.Seed = None,
    count: options.Count = 1,
) -> None:
    """Split a layout's boxes into finer ones."""
    destination = options.Destination(out, count)
    layout = options.reading(read_layout, layout_file) if layout_file else Layout()
    for name in lock or ():
        layout.boxes[find_box(box_names(layout.boxes), name, "lock")].locked = True
    for sample in api.split_variations(
        layout,
        category=category,
        steps=steps,
        until_single_parts=until_single_parts,
        pivot=pivot,
        seed=seed,
        count=count,
    ):
        _write(sample.layout, destination.path(sample.layout.category, sample.seed, "json"), f"seed {sample.seed}")


@connected
def pivots(api: Api, layout_file: options.LayoutFile, *, category: options.Category = None) -> None:
    """Rank the boxes to split next."""
    suggestions = api.suggest_pivots(options.reading(read_layout, layout_file), category=category)
    print("pivot  single  id")
    for suggestion in suggestions:
        print(f"{suggestion.probability:5.2f}  {suggestion.single_part_probability:6.2f}  {suggestion.id}")


@connected
def merge(
    api: Api,
    layout_file: options.LayoutFile,
    ids: Annotated[list[str], Argument(metavar="ID ID...", help="The boxes to merge.")],
    *,
    out: options.OutFile,
    merged_id: Annotated[str | None, Option("--id", help="The new box's id.")] = None,
) -> None:
    """Replace some boxes by one."""
    _write(api.merge(options.reading(read_layout, layout_file), ids, merged_id=merged_id), out)


@connected
def abstract(
    api: Api,
    mesh: Annotated[Path, Argument(help="A GLB, OBJ, PLY or STL file, with Y up and its front to +Z.")],
    *,
    out: options.OutFile,
    category: Annotated[str | None, Option(help="Written into the layout.")] = None,
    boxes: Annotated[int | None, Option(help="At most this many boxes; by default one a part.")] = None,
    unit: Annotated[Unit | None, Option(help="The unit of the file's numbers; m by default.")] = None,
) -> None:
    """Turn a mesh into a layout."""
    _write(
        options.reading(lambda path: api.abstract(path, category=category, boxes=boxes, unit=unit), mesh).layout, out
    )
