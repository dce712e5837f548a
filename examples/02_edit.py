"""Change one part of a chair and keep the rest."""

from pathlib import Path

from boxsplitgen import Local, read_layout

api = Local()
layout = read_layout(Path(__file__).parent / "layouts/chair.json")
chair = api.generate(layout, seed=0)

# A resized box keeps its part's style.
back = layout.boxes[2]
back.size[1] += 0.2
back.center[1] += 0.1
taller = api.generate(layout, design=chair.design)
taller.save("taller.glb")

# Other backs on the same seat and legs, with a named node for each box.
for other in api.variations(design=taller.design, redraw=["back"], seed=1, count=2, parts="boxes"):
    other.save(f"back-{other.seed}.glb")
    print(other.seed, other.names)
