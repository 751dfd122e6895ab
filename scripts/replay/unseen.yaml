# Commits that fixed a public robot, for benchmark_replay.py. The choice and the places are model-labelled.
# Do not read them while you write rules: they are only for scoring.
- repository: ADVRHumanoids/iit-coman-ros-pkg
  commit: c9fe9bd1612c122f9fb50ba31030a8b9c97dd265
  mistake: The ankle frames are attached to the hips.
  evidence: The parents of l_ankle and r_ankle are the hip motors, with no offset, although the feet have links of their
    own.
  model: coman_urdf/urdf/coman.urdf.xacro
  names: [l_ankle_joint, r_ankle_joint, l_ankle, r_ankle]
  lines:
    coman_urdf/urdf/coman.urdf: [610, 615]
    coman_urdf/urdf/coman.urdf.xacro: [718, 724]
- repository: ADVRHumanoids/iit-coman-ros-pkg
  commit: e5e60356b4cdf7ee94799756661a68457a5c72c4
  mistake: Stray lines of text stand before the root element.
  evidence: The file starts with the name and value of a setting, which is not XML.
  model: coman_gazebo/sdf/coman.sdf
  lines:
    coman_gazebo/sdf/coman.sdf: [1-4, 802, 979-985, 1675, 1852-1858]
- repository: Autonomous-Racing-PG/ar-tu-do
  commit: 85621d68404d4ad49f7d147341108928c8c227b5
  mistake: All gains of the controllers are zero.
  evidence: The effort controllers of the wheels and the steering have p, i and d of 0.
  model: ros_ws/src/racer_model/racer_description/urdf/racer.xacro
  names: [left_wheel_back_hinge, right_wheel_back_hinge, left_wheel_front_hinge, right_wheel_front_hinge, left_steering_hinge,
    right_steering_hinge, left_wheel_back_velocity_controller, right_wheel_back_velocity_controller, left_wheel_front_velocity_controller,
    right_wheel_front_velocity_controller, left_steering_hinge_position_controller, right_steering_hinge_position_controller]
  lines:
    ros_ws/src/racer_model/racer_control/config/racer_config.yaml: [12, 16, 20, 24, 31, 35]
    ros_ws/src/racer_model/racer_description/urdf/racer_macros.xacro: [71, 74, 115, 118]
- repository: CIR-KIT/fourth_robot_pkg
  commit: e0daf87b8c73af27773f8a50aed155403b2f5b06
  mistake: The wheel joints and the Gazebo settings name links that do not exist.
  evidence: They say _right_wheel_link and wheel_right_link, but the link is right_wheel_link.
  model: fourth_robot_description/robots/fourth_robot.urdf.xacro
  names: [right_wheel_joint, left_wheel_joint, wheel_right_link, wheel_left_link, _right_wheel_link, _left_wheel_link,
    right_wheel_link, left_wheel_link]
  lines:
    fourth_robot_description/urdf/wheel/wheel.gazebo.xacro: [5]
    fourth_robot_description/urdf/wheel/wheel.urdf.xacro: [16]
- repository: G-Levine/pupper_v3_description
  commit: 2329952a21fd65175986c8ad172164fffb129718
  mistake: The inertias of the leg links are given in other axes than the links.
  evidence: The lower leg runs diagonally in the xy plane, but its largest moment is about y and its product is ixz.
  model: description/urdf/pupper_v3.fixed.urdf
  names: [leg_back_l_2, leg_back_l_3, leg_back_r_2, leg_back_r_3, leg_front_l_2, leg_front_l_3, leg_front_r_2, leg_front_r_3]
  lines:
    description/urdf/pupper_v3.fixed.urdf: [133, 152, 184, 203, 235, 254, 286, 305]
    description/urdf/pupper_v3.urdf: [134, 154, 188, 208, 242, 262, 296, 316]
- repository: G-Levine/pupper_v3_description
  commit: 506bb5c5e89f611f924b2dd8545399224be1b0b6
  mistake: The default geom has a contact dimension that does not exist.
  evidence: Its condim is 2, and MJCF allows 1, 3, 4 and 6.
  model: description/mujoco_xml/pupper_v3_complete.mjx.position.feet_only.no_plane.xml
  lines:
    description/mujoco_xml/pupper_v3_complete.mjx.position.feet_only.no_plane.xml: [46-47]
    description/mujoco_xml/pupper_v3_complete.mjx.position.feet_only.xml: [46-47]
- repository: G-Levine/pupper_v3_description
  commit: 6dc540ae877788c390b00cf2c4e84d0430a48ff5
  mistake: A keyframe has positions for a free joint that the model lacks.
  evidence: It has 19 numbers, and the model with a fixed base has 12 joints.
  model: description/mujoco_xml/pupper_v3_complete.fixed_base.xml
  names: [home]
  lines:
    description/mujoco_xml/pupper_v3_complete.fixed_base.xml: [3-4]
    description/mujoco_xml/pupper_v3_complete.mjx.fixed_base.xml: [3-4]
    description/mujoco_xml/pupper_v3_complete.mjx.position.fixed_base.xml: [3-4]
    description/mujoco_xml/pupper_v3_complete.position.fixed_base.xml: [3-4]
- repository: G-Levine/pupper_v3_description
  commit: a4203e6f65c333c65bf11c5ecb4eeb584c8fa7f7
  mistake: The left legs have the limits of the right legs.
  evidence: The hips' axes point in opposite directions, but both sides go from -1.22 to 2.51 rad.
  model: description/urdf/pupper_v3.fixed.urdf
  names: [leg_front_l_1, leg_front_l_2, leg_front_l_3, leg_back_l_1, leg_back_l_2, leg_back_l_3]
  lines:
    description/urdf/pupper_v3.fixed.urdf: [26, 33, 40, 71, 78, 85]
    description/urdf/pupper_v3.urdf: [26, 33, 40, 71, 78, 85]
- repository: GT-RAIL/carl_bot
  commit: 415083d78783edea3a7dd6e63084cfc708a75c90
  mistake: The visual meshes are displaced from their links.
  evidence: The left wheel's joint is at x = 320 mm, and its mesh is another 224 to 318 mm out.
  model: carl_description/urdf/carl.urdf
  names: [LeftWheel_link, RightWheel_link, RearLeftStrut_link, RearRightStrut_link, TopPlate_link, CameraLift_link, CameraTiltBracket_link,
    CameraTiltPlate_link, JacoMount_link, Hokuyo_link]
  lines:
    carl_description/urdf/carl.urdf: [20, 35, 65, 80, 95, 110, 124-125, 127, 129, 133, 140, 155, 170]
- repository: GT-RAIL/carl_bot
  commit: b450ecfed2d9b09cff6faaf8805db4287c3ff205
  mistake: The wheels turn about the wrong axis.
  evidence: Their joints have the y axis, but the wheels are side by side along x and their meshes are thin along x.
  model: carl_description/urdf/carl.urdf
  names: [BaseToLeftWheel, BaseToRightWheel, LeftWheel_link, RightWheel_link]
  lines:
    carl_description/urdf/carl.urdf: [5, 123, 172, 179, 212, 214-215]
- repository: GT-RAIL/carl_bot
  commit: beef9dc340b0f6f428deccd56f8cdaccc1c1ad63
  mistake: The collision meshes are not where the visual meshes are.
  evidence: Each link has the same mesh for both, but only the visual has an origin that is not zero.
  model: carl_description/urdf/carl.urdf
  names: [base_link, LeftWheel_link, RightWheel_link, Caster_link, RearLeftStrut_link, RearRightStrut_link, TopPlate_link,
    CameraLift_link, CameraTiltBracket_link, CameraTiltPlate_link, JacoMount_link, Hokuyo_link, TopPlateToJacoMount]
  lines:
    carl_description/urdf/carl.urdf: [11, 26, 41, 56, 71, 86, 101, 116, 131, 146, 161, 176, 243]
- repository: HarvestX/MG400_ROS2
  commit: 8e4a74c06805c12763d0c5c7f6ab15bc83f66360
  mistake: The prefix is not passed to the arm.
  evidence: The file has a prefix argument and uses it for its own link, but gives the macro an empty prefix.
  model: mg400_description/urdf/mg400.urdf.xacro
  arguments: {prefix: left_}
  lines:
    mg400_description/urdf/mg400.urdf.xacro: [20]
