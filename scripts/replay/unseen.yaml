# Commits that fixed a public robot, for benchmark_replay.py. The choice and the places are model-labelled.
# Do not read them while you write rules: they are only for scoring.
- repository: AndrejOrsula/panda_ign_moveit2
  commit: 040e491c27282c3a1e81bdc140808389ed92e8d7
  mistake: The velocity controller asks for effort interfaces.
  model: panda_description/urdf/panda.urdf
  lines:
    panda_moveit_config/config/controllers_velocity.yaml: [25, 72]
- repository: Ekumen-OS/andino
  commit: 83f131c0eacc0063ca92ced2efcff00a32d00a05
  mistake: Friction is set for a link that does not exist.
  model: andino_gazebo/urdf/andino.gazebo.xacro
  arguments: {use_gazebo_ros_control: 'false'}
  names: [rear_caster_wheel_link, caster_wheel_link]
  lines:
    andino_gazebo/urdf/andino.gazebo.xacro: [19]
- repository: Ekumen-OS/andino
  commit: 96f28aa156046c4e98270081d1829dbaa489c599
  mistake: The same condition guards both forms of the wheel's mesh.
  model: andino_description/urdf/andino.urdf.xacro
  names: [right_wheel, left_wheel]
  lines:
    andino_description/urdf/include/common_macros.urdf.xacro: [32, 34]
- repository: Ekumen-OS/andino
  commit: db1683c8732d10375f3c23cd699119257a26dd92
  mistake: Friction is set for links that do not exist.
  model: andino_gazebo/urdf/andino.gazebo.xacro
  arguments: {use_gazebo_ros_control: 'false'}
  names: [front_right_wheel, front_left_wheel, right_wheel, left_wheel]
  lines:
    andino_gazebo/urdf/andino.gazebo.xacro: [17-18]
- repository: Ekumen-OS/andino
  commit: dfa13782c8b0b304c76708040fd31b5904989549
  mistake: The drive plugin has the radius as its wheel diameter.
  model: andino_gz_classic/urdf/andino_gz_classic.xacro
  arguments: {use_gazebo_ros_control: 'false'}
  names: [left_wheel_joint, right_wheel_joint, left_wheel, right_wheel]
  lines:
    andino_gz_classic/urdf/andino_gz_classic.xacro: [70]
- repository: Farama-Foundation/Gymnasium-Robotics
  commit: db7ffe65f11366e7304537ce85f1548aa37a615c
  mistake: A colour component is 2.
  model: gymnasium_robotics/envs/assets/kitchen_franka/kitchen_assets/kitchen_env_model.xml
  names: [oven_burner]
  lines:
    gymnasium_robotics/envs/assets/kitchen_franka/kitchen_assets/item_assets/oven_asset.xml: [23]
- repository: Farama-Foundation/Gymnasium-Robotics
  commit: eb494be317dc2db11b08099f6935a900aa9153a6
  mistake: A default class is not inside a top-level default.
  model: gymnasium_robotics/envs/assets/kitchen_franka/kitchen_assets/kitchen_env_model.xml
  lines:
    gymnasium_robotics/envs/assets/kitchen_franka/kitchen_assets/item_assets/kettle_asset.xml: [15-16, 22-23]
- repository: IFL-CAMP/iiwa_stack
  commit: 3ca67d869a9b0ce6faf4652f5edc90ebc94aa666
  mistake: The soft limits of two joints are those of their neighbours.
  model: iiwa_description/urdf/iiwa7.urdf
  names: [iiwa_joint_3, iiwa_joint_5]
  lines:
    iiwa_description/urdf/iiwa14.urdf: [146, 208, 312]
    iiwa_description/urdf/iiwa14.xacro: [145-146, 223-224]
    iiwa_description/urdf/iiwa7.urdf: [144, 203-204, 306]
    iiwa_description/urdf/iiwa7.xacro: [140-141, 215, 217-218]
- repository: IFL-CAMP/iiwa_stack
  commit: 3e610b61a25b078a1c760da4d6d51892fb1d8de4
  mistake: Gazebo references ignore the macro's robot name.
  model: iiwa_description/urdf/iiwa7.urdf.xacro
  names: [iiwa_link_0, iiwa_link_1, iiwa_link_2, iiwa_link_3, iiwa_link_4, iiwa_link_5, iiwa_link_6, iiwa_link_7]
  lines:
    iiwa_description/urdf/iiwa.gazebo.xacro: [15, 22, 29, 36, 44, 51, 58, 65]
