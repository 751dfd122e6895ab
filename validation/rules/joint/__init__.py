"""Rules about joints."""
