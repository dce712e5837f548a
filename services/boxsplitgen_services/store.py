"""A model store: the folder that Triton serves, with versions side by side, and the name of the default one."""

import os
import shutil
import tempfile
import time
from collections.abc import Collection
from pathlib import Path

from google.protobuf import text_format
from tritonclient.grpc.model_config_pb2 import ModelConfig

from boxsplitgen.errors import InvalidArgument, quoted
from boxsplitgen.models.manifest import FILE_NAME, Manifest
from boxsplitgen.models.triton import DESCRIBED_BY, LENGTHS_OF, VERSION, served_names

MODELS, DEFAULT = "models", "default"


def _share(source: str, destination: str) -> None:
    """The lengths of one model share its weights on disk, where the file system allows."""
    try:
        os.link(source, destination)
    except OSError:
        shutil.copyfile(source, destination)


def _stage(repository: Path, name: str, version: str, folder: Path) -> None:
    config = text_format.Parse((repository / name / "config.pbtxt").read_text(), ModelConfig())
    if name == DESCRIBED_BY:
        config.parameters["manifest"].string_value = (repository / FILE_NAME).read_text()
        config.parameters["published"].string_value = str(time.time())
    first, *others = (folder / served for served in served_names(version, name))
    (first / "1").mkdir(parents=True)
    for file in (repository / name / "1").iterdir():
        shutil.copyfile(file, first / "1" / file.name)
    (first / "config.pbtxt").write_text(text_format.MessageToString(config))
    for other in others:
        shutil.copytree(first, other, copy_function=_share)


def add_version(repository: Path, store: Path) -> str:
    """Each model appears whole, since Triton may be watching. A version that is there already stays untouched."""
    version = Manifest.read(repository).version
    if not VERSION.fullmatch(version):
        raise InvalidArgument(f"{repository}: the version {quoted(version)} cannot be part of a model's name")
    (store / MODELS).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=store) as scratch:
        for name in LENGTHS_OF:
            _stage(repository, name, version, Path(scratch))
        for folder in list(Path(scratch).iterdir()):
            if not (store / MODELS / folder.name).exists():
                folder.rename(store / MODELS / folder.name)
    return version


def set_default(store: Path, version: str) -> None:
    draft = store / f"{DEFAULT}.new"
    draft.write_text(version + "\n")
    draft.replace(store / DEFAULT)


def remove_others(store: Path, kept: Collection[str]) -> None:
    """The default version always stays, as do models that were not published here."""
    default = (store / DEFAULT).read_text().split() if (store / DEFAULT).exists() else []
    versions = {folder.name.partition(".")[0] for folder in (store / MODELS).iterdir()} - {*kept, *default}
    doomed = {served for version in versions for name in LENGTHS_OF for served in served_names(version, name)}
    with tempfile.TemporaryDirectory(dir=store) as scratch:
        for folder in list((store / MODELS).iterdir()):
            if folder.name in doomed:
                folder.rename(Path(scratch, folder.name))
