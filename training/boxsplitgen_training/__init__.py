"""From meshes to box trees to trained networks."""