- repository: HarvestX/MG400_ROS2
  commit: c70555c56381e94dd4561f53063911fe29699d49
  mistake: Two moments of inertia lack the e of their exponent.
  evidence: They read 2.058-6, which is not a number.
  model: mg400_description/urdf/mg400.urdf.xacro
  names: [mg400_end_effector_flange]
  lines:
    mg400_description/urdf/mg400.xacro: [368, 371]
- repository: HippoCampusRobotics/hippo_sim
  commit: 08e661016994bb6d8272273623e1da4ba7e3582b
  mistake: The range sensor's plugin names a link that does not exist.
  evidence: It names base_link, but the link is bluerov/base_link.
  model: models/bluerov/urdf/bluerov.xacro
  arguments: {use_range_sensor: 'true'}
  names: ['hippo_gz_plugins::range_sensor', base_link]
  lines:
    models/bluerov/urdf/bluerov_macro.xacro: [3, 5, 11, 58, 108]
- repository: HippoCampusRobotics/hippo_sim
  commit: 45e7625561a7c78a7235fc17cb9e18cadea0d125
  mistake: The camera's joint is not kept, because its setting refers to the link.
  evidence: preserveFixedJoint is a setting of a joint, but the reference is the camera's link.
  model: models/hippo3/urdf/hippo3.xacro
  names: [this_shoud_be_replaced_by_your_vehicle_name/vertical_camera_link, this_shoud_be_replaced_by_your_vehicle_name/vertical_camera_joint]
  lines:
    models/camera/urdf/camera_macro.xacro: [24]
- repository: HippoCampusRobotics/hippo_sim
  commit: ddd8bcfe30e1f6d4e3e3b484da7ca7d6d3fab859
  mistake: The camera is attached to a link that does not exist.
  evidence: Its parent is base_link, but the link is bluerov/base_link.
  model: models/bluerov/urdf/bluerov.xacro
  arguments: {use_vertical_camera: 'true'}
  names: [bluerov/vertical_camera_joint]
  lines:
    models/bluerov/urdf/bluerov_macro.xacro: [41]
- repository: HippoCampusRobotics/hippo_sim
  commit: e25829c4c683461dc67eaf5f3a71b357a0e6e51d
  mistake: The camera's information is published apart from its images.
  evidence: The image topic starts with topic_prefix, and the camera_info topic with prefix.
  model: models/hippo3/urdf/hippo3.xacro
  arguments: {use_vertical_camera: 'true'}
  names: [vertical_camera, vertical_camera_link]
  lines:
    models/camera/urdf/camera_macro.xacro: [44]
- repository: JdeRobot/RoboticsInfrastructure
  commit: e1ac7ff5c6e042a8049bf60a39de9f28d16fca8a
  mistake: The cameras are mounted on revolute joints instead of fixed ones.
  evidence: The joints have an axis of 0 0 0 and no limits.
  model: f1/models/f1/model.sdf
  names: [camera_left, camera_right]
  lines:
    f1/models/f1/model.sdf: [522, 531]
- repository: MyRobotLab/inmoov_ros
  commit: c571a582da75564d904d181e337e88b4690fa7da
  mistake: Expressions have one closing bracket too many.
  evidence: The brackets in the arm's origins do not balance.
  model: inmoov_description/robots/inmoov.urdf.xacro
  lines:
    inmoov_description/urdf/asmArm.urdf.xacro: [34, 44, 70, 78]
    inmoov_description/urdf/materials.urdf.xacro: [5-6]
- repository: Nishida-Lab/motoman_project
  commit: 809bce083a713d01b9aa0c3db65b24c94fd7f4f4
  mistake: The effort limit is not substituted.
  evidence: It reads {el}, without the dollar sign.
  model: motoman_description/robots/sia5/sia5.urdf.xacro
  names: [joint_l, joint_e, joint_u, joint_r, joint_b, joint_t]
  lines:
    motoman_description/urdf/sia5/body/body.urdf.xacro: [75]
- repository: Nishida-Lab/motoman_project
  commit: 98728db7cbc6a8769426152dece5c0f9ca41375c
  mistake: The gains of the safety controllers are zero.
  evidence: With k_position and k_velocity of 0, a safety controller allows no effort.
  model: motoman_description/robots/sia5/sia5.urdf.xacro
  names: [joint_s, joint_l, joint_e, joint_u, joint_r, joint_b, joint_t]
  lines:
    motoman_description/robots/sia5/sia5.urdf.xacro: [63, 73, 82, 91, 100, 110, 120]
- repository: Nishida-Lab/motoman_project
  commit: 98a2c6d6605eb92617d4831f1b5f206c3eaefe0c
  mistake: A property has no name, and others are defined by themselves.
  evidence: One has the attribute nane, and l_axis_lower_limit is the negative of itself.
  model: motoman_description/robots/sia5/sia5.urdf.xacro
  lines:
    motoman_description/robots/sia5/sia5.urdf.xacro: [10, 12, 17, 80, 88, 96, 102, 104, 112]
- repository: Nishida-Lab/motoman_project
  commit: 9aa3afbbe4aa9f20dca662f5829c1ab69d1ef196
  mistake: The soft limits run from zero to the velocity limit.
  evidence: joint_l has soft limits of 0 and 3.49, hard limits of 1.92 each way, and a velocity limit of 3.49.
  model: motoman_description/robots/sia5/sia5.urdf.xacro
  names: [joint_s, joint_l, joint_e, joint_u, joint_r, joint_b, joint_t]
  lines:
    motoman_description/urdf/sia5/body/body.urdf.xacro: [62, 74]
- repository: PX4/PX4-SITL_gazebo-classic
  commit: 2f4b18ae4b61a0a05295ec8058ba9e64f682f588
  mistake: An element is not closed.
  evidence: The closing tag of gpsSubTopic lacks its slash.
  model: models/standard_vtol/standard_vtol.sdf
  lines:
    models/standard_vtol/standard_vtol.sdf: [874]
- repository: PX4/PX4-SITL_gazebo-classic
  commit: 380fce8b478361b086cef18597f885002975e701
  mistake: The autopilot plugin has no control channels.
  evidence: The plugin's source reads control_channels, and the delta wing and the standard VTOL have them.
  model: models/plane/plane.sdf
  names: [mavlink_interface]
  lines:
    models/plane/plane.sdf: [405-406]
- repository: PX4/PX4-SITL_gazebo-classic
  commit: 51bd931a0de7aecc7ba71571a7effb12a1812e27
  mistake: The wind's direction is given under a name that the plugin does not read.
  evidence: The model says windDirection, and the plugin's source reads windDirectionMean.
  model: models/plane/plane.sdf
  names: [wind_plugin]
  lines:
    models/plane/plane.sdf: [478]
    models/rotors_description/urdf/component_snippets.xacro: [590]
- repository: PX4/PX4-SITL_gazebo-classic
  commit: 6bdf61cf3a6eacbbe1d77c4eec10a2cafb34547a
  mistake: A mesh path has the wrong case.
  evidence: The path names IF750A, but the folder is if750a.
  model: models/if750a/if750a.sdf
  names: [base_link]
  lines:
    models/if750a/if750a.sdf: [41]
- repository: PurdueLunabotics/purdue_lunabotics
  commit: 564ec3e47c3d6701f4d5f6e7b4bd3e30c0526610
  mistake: The wheels' meshes are above their axles.
  evidence: The right front wheel's mesh is centred 241 mm above its joint's axis.
  model: lunabot_sim/lunabot_description/urdf/lunabot.xacro
  names: [right_front, left_front, left_back, right_back]
  lines:
    lunabot_sim/lunabot_description/urdf/lunabot.xacro: [12, 34, 55, 62, 76, 83, 97, 104, 118, 125, 170]
- repository: PurdueLunabotics/purdue_lunabotics
  commit: c96fd4017b4473d49c3a11dd1a1895da933510a0
  mistake: A camera's yaw has an extra digit.
  evidence: It is 14.712 rad, more than two turns, and its digits are those of three quarters of a turn, 4.712.
  model: lunabot_sim/lunabot_description/urdf/lunabot.xacro
  names: [depth_cam_4_jnt]
  lines:
    lunabot_sim/lunabot_description/urdf/lunabot.xacro: [207]
- repository: PurdueLunabotics/purdue_lunabotics
  commit: ccd4d7a72a0ea8e17ab813ed98d61b4add92ffa9
  mistake: A link's tag is not closed.
  evidence: The tag of d455_back_link has no closing bracket.
  model: lunabot_sim/lunabot_description/urdf/lunabot.xacro
  lines:
    lunabot_sim/lunabot_description/urdf/lunabot.xacro: [167]
