# Commits that fixed a public robot, for benchmark_replay.py. The choice and the places are model-labelled.
# Rules may be tuned on these.
- repository: ADVRHumanoids/iit-centauro-ros-pkg
  commit: 2206dc45e44f6f1e67add6a1ac26bc1b8de7bc81
  mistake: A file is included that does not exist.
  evidence: The repository has no imu.gazebo.xacro at that path.
  model: centauro_urdf/urdf/centauro_robot.urdf.xacro
  lines:
    centauro_urdf/urdf/centauro_robot.urdf.xacro: [15-18]
- repository: ADVRHumanoids/iit-cogimon-ros-pkg
  commit: 00c09b5e750a76addf2488111f6a31df87406189
  mistake: The laser head's visual and collision meshes were rolled by 45 degrees.
  evidence: The mesh is stored tilted, so it leans to one side of a neck and a body that are symmetric.
  model: cogimon_urdf/urdf/cogimon.urdf.xacro
  names: [HeadHokuyo]
  lines:
    cogimon_urdf/urdf/parts/head.urdf.xacro: [35, 42]
- repository: ADVRHumanoids/iit-cogimon-ros-pkg
  commit: 024d085ec1a0cb0c7b55d5e7e3ffc003ede616ca
  mistake: The wrist force-torque sensors were attached to links instead of joints.
  evidence: A Gazebo force_torque sensor must belong to a joint, and LWrMot3 and RWrMot3 are links.
  model: cogimon_urdf/urdf/cogimon_robot.urdf.xacro
  names: [l_arm_ft, r_arm_ft, LWrMot3, RWrMot3]
  lines:
    cogimon_urdf/urdf/gazebo/force_torque.gazebo.xacro: [13, 28]
- repository: ADVRHumanoids/iit-cogimon-ros-pkg
  commit: 819b3428a48b9d7ef841d26e5d7e787bb0611f91
  mistake: The six wrist joints used a gain profile that is not defined.
  evidence: They name small_motor, while the same plugin defines small_mot.
  model: cogimon_urdf/urdf/cogimon_robot.urdf.xacro
  names: [xbot2_gz_joint_server, RForearmPlate, RWrj1, RWrj2, LForearmPlate, LWrj1, LWrj2]
  lines:
    cogimon_urdf/urdf/gazebo/xbot_control.gazebo.xacro: [41-43, 48-50]
- repository: ADVRHumanoids/iit-cogimon-ros-pkg
  commit: 8ac8300102e9de699f827250e88477bb4006f1dd
  mistake: The collision boxes of the feet lay 15 mm above the soles.
  evidence: The foot mesh and the sole frame end 69 mm below the ankle, while the box ends at 53.5 mm.
  model: cogimon_urdf/urdf/cogimon.urdf.xacro
  names: [LFoot, RFoot]
  lines:
    cogimon_urdf/urdf/parts/legs.urdf.xacro: [127, 338]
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
- repository: ADVRHumanoids/iit-walkman-ros-pkg
  commit: e735f186e7cf71606edf7fb7cd8b78f67277d546
  mistake: The moments of inertia of the torso link were tens of thousands of times too large.
  evidence: Moments of 6000 to 9000 kg m^2 cannot belong to a link of 13.6 kg that is under a metre across.
  model: walkman_urdf/urdf/walkman.urdf.xacro
  names: [DWYTorso]
  lines:
    walkman_urdf/urdf/parts/torso.urdf.xacro: [43-45]
- repository: AcutronicRobotics/MARA
  commit: 0e7b6fdb95bf11a773ef16b778984afd3986650a
  mistake: The two gripper adapters are mounted inside each other.
  evidence: Both joints have no offset, but the second adapter's mesh reaches 54 mm backward.
  model: mara_description/urdf/mara_robot_gripper_hande.urdf
  names: [motor6_to_gripper_adapter, gripper_adapter_to_robotiq_adapter, gripper_adapter, robotiq_adapter_link]
  lines:
    mara_description/urdf/mara_robot_gripper_hande.urdf: [686, 691]
    mara_description/urdf/mara_robot_gripper_hande.urdf.xacro: [88, 94]
- repository: AcutronicRobotics/MARA
  commit: 8836ca90b8c7504362611eb609bc9dfed8ef9d3b
  mistake: The finger joints are fixed.
  evidence: The gripper plugin drives them, and the gripper's own files make them prismatic.
  model: mara_description/urdf/mara_robot_gripper_hande.urdf
  names: [finger1_joint, finger2_joint]
  lines:
    mara_description/urdf/mara_robot_gripper_hande.urdf: [571, 574-575, 576, 579-580]
- repository: AndrejOrsula/panda_ign_moveit2
  commit: 040e491c27282c3a1e81bdc140808389ed92e8d7
  mistake: The velocity controller asks for effort interfaces.
  model: panda_description/urdf/panda.urdf
  lines:
    panda_moveit_config/config/controllers_velocity.yaml: [25, 72]
- repository: Annin-Robotics/ar4_ros_driver
  commit: 6ab7338db3b6f6e5767718252892f50cfdec438e
  mistake: The ros2_control minimum of joint 6 is that of joint 4.
  model: ar_description/urdf/ar.urdf.xacro
  arguments: {ar_model: ar4}
  lines:
    ar_description/urdf/ar.ros2_control.xacro: [84]
- repository: AntoBrandi/Bumper-Bot
  commit: 568e6dba4e5055374f94c7b4ded7d15063d760ca
  mistake: The casters hang 3 mm above the floor.
  evidence: The wheel meshes reach 33 mm below the base, and the caster meshes 30 mm.
  model: bumperbot_ws/src/bumperbot_description/urdf/bumperbot_description.urdf
  names: [caster_front_joint, caster_rear_joint, caster_front_link, caster_rear_link]
  lines:
    bumperbot_ws/src/bumperbot_description/urdf/bumperbot_description.urdf: [6-7, 46-47, 197, 250]
- repository: ArduPilot/SITL_Models
  commit: cfaec900396a51df40aea61cf592a8f5e990c529
  mistake: The ArduPilot plugin's transform from the Gazebo world to NED lacked its 90 degree yaw.
  evidence: Gazebo's world is east, north, up, and the bicopter, boat and hexapod models of the repository have the yaw.
  model: Gazebo/models/alti_transition_quad/model.sdf
  names: [ArduPilotPlugin]
  lines:
    Gazebo/models/alti_transition_quad/model.sdf: [1125-1136]
    Gazebo/models/alti_transition_quad/model.sdf.erb: [1146-1157]
    Gazebo/models/daf_xf_450_flatbed_trailer/model.sdf: [605-606]
    Gazebo/models/daf_xf_450_flatbed_trailer/model.sdf.erb: [628-629]
    Gazebo/models/daf_xf_450_tractor/model.sdf: [695-696]
    Gazebo/models/daf_xf_450_tractor/model.sdf.erb: [725-726]
- repository: ArduPilot/ardupilot_gazebo
  commit: c7cbb8b7dacb2844b3032a7e5333dfdee0cd2811
  mistake: The ArduPilot plugin's transform from the Gazebo world to NED lacked its 90 degree yaw.
  evidence: The plugin's source says that the Gazebo world is east, north, up, and a half turn about x does not make that
    NED.
  model: models/iris_with_ardupilot/model.sdf
  names: [ArduPilotPlugin]
  lines:
    models/iris_with_ardupilot/model.sdf: [795]
    models/iris_with_gimbal/model.sdf: [199]
    models/zephyr_with_ardupilot/model.sdf: [174]
    models/zephyr_with_parachute/model.sdf: [206]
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
- repository: AutonomyLab/create_robot
  commit: 687d0673c0fb17e6803a04dffb7abd795829c2be
  mistake: The drive plugin has the left and right joints swapped.
  evidence: The joint given as leftJoint is named right, and is at negative y.
  model: create_description/urdf/create_1.urdf.xacro
  names: [left_wheel_joint, right_wheel_joint]
  lines:
    create_description/urdf/create_base_gazebo.urdf.xacro: [8-9]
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
- repository: CentroEPiaggio/kuka-lwr
  commit: 37a067048b6db020dcf2b692facc23a97bd874a0
  mistake: The inertia expressions have one closing bracket too many.
  evidence: The brackets in each expression do not balance.
  model: single_lwr_example/single_lwr_robot/robot/single_lwr_robot.urdf.xacro
  lines:
    lwr_description/model/utils.xacro: [8-10, 16-18]
- repository: DeepRoboticsLab/deep_robotics_model
  commit: 783389524c39ece0eb9652b7ec4c088b8a37e54d
  mistake: The centres of mass of the thighs are not mirrored.
  evidence: The left and right thighs have the same mass, but centres that differ by up to 17 mm.
  model: Lite3/Lite3_mjcf/mjcf/Lite3.xml
  names: [FL_THIGH, FR_THIGH, HL_THIGH, HR_THIGH]
  lines:
    Lite3/Lite3_mjcf/mjcf/Lite3.xml: [61, 85, 108, 131]
    Lite3/Lite3_urdf/urdf/Lite3.urdf: [63, 168, 271, 373]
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
- repository: Farama-Foundation/Metaworld
  commit: 745b6d8e642a3442cd6007d078e78fb9f2b1dac1
  mistake: A mesh file is named that does not exist.
  evidence: The repository has no mug.stl.
  model: multiworld/envs/assets/sawyer_xyz/sawyer_hammer.xml
  names: [mug_mesh]
  lines:
    multiworld/envs/assets/sawyer_xyz/shared_config.xml: [36]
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
- repository: Gepetto/example-robot-data
  commit: 0ac4e3f5daf56e3183605d8d5641a222d3dd583d
  mistake: Chains in the SRDF name joints as their tip links.
  model: icub_description/robots/icub.urdf
  names: [l_foot_dh_frame_fixed_joint, r_foot_dh_frame_fixed_joint, l_hand_dh_frame_fixed_joint, r_hand_dh_frame_fixed_joint]
  lines:
    icub_description/srdf/icub.srdf: [11, 20, 30, 40]
- repository: Gepetto/example-robot-data
  commit: 17d69f9bca7d4f78fa9b7a7e4c93f62d6c093472
  mistake: Two mesh paths name another package.
  model: robots/panda_description/urdf/panda.urdf
  names: [panda_link4]
  lines:
    robots/panda_description/urdf/panda.urdf: [105, 110]
- repository: Gepetto/example-robot-data
  commit: 33e0320aa02a9f5dff6658cc5a82507e3910f92f
  mistake: Links with shapes have no inertial.
  model: robots/a1_description/urdf/a1.urdf
  names: [FR_thigh_shoulder, FL_thigh_shoulder, RR_thigh_shoulder, RL_thigh_shoulder]
  lines:
    robots/a1_description/urdf/a1.urdf: [131-132, 253-254, 375-376, 497-498]
- repository: Gepetto/example-robot-data
  commit: 36ff7d37762ceb408e372161209bb4f3067d9059
  mistake: Frames have no inertial.
  model: robots/ur_description/urdf/ur3_gripper.urdf
  names: [ee_link, base, tool0]
  lines:
    robots/ur_description/urdf/ur10_joint_limited_robot.urdf: [225-226, 309, 320, 333]
    robots/ur_description/urdf/ur3_gripper.urdf: [238-239, 302, 313-314]
- repository: Gepetto/example-robot-data
  commit: 6ac6bfa8fe6936a0c99a81e97283927727c0f032
  mistake: The reference posture is outside the joint limits.
  model: robots/anymal_b_simple_description/robots/anymal-kinova.urdf
  names: [j2s6s200_joint_1, j2s6s200_joint_2, j2s6s200_joint_3, j2s6s200_joint_4, j2s6s200_joint_5, j2s6s200_joint_6]
  lines:
    robots/anymal_b_simple_description/srdf/anymal-kinova.srdf: [95-100]
- repository: Gepetto/example-robot-data
  commit: 80e428cf4e1e74656efedf79f9a023b321860567
  mistake: Frames have no inertial, so PyBullet gives them a mass.
  model: robots/go1_description/urdf/go1.urdf
  names: [camera_optical_face, camera_optical_chin, camera_optical_left, camera_optical_right, camera_optical_rearDown,
    camera_laserscan_link_left, camera_laserscan_link_right]
  lines:
    robots/go1_description/urdf/go1.urdf: [1346-1347, 1420-1421, 1494-1495, 1568-1569, 1642-1643, 1692-1693, 1699-1700]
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
- repository: HebiRobotics/hebi_description
  commit: 8abbd3224eb70f0f6fbf6f9efffe5acb0b2a5b46
  mistake: The robot has the name of another kit.
  evidence: The file is for A-2240-06, and another file already defines A-2085-06.
  model: urdf/kits/A-2240-06.urdf.xacro
  lines:
    urdf/kits/A-2240-06.urdf.xacro: [2]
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
- repository: ICube-Robotics/iiwa_ros2
  commit: a74b13ca3f7ab2f85449c2af153813ad1de4b4dd
  mistake: All seven arm joints had an effort limit of zero.
  evidence: A joint that may apply no torque cannot hold or move the arm, yet the joints are driven by ros2_control.
  model: iiwa_description/config/iiwa.config.xacro
  names: [joint_a1, joint_a2, joint_a3, joint_a4, joint_a5, joint_a6, joint_a7]
  lines:
    iiwa_description/urdf/iiwa14.urdf.xacro: [184, 191, 198, 205, 212, 219, 226]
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
- repository: IntelRealSense/realsense-ros
  commit: 1406db61cf078ed4eb716e972435709ab2b375a5
  mistake: The collision box is shifted from the camera's body.
  evidence: The box is offset along x from the visual mesh of the same link.
  model: realsense2_camera/urdf/test_d435_camera.urdf.xacro
  names: [camera_link]
  lines:
    realsense2_camera/urdf/_d435.urdf.xacro: [66]
- repository: IntelRealSense/realsense-ros
  commit: a04ea56d1a0e31c57bc2160f225f84fd5bbe8654
  mistake: The mesh paths lack the word find.
  evidence: The substitution names a package where a command must stand.
  model: realsense2_description/urdf/test_d415_camera.urdf.xacro
  lines:
    realsense2_description/urdf/_d415.urdf.xacro: [71]
    realsense2_description/urdf/_d435.urdf.xacro: [78]
    realsense2_description/urdf/_d455.urdf.xacro: [81]
    realsense2_description/urdf/_l515.urdf.xacro: [90]
    realsense2_description/urdf/_r410.urdf.xacro: [62]
    realsense2_description/urdf/_r430.urdf.xacro: [63]
    realsense2_description/urdf/_usb_plug.urdf.xacro: [39, 47]
- repository: IntelRealSense/realsense-ros
  commit: b81e9a573af9e73b7094a9e3cefc6a8218480f2d
  mistake: A mesh file is named that does not exist.
  evidence: The repository has d415.stl, but no d415_g.stl.
  model: realsense2_camera/urdf/test_d415_camera.urdf.xacro
  names: [camera_link]
  lines:
    realsense2_camera/urdf/_d415.urdf.xacro: [51]
- repository: JdeRobot/RoboticsInfrastructure
  commit: e1ac7ff5c6e042a8049bf60a39de9f28d16fca8a
  mistake: The cameras are mounted on revolute joints instead of fixed ones.
  evidence: The joints have an axis of 0 0 0 and no limits.
  model: f1/models/f1/model.sdf
  names: [camera_left, camera_right]
  lines:
    f1/models/f1/model.sdf: [522, 531]
- repository: Kawasaki-Robotics/khi_robot
  commit: 09ff11b343491ed98109d03a14b722ef8660775a
  mistake: The SRDF names another robot than the URDF.
  evidence: The SRDF says rs007l, and the URDF says khi_rs007l.
  model: khi_rs_description/urdf/rs007l.urdf.xacro
  lines:
    khi_rs007l_moveit_config/config/khi_rs007l.srdf: [6]
- repository: KevinOchs/hexapod_ros
  commit: 9b6a821bb5c910c101cd2233915738e3a5646ed7
  mistake: The front and rear legs are swapped.
  evidence: The legs named front are at negative x, against REP 103.
  model: hexapod_description/urdf/hexapod_model.xacro
  names: [leg_center_joint_RR, leg_center_joint_RF, leg_center_joint_LR, leg_center_joint_LF]
  lines:
    hexapod_description/urdf/hexapod_model.xacro: [65, 142, 144-145, 147]
- repository: Kinovarobotics/kinova-ros
  commit: 0a99e7b46ae539d5ddad2fdfe09e5b737d9014f6
  mistake: The first finger is mounted 6 degrees askew.
  evidence: The faces of the finger's seat in the hand's mesh are not square to the joint's axis.
  model: kinova_description/urdf/j2n4s300_standalone.xacro
  names: [j2n4s300_joint_finger_1]
  lines:
    kinova_description/urdf/kinova_finger_set.xacro: [24-25]
- repository: Kinovarobotics/kinova-ros
  commit: 23dbb9b30391d5b062f82bef74047bcf8a829d57
  mistake: A macro call lacks two parameters.
  evidence: The macro declares them without defaults.
  model: kinova_description/urdf/j2n6s200_standalone.xacro
  lines:
    kinova_description/urdf/j2n6s200.xacro: [126]
- repository: Kinovarobotics/kinova-ros
  commit: 51ad812264051da9d02111fc6e55549c824a1f61
  mistake: Mesh names are built from the names of properties, not their values.
  evidence: No mesh files have those names.
  model: jaco_model/urdf/standalone_mico.xacro
  names: [mico_link_base, mico_link_1, mico_link_2, mico_link_3, mico_link_4, mico_link_5, mico_link_hand]
  lines:
    jaco_model/urdf/mico_arm.xacro: [121-127]
- repository: Kinovarobotics/kinova-ros
  commit: 5610af9f121869fd7b84b85c254026204e38e1ef
  mistake: The file calls the macro of another arm.
  evidence: No included file defines that macro.
  model: kinova_description/urdf/j2n6s200_standalone.xacro
  lines:
    kinova_description/urdf/j2n6s200_standalone.xacro: [50]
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
- repository: Kmedrano101/evarobot
  commit: 1097fd6c9376549c1fcfca5b3487ceb417293504
  mistake: A gazebo element is not closed.
  evidence: The file is not well-formed XML.
  model: evarobot_description/urdf/evarobot.urdf.xacro
  lines:
    evarobot_description/urdf/evarobot.ros2_control.xacro: [72-73]
- repository: KumarRobotics/scarab
  commit: c0ad2e85c2c83d67d7fe927910ed8637f842f4ba
  mistake: The end of an include line was repeated after the element, as stray text.
  evidence: The fragment ends up as text directly inside the robot element, where URDF has none.
  model: scarab_description/urdf/scarab.xacro
  lines:
    scarab_description/urdf/sensors/asus_xtion_pro.urdf.xacro: [4]
