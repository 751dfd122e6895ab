# Commits that fixed a public robot, for benchmark_replay.py. The choice and the places are model-labelled.
# Rules may be tuned on these.
- repository: Annin-Robotics/ar4_ros_driver
  commit: 6ab7338db3b6f6e5767718252892f50cfdec438e
  mistake: The ros2_control minimum of joint 6 is that of joint 4.
  model: ar_description/urdf/ar.urdf.xacro
  arguments: {ar_model: ar4}
  lines:
    ar_description/urdf/ar.ros2_control.xacro: [84]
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
- repository: LeoRover/leo_common-ros2
  commit: 04f46b16f3d08ba46549f744dc85ee6beba5554b
  mistake: The front and rear right wheels have each other's positions.
  model: leo_description/urdf/leo.urdf.xacro
  names: [wheel_FR_joint, wheel_RR_joint]
  lines:
    leo_description/urdf/macros.xacro: [184, 193]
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
- repository: ROBOTIS-GIT/turtlebot3
  commit: fd74967cd79cd40cc23d2ae907adda93ea92cece
  mistake: A link's name is misspelt.
  model: turtlebot3_description/urdf/turtlebot3_waffle_pi.urdf
  names: [mu_link, imu_link, imu_joint]
  lines:
    turtlebot3_description/urdf/turtlebot3_waffle_pi.urdf: [198]
- repository: RethinkRobotics/baxter_common
  commit: 871172c704d2ea572fa66219b85df4f6a86afb5b
  mistake: The hand cameras have the head camera's name and frame, and look the wrong way.
  model: baxter_description/urdf/baxter.urdf
  names: [head_camera, right_hand_camera, left_hand_camera]
  lines:
    baxter_description/urdf/baxter.urdf: [1372, 1412, 1438, 1452, 1478]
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
- repository: upkie/upkie_description
  commit: b0daf499395be0b889eaebbd897a5fce64a6e87f
  mistake: A material's name is misspelt, and an inertial has no mass.
  model: urdf/upkie_camera.urdf
  names: [camera, light_grey]
  lines:
    urdf/upkie_camera.urdf: [145, 153-154, 160]
    xacro/torso.xacro: [110, 118-119, 124]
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
