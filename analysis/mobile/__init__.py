"""Facts about a mobile robot: its build sheet, what it stands on, and what powers it."""
