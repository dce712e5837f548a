"""The one training loop. It runs by the clock, and a stopped run goes on where it was."""

import copy
import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import torch
from pytorch_optimizer import SOAP
from torch import Tensor, nn

from boxsplitgen_training import processes
from boxsplitgen_training.checkpoints import Checkpoint
from boxsplitgen_training.data.batches import Batch

_WARM_UP = 100  # steps
_COOL_DOWN = 0.6  # the last share of the time, over which the learning rate falls to nothing
_SAVE_EVERY = 2.0  # minutes
_VALIDATION_BATCHES = 6


@dataclass(frozen=True)
class Tuning:
    """How a run departs from the recipes.

    rate: multiplies the learning rates. mesh_share: of all examples, those from real meshes.
    frozen: prefixes of the weights that stay as they are, such as "autoencoder.encoder". clock: counts the seconds.
    """

    rate: float = 1.0
    mesh_share: float | None = None
    frozen: tuple[str, ...] = ()
    clock: Callable[[], float] = time.monotonic


def _has_bf16(device: torch.device) -> bool:
    """Without hardware for it, bf16 is fifty times slower than float32."""
    return torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()


def batch_loss(network: Any, groups: list[Batch], device: torch.device) -> Tensor:
    def tensor(values: np.ndarray) -> Tensor:
        return torch.from_numpy(values).to(device, torch.int64 if values.dtype == np.int64 else torch.float32)

    with torch.autocast(device.type, torch.bfloat16, enabled=_has_bf16(device)):
        losses = [network.loss(**{name: tensor(values) for name, values in group.items()}) for group in groups]
    return torch.stack(losses).mean()


class _Objective(nn.Module):
    """Processes share their gradients only around a module's `forward`, and the networks' is for serving."""

    def __init__(self, network: nn.Module, device: torch.device) -> None:
        super().__init__()
        self.network, self.device = network, device

    def forward(self, groups: list[Batch]) -> Tensor:
        return batch_loss(self.network, groups, self.device)


@torch.no_grad()
def _follow(average: nn.Module, network: nn.Module, weight: float) -> None:
    for mean, latest in zip(average.parameters(), network.parameters(), strict=True):
        if latest.requires_grad:
            mean.lerp_(latest, weight)
    for kept, current in zip(average.buffers(), network.buffers(), strict=True):
        kept.copy_(current)


@torch.no_grad()
def _validate(network: nn.Module, batches: list[list[Batch]], device: torch.device) -> float:
    with torch.random.fork_rng():
        torch.manual_seed(0)
        return float(np.mean([batch_loss(network, batch, device).item() for batch in batches]))


@contextmanager
def _without_denormals() -> Iterator[None]:
    """They are slow on a CPU. The mode is the whole thread's, so it must not outlast the run."""
    torch.set_flush_denormal(True)
    try:
        yield
    finally:
        torch.set_flush_denormal(False)


@_without_denormals()
def fit(
    checkpoint: Checkpoint,
    batches: Iterator[list[Batch]],
    validation: dict[str, Iterator[list[Batch]]],
    minutes: float,
    run: Path,
    tuning: Tuning,
) -> None:
    """Train until the checkpoint has had `minutes` in all. Each save prints a line and adds it to the run's log."""
    device, rate = processes.pick_device(), tuning.rate * checkpoint.recipe.learning_rate
    average = checkpoint.network().to(device)
    network = copy.deepcopy(average).train()
    for name, weight in network.named_parameters(checkpoint.name):
        weight.requires_grad_(weight.requires_grad and not name.startswith(tuning.frozen))
    optimiser = SOAP(network.parameters(), rate, (0.95, 0.99), precondition_frequency=25, max_precondition_dim=384)
    if checkpoint.resume:
        network.load_state_dict(checkpoint.resume["weights"])
        optimiser.load_state_dict(checkpoint.resume["optimiser"])
    objective = processes.shared(_Objective(network, device))
    held_out = {name: list(islice(source, _VALIDATION_BATCHES)) for name, source in validation.items()}
    step, losses = checkpoint.resume.get("step", 0), []
    started, saved = tuning.clock() - 60 * checkpoint.minutes, checkpoint.minutes
    while checkpoint.minutes < minutes:
        step += 1
        cooling = (1 - checkpoint.minutes / minutes) / _COOL_DOWN
        optimiser.param_groups[0]["lr"] = rate * min(1, step / _WARM_UP, cooling)
        loss = objective(next(batches))
        optimiser.zero_grad()
        loss.backward()
        if nn.utils.clip_grad_norm_(network.parameters(), 1.0).isfinite():
            optimiser.step()
            losses.append(loss.item())
        _follow(average, network, max(0.005, 20 / (step + 19)))
        checkpoint.minutes = processes.from_first((tuning.clock() - started) / 60)
        if processes.rank() == 0 and checkpoint.minutes >= min(saved + _SAVE_EVERY, minutes):
            checkpoint.weights = {key: value.cpu() for key, value in average.state_dict().items()}
            checkpoint.resume = {"step": step, "weights": network.state_dict(), "optimiser": optimiser.state_dict()}
            checkpoint.save(run)
            figures = {"minutes": checkpoint.minutes, "loss": float(np.mean(losses))}
            figures |= {name: _validate(average, held, device) for name, held in held_out.items()}
            line = json.dumps({"network": checkpoint.name, "step": step} | {k: round(v, 4) for k, v in figures.items()})
            print(line, flush=True)
            with (run / "log.jsonl").open("a") as log:
                print(line, file=log)
            saved, losses = checkpoint.minutes, []
    processes.wait_for_all()  # the next network may be built on this one's checkpoint
