"""Converts Blender's data to a model dictionary and back. It defines no operators."""
