"""Finds the limbs that are mirror images or copies of each other, and where they differ."""
