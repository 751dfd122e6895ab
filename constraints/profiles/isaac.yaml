# Isaac Sim's URDF importer up to version 5. All claims come from its source and manual, and were not tested.
version: 1
consumer: Isaac Sim
drops:
  missing_mesh: skips the shape  # read
changes:
  special_characters: renames it, with `_` for each special character  # read
  massless_body: gives it a mass of 1 mg, unless a default density is set  # read
  concave_mesh: uses its convex hull for collisions instead  # read