- repository: IFL-CAMP/iiwa_stack
  commit: 46be257defe5579e1292250a072ca6d3b5132ff7
  mistake: A joint's origin lacks a half turn, so the meshes do not fit together.
  model: lbr_iiwa_description/urdf/lbr_iiwa.urdf.xacro
  arguments: {prefix: lbr_iiwa}
  names: [lbr_iiwa_joint_5]
  lines:
    lbr_iiwa_description/urdf/lbr_iiwa.xacro: [219]
- repository: IFL-CAMP/iiwa_stack
  commit: b41c5f579180de9acbae532f539ca921694d5485
  mistake: The soft limits of joint 7 are those of joint 6.
  model: iiwa_description/urdf/iiwa14.urdf.xacro
  arguments: {hardware_interface: PositionJointInterface, robot_name: iiwa}
  names: [iiwa_joint_7]
  lines:
    iiwa_description/urdf/iiwa14.xacro: [301-302]
    iiwa_description/urdf/iiwa7.xacro: [212, 215, 217-218, 293-294]
- repository: Kinovarobotics/ros2_kortex
  commit: 666f6f74e94a990b3ec5ed6286b2728ecf3ffe5c
  mistake: A mesh file does not exist.
  model: kortex_description/robots/gen3.xacro
  arguments: {gripper: '', vision: 'true', dof: '7'}
  names: [bracelet_link]
  lines:
    kortex_description/arms/gen3/7dof/urdf/gen3_macro.xacro: [377]
- repository: Kinovarobotics/ros2_kortex
  commit: acccdbccbbe5586288f5a5ffbb02a451217c6dc6
  mistake: An argument's name is misspelt.
  model: kortex_description/robots/gen3.xacro
  lines:
    kortex_description/robots/gen3.xacro: [19, 46]
- repository: Kinovarobotics/ros2_kortex
  commit: b7d4a5252341de934f247e26df848ecdca00004d
  mistake: The end effector has the wrong parent link and no parent group.
  model: kortex_description/robots/gen3.xacro
  names: [gripper]
  lines:
    kortex2_bringup/config/gen3.srdf: [103]
- repository: PR2/pr2_common
  commit: 2aa4564bd5a8a63325832e9f705ad626715d0353
  mistake: The right stereo camera publishes in the frame of the pair.
  model: pr2_description/robots/pr2.urdf.xacro
  names: [wide_stereo_gazebo_r_stereo_camera_frame, narrow_stereo_gazebo_r_stereo_camera_frame]
  lines:
    pr2_description/urdf/sensors/stereo_camera.urdf.xacro: [61]
- repository: PR2/pr2_common
  commit: 580965eda5e4cedfe258bf9af224b6d52d6b3837
  mistake: The colour camera is attached to the infrared camera's link and frame.
  model: pr2_description/robots/pr2.urdf.xacro
  names: [head_mount_kinect_ir_link, head_mount_kinect_rgb_link]
  lines:
    pr2_description/urdf/sensors/kinect_prosilica_camera.urdf.xacro: [130]
- repository: PR2/pr2_common
  commit: 83e54f5b2766bf06a5aae713d45c7119203e6517
  mistake: Transmissions name joints that do not exist.
  model: pr2_description/robots/pr2.urdf.xacro
  names: [r_gripper_l_parallel_trans, r_gripper_r_parallel_trans, l_gripper_l_parallel_trans, l_gripper_r_parallel_trans,
    r_gripper_l_parallel_joint, r_gripper_r_parallel_joint, l_gripper_l_parallel_joint, l_gripper_r_parallel_joint]
  lines:
    pr2_description/urdf/gripper_v0/gripper.transmission.xacro: [43-45, 48-50]
- repository: PR2/pr2_common
  commit: bff20fb084d3de5ddb7ee8c708327742e63b96ca
  mistake: Two cameras have the same name.
  model: pr2_description/robots/pr2.urdf.xacro
  names: [head_mount_kinect_ir_link, head_mount_kinect_rgb_link]
  lines:
    pr2_description/urdf/sensors/kinect_prosilica_camera.gazebo.xacro: [9, 20-22, 41, 52]
