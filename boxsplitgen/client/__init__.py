"""The Python API: one set of methods, in process or over gRPC."""
