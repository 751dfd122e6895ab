"""The facts that are derived from a robot: kinematics, masses, gravity loads, overlaps and sweeps."""
