"""Which function measures each section."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from importlib.util import find_spec

from boxsplitgen import Local
from boxsplitgen_services.bench import baselines, growth, interfaces, ratios
from boxsplitgen_services.bench.bars import skipped
from boxsplitgen_services.bench.run import Run
from boxsplitgen_services.bench.servers import NO_TRITON, Target, has_triton
from boxsplitgen_services.bench.timing import Row

_SECTIONS: dict[str, Callable[[Run], Iterable[Row]]] = {
    "api": interfaces.api,
    "cli": interfaces.cli,
    "grpc": interfaces.grpc,
    "http": interfaces.http,
    "triton": interfaces.triton,
    "memory": growth.memory,
    "parts": growth.parts,
    "prepare": growth.prepare,
    "ratios": ratios.ratios,
    "baselines": baselines.baselines,
    "paper-shape": baselines.paper_shape,
}


def _rows(run: Run, section: str) -> Iterable[Row]:
    if section == "triton" and not has_triton():
        return [skipped(section, NO_TRITON)]
    if section in ("baselines", "paper-shape") and not find_spec("torch"):
        return [skipped(section, baselines.NO_TORCH)]
    return _SECTIONS[section](run)


def rows_of(run: Run, sections: Sequence[str]) -> Iterator[Row]:
    """Another's server is only called over gRPC."""
    if not isinstance(run.api, Local):
        yield from ({"section": "grpc"} | row for row in interfaces.features(run, Target(run.api)))
        return
    for section in sections:
        yield from ({"section": section} | row for row in _rows(run, section))
