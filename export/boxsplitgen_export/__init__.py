"""From checkpoints to a Triton model repository."""