- repository: LCAS/hunter_robot
  commit: 634595c4be51a05193f110e8bfa3a5b1c0c15687
  mistake: The drive controller named two rear wheel joints that do not exist.
  evidence: The description calls them back_left_wheel_joint and back_right_wheel_joint.
  model: dogtooth_description/description/dogtooth.urdf.xacro
  names: [diff_cont, rear_left_wheel_joint, rear_right_wheel_joint]
  lines:
    dogtooth_gazebo/config/controllers.yaml: [15-16]
- repository: LeoRover/leo_common-ros2
  commit: 04f46b16f3d08ba46549f744dc85ee6beba5554b
  mistake: The front and rear right wheels have each other's positions.
  model: leo_description/urdf/leo.urdf.xacro
  names: [wheel_FR_joint, wheel_RR_joint]
  lines:
    leo_description/urdf/macros.xacro: [184, 193]
- repository: MOGI-ROS/Week-3-4-Gazebo-basics
  commit: bfa7e07e4c5f3e0e52bf24af6a3f0f84997d3d38
  mistake: The wheels' collisions were given a name that kept their Gazebo friction from being applied.
  evidence: The conversion to SDFormat applies a link's friction only to collisions whose name holds the link's name.
  model: bme_gazebo_basics/urdf/mogi_bot.urdf
  names: [left_wheel, right_wheel]
  lines:
    bme_gazebo_basics/urdf/mogi_bot.urdf: [100, 137]
    bme_gazebo_basics/urdf/mogi_bot_skid_steer.urdf: [72, 109, 146, 183]
- repository: MOGI-ROS/Week-3-4-Gazebo-basics
  commit: e3232095a3eb93deab0a108ab12be78e5787786a
  mistake: The wheels' friction was written as an SDFormat surface element inside URDF collisions.
  evidence: URDF has no surface element, so it is ignored; friction belongs in a gazebo block.
  model: bme_gazebo_basics/urdf/mogi_bot.urdf
  names: [left_wheel, right_wheel]
  lines:
    bme_gazebo_basics/urdf/mogi_bot.urdf: [105-121, 159-175]
- repository: MobileRobots/amr-ros-config
  commit: 43715c9a5880d0d2f6354ad7ea5d2f6ac65def40
  mistake: The x and y of the base's centre of mass are swapped.
  evidence: The robot is symmetric in y, but the centre is 100 mm to the side.
  model: description/urdf/pioneer3at.urdf.xacro
  names: [base_link]
  lines:
    description/urdf/pioneer3at.urdf: [19]
    description/urdf/pioneer3at.urdf.xacro: [22]
- repository: MyRobotLab/inmoov_ros
  commit: c571a582da75564d904d181e337e88b4690fa7da
  mistake: Expressions have one closing bracket too many.
  evidence: The brackets in the arm's origins do not balance.
  model: inmoov_description/robots/inmoov.urdf.xacro
  lines:
    inmoov_description/urdf/asmArm.urdf.xacro: [34, 44, 70, 78]
    inmoov_description/urdf/materials.urdf.xacro: [5-6]
- repository: MyoHub/myo_sim
  commit: 4f3422f31b5af89491d74fb97c4ff5e077ef61c7
  mistake: The velocities of two keyframes are at the wrong indices.
  evidence: The walking speed is in the place of a rotation of the root, unlike in the same keyframes of the other leg
    models.
  model: leg/myolegs_abdomen.xml
  lines:
    leg/myolegs_abdomen.xml: [41-42]
- repository: MyoHub/myo_sim
  commit: 6523246d90ba5de4816e0bc7e2beb25fe9674348
  mistake: The shape of one vertebra is commented out.
  evidence: Its mesh is declared but not used, and the other vertebrae have shapes.
  model: full_body/myoFullBody.xml
  names: [lumbar1, lumbar1_geom_1, lumbar1_geom_1_lumbar1]
  lines:
    full_body/assets/myoFullBody_body.xml: [551]
- repository: MyoHub/myo_sim
  commit: 7b86690b6aa04dfbbdbb4f84dbd134c3b49e5431
  mistake: Two includes have the wrong case.
  evidence: The files' names are in lower case.
  model: torso/myotorso_exosuit.xml
  lines:
    torso/myotorso_exosuit.xml: [11, 30]
- repository: MyoHub/myo_sim
  commit: 9e751dd7b194a6593347557b810a17a42126bfe3
  mistake: A keyframe has the positions of two free joints that the model lacks.
  evidence: The model has 18 position coordinates, and the keyframe 32.
  model: torso/myotorso.xml
  lines:
    torso/myotorso.xml: [21]
- repository: NiryoRobotics/ned_ros
  commit: 0a3322d012b087638c9777bd1f53552d6c7e8473
  mistake: The joint limits were in degrees instead of radians.
  evidence: The limits come to values such as 175, and the copy of the robot with meshes converts them.
  model: niryo_robot_description/urdf/one/without_mesh_niryo_one.urdf.xacro
  names: [joint_1, joint_2, joint_3, joint_4, joint_5, joint_6]
  lines:
    niryo_robot_description/urdf/one/without_mesh_niryo_one.urdf.xacro: [62, 69, 77, 85, 93, 101]
- repository: NiryoRobotics/ned_ros
  commit: 5a460e78ddc410c2677f5a4bcdba7d12d21b2410
  mistake: The copy of the robot without meshes had the elbow joint 12 mm out of place.
  evidence: The copy with meshes puts joint_3 at 0.012 0.23031 0, and this one at 0 0.23061 0.
  model: niryo_robot_description/urdf/ned3pro/without_mesh_niryo_ned3pro.urdf.xacro
  names: [joint_3]
  lines:
    niryo_robot_description/urdf/ned3pro/without_mesh_niryo_ned3pro.urdf.xacro: [159]
- repository: NiryoRobotics/ned_ros
  commit: 5fc7b6fc580313a7dbb1b52be92599344597b7fc
  mistake: The camera joint used the property deg_to_rad, which this robot does not define.
  evidence: xacro stops because deg_to_rad is not defined.
  model: niryo_robot_description/urdf/ned3pro/niryo_ned3pro_camera.urdf.xacro
  names: [camera_joint]
  lines:
    niryo_robot_description/urdf/ned3pro/niryo_ned3pro_camera.urdf.xacro: [14]
- repository: NiryoRobotics/ned_ros
  commit: 732d13c781405f792fd77f9153bc0513901f1d3a
  mistake: Two moments of inertia of a motor link were zero.
  evidence: A body of 0.2 kg cannot have the moments 0, 0 and 0.0015.
  model: niryo_robot_description/urdf/ned2/niryo_ned2.urdf.xacro
  names: [joint5_motor]
  lines:
    niryo_robot_description/urdf/ned2/niryo_ned2.urdf.xacro: [143]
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
- repository: OUXT-Polaris/wamv_description
  commit: daa11f35bd8618c778d547918a9a0dedea72456b
  mistake: The left and right cameras were at the same place.
  evidence: Both are at y = -0.6 while they face opposite ways, and the other camera pairs are mirrored.
  model: urdf/wamv.urdf.xacro
  names: [right_camera_link, right_camera_joint]
  lines:
    urdf/wamv.urdf.xacro: [28]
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
- repository: PickNikRobotics/ros2_robotiq_gripper
  commit: 5c30eccb91a358fe381b8b4b465079b8cc463904
  mistake: Mimic references lack the macro's prefix.
  model: robotiq_description/urdf/robotiq_gripper.urdf.xacro
  names: [robotiq_85_right_knuckle_joint, robotiq_85_left_inner_knuckle_joint, robotiq_85_right_inner_knuckle_joint, robotiq_85_left_finger_tip_joint,
    robotiq_85_right_finger_tip_joint]
  lines:
    robotiq_description/urdf/robotiq_gripper_macro.urdf.xacro: [206, 214, 222, 230]
- repository: PickNikRobotics/ros2_robotiq_gripper
  commit: c7cc5c01d527ed32a7fc4e9b721bc600ad5a1e3f
  mistake: A macro call passes a parameter that does not exist.
  model: robotiq_description/urdf/robotiq_gripper.urdf.xacro
  lines:
    robotiq_description/urdf/robotiq_gripper.urdf.xacro: [10]
- repository: PilzDE/pilz_robots
  commit: 3a3bf110f68ad76d9078b14af3f29665bea1d795
  mistake: The world link is a child of the robot's base.
  evidence: The joint is named world-base_link-fixed, but has world as its child.
  model: prbt_support/urdf/prbt.xacro
  names: [world-base_link-fixed, world]
  lines:
    prbt_support/urdf/prbt.xacro: [45-47]
- repository: PilzDE/pilz_robots
  commit: 9d05290c8d3f0e51f77766eaebe5cc36df2a29ee
  mistake: The child of the virtual joint is not the root link.
  evidence: The URDF's root is world, but the virtual joint names the base link as its child.
  model: prbt_support/urdf/prbt.xacro
  names: [FixedBase]
  lines:
    prbt_moveit_config/config/prbt.srdf.xacro: [12]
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
- repository: ROBOTIS-GIT/ROBOTIS-OP3-Common
  commit: 66a7a39216d3d269d5087f3e94a2b5640bc80259
  mistake: Sensor plugins name links that do not exist.
  evidence: The robot has no camera_link and no imu_link.
  model: op3_description/urdf/robotis_op3.urdf.xacro
  names: [cam_gazebo_link, body_link]
  lines:
    op3_description/urdf/gazebo_harness.xacro: [2]
    op3_description/urdf/robotis_op3.gazebo.xacro: [296, 318, 323]
- repository: ROBOTIS-GIT/open_manipulator
  commit: 5121a9d5f2d7d084ff5821ade71339542223a35b
  mistake: The SRDF lists mimic joints as active joints of a group.
  model: open_manipulator_description/urdf/omy_f3m/omy_f3m.urdf.xacro
  names: [rh_l1, rh_l2, rh_r2]
  lines:
    open_manipulator_moveit_config/config/omy_f3m/omy_f3m.srdf: [22-23, 25]
- repository: ROBOTIS-GIT/open_manipulator
  commit: b823d31a29b63bd5b78c3ba890291b5475a6dea0
  mistake: Collision shapes are displaced from the visuals.
  model: open_manipulator_description/urdf/om_y/open_manipulator_y.urdf.xacro
  names: [link1, link2, link3, link5, link6]
  lines:
    open_manipulator_description/urdf/om_y/open_manipulator_y_arm.urdf.xacro: [46, 76, 106, 108, 166, 198, 235-236]
    open_manipulator_description/urdf/om_y_follower/open_manipulator_y_follower_arm.urdf.xacro: [46, 76, 106, 108, 166,
      198, 235-236]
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
- repository: ROBOTIS-GIT/turtlebot3
  commit: fd74967cd79cd40cc23d2ae907adda93ea92cece
  mistake: A link's name is misspelt.
  model: turtlebot3_description/urdf/turtlebot3_waffle_pi.urdf
  names: [mu_link, imu_link, imu_joint]
  lines:
    turtlebot3_description/urdf/turtlebot3_waffle_pi.urdf: [198]
- repository: ROBOTIS-GIT/turtlebot3_manipulation
  commit: f6eb675a22ff9b6135458af91806eb5e1b4ef81e
  mistake: The right finger mimicked a joint named gripper.
  evidence: The robot has no such joint, and the other finger is gripper_left_joint.
  model: turtlebot3_manipulation_description/urdf/turtlebot3_manipulation.urdf.xacro
  names: [gripper_right_joint]
  lines:
    turtlebot3_manipulation_description/urdf/open_manipulator_x.urdf.xacro: [217]
- repository: ROBOTIS-GIT/turtlebot3_simulations
  commit: bd95fa8f9288960642f63a5a59a6614cb8633e0d
  mistake: The wheels have a placeholder inertia.
  evidence: Three equal moments of 0.001 do not fit the mass and shape of a wheel.
  model: turtlebot3_gazebo/models/turtlebot3_waffle_pi/model.sdf
  names: [wheel_left_link, wheel_right_link]
  lines:
    turtlebot3_gazebo/models/turtlebot3_waffle_pi/model.sdf: [173-178, 180, 231-236, 238]
- repository: ROBOTIS-GIT/turtlebot3_simulations
  commit: fc2a5838b6f1140abcad150bfe2b5ed83beeb9c3
  mistake: The IMU's link has no joint.
  evidence: Every other link of the model is attached by a joint.
  model: turtlebot3_gazebo/models/turtlebot3_waffle/model.sdf
  names: [imu_link, imu_joint]
  lines:
    turtlebot3_gazebo/models/turtlebot3_waffle/model-1_4.sdf: [447-448]
    turtlebot3_gazebo/models/turtlebot3_waffle/model.sdf: [447-448]
    turtlebot3_gazebo/models/turtlebot3_waffle_pi/model-1_4.sdf: [447-448]
    turtlebot3_gazebo/models/turtlebot3_waffle_pi/model.sdf: [447-448]
- repository: RainbowRobotics/rbpodo_ros2
  commit: 87545aad8db2adbc7e7a9e00c9c8f1e044785301
  mistake: The second wrist joint is 95 mm to the side.
  evidence: The robot's own YAML file of joints gives it the origin 0 0 0.2198.
  model: rbpodo_description/robots/rb1_500es_u.urdf
  names: [wrist2, link5]
  lines:
    rbpodo_description/robots/rb1_500es_u.urdf: [151]
- repository: RainbowRobotics/rby1-sdk
  commit: 2072cbfb68c7f758fbd3f7b255c483552d33f528
  mistake: The left mecanum wheels have each other's meshes.
  evidence: Both front wheels use one mesh and both rear wheels its mirror image, but diagonal wheels must match.
  model: models/rby1m/urdf/model.urdf
  names: [wheel_fl_link, wheel_rl_link]
  lines:
    models/rby1m/urdf/model.urdf: [40, 67]
- repository: RainbowRobotics/rby1-sdk
  commit: 691b97422ce6d73f1cd10d0c5e7424404702d354
  mistake: A velocity limit has an extra digit.
  evidence: The left wrist joint has 30.14 rad/s, and its right twin 3.14 rad/s.
  model: models/rby1a/urdf/model.urdf
  names: [left_arm_5]
  lines:
    models/rby1a/urdf/model.urdf: [666, 675, 828]
- repository: RainbowRobotics/rby1-sdk
  commit: e1cb14bb8136e9c85845b37c102aee710cf543bb
  mistake: The masses and inertias of the arms are not mirrored.
  evidence: The left upper arm weighs 2.36 kg and the right 2.47 kg, and other pairs differ too.
  model: models/rby1a/urdf/model.urdf
  names: [link_left_arm_1, link_left_arm_2, link_left_arm_3, link_left_arm_5, link_right_arm_2]
  lines:
    models/rby1a/urdf/model.urdf: [228, 334-336, 355-358, 377-380, 399-402, 443-446]
- repository: RethinkRobotics/baxter_common
  commit: 871172c704d2ea572fa66219b85df4f6a86afb5b
  mistake: The hand cameras have the head camera's name and frame, and look the wrong way.
  model: baxter_description/urdf/baxter.urdf
  names: [head_camera, right_hand_camera, left_hand_camera]
  lines:
    baxter_description/urdf/baxter.urdf: [1372, 1412, 1438, 1452, 1478]
- repository: RethinkRobotics/sawyer_robot
  commit: f0603b842328e97c57264ecf5664083b87ebd34e
  mistake: The pedestal's centre of mass is at its top.
  evidence: Its shapes reach from 0.9 m below the origin up to the origin.
  model: sawyer_description/urdf/sawyer.urdf.xacro
  names: [pedestal]
  lines:
    sawyer_description/urdf/sawyer_base.gazebo.xacro: [11-12]
    sawyer_description/urdf/sawyer_base.urdf.xacro: [55]
- repository: RoboJackets/igvc-software
  commit: 508bd5db085e59d6d2db023b35b4a67e7e2f2336
  mistake: A joint's child element is malformed.
  evidence: A stray piece of a tag stands in the link attribute.
  model: gazebo/igvc_description/urdf/Jaymii.urdf
  lines:
    gazebo/igvc_description/urdf/Jaymii.urdf: [292]
- repository: RoboJackets/igvc-software
  commit: 54c877d2c438796ed5d9ed97a1dc49658b8e0ff7
  mistake: The robot hangs below its footprint.
  evidence: The IMU is 633 mm below base_footprint, and the axle is lower still.
  model: gazebo/igvc_description/urdf/Jaymii.urdf
  names: [base_footprint_to_imu, imu]
  lines:
    gazebo/igvc_description/urdf/Jaymii.urdf: [308, 323, 360]
- repository: RoboJackets/igvc-software
  commit: 8756953729cd0e32b68334cf0debc42fec534da4
  mistake: The hardware interface is misspelled.
  evidence: The transmissions say hardwareInterface/ where the package is hardware_interface/.
  model: gazebo/igvc_description/urdf/Jaymii.urdf
  names: [trans_left_wheel, trans_right_wheel]
  lines:
    gazebo/igvc_description/urdf/Jaymii.urdf: [376, 379, 386, 389]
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
- repository: RoverRobotics/roverrobotics_ros2
  commit: fc8db007b065446cb4f4f2b38901a076cc75b45f
  mistake: The chassis and wheels have an inertia whose six entries are all 0.001.
  evidence: Such a tensor is singular.
  model: roverrobotics_description/urdf/mini.urdf
  names: [chassis_link, fl_wheel_link, fr_wheel_link, rl_wheel_link, rr_wheel_link]
  lines:
    roverrobotics_description/urdf/mini.urdf: [28, 30, 55, 57, 83, 109, 135]
    roverrobotics_description/urdf/miti.urdf: [27, 29, 56, 82, 108, 134]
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
- repository: SCHUNK-SE-Co-KG/schunk_svh_ros_driver
  commit: 2ab8b2d493191c2eeef791a3ccaed02427292eef
  mistake: On the left hand the frames of the ring finger and the little finger were turned the wrong way.
  evidence: With side set to -1 these two fingers bend the opposite way from the others and do not mirror the right hand.
  model: s5fh_controller/description/urdf/s5fh-standalone.urdf.xacro
  names: [j8b, Finger_Spread]
  lines:
    s5fh_controller/description/urdf/s5fs.urdf.xacro: [503-504, 511-512]
