# urdf-usd-converter 0.3, with which Isaac Sim 6 converts a URDF. What the physics engine then does was not tested.
version: 1
consumer: Isaac Sim
refuses:
  no_robot_name: &refuses refuses the robot
  repeated_link: *refuses
  repeated_joint: *refuses
  repeated_material: *refuses
  unknown_link: *refuses
  no_root: *refuses
  unknown_joint_type: *refuses
  bad_joint_number: *refuses
  decimal_comma: *refuses
  zero_axis: *refuses
  unknown_mimic: *refuses
drops:
  missing_mesh: &skips skips the shape
  capsule: *skips
  unknown_shape: *skips
  gltf_mesh: *skips
  floating_joint: leaves the joint out
changes:
  special_characters: renames it to an encoded name that starts with `tn__`
  no_limits: locks the joint at zero
  shapes_without_inertial: writes no mass for it, and leaves the choice to the physics engine
  concave_mesh: uses its convex hull for collisions instead
