"""Three boxes in, a chair out, all in this process."""

from boxsplitgen import Box, Layout, Local

layout = Layout(
    category="chair",
    boxes=[
        Box(id="base", center=[0, 0.2, 0], size=[0.46, 0.4, 0.46]),
        Box(id="seat", center=[0, 0.43, 0], size=[0.48, 0.06, 0.48]),
        Box(id="back", center=[0, 0.67, -0.215], size=[0.48, 0.42, 0.05]),
    ],
)
chair = Local().generate(layout, seed=0)
chair.save("chair.glb")  # and chair.design.json beside it
print(f"{len(chair.vertices)} vertices, {chair.mesh.volume * 1000:.1f} litres, watertight: {chair.checks.watertight}")
