"""What running processes use: memory and cores by Linux's /proc, and time by stage by their own metrics."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from prometheus_client.parser import text_string_to_metric_families

from boxsplitgen_services.stack import DIRECT

_STAGE_SUMS = ("boxsplitgen_stage_seconds_sum", "boxsplitgen_model_seconds_sum")


def _read(path: Path) -> str:
    """Empty for a process that has ended, or on another system."""
    try:
        return path.read_text()
    except OSError:
        return ""


def _folders(pids: Sequence[int]) -> Iterator[Path]:
    """Of these processes and their descendants. This process's children are the servers, which count apart."""
    for pid in pids:
        yield (folder := Path(f"/proc/{pid}"))
        if pid != os.getpid():
            with suppress(OSError):
                lists = [_read(file) for file in folder.glob("task/*/children")]
                yield from _folders([int(child) for text in lists for child in text.split()])


def memory_mb(pids: Sequence[int], *, peak: bool = False) -> float:
    """Resident memory, summed: a library that several of them load counts for each."""
    pattern = r"VmHWM:\s+(\d+)" if peak else r"VmRSS:\s+(\d+)"
    kibibytes = sum(int(size) for folder in _folders(pids) for size in re.findall(pattern, _read(folder / "status")))
    return kibibytes * 1024 / 1e6


def forget_peaks(pids: Sequence[int]) -> None:
    for folder in _folders(pids):
        with suppress(OSError):
            (folder / "clear_refs").write_text("5")


def cpu_seconds(pids: Sequence[int]) -> float:
    ticks = [int(n) for folder in _folders(pids) for n in _read(folder / "stat").rpartition(")")[2].split()[11:13]]
    return sum(ticks) / os.sysconf("SC_CLK_TCK") if ticks else 0


def stage_seconds(urls: Sequence[str]) -> dict[str, float]:
    """So far, in the queue, in each stage and in each model. A stage's time includes its models'."""
    totals: dict[str, float] = defaultdict(float)
    for url in urls:
        with DIRECT.open(url) as reply:
            lines = [line for line in reply.read().decode().splitlines() if line.startswith(_STAGE_SUMS)]
        for family in text_string_to_metric_families("\n".join(lines)):
            for sample in family.samples:
                totals[sample.labels.get("stage") or f"{sample.labels['model']} model"] += sample.value
    return totals