- repository: SCHUNK-SE-Co-KG/schunk_svh_ros_driver
  commit: 4bb8647657d5423ff5b8a6e1b987930d4e1e7717
  mistake: The mimic tags named joints without the prefix of the hand.
  evidence: Every joint name starts with the prefix, so none of the mimicked joints exists.
  model: description/urdf/svh-standalone.urdf.xacro
  names: [left_hand_j5, left_hand_j3, left_hand_j4, left_hand_j14, left_hand_j15, left_hand_j12, left_hand_j16, left_hand_j13,
    left_hand_j17, left_hand_index_spread, left_hand_ring_spread]
  lines:
    description/urdf/svh.urdf.xacro: [343, 377, 386, 413, 439, 457, 466, 484, 493, 502, 518]
- repository: SCHUNK-SE-Co-KG/schunk_svh_ros_driver
  commit: 840277bb9fbbe7f083befda762a2b3ce8726f67a
  mistake: The include and the mesh paths used the old package name svh_controller.
  evidence: package.xml names the package schunk_svh_driver.
  model: description/urdf/svh-standalone.urdf.xacro
  lines:
    description/urdf/svh-standalone.urdf.xacro: [4]
    description/urdf/svh.urdf.xacro: [20, 59, 69, 116, 125, 133, 141, 152, 160, 168, 176, 187, 195, 203, 211, 222, 230,
      238, 246, 257, 265, 273, 281]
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
- repository: Sentience-Robotics/inmoov_urdf
  commit: 3975e42bd8f4b0094dceb12cad524d564081d978
  mistake: Shapes use empty meshes.
  evidence: The STL files have no triangles.
  model: InMoov-IsaacSim/urdf/InMoov.urdf
  names: [left_shoulder_x_link]
  lines:
    InMoov-IsaacSim/urdf/InMoov.urdf: [1049-1051, 1056-1058, 1077-1079, 1084-1086]
- repository: Sentience-Robotics/inmoov_urdf
  commit: 47674f2ccabcfadd3934475e63fa2a47badd6359
  mistake: Shapes use meshes that hold only lines.
  evidence: The COLLADA files have no triangles.
  model: description/urdf/inmoov.urdf.xacro
  names: [left_shoulder_x_link]
  lines:
    description/robot_description/urdf/robot_description.urdf.xacro: [731-742, 836-849]
    description/urdf/inmoov.urdf: [670-683]
- repository: Sentience-Robotics/inmoov_urdf
  commit: 55168b3ed27869e331d775f989848ef95c4d8f08
  mistake: Two arm joints are missing from ros2_control.
  evidence: The other revolute joints of the arms are listed there.
  model: inmoov/urdf/inmoov.urdf.xacro
  names: [left_shoulder_z_link_joint, right_shoulder_z_link_joint]
  lines:
    inmoov/ros2_control/inmoov_ros2_control.xacro: [21-22, 74-75]
- repository: Sentience-Robotics/inmoov_urdf
  commit: f312c112b7692ca06aa5dfd1de51a99c0be0d45e
  mistake: A shape uses an empty mesh.
  evidence: The STL file has no triangles.
  model: InMoov-IsaacSim/urdf/InMoov.urdf
  names: [right_shoulder_z_link]
  lines:
    InMoov-IsaacSim/urdf/InMoov.urdf: [1718-1720]
- repository: SvenzvaRobotics/svenzva_ros
  commit: 08dab5745f6d1dd98a5309767445e3d5e44b7e7a
  mistake: The meshes are in a package that does not exist.
  evidence: The paths name 4_25_urdf6, but the meshes are in svenzva_description.
  model: svenzva_description/robots/svenzva_arm.urdf
  names: [base_link, link_1, link_2, link_3, link_4, link_5, link_6, joint_6, link_7]
  lines:
    svenzva_description/robots/svenzva_arm.urdf: [26, 40, 66, 80, 124, 138, 182, 196, 241, 255, 299, 313, 357, 371, 389,
      415, 429]
- repository: TeamSOBITS/sobit_pro
  commit: 9f660691efabc138752c62f078fa200cffb14cf8
  mistake: A transmission names a joint that does not exist.
  evidence: The arm has arm1_1_joint and arm1_2_joint, but no arm1_joint.
  model: sobit_pro_description/robots/sobit_pro.urdf.xacro
  names: [arm1_joint, arm1_joint_transmission]
  lines:
    sobit_pro_description/urdf/arm/arm.transmission.xacro: [4]
- repository: TeamSOBITS/sobit_pro
  commit: fe8e0ada4afb9cc8d8a5baba4502ec9c5dac527b
  mistake: A controller names a joint that does not exist.
  evidence: The arm has arm1_1_joint and arm1_2_joint, but no arm1_joint.
  model: sobit_pro_description/robots/sobit_pro.urdf.xacro
  names: [arm1_joint, arm_trajectory_controller]
  lines:
    sobit_pro_control/config/position_control.yaml: [11, 35, 42-48]
- repository: TrossenRobotics/trossen_arm_description
  commit: 0e9ddd7fe42869976a0c52cf4f6a8a1c0ba6b7ab
  mistake: The finger carriages sit 12 mm too deep in the gripper.
  evidence: The gripper's mesh ends at 79.5 mm, and the carriages reach back from 74.5 mm.
  model: urdf/wxai.urdf.xacro
  names: [right_carriage_joint, left_carriage_joint, ee_gripper, carriage_left, carriage_right]
  lines:
    urdf/generated/wxai/wxai_base.urdf: [209, 236, 295]
    urdf/generated/wxai/wxai_follower.urdf: [209, 236, 263, 402]
    urdf/generated/wxai/wxai_leader_left.urdf: [209, 236, 263]
    urdf/generated/wxai/wxai_leader_right.urdf: [209, 236, 263]
    urdf/wxai.urdf.xacro: [384, 431, 480, 536, 666, 849]
- repository: TrossenRobotics/trossen_arm_description
  commit: dae4e990fe8a486de1473dc590e48c7fe9006b5f
  mistake: The elbow's lower limit lets the forearm pass through the upper arm.
  evidence: At zero the forearm is already folded onto the upper arm, and the limit allows 180 degrees more.
  model: urdf/wxai.urdf.xacro
  names: [joint_2]
  lines:
    urdf/generated/wxai/wxai_base.urdf: [110]
    urdf/generated/wxai/wxai_follower.urdf: [110]
    urdf/generated/wxai/wxai_leader_left.urdf: [110]
    urdf/generated/wxai/wxai_leader_right.urdf: [110]
    urdf/wxai.urdf.xacro: [206]
- repository: UbiquityRobotics/magni_robot
  commit: 41d03712fabd6d2ed1671b9f69eb24ef06ace077
  mistake: The left and right wheels are swapped.
  evidence: The left wheel is at negative y, against REP 103.
  model: magni_description/urdf/basic_magni.urdf
  names: [left_wheel_joint, right_wheel_joint, left_wheel, right_wheel]
  lines:
    magni_description/urdf/basic_magni.urdf: [39, 46]
- repository: UbiquityRobotics/magni_robot
  commit: 6a81bfcf76a5145c449f2109c4664bce3e23ccef
  mistake: The collision boxes of the sensors do not fit them.
  evidence: The visual meshes have other sizes and centres.
  model: magni_description/urdf/magni.urdf.xacro
  names: [raspicam, sonar_0, sonar_1, sonar_2, sonar_3, sonar_4]
  lines:
    magni_description/urdf/magni.urdf.xacro: [156-164]
    magni_description/urdf/sensors/raspi_camera.xacro: [22, 24, 34, 40, 42-43]
    magni_description/urdf/sensors/sonar_hc-sr04.xacro: [16, 22, 58]
    magni_gazebo/config/magni_controllers.yaml: [32-43]
- repository: UbiquityRobotics/magni_robot
  commit: a1268e1a6fa2e415f1d6e11e0f38e7a33d047cc6
  mistake: Two camera mounts call a macro that does not exist.
  evidence: The other mounts call it by its right name.
  model: magni_description/urdf/magni.urdf.xacro
  arguments: {raspicam_mount: downward}
  lines:
    magni_description/urdf/magni.urdf.xacro: [188, 190, 193, 195]
- repository: UbiquityRobotics/magni_robot
  commit: aecd1d1f07b3f6e433ff7012d9e5984ee2768ddc
  mistake: insert_block lacks its xacro prefix, so the centres of mass are lost and the robot tips over.
  evidence: The macros are given origins that they never insert.
  model: magni_description/urdf/magni.urdf.xacro
  names: [base_link, left_wheel, right_wheel]
  lines:
    magni_description/urdf/inertial.xacro: [61, 72, 82, 92]
- repository: ZebraDevs/fetch_ros
  commit: 054ee14ce4a778953032d20abcfd4a8b5eb133a3
  mistake: A controller lists joints that do not exist.
  model: fetch_description/robots/fetch.urdf
  names: [l_gripper_joint, r_gripper_joint]
  lines:
    fetch_moveit_config/config/fake_controllers.yaml: [23-24]
- repository: ZebraDevs/fetch_ros
  commit: fb22ecbf09ded755ce80324d7c4a8ff59e2c1285
  mistake: Inertia elements have attributes that URDF does not define.
  model: fetch_description/robots/fetch.urdf
  names: [base_link, r_wheel_link, l_wheel_link, torso_lift_link, head_pan_link, head_tilt_link, shoulder_pan_link, shoulder_lift_link,
    upperarm_roll_link, elbow_flex_link, forearm_roll_link, wrist_flex_link, wrist_roll_link, gripper_link, r_gripper_finger_link,
    l_gripper_finger_link, torso_fixed_link]
  lines:
    fetch_description/robots/fetch.urdf: [6, 28, 56, 84, 113, 141, 170, 200, 230, 260, 290, 320, 350, 380, 405, 433, 572]
    fetch_description/robots/freight.urdf: [6, 28, 56]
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
- repository: allenh1/p2os
  commit: 96967317955daa55a203fa5d4c392b81cd6b4e2f
  mistake: The caster's swivel joint has no axis.
  evidence: It turns about the default x axis, but a swivel turns about the vertical.
  model: p2os_urdf/defs/pioneer3dx.xacro
  names: [base_swivel_joint]
  lines:
    p2os_urdf/defs/pioneer3dx_body.xacro: [73-80, 99, 101-102, 121, 158-159]
- repository: allenh1/p2os
  commit: a6921aaf783bf40143a77a12427a28d27c0ae24d
  mistake: The macro for the rear wheels is not defined.
  evidence: The robot calls p3at_back, and the rear wheels stand inside the macro p3at_front.
  model: p2os_urdf/defs/pioneer3at.xacro
  lines:
    p2os_urdf/defs/pioneer3at_body.xacro: [244, 245-246]
    p2os_urdf/defs/pioneer3dx.urdf: [391, 401-402]
    p2os_urdf/defs/pioneer3dx.urdf.xacro: [97, 239-240]
- repository: apirrone/Open_Duck_Playground
  commit: 328e44bba2f3c412c8967724fa8b0e997b8588dc
  mistake: Four backlash joints have the names of the joints that they belong to.
  evidence: The model has two joints named neck_pitch, and two of each head joint.
  model: playground/open_duck_mini_v2/xmls/open_duck_mini_v2_backlash.xml
  names: [neck_pitch, head_pitch, head_yaw, head_roll]
  lines:
    playground/open_duck_mini_v2/xmls/open_duck_mini_v2_backlash.xml: [199, 210, 215, 225]
- repository: bdaiinstitute/spot_ros2
  commit: 3d23f530ca6263373e3aa0561083bf500556faf6
  mistake: A macro call lacks two parameters.
  evidence: The macro declares them without defaults.
  model: spot_description/urdf/standalone_arm.urdf.xacro
  lines:
    spot_description/urdf/spot_arm_macro.urdf: [4]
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
- repository: bit-bots/wolfgang_robot
  commit: 0629afa16f7e939cfcbaea56ebd53c3169e4d587
  mistake: The left knee's limits let it bend the wrong way.
  evidence: The right knee has the opposite axis and the same limits.
  model: wolfgang_description/urdf/robot.urdf
  names: [LKnee]
  lines:
    wolfgang_description/urdf/robot.urdf: [2741]
- repository: bit-bots/wolfgang_robot
  commit: 28ffad99edc6cc439beec17389bc675c311e66a2
  mistake: Velocity limits have a decimal comma.
  evidence: URDF requires a decimal point.
  model: wolfgang_description/urdf/wolfgang.urdf.xacro
  names: [RHipYaw, RHipRoll, RHipPitch, RKnee, RAnklePitch, RAnkleRoll, LHipYaw, LHipRoll, LHipPitch, LKnee, LAnklePitch,
    LAnkleRoll]
  lines:
    wolfgang_description/urdf/wolfgang.urdf.xacro: [624, 633, 642, 651, 660, 669, 692, 701, 710, 719, 728, 737]
- repository: bit-bots/wolfgang_robot
  commit: 2bc50dad33b39bd3a4aa74d6adfddf4d6c6b4cb5
  mistake: The IMU is attached to a link that does not exist.
  evidence: The robot has no link L_IMU.
  model: wolfgang_description/urdf/wolfgang_basler.urdf.xacro
  names: [L_IMU, imu_frame, imu_sensor]
  lines:
    wolfgang_description/urdf/wolfgang_basler.urdf.xacro: [1281, 1290, 1295]
- repository: bit-bots/wolfgang_robot
  commit: 581ecd0e6603a5d2c89e15eb1541c9c55ffca3f5
  mistake: Velocity limits have a decimal comma.
  evidence: URDF requires a decimal point.
  model: wolfgang_description/urdf/wolfgang.urdf.xacro
  names: [RShoulderPitch, RShoulderRoll, RElbow, LShoulderPitch, LShoulderRoll, LElbow, HeadPan, HeadTilt]
  lines:
    wolfgang_description/urdf/wolfgang.urdf.xacro: [772, 781, 790, 805, 814, 823, 838, 847]
- repository: bitcraze/crazyflie-simulation
  commit: 518a2846f6dc887be9065c85ad640964c50fbc2d
  mistake: The relative mesh paths go up one folder too few.
  evidence: The meshes folder is three levels above the model, and the paths go up two.
  model: simulator_files/gazebo/crazyflie/model.sdf
  names: [crazyflie/body, crazyflie/m1_prop, crazyflie/m2_prop, crazyflie/m3_prop, crazyflie/m4_prop]
  lines:
    simulator_files/gazebo/crazyflie/model.sdf: [43, 67, 91, 115, 139]
- repository: blackcoffeerobotics/bcr_bot
  commit: 14ca691f02f0b2cb028d851dbdbe9e44d3c67bdc
  mistake: The formula for a box's izz is that for iyy.
  evidence: The inertia does not fit the box.
  model: urdf/new_bcr_robot.xacro
  names: [chassis_link]
  lines:
    urdf/gazebo.xacro: [22]
    urdf/gz.xacro: [15]
    urdf/macros.xacro: [16]
    urdf/new_bcr_robot.xacro: [27, 29, 36, 40-41, 42]
- repository: blackcoffeerobotics/bcr_bot
  commit: ecb2949259083bd317f96aa4689f899995588388
  mistake: A xacro:if is not closed.
  evidence: The file is not well-formed XML.
  model: urdf/new_bcr_robot.xacro
  arguments: {wheel_odom_topic: odom, camera_enabled: 'true', two_d_lidar_enabled: 'true'}
  lines:
    urdf/new_bcr_robot.xacro: [210-211]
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
- repository: chvmp/champ
  commit: 117fa36fe605e5d3a9ac6555bcc1c3769ac93bf7
  mistake: The legs' centres of mass are at the joints, not in the shapes.
  model: champ_description/urdf/champ.urdf.xacro
  names: [lf_upper_leg_link, lf_lower_leg_link, lh_upper_leg_link, lh_lower_leg_link, rf_upper_leg_link, rf_lower_leg_link,
    rh_upper_leg_link, rh_lower_leg_link]
  lines:
    champ_description/urdf/leg.urdf.xacro: [48-49, 70-71]
- repository: chvmp/champ
  commit: f66a109780caca455ffd576ffafe1c1c3717addf
  mistake: Mesh paths name a package that does not exist.
  model: champ_description/urdf/champ_arm.urdf
  names: [base, lower_arm, upper_arm, wrist1, wrist2]
  lines:
    champ_description/urdf/champ_arm.urdf: [107, 113, 129, 135, 151, 157, 173, 179, 195, 201]
- repository: clearpathrobotics/clearpath_common
  commit: 1b183579bdb2cfcc2e5ee5388dce118a16bcf15d
  mistake: A mesh path names a package that does not exist.
  evidence: The mesh is in the robot's own package.
  model: clearpath_platform_description/urdf/a200/a200.urdf.xacro
  names: [base_link]
  lines:
    clearpath_platform_description/urdf/a200/a200_macro.urdf.xacro: [51]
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
- repository: cwru-robotics/cwru-ros-pkg
  commit: 0d84be61149897d9c0e3ee8a6e345bc68b0f789a
  mistake: The frame of the arm's fourth link lay 500 metres from the robot, with offsets of 500 metres to bring its parts
    back.
  evidence: The origins of two joints and of the link's visual, collision and inertia are 500 m long on an arm under 1
    m.
  model: cwru_abby/abby_description/urdf/abby.urdf
  names: [irb_120_link_4, joint4, joint5]
  lines:
    cwru_abby/abby_description/urdf/abby.urdf: [100, 108, 114, 187, 194]
- repository: cwru-robotics/cwru-ros-pkg
  commit: 108886912c45a062e96ae3456c71ba0c9b79d003
  mistake: The robot loaded the gazebo_ros_control plugin twice.
  evidence: rrbot.xacro declares the plugin and also includes rrbot.gazebo, which declares it under the same name.
  model: catkin/src/cwru_376_student/abby_wsn_dev/rrbot_description/urdf/rrbot.xacro
  names: [gazebo_ros_control]
  lines:
    catkin/src/cwru_376_student/abby_wsn_dev/rrbot_description/urdf/rrbot.xacro: [350, 354]
- repository: cwru-robotics/cwru-ros-pkg
  commit: 82c8c72e93a67f442ba8ed68ea293d9650eb2c3f
  mistake: The name of the first gripper joint had a doubled underscore.
  evidence: Its twin is gripper_jaw_2, and each is otherwise named after its child link.
  model: cwru_abby/abby_description/urdf/abby.urdf
  names: [gripper__jaw_1]
  lines:
    cwru_abby/abby_description/urdf/abby.urdf: [1055]
    cwru_abby/abby_description/urdf/gripper.urdf: [73]
    cwru_abby/abby_description/urdf/gripper_macro.xacro: [70]
