"""Calls timed under a load, or side by side."""

import itertools
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Event
from typing import Any

import numpy as np

from boxsplitgen.errors import InvalidArgument, ResourceExhausted

Row = dict[str, Any]
# Each call is given a seed that no other call has had, and picks its input by it.
Call = Callable[[int], object]
_FEWEST_CALLS = 3


@dataclass(frozen=True)
class Effort:
    """How much to measure: this many calls, or with None as many as start within a measurement's seconds."""

    calls: int | None

    def is_enough(self, started: int, seconds_left: float, clients: int = 1) -> bool:
        if self.calls:
            return started >= max(self.calls, clients)
        return started >= max(_FEWEST_CALLS, clients) and seconds_left <= 0


def milliseconds(call: Call, seed: int) -> float:
    start = time.perf_counter()
    call(seed)
    return 1000 * (time.perf_counter() - start)


def measure(call: Call, seeds: Iterator[int], effort: Effort, seconds: float, clients: int = 1) -> Row:
    """Each client sends its next call as soon as it has an answer. Refusals are counted, and not timed."""
    turns, over, start = itertools.count(), Event(), time.perf_counter()
    waits: list[float] = []
    refusals: list[Exception] = []

    def client() -> None:
        while not (over.is_set() or effort.is_enough(next(turns), start + seconds - time.perf_counter(), clients)):
            try:
                waits.append(milliseconds(call, next(seeds)))
            except (InvalidArgument, ResourceExhausted) as error:
                refusals.append(error)

    with ThreadPoolExecutor(clients) as threads:
        try:
            for running in [threads.submit(client) for _ in range(clients)]:
                running.result()
        finally:
            over.set()
    row: Row = {"clients": clients, "calls": len(waits)}
    if waits:
        row["median_ms"], row["p99_ms"] = np.percentile(waits, [50, 99]).round(2).tolist()
        row["per_second"] = round(len(waits) / (time.perf_counter() - start), 2)
    return row | ({"refused": len(refusals), "reason": str(refusals[0])} if refusals else {})


def in_turns(calls: list[Call], seeds: Iterator[int], effort: Effort, seconds: float) -> list[float]:
    """The median milliseconds of each. They take turns on the same seeds, so a noisy machine slows all alike."""
    deadline = time.perf_counter() + seconds
    rounds: list[list[float]] = []
    while not effort.is_enough(len(rounds), deadline - time.perf_counter()):
        seed = next(seeds)
        rounds.append([milliseconds(call, seed) for call in calls])
    return np.median(rounds, axis=0).tolist()
