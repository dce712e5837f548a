"""The product over gRPC against eager PyTorch: the paper's networks at their published sizes, and our own."""

from collections.abc import Callable, Iterator
from functools import partial
from types import ModuleType

from boxsplitgen import Layout
from boxsplitgen.cpus import cpu_limit
from boxsplitgen_services.bench import works
from boxsplitgen_services.bench.bars import faster
from boxsplitgen_services.bench.run import Run
from boxsplitgen_services.bench.timing import Call, Effort, Row, measure

NO_TORCH = 'PyTorch is missing; in a checkout, run: pip install ".[train]"'
_SECONDS = 2


def _eager() -> ModuleType:
    """Imported late, so that PyTorch weighs on no other section."""
    import torch

    from boxsplitgen_training import baselines

    torch.set_num_threads(cpu_limit())
    return baselines


def _against(run: Run, name: str, ours: Call, baseline: Callable[[], object], effort: Effort, bar: float) -> Row:
    """Ours is timed before the baseline and after it, and its two medians are averaged."""
    seeds = run.inputs.seeds(name)
    ours(next(seeds))
    turns = [(ours, run.effort), (lambda _: baseline(), effort), (ours, run.effort)]
    before, theirs, after = (measure(call, seeds, calls, _SECONDS)["median_ms"] for call, calls in turns)
    return faster(name, (before + after) / 2, theirs, bar)


def _default_shape(run: Run) -> Call:
    return partial(works.shape, [Layout(category=run.inputs.category)], run.server[0].api)


def baselines(run: Run) -> Iterator[Row]:
    boxes, few = works.USUAL_BOXES, Effort(run.effort.calls and min(run.effort.calls, 10))
    split = partial(works.split, run.inputs.layouts(boxes), run.server[0].api)
    paper, own = _eager().paper_split(boxes), _eager().eager_shape(run.inputs.category, run.models)
    paper(), own()  # a first call is slower
    yield _against(run, f"one split among {boxes} boxes, against the paper's", split, paper, few, 100)
    yield _against(run, "a shape from no boxes, against our weights in eager PyTorch", _default_shape(run), own, few, 8)


def paper_shape(run: Run) -> Iterator[Row]:
    """The baseline runs once, as it takes most of a minute."""
    name = "a shape from no boxes, against the paper's"
    yield _against(run, name, _default_shape(run), _eager().paper_shape(), Effort(1), 200)