- repository: davetcoleman/clam
  commit: 399a8d05392f52a6de692ce0daa008f4e1063dfc
  mistake: The SRDF attached the end effector to wrist_roll_link, in the middle of the arm.
  evidence: The arm's chain ends at wrist_pitch_link, which is also the link that carries the gripper group.
  model: src/clam_description/urdf/clam.urdf
  names: [clam_gripper]
  lines:
    src/clam_moveit_config/config/clam.srdf: [13, 16, 28, 35]
- repository: davetcoleman/clam
  commit: f55dd01c234628dbbb369b9ef1e159d296e67e7d
  mistake: The root link had an inertial element, with placeholder values.
  evidence: KDL does not support inertia on the root link, and moments of 1, 100 and 1 are physically impossible.
  model: src/clam_description/urdf/clam.urdf
  names: [base_link]
  lines:
    src/clam_description/urdf/clam.urdf: [130, 134]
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
- repository: dexsuite/dex-urdf
  commit: 37b0db59a0f0b46615f372cf8a43b3776d2943b6
  mistake: A link has two inertial elements.
  model: robots/hands/allegro_hand/allegro_hand_left.urdf
  names: [link_3.0]
  lines:
    robots/hands/allegro_hand/allegro_hand_left.urdf: [122-126]
    robots/hands/allegro_hand/allegro_hand_left_glb.urdf: [122-126]
    robots/hands/allegro_hand/allegro_hand_right.urdf: [122-126]
    robots/hands/allegro_hand/allegro_hand_right_glb.urdf: [122-126]
    robots/hands/allegro_hand/variation/allegro_hand_right_fsr.urdf: [160-164]
    robots/hands/allegro_hand/variation/allegro_hand_right_fsr_glb.urdf: [160-164]
    robots/hands/allegro_hand/variation/allegro_hand_right_fsr_simple.urdf: [165-169]
- repository: dexsuite/dex-urdf
  commit: 528758ffc010772bdb2e05a196d23802e8964acd
  mistake: One finger link has no collision shape.
  model: robots/hands/ability_hand/ability_hand_left.urdf
  names: [index_L1]
  lines:
    robots/hands/ability_hand/ability_hand_left.urdf: [74-75]
    robots/hands/ability_hand/ability_hand_left_glb.urdf: [74-75]
    robots/hands/ability_hand/ability_hand_right.urdf: [74-75]
    robots/hands/ability_hand/ability_hand_right_glb.urdf: [74-75]
- repository: dexsuite/dex-urdf
  commit: 5d2deb1c21941f56500233c934499666a7aad371
  mistake: A joint has the same name as a link.
  model: robots/hands/shadow_hand/shadow_hand_left.urdf
  names: [thtip]
  lines:
    robots/hands/shadow_hand/shadow_hand_left.urdf: [891]
    robots/hands/shadow_hand/shadow_hand_left_glb.urdf: [891]
    robots/hands/shadow_hand/shadow_hand_right.urdf: [889]
    robots/hands/shadow_hand/shadow_hand_right_glb.urdf: [889]
- repository: dexsuite/dex-urdf
  commit: 82c5a9fd73f1abee36cbc2d837743df367e3c66d
  mistake: A link lacks a collision shape, and a joint of the left hand is wrong.
  model: robots/hands/schunk_hand/schunk_svh_hand_left.urdf
  names: [right_hand_e1, right_hand_virtual_l, right_hand_j5]
  lines:
    robots/hands/schunk_hand/schunk_svh_hand_left.urdf: [43-44, 145, 393]
    robots/hands/schunk_hand/schunk_svh_hand_left_glb.urdf: [43-44, 145]
    robots/hands/schunk_hand/schunk_svh_hand_right.urdf: [151]
    robots/hands/schunk_hand/schunk_svh_hand_right_glb.urdf: [151]
- repository: dexsuite/dex-urdf
  commit: e40c2a41c8552bff2d91c5ebbf800fdf9edac2aa
  mistake: Collisions use the visual meshes.
  model: robots/shadow_hand/shadow_hand_left.urdf
  names: [ffdistal, mfdistal, rfdistal]
  lines:
    robots/shadow_hand/shadow_hand_left.urdf: [305, 438, 571]
    robots/shadow_hand/shadow_hand_left_glb.urdf: [305, 438, 571, 731, 873]
    robots/shadow_hand/shadow_hand_right.urdf: [437, 570, 730]
    robots/shadow_hand/shadow_hand_right_glb.urdf: [437, 570, 730]
- repository: elephantrobotics/mycobot_ros2
  commit: dbbe00039737b77897cd123a5984b9ee6b3b8a4b
  mistake: The meshes are in a folder that does not exist.
  evidence: The paths name new_320_pi, but the folder is 320_pi.
  model: mycobot_description/urdf/320_pi/mycobot_pro_320_pi.urdf
  names: [base, link1, link2, link3, link4, link5, link6]
  lines:
    mycobot_description/urdf/320_pi/mycobot_pro_320_pi.urdf: [11, 18, 27, 34, 45, 51, 62, 69, 80, 87, 98, 105, 116, 123]
- repository: enactic/openarm_mujoco
  commit: 0020aecb3f82959671ccbfcb783dd02c60044319
  mistake: The gripper's control range was -80 to 25 for a travel of 4.55 cm, and the base's mesh sat in the first moving
    body.
  evidence: The tendon averages two slide joints with a range of -0.0455 to 0, and the mesh called base_link turns with
    rev1.
  model: mjmodel.xml
  names: [gripper_actuator, J2_v1_1]
  lines:
    mjmodel.xml: [32-33, 94-101]
- repository: enactic/openarm_mujoco
  commit: 00ea4ccc3c4f2f31676ea83ce3fdb7aeea9d851f
  mistake: The body's visual geom used a material that was not defined.
  evidence: No file defines openarm_body_link0_material, so MuJoCo refuses the model.
  model: v2/pedestal.xml
  names: [openarm_body_link0_visual]
  lines:
    v2/pedestal.xml: [43]
- repository: enactic/openarm_mujoco
  commit: 38c39c36143c9877e2df69bce3f9ff33114629c2
  mistake: The visual meshes of the left arm's sixth link were not mirrored.
  evidence: The link's collision mesh is mirrored in y, while its visuals use the right arm's meshes unchanged.
  model: v1/openarm_bimanual.mjcf.xml
  names: [openarm_left_link6]
  lines:
    v1/openarm_bimanual.mjcf.xml: [71, 143-144]
- repository: enactic/openarm_mujoco
  commit: ebc5cd29a957c8253887aab222ff3f7dc5907d4a
  mistake: The left and right head cameras were in each other's places.
  evidence: The camera called left is at negative y, while the left arm and the left wall are at positive y.
  model: v2/cell.xml
  names: [camera_head_left, camera_head_right]
  lines:
    v2/cell.xml: [87-88]
- repository: ethz-asl/rotors_simulator
  commit: 9f3beebbcbf8fab3a95eecffb24a4fb0f0afd3fa
  mistake: The rotors float above the body.
  model: mav_description/urdf/ardrone.xacro
  names: [rotor_0_joint, rotor_1_joint, rotor_2_joint, rotor_3_joint]
  lines:
    mav_description/urdf/ardrone.xacro: [15]
- repository: ethz-asl/rotors_simulator
  commit: a84499b59fba9b38d8afd8f3cadeb3ef4b5786c8
  mistake: The camera's mesh is turned against its frame, and the camera weighs 100 kg.
  model: rotors_description/urdf/rgbd_base.xacro
  names: [rgbd_camera/base_link, rgbd_camera/camera_rgb_link]
  lines:
    rotors_description/urdf/rgbd_base.xacro: [15, 23, 122-123]
- repository: f1tenth-dev/simulator
  commit: cd7e7e4bfb9665273a4df709b1e77ca37b436e80
  mistake: The mesh paths named a package that does not exist.
  evidence: They use spring_2020_virtual_class, while package.xml names the package that holds the meshes f1tenth-sim.
  model: urdf/macros.xacro
  names: [car_1_chassis, car_1_left_rear_wheel, car_1_right_rear_wheel, car_1_left_steering_hinge, car_1_right_steering_hinge,
    car_1_left_front_wheel, car_1_right_front_wheel, car_1_laser]
  lines:
    urdf/macros.xacro: [57, 65, 72, 79, 86, 93, 100, 334]
- repository: facebookresearch/pyrobot
  commit: 7e2a417c68d3ffe801e5dda8bb490457fa31c518
  mistake: The rear caster drags on the ground.
  evidence: It is on a fixed joint, and only the front caster has its friction set to 0.
  model: robots/LoCoBot/locobot_description/urdf/locobot_description.urdf
  names: [caster_back_link]
  lines:
    robots/LoCoBot/locobot_description/urdf/locobot_description.urdf: [788-789]
- repository: flexivrobotics/flexiv_ros2
  commit: 562b77492550384a44558177085125ac73558748
  mistake: The sensors that the controllers read are missing from ros2_control.
  evidence: The controller file names them, and the other arms declare them.
  model: flexiv_description/urdf/rizon.urdf.xacro
  arguments: {name: rizon, rizon_type: rizon10, prefix: '', robot_ip: '0', local_ip: '0', use_fake_hardware: 'true', fake_sensor_commands: 'false'}
  names: [force_torque_sensor, external_wrench_in_base, external_wrench_in_tcp, tcp_pose]
  lines:
    flexiv_description/urdf/rizon10.ros2_control.xacro: [126-127]
- repository: frankaemika/franka_ros
  commit: 121176db0bab847b247c1a3e8e9640d98f2eb5c1
  mistake: A macro reads the global argument in place of its parameter.
  model: franka_description/robots/fr3/fr3.urdf.xacro
  lines:
    franka_description/robots/common/franka_robot.xacro: [68]
- repository: frankaemika/franka_ros
  commit: 247bd550f09db7a2d9c267081dc9d6cf550b971e
  mistake: An argument is not passed down to the hand's macro.
  model: franka_description/robots/panda_arm.urdf.xacro
  arguments: {hand: 'true', gazebo: 'true'}
  names: [panda_hand]
  lines:
    franka_description/robots/hand.xacro: [4, 13]
    franka_description/robots/panda_arm.urdf.xacro: [18]
- repository: frankaemika/franka_ros
  commit: 62703fc4273322d1dd94d3f90b77d1c0d6781986
  mistake: Transmissions name the finger joints of a robot without a hand.
  model: franka_description/robots/panda_arm.urdf.xacro
  arguments: {hand: 'false', gazebo: 'true'}
  names: [panda_finger_joint1, panda_finger_joint1_transmission, panda_finger_joint2, panda_finger_joint2_transmission]
  lines:
    franka_description/robots/panda_arm.urdf.xacro: [30-31, 49-51]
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
- repository: g/grizzly
  commit: bdf2c5561a8aefcb34548ba29246eb3279e98039
  mistake: The ground clearance is written as a yaw angle.
  evidence: A length stands in rpy, and xyz is zero.
  model: grizzly_description/urdf/base.urdf.xacro
  names: [base_link_joint]
  lines:
    grizzly_description/urdf/base.urdf.xacro: [96-97]
- repository: gazebosim/docs
  commit: 6157b22e54505b23d23af13377f32bedaae51697
  mistake: The relative_to attribute of the vehicle's pose had no quotes round its value.
  evidence: The file is not well-formed XML.
  model: citadel/tutorials/building_robot/building_robot.sdf
  names: [vehicle_blue]
  lines:
    citadel/tutorials/building_robot/building_robot.sdf: [133]
- repository: gazebosim/docs
  commit: d4c935a20ac5b5077345c01bfce37e23a541661d
  mistake: The caster's diffuse colour had five numbers.
  evidence: An SDFormat colour has at most four, as the ambient and specular colours beside it do.
  model: dome/tutorials/building_robot/building_robot.sdf
  names: [caster]
  lines:
    citadel/tutorials/sensors/sensor_tutorial.sdf: [320]
    dome/tutorials/building_robot/building_robot.sdf: [201]
    dome/tutorials/moving_robot/moving_robot.sdf: [199]
    dome/tutorials/sensors/sensor_tutorial.sdf: [320]
- repository: gazebosim/docs
  commit: f30e481c7ca3480cf0571bd0e93ecbc7aea4d8de
  mistake: A piece of the tutorial's prose had been pasted into the left wheel's inertia element.
  evidence: SDFormat's inertia element holds only its six moments and no text.
  model: citadel/tutorials/moving_robot/moving_robot.sdf
  names: [left_wheel]
  lines:
    citadel/tutorials/moving_robot/moving_robot.sdf: [179]
    citadel/tutorials/sensors/sensor_tutorial.sdf: [226]
    dome/tutorials/moving_robot/moving_robot.sdf: [105]
    dome/tutorials/sensors/sensor_tutorial.sdf: [226]
    edifice/tutorials/moving_robot/moving_robot.sdf: [105]
    edifice/tutorials/sensors/sensor_tutorial.sdf: [226]
    fortress/tutorials/moving_robot/moving_robot.sdf: [105]
    fortress/tutorials/sensors/sensor_tutorial.sdf: [226]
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
- repository: hans-robot/elfin_robot
  commit: b7169747dc41bedd29ba1c8008174eff4b77ffaa
  mistake: The fourth joint of the Elfin 15 turned the wrong way.
  evidence: At the zero pose its axis points down, while the same joint of the Elfin 5 and Elfin 10 points up.
  model: elfin_description/urdf/elfin15.urdf.xacro
  names: [elfin_joint4]
  lines:
    elfin_description/urdf/elfin15.urdf.xacro: [299]
- repository: hans-robot/elfin_robot
  commit: fa73f5e679913c3aa46f5ab2d9c8fdf0fc8800c9
  mistake: The sixth joint of the Elfin 3 turned the wrong way.
  evidence: At the zero pose its axis points down, while the same joint of the Elfin 5 and Elfin 10 points up.
  model: elfin_description/urdf/elfin3.urdf.xacro
  names: [elfin_joint6]
  lines:
    elfin_description/urdf/elfin3.urdf.xacro: [370]
- repository: hello-robot/stretch_urdf
  commit: 1385592b15eb1b6c7916ab84e6478480b3942bcd
  mistake: A mesh path has a stray quotation mark.
  evidence: The file is not well-formed XML.
  model: stretch_urdf/RE1V0/stretch_description_RE1V0_tool_none.urdf
  lines:
    stretch_urdf/RE1V0/stretch_description_RE1V0_tool_none.urdf: [647, 825]
    stretch_urdf/RE1V0/stretch_description_RE1V0_tool_stretch_dex_wrist.urdf: [647, 1060]
    stretch_urdf/RE1V0/stretch_description_RE1V0_tool_stretch_gripper.urdf: [647, 1004]
    stretch_urdf/RE2V0/stretch_description_RE2V0_tool_none.urdf: [647, 825]
    stretch_urdf/RE2V0/stretch_description_RE2V0_tool_stretch_dex_wrist.urdf: [647, 1060]
    stretch_urdf/RE2V0/stretch_description_RE2V0_tool_stretch_gripper.urdf: [647, 1004]
    stretch_urdf/SE3/stretch_description_SE3_eoa_wrist_dw3_tool_nil.urdf: [647, 911]
    stretch_urdf/SE3/stretch_description_SE3_eoa_wrist_dw3_tool_sg3.urdf: [647, 1060]
- repository: hello-robot/stretch_urdf
  commit: 58460e681a93fba1347ad63a93c95fb8e81c8e41
  mistake: The gripper is mounted half a metre from the wrist.
  evidence: The meshes of the wrist and the gripper do not meet.
  model: stretch_urdf/SE3/xacro/stretch_description_SE3_eoa_wrist_dw3_tool_sg3.xacro
  names: [joint_gripper_s3_body, link_gripper_s3_body, joint_gripper_finger_left, joint_gripper_finger_right, joint_wrist_yaw]
  lines:
    stretch_urdf/SE3/xacro/stretch_main.xacro: [709]
    stretch_urdf/SE3/xacro/stretch_tool_sg3.xacro: [48-49, 272, 324]
- repository: hello-robot/stretch_urdf
  commit: 9c9fbeb919cbb3f9df682fe4b6b6a79f9c47410f
  mistake: The wrist is mounted half a turn round.
  evidence: The same wrist on the SE3 points the other way.
  model: stretch_urdf/RE2V0/xacro/stretch_description_RE2V0_eoa_wrist_dw3_tool_nil.xacro
  names: [joint_wrist_yaw_bottom, link_wrist_yaw_bottom]
  lines:
    stretch_urdf/RE2V0/stretch_description_RE2V0_eoa_wrist_dw3_tool_nil.urdf: [846]
    stretch_urdf/RE2V0/stretch_description_RE2V0_eoa_wrist_dw3_tool_sg3.urdf: [846]
    stretch_urdf/RE2V0/stretch_description_RE2V0_eoa_wrist_dw3_tool_tablet_12in.urdf: [846]
    stretch_urdf/RE2V0/xacro/stretch_wrist_dw3.xacro: [49]
- repository: hello-robot/stretch_urdf
  commit: a5a4ae32397ca384de70b9625bb7e8cb91dac4d4
  mistake: A material is defined twice.
  evidence: URDF requires unique material names.
  model: stretch_urdf/SE3/stretch_description_SE3_eoa_wrist_dw3_tool_sg3.urdf
  names: [aluminum_d405]
  lines:
    stretch_urdf/RE2V0/stretch_description_RE2V0_eoa_wrist_dw3_tool_sg3.urdf: [745-747]
    stretch_urdf/RE2V0/xacro/d405/_d405.urdf.xacro: [28-30]
    stretch_urdf/SE3/stretch_description_SE3_eoa_wrist_dw3_tool_sg3.urdf: [745-747]
    stretch_urdf/SE3/xacro/d405/_d405.urdf.xacro: [28-30]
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
- repository: husarion/panther_ros
  commit: 5bd340483223e68b9dae945c549dc1d95b441d19
  mistake: A comment holds a colon and a space, which stops gazebo_ros2_control.
  evidence: That plugin passes the description to ROS as a YAML value.
  model: panther_description/urdf/panther.urdf.xacro
  lines:
    panther_description/urdf/panther_macro.urdf.xacro: [95]
- repository: husarion/rosbot_ros
  commit: 91cb477cdf1fd103f0797db04f2bc15aafa92cfa
  mistake: The laser's frame is offset twice, and its mesh is displaced from the frame.
  model: src/rosbot_description/urdf/rosbot.xacro
  names: [laser, rplidar_joint]
  lines:
    src/rosbot_description/urdf/rosbot.gazebo: [116, 149]
    src/rosbot_description/urdf/rosbot.xacro: [280, 288, 290, 295, 303]
