"""One graph as ONNX."""

import io
import warnings

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper

from boxsplitgen_export.graphs import Graph

# The newest that every ONNX Runtime in a supported Triton image loads.
_OPSET, _IR_VERSION = 18, 10


def _store_as_half(model: onnx.ModelProto, weights: set[str]) -> None:
    """Halves the file. The runtime widens the weights once, on loading, and computes in float32."""
    stored = [tensor for tensor in model.graph.initializer if tensor.name in weights]
    for node in model.graph.node:
        node.input[:] = [f"{name}/wide" if name in weights else name for name in node.input]
    for tensor in stored:
        tensor.CopyFrom(numpy_helper.from_array(numpy_helper.to_array(tensor).astype(np.float16), tensor.name))
        model.graph.node.insert(
            0, helper.make_node("Cast", [tensor.name], [f"{tensor.name}/wide"], to=onnx.TensorProto.FLOAT)
        )


@torch.no_grad()
def to_onnx(graph: Graph) -> onnx.ModelProto:
    """Weights keep their names in the module, so that training can start again from the file."""
    shapes = graph.inputs | graph.outputs
    axes = {
        name: {0: "batch"} | {i + 1: s for i, s in enumerate(shape) if isinstance(s, str)}
        for name, shape in shapes.items()
    }
    file = io.BytesIO()
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but the newer one renames weights and takes ten times as long.
        warnings.simplefilter("ignore")
        torch.onnx.export(
            graph.module,
            graph.example(2, 5),
            file,  # type: ignore[arg-type]
            input_names=list(graph.inputs),
            output_names=list(graph.outputs),
            dynamic_axes=axes,
            opset_version=_OPSET,
            do_constant_folding=False,
            keep_initializers_as_inputs=True,  # or equal weights would be merged under one name
            dynamo=False,
        )
    model = onnx.load_from_string(file.getvalue())
    model.ir_version = _IR_VERSION
    del model.graph.input[len(graph.inputs) :]
    for output in model.graph.output:
        output.CopyFrom(
            helper.make_tensor_value_info(output.name, onnx.TensorProto.FLOAT, ["batch", *shapes[output.name]])
        )
    for node in model.graph.node:
        node.name = ""
    _store_as_half(model, set(graph.module.state_dict()))
    return model