- repository: ROBOTIS-GIT/robotis_hand
  commit: 78e295b1866ca0d136713653eae68a6f5ff9c76b
  mistake: The SRDF's end effectors name links that do not exist.
  evidence: They name finger_end_link1 and so on, but the links are finger_end_r_link1 and so on.
  model: robotis_hand_description/urdf/hx5_d20_rev2/hx5_d20_right.xacro
  names: [end_effector_thumb, end_effector_index, end_effector_middle, end_effector_ring, end_effector_pinky, finger_end_link1,
    finger_end_link2, finger_end_link3, finger_end_link4, finger_end_link5]
  lines:
    robotis_hand_moveit_config/config/hx5_d20_right/hx5_d20_right.srdf: [79-83]
- repository: ROBOTIS-GIT/robotis_hand
  commit: 858a2df790b3ee4b6cbf16cb318aa48e3bf4b46d
  mistake: A motor's name lacks a digit.
  evidence: It is dxl18 after the motor with the ID 157, and its initial settings are named dxl158_init.
  model: robotis_hand_description/urdf/hx5_d20_rev1/hx5_d20_left.xacro
  names: [dxl18]
  lines:
    robotis_hand_description/ros2_control/hx5_d20_rev1/hx5_d20_left.ros2_control.xacro: [1038]
    robotis_hand_description/ros2_control/hx5_d20_rev2/hx5_d20_left.ros2_control.xacro: [1038]
- repository: ROBOTIS-GIT/robotis_mujoco_menagerie
  commit: adeb8de30e75657edf8ebd6585d15beb5d5aaab7
  mistake: An actuator's control range is the opposite of its joint's range.
  evidence: The joint moves from -3.14 to 0, and the actuator commands 0 to 3.14.
  model: robotis_ffw/ffw_bg2.xml
  names: [actuator_arm_r_joint2, arm_r_joint2]
  lines:
    robotis_ffw/ffw_bg2.xml: [268]
- repository: RainbowRobotics/rbpodo_ros2
  commit: 87545aad8db2adbc7e7a9e00c9c8f1e044785301
  mistake: The second wrist joint is 95 mm to the side.
  evidence: The robot's own YAML file of joints gives it the origin 0 0 0.2198.
  model: rbpodo_description/robots/rb1_500es_u.urdf
  names: [wrist2, link5]
  lines:
    rbpodo_description/robots/rb1_500es_u.urdf: [151]
- repository: RoboJackets/urc-software
  commit: 4c15efce6334203724728968f8e354fcfeb5fb26
  mistake: The mesh paths have no scheme, so that RViz cannot load them.
  evidence: They start with the package's folder, without file:// or package://.
  model: urc_hw_description/urdf/simplified_swerve/simplified_swerve.urdf.xacro
  names: [base_Link, L_Rocker_Link, FL_Swivel_Link, BL_Swivel_Link, R_Rocker_Link, FR_Swivel_Link, BR_Swivel_Link]
  lines:
    urc_hw_description/urdf/simplified_swerve/simplified_swerve_macro.xacro: [12, 22, 108, 384]
    urc_hw_description/urdf/simplified_swerve/simplified_swerve_ros2_control.xacro: [23-24, 38-39, 54-55, 70-71, 86-87]
- repository: RoboJackets/urc-software
  commit: 6deed12ad0e907e4fe19d4aeb3df14442a6284ba
  mistake: The wheels' cylinders are too large and off centre.
  evidence: They have a radius of 150 mm about y = 0, but the wheel's mesh has 120 mm and, like its mass, is centred at
    y = 38 mm.
  model: urc_hw_description/urdf/simplified_swerve/simplified_swerve.urdf.xacro
  names: [FL_Wheel_Link, BL_Wheel_Link, FR_Wheel_Link, BR_Wheel_Link]
  lines:
    urc_hw_description/urdf/simplified_swerve/simplified_swerve_macro.xacro: [15-16, 18, 180, 194, 207, 289, 303, 316,
      456, 470, 483, 565, 579, 592]
- repository: RoboJackets/urc-software
  commit: e6491731a3a2deedfde18747e4bf1e742cfacc4e
  mistake: The IMU's boxes are written as in SDFormat.
  evidence: They have a size element, but URDF needs a size attribute.
  model: urc_hw_description/urdf/simplified_swerve/simplified_swerve.urdf.xacro
  names: [imu_link]
  lines:
    urc_hw_description/urdf/simplified_swerve/simplified_swerve_ros2_control.xacro: [17, 117]
    urc_hw_description/urdf/simplified_swerve/simplified_swerve_sensors.xacro: [90-92, 99-101]
- repository: RobotLocomotion/drake
  commit: 5c0c698dd74e0092a4be5e6cc16c655f8a9d2b84
  mistake: The hub's moments of inertia are impossible.
  evidence: Its ixx and izz are 0, and its iyy is 1.
  model: examples/RimlessWheel/RimlessWheel.urdf
  names: [hub]
  lines:
    examples/RimlessWheel/RimlessWheel.urdf: [11]
    examples/RimlessWheel/RimlessWheel.xacro: [17]
- repository: RobotLocomotion/drake
  commit: 5d30b46d64a154fa9a3614fd52c510e6204ec5a9
  mistake: The head's mesh is in a package that the repository lacks.
  evidence: There is no mit_drcsim_scripts, and head.wrl is in the meshes folder beside the model.
  model: examples/Atlas/urdf/atlas_convex_hull.urdf
  names: [head]
  lines:
    examples/Atlas/urdf/atlas_convex_hull.urdf: [1008]
    examples/Atlas/urdf/atlas_minimal_contact.urdf: [1219]
- repository: RobotLocomotion/drake
  commit: 73a765689e281c76410396d7807a8e5dee3fae1d
  mistake: A mesh's extension has the wrong case.
  evidence: The model names ATI_sensor.STL, but the file is ATI_sensor.stl.
  model: examples/IRB140/urdf/ATI_sensor.urdf
  names: [ATI_sensor]
  lines:
    examples/IRB140/urdf/ATI_sensor.urdf: [25, 39]
    examples/IRB140/urdf/irb_140.urdf: [9, 23, 37, 295]
    examples/IRB140/urdf/irb_140_robotiq.urdf: [9, 14, 23, 172]
    examples/IRB140/urdf/irb_140_robotiq_ati.urdf: [1055, 1060, 1069, 1218, 1294, 1303]
- repository: RobotLocomotion/drake
  commit: 75c2e8be851f32aead4e75199cff0b979747a4fe
  mistake: The body's mesh is not found.
  evidence: The path has a meshes folder, but prius.dae is beside the model.
  model: drake/examples/Cars/prius/prius_with_lidar.sdf
  names: [body]
  lines:
    drake/examples/Cars/prius/prius_with_lidar.sdf: [420]
- repository: RussTedrake/manipulation
  commit: c10dd10b5cbf1f8ca6a027f05c5735d60d899b7a
  mistake: A comment stands before the XML declaration.
  evidence: XML allows the declaration only at the start of the file.
  model: manipulation/models/schunk_wsg_50_welded_fingers.sdf
  lines:
    manipulation/models/schunk_wsg_50_welded_fingers.sdf: [1, 2-3]
- repository: RussTedrake/underactuated
  commit: 17687cb52ff8febd77a8f881729317dff3ee8c67
  mistake: The base's moments of inertia are impossible.
  evidence: Its ixx is 0.01, and its iyy and izz are 0.
  model: src/double_pendulum/double_pendulum.urdf
  names: [base]
  lines:
    src/double_pendulum/double_pendulum.urdf: [17]
- repository: SAKErobotics/EZGripper
  commit: 26b5c3d613a2a8dca0c46f01a7e47dfa18481a31
  mistake: The gripper ignores the origin that it is given.
  evidence: The macro takes an origin block and never inserts it, and its joint has a constant origin.
  model: ezgripper_driver/urdf/ezgripper_dual_gen2_standalone.urdf.xacro
  names: [left_ezgripper_connect]
  lines:
    ezgripper_driver/urdf/ezgripper_dual_gen2_articulated.urdf.xacro: [33]
