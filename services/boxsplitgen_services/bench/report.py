"""A run's rows as Markdown tables."""

from collections.abc import Callable, Iterable, Iterator, Sequence

from boxsplitgen_services.bench.timing import Row

_STAGED = ("shape, ", "split, ", "preview")


def _table(title: str, header: Sequence[str], lines: Iterable[Sequence[object]]) -> str:
    if not (lines := list(lines)):
        return ""
    text = ["| " + " | ".join(map(str, line)) + " |\n" for line in (header, *lines)]
    return f"### {title}\n\n{text[0]}{'|---' * len(header)}|\n{''.join(text[1:])}\n"


def _figure(value: float) -> str:
    return f"{value:,.0f}" if value >= 20 else f"{value:.2g}" if value < 1 else f"{value:.1f}"


def _by_interface(title: str, rows: list[Row], cell: Callable[[Row], str]) -> str:
    sections = list(dict.fromkeys(row["section"] for row in rows))
    lines: dict[str, dict[str, str]] = {}
    for row in rows:
        load = f", {row['clients']} clients" if row["clients"] > 1 else ""
        lines.setdefault(row["work"] + load, {})[row["section"]] = cell(row)
    cells = ([name, *(line.get(section, "") for section in sections)] for name, line in lines.items())
    return _table(title, ["Work", *sections], cells)


def _checks(rows: list[Row]) -> Iterator[list[object]]:
    for row in rows:
        if "skipped" in row:
            yield [row["skipped"], "", "", "not measured", row["reason"]]
        elif "check" in row:
            facts = [
                f"{key} {_figure(row[key])}" for key in row if key not in ("section", "check", "value", "bar", "met")
            ]
            yield [row["check"], row["value"], row["bar"], "yes" if row["met"] else "**no**", ", ".join(facts)]


def _stages(rows: list[Row]) -> str:
    rows = [row for row in rows if row["clients"] == 1 and row["work"].startswith(_STAGED) and row["section"] != "http"]
    spent = {f"{row['work']}, {row['section']}": row["mean_ms_by_stage"] for row in rows if "mean_ms_by_stage" in row}
    names = sorted({name for each in spent.values() for name in each}, key=lambda name: ("model" in name, name))
    lines = ([work, *(_figure(each[name]) if name in each else "" for name in names)] for work, each in spent.items())
    return _table("Mean time by stage, in ms", ["Work", *names], lines)


def markdown(rows: list[Row]) -> str:
    timed = [row for row in rows if "work" in row and row["calls"]]
    alone, loaded = ([row for row in timed if (row["clients"] > 1) == many] for many in (False, True))
    peaks = {
        row["section"]: row["peak_mb"] for row in sorted(timed, key=lambda r: r.get("peak_mb", 0)) if "peak_mb" in row
    }
    sized = (
        [row["parts"], _figure(row["median_ms"]), row["mean_draws"]] for row in rows if "parts" in row and row["calls"]
    )

    def waits(row: Row) -> str:
        return f"{_figure(row['median_ms'])} / {_figure(row['p99_ms'])}"

    return "".join(
        [
            _table("Against the bars", ["Check", "Measured", "Bar", "Met", "From"], _checks(rows)),
            _by_interface("One client: median / p99 in ms (calls)", alone, lambda r: f"{waits(r)} ({r['calls']})"),
            _by_interface(
                "Under load: calls a second (median / p99 in ms)",
                loaded,
                lambda row: f"{_figure(row['per_second'])} ({waits(row)})",
            ),
            _stages(timed),
            _table("Peak memory", ["Interface", "MB"], peaks.items()),
            _table("Time against parts", ["Parts", "Median, ms", "Draws"], sized),
        ]
    )
