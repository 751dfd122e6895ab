"""Readers, writers and in-place editors, in a folder for each format."""