- repository: SAKErobotics/EZGripper
  commit: 5638183e2a7568d68da92a0032d23247874afb52
  mistake: The transmissions name joints that do not exist.
  evidence: They name knuckle_1 and knuckle_2, but the joints are knuckle_palm_L1_1, knuckle_L1_L2_1 and so on.
  model: ezgripper_driver/urdf/ezgripper_dual_gen2_standalone.urdf.xacro
  names: [left_ezgripper_trans_1, left_ezgripper_trans_2, left_ezgripper_knuckle_1, left_ezgripper_knuckle_2]
  lines:
    ezgripper_driver/urdf/ezgripper_dual_gen2_articulated.urdf.xacro: [53-54, 144, 148]
- repository: SAKErobotics/EZGripper
  commit: f3638f40b7d4784e36ff1ff3a66571aa18884b04
  mistake: The joint state plugin names joints that do not exist.
  evidence: It names knuckle_1 and knuckle_2, but the joints are knuckle_palm_L1_1, knuckle_L1_L2_1 and so on.
  model: ezgripper_driver/urdf/ezgripper_dual_gen2_standalone.urdf.xacro
  names: [left_ezgripper_knuckle_1, left_ezgripper_knuckle_2]
  lines:
    ezgripper_driver/urdf/ezgripper_dual_gen2_articulated.urdf.xacro: [155]
- repository: SICKAG/sick_scan
  commit: 0dd502776b027dd562a4b1240bbd975cf3d7fdb3
  mistake: The scanner ignores the angles that it is given.
  evidence: The macro has the parameters min_angle and max_angle, but passes on constants.
  model: urdf/example.urdf.xacro
  lines:
    urdf/sick_scan.urdf.xacro: [78]
- repository: SICKAG/sick_scan
  commit: 9058e4ce092b28833f5207abbeb8e6ba45cec599
  mistake: A macro is called without two of its parameters.
  evidence: sick_tim needs min_angle and max_angle, which have no default.
  model: urdf/example.urdf.xacro
  lines:
    urdf/sick_scan.urdf.xacro: [7, 10, 30, 33]
- repository: SvenzvaRobotics/svenzva_ros
  commit: 08dab5745f6d1dd98a5309767445e3d5e44b7e7a
  mistake: The meshes are in a package that does not exist.
  evidence: The paths name 4_25_urdf6, but the meshes are in svenzva_description.
  model: svenzva_description/robots/svenzva_arm.urdf
  names: [base_link, link_1, link_2, link_3, link_4, link_5, link_6, joint_6, link_7]
  lines:
    svenzva_description/robots/svenzva_arm.urdf: [26, 40, 66, 80, 124, 138, 182, 196, 241, 255, 299, 313, 357, 371, 389,
      415, 429]
- repository: aerostack2/aerostack2
  commit: 6dcf66622a663babdab87eb8c889d15b04fe4b74
  mistake: The IMU is not attached to the drone.
  evidence: It is a nested model with a mass, and no joint names it.
  model: as2_simulation_assets/as2_gazebo_assets/models/crazyflie/crazyflie.sdf
  names: [imu, internal, 'imu::internal']
  lines:
    as2_simulation_assets/as2_gazebo_assets/models/crazyflie/crazyflie.sdf: [376-377]
- repository: aerostack2/aerostack2
  commit: a7773eef538bef0ad4ca858206ea58bbb9b54a53
  mistake: Placeholders of a template are left in the model.
  evidence: The pose is the text {{ sensor.pose }}, and the template is a separate .jinja file.
  model: as2_simulation_assets/as2_gazebo_assets/models/two_fingers_gripper/two_fingers_gripper.sdf
  lines:
    as2_simulation_assets/as2_gazebo_assets/models/two_fingers_gripper/two_fingers_gripper.sdf: [4-7, 12, 18, 23, 95,
      449-453]
- repository: apirrone/Open_Duck_Playground
  commit: 328e44bba2f3c412c8967724fa8b0e997b8588dc
  mistake: Four backlash joints have the names of the joints that they belong to.
  evidence: The model has two joints named neck_pitch, and two of each head joint.
  model: playground/open_duck_mini_v2/xmls/open_duck_mini_v2_backlash.xml
  names: [neck_pitch, head_pitch, head_yaw, head_roll]
  lines:
    playground/open_duck_mini_v2/xmls/open_duck_mini_v2_backlash.xml: [199, 210, 215, 225]
- repository: berkeleyopenarms/blue_core
  commit: 8584c1d73f5ff47ee20e3d316622157e66349a3a
  mistake: The joints have effort and velocity limits of zero.
  evidence: They are revolute and have controllers, but both limits are 0.
  model: blue_descriptions/robots/blue_left.urdf.xacro
  names: [left_base_roll_joint, left_shoulder_lift_joint, left_shoulder_roll_joint, left_elbow_lift_joint, left_elbow_roll_joint,
    left_wrist_lift_joint, left_wrist_roll_joint, left_gripper_joint]
  lines:
    blue_bringup/config/controllers.xml: [56, 58, 60, 62, 64, 66, 68]
    blue_descriptions/urdf/base_v0/base.urdf.xacro: [72-73]
    blue_descriptions/urdf/gripper_v0/gripper.urdf.xacro: [111-112]
    blue_descriptions/urdf/link_v0/link.urdf.xacro: [70-71, 146-147]
- repository: berkeleyopenarms/blue_core
  commit: 9ca8a1ceee34b38398414aeb06f69d56d03c8105
  mistake: The fingertips' limits exclude all positions of their mimic joints.
  evidence: They follow a joint from 0 to 1.05 rad with a multiplier of -1, but are limited to 0.5 to 1 rad.
  model: blue_descriptions/robots/blue_left_v1.urdf.xacro
  names: [left_r_finger_tip_joint, left_l_finger_tip_joint]
  lines:
    blue_descriptions/urdf/gripper_v1/gripper.urdf.xacro: [251-252, 273, 383-384, 405]
- repository: bhabas/sar_simulation
  commit: 7266e69e2ab28406c9a4ee1f8b7deea09b141372
  mistake: The centre of mass is beside the drone's centre.
  evidence: It is 15 mm off in x and in y, but the rotors are symmetric about the origin at 32.5 mm.
  model: src/crazyflie_gazebo/models/crazyflie_landing_gears/crazyflie_landing_gears.sdf
  names: [base_link]
  lines:
    src/crazyflie_gazebo/models/crazyflie_landing_gears/crazyflie_landing_gears.sdf: [8]
- repository: bhabas/sar_simulation
  commit: 80f8262d9fcde52f690c2cb0e09e5e813c506b36
  mistake: The inertia elements are closed twice.
  evidence: Each leg has two closing tags of inertia for one opening tag.
  model: sar_gazebo/models/Impulse_Micro/Configs/A15_L150/model.sdf
  lines:
    sar_gazebo/models/Impulse_Micro/Configs/A15_L150/model.sdf: [22, 72, 122, 172]
- repository: bhabas/sar_simulation
  commit: a1ca375896528f033a1779b1785426927879acca
  mistake: The legs are attached to a model that is not included.
  evidence: The joints name Crazyflie_Base_Model, but the included model is Base_Model.
  model: sar_gazebo/models/Crazyflie/A05_L50_K08/model.sdf
  names: [leg_joint_1, leg_joint_2, leg_joint_3, leg_joint_4]
  lines:
    sar_gazebo/models/Crazyflie/A05_L50_K08/model.sdf: [528, 575, 622, 669]
- repository: bhabas/sar_simulation
  commit: d5a397c326164509f2d06858ceb1b43bda044fc4
  mistake: A foot pad has almost no mass and no inertia.
  evidence: Its mass is 1e-08 kg, and all its moments are 0.
  model: src/crazyflie_gazebo/models/crazyflie_model/model.sdf
  names: [pad_1]
  lines:
    src/crazyflie_gazebo/models/crazyflie_model/model.sdf: [485, 492, 878-879]
- repository: bitcraze/crazyflie-simulation
  commit: 518a2846f6dc887be9065c85ad640964c50fbc2d
  mistake: The relative mesh paths go up one folder too few.
  evidence: The meshes folder is three levels above the model, and the paths go up two.
  model: simulator_files/gazebo/crazyflie/model.sdf
  names: [crazyflie/body, crazyflie/m1_prop, crazyflie/m2_prop, crazyflie/m3_prop, crazyflie/m4_prop]
  lines:
    simulator_files/gazebo/crazyflie/model.sdf: [43, 67, 91, 115, 139]
