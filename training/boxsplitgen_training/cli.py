"""The commands that train and measure. Their imports wait until they run, so that serving never loads torch."""

import json
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from boxsplitgen.cpus import cpu_limit
from boxsplitgen.documents.files import write_whole
from boxsplitgen.errors import InvalidArgument

ManifestFile = Annotated[
    Path | None, Option(exists=True, dir_okay=False, help="A CSV file that turns, skips or holds out single files.")
]
PapersPreset = Annotated[Literal["paper-small", "paper"], Option(help="The size of the paper's networks.")]
TableFolder = Annotated[Path, Option(help="Where the data, checkpoints, sheets and table go.")]


def prepare(
    sources: Annotated[
        list[Path] | None, Argument(exists=True, file_okay=False, help="Folders with one folder of meshes a category.")
    ] = None,
    out: Annotated[Path, Option("--out", "-o", help="Where the training data goes.")] = Path("data"),
    category: Annotated[list[str] | None, Option(help="Only this category; may be repeated.")] = None,
    layouts: Annotated[int, Option(min=0, help="Layouts from each parametric family.")] = 20_000,
    shapes: Annotated[int, Option(min=0, help="How many of those also get their parts' geometry.")] = 6_000,
    workers: Annotated[int, Option(min=1)] = cpu_limit(),
    manifest: ManifestFile = None,
) -> None:
    """Turn meshes, layouts and the parametric families into training data. Run it again to go on after a stop."""
    from boxsplitgen_training.data.prepare import prepare as run

    run(sources or [], out, category or [], layouts, shapes, workers, manifest)


def train(
    networks: Annotated[list[str] | None, Argument(help="Such as pivot or split; by default all that serve.")] = None,
    data: Annotated[Path, Option(help="What `prepare` wrote.")] = Path("data"),
    run: Annotated[Path, Option(help="Where the checkpoints and the log go.")] = Path("runs/default"),
    minutes: Annotated[float, Option(min=0, help="The run's whole length, counting earlier calls.")] = 60,
    models: Annotated[Path | None, Option(help="The models to start from; the shipped ones by default.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Start from random weights.")] = False,
    preset: Annotated[str | None, Option(help="default, paper or paper-small; else the run's or the models'.")] = None,
) -> None:
    """Train the networks, on a GPU if there is one. Run it again to go on after a stop."""
    from boxsplitgen.models.manifest import Manifest, find_repository
    from boxsplitgen_training.train import train as go

    start = None if fresh else find_repository(models)
    if start and models and preset not in (None, own := Manifest.read(start).preset):
        raise InvalidArgument(f"{models}: holds the {own} preset, so a {preset} run cannot start from it")
    go(networks or [], data, run, start, minutes, preset)


def _publish(table: str, run: Path) -> None:
    write_whole(run / "table.md", table.encode())
    print(table, end="")


def table1(
    layouts: Annotated[Path, Argument(exists=True, file_okay=False, help="CATEGORY-train.jsonl and -val.jsonl files.")],
    category: Annotated[list[str] | None, Option(help="May be repeated; chair and table by default.")] = None,
    run: TableFolder = Path("runs/table1"),
    minutes: Annotated[float, Option(min=0.001, help="CPU-minutes of training for each splitter.")] = 10,
    count: Annotated[int, Option(min=2, max=2000, help="Samples, and held-out layouts.")] = 250,
    preset: PapersPreset = "paper-small",
) -> None:
    """Rerun the paper's Table 1, of splitters. Run it again to go on after a stop."""
    from boxsplitgen_training.tables.splitters import table1 as go

    _publish(go(layouts, run, category or ["chair", "table"], minutes, count, preset), run)


def table2(
    meshes: Annotated[Path, Argument(exists=True, file_okay=False, help="One folder of meshes a category.")],
    run: TableFolder = Path("runs/table2"),
    minutes: Annotated[float, Option(min=0.001, help="CPU-minutes of training for each method.")] = 30,
    shapes: Annotated[int, Option(min=0, help="Training objects from each parametric family.")] = 250,
    preset: PapersPreset = "paper-small",
    manifest: ManifestFile = None,
) -> None:
    """Rerun the paper's Table 2, of shape models. Run it again to go on after a stop."""
    from boxsplitgen_training.tables.shapes import table2 as go

    _publish(go(meshes, run, minutes, shapes, preset, manifest), run)


def evaluate(
    samples: Annotated[Path, Argument(exists=True, help="A folder of meshes or layouts, or a .jsonl(.gz) of layouts.")],
    reference: Annotated[Path | None, Option(exists=True, help="Real shapes to compare them with.")] = None,
    sheet: Annotated[Path | None, Option(help="Write a contact sheet of the samples, as PNG.")] = None,
    count: Annotated[int, Option(min=1, max=2000, help="The most samples to read.")] = 96,
    points: Annotated[int, Option(min=16, max=4096, help="Points a shape, for Chamfer distance.")] = 384,
    emd_points: Annotated[int, Option(min=16, max=4096, help="Points a shape, for Earth Mover's distance.")] = 128,
) -> None:
    """Print the paper's figures for a set of shapes as JSON, with real shapes' own beside them."""
    from boxsplitgen_training.evaluation import items, report

    ours = items.read_items(samples, count)
    if sheet:
        report.write_sheet(ours, sheet)
    rows = report.evaluate(ours, items.read_items(reference, 2 * len(ours)) if reference else [], points, emd_points)
    for row, figures in rows.items():
        if figures:
            print(json.dumps({"row": row} | {key: float(f"{value:.4g}") for key, value in figures.items()}))
