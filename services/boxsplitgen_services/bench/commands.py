"""Each command as a process to time, from its start to its file."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from boxsplitgen.documents.files import design_path, write_layout
from boxsplitgen.errors import BoxSplitGenError, InvalidArgument
from boxsplitgen_services.bench.inputs import Inputs, with_one_box_resized
from boxsplitgen_services.bench.usage import memory_mb
from boxsplitgen_services.bench.works import USUAL_BOXES, Work, pick

BOXSPLITGEN = (sys.executable, "-m", "boxsplitgen")


def run(command: Sequence[object], watch: Callable[[int], object] | None = None) -> None:
    """watch: given the process's id again and again until it ends."""
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        while True:
            try:
                complaint = process.communicate(timeout=0.02 if watch else None)[1].decode(errors="replace").strip()
                break
            except subprocess.TimeoutExpired:
                assert watch
                watch(process.pid)
    if process.returncode:
        raise (InvalidArgument if process.returncode == 2 else BoxSplitGenError)(complaint.rpartition("\n")[2])


def seconds_and_peak_mb(command: Sequence[object]) -> tuple[float, float]:
    peaks, start = [0.0], time.perf_counter()
    run(command, lambda pid: peaks.append(memory_mb([pid], peak=True)))
    return time.perf_counter() - start, max(peaks)


class CommandLine:
    """folder: for the commands' files. peak_mb: of the last command that ran while `watching`."""

    def __init__(self, folder: Path, models: Path | None) -> None:
        self.folder, self._models = folder, ["--models", models] if models else []
        self.watching, self.peak_mb = False, 0.0

    def __call__(self, *arguments: object) -> None:
        command = [*BOXSPLITGEN, *arguments, *self._models]
        if self.watching:
            self.peak_mb = seconds_and_peak_mb(command)[1]
        else:
            run(command)

    def draw(self, seed: int, extension: str, *arguments: object) -> None:
        self(*arguments, "--seed", seed, "-o", self.folder / f"{seed}.{extension}")


def from_no_boxes(inputs: Inputs) -> Work:
    return Work("shape, no boxes", lambda cli, seed: cli.draw(seed, "glb", "generate", "--category", inputs.category))


def _layout_files(inputs: Inputs, boxes: int, folder: Path) -> list[Path]:
    files = [folder / f"layout-{boxes}-{index}.json" for index in range(len(inputs.layouts(boxes)))]
    for layout, file in zip(inputs.layouts(boxes), files, strict=True):
        write_layout(layout, file)
    return files


def _of_size(files: list[Path], boxes: int) -> Iterator[Work]:
    yield Work(f"split, {boxes} boxes", lambda cli, seed: cli.draw(seed, "json", "split", pick(files, seed)))
    yield Work(
        f"shape, {boxes} boxes",
        lambda cli, seed: cli.draw(seed, "glb", "generate", pick(files, seed)),
        under_load=boxes == USUAL_BOXES,
    )


def command_works(inputs: Inputs, sizes: Sequence[int], folder: Path) -> Iterator[Work]:
    yield from_no_boxes(inputs)
    for boxes in sizes:
        yield from _of_size(_layout_files(inputs, boxes, folder), boxes)
    shape, mesh, edited = inputs.shapes(USUAL_BOXES)[0], folder / "shape.glb", folder / "edited.json"
    shape.save(mesh)
    write_layout(with_one_box_resized(shape.design.layout, shape.seed), edited)
    edit, pair = (edited, "--from", design_path(mesh), "--preview"), [box.id for box in shape.design.layout.boxes[:2]]
    yield Work("preview after one edit", lambda cli, seed: cli.draw(seed, "glb", "generate", *edit))
    yield Work(f"pivots, {USUAL_BOXES} boxes", lambda cli, seed: cli("pivots", edited))
    yield Work("merge", lambda cli, seed: cli("merge", edited, *pair, "-o", folder / f"{seed}.json"))
    yield Work("adopt leaves", lambda cli, seed: cli("adopt", design_path(mesh), "-o", folder / f"{seed}.json"))
    yield Work("abstract", lambda cli, seed: cli("abstract", mesh, "-o", folder / f"{seed}.json"))
    yield Work("info", lambda cli, seed: cli("info"))
