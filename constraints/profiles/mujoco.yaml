# MuJoCo 4.2's URDF loader. It follows the options in a URDF's <mujoco><compiler>.
# Claims marked "read" come from its source or manual, and were not tested.
version: 1
consumer: MuJoCo
severity:
  geometry.self_collision: warning  # it lets links collide by default
refuses:
  repeated_link: &refuses refuses the robot
  repeated_element: *refuses
  unknown_link: *refuses
  two_parents: *refuses
  loop: *refuses
  unknown_joint_type: *refuses
  nested_floating_joint: *refuses
  zero_axis: *refuses
  bad_joint_number: *refuses
  bad_link_number: *refuses
  incomplete_inertial: *refuses
  mujoco_tensor: *refuses
  mujoco_weightless_body: *refuses
  unknown_shape: *refuses
  mujoco_size: *refuses
  mujoco_mesh: *refuses
drops:
  no_limits: &unlimited leaves the joint unlimited
  one_sided_limits: *unlimited
  swapped_limits: *unlimited
  equal_limits: *unlimited
  unknown_mimic: ignores the mimic
  mujoco_visual_only: shows nothing of it, because it discards visuals
  several_objects: reads only the first
changes:
  blocked_by_welded_base: lets them collide, unlike other neighbours, and the joint jams
  hulls_overlap: pushes them apart on the first step
  shapes_without_inertial: computes a mass from the shapes, at the density of water
  mujoco_package_path: finds it only once the path has been resolved
  concave_mesh: uses its convex hull for collisions instead  # read
