"""Reading a whole stack's metrics and logs."""

from typing import Any

from harness import log_lines, metric

from boxsplitgen_services.stack import Process, Stack


def replicas(stack: Stack, role: str) -> list[Process]:
    return [process for name, process in stack.processes.items() if name.startswith(role)]


def total(stack: Stack, role: str, name: str, **labels: str) -> float:
    return sum(metric(process, name, **labels) for process in replicas(stack, role))


def logged(stack: Stack, role: str, **fields: str) -> list[dict[str, Any]]:
    return [line for process in replicas(stack, role) for line in log_lines(process, **fields)]
