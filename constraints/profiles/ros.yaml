# urdfdom 3.0, which check_urdf, robot_state_publisher and MoveIt parse with.
# Claims marked "read" come from its source or manual, and were not tested.
version: 1
consumer: ROS
thresholds:
  mesh.budget: {faces: 50000}  # a planner tests meshes as they are, and does not step them a thousand times a second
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
drops:
  two_parents: keeps only one of them as its parent, without a message
  bad_link_number: &shapes logs an error, and loads the link without its later shapes
  incomplete_inertial: *shapes
  unknown_shape: *shapes
  capsule: *shapes
  root_with_inertial: leaves it out of KDL's dynamics  # read
changes:
  floating_joint: &fixed makes it fixed in KDL, and derives no transform for it  # read
  planar_joint: *fixed  # read
  gltf_mesh: shows it turned by 90° about x in RViz versions from before June 2025  # read
