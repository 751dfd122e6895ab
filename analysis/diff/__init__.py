"""Compares the physics of two robots, whatever their formats and however their frames were chosen."""
