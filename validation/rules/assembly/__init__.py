"""Rules about how a mobile robot is assembled."""
