"""A model's config.pbtxt, written from its graph so that the two cannot disagree."""

from collections.abc import Iterable

import onnx

_TYPES: dict[int, str] = {onnx.TensorProto.FLOAT: "TYPE_FP32", onnx.TensorProto.INT64: "TYPE_INT64"}
_MAX_BATCH = 128  # the encoder and decoder get a row for each part, and a shape has up to this many

_SERVING = """
# No queue delay: a lone call would wait all of it, and calls that queue up batch anyway.
dynamic_batching {
  default_queue_policy { max_queue_size: 512 timeout_action: REJECT allow_timeout_override: true }
}
instance_group [{ count: 1 kind: KIND_AUTO }]
"""
_ONNX_RUNTIME = """
# TF32 would put GPU results about 1e-3 away from CPU ones.
optimization { execution_accelerators { gpu_execution_accelerator [{
  name: "cuda" parameters { key: "use_tf32" value: "0" }
}] } }
"""


def _tensors(kind: str, values: Iterable[onnx.ValueInfoProto]) -> str:
    lines = []
    for value in values:
        tensor = value.type.tensor_type
        dims = [side.dim_value or -1 for side in tensor.shape.dim[1:]]
        lines.append(f'{kind} {{ name: "{value.name}" data_type: {_TYPES[tensor.elem_type]} dims: {dims} }}\n')
    return "".join(lines)


def triton_config(model: onnx.ModelProto, backend: str) -> str:
    """It names no model, so Triton takes the folder's name and a copy can be served under another."""
    return (
        f'backend: "{backend}"\nmax_batch_size: {_MAX_BATCH}\n'
        + _tensors("input", model.graph.input)
        + _tensors("output", model.graph.output)
        + _SERVING
        + (_ONNX_RUNTIME if backend == "onnxruntime" else "")
    )
