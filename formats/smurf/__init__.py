"""SMURF: a URDF with YAML annotations, as Phobos writes it."""
