"""Boxes, their symmetries and trees, and the part inside each."""
