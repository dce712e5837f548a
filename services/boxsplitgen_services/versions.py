"""The model versions that a process serves, and which of them is the default."""

import logging
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from threading import Lock
from typing import Protocol

from boxsplitgen.errors import BoxSplitGenError, ModelVersionMismatch, Unavailable, quoted
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.manifest import Manifest
from boxsplitgen.models.runtime import MODEL_NAMES
from boxsplitgen_services import metrics
from boxsplitgen_services.call import Call
from boxsplitgen_services.channels import channel_options, target
from boxsplitgen_services.logs import log
from boxsplitgen_services.settings import Settings
from boxsplitgen_services.tls import channel_credentials


class Store(Protocol):
    """Where the models are. Every method may block."""

    def versions(self) -> list[str]:
        """Those that can answer now, oldest first."""
        ...

    def doubt(self, version: str) -> None:
        """Leave this one out of `versions` until it is seen again."""
        ...

    def manifest(self, version: str) -> Manifest | None: ...

    def run(
        self, version: str, name: str, inputs: Mapping[str, Array], seconds: float, request_id: str
    ) -> dict[str, Array]: ...


class LocalStore:
    """Model repositories on ONNX Runtime, in this process."""

    def __init__(self, repositories: Sequence[Path | None]) -> None:
        from boxsplitgen.models.onnx import OnnxModels  # a service on Triton need not load the runtime

        self._models = {models.manifest.version: models for models in map(OnnxModels, repositories)}
        # Loaded now, so that a server that reports itself ready can answer.
        for models, name in product(self._models.values(), MODEL_NAMES):
            models.session(name)

    def versions(self) -> list[str]:
        return list(self._models)

    def doubt(self, version: str) -> None:
        """Models in this process never leave."""

    def manifest(self, version: str) -> Manifest | None:
        return self._models[version].manifest if version in self._models else None

    def run(
        self, version: str, name: str, inputs: Mapping[str, Array], seconds: float, request_id: str
    ) -> dict[str, Array]:
        return self._models[version].run(name, inputs)


def open_store(settings: Settings) -> Store:
    if not settings.triton:
        return LocalStore(settings.models or [None])
    from boxsplitgen.models.triton import Triton

    credentials = channel_credentials(settings.tls, settings.tls.triton_ca)
    return Triton(target(settings.triton), creds=credentials, channel_args=channel_options(watch_health=False))


class CallModels:
    """One version's models for one call: timed, and stopping when the call does."""

    def __init__(self, store: Store, manifest: Manifest, call: Call) -> None:
        self._store, self.manifest, self._call = store, manifest, call

    def run(self, name: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        seconds = self._call.remaining()
        with metrics.MODEL.labels(name).time():
            return self._store.run(self.manifest.version, name, inputs, seconds, self._call.request_id)


class Versions:
    """The default is the version that a file names, or else the oldest, so that adding one changes nothing."""

    def __init__(self, store: Store, default_file: Path | None) -> None:
        self._store, self._file = store, default_file
        self._default = self._refused = ""
        self._refreshing = Lock()

    def _wanted(self) -> str:
        try:
            return self._file.read_text(errors="replace").strip() if self._file else ""
        except OSError:
            return ""

    def refresh(self) -> bool:
        """Follow the store and the file. True if the default version can answer."""
        with self._refreshing:
            return self._follow()

    def move_on_from(self, lost: str) -> bool:
        """After no replica could run this version. True if another is the default now."""
        with self._refreshing:
            if self._default == lost:
                self._store.doubt(lost)
                self._follow()
            return self._default != lost

    def _follow(self) -> bool:
        try:
            served = self._store.versions()
        except BoxSplitGenError:
            return False
        wanted = self._wanted()
        if wanted and wanted not in served and wanted != self._refused:
            self._refused = wanted
            log(f"the default version {quoted(wanted)} is not served yet", logging.WARNING)
        chosen = next((version for version in (wanted, self._default, *served) if version in served), "")
        if chosen and chosen != self._default:
            self._default = chosen
            metrics.DEFAULT_VERSION.clear()
            metrics.DEFAULT_VERSION.labels(chosen).set(1)
            log("default version set", model_version=chosen)
        return bool(chosen)

    def models_for(self, call: Call, pinned: str) -> CallModels:
        """Chosen once a call, so that a switch of the default never reaches a call in flight."""
        version = pinned or self._default
        if not version:
            raise Unavailable("the models are not loaded yet")
        manifest = self._store.manifest(version)
        if manifest is None:
            problem = f"model version {quoted(version)} is not served; the default is {self._default}"
            raise ModelVersionMismatch(problem, field="model_version")
        call.model_version = version
        return CallModels(self._store, manifest, call)
