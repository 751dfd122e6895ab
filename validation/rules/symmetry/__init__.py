"""Rules that compare the limbs of a robot with each other."""
