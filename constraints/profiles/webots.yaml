# urdf2webots 2025, which converts a URDF to a PROTO. `kinelint export` to .proto does none of this.
version: 1
consumer: urdf2webots
refuses:
  no_effort_or_velocity: &stops stops with a Python error
  bad_joint_number: *stops
  decimal_comma: *stops
drops:
  floating_joint: &subtree drops it, with all that it carries
  planar_joint: *subtree
  unknown_link: *subtree
  several_roots: writes only the first tree
  empty_link: removes it, and merges or drops its joint
  degenerate_diagonal: drops the tensor without a message
  equal_limits: leaves the joint unlimited
  mimic: leaves the joints uncoupled
  unknown_shape: &shape drops the shape
  capsule: *shape
changes:
  tiny_mass: writes it as 0
  zero_effort: gives the motor an effort limit of 10,000
  range_excludes_zero: starts it at mid-range
