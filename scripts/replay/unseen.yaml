# Commits that fixed a public robot, for benchmark_replay.py. The choice and the places are model-labelled.
# Do not read them while you write rules: they are only for scoring.
- repository: AntoBrandi/Bumper-Bot
  commit: 568e6dba4e5055374f94c7b4ded7d15063d760ca
  mistake: The casters hang 3 mm above the floor.
  evidence: The wheel meshes reach 33 mm below the base, and the caster meshes 30 mm.
  model: bumperbot_ws/src/bumperbot_description/urdf/bumperbot_description.urdf
  names: [caster_front_joint, caster_rear_joint, caster_front_link, caster_rear_link]
  lines:
    bumperbot_ws/src/bumperbot_description/urdf/bumperbot_description.urdf: [6-7, 46-47, 197, 250]
- repository: AutonomyLab/create_robot
  commit: 687d0673c0fb17e6803a04dffb7abd795829c2be
  mistake: The drive plugin has the left and right joints swapped.
  evidence: The joint given as leftJoint is named right, and is at negative y.
  model: create_description/urdf/create_1.urdf.xacro
  names: [left_wheel_joint, right_wheel_joint]
  lines:
    create_description/urdf/create_base_gazebo.urdf.xacro: [8-9]
- repository: DeepRoboticsLab/deep_robotics_model
  commit: 783389524c39ece0eb9652b7ec4c088b8a37e54d
  mistake: The centres of mass of the thighs are not mirrored.
  evidence: The left and right thighs have the same mass, but centres that differ by up to 17 mm.
  model: Lite3/Lite3_mjcf/mjcf/Lite3.xml
  names: [FL_THIGH, FR_THIGH, HL_THIGH, HR_THIGH]
  lines:
    Lite3/Lite3_mjcf/mjcf/Lite3.xml: [61, 85, 108, 131]
    Lite3/Lite3_urdf/urdf/Lite3.urdf: [63, 168, 271, 373]
- repository: Farama-Foundation/Metaworld
  commit: 745b6d8e642a3442cd6007d078e78fb9f2b1dac1
  mistake: A mesh file is named that does not exist.
  evidence: The repository has no mug.stl.
  model: multiworld/envs/assets/sawyer_xyz/sawyer_hammer.xml
  names: [mug_mesh]
  lines:
    multiworld/envs/assets/sawyer_xyz/shared_config.xml: [36]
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
- repository: Kmedrano101/evarobot
  commit: 1097fd6c9376549c1fcfca5b3487ceb417293504
  mistake: A gazebo element is not closed.
  evidence: The file is not well-formed XML.
  model: evarobot_description/urdf/evarobot.urdf.xacro
  lines:
    evarobot_description/urdf/evarobot.ros2_control.xacro: [72-73]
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
- repository: ROBOTIS-GIT/ROBOTIS-OP3-Common
  commit: 66a7a39216d3d269d5087f3e94a2b5640bc80259
  mistake: Sensor plugins name links that do not exist.
  evidence: The robot has no camera_link and no imu_link.
  model: op3_description/urdf/robotis_op3.urdf.xacro
  names: [cam_gazebo_link, body_link]
  lines:
    op3_description/urdf/gazebo_harness.xacro: [2]
    op3_description/urdf/robotis_op3.gazebo.xacro: [296, 318, 323]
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
- repository: RethinkRobotics/sawyer_robot
  commit: f0603b842328e97c57264ecf5664083b87ebd34e
  mistake: The pedestal's centre of mass is at its top.
  evidence: Its shapes reach from 0.9 m below the origin up to the origin.
  model: sawyer_description/urdf/sawyer.urdf.xacro
  names: [pedestal]
  lines:
    sawyer_description/urdf/sawyer_base.gazebo.xacro: [11-12]
    sawyer_description/urdf/sawyer_base.urdf.xacro: [55]
- repository: RoverRobotics/roverrobotics_ros2
  commit: fc8db007b065446cb4f4f2b38901a076cc75b45f
  mistake: The chassis and wheels have an inertia whose six entries are all 0.001.
  evidence: Such a tensor is singular.
  model: roverrobotics_description/urdf/mini.urdf
  names: [chassis_link, fl_wheel_link, fr_wheel_link, rl_wheel_link, rr_wheel_link]
  lines:
    roverrobotics_description/urdf/mini.urdf: [28, 30, 55, 57, 83, 109, 135]
    roverrobotics_description/urdf/miti.urdf: [27, 29, 56, 82, 108, 134]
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
- repository: bdaiinstitute/spot_ros2
  commit: 3d23f530ca6263373e3aa0561083bf500556faf6
  mistake: A macro call lacks two parameters.
  evidence: The macro declares them without defaults.
  model: spot_description/urdf/standalone_arm.urdf.xacro
  lines:
    spot_description/urdf/spot_arm_macro.urdf: [4]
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
- repository: clearpathrobotics/clearpath_common
  commit: 1b183579bdb2cfcc2e5ee5388dce118a16bcf15d
  mistake: A mesh path names a package that does not exist.
  evidence: The mesh is in the robot's own package.
  model: clearpath_platform_description/urdf/a200/a200.urdf.xacro
  names: [base_link]
  lines:
    clearpath_platform_description/urdf/a200/a200_macro.urdf.xacro: [51]
- repository: flexivrobotics/flexiv_ros2
  commit: 562b77492550384a44558177085125ac73558748
  mistake: The sensors that the controllers read are missing from ros2_control.
  evidence: The controller file names them, and the other arms declare them.
  model: flexiv_description/urdf/rizon.urdf.xacro
  arguments: {name: rizon, rizon_type: rizon10, prefix: '', robot_ip: '0', local_ip: '0', use_fake_hardware: 'true', fake_sensor_commands: 'false'}
  names: [force_torque_sensor, external_wrench_in_base, external_wrench_in_tcp, tcp_pose]
  lines:
    flexiv_description/urdf/rizon10.ros2_control.xacro: [126-127]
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
- repository: husarion/panther_ros
  commit: 5bd340483223e68b9dae945c549dc1d95b441d19
  mistake: A comment holds a colon and a space, which stops gazebo_ros2_control.
  evidence: That plugin passes the description to ROS as a YAML value.
  model: panther_description/urdf/panther.urdf.xacro
  lines:
    panther_description/urdf/panther_macro.urdf.xacro: [95]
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
- repository: kroshu/kuka_robot_descriptions
  commit: 6239c457d854479e1f2072eb266e17ee605c65f0
  mistake: Two joints are 20 mm too low.
  evidence: The meshes of their parent links end 20 mm higher.
  model: kuka_lbr_iiwa_support/urdf/lbr_iiwa14_r820.urdf.xacro
  names: [joint_1, joint_3, link_1, link_3]
  lines:
    kuka_lbr_iiwa_support/urdf/lbr_iiwa14_r820_macro.xacro: [133, 147]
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
