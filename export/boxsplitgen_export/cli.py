"""`export` and `teach`. Their imports wait until they run, so that serving never loads torch."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from boxsplitgen.cpus import cpu_limit
from boxsplitgen_training.cli import ManifestFile


def export(
    run: Annotated[Path, Option(help="The folder that `train` wrote.")] = Path("runs/default"),
    out: Annotated[Path, Option("--out", "-o", help="The model repository to write.")] = Path("model_repository"),
    models: Annotated[
        Path | None, Option(help="Supplies the networks that the run lacks; the shipped models by default.")
    ] = None,
    torchscript: Annotated[bool, Option("--torchscript", help="Write TorchScript in place of ONNX.")] = False,
    preset: Annotated[str | None, Option(help="Refuse a run of any other preset.")] = None,
) -> None:
    """Write trained networks as a model repository, for Triton and for `--models`."""
    from boxsplitgen.errors import InvalidArgument
    from boxsplitgen.models.manifest import find_repository
    from boxsplitgen_export.repository import export as write

    # A mistyped run would quietly export the old weights; converting them to TorchScript needs no run.
    if not torchscript and not any(run.glob("*.pt")):
        raise InvalidArgument(f"{run}: no checkpoints here; run `boxsplitgen train` first")
    print(f"{out}: model version {write(run, find_repository(models), out, torchscript, preset).version}")


def teach(
    meshes: Annotated[Path, Argument(exists=True, file_okay=False, help="One folder of meshes a category.")],
    out: Annotated[Path, Option("--out", "-o", help="The model repository to write.")],
    run: Annotated[Path | None, Option(help="For the data, checkpoints and report; runs/OUT by default.")] = None,
    models: Annotated[Path | None, Option(help="The models to start from; the shipped ones by default.")] = None,
    minutes: Annotated[float, Option(min=0.01, help="Of training, counting earlier calls.")] = 15,
    unit: Annotated[str, Option(help="What the meshes are measured in: m, cm, mm or in.")] = "m",
    manifest: ManifestFile = None,
    replay: Annotated[int, Option(min=4, help="Objects from the family of each old category.")] = 1500,
    seeds: Annotated[int, Option(min=1, help="Shapes of each category that the report checks.")] = 48,
    workers: Annotated[int, Option(min=1)] = cpu_limit(),
) -> None:
    """Teach the models your own meshes, keeping their categories. Run it again to go on after a stop."""
    from boxsplitgen.documents.vocabulary import metres
    from boxsplitgen.models.manifest import find_repository
    from boxsplitgen_export.catalogue import teach as go

    run, start = run or Path("runs", out.resolve().name), find_repository(models)
    amounts = {"replay": replay, "seeds": seeds, "workers": workers}
    print(go(meshes, start, out, run, minutes=minutes, unit=metres(unit), manifest=manifest, **amounts))
    print(f"The sheets are in {run / 'report.md'}. To serve the result: boxsplitgen serve --models {out}")