- repository: PR2/pr2_common
  commit: eb495881cb505e97d9398dad10b8a6f91504535c
  mistake: A substitution lacks its closing bracket.
  model: pr2_description/robots/pr2.urdf.xacro
  lines:
    pr2_description/robots/pr2.urdf.xacro: [148]
- repository: PR2/pr2_common
  commit: f79421e8ca3f2aa4ff3e7b5bb9321ed75b8e6588
  mistake: The footprint's offset has the wrong sign.
  model: pr2_description/robots/pr2.urdf.xacro
  names: [base_footprint_joint, base_footprint]
  lines:
    pr2_description/urdf/base_v0/base.urdf.xacro: [180]
- repository: frankarobotics/franka_description
  commit: 0efd5889fc5927b9a07385723543ba4d116916b4
  mistake: A macro call is not closed.
  model: robots/fer/fer.urdf.xacro
  lines:
    robots/fer/fer.urdf.xacro: [49-50]
- repository: frankarobotics/franka_description
  commit: 4bb824f21dc553767b3bd2fafa363f8dc57a522d
  mistake: An inertial's rpy is empty in a YAML file.
  model: robots/fer/fer.urdf.xacro
  names: [fer_link0]
  lines:
    robots/fer/inertials.yaml: [4]
    robots/fp3/inertials.yaml: [4]
    robots/fr3/inertials.yaml: [4]
- repository: frankarobotics/franka_description
  commit: 9f0ec0357d3c7385ed933302c050f16b1515da8c
  mistake: The file reads arguments that it does not declare.
  model: end_effectors/cobot_pump/cobot_pump.urdf.xacro
  lines:
    end_effectors/cobot_pump/cobot_pump.urdf.xacro: [11-12]
    end_effectors/common/ee_with_one_link.xacro: [7]
- repository: frankarobotics/franka_description
  commit: d91cc7c6ec4d5651a2c0b5866e986d2d1bae8e49
  mistake: The ros2_control joints lack the underscore after the prefix.
  model: robots/fer/fer.urdf.xacro
  arguments: {arm_prefix: left, ros2_control: 'true'}
  lines:
    robots/common/franka_arm.ros2_control.xacro: [14, 65-71]
    robots/common/franka_robot.xacro: [28, 31, 58, 60, 81, 83]
    robots/multi_arm/multi_arm.urdf.xacro: [89]
- repository: google-deepmind/dm_control
  commit: 65dd91d7d96112e921a315efb1dd1a168d9be617
  mistake: The right shoulder's range is not the mirror image of the left one.
  model: dm_control/suite/humanoid_CMU.xml
  names: [rhumerusrx]
  lines:
    dm_control/suite/humanoid_CMU.xml: [175]
- repository: google-deepmind/dm_control
  commit: e496eec0a78022b70128161fd625dd712398014c
  mistake: There is a stray character after a closing tag.
  model: dm_control/suite/manipulator.xml
  lines:
    dm_control/suite/manipulator.xml: [14]
- repository: husky/husky
  commit: fb0dfa84c8068cb567206ac85cb5667d9f54b392
  mistake: The lidar's mesh, collision shape and frame do not agree.
  model: urdf/base.urdf.xacro
  arguments: {imu_enabled: 'true', gps_enabled: 'true', lidar_enabled: 'true'}
  names: [laser_scan_joint, laser_link]
  lines:
    urdf/base.urdf.xacro: [196]
    urdf/sensors/sick_laser.urdf.xacro: [14, 20, 26]
- repository: jackal/jackal
  commit: 697240affbea650ea6cda9e06676fa59dc8ff6f3
  mistake: The wheels' largest moment of inertia is not about their axles.
  model: jackal_description/urdf/jackal.urdf.xacro
  names: [front_left_wheel_link, front_right_wheel_link, rear_left_wheel_link, rear_right_wheel_link]
  lines:
    jackal_description/urdf/jackal.urdf.xacro: [43, 46-47]
