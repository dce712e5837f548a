"""A figure beside the bar that it must meet."""

from boxsplitgen_services.bench.timing import Row


def _row(name: str, value: float, bar: str, met: bool, facts: dict[str, float]) -> Row:
    rounded = {key: round(fact, 2) for key, fact in facts.items()}
    return {"check": name, "value": round(value, 2), "bar": bar, "met": bool(met), **rounded}


def at_least(name: str, value: float, bar: float, **facts: float) -> Row:
    return _row(name, value, f"at least {bar:g}", value >= bar, facts)


def at_most(name: str, value: float, bar: float, **facts: float) -> Row:
    return _row(name, value, f"at most {bar:.4g}", value <= bar, facts)


def faster(name: str, ours_ms: float, baseline_ms: float, bar: float) -> Row:
    return at_least(f"{name}: times faster", baseline_ms / ours_ms, bar, ours_ms=ours_ms, baseline_ms=baseline_ms)


def skipped(name: str, reason: object) -> Row:
    return {"skipped": name, "reason": str(reason)}