- repository: husarion/rosbot_ros
  commit: b01f5f99bf59e8b50a6597dae4ffb019c6cca413
  mistake: The camera publishes in a frame that is not an optical frame.
  model: src/rosbot_description/urdf/rosbot.xacro
  names: [astra]
  lines:
    src/rosbot_description/urdf/rosbot.gazebo: [84]
    src/rosbot_description/urdf/rosbot.xacro: [227-228]
- repository: husarion/rosbot_ros
  commit: c40c1d8be1c961feff726fc436f64cdf6bc4d8f3
  mistake: A stray word spoils a joint's name in ros2_control.
  model: rosbot_description/urdf/rosbot.urdf.xacro
  names: [fl_wheel_jointunless, fl_wheel_joint, wheels]
  lines:
    rosbot_description/urdf/rosbot_macro.urdf.xacro: [60, 95, 140]
- repository: husky/husky
  commit: fb0dfa84c8068cb567206ac85cb5667d9f54b392
  mistake: The lidar's mesh, collision shape and frame do not agree.
  model: urdf/base.urdf.xacro
  arguments: {imu_enabled: 'true', gps_enabled: 'true', lidar_enabled: 'true'}
  names: [laser_scan_joint, laser_link]
  lines:
    urdf/base.urdf.xacro: [196]
    urdf/sensors/sick_laser.urdf.xacro: [14, 20, 26]
- repository: i2rt-robotics/i2rt
  commit: 060e168714ce391b2c1439a155fe0b6a7e404c72
  mistake: The base's mesh does not exist.
  evidence: The robot's folder has base.stl, but no ultra_base.stl.
  model: i2rt/robot_models/arm/yam_ultra/yam_ultra.urdf
  names: [ultra_base]
  lines:
    i2rt/robot_models/arm/yam_ultra/yam_ultra.urdf: [132, 141, 152, 158]
- repository: iRobotEducation/create3_sim
  commit: 66d90fc271773ee37284891c01262f61c1900cbf
  mistake: The wheels lack the position state that the drive controller needs.
  model: irobot_create_description/urdf/create3.urdf.xacro
  names: [left_wheel_system, right_wheel_system, left_wheel_joint, right_wheel_joint]
  lines:
    irobot_create_description/urdf/wheel.urdf.xacro: [49-50]
- repository: iRobotEducation/create3_sim
  commit: b67fe11af2fc1ab6918de4e840842b8d6a4b20f5
  mistake: A contact sensor names a collision that does not exist, and the cliff sensors are inside the body.
  model: irobot_create_description/urdf/create3.urdf.xacro
  names: [bump_front_center, cliff_side_left_joint, cliff_side_right_joint, cliff_front_left_joint, cliff_front_right_joint,
    ir_omni]
  lines:
    irobot_create_description/urdf/bumper.urdf.xacro: [53]
    irobot_create_description/urdf/create3.urdf.xacro: [105, 193-194]
    irobot_create_description/urdf/dock/standard.urdf.xacro: [42-43, 52-53, 62-63, 71-72]
- repository: iRobotEducation/create3_sim
  commit: f8ab281145af631e0aa3ecd7af78b5c172ca5a20
  mistake: The bumper's frame is at the robot's centre, not at the front.
  model: irobot_create_common/irobot_create_description/urdf/create3.urdf.xacro
  names: [bump_front_center, bump_front_center_joint]
  lines:
    irobot_create_common/irobot_create_description/urdf/bumper.urdf.xacro: [18, 69-70]
- repository: icub-tech-iit/ergocub-software
  commit: 9669e519b762652f4e924a0650e9b5ad08fa0764
  mistake: The collision boxes of the soles are above the soles.
  evidence: The front sole's box spans z = 0 to 6 mm, and its mesh -24 to -12 mm.
  model: urdf/ergoCub/robots/ergoCubGazeboV1_1/model.urdf
  names: [r_foot_front, r_foot_rear, l_foot_front, l_foot_rear]
  lines:
    urdf/ergoCub/robots/ergoCubGazeboV1_1/model.urdf: [1855, 1882, 2104, 2131]
    urdf/ergoCub/robots/ergoCubGazeboV1_1_minContacts/model.urdf: [1693, 1720, 1924, 1951]
- repository: iit-DLSLab/hyq-description
  commit: 35beb80c85cd2b12d98e8a70d720f23f5bd842c2
  mistake: Transmissions name joints that do not exist.
  evidence: The joints' names end in _joint.
  model: hyq_description/robots/hyq.urdf.xacro
  names: [lf_haa_trans, lf_hfe_upper_trans, lf_kfe_trans, rf_haa_trans, rf_hfe_upper_trans, rf_kfe_trans, lh_haa_trans,
    lh_hfe_upper_trans, lh_kfe_trans, rh_haa_trans, rh_hfe_upper_trans, rh_kfe_trans]
  lines:
    hyq_description/robots/hyq.urdf.xacro: [97-98, 116]
    hyq_description/urdfs/leg/leg.transmission.xacro: [10, 19, 28]
- repository: iit-DLSLab/hyq-description
  commit: a02ef16f4f301e5054bdc811f58576257aa39c25
  mistake: The collision meshes of the hips and upper legs are turned.
  evidence: The visuals use the same meshes with other rotations.
  model: hyq_description/robots/hyq.urdf.xacro
  names: [lf_hip_assembly, lf_upper_leg, rf_hip_assembly, rf_upper_leg, lh_hip_assembly, lh_upper_leg, rh_hip_assembly,
    rh_upper_leg]
  lines:
    hyq_description/urdfs/common_gazebo.xacro: [14]
    hyq_description/urdfs/leg/leg.urdf.xacro: [85, 105, 136-137]
- repository: ipa320/cob_common
  commit: 17b19b9ef17aeef5d8c21167a99f33ea5a153c57
  mistake: A driven joint is fixed.
  evidence: It has an axis, limits and a transmission.
  model: cob_description/ros/robots/cob3-1.urdf.xacro
  names: [head_camera_axis_joint]
  lines:
    cob_description/ros/urdf/head_cameras_v0/head_cameras.urdf.xacro: [18]
- repository: ipa320/cob_common
  commit: 78d74aace3f51d487753b9bb96c5e799ba0bba9b
  mistake: The soft limits of a joint are those of another.
  evidence: They are a radian inside its limits, and 0.1 inside on the other joints.
  model: cob_description/ros/robots/cob3-1.urdf.xacro
  names: [arm_3_joint]
  lines:
    cob_description/ros/urdf/lbr_v0/lbr.urdf.xacro: [123]
- repository: ipa320/cob_common
  commit: 992e6faf6f7f789946e9cacb28cd72607cd8dae5
  mistake: Arithmetic is outside the braces of an expression.
  evidence: The origin is no list of numbers after expansion.
  model: cob_description/ros/robots/cob3-3.urdf.xacro
  names: [head_color_camera_l_joint]
  lines:
    cob_description/ros/urdf/head_v3/head.urdf.xacro: [51]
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
- repository: jackal/jackal
  commit: 697240affbea650ea6cda9e06676fa59dc8ff6f3
  mistake: The wheels' largest moment of inertia is not about their axles.
  model: jackal_description/urdf/jackal.urdf.xacro
  names: [front_left_wheel_link, front_right_wheel_link, rear_left_wheel_link, rear_right_wheel_link]
  lines:
    jackal_description/urdf/jackal.urdf.xacro: [43, 46-47]
- repository: jeguzzi/robomaster_ros
  commit: d6f605a88bde4143872b364b5fd68e84e7f76103
  mistake: One joint lacks the robot's prefix.
  evidence: All other joints of the gimbal start with tf_prefix.
  model: robomaster_description/urdf/robomaster_s1.urdf.xacro
  arguments: {name: rm}
  names: [gimbal_joint]
  lines:
    robomaster_description/urdf/gimbal.urdf.xacro: [296]
- repository: jhu-dvrk/dvrk_model
  commit: 2ae4294ae23a18aa19b93c7f5d91a41db451421c
  mistake: The base file included the common materials again, so each material was defined three times.
  evidence: URDF requires material names to be unique, and the expanded arm repeats all seven.
  model: urdf/Classic/PSM1.urdf.xacro
  lines:
    urdf/Classic/psm_base.urdf.xacro: [3]
- repository: jhu-lcsr/barrett_model
  commit: 00de96ee96a152878190b4b2cd3fa6b0d6786ced
  mistake: The robot calls a macro that does not exist.
  evidence: No file defines wam_root.
  model: robots/wam_7dof_wam.urdf.xacro
  lines:
    robots/wam_7dof_2x.urdf.xacro: [46-47, 50-51]
    robots/wam_7dof_wam.urdf.xacro: [8, 10-11]
- repository: jhu-lcsr/barrett_model
  commit: 420ab7d5e43ad007cbaacb8839aab41e5bf73a39
  mistake: The centres of mass and inertias are given in other axes than the links.
  evidence: The shoulder's mesh is symmetric in y, but its centre of mass is at y = 129 mm.
  model: robots/wam_7dof_wam.urdf.xacro
  names: [wam/shoulder_yaw_link, wam/shoulder_pitch_link, wam/upper_arm_link, wam/forearm_link, wam/wrist_yaw_link, wam/wrist_pitch_link]
  lines:
    models/components.urdf.xacro: [76, 79-81, 119, 122-124, 146, 149-151, 182-184, 186-188, 234, 270]
- repository: jhu-lcsr/barrett_model
  commit: 8099c5c868b8dc1c9621a9dfaaff29cb6c9800bd
  mistake: The palm's centre of mass is outside the palm.
  evidence: The centre is at z = 0, and the mesh spans 48 to 65 mm.
  model: robots/wam7.urdf.xacro
  names: [wam/wrist_palm_link]
  lines:
    models/components.urdf.xacro: [155-156, 193-194, 247, 322]
- repository: jhu-lcsr/barrett_model
  commit: a78125a523342486e3c931dc10f58c1f56cfc36e
  mistake: A moving link has no mass.
  evidence: The mass of the shoulder's yaw link is 0.
  model: robots/wam_4dof_wam.urdf.xacro
  names: [wam/shoulder_yaw_link]
  lines:
    models/components.urdf.xacro: [77]
- repository: jsk-ros-pkg/jsk_aerial_robot
  commit: 33cc82b985a2de8228128683ccd5d0dbfc33dfad
  mistake: The computer has negative moments of inertia.
  evidence: Its ixx and iyy are below zero.
  model: robots/hydrus_xi/robots/hex_branch/xavier201811.urdf.xacro
  names: [pc]
  lines:
    robots/hydrus_xi/robots/hex_branch/xavier201811.urdf.xacro: [27-28]
- repository: jsk-ros-pkg/jsk_aerial_robot
  commit: 376d27b928f435480ba8b3fb1a28807c7fc0cef9
  mistake: The battery has a moment of inertia of zero.
  evidence: Its ixx is 0, although it has mass.
  model: robots/mini_quadrotor/urdf/robot.urdf.xacro
  names: [battery]
  lines:
    robots/mini_quadrotor/urdf/robot.urdf.xacro: [149]
- repository: jsk-ros-pkg/jsk_aerial_robot
  commit: 4a9cd572deaa31ca591df691d35d622121926f67
  mistake: The robot has the name of another robot.
  evidence: The file is in the dragon package, but names the robot hydrus.
  model: robots/dragon/robots/quad/euclid_201709.urdf.xacro
  lines:
    robots/dragon/robots/quad/euclid_201709.urdf.xacro: [3]
- repository: jsk-ros-pkg/jsk_aerial_robot
  commit: 54e5c5afd5812d988a68690ca6d093e6a008189f
  mistake: A material stands inside a geometry element.
  evidence: URDF allows a material only directly in a visual.
  model: robots/dragon/robots/quad.urdf.xacro
  names: [gimbal1_roll_module, gimbal2_roll_module, gimbal3_roll_module, gimbal4_roll_module]
  lines:
    robots/dragon/urdf/dragon_link.urdf.xacro: [84, 85-86]
- repository: kroshu/kuka_robot_descriptions
  commit: 6239c457d854479e1f2072eb266e17ee605c65f0
  mistake: Two joints are 20 mm too low.
  evidence: The meshes of their parent links end 20 mm higher.
  model: kuka_lbr_iiwa_support/urdf/lbr_iiwa14_r820.urdf.xacro
  names: [joint_1, joint_3, link_1, link_3]
  lines:
    kuka_lbr_iiwa_support/urdf/lbr_iiwa14_r820_macro.xacro: [133, 147]
- repository: kscalelabs/kscale-assets
  commit: c918d55d9b473cdd9564b2bb128b550a95c365f3
  mistake: A stray letter follows an element.
  evidence: A q stands after the free joint, where MJCF has no text.
  model: kbot-v2-feet/robot_scene_collisions_simplified.mjcf
  lines:
    kbot-v2-feet/robot_scene_collisions_simplified.mjcf: [80]
- repository: lbr-stack/lbr_fri_ros2_stack
  commit: 4405ba112e2492baecad0f6f2a8f2d89eeca23e1
  mistake: The lower limit of the last joint is zero.
  evidence: The other joints, and the same joint of the other arms, have symmetric limits.
  model: lbr_description/urdf/med14.urdf
  names: [A7]
  lines:
    lbr_description/urdf/med14.urdf: [286]
- repository: lbr-stack/lbr_fri_ros2_stack
  commit: 60c135f0de842df4a63bdfd89c51c030c84f529e
  mistake: Velocity limits are a placeholder of 100 rad/s.
  evidence: No arm of that size turns 16 times a second, and the other arms have limits near 2 rad/s.
  model: lbr_description/urdf/iiwa14.urdf
  names: [A1, A2, A3, A4, A5, A6, A7]
  lines:
    lbr_description/urdf/iiwa14.urdf: [190, 207, 224, 241, 258, 275, 292]
- repository: lbr-stack/lbr_fri_ros2_stack
  commit: 62835a7d9f03bd74f2dff0b417cc7fd3b62fdc12
  mistake: MoveIt's controller is described under the wrong name.
  evidence: The list controller_names in the same file has another name.
  model: lbr_description/urdf/med7/med7.xacro
  lines:
    lbr_moveit_config/med7_moveit_config/config/moveit_controllers.yaml: [9]
- repository: lbr-stack/lbr_fri_ros2_stack
  commit: 865fec708b7a05d13238c328caf6b3af07b25ede
  mistake: Macro calls use the old names of parameters.
  evidence: The macro declares other names.
  model: lbr_description/urdf/med7/med7.urdf.xacro
  lines:
    lbr_description/ros2_control/lbr.ros2_control.xacro: [79-92]
- repository: legubiao/quadruped_ros2_control
  commit: 687d549a18ceeb179603b3cc4b014d22482a3517
  mistake: The controller names feet that do not exist.
  evidence: It says FR_FOOT, but the link is FR_foot.
  model: descriptions/go2_description/xacro/robot.xacro
  names: [FR_FOOT, FL_FOOT, RR_FOOT, RL_FOOT, unitree_guide_controller]
  lines:
    descriptions/go2_description/config/robot_control.yaml: [51-54]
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
- repository: mangdangroboticsclub/mini_pupper_ros
  commit: 0b85f272a26f1b9bd570bbfdbaf8e3d68aff8cc3
  mistake: A ray element is opened again instead of closed.
  evidence: The file is not well-formed XML.
  model: mini_pupper_description/urdf/mini_pupper_description.urdf.xacro
  lines:
    mini_pupper_description/urdf/mini_pupper_description.urdf.xacro: [2-6, 1761, 1766, 1768-1770]
- repository: mangdangroboticsclub/mini_pupper_ros
  commit: 55179e259cd12fa2956910b41e637c1eb3ca7cfa
  mistake: The controller file is sought in a package that does not exist.
  evidence: The file is in another package of the repository.
  model: mini_pupper_description/urdf/mini_pupper_description.urdf.xacro
  lines:
    mini_pupper_description/urdf/mini_pupper_description.urdf.xacro: [1785]
- repository: mcgill-robotics/AUV-2020
  commit: 7e4d8ec78d066d5039fa8826ea88e1b8146123c4
  mistake: The robot had a world link that no joint connected to its body.
  evidence: URDF requires one root link, and this file has two links and no joint.
  model: catkin_ws/src/auv_description/urdf/auv.urdf
  names: [world, base_link]
  lines:
    catkin_ws/src/auv_description/urdf/auv.urdf: [3-4, 6]
- repository: mikeferguson/maxwell
  commit: a7091f9eb48a766ac8176f12b2648329d41e99f4
  mistake: MoveIt's velocity limits exceed the URDF's.
  evidence: They are 1.0, but the URDF allows 0.524 rad/s, and 0.0508 m/s for the lift.
  model: maxwell_defs/urdf/maxwell.urdf.xacro
  names: [arm_elbow_flex_joint, arm_lift_joint, arm_shoulder_lift_joint, arm_shoulder_pan_joint]
  lines:
    maxwell_moveit_config/config/joint_limits.yaml: [4, 9, 14, 19, 24, 29, 34]
- repository: mikeferguson/ubr_reloaded
  commit: 1abd7935c46894c84a8e8d21ec192aaab5cbf625
  mistake: The colour image is published on the depth topic.
  evidence: The plugin has the same topic for the colour image and the depth image.
  model: ubr1_gazebo/robots/ubr1_robot.urdf.xacro
  names: [head_camera_rgb_frame, head_camera_controller]
  lines:
    ubr1_gazebo/robots/ubr1_robot.urdf.xacro: [90, 94-95]
- repository: mikeferguson/ubr_reloaded
  commit: 6a43b535c9cecc837281768375234b8a6ffa6d3c
  mistake: The camera plugin runs slower than its sensor.
  evidence: The plugin's rate is 1 Hz, and the sensor's is 15 Hz.
  model: ubr1_gazebo/robots/ubr1_robot.urdf.xacro
  names: [head_camera_rgb_frame, head_camera_controller]
  lines:
    ubr1_gazebo/robots/ubr1_robot.urdf.xacro: [92]
- repository: mit-racecar/racecar_gazebo
  commit: 6899726aeec86088a5b6128903154d682a613736
  mistake: The steering axes point down, so a positive angle steers right.
  model: racecar_description/urdf/racecar.xacro
  names: [left_steering_hinge_joint, right_steering_hinge_joint]
  lines:
    racecar_description/urdf/racecar.xacro: [93, 115]
