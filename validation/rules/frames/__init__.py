"""Rules about frames whose names promise a convention."""
