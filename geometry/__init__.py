"""Transforms, meshes and collision tests. Nothing here knows about robots."""
