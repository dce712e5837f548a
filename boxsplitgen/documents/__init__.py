"""Layouts and designs: checked, turned into arrays and back, read and written."""
