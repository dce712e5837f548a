"""One table design, sold in any length: the top grows, and the legs stay as thick and at the corners."""

from pathlib import Path

from boxsplitgen import Local, read_layout

api = Local()
design = api.generate(read_layout(Path(__file__).parent / "layouts/table.json"), seed=0).design

for length in (1200, 1600, 2400):  # in the layout's unit, millimetres
    table = api.extract(api.resize(design, x=length), format="3mf", up="z", origin="base")
    table.save(f"table-{length}.3mf")
    print(f"{length} mm: {(table.bounds[1] - table.bounds[0]).round()}, {table.mesh.volume / 1e6:.1f} litres")
