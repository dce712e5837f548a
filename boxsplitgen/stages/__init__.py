"""The four stages, on arrays: pivot, split, shape and mesh."""
