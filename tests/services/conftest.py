import json
import shutil
from pathlib import Path

import numpy as np
import onnx
import pytest
from onnx import numpy_helper

from boxsplitgen.models.manifest import FILE_NAME, find_repository


@pytest.fixture(scope="session")
def new_models(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """The shipped models with every weight moved a little, as the version `new`."""
    folder = shutil.copytree(find_repository(), tmp_path_factory.mktemp("models") / "new")
    rng = np.random.default_rng(0)
    for file in sorted(folder.glob("*/1/model.onnx")):
        model = onnx.load(file)
        for tensor in model.graph.initializer:
            if tensor.data_type == onnx.TensorProto.FLOAT16:
                values = numpy_helper.to_array(tensor)
                moved = values * rng.uniform(0.98, 1.02, values.shape)
                tensor.CopyFrom(numpy_helper.from_array(np.asarray(moved, np.float16), tensor.name))
        onnx.save(model, file)
    (folder / FILE_NAME).write_text(json.dumps(json.loads((folder / FILE_NAME).read_text()) | {"version": "new"}))
    return folder
