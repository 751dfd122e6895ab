# sdformat 15, which converts a URDF for Gazebo Ionic, after urdfdom has parsed it. The claims on mesh files are
# from the server of gz-sim 10.
# Claims marked "read" come from the source of gz-common, and were not tested.
version: 1
consumer: Gazebo
severity:
  target.drops: error  # Gazebo drops whole limbs
refuses:
  no_robot_name: &refuses refuses the robot
  other_version: *refuses
  repeated_link: *refuses
  repeated_joint: *refuses
  repeated_material: *refuses
  unknown_link: *refuses
  several_roots: *refuses
  no_root: *refuses
  unknown_joint_type: *refuses
  no_limits: *refuses
  no_effort_or_velocity: *refuses
  empty_dynamics: *refuses
  bad_joint_number: *refuses
  two_parents: *refuses
  joint_named_as_link: *refuses
  floating_joint: *refuses
  planar_joint: *refuses
  zero_axis: *refuses
  unknown_mimic: *refuses
  massless_base: drops every link, and refuses the empty model
  massless_merge: divides by zero when it merges the two, and refuses the robot
  impossible_merged_tensor: refuses it as an invalid inertia
  missing_mesh: refuses the whole world
  obj_without_normals: crashes, with its default physics engine
drops:
  massless_body: drops it, with its joint and all that it carries
  bad_link_number: &shapes loads the link without its later shapes, or not at all
  incomplete_inertial: *shapes
  unknown_shape: *shapes
  capsule: *shapes
changes:
  swapped_limits: swaps them
  size_not_positive: makes it 1 m
  gltf_mesh: leaves y up, and has it turned by 90° about x from what kinelint checked  # read
