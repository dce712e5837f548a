"""What a model repository says about itself."""

import json
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Self

from boxsplitgen.errors import InvalidArgument

FILE_NAME = "manifest.json"
DEFAULT_PRESET = "default"


def find_repository(chosen: Path | None = None) -> Path:
    """The chosen model repository, or the shipped one: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parents[1]
    places = [chosen] if chosen else [package / "model_repository", package.parent / "model_repository"]
    for place in places:
        if (place / FILE_NAME).is_file():
            return place
    raise InvalidArgument(f"{places[-1]}: not a model repository, as it has no {FILE_NAME}")


@dataclass(frozen=True)
class Category:
    """A kind of object. Its overall sizes in metres follow a Gaussian mixture over their logarithms."""

    index: int
    weights: list[float]
    means: list[list[float]]
    covariances: list[list[list[float]]]


@dataclass(frozen=True)
class Manifest:
    """version: a hash of the whole set of models. networks: each network's settings, for training to resume from.

    preset: which networks these are. Any but the default are the paper's.
    candidates: the splits to draw in one call. A repository that does not say takes exactly 8.
    """

    version: str
    categories: dict[str, Category]
    latent_size: int
    networks: dict[str, dict[str, int]]
    preset: str = DEFAULT_PRESET
    candidates: int = 8

    @classmethod
    def read(cls, repository: Path) -> Self:
        try:
            return cls.of(json.loads((repository / FILE_NAME).read_bytes()))
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise InvalidArgument(f"{repository / FILE_NAME}: damaged ({error})") from None

    @classmethod
    def of(cls, fields: dict[str, Any]) -> Self:
        fields["categories"] = {name: Category(**category) for name, category in fields["categories"].items()}
        return cls(**fields)

    def category(self, name: str) -> Category:
        if name not in self.categories:
            raise InvalidArgument(f"category: {name!r} is unknown; choose from {', '.join(self.categories)}")
        return self.categories[name]

    def write(self, repository: Path) -> None:
        fields = {key: value for key, value in asdict(self).items() if (key, value) != ("preset", DEFAULT_PRESET)}
        (repository / FILE_NAME).write_text(json.dumps(fields) + "\n")
