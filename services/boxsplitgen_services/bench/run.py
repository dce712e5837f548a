"""What the sections of one run share."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from boxsplitgen.cli.connection import Api
from boxsplitgen_services.bench import servers
from boxsplitgen_services.bench.inputs import Inputs
from boxsplitgen_services.bench.servers import Target
from boxsplitgen_services.bench.timing import Effort
from boxsplitgen_services.stack import Stack


@dataclass
class Run:
    """A server starts when it is first needed, and stops with `cleanup`. clients: None for the usual loads."""

    api: Api
    models: Path | None
    inputs: Inputs
    effort: Effort
    boxes: Sequence[int]
    clients: Sequence[int] | None
    requests: int
    folder: Path
    cleanup: ExitStack

    @cached_property
    def server(self) -> tuple[Target, str]:
        return self.cleanup.enter_context(servers.one_process(self.folder, self.models))

    @cached_property
    def stack(self) -> tuple[Target, Stack]:
        return self.cleanup.enter_context(servers.on_triton(self.folder, self.models))
