"""The `bench` command. Its heavy imports wait until it runs."""

import json
import os
import platform
import secrets
import signal
import sys
from contextlib import ExitStack
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any

from typer import Argument, Option

from boxsplitgen import limits
from boxsplitgen.cli.connection import Api, connected
from boxsplitgen.cpus import cpu_limit
from boxsplitgen.documents.files import write_whole
from boxsplitgen.errors import InvalidArgument


class Section(StrEnum):
    API = "api"
    CLI = "cli"
    GRPC = "grpc"
    HTTP = "http"
    TRITON = "triton"
    MEMORY = "memory"
    PARTS = "parts"
    PREPARE = "prepare"
    RATIOS = "ratios"
    BASELINES = "baselines"
    PAPER_SHAPE = "paper-shape"


def _leave_out_settings(cleanup: ExitStack) -> None:
    """The benchmark's own servers take their defaults, whatever this shell has set for others."""
    settings = {name: os.environ.pop(name) for name in list(os.environ) if name.startswith("BOXSPLITGEN_")}
    cleanup.callback(os.environ.update, settings)


def _clean_up_on_signals(cleanup: ExitStack) -> None:
    for name in {"SIGTERM", "SIGHUP"} & set(vars(signal)):
        number = getattr(signal, name)
        cleanup.callback(signal.signal, number, signal.signal(number, lambda *_: sys.exit(1)))


@connected
def bench(
    api: Api,
    sections: Annotated[list[Section] | None, Argument(help="What to measure; everything by default.")] = None,
    *,
    category: Annotated[str, Option()] = "chair",
    calls: Annotated[
        int | None, Option(min=1, max=10_000, help="Calls to time for each row; by default what fits in its seconds.")
    ] = None,
    clients: Annotated[
        list[int] | None, Option(min=1, max=64, help="Callers at once, in every row; may be repeated.")
    ] = None,
    boxes: Annotated[
        list[int] | None, Option(min=1, max=limits.MAX_BOXES, help="In place of 1, 8 and 60; may be repeated.")
    ] = None,
    requests: Annotated[int, Option(min=5, help="How many the memory section sends.")] = 5000,
    seed: Annotated[int | None, Option(help="Repeats an earlier run's inputs. Random by default.")] = None,
    report: Annotated[Path | None, Option(dir_okay=False, help="Also write the figures as Markdown tables.")] = None,
) -> None:
    """Time every feature through every interface, and print a line of JSON for each figure."""
    from boxsplitgen import Local
    from boxsplitgen_services.bench.inputs import Inputs
    from boxsplitgen_services.bench.report import markdown
    from boxsplitgen_services.bench.run import Run
    from boxsplitgen_services.bench.sections import rows_of
    from boxsplitgen_services.bench.timing import Effort

    if not isinstance(api, Local) and set(sections or ()) - {Section.GRPC}:
        raise InvalidArgument("--server times only the grpc section; the others start servers of their own")
    chosen = [section for section in Section if section in (sections or Section)]
    seed = secrets.randbelow(2**32) if seed is None else seed
    category = api.split(category=category, steps=0).layout.category
    setting = {"seed": seed, "category": category, "model_version": api.info().model_version}
    print(json.dumps(setting | {"cores": cpu_limit(), "machine": platform.machine()}), file=sys.stderr)
    rows: list[dict[str, Any]] = []
    with ExitStack() as cleanup:
        _clean_up_on_signals(cleanup)
        _leave_out_settings(cleanup)
        run = Run(
            api=api,
            models=api.repository if isinstance(api, Local) else None,
            inputs=Inputs(api, category, seed),
            effort=Effort(calls),
            boxes=boxes or (1, 8, 60),
            clients=clients or None,
            requests=requests,
            folder=Path(cleanup.enter_context(TemporaryDirectory(prefix="boxsplitgen-bench-"))),
            cleanup=cleanup,
        )
        for row in rows_of(run, chosen):
            print(json.dumps(row), flush=True)
            rows.append(row)
    if report:
        write_whole(report, markdown(rows).encode())