- repository: linorobot/linorobot2
  commit: 550153d3a28ff911db7d3fb5bf51dfc2592fe099
  mistake: A macro gives every laser the same sensor and plugin name.
  model: linorobot2_description/urdf/robots/2wd.urdf.xacro
  names: [laser, head_hokuyo_sensor, gazebo_ros_head_hokuyo_controller]
  lines:
    linorobot2_description/urdf/sensors/laser.urdf.xacro: [48, 68]
- repository: linorobot/linorobot2
  commit: b5480cfb3f786503703f1c9b55a4cf65c600517f
  mistake: A caster is on the wrong side for the centre of mass.
  model: linorobot2_description/urdf/robots/square.urdf.xacro
  names: [front_caster_wheel_link, front_caster_wheel_joint, base_laser_to_base_link]
  lines:
    linorobot2_description/urdf/robots/square.urdf.xacro: [15, 31]
- repository: moveit/moveit_resources
  commit: 210e13ad1260ae4f863f4956f445ab43f80966d5
  mistake: A trajectory controller lists no interfaces.
  model: panda_description/urdf/panda.urdf
  names: [panda_arm_controller]
  lines:
    panda_moveit_config/config/panda_ros_controllers.yaml: [13-14]
- repository: moveit/moveit_resources
  commit: a800a28f8bd4abd232e774b799c8e22255c6b0b1
  mistake: A controller's type is misspelt.
  model: panda_description/urdf/panda.urdf
  lines:
    panda_moveit_config/config/panda_ros_controllers.yaml: [12]
- repository: moveit/moveit_resources
  commit: e618ab6e6a3f3d280acc94c1b01ae9cde79f668f
  mistake: The arm collides with itself in a named pose.
  model: panda_description/urdf/panda.urdf
  names: [extended, panda_joint6]
  lines:
    panda_moveit_config/config/panda.srdf: [35]
    panda_moveit_config/config/panda_arm.xacro: [28]
- repository: pal-robotics/pmb2_robot
  commit: 2d8cc503c926fa984bc23f27d326a7f33eb493bf
  mistake: The casters' transmissions lack a hardware interface and name the wrong joints.
  model: pmb2_description/robots/pmb2_default.urdf.xacro
  names: [caster_front_right_1_link, caster_front_left_1_link, caster_back_right_1_link, caster_back_left_1_link, caster_front_right_1_trans,
    caster_front_right_2_trans, caster_front_left_1_trans, caster_front_left_2_trans, caster_back_right_1_trans, caster_back_right_2_trans,
    caster_back_left_1_trans, caster_back_left_2_trans]
  lines:
    pmb2_description/urdf/wheels/caster.gazebo.xacro: [24-25]
    pmb2_description/urdf/wheels/caster.transmission.xacro: [20-21]
    pmb2_description/urdf/wheels/caster.urdf.xacro: [82-84]
- repository: pal-robotics/pmb2_robot
  commit: 33d66efbd415c191e13319dc2efadf8b760d492e
  mistake: The wheels' centres of mass and products of inertia are not mirrored.
  model: ant_description/robots/ant_full.urdf.xacro
  names: [wheel_right_link, wheel_left_link]
  lines:
    ant_description/urdf/wheels/wheel.urdf.xacro: [20, 22-23]
- repository: pal-robotics/pmb2_robot
  commit: 755fb3c2d367864cad70edf18c58e1238318ef78
  mistake: The casters' centres of mass and inertias do not fit their shapes.
  model: pmb2_description/robots/pmb2.urdf.xacro
  names: [caster_front_right_1_link, caster_front_right_2_link, caster_front_right_1_joint, caster_front_left_1_link,
    caster_front_left_2_link, caster_front_left_1_joint, caster_back_right_1_link, caster_back_right_2_link, caster_back_right_1_joint,
    caster_back_left_1_link, caster_back_left_2_link, caster_back_left_1_joint]
  lines:
    pmb2_description/urdf/wheels/caster.gazebo.xacro: [31-32]
    pmb2_description/urdf/wheels/caster.urdf.xacro: [18-22, 42-45, 66-67]
