"""Rough boxes in, a clean 3D mesh out."""