- repository: bulletphysics/bullet3
  commit: 16542aa7406b114d83d17453403274542851960f
  mistake: A moment of inertia of the body is ten times too large.
  evidence: Its iyy is 0.362, more than ixx and izz together (0.054).
  model: examples/pybullet/gym/pybullet_data/mini_cheetah/mini_cheetah.urdf
  names: [body]
  lines:
    examples/pybullet/gym/pybullet_data/mini_cheetah/mini_cheetah.urdf: [7]
- repository: bulletphysics/bullet3
  commit: 2ca6172f1ab957b0123f07cfd84b9e7443019213
  mistake: The right hip motors are lighter than the left ones.
  evidence: They weigh 0.241 kg on the right and 1.095 kg on the left.
  model: examples/pybullet/gym/pybullet_data/laikago/laikago.urdf
  names: [FR_hip_motor, RR_hip_motor]
  lines:
    examples/pybullet/gym/pybullet_data/laikago/laikago.urdf: [39, 265]
- repository: bulletphysics/bullet3
  commit: bb1da5b5f50fce595bc44d4054b9ad7d5fad5ff8
  mistake: The links have mass but no inertia.
  evidence: All moments of the 13.7 kg chassis and of the leg links are 0.
  model: examples/pybullet/gym/pybullet_data/laikago/laikago_toes_zup.urdf
  names: [chassis, FR_hip_motor, FR_upper_leg, FR_lower_leg, FL_hip_motor, FL_upper_leg, FL_lower_leg, RR_hip_motor, RR_upper_leg,
    RR_lower_leg, RL_hip_motor, RL_upper_leg, RL_lower_leg]
  lines:
    examples/pybullet/gym/pybullet_data/laikago/laikago_toes_zup.urdf: [10, 35, 70, 105, 140, 177, 216, 257, 294, 329,
      365, 401, 438]
- repository: clvrai/furniture
  commit: 336e3293ba0da5c24ea243e1039de99bf90a522a
  mistake: A letter stands in the place of a space between two attributes.
  evidence: An m follows the closing quote of a geom's name, which is not XML.
  model: env/models/assets/robots/sawyer/robot_torque.xml
  lines:
    env/models/assets/robots/sawyer/robot_torque.xml: [73]
- repository: code-iai/iai_robots
  commit: 05f5548ac87b33151217b89ddaa90dbc4c2180ca
  mistake: The base's joints cannot move.
  evidence: They are prismatic or revolute, and their limits have neither lower nor upper.
  model: iai_boxy_description/robots/boxy_description.urdf.xacro
  names: [odom_x_joint, odom_y_joint, odom_z_joint]
  lines:
    iai_boxy_description/robots/boxy_description.urdf.xacro: [38-39, 41, 50-51, 53, 58]
- repository: code-iai/iai_robots
  commit: 6ac7b974b06d22f12dc6d44de36989eb15833707
  mistake: A file is included that does not exist.
  evidence: kinect2_target.urdf.xacro is in the package's urdf folder, which the path omits.
  model: iai_boxy_description/robots/boxy_description.urdf.xacro
  lines:
    iai_boxy_description/robots/boxy_description.urdf.xacro: [16]
- repository: code-iai/iai_robots
  commit: ec7066aa471d3dfa07f8ea8f96f32514a8f35d36
  mistake: The wheels' moments of inertia are impossible.
  evidence: Their izz is 0.03, more than ixx and iyy together (0.02).
  model: iai_donbot_description/robots/iai_donbot.urdf.xacro
  names: [wheel_front_left, wheel_back_left, wheel_front_right, wheel_back_right]
  lines:
    iai_boxy_base_2/robots/base.xacro: [41, 67, 93, 119]
- repository: deepmind/mujoco_menagerie
  commit: 7515162f8a404648ededdab64f26ae8d8b802907
  mistake: Axes of the left hand are not the mirror images of the right hand's.
  evidence: The little finger's metacarpal and the wrist have the same axis and range in both hands, although the hands
    are mirrored.
  model: shadow_hand/left_hand.xml
  names: [lh_WRJ2, lh_FFJ4, lh_MFJ4, lh_LFJ5]
  lines:
    shadow_hand/left_hand.xml: [15, 141, 170, 228]
    shadow_hand/right_hand.xml: [200, 236]
- repository: deepmind/mujoco_menagerie
  commit: e946426aaaa56f59e14ad24ed2c22a3b1a04f124
  mistake: The left thumb's joints turn the wrong way.
  evidence: With the same ranges, they move opposite to the mirror image of the right thumb in right_hand.xml.
  model: shadow_hand/left_hand.xml
  names: [lh_THJ5, lh_THJ4, lh_THJ3]
  lines:
    shadow_hand/left_hand.xml: [26, 30, 34]
- repository: elephantrobotics/mycobot_ros2
  commit: dbbe00039737b77897cd123a5984b9ee6b3b8a4b
  mistake: The meshes are in a folder that does not exist.
  evidence: The paths name new_320_pi, but the folder is 320_pi.
  model: mycobot_description/urdf/320_pi/mycobot_pro_320_pi.urdf
  names: [base, link1, link2, link3, link4, link5, link6]
  lines:
    mycobot_description/urdf/320_pi/mycobot_pro_320_pi.urdf: [11, 18, 27, 34, 45, 51, 62, 69, 80, 87, 98, 105, 116, 123]
- repository: facebookresearch/pyrobot
  commit: 7e2a417c68d3ffe801e5dda8bb490457fa31c518
  mistake: The rear caster drags on the ground.
  evidence: It is on a fixed joint, and only the front caster has its friction set to 0.
  model: robots/LoCoBot/locobot_description/urdf/locobot_description.urdf
  names: [caster_back_link]
  lines:
    robots/LoCoBot/locobot_description/urdf/locobot_description.urdf: [788-789]
- repository: google-deepmind/mujoco
  commit: 55cc9d1e95368411b320612d7c62f19989cd9e58
  mistake: A texture's height has an extra digit.
  evidence: It is a cube texture, whose faces are square, but it is 127 wide and 1278 high.
  model: model/humanoid/humanoid.xml
  names: [body]
  lines:
    model/hammock/humanoid_body.xml: [27]
    model/humanoid/22_humanoids.xml: [23]
    model/humanoid/humanoid.xml: [29]
    model/humanoid100/humanoid_body.xml: [27]
- repository: grayson-arendt/lunabot_ros
  commit: ae254eb87eb9fe5575ec79719fa9216ff41fd160
  mistake: Two joints have children that do not exist.
  evidence: The model has no d455_optical_link or d456_optical_link.
  model: lunabot_simulation/urdf/robot/real/bulldozer_bot.xacro
  names: [d455_optical_joint, d456_optical_joint, d455_optical_link, d456_optical_link]
  lines:
    lunabot_simulation/urdf/robot/real/bulldozer_bot.xacro: [245-250, 257-262]
- repository: hakoniwalab/hakoniwa-mujoco-robots
  commit: 1235c6320e5bee38b0f5f1829d26e7864ee6faa9
  mistake: The meshes have absolute paths on one computer.
  evidence: The paths start with /Users, and lead outside the repository.
  model: models/tb3/turtlebot3_burger_world.xml
  names: [burger_base, left_tire, right_tire, lds]
  lines:
    models/tb3/turtlebot3_burger_world.xml: [9-13, 72, 78, 85, 98]
- repository: hshi74/toddlerbot
  commit: 92db643dc626990fb1f260412cbee4ab18f79822
  mistake: The left hand's end effector site is at the wrist instead of the tip.
  evidence: Both hands have the same box from y = -57 to 10.5 mm, but the sites are at its opposite ends.
  model: toddlerbot/descriptions/toddlerbot/toddlerbot.xml
  names: [left_ee_center]
  lines:
    toddlerbot/descriptions/toddlerbot/toddlerbot.xml: [321]
    toddlerbot/descriptions/toddlerbot/toddlerbot_fixed.xml: [318]
    toddlerbot/descriptions/toddlerbot/toddlerbot_vis.xml: [318]
- repository: i2rt-robotics/i2rt
  commit: 060e168714ce391b2c1439a155fe0b6a7e404c72
  mistake: The base's mesh does not exist.
  evidence: The robot's folder has base.stl, but no ultra_base.stl.
  model: i2rt/robot_models/arm/yam_ultra/yam_ultra.urdf
  names: [ultra_base]
  lines:
    i2rt/robot_models/arm/yam_ultra/yam_ultra.urdf: [132, 141, 152, 158]
