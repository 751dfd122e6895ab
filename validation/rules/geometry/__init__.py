"""Rules about visual and collision shapes."""
