"""A network's state: from a run's folder, or else from an exported model repository."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.models.manifest import DEFAULT_PRESET, Category, Manifest
from boxsplitgen_training.presets import ON_LATENTS, PRESETS, Recipe

# The exported models that hold each network's weights, and the prefix that their names take in it.
GRAPHS = {
    "pivot": {"pivot": ""},
    "split": {"split": ""},
    "autoencoder": {"encoder": "encoder.", "decoder": "decoder."},
    "shape": {"shape": ""},
    "prior": {"shape": ""},
}


def fingerprint(weights: dict[str, Tensor]) -> str:
    """At the precision that ships, so that it survives an export."""
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].cpu().half().numpy().tobytes())
    return digest.hexdigest()[:16]


def choose_preset(run: Path, start: Path | None, wanted: str | None = None) -> tuple[str, Path | None]:
    """The run's own preset, else the wanted one, else that of the models `start`; and `start` if it is of that one."""
    if wanted is not None and wanted not in PRESETS:
        raise InvalidArgument(f"unknown preset {quoted(wanted)}; choose from {', '.join(PRESETS)}")
    started = Manifest.read(start).preset if start else DEFAULT_PRESET
    preset = wanted or started
    if saved := min(run.glob("*.pt"), default=None):
        preset = torch.load(saved, map_location="cpu", mmap=True).get("preset", DEFAULT_PRESET)
        if wanted not in (None, preset):
            raise InvalidArgument(f"{run}: holds a run of the {preset} preset; choose another folder with --run")
    return preset, start if started == preset else None


@dataclass
class Checkpoint:
    """weights: the running average that gets exported. resume: what only the trainer needs.

    latents_of: for Box2Shape, the fingerprint of the autoencoder whose latents it learned.
    """

    name: str
    settings: dict[str, int]
    weights: dict[str, Tensor]
    categories: dict[str, Category] = field(default_factory=dict)
    latents_of: str = ""
    minutes: float = 0.0
    resume: dict[str, Any] = field(default_factory=dict)
    preset: str = DEFAULT_PRESET

    @classmethod
    def untrained(cls, name: str, preset: str = DEFAULT_PRESET, **changed: int) -> Self:
        recipe = PRESETS[preset][name]
        settings = recipe.settings | changed
        return cls(name, settings, recipe.network(**settings).state_dict(), preset=preset)

    @classmethod
    def from_repository(cls, name: str, repository: Path) -> Self:
        manifest = Manifest.read(repository)
        stored = {
            prefix + tensor.name: torch.tensor(numpy_helper.to_array(tensor)).float()
            for graph, prefix in GRAPHS[name].items()
            for tensor in onnx.load(repository / graph / "1" / "model.onnx").graph.initializer
        }
        recipe = PRESETS[manifest.preset][name]
        # The prior is exported only inside the shape network.
        settings = manifest.networks.get(name) or {key: manifest.networks["shape"][key] for key in recipe.settings}
        weights = {key: stored[key] for key in recipe.network(**settings).state_dict()}
        latents_of = fingerprint(cls.from_repository("autoencoder", repository).weights) if name in ON_LATENTS else ""
        return cls(name, settings, weights, manifest.categories, latents_of, preset=manifest.preset)

    @classmethod
    def find(cls, name: str, run: Path, repository: Path | None, preset: str = DEFAULT_PRESET) -> Self:
        """The run's own if it has one; else the repository's; else untrained."""
        if (run / f"{name}.pt").exists():
            stored = torch.load(run / f"{name}.pt", map_location="cpu")
            return cls(**stored | {"categories": {key: Category(**c) for key, c in stored["categories"].items()}})
        return cls.from_repository(name, repository) if repository and name in GRAPHS else cls.untrained(name, preset)

    def save(self, run: Path) -> None:
        run.mkdir(parents=True, exist_ok=True)
        partial = run / f"{self.name}.partial"
        torch.save(vars(self) | {"categories": {key: vars(c) for key, c in self.categories.items()}}, partial)
        partial.replace(run / f"{self.name}.pt")

    @property
    def recipe(self) -> Recipe:
        return PRESETS[self.preset][self.name]

    def network(self) -> nn.Module:
        network = self.recipe.network(**self.settings)
        network.load_state_dict(self.weights)
        return network.eval()
