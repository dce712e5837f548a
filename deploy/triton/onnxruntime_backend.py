"""ONNX Runtime on the CPU as a Python-based Triton backend, for the wheel's server, which has no native one."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import triton_python_backend_utils as triton


class TritonPythonModel:
    def initialize(self, arguments: dict[str, str]) -> None:
        if not np.__version__.startswith("1."):
            raise triton.TritonModelException("this Triton returns empty or wrong tensors with numpy 2")
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # each model has a process, and they run side by side
        path = Path(triton.get_model_dir(), "model.onnx")
        self.session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
        config = json.loads(arguments["model_config"])
        self.inputs, self.outputs = ([tensor["name"] for tensor in config[kind]] for kind in ("input", "output"))

    def execute(self, requests: list[Any]) -> list[Any]:
        """One run for the whole batch."""
        given = {
            name: [triton.get_input_tensor_by_name(request, name).as_numpy() for request in requests]
            for name in self.inputs
        }
        results = self.session.run(self.outputs, {name: np.concatenate(arrays) for name, arrays in given.items()})
        starts = np.cumsum([len(array) for array in given[self.inputs[0]]])[:-1]
        return [
            triton.InferenceResponse(list(map(triton.Tensor, self.outputs, shares)))
            for shares in zip(*(np.split(result, starts) for result in results), strict=True)
        ]
