"""SelectPivot."""

import numpy as np

from boxsplitgen import limits
from boxsplitgen.documents.layouts import box_names, to_arrays
from boxsplitgen.errors import InvalidArgument
from boxsplitgen.models.runtime import Models
from boxsplitgen.operations.requests import check_version, served_layout
from boxsplitgen.stages.pivot import score_boxes
from boxsplitgen.v1.pivot_service_pb2 import PivotSuggestion, SelectPivotRequest, SelectPivotResponse


def select_pivot(request: SelectPivotRequest, models: Models) -> SelectPivotResponse:
    check_version(request.model_version, models.manifest)
    layout = served_layout(request.layout, models.manifest, max_boxes=limits.MAX_LEAVES)
    if not layout.boxes:
        raise InvalidArgument("the layout has no boxes to choose from", field="layout.boxes")
    scores, names = score_boxes(models, layout.category, to_arrays(layout.boxes)), box_names(layout.boxes)
    choices = [index for index, box in enumerate(layout.boxes) if not (box.locked or box.single_part)]
    weights = scores.pivot.astype(float) + np.finfo(float).tiny
    total = weights[choices].sum()
    suggestions = [
        PivotSuggestion(index=i, id=names[i], probability=weights[i] / total, single_part_probability=scores.single[i])
        for i in sorted(choices, key=lambda i: -weights[i])
    ]
    return SelectPivotResponse(
        suggestions=suggestions, model_version=models.manifest.version, plausibility=scores.plausibility
    )
