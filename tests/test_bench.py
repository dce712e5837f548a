"""The benchmark measures and reports. Whether its bars are met depends on the machine, and is not tested."""

import json
import os
import time
from itertools import count
from pathlib import Path

import pytest

from boxsplitgen.cli import main
from boxsplitgen.errors import InvalidArgument
from boxsplitgen_services.bench.bars import at_most, faster
from boxsplitgen_services.bench.report import markdown
from boxsplitgen_services.bench.timing import Effort, in_turns, measure


@pytest.fixture
def bench(capsys):
    def run(line):
        with pytest.raises(SystemExit) as caught:
            main(["bench", "--seed=0", "--calls=1", "--clients=1", "--boxes=1", *line.split()])
        assert caught.value.code == 0
        return [json.loads(row) for row in capsys.readouterr().out.splitlines()]

    return run


def children():
    return {pid for file in Path(f"/proc/{os.getpid()}").glob("task/*/children") for pid in file.read_text().split()}


def test_it_times_every_feature_on_a_server_of_its_own_and_stops_that(bench, tmp_path):
    before = children()
    rows = bench(f"http memory --requests=5 --report={tmp_path / 'speed.md'}")
    works = {row["work"]: row for row in rows if "work" in row}
    assert {"shape, no boxes", "split, 1 boxes", "preview after one edit", "abstract", "design to 3MF"} <= set(works)
    assert all(0 < row["median_ms"] <= row["p99_ms"] for row in works.values())
    assert {"split", "mesh", "shape model"} <= set(works["shape, no boxes"]["mean_ms_by_stage"])
    assert [row["requests"] for row in rows if "requests" in row] == [1, 2, 3, 4, 5]
    assert "| abstract | " in (tmp_path / "speed.md").read_text()
    assert children() == before


def test_every_call_gets_its_own_seed_and_refusals_are_not_timed():
    seen = []

    def call(seed):
        seen.append(seed)
        if seed % 4 == 0:
            raise InvalidArgument("no")

    row = measure(call, count(), Effort(20), 0, clients=8)
    assert sorted(seen) == list(range(20))
    assert (row["calls"], row["refused"], row["reason"]) == (15, 5, "no")


def test_rivals_take_turns_on_the_same_seeds():
    order = []
    calls = [lambda seed: order.append(("a", seed)), lambda seed: order.append(("b", seed)) or time.sleep(0.002)]
    assert in_turns(calls, count(7), Effort(2), 0)[1] >= 2
    assert order == [("a", 7), ("b", 7), ("a", 8), ("b", 8)]


def test_a_figure_stands_beside_its_bar():
    text = markdown([faster("a split", 5, 499, 100), at_most("memory", 480, 500)])
    assert "| a split: times faster | 99.8 | at least 100 | **no** | ours_ms 5.0, baseline_ms 499 |" in text
    assert "| memory | 480 | at most 500 | yes |" in text