- repository: mit-racecar/racecar_gazebo
  commit: b4e8243d30976b67dc7f33cb8e2a3c2d9b606ed4
  mistake: The base frame is at the height of the axles, and the laser is misplaced.
  model: racecar_description/urdf/racecar.xacro
  names: [base_link_joint, hokuyo_joint, base_link, chassis]
  lines:
    racecar_description/urdf/racecar.xacro: [18, 201]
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
- repository: open-dynamic-robot-initiative/robot_properties_fingers
  commit: 2478db8bef0caaf23160b640a1e6455f1f1845a1
  mistake: The inertias of the finger links lie along the wrong axis.
  evidence: The inertia boxes and centres of mass run along y, but the links run along z.
  model: xacro/finger.urdf.xacro
  names: [finger_middle_link, finger_lower_link]
  lines:
    xacro/finger.urdf.xacro: [50-51, 83-84, 86, 96-97, 99]
- repository: open-dynamic-robot-initiative/robot_properties_fingers
  commit: 427200b22ee4e595cf9a3b67d935698a44eb8ef2
  mistake: The tip link has two inertial elements.
  evidence: The link calls the inertia macro and has another inertial too.
  model: xacro/pro/fingerpro.urdf.xacro
  names: [finger_tip_link]
  lines:
    xacro/pro/fingerpro_macro.xacro: [246-251]
- repository: open-dynamic-robot-initiative/robot_properties_solo
  commit: b011730915e1bead7131acf3b3eb00a81a8e1dce
  mistake: The collision meshes of the hips lack an offset.
  evidence: The visuals use the same meshes 19.5 mm away.
  model: xacro/solo12.urdf.xacro
  names: [FL_SHOULDER, FR_SHOULDER, HL_SHOULDER, HR_SHOULDER]
  lines:
    xacro/leg.xacro: [91-92, 94-95, 95-96, 97-98, 98-99, 102-103, 103-104, 105-106, 106-107, 109, 118, 125, 134, 141]
- repository: open-dynamic-robot-initiative/robot_properties_solo
  commit: e0f708998ed6ffb37d63150b91e2bfcaeabd3ab5
  mistake: The hind hips have the centres of mass of the front hips.
  evidence: The hind hips' meshes are mirror images of the front ones.
  model: xacro/solo12.urdf.xacro
  names: [HL_SHOULDER, HR_SHOULDER]
  lines:
    xacro/leg.xacro: [54-55, 57, 59, 63, 67, 69, 73, 74-75]
- repository: open-rdc/icart_mini
  commit: 1d9acaf317e124d78d5481ca76d48fae71ba85f9
  mistake: The mobile robot is attached to the world.
  evidence: It has driven wheels, but a continuous joint ties its base to the world link.
  model: icart_mini_description/urdf/icart_mini.xacro
  names: [continuous, world]
  lines:
    icart_mini_description/urdf/icart_mini.xacro: [10-17]
- repository: open-rmf/rmf_demos
  commit: 4841dae680a523fac992fa058bb1d967eb3aa299
  mistake: The wheels' inertias are far too large.
  evidence: A wheel of 3 kg and 90 mm radius has a moment of 1.3 kg m^2.
  model: rmf_demos_assets/models/CleanerBotE/model.sdf
  names: [tire_left, tire_right]
  lines:
    rmf_demos_assets/models/CleanerBotE/model.sdf: [111-113, 161-163]
- repository: orcahand/orcahand_description
  commit: 9fa90c180c30b593df43c3b0f8499ab5ee866649
  mistake: The left wrist rests at another angle than the right.
  evidence: The right wrist's origin has a roll of 35 degrees, and the left has none.
  model: v2/models/urdf/orcahand_left.urdf
  names: [L-Carpals_719fff8c_to_TopTower-Model_4a80d30e]
  lines:
    v2/models/urdf/orcahand_left.urdf: [62]
- repository: osrf/car_demo
  commit: 06b0bff9ada1477232c18fa13551428f0dcdfea7
  mistake: The car faced along -y of base_link instead of along x.
  evidence: The front wheels are at negative y of the chassis, and ROS has x pointing forward.
  model: prius_description/urdf/prius.urdf
  names: [base_link_connection]
  lines:
    prius_description/urdf/prius.urdf: [38]
- repository: osrf/car_demo
  commit: eaba8367998a20413683e0d6a19bb4b91d229efb
  mistake: The wheel joints were 7 cm from the centres of the wheel spheres, so contact forces turned the steering.
  evidence: The collision spheres are offset by 0.07 in their links, and the joints are at the link origins.
  model: models/prius_hybrid/model.sdf
  names: [front_left_combined_joint, front_right_combined_joint, rear_left_wheel_joint, rear_right_wheel_joint]
  lines:
    models/prius_hybrid/model.sdf: [405, 421, 437, 444]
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
- repository: osrf/gazebo_models
  commit: 06eada861724e904ba1a71d6ff04a8b303def7fd
  mistake: Material scripts were written as bare text instead of inside a name element.
  evidence: The SDFormat schema gives script the children uri and name, and no text.
  model: pr2/model.sdf
  names: [head_tilt_link]
  lines:
    pr2/model-1_3.sdf: [600, 619, 655]
    pr2/model-1_4.sdf: [600, 619, 655]
    pr2/model.sdf: [599, 618, 654, 673]
- repository: osrf/gazebo_models
  commit: 07827342668bb88945c7eee0a56e80f20e3b6365
  mistake: The steering wheel mesh sat 35 mm to the side of the axis that it turns about.
  evidence: The submesh is centred and then moved along y, while the joint axis lies in the plane y = 0 of the link.
  model: polaris_ranger_xp900/model.sdf
  names: [steering_wheel]
  lines:
    polaris_ranger_xp900/model.sdf: [841, 861]
- repository: osrf/gazebo_models
  commit: 09b4d2ee9d7b42d5a47e2285f8c2a581bb677d96
  mistake: The steering wheel link gave velocity_decay a bare number.
  evidence: The SDFormat schema gives velocity_decay the children linear and angular, and no text.
  model: polaris_ranger_ev/model-1_3.sdf
  names: [steering_wheel]
  lines:
    polaris_ranger_ev/model-1_3.sdf: [506]
- repository: osrf/gazebo_models
  commit: 154ef804dfd3276005339a882677924049220e71
  mistake: The meshes were read from a model named iris_test.
  evidence: The repository has no such model, and the meshes are in iris/meshes.
  model: iris/model.sdf
  names: [base_link, rotor_0, rotor_1, rotor_2, rotor_3]
  lines:
    iris/model.sdf: [80, 396, 467, 538, 609]
- repository: osrf/lrauv
  commit: 76fac20456c35a2c5f1fd146d10775c4efb5b6c4
  mistake: The model loaded a JointPositionPlugin that the repository no longer had.
  evidence: No source file or CMake target in the repository provides that plugin.
  model: lrauv_description/models/tethys_equipped/model.sdf
  names: ['tethys::TethysJointPlugin']
  lines:
    lrauv_description/models/tethys_equipped/model.sdf: [102-104]
- repository: osrf/lrauv
  commit: 9b46cbe52d75e9280aba1d68d87a2332c754df08
  mistake: The buoyancy_engine link was defined twice.
  evidence: SDFormat needs unique link names in a model.
  model: lrauv_description/models/tethys/model.sdf
  names: [buoyancy_engine]
  lines:
    lrauv_description/models/tethys/model.sdf: [294-318]
- repository: osrf/servicesim
  commit: c415d7ebf3e2e6235b7d0fa91f9ed16981481c07
  mistake: A joint's name ends in a stray slash.
  evidence: The joint is named right_thigh_joint/, and its twin left_thigh_joint.
  model: servicebot_description/urdf/servicebot.urdf
  names: [right_thigh_joint/, right_thigh_joint]
  lines:
    servicebot_description/urdf/servicebot.urdf: [141]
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
- repository: osrf/vrx
  commit: 0009c0cdf99c3977fb60406b223e44987e7668e7
  mistake: The joint that locks the boat to the world named its parent link without the namespace prefix.
  evidence: The base link is named wamv/base_link, and no link is named base_link.
  model: wamv_gazebo/urdf/wamv_gazebo.urdf.xacro
  arguments: {locked: 'true'}
  names: [wamv_external_pivot_joint]
  lines:
    wamv_gazebo/urdf/wamv_gazebo.urdf.xacro: [74]
- repository: osrf/vrx
  commit: 05185eaaa73cf5c2201feaeb9f9aa021a267a35a
  mistake: The laser sensor was attached to a link named scan and published in a frame that does not exist.
  evidence: The macro makes one link, whose name ends in _link, and the robot has no link named scan.
  model: wamv_gazebo/urdf/wamv_gazebo_sensors.urdf.xacro
  names: [multibeam_sensor_lidar_wamv, multibeam_simulator]
  lines:
    wamv_gazebo/urdf/sensors/wamv_multibeam_laser.xacro: [19, 43]
- repository: osrf/vrx
  commit: 3d1ecfcdede5ce8588a5ba8442983ba740b583ac
  mistake: The GPS macro ignored its update_rate parameter and wrote a fixed rate.
  evidence: The macro declares update_rate and never uses it.
  model: vrx_urdf/wamv_gazebo/urdf/wamv_gazebo.urdf.xacro
  arguments: {gps_enabled: 'true'}
  names: [navsat]
  lines:
    vrx_urdf/wamv_gazebo/urdf/components/wamv_gps.xacro: [41]
- repository: osrf/vrx
  commit: 40a465e2445b7ac8ac1bfdfc7b97b252f4953a6d
  mistake: The ball shooter was attached to wamv/base_link whatever the namespace of the boat.
  evidence: The base link takes its name from the namespace argument, so with another namespace the parent is missing.
  model: wamv_gazebo/urdf/wamv_gazebo.urdf.xacro
  arguments: {ball_shooter_enabled: 'true', namespace: boat}
  names: [boat/ball_shooter_base_joint]
  lines:
    wamv_gazebo/urdf/ball_shooter/ball_shooter.xacro: [54]
- repository: pal-robotics/hey5_description
  commit: 1438fa9e454422999617e4b499723e7879861039
  mistake: The Gazebo settings use properties that are not defined.
  evidence: No file defines is_multiple or nsp.
  model: robots/hey5_test.urdf.xacro
  lines:
    gazebo/gazebo.urdf.xacro: [12-13]
- repository: pal-robotics/pal_gripper
  commit: 5814b2208545b51a5594fdd1f9e03a1c59d9e1ad
  mistake: The grasping frame is beside the gripper.
  evidence: The frame is 120 mm along x, but the finger meshes extend along negative z.
  model: pal_gripper_description/robots/gripper_test.urdf.xacro
  names: [gripper_grasping_frame_joint, gripper_grasping_frame]
  lines:
    pal_gripper_description/urdf/gripper.urdf.xacro: [131]
- repository: pal-robotics/pal_gripper
  commit: 8f3c7dca7ee1c59e90da92a655808d3ae6fd3a92
  mistake: The soft limits of the fingers are converted from degrees.
  evidence: The joints are prismatic, and 0.048 m is multiplied by deg_to_rad.
  model: pal_gripper_description/robots/gripper_test.urdf.xacro
  names: [gripper_right_finger_joint, gripper_left_finger_joint]
  lines:
    pal_gripper_description/urdf/gripper.urdf.xacro: [83-84, 123-124]
- repository: pal-robotics/pal_mjlab
  commit: d6c48d6f59e0b91ca92994aa4d1239fb3658e2fa
  mistake: The left forearm's collision shape points away from the arm.
  evidence: It is centred at x = 210 mm, but the mesh spans -155 to 44 mm and the right arm's shape runs to -300 mm.
  model: src/pal_mjlab/robots/pal_kangaroo/xmls/kangaroo_grippers.xml
  names: [arm_left_4_collision, arm_left_4_link]
  lines:
    src/pal_mjlab/robots/pal_kangaroo/xmls/kangaroo_grippers.xml: [97]
    src/pal_mjlab/robots/pal_kangaroo/xmls/kangaroo_hands.xml: [102, 221]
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
- repository: pal-robotics/reem_robot
  commit: 370862164c73e276a200c1e92649e5cf94ac9175
  mistake: One head link had an inertia of zero and the other had an inertia about twenty times too large.
  evidence: Both links have a mass, and comments beside them give the inertias computed from their sizes.
  model: reem_description/robots/reem_head.urdf.xacro
  names: [head_1_link, head_2_link]
  lines:
    reem_description/urdf/head/head.urdf.xacro: [33-34, 89-91]
- repository: pal-robotics/reemc_robot
  commit: 38e79bff59c76b7d1837e80847a32129aa694b44
  mistake: The hand's includes and meshes name another robot's package.
  evidence: The paths name reem_description, but the files are in reemc_description.
  model: reemc_description/robots/reemc_lower_body.urdf.xacro
  lines:
    reemc_description/urdf/hand/hand.urdf.xacro: [14-16, 81, 88, 112, 119, 143, 150, 179, 186, 227, 234]
- repository: pal-robotics/talos_robot
  commit: 125c0c0cf500e9f640329237fe26e5d2f48bed7a
  mistake: Mesh paths name a folder that does not exist.
  evidence: The meshes are in another folder.
  model: talos_description/robots/talos_lower_body.urdf.xacro
  names: [base_link]
  lines:
    talos_description/robots/talos_lower_body.urdf.xacro: [4, 15-16, 16-17, 27, 29, 31, 35, 37]
- repository: pal-robotics/talos_robot
  commit: 233a923b267f0c4b94515d803e5abe34b4c53c76
  mistake: The right hip has the left hip's yaw limits.
  evidence: The limits are not symmetric, and both joints have the same axis.
  model: tor_description/robots/tor_lower_body.urdf.xacro
  names: [leg_right_1_joint]
  lines:
    tor_description/urdf/leg/leg.urdf.xacro: [170-171, 171-172]
- repository: pal-robotics/talos_robot
  commit: 5dfc4b5be01c0428b15ea59af31aecb2c4cb953f
  mistake: The right wrist is the left one turned round, not its mirror image.
  evidence: The rest of the right arm mirrors the left.
  model: talos_description/robots/talos_full.urdf.xacro
  names: [arm_right_5_link, arm_right_5_joint, arm_right_7_link, gripper_right_base_link_joint]
  lines:
    talos_description/urdf/arm/wrist.urdf.xacro: [47, 54, 62, 65-69, 143, 151]
    talos_description/urdf/gripper/gripper_v2.urdf.xacro: [42]
- repository: pal-robotics/talos_robot
  commit: 92ab194d3d9e44d36340ad76e2ba273290d2d86e
  mistake: A joint limit has decimal commas in its expression.
  evidence: The expression cannot be evaluated.
  model: talos_description/robots/talos_full_v2.urdf.xacro
  lines:
    talos_description/urdf/arm/arm_v2.urdf.xacro: [72]
- repository: patrickelectric/bluerov_ros_playground
  commit: 1f619b7171e983984a2d0ad46b8f43b57c5c6f77
  mistake: The thruster links had x along the thrust, where the plugin pushes along z.
  evidence: The maps in the plugin make thr1 to thr4 horizontal and the others vertical, but their z axes say the opposite.
  model: model/BlueRov2.urdf.xacro
  names: [thr1, thr2, thr3, thr4, thr5, thr6]
  lines:
    model/BlueRov2.urdf.xacro: [120-125]
- repository: personalrobotics/ada
  commit: a6ca4cd395bcce81b02ddefb70f0fb98ac3f3b93
  mistake: The fingertips mimic a joint that does not exist.
  evidence: They name Finger_1_Proximal_Joint, but the joints are f1 and f2.
  model: ada_description/robots/mico-modified.urdf
  names: [Finger_1_Distal_Joint, Finger_2_Distal_Joint, Finger_1_Proximal_Joint]
  lines:
    ada_description/robots/mico-modified.urdf: [545, 562, 567, 682, 699, 704]
- repository: personalrobotics/ada_ros2
  commit: c622f562296960ec000e16171090e6bac1b72471
  mistake: The stabilizer's mesh is not found.
  evidence: The model names cameraStabilizer.stl, but the file is spelled cameraStablizer.stl.
  model: ada_description/urdf/camera/camera_standalone.xacro
  names: [stabilizer, stabilizer_to_enclosureTop]
  lines:
    ada_description/urdf/camera/camera.xacro: [36, 54, 56-57, 62]
- repository: personalrobotics/herb_description
  commit: 262238518df4b8eee2789a71a6855553a0149c96
  mistake: The hand's collision meshes are shifted from its visuals.
  evidence: The visuals have an origin, and the collisions of the same links have none.
  model: robots/bh282_standalone.urdf.xacro
  names: [/hand_base, /perception_palm, /finger0_0, /finger1_0]
  lines:
    robots/bh282.urdf.xacro: [27-28, 57-58, 92-93, 204-205]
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
- repository: project-march/march
  commit: 108de595696e397d9e08efa9e7610094265fbabd
  mistake: A stray letter stands between the elements.
  evidence: The text z stands directly in the robot element.
  model: march_description/urdf/march4.xacro
  lines:
    march_description/urdf/march4.xacro: [46]
- repository: project-march/march
  commit: 1e766517583e16e3ddc2ca860285430be70b275f
  mistake: An argument is used that is not declared.
  evidence: The file reads ground_gait, but has no xacro:arg for it.
  model: march_description/urdf/march4.xacro
  lines:
    march_description/urdf/march4.xacro: [7]
- repository: project-march/march
  commit: 614b2729e1d3d8f6f010c4aad6ea20c4d17a5b9f
  mistake: The right hip's lower limit is above its upper limit.
  evidence: The negated limits give a lower limit of 20 degrees and an upper limit of -15 degrees.
  model: march_description/urdf/march-iv.xacro
  names: [right_hip_aa]
  lines:
    march_description/urdf/march-iv.xacro: [82, 127]
- repository: project-march/march
  commit: ca51247374cacdc9eea444a8bcdd353ea39d22de
  mistake: The meshes are scaled a million times too large.
  evidence: The meshes have a scale of 1150 on links that are less than a metre long.
  model: march_description/urdf/march4.xacro
  names: [hip_base, hip_aa_frame_left_side, upper_leg_left, lower_leg_left, ankle_plate_left, hip_aa_frame_right_side,
    upper_leg_right, lower_leg_right, ankle_plate_right]
  lines:
    march_description/urdf/march4.xacro: [197, 229, 231, 270, 300, 330, 373, 375, 414, 445, 475]
- repository: ridgeback/ridgeback
  commit: 0fbc2a52231d11c0c2e2128d000228d2a0d01e4e
  mistake: The chassis's collision box is too low by half its height.
  evidence: The visual mesh is above the origin, and the box reaches below the wheels.
  model: ridgeback_description/urdf/ridgeback.urdf.xacro
  names: [chassis_link]
  lines:
    ridgeback_description/urdf/ridgeback.urdf.xacro: [12, 152]
