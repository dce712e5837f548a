"""The files in a folder that `prepare` reads, and what manifests say about each."""

import csv
import math
import re
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from boxsplitgen.errors import InvalidArgument, quoted

_HOLD_OUT_EVERY = 10
_HELD_OUT = ("val", "test")
_SPLITS = ("train", *_HELD_OUT, "skip")
_LIST = re.compile(r"(.+?)(?:-(train|val|test))?\.jsonl(?:\.gz)?")
# Where ShapeNetCore v2 and v1 keep a model's mesh, and the turn that brings its front to +Z.
_SHAPENET = {"models/model_normalized.obj": 180, "model.obj": -90}
_SYNSETS = {
    "02691156": "airplane",
    "02818832": "bed",
    "02828884": "bench",
    "02933112": "storage",
    "03001627": "chair",
    "03211117": "display",
    "03636649": "lamp",
    "04090263": "rifle",
    "04256520": "couch",
    "04379243": "table",
}


@dataclass
class Source:
    """name: what a manifest calls it. split: empty if nothing says. turn: degrees anticlockwise, seen from above."""

    path: Path
    name: str
    category: str
    split: str = ""
    turn: float = 0.0

    @property
    def is_list(self) -> bool:
        """A file with a layout on each line."""
        return bool(_LIST.fullmatch(self.path.name))

    def held_out(self, key: bytes | None = None) -> bool:
        """Without a split, a tenth are: by name, or for the lines of a list by `key`."""
        chance = zlib.crc32(key or self.name.encode(errors="replace")) % _HOLD_OUT_EVERY == 0
        return self.split in _HELD_OUT if self.split else chance


def _visible(folder: Path) -> list[Path]:
    return sorted(path for path in folder.iterdir() if not path.name.startswith("."))


def _found(folder: Path) -> Iterator[Source]:
    for entry in _visible(folder):
        if named := _LIST.fullmatch(entry.name):
            yield Source(entry, entry.name, named[1].lower(), named[2] or "")
        category = _SYNSETS.get(entry.name, entry.name.lower())
        for path in _visible(entry) if entry.is_dir() else ():
            name, named = f"{entry.name}/{path.name}", _LIST.fullmatch(path.name)
            if path.is_dir():
                models = [Source(path / mesh, name, category, turn=turn) for mesh, turn in _SHAPENET.items()]
                yield from [model for model in models if model.path.is_file()][:1]
            elif not path.name.endswith(".design.json"):
                yield Source(path, name, category, (named and named[2]) or "")


def _degrees(text: str, manifest: Path) -> float:
    try:
        if math.isfinite(degrees := float(text or 0)):
            return degrees
    except ValueError:
        pass
    raise InvalidArgument(f"{manifest}: the turn {quoted(text)} is not a number of degrees")


def _follow(manifest: Path, sources: Sequence[Source], unlisted: str) -> None:
    """`unlisted` becomes the split of files that still have none, if the manifest has that column."""
    by_name: dict[str, list[Source]] = {}
    for source in sources:
        by_name.setdefault(source.name, []).append(source)
    with manifest.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = csv.DictReader(file, restval="")
        rows.fieldnames = columns = [name.strip().lower() for name in rows.fieldnames or ()]
        if "file" not in columns or not {"split", "turn"} & set(columns):
            raise InvalidArgument(f"{manifest}: needs the comma-separated columns file, and split or turn")
        for row in rows:
            name, split = row["file"].strip().replace("\\", "/"), row.get("split", "").strip().lower()
            turn = _degrees(row.get("turn", "").strip(), manifest)
            if split not in ("", *_SPLITS):
                raise InvalidArgument(f"{manifest}: unknown split {quoted(split)}; use {', '.join(_SPLITS)}")
            # A misspelt name would let a held-out or unwanted mesh into training unnoticed.
            if name not in by_name and (turn or split not in ("", "train")):
                raise InvalidArgument(f"{manifest}: names {quoted(name)}, which is not a CATEGORY/FILE here")
            for source in by_name.get(name, ()):
                source.split, source.turn = split or source.split, source.turn + turn
    for source in sources if "split" in columns else ():
        source.split = source.split or unlisted


def _keep_pairs_together(sources: Sequence[Source]) -> None:
    """NAME.json is the layout of the mesh NAME beside it, so training on it would give a held-out mesh away."""
    meshes = {each.path.with_suffix(""): each for each in sources if each.path.suffix.lower() != ".json"}
    for source in sources:
        mesh = meshes.get(source.path.with_suffix(""))
        if source.path.suffix.lower() == ".json" and mesh and mesh.held_out() and source.split != "skip":
            source.split = "val"


def find_sources(folders: Sequence[Path], manifest: Path | None = None) -> list[tuple[Path, Source]]:
    """Each file with the folder that it is in. `manifest` is followed after each folder's own manifest.csv."""
    found = []
    for folder in folders:
        own = list(_found(folder))
        if (folder / "manifest.csv").exists():
            _follow(folder / "manifest.csv", own, "train")
        if not own:
            raise InvalidArgument(f"{folder}: no files found; it should hold one folder of meshes for each category")
        found += [(folder, source) for source in own]
    if manifest:
        _follow(manifest, [source for _, source in found], "")
    _keep_pairs_together([source for _, source in found])
    return found
