"""A table's rows: kept as each is finished, and written as Markdown."""

import hashlib
import json
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from boxsplitgen.documents.files import write_whole
from boxsplitgen.errors import InvalidArgument
from boxsplitgen_training.trainer import Tuning

Figures = dict[str, float]

# Budgets count the processor's time, so that other work on the machine favours no method.
EQUAL_BUDGETS = Tuning(clock=time.process_time)
SET_COLUMNS = [f"{figure}-{distance}" for figure in ("COV", "MMD", "1-NNA") for distance in ("CD", "EMD")]
POINTS, EMD_POINTS = 384, 128
# As the paper prints them.
_SCALES = {"MMD-CD": 1e3, "MMD-EMD": 1e2}
_DECIMALS = {"MMD-CD": 2, "MMD-EMD": 2, "Box-CD": 4, "Box-EMD": 3, "TOV": 2, "VIoU": 2, "inside": 2, "Shapes": 0}


def keep_settings(run: Path, **settings: float | str) -> None:
    """Once `run` holds checkpoints, refuses other settings: they would be trained on unequally, or mislabelled."""
    path = run / "settings.json"
    kept = json.loads(path.read_bytes()) if path.exists() else {}
    changed = [key for key, value in settings.items() if kept.get(key, value) != value]
    if changed and any(run.glob("*/*.pt")):
        raise InvalidArgument(f"{run}: was trained with other {changed[0]}; choose another folder with --run")
    run.mkdir(parents=True, exist_ok=True)
    write_whole(path, json.dumps(kept | settings).encode())


def keep_data(run: Path) -> None:
    """The same for the prepared data. A shard's name covers all that it was made from."""
    names = sorted(f"{shard.parent.name}/{shard.name}" for shard in run.glob("data/*/*.npz"))
    keep_settings(run, data=hashlib.sha256(json.dumps(names).encode()).hexdigest())


class Rows:
    """`path` should name the settings, so that rows of another budget are never mixed in."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.found: dict[str, Figures] = json.loads(path.read_bytes()) if path.exists() else {}

    def fill(self, name: str, measure: Callable[[], Figures]) -> None:
        if name not in self.found:
            self.found[name] = measure()
            write_whole(self.path, json.dumps(self.found, indent=1).encode())
            print(f"finished {self.path.parent.name}: {name}", flush=True)

    def markdown(self, title: str, columns: Sequence[str]) -> str:
        def cell(figures: Figures, column: str) -> str:
            return (
                f"{figures[column] * _SCALES.get(column, 1):.{_DECIMALS.get(column, 1)}f}" if column in figures else ""
            )

        rows = [[name, *(cell(figures, column) for column in columns)] for name, figures in self.found.items()]
        return markdown_table([title, *columns], rows)


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, ["---"] * len(header), *rows])


def mean_figures(each: Sequence[Figures]) -> Figures:
    return {key: sum(figures[key] for figures in each) / len(each) for key in each[0]}


def sheet_name(row: str) -> str:
    return "-".join(row.lower().replace(",", "").split()) + ".png"
