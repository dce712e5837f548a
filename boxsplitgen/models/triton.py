"""The models on Triton replicas, as `boxsplitgen publish` names them. Several versions stand side by side."""

import json
import re
import time
from collections.abc import Callable, Mapping
from typing import Any

from tritonclient.grpc import InferenceServerClient, InferInput
from tritonclient.utils import InferenceServerException, np_to_triton_dtype

from boxsplitgen import errors
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.inputs import LENGTHS
from boxsplitgen.models.manifest import Manifest
from boxsplitgen.models.runtime import MODEL_NAMES

# Triton batches only calls of one shape, and only those next to each other in a queue: each length has its own.
LENGTHS_OF = {name: LENGTHS if name in ("pivot", "shape") else () for name in MODEL_NAMES}
DESCRIBED_BY = "split"  # its config carries the manifest, so a service needs no model files
VERSION = re.compile(r"[A-Za-z0-9_-]{1,64}")
# Seconds before each further attempt. They go round the replicas, some of which may still lack a new version.
_PAUSES = (0,) * 16 + (0.02,)
_LOOKUP_SECONDS = 5
_REMEMBERED_SECONDS = 10


def served_names(version: str, name: str) -> list[str]:
    return [f"{version}.{name}.{length}" for length in LENGTHS_OF[name]] or [f"{version}.{name}"]


def _typed(failure: InferenceServerException) -> tuple[errors.BoxSplitGenError, bool]:
    """The error to raise, and whether another replica might do better."""
    code, text = (failure.status() or "").removeprefix("StatusCode."), failure.message() or ""
    # Triton reports a full queue, a late request and a missing model all as UNAVAILABLE.
    if code == "DEADLINE_EXCEEDED" or "timeout expired" in text:
        return errors.DeadlineExceeded("the call ran out of time on Triton"), False
    if "maximum queue size" in text:
        return errors.ResourceExhausted("Triton's queue is full; try again later"), False
    if code == "NOT_FOUND" or "unknown model" in text:
        return errors.ModelVersionMismatch("Triton does not serve this model version", field="model_version"), True
    if code in ("UNAVAILABLE", "CANCELLED"):
        return errors.Unavailable("no replica of Triton is ready"), True
    return errors.BoxSplitGenError(f"Triton failed: {' '.join(text.split())}"), code != "INVALID_ARGUMENT"


class Triton:
    """Safe to call from many threads. target: a gRPC target. options: those of tritonclient's constructor."""

    def __init__(self, target: str, **options: Any) -> None:
        self._client = InferenceServerClient(target, **options)
        self._manifests: dict[str, tuple[float, Manifest]] = {}
        self._last_seen: dict[str, float] = {}

    def _ask(self, method: Callable[..., Any], seconds: float, *arguments: Any, **options: Any) -> Any:
        deadline, pauses = time.monotonic() + seconds, list(_PAUSES)
        while True:
            try:
                return method(*arguments, client_timeout=max(deadline - time.monotonic(), 0), **options)
            except InferenceServerException as failure:
                error, retry = _typed(failure)
                if not (retry and pauses):
                    raise error from None
            time.sleep(pauses.pop(0))

    def manifest(self, version: str) -> Manifest | None:
        if version not in self._manifests:
            if not VERSION.fullmatch(version):
                return None
            try:
                reply = self._ask(self._client.get_model_config, _LOOKUP_SECONDS, *served_names(version, DESCRIBED_BY))
            except errors.ModelVersionMismatch:
                return None
            published, fields = (json.loads(reply.config.parameters[k].string_value) for k in ("published", "manifest"))
            self._manifests[version] = published, Manifest.of(fields)
        return self._manifests[version][1]

    def versions(self) -> list[str]:
        """Those with every model loaded, oldest first. One replica answers, so others' answers count for a while."""
        index = self._ask(self._client.get_model_repository_index, _LOOKUP_SECONDS)
        ready, now = {model.name for model in index.models if model.state == "READY"}, time.monotonic()
        for version in {name.partition(".")[0] for name in ready}:
            if all(ready.issuperset(served_names(version, name)) for name in LENGTHS_OF) and self.manifest(version):
                self._last_seen[version] = now
        recent = [version for version, seen in self._last_seen.items() if now - seen < _REMEMBERED_SECONDS]
        return sorted(recent, key=lambda version: self._manifests[version][0])

    def doubt(self, version: str) -> None:
        self._last_seen.pop(version, None)

    def run(
        self, version: str, name: str, inputs: Mapping[str, Array], seconds: float, request_id: str
    ) -> dict[str, Array]:
        """Triton drops the request from its queue once `seconds` have passed."""
        tensors = [
            InferInput(key, array.shape, np_to_triton_dtype(array.dtype)).set_data_from_numpy(array)
            for key, array in inputs.items()
        ]
        model = served_names(version, name)[LENGTHS.index(inputs["boxes"].shape[1]) if LENGTHS_OF[name] else 0]
        microseconds = max(int(seconds * 1e6), 1)
        result = self._ask(self._client.infer, seconds, model, tensors, request_id=request_id, timeout=microseconds)
        return {output.name: result.as_numpy(output.name) for output in result.get_response().outputs}
