"""The gRPC services and their gateway."""
