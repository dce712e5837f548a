"""The networks. Each `forward` is what gets exported, sampler included; each `loss` is what gets trained."""
