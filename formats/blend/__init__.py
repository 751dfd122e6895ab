"""Reads .blend files from outside Blender."""
