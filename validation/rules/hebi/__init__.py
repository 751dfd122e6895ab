"""Rules about HEBI configs."""
