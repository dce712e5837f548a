"""Checkpoints to a model repository in Triton's layout."""

import hashlib
import json
import shutil
import tempfile
import warnings
from dataclasses import asdict
from pathlib import Path

import torch

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.models.inputs import CANDIDATES
from boxsplitgen.models.manifest import FILE_NAME, Manifest
from boxsplitgen_export.graphs import Graph, latent_size_of, served_graphs
from boxsplitgen_export.onnx_file import to_onnx
from boxsplitgen_export.triton_config import triton_config
from boxsplitgen_training.checkpoints import Checkpoint, choose_preset, fingerprint
from boxsplitgen_training.presets import SERVED


def _gather(run: Path, start: Path | None, preset: str | None) -> dict[str, Checkpoint]:
    """The four networks, at the precision that ships, checked to belong together."""
    preset, start = choose_preset(run, start, preset)
    checkpoints = {name: Checkpoint.find(name, run, start, preset) for name in SERVED}
    for name, checkpoint in checkpoints.items():
        if not checkpoint.categories:
            raise InvalidArgument(f"{run}: the {name} network has not been trained")
        checkpoint.weights = {key: value.half().float() for key, value in checkpoint.weights.items()}
    if checkpoints["shape"].latents_of != fingerprint(checkpoints["autoencoder"].weights):
        raise InvalidArgument(f"{run}: the autoencoder changed after the shape network; run `boxsplitgen train shape`")
    numbering = [
        {key: c.index for key, c in checkpoints[name].categories.items()} for name in ("pivot", "split", "shape")
    ]
    if any(other != numbering[0] for other in numbering):
        raise InvalidArgument(f"{run}: the pivot, split and shape networks were trained on different categories")
    return checkpoints


def _save_torchscript(graph: Graph, path: Path) -> None:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # deprecated in torch, and still what Triton's PyTorch backend loads
        torch.jit.trace(graph.module, graph.example(2, 5), check_trace=False).save(str(path))


def check_destination(out: Path) -> None:
    if out.exists() and any(out.iterdir()) and not (out / FILE_NAME).exists():
        raise InvalidArgument(f"{out}: holds other files; choose an empty folder or a model repository")


def export(run: Path, start: Path | None, out: Path, torchscript: bool = False, preset: str | None = None) -> Manifest:
    """Networks that `run` lacks come from the repository `start`. `out` is replaced only once all is written."""
    check_destination(out)
    if torchscript and any(out.glob("*/1/model.onnx")):
        raise InvalidArgument(f"{out}: holds ONNX models, which TorchScript would replace; choose another with -o")
    checkpoints = _gather(run, start, preset)
    categories, preset = checkpoints["split"].categories, checkpoints["split"].preset
    digest = hashlib.sha256(json.dumps({name: asdict(c) for name, c in categories.items()}).encode())
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=out.parent) as scratch:
        graphs = served_graphs(checkpoints)
        for name, graph in graphs.items():
            folder, model = Path(scratch, name), to_onnx(graph)
            (folder / "1").mkdir(parents=True)
            digest.update(model.SerializeToString())
            if torchscript:
                _save_torchscript(graph, folder / "1" / "model.pt")
            else:
                (folder / "1" / "model.onnx").write_bytes(model.SerializeToString())
            (folder / "config.pbtxt").write_text(triton_config(model, "pytorch" if torchscript else "onnxruntime"))
        for name in graphs:
            shutil.rmtree(out / name, ignore_errors=True)
            Path(scratch, name).replace(out / name)
    settings = {name: checkpoint.settings for name, checkpoint in checkpoints.items()}
    manifest = Manifest(digest.hexdigest()[:12], categories, latent_size_of(checkpoints), settings, preset, CANDIDATES)
    manifest.write(out)
    return manifest
