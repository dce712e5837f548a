"""The models in this process, on ONNX Runtime."""

from collections.abc import Mapping
from pathlib import Path
from threading import Lock

import onnxruntime

from boxsplitgen.errors import InvalidArgument
from boxsplitgen.geometry.boxes import Array
from boxsplitgen.models.manifest import Manifest, find_repository


class OnnxModels:
    """Each model loads when it is first needed."""

    def __init__(self, repository: Path | None = None) -> None:
        self.repository = find_repository(repository)
        self.manifest = Manifest.read(self.repository)
        self._sessions: dict[str, onnxruntime.InferenceSession] = {}
        self._loading: dict[str, Lock] = {}  # one each, so that two models can load at once

    def session(self, name: str) -> onnxruntime.InferenceSession:
        with self._loading.setdefault(name, Lock()):
            if name not in self._sessions:
                options = onnxruntime.SessionOptions()
                # Calls are small: cores do more for concurrent requests than for one call.
                options.intra_op_num_threads = 1
                path = self.repository / name / "1" / "model.onnx"
                try:
                    self._sessions[name] = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
                except Exception as error:  # ONNX Runtime's errors share no base
                    raise InvalidArgument(f"{self.repository}: cannot load the {name} model: {error}") from None
            return self._sessions[name]

    def run(self, name: str, inputs: Mapping[str, Array]) -> dict[str, Array]:
        session = self.session(name)
        names = [output.name for output in session.get_outputs()]
        return dict(zip(names, session.run(names, dict(inputs)), strict=True))