- repository: icub-tech-iit/ergocub-software
  commit: 9669e519b762652f4e924a0650e9b5ad08fa0764
  mistake: The collision boxes of the soles are above the soles.
  evidence: The front sole's box spans z = 0 to 6 mm, and its mesh -24 to -12 mm.
  model: urdf/ergoCub/robots/ergoCubGazeboV1_1/model.urdf
  names: [r_foot_front, r_foot_rear, l_foot_front, l_foot_rear]
  lines:
    urdf/ergoCub/robots/ergoCubGazeboV1_1/model.urdf: [1855, 1882, 2104, 2131]
    urdf/ergoCub/robots/ergoCubGazeboV1_1_minContacts/model.urdf: [1693, 1720, 1924, 1951]
- repository: ipab-slmc/exotica
  commit: 1d72107cf02ac07f23316fda22d41e13280ce049
  mistake: A comment stands before the XML declaration.
  evidence: XML allows the declaration only at the start of the file.
  model: exotica_examples/resources/robots/cartpole.urdf
  lines:
    exotica_examples/resources/robots/cartpole.urdf: [1, 5, 9, 87]
- repository: isri-aist/RoboManipBaselines
  commit: b5b5e7165c9060a217fed6579901fee76c8b947d
  mistake: A weld and the contact exclusions name bodies that do not exist.
  evidence: They name B0 to B24, but the cable's bodies are cable_B0 to cable_B24.
  model: robo_manip_baselines/envs/assets/mujoco/envs/aloha/env_aloha_cable.xml
  names: [cable_end, B0, B1, B23, B24]
  lines:
    robo_manip_baselines/envs/assets/mujoco/envs/aloha/env_aloha_cable.xml: [39, 43-45]
    robo_manip_baselines/envs/assets/mujoco/envs/ur5e_dual/env_ur5e_dual_cable.xml: [53, 57-59]
    robo_manip_baselines/envs/assets/mujoco/envs/xarm7/env_xarm7_cable.xml: [47, 51-53]
    robo_manip_baselines/envs/assets/mujoco/envs/xarm7/env_xarm7_ring.xml: [1]
- repository: isri-aist/jvrc_mj_description
  commit: 21cb36cdc32e5bcf8227b1cd629ee9da65abfe0d
  mistake: The ranges of the coupled finger joints do not cover their motion.
  evidence: R_LTHUMB follows three times a joint with a range of 0.785 rad each way, but its own range is -1.57 to 0.
  model: xml/jvrc1.xml
  names: [R_LTHUMB, R_UINDEX, R_LINDEX, R_ULITTLE, R_LLITTLE, L_LTHUMB, L_UINDEX, L_LINDEX, L_ULITTLE, L_LLITTLE]
  lines:
    xml/jvrc1.xml: [316, 323, 328, 335, 340, 394, 401, 406, 413, 418]
- repository: jeguzzi/robomaster_ros
  commit: d6f605a88bde4143872b364b5fd68e84e7f76103
  mistake: One joint lacks the robot's prefix.
  evidence: All other joints of the gimbal start with tf_prefix.
  model: robomaster_description/urdf/robomaster_s1.urdf.xacro
  arguments: {name: rm}
  names: [gimbal_joint]
  lines:
    robomaster_description/urdf/gimbal.urdf.xacro: [296]
- repository: kscalelabs/kscale-assets
  commit: c918d55d9b473cdd9564b2bb128b550a95c365f3
  mistake: A stray letter follows an element.
  evidence: A q stands after the free joint, where MJCF has no text.
  model: kbot-v2-feet/robot_scene_collisions_simplified.mjcf
  lines:
    kbot-v2-feet/robot_scene_collisions_simplified.mjcf: [80]
- repository: legubiao/quadruped_ros2_control
  commit: 687d549a18ceeb179603b3cc4b014d22482a3517
  mistake: The controller names feet that do not exist.
  evidence: It says FR_FOOT, but the link is FR_foot.
  model: descriptions/go2_description/xacro/robot.xacro
  names: [FR_FOOT, FL_FOOT, RR_FOOT, RL_FOOT, unitree_guide_controller]
  lines:
    descriptions/go2_description/config/robot_control.yaml: [51-54]
- repository: luxonis/depthai-ros
  commit: 683c40e52b471c1a044d7b7bff5c4fa2407311b4
  mistake: The camera's yaw is a constant instead of its parameter.
  evidence: The macro takes cam_yaw and never uses it, but it uses cam_roll and cam_pitch.
  model: depthai_bridge/urdf/depthai_descr.urdf.xacro
  names: [oak_center_joint]
  lines:
    depthai_bridge/urdf/include/depthai_macro.urdf.xacro: [18]
- repository: luxonis/depthai-ros
  commit: 726c008694caffa86edede67b4b2ab82626e61d2
  mistake: The camera's macro ignores its parameters.
  evidence: It passes on the global arguments instead of its own parameters of the same meaning.
  model: depthai_descriptions/urdf/depthai_descr.urdf.xacro
  lines:
    depthai_descriptions/urdf/include/depthai_macro.urdf.xacro: [19]
- repository: mikeferguson/maxwell
  commit: a7091f9eb48a766ac8176f12b2648329d41e99f4
  mistake: MoveIt's velocity limits exceed the URDF's.
  evidence: They are 1.0, but the URDF allows 0.524 rad/s, and 0.0508 m/s for the lift.
  model: maxwell_defs/urdf/maxwell.urdf.xacro
  names: [arm_elbow_flex_joint, arm_lift_joint, arm_shoulder_lift_joint, arm_shoulder_pan_joint]
  lines:
    maxwell_moveit_config/config/joint_limits.yaml: [4, 9, 14, 19, 24, 29, 34]
- repository: nasa/ow_simulator
  commit: 91be3123f0d477a0bf1490082ddf8cf304d1ef22
  mistake: The optical frames are not rotated.
  evidence: They have the orientation of the camera links, so that z does not point along the view.
  model: ow_lander/urdf/lander.xacro
  names: [leftCamera_optical_joint, rightCamera_optical_joint, CenterCamera_optical_joint, NavCamStereoLeft_optical_frame,
    NavCamStereoRight_optical_frame, NavCamStereoCenter_optical_frame]
  lines:
    ow_lander/urdf/stereo_camera_triggered.xacro: [70, 84, 151]
- repository: neobotix/neo_simulation
  commit: 2f24793088ba456fe227503dfd35e279bcafd8a8
  mistake: The cabinet's collision mesh is turned against its visual mesh.
  evidence: Both use the same mesh, but only the visual has a yaw of 90 degrees.
  model: robots/mmo_700/mmo_700.urdf.xacro
  names: [cabinet_link]
  lines:
    robots/mmo_700/urdf/xacros/cabinet.xacro: [27]
- repository: neobotix/neo_simulation
  commit: 430540e249cfc520ac567cbed1561382902a3840
  mistake: The Gazebo sensor refers to a link that does not exist.
  evidence: It names laserscanner_link, but the macro makes laserscanner_link_link.
  model: robots/mp_500/mp_500.urdf.xacro
  names: [laserscanner_link, laserscanner_link_link]
  lines:
    robots/mp_500/mp_500.urdf.xacro: [36]
- repository: neobotix/neo_simulation
  commit: e5af1f2b2851b38dea89e286543db3719c7e4788
  mistake: The camera's mesh is in a package that the repository lacks.
  evidence: The path names neo_mpo_700, but the mesh is in neo_simulation.
  model: robots/mpo_700/mpo_700.urdf.xacro
  names: [camera_link]
  lines:
    robots/mpo_700/xacros/depth_camera.xacro: [36]
- repository: neobotix/neo_simulation
  commit: fd8c3cc40e8d793fc56e82d1514be3529970e7d9
  mistake: A sensor is closed twice.
  evidence: The sensor and its gazebo element are closed both before and after the plugin.
  model: robots/mp_400/mp_400.urdf.xacro
  lines:
    robots/mp_400/xacros/mp_400_gazebo.xacro: [101, 111]
- repository: neobotix/rox
  commit: 644aa375a51b03d0e79a5779797ccb30323f88a7
  mistake: The drive's settings have other wheel positions than the URDF.
  evidence: They say x = 0.45 m and y = 0.21 m, and the URDF has 0.234 m and 0.238 m.
  model: rox_description/urdf/rox.urdf.xacro
  names: [caster_front_left_joint, caster_back_left_joint, caster_front_right_joint, caster_back_right_joint]
  lines:
    rox_bringup/configs/kinematics/argo_kinematics.yaml: [18-19, 24-25, 30-31, 36-37]
