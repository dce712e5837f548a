"""The `export` command. Its imports wait until it runs, so that serving never loads torch."""

from pathlib import Path
from typing import Annotated

from typer import Option


def export(
    run: Annotated[Path, Option(help="The folder that `train` wrote.")] = Path("runs/default"),
    out: Annotated[Path, Option("--out", "-o", help="The model repository to write.")] = Path("model_repository"),
    models: Annotated[
        Path | None, Option(help="Supplies the networks that the run lacks; the shipped models by default.")
    ] = None,
    torchscript: Annotated[bool, Option("--torchscript", help="Write TorchScript in place of ONNX.")] = False,
) -> None:
    """Write trained networks as a model repository, for Triton and for `--models`."""
    from boxsplitgen.errors import InvalidArgument
    from boxsplitgen.models.manifest import find_repository
    from boxsplitgen_export.repository import export as write

    # A mistyped run would quietly export the old weights; converting them to TorchScript needs no run.
    if not torchscript and not any(run.glob("*.pt")):
        raise InvalidArgument(f"{run}: no checkpoints here; run `boxsplitgen train` first")
    print(f"{out}: model version {write(run, find_repository(models), out, torchscript).version}")