- repository: ros-controls/ros2_control_demos
  commit: 8240fa0ef3ee74a8fc48844b563c95c16ec0dee2
  mistake: The steering joints have a velocity limit of zero.
  model: example_11/description/urdf/carlikebot.urdf.xacro
  names: [virtual_front_wheel_joint, front_right_wheel_joint, front_left_wheel_joint]
  lines:
    ros2_control_demo_description/carlikebot/urdf/carlikebot_description.urdf.xacro: [177, 216, 256]
- repository: ros-controls/ros2_control_demos
  commit: 8e067ba4d27b10b2817ceea62716ceb3145cb7a3
  mistake: The ros2_control macros ignore their prefix.
  model: ros2_control_demo_description/rrbot_description/urdf/rrbot_modular_actuators.urdf.xacro
  names: [joint1, joint2, tcp_fts_sensor]
  lines:
    ros2_control_demo_description/rrbot_description/ros2_control/external_rrbot_force_torque_sensor.ros2_control.xacro: [
      21]
    ros2_control_demo_description/rrbot_description/ros2_control/rrbot_modular_actuators.ros2_control.xacro: [13, 28]
    ros2_control_demo_description/rrbot_description/ros2_control/rrbot_system_multi_interface.ros2_control.xacro: [29,
      46]
    ros2_control_demo_description/rrbot_description/ros2_control/rrbot_system_position_only.ros2_control.xacro: [29, 36]
    ros2_control_demo_description/rrbot_description/ros2_control/rrbot_system_with_sensor.ros2_control.xacro: [23, 30,
      37]
- repository: ros-controls/ros2_control_demos
  commit: ce7497d894114ed9fd796829caa7b696c112c072
  mistake: The formula for the wheels' inertia is wrong.
  model: example_2/description/urdf/diffbot.urdf.xacro
  arguments: {use_mock_hardware: 'false'}
  names: [left_wheel, right_wheel]
  lines:
    ros2_control_demo_description/diffbot/urdf/diffbot_description.urdf.xacro: [75-77, 110-112]
- repository: ros-industrial/fanuc
  commit: b65e6545690b1b8c4aeade1edc54abe04eaeffbd
  mistake: The names of two fixed joints do not match the links that they join.
  model: fanuc_lrmate200id_support/urdf/lrmate200id7l.xacro
  names: [joint_6-flange, link_6-tool0, link_6-flange, flange-tool0]
  lines:
    fanuc_lrmate200id_support/urdf/lrmate200id7l_macro.xacro: [167, 175]
- repository: ros-industrial/fanuc
  commit: d9c9fa70db5b604ccfd60767f94d77bc66969088
  mistake: A joint's parent and child have the prefix twice.
  model: fanuc_config/urdf/m430iA2F.xacro
  names: [link_5-tool0, joint_5-tool0, tool0]
  lines:
    fanuc_config/urdf/m_430iA2F_macro.xacro: [176-177]
- repository: ros-industrial/kuka_experimental
  commit: 2510a098219fde27cb27048b58a1b10404c51424
  mistake: A joint's offset is along the wrong axis, so the meshes come apart.
  model: kuka_kr6_support/urdf/kr6r900sixx.xacro
  names: [joint_a3, link_2, link_3]
  lines:
    kuka_kr6_support/urdf/kr6r900sixx_macro.xacro: [122]
- repository: ros-industrial/universal_robot
  commit: 18ffa89f797266ea519c2047dcb9416f0f79796b
  mistake: A Gazebo element repeats another link's name.
  model: ur_description/urdf/ur10_robot.urdf.xacro
  names: [wrist_1_link, wrist_3_link]
  lines:
    ur_description/urdf/ur10.gazebo.xacro: [40, 44]
- repository: ros-industrial/universal_robot
  commit: 29b93c246351ebbce5f7886aabd32733b94d8710
  mistake: A mass is written as 4.0.0.
  model: ur5_description/urdf/robot.urdf.xacro
  names: [base_link, base_mass]
  lines:
    ur5_description/urdf/robot.urdf.xacro: [17]
- repository: ros-industrial/universal_robot
  commit: 8a8591e28c137a60f7b7f2a9fd5eb3896f5530ca
  mistake: The elbow's range lets the arm pass through itself.
  model: ur_description/urdf/ur3_robot.urdf.xacro
  names: [elbow_joint, upper_arm_link, forearm_link]
  lines:
    ur_description/urdf/ur10.urdf.xacro: [163]
    ur_description/urdf/ur3.urdf.xacro: [156]
    ur_description/urdf/ur5.urdf.xacro: [172]
