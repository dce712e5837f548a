"""How many cores this process may use."""

import math
import os
from pathlib import Path

# The files that hold a quota and its period, under cgroup v2 and v1.
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))


def cpu_limit(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """By its affinity and its container's quota. `os.cpu_count` gives the whole host's."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        try:
            quota, period = (int(word) for name in names for word in (cgroup / name).read_text().split())
        except (OSError, ValueError):  # no such file, or a quota of "max"
            continue
        if quota > 0:
            return min(cores, math.ceil(quota / period))
    return cores
