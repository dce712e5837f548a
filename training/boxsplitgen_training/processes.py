"""Training as several processes under torchrun. In a lone process, each of these does the obvious."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import distributed, nn


def _several() -> bool:
    return distributed.is_available() and distributed.is_initialized()


def pick_device() -> torch.device:
    local = int(os.environ.get("LOCAL_RANK", 0))
    return torch.device("cuda", local) if torch.cuda.is_available() else torch.device("cpu")


@contextmanager
def joined() -> Iterator[None]:
    if not distributed.is_available() or not distributed.is_torchelastic_launched():
        yield
        return
    if on_gpu := torch.cuda.is_available():
        torch.cuda.set_device(pick_device())
    distributed.init_process_group("nccl" if on_gpu else "gloo")
    try:
        yield
    finally:
        distributed.destroy_process_group()


def rank() -> int:
    return distributed.get_rank() if _several() else 0


def count() -> int:
    return distributed.get_world_size() if _several() else 1


def shared(module: nn.Module) -> nn.Module:
    """With its gradients averaged over the processes."""
    return nn.parallel.DistributedDataParallel(module) if _several() else module


def from_first(value: float) -> float:
    """The first process's value. Each has a clock of its own, and all must take the same steps."""
    if not _several():
        return value
    agreed = torch.tensor(value, dtype=torch.float64, device=pick_device())
    distributed.broadcast(agreed, 0)
    return agreed.item()


def wait_for_all() -> None:
    if _several():
        distributed.barrier()
