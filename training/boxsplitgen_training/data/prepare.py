"""Folders of meshes and the parametric families, written as shards of trees. A shard that exists is not redone."""

import csv
import multiprocessing
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import track

from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen_training.data import shards
from boxsplitgen_training.data.trees import Trees
from boxsplitgen_training.families import FAMILIES

SHARD = 250
_HOLD_OUT_EVERY = 10
_HELD_OUT = ("val", "test")


@dataclass(frozen=True)
class _Job:
    name: str
    shard: Path
    make: Callable[[], Trees]

    def run(self) -> str | None:
        """Returns the reason, if the source had to be skipped."""
        try:
            trees = self.make()
        except (InvalidArgument, OSError) as error:
            return str(error)
        trees.write(self.shard)
        return None


def _held_out(source: Path) -> Callable[[str], bool]:
    """The `split` column of the folder's manifest.csv decides; without one, a tenth of the names."""
    manifest = source / "manifest.csv"
    if not manifest.exists():
        return lambda name: zlib.crc32(name.encode(errors="replace")) % _HOLD_OUT_EVERY == 0
    with manifest.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.DictReader(file, restval="")
        rows.fieldnames = [name.strip().lower() for name in rows.fieldnames or ()]
        if not {"file", "split"} <= set(rows.fieldnames):
            raise InvalidArgument(f"{manifest}: needs the comma-separated columns file and split")
        splits = {row["file"].strip().replace("\\", "/"): row["split"].strip().lower() for row in rows}
    if unknown := set(splits.values()) - {"train", "", *_HELD_OUT}:
        raise InvalidArgument(f"{manifest}: unknown split {quoted(min(unknown))}; use train, {', '.join(_HELD_OUT)}")
    held = {name for name, split in splits.items() if split in _HELD_OUT}
    # A misspelt name would let a held-out mesh into training unnoticed.
    if missing := held - {f"{path.parent.name}/{path.name}" for path in source.glob("*/*")}:
        raise InvalidArgument(f"{manifest}: holds out {quoted(min(missing))}, which is not a CATEGORY/FILE here")
    return held.__contains__


def _mesh_jobs(source: Path, out: Path, categories: Sequence[str]) -> Iterator[_Job]:
    held_out = _held_out(source)
    files = [path for path in sorted(source.glob("*/*")) if path.is_file() and not path.name.startswith(".")]
    if not files:
        raise InvalidArgument(f"{source}: no files found; it should hold one folder of meshes for each category")
    for path in files:
        category = path.parent.name.lower()
        if not categories or category in categories:
            held = held_out(f"{path.parent.name}/{path.name}")
            # The name covers all that the shard depends on, so a changed file or split is redone.
            stamp = zlib.crc32(f"{path.stat().st_size} {path.stat().st_mtime_ns} {held}".encode())
            shard = out / category / f"{source.resolve().name}-{path.name}.{stamp:08x}.npz"
            yield _Job(str(path), shard, partial(shards.from_mesh, path, held))


def _family_jobs(out: Path, categories: Sequence[str], layouts: int, shapes: int) -> Iterator[_Job]:
    for start in range(0, layouts, SHARD):
        for category in FAMILIES:
            if not categories or category in categories:
                seeds, kind = range(start, min(start + SHARD, layouts)), "shapes" if start < shapes else "layouts"
                shard = out / category / f"family-{start:07}.{kind}{len(seeds)}.npz"
                yield _Job(f"{category} family", shard, partial(shards.from_family, category, seeds, start < shapes))


def _remove_older_versions(shard: Path) -> None:
    name = shard.name.rsplit(".", 2)[0]
    for other in shard.parent.glob("*.npz"):
        if other != shard and other.name.rsplit(".", 2)[0] == name:
            other.unlink()


def prepare(
    sources: Sequence[Path], out: Path, categories: Sequence[str], layouts: int, shapes: int, workers: int
) -> None:
    """`layouts` trees from each family, the first `shapes` with fields, and every mesh under `sources`."""
    categories = [category.lower() for category in categories]
    jobs = [*_family_jobs(out, categories, layouts, shapes)]
    jobs += [job for source in sources for job in _mesh_jobs(source, out, categories)]
    if not jobs:
        raise InvalidArgument("nothing to prepare: no folder or family has one of these categories")
    todo = [job for job in jobs if not job.shard.exists()]
    console, skipped = Console(stderr=True, markup=False, highlight=False, soft_wrap=True), 0
    os.environ["OMP_NUM_THREADS"] = "1"  # each worker is one core
    pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))
    try:
        running = {pool.submit(job.run): job for job in todo}
        for future in track(as_completed(running), "Preparing", len(todo), console=console):
            job, error = running[future], future.exception()
            if reason := f"{type(error).__name__}: {error}" if error else future.result():
                console.print(f"skipped {job.name}: {reason}")
                skipped += 1
            _remove_older_versions(job.shard)
    finally:
        pool.shutdown(cancel_futures=True)
    console.print(f"{len(todo) - skipped} shards written, {len(jobs) - len(todo)} already there, {skipped} skipped")
