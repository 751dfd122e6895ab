"""Rules about mesh files."""
