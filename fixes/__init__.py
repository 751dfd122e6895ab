"""Tries and applies the fixes that findings offer."""
