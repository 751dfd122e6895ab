"""Rules that test-drive the robot in MuJoCo. They run only with `--simulate`."""
