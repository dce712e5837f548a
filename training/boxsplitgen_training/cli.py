"""`prepare`, `train` and `evaluate`. Their imports wait until they run, so that serving never loads torch."""

import json
import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def prepare(
    sources: Annotated[
        list[Path] | None, Argument(exists=True, file_okay=False, help="Folders with one folder of meshes a category.")
    ] = None,
    out: Annotated[Path, Option("--out", "-o", help="Where the training data goes.")] = Path("data"),
    category: Annotated[list[str] | None, Option(help="Only this category; may be repeated.")] = None,
    layouts: Annotated[int, Option(min=0, help="Layouts from each parametric family.")] = 20_000,
    shapes: Annotated[int, Option(min=0, help="How many of those also get their parts' geometry.")] = 6_000,
    workers: Annotated[int, Option(min=1)] = os.cpu_count() or 1,
) -> None:
    """Turn meshes and the parametric families into training data. Run it again to go on after a stop."""
    from boxsplitgen_training.data.prepare import prepare as run

    run(sources or [], out, category or [], layouts, shapes, workers)


def train(
    networks: Annotated[list[str] | None, Argument(help="pivot, split, autoencoder or shape; all by default.")] = None,
    data: Annotated[Path, Option(help="What `prepare` wrote.")] = Path("data"),
    run: Annotated[Path, Option(help="Where the checkpoints and the log go.")] = Path("runs/default"),
    minutes: Annotated[float, Option(min=0, help="The run's whole length, counting earlier calls.")] = 60,
    models: Annotated[Path | None, Option(help="The models to start from; the shipped ones by default.")] = None,
    fresh: Annotated[bool, Option("--fresh", help="Start from random weights.")] = False,
) -> None:
    """Train the networks, on a GPU if there is one. Run it again to go on after a stop."""
    from boxsplitgen.models.manifest import find_repository
    from boxsplitgen_training.train import train as go

    go(networks or [], data, run, None if fresh else find_repository(models), minutes)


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