- repository: ridgeback/ridgeback
  commit: bfdaa0552efe5d60ca16a50e38a9c82006f230f0
  mistake: The front and rear covers are swapped.
  evidence: The mesh of the link named front lies at negative x.
  model: ridgeback_description/urdf/ridgeback.urdf.xacro
  names: [front_cover_link, rear_cover_link]
  lines:
    ridgeback_description/urdf/ridgeback.urdf.xacro: [128, 175, 191]
- repository: rm-controls/rm_description
  commit: 120505fe9caf4649a536917b417d2a15fc43313b
  mistake: The IMU's inertia is far too large for its mass.
  evidence: A small box of 1 g has moments of 0.0001 kg m^2.
  model: urdf/hero/hero.urdf.xacro
  names: [gimbal_imu]
  lines:
    urdf/balance/balance.urdf.xacro: [10-11]
    urdf/common/imu.urdf.xacro: [14, 16]
- repository: rm-controls/rm_description
  commit: 19bd313914b2c5a6fd35baf783abb7550f62124c
  mistake: The robot has another robot's name and shooter transmission.
  evidence: The file for standard4 says standard3, and includes a file of standard3 although it has its own.
  model: urdf/standard4/standard4.urdf.xacro
  lines:
    urdf/standard4/standard4.urdf.xacro: [2, 34]
- repository: rm-controls/rm_description
  commit: b1cc4086b771a201a271a4eff3394cc9ff9bc8db
  mistake: A coordinate is not a number.
  evidence: The origin holds -0.068.666.
  model: urdf/rmua/rmua.urdf.xacro
  names: [trigger_joint]
  lines:
    urdf/rmua/shooter.urdf.xacro: [44]
- repository: robin-shaun/XTDrone
  commit: 37e3ae13be9cf1bc25fc199be0baa899cdbe16f0
  mistake: The scanner's mesh is looked for in a model that the repository lacks.
  evidence: The path names hokuyo, but the mesh is in this model's own folder, hokuyo_lidar.
  model: sitl_config/models/hokuyo_lidar/model.sdf
  names: [link]
  lines:
    sitl_config/models/hokuyo_lidar/model.sdf: [27, 71]
- repository: roboticslab-uc3m/teo-gazebo-models
  commit: ce6df6de77f0e5962547074318833019d3b58cae
  mistake: The knees and ankles are 92 mm too high.
  evidence: The thigh's mesh reaches 375 mm below the hip, but the knee is only 238 mm below it.
  model: teo/teo.sdf
  names: [FrontalLeftKnee_link, FrontalRightKnee_link, FrontalLeftAnkle_link, FrontalRightAnkle_link, SagittalLeftAnkle_link,
    SagittalRightAnkle_link]
  lines:
    teo/leftLeg/leftLeg.sdf: [111, 146, 181]
    teo/rightLeg/rightLeg.sdf: [111, 146, 181]
    teo/teo.sdf: [58-60]
    world.sdf: [11, 13]
- repository: robotology/cer-sim
  commit: 424a7a62a1feba3cf84664653d2c0e5e7b1b2963
  mistake: A plugin names a configuration file that does not exist.
  evidence: The file worldInterface.ini is in the model cer, not in cer_low_res.
  model: cer-gazebo/cer/cer.sdf
  names: [world_interface]
  lines:
    cer-gazebo/cer/cer.sdf: [1970]
- repository: robotology/cer-sim
  commit: 8677ca6644d46e43e39a55fbe06cbc8dd2bcc144
  mistake: The drive wheels have position limits.
  evidence: The wheel joints stop after 17.4 rad in each direction.
  model: cer-gazebo/cer/cer.sdf
  names: [mobile_base_l_wheel, mobile_base_r_wheel]
  lines:
    cer-gazebo/cer/cer.sdf: [114-116, 177-179]
    cer-gazebo/cer_low_res/cer_low_res.sdf: [114-115, 177-178]
- repository: robotology/cer-sim
  commit: c824e10aa90451317949bf31045115d9b841b4dc
  mistake: The file has a stray closing tag.
  evidence: A plugin element is closed that was not opened.
  model: cer-gazebo/cer/cer.sdf
  lines:
    cer-gazebo/cer/cer.sdf: [1254-1255]
- repository: robotology/human-gazebo
  commit: 2055dc06cb9f61203deb35ba4c052314e74bafc1
  mistake: The right hand is three times as heavy as the left.
  evidence: It weighs 0.99 kg, and the left hand 0.33 kg.
  model: humanSubject05/humanSubject05_48dof.urdf
  names: [RightHand]
  lines:
    humanSubject05/humanSubject05_48dof.urdf: [341, 344]
    humanSubject05/humanSubject05_66dof.urdf: [457, 460]
- repository: robotology/icub-gazebo
  commit: 0e7eb5b319b5afe3a85404cbdcdac65bae4dfc89
  mistake: Part of a link was deleted by accident.
  evidence: The tags of the link l_hip_1 do not match.
  model: icub/icub.sdf
  lines:
    icub/icub.sdf: [45-46]
- repository: robotology/icub-gazebo
  commit: 9cc03597163a74e894614da8a63b28edd1a2e4f2
  mistake: The joint to the world names a link that does not exist.
  evidence: The joint says icub::root_link, but the included model is named iCub.
  model: icub_fixed/icub_fixed.sdf
  names: [fixed to ground]
  lines:
    icub_fixed/icub_fixed.sdf: [3, 11]
- repository: robotology/icub-gazebo
  commit: ace6ed9724d0cb0c6648fab1e69fa091f981acd5
  mistake: The hip roll limits have the wrong sign.
  evidence: Each leg may swing 119 degrees inward through the other, and only 17 degrees outward.
  model: icub/icub.sdf
  names: [l_hip_roll, r_hip_roll]
  lines:
    icub/icub.sdf: [129-130, 557-558]
- repository: robotology/icub-models
  commit: 0a00225459d35eb45e8be676388ee906c4dc2cb1
  mistake: A finger link uses its visual mesh for collisions.
  evidence: The other finger links use a col_ mesh, and this one uses the full_ mesh.
  model: iCub_manual/robots/iCubGazeboV2_5_visuomanip/model.urdf
  names: [l_hand_little_1]
  lines:
    iCub_manual/robots/iCubGazeboV2_5_visuomanip/model.urdf: [2356]
- repository: robotology/icub-models
  commit: 3aa5bba98cad4034d1de660d62e82e93d78fc3f4
  mistake: Leg joints turn the wrong way, and the ankles cannot pitch.
  evidence: Both ankle pitch joints have equal lower and upper limits.
  model: iCub_creo2urdf/robots/iCubGazeboV2_10/model.urdf
  names: [r_hip_roll, r_hip_yaw, r_knee, r_ankle_pitch, r_ankle_roll, l_hip_roll, l_hip_yaw, l_knee, l_ankle_pitch, l_ankle_roll]
  lines:
    iCub_creo2urdf/creo2urdf/data/iCubGazeboV2_10.yaml: [1158-1160, 1162]
    iCub_creo2urdf/robots/iCubGazeboV2_10/model.urdf: [129, 192, 225, 258, 261, 291, 351, 414, 447, 480, 483, 513]
- repository: ros-controls/gazebo_ros2_control
  commit: 934621ee236dc9b32350b113c6b42a894bfbf092
  mistake: The group controllers were given command_interfaces and state_interfaces, which they do not read.
  evidence: The joint group effort and velocity controllers take only a list of joints.
  model: gazebo_ros2_control_demos/urdf/test_cart_effort.xacro.urdf
  names: [effort_controllers]
  lines:
    gazebo_ros2_control_demos/config/cartpole_controller_effort.yaml: [15-20]
    gazebo_ros2_control_demos/config/cartpole_controller_velocity.yaml: [18-22]
- repository: ros-controls/gazebo_ros2_control
  commit: c915939bfc13a43b2ab0e30029725f6c8023f3ca
  mistake: The drive controller used base_link as its base frame.
  evidence: The robot has no base_link, and its root link is named chassis.
  model: gazebo_ros2_control_demos/urdf/test_diff_drive.xacro.urdf
  names: [diff_drive_base_controller]
  lines:
    gazebo_ros2_control_demos/config/diff_drive_controller.yaml: [27]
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
- repository: ros-industrial/abb
  commit: 1193dc66f1b2c93248ac456c2cab27b95a8f29b9
  mistake: MoveIt's velocity limits differ from the URDF's.
  model: abb_common/urdf/irb_2400.xacro
  names: [joint_1, joint_2, joint_3, joint_4, joint_5, joint_6]
  lines:
    irb_2400_moveit_config/config/joint_limits.yaml: [4, 9, 14, 19, 24, 29]
- repository: ros-industrial/abb
  commit: 395844513bc5a917a7b2e2429c45bfedefabc084
  mistake: An include has the wrong path.
  model: abb_common/urdf/irb_2400.xacro
  lines:
    abb_common/urdf/irb_2400.xacro: [4]
- repository: ros-industrial/abb
  commit: 7016ee10b90c338e30194a81c569d6b5991539e9
  mistake: Parents and children lack the macro's prefix.
  model: abb_common/urdf/irb_2400.xacro
  names: [joint_1, joint_2, joint_3, joint_4, joint_5, joint_6]
  lines:
    abb_common/urdf/irb_2400_macro.xacro: [171, 173, 193, 195, 215, 217, 237, 239, 259, 261, 281, 283, 299-300]
- repository: ros-industrial/abb
  commit: a061f48ca049439b77c241b2ce85665a1dc5acfa
  mistake: An element is not closed.
  model: abb_common/urdf/irb_6640.xacro
  lines:
    abb_common/urdf/irb_6640_macro.xacro: [156]
- repository: ros-industrial/abb
  commit: e0fb746f17d983d5f3a0d8a42e91d1896c8d2442
  mistake: The z axis of tool0 does not point out of the flange.
  model: abb_common/urdf/irb_2400.xacro
  names: [joint_6-tool0, tool0]
  lines:
    abb_common/urdf/irb_2400.urdf: [180]
    abb_common/urdf/irb_2400_macro.xacro: [301]
    abb_common/urdf/irb_5400.urdf: [179]
    abb_common/urdf/irb_5400_macro.xacro: [196]
    abb_common/urdf/irb_6640.urdf: [181]
    abb_common/urdf/irb_6640_macro.xacro: [202]
- repository: ros-industrial/abb
  commit: f5146e2109073393cd320eca95925e1042086f8e
  mistake: A joint has no child.
  model: abb_common/urdf/irb_6640.xacro
  names: [joint_1, link_1]
  lines:
    abb_common/urdf/irb_6640_macro.xacro: [156-157]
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
- repository: ros-industrial/motoman
  commit: 3ed27482addd16cdbbc779adf3864aa91b80c65b
  mistake: A macro has another robot's name.
  model: motoman_sia10f_support/urdf/sia10f.xacro
  lines:
    motoman_sia10f_support/urdf/sia10f_macro.xacro: [3]
- repository: ros-industrial/motoman
  commit: 6c89ebfa999aa750df9e215097563ce29f5e34db
  mistake: The safety controllers have soft limits of zero.
  model: motoman_sia5d_support/urdf/sia5d.xacro
  names: [joint_s, joint_l, joint_e, joint_u, joint_r, joint_b, joint_t]
  lines:
    motoman_sia5d_support/urdf/sia5d.urdf: [43, 65, 87, 109, 131, 153, 175]
    motoman_sia5d_support/urdf/sia5d_macro.xacro: [45, 69, 93, 117, 141, 165, 189]
- repository: ros-industrial/motoman
  commit: 9bf25eae1b495fd9ccacb904d93f82c959227582
  mistake: The rotation of tool0 uses a rounded pi.
  model: motoman_sia10f_support/urdf/sia10f.xacro
  names: [joint_tool0, tool0]
  lines:
    motoman_sia10f_support/urdf/sia10f_macro.xacro: [186]
    motoman_sia20d_support/urdf/sia20d_macro.xacro: [188]
- repository: ros-industrial/motoman
  commit: b3df2d0de66e1fcc222ce8c3c2220c6676ee50a4
  mistake: The flange has the orientation of tool0.
  model: motoman_gp4_support/urdf/gp4.xacro
  names: [joint_6_t-flange, flange-tool0, flange]
  lines:
    motoman_gp4_support/urdf/gp4_macro.xacro: [148, 156]
- repository: ros-industrial/robotiq
  commit: 0a73140cca9ce60aadd811b5869e2831ba5b1963
  mistake: The collision mesh of each finger's base is misplaced.
  evidence: The visual of the same part has another origin.
  model: robotiq_s_model_visualization/cfg/s-model_articulated.xacro
  names: [finger_1_link_0, finger_2_link_0, finger_middle_link_0]
  lines:
    robotiq_s_model_visualization/cfg/s-model_finger_articulated_macro.xacro: [23]
- repository: ros-industrial/robotiq
  commit: 74f4423b739280007ad1364073d1c680ca79fd40
  mistake: Mimic joints are driven outside their limits.
  evidence: They follow a positive range with a multiplier of -1, and their lower limit is zero.
  model: robotiq_2f_140_gripper_visualization/urdf/robotiq_arg2f_140_model.xacro
  names: [left_inner_knuckle_joint, left_inner_finger_joint, right_outer_knuckle_joint, right_inner_knuckle_joint, right_inner_finger_joint]
  lines:
    robotiq_2f_140_gripper_visualization/urdf/robotiq_arg2f_140_model_macro.xacro: [168, 179, 212]
- repository: ros-industrial/robotiq
  commit: 7f0897f834ec86399472af90333511699aac73bb
  mistake: A joint's name and its mimic lack the prefix.
  evidence: Every other name in the macro has it.
  model: robotiq_arg2f_model_visualization/urdf/robotiq_arg2f_140_model.xacro
  names: [right_outer_knuckle_joint]
  lines:
    robotiq_arg2f_model_visualization/urdf/robotiq_arg2f_140_model_macro.xacro: [174, 180]
- repository: ros-industrial/staubli
  commit: 5d7bcf180a60860262714930e75a62f0764cf495
  mistake: A joint is defined twice.
  evidence: A link can have only one parent joint.
  model: staubli_rx160_support/urdf/rx160.xacro
  names: [joint_6-tool0, tool0]
  lines:
    staubli_rx160_support/urdf/rx160_macro.xacro: [214-218]
    staubli_rx160_support/urdf/rx160l_macro.xacro: [214-218]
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
- repository: ros-naoqi/nao_robot
  commit: abb8c8889e985921767052ab16719f7110732280
  mistake: Two digits are swapped in the origin of the right hand.
  model: nao_description/urdf/naoV33_generated_urdf/nao_robot.xacro
  names: [RHand]
  lines:
    nao_description/urdf/naoV33_generated_urdf/nao_arms.xacro: [170]
    nao_description/urdf/naoV40_generated_urdf/nao_arms.xacro: [170]
    nao_description/urdf/naoV50_generated_urdf/nao_arms.xacro: [170]
- repository: ros-naoqi/nao_robot
  commit: c0ccabf489d4a739422925c230cbf71548d6de3b
  mistake: A sensor of the left foot publishes in a frame of the right foot.
  model: nao_description/urdf/naoV32_generated_urdf/nao_robot.xacro
  names: [LFsrFL_frame, RFsrFL_frame]
  lines:
    nao_description/urdf/naoV32_generated_urdf/naoGazebo.xacro: [695, 870]
    nao_description/urdf/naoV33_generated_urdf/naoGazebo.xacro: [695, 870]
    nao_description/urdf/naoV40_generated_urdf/naoGazebo.xacro: [695, 870]
    nao_description/urdf/naoV50_generated_urdf/naoGazebo.xacro: [695, 870]
- repository: ros-navigation/nav2_minimal_turtlebot_simulation
  commit: 0ae809337996f29b80df97959aaeebac20136269
  mistake: The caster spheres were 1 mm too small, so the robot and its lidar stood tilted.
  evidence: The drive wheels reach down to z = -0.010 and the casters only to z = -0.009.
  model: nav2_minimal_tb3_sim/urdf/gz_waffle.sdf.xacro
  names: [caster_back_right_link, caster_back_left_link]
  lines:
    nav2_minimal_tb3_sim/urdf/gz_waffle.sdf.xacro: [302, 336]
- repository: ros-navigation/nav2_minimal_turtlebot_simulation
  commit: 7371c8065cb11a250ab89c39380e54d548808c33
  mistake: The mesh paths pointed at the models folder, where there are no meshes.
  evidence: The files are in models/turtlebot3_model/meshes.
  model: nav2_minimal_tb3_sim/urdf/turtlebot3_waffle.urdf
  names: [base_link, wheel_left_link, wheel_right_link, base_scan, camera_link]
  lines:
    nav2_minimal_tb3_sim/urdf/turtlebot3_waffle.urdf: [63, 95, 127, 212, 243]
    nav2_minimal_tb3_sim/urdf/turtlebot3_waffle_gps.urdf: [63, 95, 127, 219, 250]
- repository: ros-navigation/nav2_minimal_turtlebot_simulation
  commit: 95f7a1f8c48b019eb42ce61db650ef69b07b6f91
  mistake: The IMU link had no joint, so it fell away from the robot.
  evidence: No joint in the file names imu_link.
  model: nav2_minimal_tb3_sim/urdf/gz_waffle.sdf.xacro
  names: [imu_link]
  lines:
    nav2_minimal_tb3_sim/urdf/gz_waffle.sdf.xacro: [457]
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
- repository: ros-simulation/gazebo_ros_demos
  commit: 9c529e161e85be017d1e04868aa43c60fbc30098
  mistake: The camera published images in its body frame and with a stereo baseline of 7 cm.
  evidence: ROS expects z to point forward in an image frame, and a single camera has no baseline.
  model: rrbot_description/urdf/rrbot.xacro
  names: [camera_controller, camera_link]
  lines:
    rrbot_description/urdf/rrbot.gazebo: [105-106]
    rrbot_description/urdf/rrbot.xacro: [185]
- repository: ros/urdf_tutorial
  commit: 1f62f9f117481faf52b3f539f7dd62f83c766a36
  mistake: The head's joint has no axis, so it turns about x.
  model: urdf/06-flexible.urdf
  names: [head_swivel]
  lines:
    urdf/06-flexible.urdf: [237-238]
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
- repository: rt-net/sciurus17_ros
  commit: 4f31643ca1c4b706e2791bb4627a6a77782af17b
  mistake: The mimic fingers turn the wrong way.
  evidence: A multiplier of -1 drives them outside their limits.
  model: sciurus17_description/urdf/sciurus17.urdf.xacro
  names: [r_hand_mimic_joint, l_hand_mimic_joint]
  lines:
    sciurus17_description/urdf/sciurus17_left_hand.xacro: [78]
    sciurus17_description/urdf/sciurus17_right_hand.xacro: [79]
