# Drake 1.51's parser, loading into a discrete plant with a scene graph.
# Claims marked "read" come from its source or manual, and were not tested.
version: 1
consumer: Drake
refuses:
  no_robot_name: &refuses refuses the robot
  repeated_link: *refuses
  repeated_joint: *refuses
  repeated_material: *refuses
  undefined_material: *refuses
  unknown_link_but_world: *refuses
  two_parents: *refuses
  loop: *refuses
  unknown_joint_type: *refuses
  zero_axis: *refuses
  swapped_limits: *refuses
  negative_velocity: *refuses
  negative_damping: *refuses
  unknown_mimic: *refuses
  unknown_transmission: *refuses
  not_a_number: *refuses
  unknown_shape: *refuses
  size_not_positive_but_point: *refuses
  zero_mesh_scale: *refuses
  missing_mesh: *refuses
  collision_mesh_not_obj: *refuses
drops:
  no_transmission: gives it no actuator
  joint_friction: &ignores ignores it
  safety_controller: *ignores
  floating_joint: leaves its child as a free body, joined to nothing
  no_limits: leaves the joint unlimited
  one_sided_limits: leaves the joint unlimited on that side
changes:
  impossible_inertial: substitutes the inertia of a sphere of water
  decimal_comma: reads only the digits before it
  concave_mesh: uses its convex hull for collisions instead  # read
