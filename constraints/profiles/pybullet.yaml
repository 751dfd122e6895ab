# PyBullet 3.2's loadURDF, with its default flags.
# Claims marked "read" come from its source or manual, and were not tested.
version: 1
consumer: PyBullet
refuses:
  no_robot_name: &refuses refuses the robot
  repeated_link: *refuses
  unknown_link: *refuses
  no_root: *refuses
  repeated_joint: &crashes crashes
  several_roots: *crashes
  two_parents: *crashes
  pybullet_joint_type: *refuses
  no_limits: *refuses
  empty_dynamics: *refuses
  missing_mass_or_tensor: *refuses
  pybullet_shape: *refuses
  pybullet_mesh: *refuses
drops:
  mimic: leaves the joints uncoupled
  swapped_limits: leaves the joint unlimited
  ascii_stl: loads the link without it
changes:
  no_inertial: gives it a mass of 1 kg
  root_of_zero_mass: fixes the base to the world
  floating_joint: makes it fixed
  decimal_comma: reads only the digits before it
  tensor_unlike_collisions: behaves differently, because it computes its own from them
  concave_mesh: uses its convex hull for collisions instead  # read
