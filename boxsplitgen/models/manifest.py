"""What a model repository says about itself."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

FILE_NAME = "manifest.json"


@dataclass(frozen=True)
class Category:
    """A kind of object. Its overall sizes in metres follow a Gaussian mixture over their logarithms."""

    index: int
    weights: list[float]
    means: list[list[float]]
    covariances: list[list[list[float]]]


@dataclass(frozen=True)
class Manifest:
    """version: a hash of the whole set of models. networks: each network's settings, for training to resume from."""

    version: str
    categories: dict[str, Category]
    latent_size: int
    networks: dict[str, dict[str, int]]

    @classmethod
    def read(cls, repository: Path) -> Self:
        fields = json.loads((repository / FILE_NAME).read_bytes())
        return cls(**fields | {"categories": {name: Category(**c) for name, c in fields["categories"].items()}})

    def write(self, repository: Path) -> None:
        (repository / FILE_NAME).write_text(json.dumps(asdict(self)) + "\n")
