"""A network's state: from a run's folder, or else from an exported model repository."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import onnx
import torch
from onnx import numpy_helper
from torch import Tensor, nn

from boxsplitgen.models.manifest import Category, Manifest
from boxsplitgen_training.presets import RECIPES

# The exported models that hold each network's weights, and the prefix that their names take in it.
GRAPHS = {
    "pivot": {"pivot": ""},
    "split": {"split": ""},
    "autoencoder": {"encoder": "encoder.", "decoder": "decoder."},
    "shape": {"shape": ""},
}


def fingerprint(weights: dict[str, Tensor]) -> str:
    """At the precision that ships, so that it survives an export."""
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].cpu().half().numpy().tobytes())
    return digest.hexdigest()[:16]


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

    @classmethod
    def untrained(cls, name: str) -> Self:
        recipe = RECIPES[name]
        return cls(name, recipe.settings, recipe.network(**recipe.settings).state_dict())

    @classmethod
    def from_repository(cls, name: str, repository: Path) -> Self:
        manifest = Manifest.read(repository)
        stored = {
            prefix + tensor.name: torch.tensor(numpy_helper.to_array(tensor)).float()
            for graph, prefix in GRAPHS[name].items()
            for tensor in onnx.load(repository / graph / "1" / "model.onnx").graph.initializer
        }
        settings = manifest.networks[name]
        weights = {key: stored[key] for key in RECIPES[name].network(**settings).state_dict()}
        latents_of = fingerprint(cls.from_repository("autoencoder", repository).weights) if name == "shape" else ""
        return cls(name, settings, weights, manifest.categories, latents_of)

    @classmethod
    def find(cls, name: str, run: Path, repository: Path | None) -> Self:
        """The run's own if it has one; else the repository's; else untrained."""
        if (run / f"{name}.pt").exists():
            stored = torch.load(run / f"{name}.pt", map_location="cpu")
            return cls(**stored | {"categories": {key: Category(**c) for key, c in stored["categories"].items()}})
        return cls.from_repository(name, repository) if repository else cls.untrained(name)

    def save(self, run: Path) -> None:
        run.mkdir(parents=True, exist_ok=True)
        partial = run / f"{self.name}.partial"
        torch.save(vars(self) | {"categories": {key: vars(c) for key, c in self.categories.items()}}, partial)
        partial.replace(run / f"{self.name}.pt")

    def network(self) -> nn.Module:
        network = RECIPES[self.name].network(**self.settings)
        network.load_state_dict(self.weights)
        return network.eval()