- repository: rt-net/sciurus17_ros
  commit: fcb3191abc5bd32ac609258dddf0515416958e42
  mistake: The meshes of two links are mirrored.
  evidence: Each side has its own mesh, and the scale has a negative determinant.
  model: sciurus17_description/urdf/sciurus17.urdf.xacro
  names: [r_link2, l_link2]
  lines:
    sciurus17_description/urdf/sciurus17_left_arm.xacro: [76, 83]
    sciurus17_description/urdf/sciurus17_right_arm.xacro: [76, 83]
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
- repository: stereolabs/zed-ros2-wrapper
  commit: 218238e6bfb21d99342f2a8f39e8d554fc8f67a6
  mistake: The mesh paths name a package that does not exist.
  evidence: The paths name stereolabs_zed, but the meshes are in zed_wrapper.
  model: zed_wrapper/urdf/zed.urdf
  names: [zed_camera_center]
  lines:
    zed_wrapper/params/zed.yaml: [8-9]
    zed_wrapper/params/zed2.yaml: [9-10]
    zed_wrapper/params/zedm.yaml: [9-10]
    zed_wrapper/urdf/zed.urdf: [35]
    zed_wrapper/urdf/zed2.urdf: [35]
    zed_wrapper/urdf/zedm.urdf: [35]
- repository: stereolabs/zed-ros2-wrapper
  commit: 6d06bccc26eba682d98bc20d50fa80268c045aa3
  mistake: The collision mesh lacks the offset of the visual mesh.
  evidence: The visual and the collision use one mesh, but only the visual has an origin.
  model: zed_wrapper/urdf/zed_descr.urdf.xacro
  arguments: {camera_model: zed2i}
  names: [zed_camera_center]
  lines:
    zed_wrapper/urdf/zed_macro.urdf.xacro: [90-91]
- repository: strands-project/scitos_common
  commit: c8cf4e1a7392ab93710aa685e5a4d44813e6cb00
  mistake: The frames of the head camera were upside down.
  evidence: The z axis of the camera link points down and the y axis of its optical frames points up, against REP 103.
  model: scitos_description/urdf/scitos.xacro
  names: [head_xtion_link]
  lines:
    scitos_description/urdf/scitos.xacro: [239, 375, 382]
    scitos_description/urdf/scitos_calibration.xacro: [24]
- repository: trieschlab/MIMo
  commit: 0f0d7b35b99d30e6478a5105b5b4aefc7b86b101
  mistake: A motor has an empty gear.
  evidence: The gear attribute of the right fingers holds no number.
  model: mimoEnv/assets/Sample_Scene.xml
  names: [right_fingers]
  lines:
    mimoEnv/assets/MIMo_meta.xml: [161]
- repository: tu-darmstadt-ros-pkg/hector_quadrotor
  commit: 55977fc0f6dfa722fd7506795c98a730d828862e
  mistake: An include names a package that does not exist.
  evidence: The file is in the robot's own package.
  model: hector_quadrotor_urdf/urdf/quadrotor.urdf.xacro
  lines:
    hector_quadrotor_urdf/urdf/quadrotor.urdf.xacro: [9]
- repository: tu-darmstadt-ros-pkg/hector_quadrotor
  commit: d020f0afcb08d13728fc82a1bec5f24618f66062
  mistake: Stray text precedes the XML declaration.
  evidence: The file is not well-formed XML.
  model: hector_quadrotor_urdf/urdf/quadrotor.urdf.xacro
  lines:
    hector_quadrotor_urdf/urdf/quadrotor_base.urdf.xacro: [1]
- repository: tu-darmstadt-ros-pkg/hector_quadrotor
  commit: db3291428c34dfeccff1fdaf60c08346cf9e1100
  mistake: The mesh files do not exist.
  evidence: The mesh folder has only quadrotor_base.dae.
  model: hector_quadrotor_urdf/urdf/quadrotor.urdf.xacro
  names: [base_link]
  lines:
    hector_quadrotor_urdf/urdf/quadrotor_base.urdf.xacro: [24, 35, 41]
- repository: tu-darmstadt-ros-pkg/hector_tracked_vehicles_common
  commit: d0eca0ef57a9009d398b17b43c78421d95304a8f
  mistake: The drive plugin was given its command topic in a tag named topicName, which it does not read.
  evidence: The multi-wheel drive plugin names that parameter commandTopic.
  model: hector_tracked_vehicles_description/urdf/jasmine_ugv_standalone.urdf.xacro
  names: [diffdrive_plugin_multiwheel]
  lines:
    hector_tracked_vehicles_description/urdf/jasmine_ugv_base.urdf.xacro: [126]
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
- repository: turtlebot/turtlebot
  commit: f2b9862ff44b84beede25c1dc3bb4a0e621227f2
  mistake: A closing tag lacks its slash.
  model: turtlebot_description/urdf/turtlebot.urdf.xacro
  lines:
    turtlebot_description/urdf/gazebo.urdf.xacro: [49]
- repository: turtlebot/turtlebot_arm
  commit: cb9b35447af31e02f43b02df117f46366b1dce91
  mistake: The gripper's collision boxes do not fit its fingers.
  evidence: The finger's mesh measures 23 by 23 by 37 mm, and its box 36 by 28 by 4 mm.
  model: turtlebot_arm_description/urdf/pincher_arm.urdf.xacro
  names: [gripper_finger_base_link, gripper_active_link, gripper_active2_link]
  lines:
    turtlebot_arm_description/urdf/arm_hardware.xacro: [323, 350]
    turtlebot_arm_description/urdf/pincher_gripper.xacro: [27, 38]
- repository: uf-mil/mil
  commit: 5094dd95c6c41d681016b97c18178b004ec96ea6
  mistake: The robot has the name of another robot.
  evidence: The file is for sub9, but it names the robot sub8, as sub8's own file does.
  model: SubjuGator/simulation/sub8_gazebo/urdf/sub9.urdf.xacro
  lines:
    SubjuGator/simulation/sub8_gazebo/urdf/sub9.urdf.xacro: [2]
- repository: umrover/mrover-ros
  commit: 72809d5c79bd3aa51b0d564d67645b32d4d1d39f
  mistake: A mesh's name has the wrong case.
  evidence: The model names ZED2i.dae, but the file is zed2i.dae.
  model: rover_description/rover.xacro
  names: [camera_link]
  lines:
    rover_description/rover.xacro: [151]
    rover_description/rover_gazebo_plugins.xacro: [100-105, 141-142, 173-174]
- repository: unitreerobotics/unitree_mujoco
  commit: f6266b80e5909dcd18243159f0fa1bad1b154cf3
  mistake: Attributes have no space between them.
  evidence: The file is not well-formed XML.
  model: data/a1/xml/a1.xml
  lines:
    data/a1/xml/a1.xml: [179, 181]
    data/aliengo/xml/aliengo.xml: [180, 182]
    data/go1/xml/go1.xml: [189, 191]
    data/laikago/xml/laikago.xml: [172, 174]
- repository: unitreerobotics/unitree_ros
  commit: 1d86ed7a95f14dc863c6b6ebcb210b40067e109a
  mistake: The mesh folder does not exist.
  model: robots/h1_description/mjcf/h1_with_hand.xml
  lines:
    robots/h1_description/mjcf/h1_with_hand.xml: [2]
- repository: unitreerobotics/unitree_ros
  commit: 202c59879872d0c8d61ab20b93eaedd9ec04b144
  mistake: The left wrist has six times the effort limit of the right one.
  model: robots/h2_description/H2.urdf
  names: [left_wrist_yaw_joint]
  lines:
    robots/h2_description/H2.urdf: [698]
- repository: unitreerobotics/unitree_ros
  commit: 7ef10ea4c7bff1bbf684d52efd0afeb9dd6bad02
  mistake: The hips' collision meshes hit their neighbours.
  model: robots/h1_description/urdf/h1_with_hand.urdf
  names: [left_hip_yaw_link, right_hip_yaw_link]
  lines:
    robots/h1_description/urdf/h1_with_hand.urdf: [75-76, 78-79, 365-366, 368-369]
    robots/h1_description/urdf/h1_with_hand_isaacgym.urdf: [75-76, 78-79, 365-366, 368-369]
- repository: uos/katana_driver
  commit: c313fb3a388809296bc70ee83ec8f9cdd289dfb9
  mistake: The Katana 400 has the name of the Katana 300 and includes its arm.
  evidence: The files are named for the 400, and the 400 has an arm file of its own.
  model: katana_description/urdf/katana_400_6m180_with_controlbox.urdf.xacro
  lines:
    katana_description/urdf/katana_400_6m180.urdf.xacro: [7]
    katana_description/urdf/katana_400_6m180_with_controlbox.urdf.xacro: [4, 7]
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
- repository: upkie/upkie_description
  commit: b0daf499395be0b889eaebbd897a5fce64a6e87f
  mistake: A material's name is misspelt, and an inertial has no mass.
  model: urdf/upkie_camera.urdf
  names: [camera, light_grey]
  lines:
    urdf/upkie_camera.urdf: [145, 153-154, 160]
    xacro/torso.xacro: [110, 118-119, 124]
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
- repository: utra-robosoccer/soccerbot
  commit: 16a3a6617f2550758e591f59ffd0fcaeade453c1
  mistake: The collision boxes of the legs were a quarter turn away from their meshes.
  evidence: The left foot mesh is 70 mm along x and 90 mm along z, and its box is 90 mm along x and 70 mm along z.
  model: src/soccer_description/models/soccerbot/model.urdf
  names: [left_foot]
  lines:
    src/soccer_description/models/soccerbot/model.urdf: [93, 95, 112, 131, 150, 169, 207, 245, 264, 283, 298, 302, 336,
      340, 537, 575, 583]
- repository: utra-robosoccer/soccerbot
  commit: 2f7b78ea05f3c7f8492d8a96aabe7ba7178897ca
  mistake: The material black was defined twice.
  evidence: URDF needs unique material names.
  model: soccer_description/models/soccerbot.xacro
  names: [black]
  lines:
    soccer_description/models/parameters.xacro: [44-46]
- repository: utra-robosoccer/soccerbot
  commit: 78faca9154297d9f524d3e23a2dc711a552fc6b4
  mistake: The left and right arms and legs had each other's names.
  evidence: The limbs named right are at positive y, which is the left side in ROS.
  model: soccer_description/models/soccerbot.xacro
  names: [right_bicep, right_forearm, left_bicep, left_forearm, right_hip_side, right_hip_front, right_thigh, right_calve,
    right_ankle, right_foot, left_hip_side, left_hip_front, left_thigh, left_calve, left_ankle, left_foot]
  lines:
    soccer_description/models/robot.xacro: [35-38]
- repository: utra-robosoccer/soccerbot
  commit: b7e075d072cf14c47d6e051e9a51270333d05d01
  mistake: The IMU was attached to the torso by a continuous joint instead of a fixed one.
  evidence: The child is only the IMU, and the same joint is fixed on the sister robot bez1.
  model: bez2_description/urdf/bez2.xacro
  names: [torso_imu]
  lines:
    bez2_description/urdf/bez2.xacro: [602]
- repository: uuvsimulator/uuv_simulator
  commit: 30413ef406bd6979bd5e3f6ad27ac7a6595ade20
  mistake: The hull and propeller meshes were read from a folder named mesh.
  evidence: The package keeps those files in a folder named meshes.
  model: uuv_descriptions/robots/rexrov_default.xacro
  names: [rexrov/base_link, rexrov/thruster_0, rexrov/thruster_1, rexrov/thruster_2, rexrov/thruster_3, rexrov/thruster_4,
    rexrov/thruster_5, rexrov/thruster_6, rexrov/thruster_7]
  lines:
    uuv_descriptions/urdf/rexrov_actuators.xacro: [19]
    uuv_descriptions/urdf/rexrov_base.xacro: [35-36]
- repository: uuvsimulator/uuv_simulator
  commit: 4bc9a9f8089b4309eadb17d6aede1edaf325c3ae
  mistake: The plugins named libraries without the uuv_ prefix, which the repository no longer built.
  evidence: CMakeLists.txt builds uuv_underwater_object_ros_plugin and uuv_thruster_ros_plugin.
  model: uuv_gazebo_plugins/uuv_gazebo_ros_plugins/test/models/thrusters/model.xacro
  names: [uuv_plugin]
  lines:
    uuv_gazebo_plugins/uuv_gazebo_ros_plugins/test/models/default_fossen_vehicle/model.xacro: [28]
    uuv_gazebo_plugins/uuv_gazebo_ros_plugins/test/models/sphere_vehicle/model.xacro: [28]
    uuv_gazebo_plugins/uuv_gazebo_ros_plugins/test/models/thrusters/model.xacro: [32]
    uuv_gazebo_plugins/uuv_gazebo_ros_plugins/urdf/fin_snippets.xacro: [43, 102]
    uuv_gazebo_plugins/uuv_gazebo_ros_plugins/urdf/misc.xacro: [6, 15]
    uuv_gazebo_plugins/uuv_gazebo_ros_plugins/urdf/thruster_snippets.xacro: [115]
- repository: uuvsimulator/uuv_simulator
  commit: 86ede012f5772bda52f37d65ef145b6089444295
  mistake: The optical link of the camera had a mass and an inertia of zero.
  evidence: Its inertia is computed from a box of size zero, and the link hangs on a revolute joint.
  model: uuv_descriptions/models/rexrov/robots/rexrov_default.xacro
  names: [rexrov/camera_link_optical, rexrov/cameraright_link_optical, rexrov/cameraleft_link_optical]
  lines:
    uuv_sensor_plugins/uuv_sensor_plugins_ros/urdf/camera_snippets.xacro: [93]
- repository: uuvsimulator/uuv_simulator
  commit: c8b1fd74203ac4e70f6527ce2b8da6389aa6d0cd
  mistake: The robot did not include the file that defines its hydrodynamic model.
  evidence: xacro stops because the macro rexrov_hydro_model is unknown.
  model: uuv_descriptions/models/rexrov/robots/rexrov_oberon_dummy.xacro
  lines:
    uuv_descriptions/models/rexrov/robots/rexrov_oberon_dummy.xacro: [23]
- repository: vikashplus/fetch_sim
  commit: 7f6d25ae8a6f5778379a48fa60c17d685075e64d
  mistake: The shoulder collided with the torso inside its own range of motion, and the pair was not excluded.
  evidence: MuJoCo finds contacts between the two bodies near both ends of the shoulder pan range.
  model: fetch_pole.xml
  names: [shoulder_lift_link, torso_lift_link]
  lines:
    assets/asset.xml: [43]
- repository: xArm-Developer/xarm_ros2
  commit: 02bf5f1bb07a3dad8f477b5ddc0ba03c582f5168
  mistake: The SRDF has another robot name than the URDF.
  evidence: The two names must be equal.
  model: xarm_description/urdf/xarm7_device.urdf.xacro
  lines:
    xarm_description/urdf/common/common.gazebo.xacro: [4, 8-10]
    xarm_description/urdf/dual_xarm_device.urdf.xacro: [2]
    xarm_description/urdf/xarm5/xarm5_robot_macro.xacro: [16]
    xarm_description/urdf/xarm6/xarm6_robot_macro.xacro: [16]
    xarm_description/urdf/xarm7/xarm7_robot_macro.xacro: [16]
    xarm_description/urdf/xarm_device.urdf.xacro: [2]
    xarm_moveit_config/srdf/dual_xarm.srdf.xacro: [2]
    xarm_moveit_config/srdf/xarm.srdf.xacro: [2]
- repository: xArm-Developer/xarm_ros2
  commit: 1179fc51bc2cf046a91c23fcbf6ecbf8a758eb43
  mistake: Trajectory tolerances are integers.
  evidence: ROS 2 refuses an integer for a parameter that is a double.
  model: xarm_description/urdf/xarm_device.urdf.xacro
  arguments: {dof: '6'}
  lines:
    xarm_controller/config/xarm5_controllers.yaml: [28-32]
    xarm_controller/config/xarm6_controllers.yaml: [29-34]
    xarm_controller/config/xarm7_controllers.yaml: [30-35]
- repository: xArm-Developer/xarm_ros2
  commit: 1f4cadda9b1a9d32c5b2fb2ee334fda827725cca
  mistake: The SRDF does not disable collisions between two adjacent links.
  evidence: Their meshes touch at the joint, and the other adjacent pairs are listed.
  model: xarm_description/urdf/xarm_device.urdf.xacro
  arguments: {dof: '6'}
  names: [link5, link6]
  lines:
    xarm_moveit_config/srdf/_xarm6_macro.srdf.xacro: [158-159]
- repository: xArm-Developer/xarm_ros2
  commit: c959e83deb796c161fc91002b71c03e70f190642
  mistake: The ros2_control maximum of each joint is its lower limit.
  evidence: The maximum equals the minimum, and differs from the joint's upper limit.
  model: xarm_description/urdf/xarm_device.urdf.xacro
  arguments: {dof: '7'}
  names: [joint1, joint2, joint3, joint4, joint5, joint6, joint7]
  lines:
    xarm_description/urdf/xarm5/xarm5.ros2_control.xacro: [21, 34, 47, 60, 73]
    xarm_description/urdf/xarm6/xarm6.ros2_control.xacro: [30, 43, 56, 69, 82, 95]
    xarm_description/urdf/xarm7/xarm7.ros2_control.xacro: [23, 36, 49, 62, 75, 88, 101]
- repository: yujinrobot/kobuki
  commit: 5b1741f27cccddec2ea659db9d14d6dc64e5eaaa
  mistake: A contact sensor names a collision that does not exist.
  model: kobuki_description/urdf/kobuki_standalone.urdf.xacro
  names: [base_link, base_footprint_geom_base_link]
  lines:
    kobuki_description/urdf/kobuki_gazebo.urdf.xacro: [39, 170]
- repository: yujinrobot/kobuki
  commit: 731e26390ead418a30405cb479e0397cb7dc9661
  mistake: The two wheels differ in radius.
  model: kobuki_description/urdf/kobuki_standalone.urdf.xacro
  names: [wheel_left_link, wheel_right_link]
  lines:
    kobuki_description/urdf/kobuki.urdf.xacro: [78, 106]
- repository: yujinrobot/kobuki
  commit: a180c3aa64ad079c0bb24ffde35102e30f16b3d2
  mistake: The root link has an inertial, which KDL does not support.
  model: kobuki_description/robots/kobuki_kinect.urdf.xacro
  names: [base_footprint]
  lines:
    kobuki_description/urdf/kobuki_body.urdf.xacro: [61, 69-81]
