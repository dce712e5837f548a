"""Meshes, layouts and the parametric families, written as shards of trees. A shard that exists is not redone.

A shard is called STEM.STAMP.npz. The stem says what it was made from, and the stamp covers all that it depends on.
"""

import gzip
import hashlib
import multiprocessing
import os
import zlib
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path

from rich.console import Console
from rich.progress import track

from boxsplitgen.errors import InvalidArgument
from boxsplitgen_training.data import shards
from boxsplitgen_training.data.sources import Source, find_sources
from boxsplitgen_training.data.trees import Trees
from boxsplitgen_training.families import FAMILIES

SHARD = 250


@dataclass(frozen=True)
class _Job:
    """make: None for a source that is left out. skipped: where `make` lists the lines that it had to skip."""

    name: str
    shard: Path
    make: Callable[[], Trees] | None
    skipped: list[str] = field(default_factory=list)

    def run(self) -> list[str]:
        """Returns the reasons for whatever had to be skipped."""
        try:
            if self.make:
                self.make().write(self.shard)
        except InvalidArgument as error:
            return [*self.skipped, str(error)]
        return self.skipped


def _keys(shard: Path) -> tuple[Path, Path, Path]:
    """What a shard is known by: its stem, its source's contents, and those with the way that they were read."""
    stem, _, stamp = shard.stem.rpartition(".")
    contents, is_file, _ = stamp.partition("-")
    place = shard.parent / stem
    return (place, shard.parent / contents, shard.parent / stamp) if is_file else (place, place, shard)


def _lines(source: Source) -> Iterator[tuple[int, bytes, bool]]:
    try:
        with gzip.open(source.path) if source.path.suffix == ".gz" else source.path.open("rb") as file:
            yield from ((n, text, source.held_out(text)) for n, line in enumerate(file, 1) if (text := line.strip()))
    except (gzip.BadGzipFile, EOFError, zlib.error):
        raise InvalidArgument(f"{source.path}: damaged or cut short") from None


def _file_jobs(source: Source, stem: Path) -> Iterator[_Job]:
    def job(contents: str, held: object, make: Callable[[], Trees], skipped: list[str]) -> _Job:
        how = zlib.crc32(f"{held} {source.turn % 360:g}".encode())
        shard = stem.with_name(f"{stem.name}.{contents[:16]}-{how:08x}.npz")
        return _Job(str(source.path), shard, None if source.split == "skip" else make, skipped)

    if source.is_list:
        lines = _lines(source)
        while chunk := list(islice(lines, SHARD)):
            contents, skipped = hashlib.sha256(b"\n".join(text for _, text, _ in chunk)).hexdigest(), list[str]()
            make = partial(shards.from_lines, chunk, source.turn, skipped)
            yield job(contents, [held for *_, held in chunk], make, skipped)
        return
    try:
        with source.path.open("rb") as file:
            contents = hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        contents = "unread"  # the job will meet the same error, and name it
    read = shards.from_layout if source.path.suffix.lower() == ".json" else shards.from_mesh
    yield job(contents, source.held_out(), partial(read, source.path, source.held_out(), source.turn), [])


def _family_jobs(out: Path, categories: Sequence[str], layouts: int, shapes: int) -> Iterator[_Job]:
    for start in range(0, layouts, SHARD):
        for category in FAMILIES:
            if not categories or category in categories:
                seeds, kind = range(start, min(start + SHARD, layouts)), "shapes" if start < shapes else "layouts"
                shard = out / category / f"family-{start:07}.{kind}{len(seeds)}.npz"
                yield _Job(f"{category} family", shard, partial(shards.from_family, category, seeds, start < shapes))


def _not_done(jobs: list[_Job], out: Path) -> list[_Job]:
    """Also removes the shards that these jobs outdate. A copy of a file, under any name, counts as that file."""
    sources = {key for job in jobs for key in _keys(job.shard)[:2]}
    wanted, done = {_keys(job.shard)[2] for job in jobs if job.make}, set()
    for shard in list(out.glob("*/*.npz")):
        *source, version = _keys(shard)
        if version in wanted:
            done.add(version)
        elif sources.intersection(source):
            shard.unlink()
    return [job for job in jobs if job.make and _keys(job.shard)[2] not in done]


def worker_pool(workers: int) -> ProcessPoolExecutor:
    os.environ["OMP_NUM_THREADS"] = "1"  # each worker is one core
    return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"))


def prepare(
    sources: Sequence[Path],
    out: Path,
    categories: Sequence[str],
    layouts: int,
    shapes: int,
    workers: int,
    manifest: Path | None = None,
) -> None:
    """`layouts` trees from each family, the first `shapes` with fields, and every file under `sources`."""
    categories = [category.lower() for category in categories]
    jobs = [*_family_jobs(out, categories, layouts, shapes)]
    for folder, source in find_sources(sources, manifest):
        if not categories or source.category in categories:
            jobs += _file_jobs(source, out / source.category / f"{folder.resolve().name}-{Path(source.name).name}")
    if not jobs:
        raise InvalidArgument("nothing to prepare: no folder or family has one of these categories")
    todo, skipped = _not_done(jobs, out), 0
    console, pool = Console(stderr=True, markup=False, highlight=False, soft_wrap=True), worker_pool(workers)
    try:
        running = {pool.submit(job.run): job for job in todo}
        for future in track(as_completed(running), "Preparing", len(todo), console=console):
            job, error = running.pop(future), future.exception()
            for reason in [f"{type(error).__name__}: {error}"] if error else future.result():
                console.print(f"skipped {job.name}: {reason}")
                skipped += 1
    finally:
        pool.shutdown(cancel_futures=True)
    written, there = sum(job.shard.exists() for job in todo), sum(bool(job.make) for job in jobs) - len(todo)
    console.print(f"{written} shards written, {there} already there, {skipped} skipped")
