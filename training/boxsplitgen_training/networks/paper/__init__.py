"""The paper's own networks, in the world frame. A served `forward` is one step of its sampler."""