- repository: neumovelab/myoassist
  commit: 2d1f6022531d4c6c5569d372b47aa843acb49301
  mistake: The centres of mass of the exoskeleton's parts are outside the parts.
  evidence: The shaft's is at (-25, -200, 75) mm, but its mesh ends at x = -15, y = -153 and z = 45 mm.
  model: models/22muscle_2D/myoLeg22_2D_OPENEXO.xml
  names: [exo_shaft_r, exo_cuff_r, exo_blade_r, exo_shaft_l, exo_cuff_l, exo_blade_l]
  lines:
    models/22muscle_2D/myoLeg22_2D_OPENEXO.xml: [177, 183, 207, 294, 300, 323]
    models/26muscle_3D/myoLeg26_OPENEXO.xml: [182, 188, 212, 301, 307]
- repository: open-rdc/icart_mini
  commit: 1d9acaf317e124d78d5481ca76d48fae71ba85f9
  mistake: The mobile robot is attached to the world.
  evidence: It has driven wheels, but a continuous joint ties its base to the world link.
  model: icart_mini_description/urdf/icart_mini.xacro
  names: [continuous, world]
  lines:
    icart_mini_description/urdf/icart_mini.xacro: [10-17]
- repository: osrf/drcsim
  commit: 118d72f722e07ceb81dbda8254756c41d151e91f
  mistake: The plugin for one kind of hand is loaded for robots with another.
  evidence: The plugin looks for joints such as left_f0_j0, and this robot includes no Sandia hand.
  model: ros/atlas_description/robots/atlas_irobot_hands.urdf.xacro
  names: [sandia_hand_plugin]
  lines:
    ros/atlas_description/robots/atlas_sandia_hands.urdf.xacro: [15-16]
    ros/atlas_description/urdf/atlas.gazebo: [7]
- repository: osrf/drcsim
  commit: 1313d3d5d6315184b5a315f771bcdd65ce562b5c
  mistake: The left hand is mounted on the wrong side of the wrist.
  evidence: Both wrist links have their mass at y = -82 mm, but the left hand is at y = 170 mm and the right at -170 mm.
  model: atlas_description/robots/atlas_v5_robotiq_hands.urdf.xacro
  names: [l_robotiq_hand_joint, l_palm]
  lines:
    atlas_description/robots/atlas_v5_robotiq_hands.urdf.xacro: [9]
    atlas_description/robots/atlas_v5_sandia_hands.urdf.xacro: [10]
- repository: osrf/drcsim
  commit: 1c1350a57f37a2e7ee61ab9b33e5f6ebeb34976c
  mistake: The right hip's effort limit differs from the left's.
  evidence: It is 260 N m on the right and 110 N m on the left.
  model: ros/atlas_description/urdf/atlas_simple_shapes.urdf
  names: [r_leg_uhz]
  lines:
    ros/atlas_description/urdf/atlas_simple_shapes.urdf: [1009]
- repository: osrf/drcsim
  commit: 270401a7ebfc56fc64c24225baffd5742e1409ff
  mistake: The robot includes the Gazebo settings and transmissions of an older version.
  evidence: They name joints such as l_arm_mwx, which this version does not have.
  model: atlas_description/robots/atlas_v3_irobot_hands.urdf.xacro
  names: [l_arm_mwx, r_arm_mwx, l_leg_lax, r_leg_lax, back_lbz, back_mby, back_ubx, l_arm_usy, l_arm_uwy, l_leg_lhy, l_leg_mhx,
    l_leg_uay, l_leg_uhz, neck_ay, r_arm_usy, r_arm_uwy, r_leg_lhy, r_leg_mhx, r_leg_uay, r_leg_uhz, back_lbz_trans, back_mby_trans,
    back_ubx_trans, l_arm_mwx_trans, l_arm_usy_trans, l_arm_uwy_trans, l_leg_lax_trans, l_leg_lhy_trans, l_leg_mhx_trans,
    l_leg_uay_trans, l_leg_uhz_trans, neck_ay_trans, r_arm_mwx_trans, r_arm_usy_trans, r_arm_uwy_trans, r_leg_lax_trans,
    r_leg_lhy_trans, r_leg_mhx_trans, r_leg_uay_trans, r_leg_uhz_trans]
  lines:
    atlas_description/robots/atlas_v3_irobot_hands.urdf.xacro: [24-25]
    atlas_description/robots/atlas_v3_with_v1_inertia_irobot_hands.urdf.xacro: [24-25]
- repository: osrf/subt
  commit: 046c5ea882303e77a2e87f4211bd2c455b160a96
  mistake: The mesh paths are relative to the wrong folder.
  evidence: The model is in urdf, which has no meshes folder. The meshes are beside it in the package.
  model: submitted_models/ssci_x4_sensor_config_8/urdf/model.xacro
  names: [X4/base_link, X4/rotor_0, X4/rotor_1, X4/rotor_2, X4/rotor_3, X4/rotor_4, X4/rotor_5]
  lines:
    submitted_models/ssci_x4_sensor_config_8/urdf/model.xacro: [20, 26, 32, 38, 44, 50, 56, 128, 147, 166, 185, 204, 223]
- repository: osrf/subt
  commit: 2aa8eef80b58a9abc4d69aa353d0075a0db1c05f
  mistake: A setting of the IMU stands outside the imu element.
  evidence: enable_orientation is a child of the sensor, but SDFormat has it in imu.
  model: submitted_models/csiro_data61_spot_sensor_config_1/model.sdf
  names: [nav_imu, imu]
  lines:
    submitted_models/bosdyn_spot/urdf/spot.urdf.xacro: [86, 87-88]
    submitted_models/csiro_data61_spot_sensor_config_1/model.sdf: [687, 688-689, 1954, 1955-1956]
- repository: osrf/subt
  commit: 369557f74e110ecd40079593b91f0bb50539761f
  mistake: Two cameras are ten times too far forward.
  evidence: They are at x = 0.82 and 0.85 m, and the drone's body is 0.18 m long.
  model: submitted_models/ctu_cras_norlab_x500_sensor_config_1/model.sdf
  names: [rs_up, rs_down]
  lines:
    submitted_models/ctu_cras_norlab_x500_sensor_config_1/model.sdf: [38, 87]
- repository: osrf/subt
  commit: 3b59fb3b1ab1bf1ee7283f9e3f4561d69d97bb4c
  mistake: The cameras' focal lengths do not match their field of view.
  evidence: A width of 1280 and a field of view of 2 rad give 410.9 by the file's own formula, but fx is 1108.5.
  model: submitted_models/sophisticated_engineering_x4_sensor_config_1/model.sdf
  names: [camera_front_right, camera_front_left]
  lines:
    submitted_models/sophisticated_engineering_x2_sensor_config_1/model.sdf: [243-244, 297-298]
    submitted_models/sophisticated_engineering_x4_sensor_config_1/model.sdf: [268-269, 291, 319-320, 342]
- repository: pal-robotics/pal_mjlab
  commit: d6c48d6f59e0b91ca92994aa4d1239fb3658e2fa
  mistake: The left forearm's collision shape points away from the arm.
  evidence: It is centred at x = 210 mm, but the mesh spans -155 to 44 mm and the right arm's shape runs to -300 mm.
  model: src/pal_mjlab/robots/pal_kangaroo/xmls/kangaroo_grippers.xml
  names: [arm_left_4_collision, arm_left_4_link]
  lines:
    src/pal_mjlab/robots/pal_kangaroo/xmls/kangaroo_grippers.xml: [97]
    src/pal_mjlab/robots/pal_kangaroo/xmls/kangaroo_hands.xml: [102, 221]
- repository: personalrobotics/ada
  commit: a6ca4cd395bcce81b02ddefb70f0fb98ac3f3b93
  mistake: The fingertips mimic a joint that does not exist.
  evidence: They name Finger_1_Proximal_Joint, but the joints are f1 and f2.
  model: ada_description/robots/mico-modified.urdf
  names: [Finger_1_Distal_Joint, Finger_2_Distal_Joint, Finger_1_Proximal_Joint]
  lines:
    ada_description/robots/mico-modified.urdf: [545, 562, 567, 682, 699, 704]
