"""The validation engine and the rules."""