- repository: ros-industrial/universal_robot
  commit: a374261e7c2026b2341b99c1a9ec51b2046a2f7f
  mistake: A macro is called by a name that does not exist.
  model: ur_description/urdf/ur5_robot.urdf.xacro
  lines:
    ur_description/urdf/ur5.urdf.xacro: [255]
- repository: ros-industrial/universal_robot
  commit: b5eaf42037a9431d32b69d1c7f147216c98c2183
  mistake: Lower limits lack their minus sign.
  model: ur_description/urdf/ur5_limited_robot.urdf.xacro
  names: [shoulder_lift_joint, elbow_joint]
  lines:
    ur_description/urdf/ur10_limited.urdf.xacro: [80, 110, 142, 172, 204, 236]
    ur_description/urdf/ur5_limited.urdf.xacro: [106, 135]
- repository: ros-navigation/navigation2_tutorials
  commit: 32baef780dc8ee330b67daf5d23cfac5926af57c
  mistake: The depth frame is not an optical frame, and the plugin's parameter is misspelt.
  model: sam_bot_description/src/description/sam_bot_description.urdf
  names: [camera_depth_joint, camera_depth_frame, camera_link]
  lines:
    sam_bot_description/src/description/sam_bot_description.urdf: [345, 370]
- repository: ros-navigation/navigation2_tutorials
  commit: 4e3ab362deb4efaab56c0f27a7ebf85bfa6d419c
  mistake: The drive plugin's wheel separation is far too small.
  model: sam_bot_description/src/description/sam_bot_description.urdf
  names: [drivewhl_l_joint, drivewhl_r_joint, diff_drive]
  lines:
    sam_bot_description/src/description/sam_bot_description.urdf: [234]
- repository: ros/urdf_tutorial
  commit: 1f62f9f117481faf52b3f539f7dd62f83c766a36
  mistake: The head's joint has no axis, so it turns about x.
  model: urdf/06-flexible.urdf
  names: [head_swivel]
  lines:
    urdf/06-flexible.urdf: [237-238]
- repository: shadow-robot/sr_common
  commit: 3a43ef636fcbbed0f0c0881b141ccf84b78fcf6c
  mistake: A centre of mass is not in the link's shape.
  model: sr_description/robots/sr_hand.urdf.xacro
  names: [rh_lfmetacarpal]
  lines:
    sr_description/hand/xacro/finger/lfmetacarpal/lfmetacarpal.urdf.xacro: [41]
- repository: shadow-robot/sr_common
  commit: b09f1552e90652ab3651d30004b71acf9e75bf69
  mistake: The palm's collision shapes hit the forearm.
  model: robots/shadowhand_motor.urdf.xacro
  names: [palm, forearm]
  lines:
    hand/xacro/palm/palm.urdf.xacro: [39, 42, 47, 50, 63, 65]
- repository: shadow-robot/sr_common
  commit: bce2026c8bb9dcb677114160a20b4ea5b7e2f4ee
  mistake: A macro call lacks a parameter.
  model: robots/shadowhand_lite.urdf.xacro
  lines:
    hand/xacro/hand_lite.urdf.xacro: [66]
- repository: simlabrobotics/allegro_hand_ros
  commit: 82b3dbab9f931ebe93963c69ec020216a88b4c58
  mistake: The left thumb is not the mirror image of the right one.
  model: allegro_hand_description/allegro_hand_description_left.urdf
  names: [joint_12.0, joint_13.0]
  lines:
    allegro_hand_description/allegro_hand_description_left.urdf: [374-375, 399, 403, 422]
    allegro_hand_description/allegro_hand_description_left.xacro: [147-148, 155, 201, 233]
- repository: turtlebot/turtlebot
  commit: f2b9862ff44b84beede25c1dc3bb4a0e621227f2
  mistake: A closing tag lacks its slash.
  model: turtlebot_description/urdf/turtlebot.urdf.xacro
  lines:
    turtlebot_description/urdf/gazebo.urdf.xacro: [49]