- repository: pollen-robotics/reachy_2023
  commit: 3e4cc78061c090a6ab12570d2b365446b899a3b0
  mistake: The robot calls macros from files that it does not include.
  evidence: arm_control and head_control have files of their own, but only joint.ros2_control.xacro is included.
  model: reachy_description/urdf/reachy.urdf.xacro
  arguments: {use_fake_hardware: 'false'}
  lines:
    reachy_description/urdf/arm.urdf.xacro: [5]
    reachy_description/urdf/head.urdf.xacro: [5, 189]
- repository: pollen-robotics/reachy_mini
  commit: 1d6da861073f569a2ef2996ad7e4117a36b37a15
  mistake: The eye camera looks at the ground.
  evidence: At rest its line of sight is straight down, although it sits on the front of the head.
  model: src/reachy_mini/descriptions/reachy_mini/mjcf/reachy_mini.xml
  names: [eye_camera]
  lines:
    src/reachy_mini/descriptions/reachy_mini/mjcf/reachy_mini.xml: [330]
- repository: robin-shaun/XTDrone
  commit: 37e3ae13be9cf1bc25fc199be0baa899cdbe16f0
  mistake: The scanner's mesh is looked for in a model that the repository lacks.
  evidence: The path names hokuyo, but the mesh is in this model's own folder, hokuyo_lidar.
  model: sitl_config/models/hokuyo_lidar/model.sdf
  names: [link]
  lines:
    sitl_config/models/hokuyo_lidar/model.sdf: [27, 71]
- repository: robotology/human-gazebo
  commit: 2055dc06cb9f61203deb35ba4c052314e74bafc1
  mistake: The right hand is three times as heavy as the left.
  evidence: It weighs 0.99 kg, and the left hand 0.33 kg.
  model: humanSubject05/humanSubject05_48dof.urdf
  names: [RightHand]
  lines:
    humanSubject05/humanSubject05_48dof.urdf: [341, 344]
    humanSubject05/humanSubject05_66dof.urdf: [457, 460]
- repository: rt-net/raspimouse_sim
  commit: 18112a3461d722a9b45125caab2a49987b477327
  mistake: The light sensors' scans have no rays.
  evidence: One sample times a resolution of 0.001 is less than one ray.
  model: raspimouse_description/urdf/raspimouse.urdf.xacro
  names: [rf, rs, ls, lf, rf_lightsensor, rs_lightsensor, ls_lightsensor, lf_lightsensor]
  lines:
    raspimouse_description/urdf/sensors/lightsens.gazebo.xacro: [14, 27]
- repository: rt-net/raspimouse_sim
  commit: 7529b19142e93bc5f558fecbc7bd843b73d7d3f6
  mistake: The odometry is published for a link that already has a parent.
  evidence: The controller sets no base_frame_id and so uses base_link, but the root is base_footprint.
  model: raspimouse_description/urdf/raspimouse.urdf.xacro
  names: [diff_drive_controller, base_link, base_footprint]
  lines:
    raspimouse_control/config/controller.yaml: [31-32]
- repository: start-jsk/denso
  commit: eb1dd85a2a01c68c87eaeaa3fff2bafd7d386f66
  mistake: One joint has no safety controller.
  evidence: The other five joints of the arm have one.
  model: vs060/model/vs060A1_AV6_NNN_NNN.urdf
  names: [j4]
  lines:
    vs060/model/vs060A1_AV6_NNN_NNN.urdf: [212-213]
- repository: start-jsk/jsk_apc
  commit: 60cb7b61c870d973ef78c3c4bae60130c757dde9
  mistake: The palm's end point is beside the palm.
  evidence: It is at x = 15 mm, and the mesh of the palm's pad spans -27 to -4 mm.
  model: jsk_arc2017_baxter/robots/baxterlgv7.xacro
  names: [left_gripper_palm_endpoint_fixed, left_gripper_palm_endpoint]
  lines:
    jsk_arc2017_baxter/robots/left_gripper_v7.xacro: [95]
- repository: start-jsk/jsk_apc
  commit: c051bf65cc67a17ed37eb75deacf82c8a9493084
  mistake: The gripper's collision boxes are on the opposite side from its meshes.
  evidence: The tube's box spans x = 30 to 64 mm, and its meshes -67 to -32 mm.
  model: jsk_arc2017_baxter/robots/baxterlgv7.xacro
  names: [left_gripper_base, left_gripper_tube, left_gripper_pad_with_base, left_gripper_l_finger_a, left_gripper_r_finger_a,
    left_gripper_l_finger_bc, left_gripper_r_finger_bc]
  lines:
    jsk_arc2017_baxter/robots/left_gripper_v7.xacro: [48-50, 52-53, 58-61, 63, 67-70, 74, 76, 80, 290, 322, 354]
- repository: start-jsk/jsk_apc
  commit: c4ac8d9870cbd58a59367840a5535a9ce5201303
  mistake: The URDF names another robot than the SRDF.
  evidence: The URDF says baxter, and the SRDF says baxterlgv7.
  model: jsk_arc2017_baxter/robots/baxterlgv7.xacro
  lines:
    jsk_arc2017_baxter/robots/baxterlgv7.xacro: [2]
    jsk_arc2017_baxter/robots/left_gripper_v7.xacro: [2]
- repository: tue-robotics/amigo_description
  commit: d3e27fc48d51aec84617d27dca97d0d4979afcd9
  mistake: The torso's scanner has the topic and frame of the base's scanner.
  evidence: Both publish base_front_laser in the frame base_laser.
  model: sdf/amigo.sdf
  names: [torso_ray_sensor, torso_slider]
  lines:
    sdf/amigo.sdf: [1001, 1003]
    sdf/amigo_physicless.sdf: [1001, 1003]
    urdf/amigo.urdf: [2473, 2475]
    urdf/xacro/gazebo.urdf.xacro: [222, 224]
- repository: uf-mil/mil
  commit: 5094dd95c6c41d681016b97c18178b004ec96ea6
  mistake: The robot has the name of another robot.
  evidence: The file is for sub9, but it names the robot sub8, as sub8's own file does.
  model: SubjuGator/simulation/sub8_gazebo/urdf/sub9.urdf.xacro
  lines:
    SubjuGator/simulation/sub8_gazebo/urdf/sub9.urdf.xacro: [2]
- repository: uos/sick_tim
  commit: 181cdcde8293d616aa6dcce01932ca3dfbcb8343
  mistake: The Gazebo sensor refers to a link that does not exist.
  evidence: It names laser, but the link is laser_link.
  model: urdf/sick_tim3xx.urdf.xacro
  names: [laser, laser_link]
  lines:
    urdf/sick_tim3xx.urdf.xacro: [62, 85]
- repository: uos/sick_tim
  commit: 7a3275f7d657e616e0564a2b9837d8086c11f013
  mistake: The height that gives the scanner's inertia is ten times too large.
  evidence: It is 0.79 m, and the mesh is 79 mm high.
  model: urdf/example.urdf.xacro
  names: [laser]
  lines:
    urdf/sick_tim.urdf.xacro: [9, 16]
- repository: utexas-bwi/segbot
  commit: 237715def2ff15aef680f069a1a9901fff136f54
  mistake: A file is included that does not exist.
  evidence: The repository has no urdf/kinect.urdf.xacro.
  model: segbot_description/robots/segbot_full_kinect.urdf.xacro
  lines:
    segbot_description/urdf/segbot_base.xacro: [6]
    segbot_description/urdf/sensors/hokuyo_04lx_laser.urdf.xacro: [22-23]
- repository: utexas-bwi/segbot
  commit: 9a030ed4dc0c877d8f370849f47bb02b6ed6a156
  mistake: A sensor's opening and closing tags differ.
  evidence: It opens with sensor:camera and closes with sensor.
  model: segbot_description/robots/segbot.urdf.xacro
  lines:
    segbot_description/urdf/sensors/kinect_camera.gazebo.xacro: [9]
- repository: utexas-bwi/segbot
  commit: e0bdaa7a737b16c8c23107a1564e055f04b91728
  mistake: The camera plugin publishes in a frame that does not exist.
  evidence: No link has the name that frameName gives, which ends in kinect_optical_frame.
  model: segbot_description/robots/segbot_kinect.urdf.xacro
  names: [nav_kinect_link]
  lines:
    segbot_description/urdf/sensors/kinect_camera.gazebo.xacro: [21-26]
