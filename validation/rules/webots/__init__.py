"""Rules from Webots' guidelines for PROTO files."""
