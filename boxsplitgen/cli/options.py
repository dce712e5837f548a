"""What several commands take, and where they write."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

from typer import Argument, Option

from boxsplitgen.errors import InvalidArgument, quoted

Document = TypeVar("Document")

_LAYOUT = Argument(metavar="LAYOUT", help="A JSON layout, or a GLB of named cubes.", show_default=False)
LayoutFile = Annotated[Path, _LAYOUT]
OptionalLayoutFile = Annotated[Path | None, _LAYOUT]
Category = Annotated[str | None, Option(help="Replaces the layout's category.")]
Seed = Annotated[int | None, Option(help="Sample i uses seed + i. Random by default.")]
Count = Annotated[int, Option(help="How many alternatives; more than one needs a folder.")]
OutFile = Annotated[Path, Option("--out", "-o", metavar="FILE", dir_okay=False, help="The layout to write.")]
# Text, since a Path forgets the slash that marks a folder.
OutFileOrFolder = Annotated[
    str, Option("--out", "-o", metavar="FILE|DIR/", help="A folder gets files named by category and seed.")
]


def reading(read: Callable[[Path], Document], path: Path) -> Document:
    """Read a file, and name it in any error."""
    try:
        return read(path)
    except InvalidArgument as error:
        raise InvalidArgument(f"{quoted(str(path))}: {error}") from None
    except (FileNotFoundError, IsADirectoryError) as error:
        raise InvalidArgument(f"{quoted(str(path))}: {error.strerror}") from None


class Destination:
    """A file, or a folder of samples."""

    def __init__(self, out: str, count: int) -> None:
        self._path = Path(out)
        self.is_folder = out.endswith(("/", "\\")) or self._path.is_dir()
        if count > 1 and not self.is_folder:
            raise InvalidArgument(f"--count {count} needs a folder: end the path after -o with a slash")

    def path(self, category: str, seed: int, extension: str) -> Path:
        if not self.is_folder:
            return self._path
        stem = re.sub(r"[^\w-]", "_", category)
        return self._path / f"{stem}-{seed}.{extension}"
