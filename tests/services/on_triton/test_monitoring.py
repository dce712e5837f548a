"""What a real Prometheus sees of the stack."""

import json
import math
from typing import Any
from urllib.parse import urlencode

from harness import CHAIR, ROOT, eventually, fetch

from boxsplitgen import Client
from boxsplitgen_services.stack import PROMETHEUS_PORT, Stack


def _ask(stack: Stack, path: str, **query: str) -> Any:
    status, _, body = fetch(f"http://{stack.host}:{PROMETHEUS_PORT}/api/v1/{path}?{urlencode(query)}")
    assert status == 200, body
    return json.loads(body)["data"]


def _values(stack: Stack, query: str) -> list[float]:
    values = (float(series["value"][1]) for series in _ask(stack, "query", query=query)["result"])
    return [value for value in values if math.isfinite(value)]


def test_every_process_is_scraped_and_every_rule_runs(stack: Stack) -> None:
    eventually(lambda: _values(stack, "up") == [1] * (len(stack.processes) - 1))
    eventually(lambda: {rule["health"] for rule in _ask(stack, "rules")["groups"][0]["rules"]} == {"ok"})
    eventually(lambda: _values(stack, "sum(boxsplitgen_ready)") == [10])


def test_every_dashboard_query_without_a_gpu_returns_data(stack: Stack, client: Client) -> None:
    panels = json.loads((ROOT / "deploy/chart/monitoring/dashboard.json").read_text())["panels"]
    queries = [t["expr"].replace("$__rate_interval", "10m") for panel in panels for t in panel.get("targets", [])]
    # A rate needs calls on both sides of a scrape.
    for _ in range(2):
        for seed in range(2):
            client.generate(**CHAIR, seed=seed)
        now = _values(stack, "vector(time())")[0]
        eventually(lambda: min(_values(stack, "timestamp(up)"), default=0) > now)  # noqa: B023
    empty = [query for query in queries if not _values(stack, query)]
    print(f"{len(queries) - len(empty)} of {len(queries)} queries return data")
    assert len(queries) > 20
    assert all("nv_gpu_" in query for query in empty), empty


def test_the_prometheus_address_opens_a_page(stack: Stack) -> None:
    status, _, body = fetch(f"http://{stack.host}:{PROMETHEUS_PORT}/")
    assert status == 200, body
