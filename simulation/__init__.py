"""Test-drives a robot in MuJoCo. `planning` and `run` work in the caller's process, and the rest in a child process."""
