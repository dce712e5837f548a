"""The set of trained models, and the runtimes that run it."""
