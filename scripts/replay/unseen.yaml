# Commits that fixed a public robot, for benchmark_replay.py. The choice and the places are model-labelled.
# Do not read them while you write rules: they are only for scoring.
- repository: ADVRHumanoids/iit-centauro-ros-pkg
  commit: 2206dc45e44f6f1e67add6a1ac26bc1b8de7bc81
  mistake: A file is included that does not exist.
  evidence: The repository has no imu.gazebo.xacro at that path.
  model: centauro_urdf/urdf/centauro_robot.urdf.xacro
  lines:
    centauro_urdf/urdf/centauro_robot.urdf.xacro: [15-18]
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
- repository: CentroEPiaggio/kuka-lwr
  commit: 37a067048b6db020dcf2b692facc23a97bd874a0
  mistake: The inertia expressions have one closing bracket too many.
  evidence: The brackets in each expression do not balance.
  model: single_lwr_example/single_lwr_robot/robot/single_lwr_robot.urdf.xacro
  lines:
    lwr_description/model/utils.xacro: [8-10, 16-18]
- repository: HebiRobotics/hebi_description
  commit: 8abbd3224eb70f0f6fbf6f9efffe5acb0b2a5b46
  mistake: The robot has the name of another kit.
  evidence: The file is for A-2240-06, and another file already defines A-2085-06.
  model: urdf/kits/A-2240-06.urdf.xacro
  lines:
    urdf/kits/A-2240-06.urdf.xacro: [2]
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
- repository: Kawasaki-Robotics/khi_robot
  commit: 09ff11b343491ed98109d03a14b722ef8660775a
  mistake: The SRDF names another robot than the URDF.
  evidence: The SRDF says rs007l, and the URDF says khi_rs007l.
  model: khi_rs_description/urdf/rs007l.urdf.xacro
  lines:
    khi_rs007l_moveit_config/config/khi_rs007l.srdf: [6]
- repository: MobileRobots/amr-ros-config
  commit: 43715c9a5880d0d2f6354ad7ea5d2f6ac65def40
  mistake: The x and y of the base's centre of mass are swapped.
  evidence: The robot is symmetric in y, but the centre is 100 mm to the side.
  model: description/urdf/pioneer3at.urdf.xacro
  names: [base_link]
  lines:
    description/urdf/pioneer3at.urdf: [19]
    description/urdf/pioneer3at.urdf.xacro: [22]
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
- repository: g/grizzly
  commit: bdf2c5561a8aefcb34548ba29246eb3279e98039
  mistake: The ground clearance is written as a yaw angle.
  evidence: A length stands in rpy, and xyz is zero.
  model: grizzly_description/urdf/base.urdf.xacro
  names: [base_link_joint]
  lines:
    grizzly_description/urdf/base.urdf.xacro: [96-97]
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
- repository: osrf/servicesim
  commit: c415d7ebf3e2e6235b7d0fa91f9ed16981481c07
  mistake: A joint's name ends in a stray slash.
  evidence: The joint is named right_thigh_joint/, and its twin left_thigh_joint.
  model: servicebot_description/urdf/servicebot.urdf
  names: [right_thigh_joint/, right_thigh_joint]
  lines:
    servicebot_description/urdf/servicebot.urdf: [141]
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
- repository: pal-robotics/reemc_robot
  commit: 38e79bff59c76b7d1837e80847a32129aa694b44
  mistake: The hand's includes and meshes name another robot's package.
  evidence: The paths name reem_description, but the files are in reemc_description.
  model: reemc_description/robots/reemc_lower_body.urdf.xacro
  lines:
    reemc_description/urdf/hand/hand.urdf.xacro: [14-16, 81, 88, 112, 119, 143, 150, 179, 186, 227, 234]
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
- repository: trieschlab/MIMo
  commit: 0f0d7b35b99d30e6478a5105b5b4aefc7b86b101
  mistake: A motor has an empty gear.
  evidence: The gear attribute of the right fingers holds no number.
  model: mimoEnv/assets/Sample_Scene.xml
  names: [right_fingers]
  lines:
    mimoEnv/assets/MIMo_meta.xml: [161]
- repository: turtlebot/turtlebot_arm
  commit: cb9b35447af31e02f43b02df117f46366b1dce91
  mistake: The gripper's collision boxes do not fit its fingers.
  evidence: The finger's mesh measures 23 by 23 by 37 mm, and its box 36 by 28 by 4 mm.
  model: turtlebot_arm_description/urdf/pincher_arm.urdf.xacro
  names: [gripper_finger_base_link, gripper_active_link, gripper_active2_link]
  lines:
    turtlebot_arm_description/urdf/arm_hardware.xacro: [323, 350]
    turtlebot_arm_description/urdf/pincher_gripper.xacro: [27, 38]
- repository: umrover/mrover-ros
  commit: 72809d5c79bd3aa51b0d564d67645b32d4d1d39f
  mistake: A mesh's name has the wrong case.
  evidence: The model names ZED2i.dae, but the file is zed2i.dae.
  model: rover_description/rover.xacro
  names: [camera_link]
  lines:
    rover_description/rover.xacro: [151]
    rover_description/rover_gazebo_plugins.xacro: [100-105, 141-142, 173-174]
- repository: uos/katana_driver
  commit: c313fb3a388809296bc70ee83ec8f9cdd289dfb9
  mistake: The Katana 400 has the name of the Katana 300 and includes its arm.
  evidence: The files are named for the 400, and the 400 has an arm file of its own.
  model: katana_description/urdf/katana_400_6m180_with_controlbox.urdf.xacro
  lines:
    katana_description/urdf/katana_400_6m180.urdf.xacro: [7]
    katana_description/urdf/katana_400_6m180_with_controlbox.urdf.xacro: [4, 7]
