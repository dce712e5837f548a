"""The sections that time every feature through one interface."""

import os
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from boxsplitgen_services.bench import usage
from boxsplitgen_services.bench.commands import CommandLine, command_works
from boxsplitgen_services.bench.http_client import HttpClient
from boxsplitgen_services.bench.run import Run
from boxsplitgen_services.bench.servers import Target
from boxsplitgen_services.bench.timing import Effort, Row, measure
from boxsplitgen_services.bench.works import Work, api_works

_LOADS = (1, 8, 64)
_SECONDS_ALONE, _SECONDS_UNDER_LOAD = 0.25, 0.5


def _loads(run: Run, work: Work, usual: Sequence[int] = _LOADS) -> Sequence[int]:
    return run.clients or (usual if work.under_load else [1])


def _warm_up(run: Run, work: Work, api: object) -> None:
    if work.warm_ups:
        measure(partial(work.run, api), run.inputs.seeds(f"{work.name}, warming up"), Effort(work.warm_ups), 0)


def _row(run: Run, work: Work, target: Target, clients: int) -> Row:
    seeds = run.inputs.seeds(f"{work.name}, {clients} clients")
    seconds = _SECONDS_ALONE if clients == 1 else _SECONDS_UNDER_LOAD
    usage.forget_peaks(target.pids)
    stages, cpu, start = usage.stage_seconds(target.metrics), usage.cpu_seconds(target.pids), time.perf_counter()
    row: Row = {"work": work.name} | measure(partial(work.run, target.api), seeds, run.effort, seconds, clients)
    cores = (usage.cpu_seconds(target.pids) - cpu) / (time.perf_counter() - start)
    if peak := usage.memory_mb(target.pids, peak=True):
        row |= {"peak_mb": round(peak), "cores": round(cores, 2)}
    spent = {name: now - stages.get(name, 0) for name, now in usage.stage_seconds(target.metrics).items()}
    if spent and row["calls"]:
        row["mean_ms_by_stage"] = {name: round(1000 * s / row["calls"], 2) for name, s in spent.items() if s}
    return row


def features(run: Run, target: Target) -> Iterable[Row]:
    for work in api_works(run.inputs, run.boxes):
        _warm_up(run, work, target.api)
        yield from (_row(run, work, target, clients) for clients in _loads(run, work))


def api(run: Run) -> Iterable[Row]:
    return features(run, Target(run.api, [os.getpid()]))


def grpc(run: Run) -> Iterable[Row]:
    return features(run, run.server[0])


def http(run: Run) -> Iterable[Row]:
    target, address = run.server
    return features(run, replace(target, api=HttpClient(address)))


def triton(run: Run) -> Iterable[Row]:
    return features(run, run.stack[0])


def cli(run: Run) -> Iterator[Row]:
    """Memory is watched in the untimed run. Each client is a process, so 64 of them run only if asked for."""
    line = CommandLine(run.folder, run.models)
    for work in command_works(run.inputs, run.boxes, run.folder):
        line.watching = True
        _warm_up(run, work, line)
        line.watching = False
        memory = {"peak_mb": round(line.peak_mb)} if line.peak_mb else {}
        yield from (_row(run, work, Target(line), clients) | memory for clients in _loads(run, work, _LOADS[:2]))
