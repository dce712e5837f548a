"""From a folder of meshes to a model repository that knows them as well, and a report on it."""

from concurrent.futures import Executor
from pathlib import Path

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.models.manifest import DEFAULT_PRESET, Manifest
from boxsplitgen_export.repository import check_destination, export
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.dataset import Dataset
from boxsplitgen_training.data.prepare import prepare, worker_pool
from boxsplitgen_training.data.sizes import fit_sizes
from boxsplitgen_training.data.sources import find_sources
from boxsplitgen_training.evaluation.soundness import Soundness, measure_soundness
from boxsplitgen_training.families import FAMILIES
from boxsplitgen_training.tables.rows import markdown_table
from boxsplitgen_training.train import train
from boxsplitgen_training.trainer import Tuning

# A low rate, and mostly replayed families, keep the old categories. A fixed encoder keeps the meaning of their latents.
_TUNING = Tuning(rate=0.25, mesh_share=0.25, frozen=("autoencoder.encoder",))
_SIDE_BY_SIDE = (["pivot", "split"], ["autoencoder", "shape"])


def _set_sizes(run: Path, before: Manifest, taught: list[str], unit: float) -> None:
    """The taught categories take their meshes' sizes. The others keep theirs, which came from far more objects."""
    split = Checkpoint.find("split", run, None)
    if late := set(taught) - set(split.categories):
        raise InvalidArgument(f"{run}: was finished without {min(late)}; choose another folder with --run")
    data = Dataset.read(run / "data", list(split.categories), with_fields=False)
    split.categories |= before.categories
    split.categories |= {name: fit_sizes(data, data.names.index(name), unit) for name in taught}
    split.save(run)


def _check_usable(run: Path, taught: list[str]) -> None:
    data = Dataset.read(run / "data", [], with_fields=False)
    usable = data.trees.real & ~data.trees.held_out & (data.trees.field_of.max(1) >= 0)
    if lacking := set(taught) - {data.names[index] for index in set(data.category[usable].tolist())}:
        raise InvalidArgument(f"{min(lacking)}: no mesh is left to train on; each was skipped or held out")


def _report(pool: Executor, start: Path, out: Path, run: Path, taught: list[str], seeds: int) -> str:
    repositories = {"before": start, "after": out}
    manifests = {when: Manifest.read(repository) for when, repository in repositories.items()}
    running = {
        (name, when): pool.submit(measure_soundness, models, name, seeds, run / "sheets" / f"{name}-{when}.png")
        for when, models in repositories.items()
        for name in manifests[when].categories
    }
    found: dict[tuple[str, str], Soundness] = {key: future.result() for key, future in running.items()}
    names = [*taught, *sorted(set(manifests["after"].categories) - set(taught))]

    def row(name: str) -> list[str]:
        both = [found.get((name, when)) for when in repositories]
        shares = [f"{getattr(each, figure):.2f}" if each else "" for figure in ("sound", "at_once") for each in both]
        return [name, *shares, " x ".join(f"{side:.3g}" for side in found[name, "after"].size)]

    header = ["Category", "Sound before", "Sound after", "First draw before", "First draw after", "Usual size, m"]
    sheets = [
        f"## {name}, {when}\n\n![{name}, {when}](<sheets/{name}-{when}.png>)\n"
        for name in names
        for when in repositories
        if (name, when) in found and found[name, when].size
    ]
    opening = f"# Model version {manifests['after'].version}, from {manifests['before'].version}\n"
    note = f"Shares of {seeds} seeds from no boxes. A sound shape is watertight and one piece, and stands if it must.\n"
    (run / "report.md").write_text(
        "\n".join([opening, table := markdown_table(header, map(row, names)), note, *sheets])
    )
    return table


def teach(
    meshes: Path,
    start: Path,
    out: Path,
    run: Path,
    *,
    minutes: float,
    unit: float,
    replay: int,
    seeds: int,
    workers: int,
    manifest: Path | None = None,
) -> str:
    """Returns the report's table. unit: the meshes', in metres. replay: objects from each old category's family."""
    before = Manifest.read(start)
    taught = sorted({source.category for _, source in find_sources([meshes], manifest) if source.split != "skip"})
    if before.preset != DEFAULT_PRESET:
        raise InvalidArgument(f"{start}: holds the {before.preset} preset; use `boxsplitgen train` for that")
    if out.resolve() == start.resolve():
        raise InvalidArgument(f"{out}: holds the models to start from; choose another folder with -o")
    if unseen := set(before.categories) - set(FAMILIES) - set(taught):
        raise InvalidArgument(f"{meshes}: add the meshes of {min(unseen)}, or the models would forget it")
    check_destination(out)
    prepare([meshes], run / "data", [*before.categories, *taught], replay, replay // 2, workers, manifest)
    _check_usable(run, taught)
    with worker_pool(workers) as pool:
        lanes = _SIDE_BY_SIDE if workers > 1 else [[]]
        for lane in [pool.submit(train, names, run / "data", run, start, minutes, None, _TUNING) for names in lanes]:
            lane.result()
        _set_sizes(run, before, taught, unit)
        export(run, start, out)
        return _report(pool, start, out, run, taught, seeds)
