"""The plugins of gazebo_ros_pkgs, hector_gazebo and gz-sim, and the parameters that each one reads."""

import re

from ....model.extensions import Element

_CAMERA = (
    "robotNamespace cameraName frameName imageTopicName cameraInfoTopicName updateRate hackBaseline focalLength "
    "CxPrime Cx Cy distortionK1 distortionK2 distortionK3 distortionT1 distortionT2 borderCrop autoDistortion"
)
_DEPTH = f"{_CAMERA} depthImageTopicName depthImageCameraInfoTopicName pointCloudTopicName pointCloudCutoff"
_TOPIC = "robotNamespace frameName topicName"
_NOISY = f"{_TOPIC} gaussianNoise updateRate"
_ODOMETRY = "robotNamespace commandTopic odometryTopic odometryFrame robotBaseFrame"
_ODOMETRY2 = "update_rate odometry_frame robot_base_frame publish_odom publish_odom_tf"

# By the end of the file's name, as in libgazebo_ros_camera.so.
ROS1 = {
    "camera": _CAMERA,
    "multicamera": _CAMERA,
    "depth_camera": _DEPTH,
    "openni_kinect": f"{_DEPTH} pointCloudCutoffMax",
    "laser": _TOPIC,
    "gpu_laser": _TOPIC,
    "block_laser": _NOISY,
    "range": f"{_NOISY} fov radiation",
    "bumper": "robotNamespace frameName bumperTopicName",
    "imu": f"{_NOISY} bodyName serviceName xyzOffset rpyOffset",
    "imu_sensor": f"{_TOPIC} gaussianNoise updateRateHZ xyzOffset rpyOffset initialOrientationAsReference",
    "p3d": f"{_NOISY} bodyName xyzOffset rpyOffset",
    "ft_sensor": "robotNamespace topicName jointName gaussianNoise updateRate",
    "f3d": f"{_TOPIC} bodyName",
    "force": "robotNamespace bodyName topicName",
    "vacuum_gripper": "robotNamespace bodyName topicName",
    "joint_state_publisher": "robotNamespace jointName updateRate",
    "planar_move": f"{_ODOMETRY} odometryRate cmdTimeout enableYAxis",
    "diff_drive": f"{_ODOMETRY} leftJoint rightJoint updateRate wheelSeparation wheelDiameter wheelTorque "
    "wheelAcceleration odometrySource publishTf publishOdomTF publishWheelTF publishWheelJointState",
    "skid_steer_drive": f"{_ODOMETRY} leftFrontJoint rightFrontJoint leftRearJoint rightRearJoint updateRate "
    "wheelSeparation wheelDiameter torque broadcastTF",
    "tricycle_drive": f"{_ODOMETRY} steeringJoint actuatedWheelJoint encoderWheelLeftJoint encoderWheelRightJoint "
    "actuatedWheelDiameter encoderWheelDiameter encoderWheelSeparation wheelTorque wheelAcceleration wheelDeceleration "
    "wheelSpeedTolerance steeringSpeed steeringAngleTolerance updateRate odometrySource publishWheelTF "
    "publishWheelJointState",
    "control": "robotNamespace robotParam robotSimType controlPeriod legacyModeNS eStopTopic",
}
_HECTOR = "robotNamespace frameId topicName updateRate gaussianNoise"
# By the whole name of the file. They exist only for ROS 1.
OTHERS = {
    "libhector_gazebo_ros_imu.so": f"{_HECTOR} bodyName biasTopicName serviceName xyzOffset rpyOffset "
    "accelGaussianNoise rateGaussianNoise yawGaussianNoise headingGaussianNoise",
    "libhector_gazebo_ros_gps.so": f"{_HECTOR} bodyName velocityTopicName referenceLatitude referenceLongitude "
    "referenceHeading referenceAltitude velocityGaussianNoise",
    "libhector_gazebo_ros_magnetic.so": f"{_HECTOR} bodyName magnitude referenceHeading declination inclination",
    "libhector_gazebo_ros_sonar.so": _HECTOR,
    "libgazebo_ros_force_based_move.so": f"{_ODOMETRY} odometryRate publishOdometryTf",
    "libdiffdrive_plugin_multi_wheel.so": f"{_ODOMETRY} leftJoints rightJoints wheelSeparation wheelDiameter torque "
    "updateRate publishOdometryTf publishOdometryMsg",
}
ROS2 = {
    "camera": "camera_name frame_name hack_baseline min_depth max_depth focal_length border_crop cx cy",
    "ray_sensor": "frame_name output_type radiation_type min_intensity",
    "bumper": "frame_name",
    "gps_sensor": "frame_name",
    "imu_sensor": "frame_name initial_orientation_as_reference",
    "p3d": "body_name frame_name update_rate gaussian_noise xyz_offset rpy_offset xyz_offsets rpy_offsets",
    "ft_sensor": "body_name joint_name frame_name update_rate gaussian_noise",
    "joint_state_publisher": "joint_name update_rate",
    "planar_move": f"{_ODOMETRY2} publish_rate",
    "diff_drive": f"{_ODOMETRY2} left_joint right_joint wheel_separation wheel_diameter num_wheel_pairs "
    "max_wheel_torque max_wheel_acceleration odometry_source publish_wheel_tf",
    "ackermann_drive": f"{_ODOMETRY2} front_left_joint front_right_joint rear_left_joint rear_right_joint "
    "left_steering_joint right_steering_joint steering_wheel_joint max_steer max_steering_angle max_speed "
    "publish_wheel_tf",
    "tricycle_drive": f"{_ODOMETRY2} steering_joint actuated_wheel_joint encoder_wheel_left_joint "
    "encoder_wheel_right_joint actuated_wheel_diameter encoder_wheel_diameter wheel_separation max_wheel_torque "
    "max_wheel_acceleration max_steering_speed odometry_source publish_wheel_tf",
    "vacuum_gripper": "link_name max_distance fixed",
    "force": "link_name force_frame",
}
# By what is written, in lower case and without `_`: the names that other plugins have for the same setting.
RENAMED = {
    "wheeltorque": ("max_wheel_torque", "torque"),
    "torque": ("max_wheel_torque", "wheelTorque"),
    "maxwheeltorque": ("torque", "wheelTorque"),
    "wheelacceleration": ("max_wheel_acceleration",),
    "maxwheelacceleration": ("max_linear_acceleration", "wheelAcceleration"),
    "topicname": ("commandTopic", "bumperTopicName"),
    "commandtopic": ("topic",),
    "odometryframe": ("frame_id",),
    "robotbaseframe": ("child_frame_id",),
    "childframeid": ("robot_base_frame",),
    "frameid": ("odom_frame",),
    "odompublisherfrequency": ("odom_publish_frequency",),
    "updaterate": ("odom_publish_frequency", "update_frequency"),
}
# The parameters without which a plugin stops: by the version of ROS, or None for a system of the new Gazebo.
REQUIRED: dict[int | None, dict[str, str]] = {
    1: {
        **dict.fromkeys(("p3d", "force"), "bodyName topicName"),
        **{"imu": "bodyName", "imu_sensor": "frameName", "ft_sensor": "jointName topicName"},
        "joint_state_publisher": "jointName",
    },
    2: {
        **{"p3d": "body_name", "force": "link_name", "joint_state_publisher": "joint_name"},
        "diff_drive": "left_joint right_joint",
    },
    None: {"diff-drive": "left_joint right_joint"},
}
REMAPPED_IN_ROS2 = ("commandTopic", "odometryTopic", "topicName", "imageTopicName", "robotNamespace")
IN_ROS2_INSTEAD = {
    **dict.fromkeys(("laser", "gpu_laser", "block_laser", "range"), "libgazebo_ros_ray_sensor.so"),
    **dict.fromkeys(("multicamera", "depth_camera", "openni_kinect"), "libgazebo_ros_camera.so"),
    "imu": "libgazebo_ros_imu_sensor.so",
    "skid_steer_drive": "libgazebo_ros_diff_drive.so",
    "control": "libgazebo_ros2_control.so",
}
_RAYS = ("ray", "gpu_ray")
SENSOR_TYPES = {  # the plugin refuses any other sensor
    **dict.fromkeys(("laser", "block_laser", "range"), ("ray",)),
    **dict.fromkeys(("depth_camera", "openni_kinect"), ("depth",)),
    "gpu_laser": ("gpu_ray",),
    "ray_sensor": _RAYS,
    "camera": ("camera", "depth", "multicamera", "wideanglecamera"),
    "multicamera": ("multicamera",),
    "imu_sensor": ("imu",),
    "gps_sensor": ("gps",),
    "bumper": ("contact",),
}

_RATES = " ".join(f"{end}_{rate}" for end in ("min", "max") for rate in ("velocity", "acceleration", "jerk"))
_DRIVE = f"topic odom_topic tf_topic frame_id child_frame_id odom_publish_frequency wheel_separation {_RATES}"
_SERVO = "joint_name topic sub_topic p_gain i_gain d_gain i_max i_min cmd_max cmd_min cmd_offset actuator_number"
# By the middle of the file's name, as in gz-sim-diff-drive-system: the class, and its parameters.
SYSTEMS = {
    "diff-drive": (
        "DiffDrive",
        f"{_DRIVE} left_joint right_joint wheel_radius "
        + " ".join(rate.replace("_", f"_{kind}_") for rate in _RATES.split() for kind in ("linear", "angular")),
    ),
    "mecanum-drive": (
        "MecanumDrive",
        f"{_DRIVE} front_left_joint front_right_joint back_left_joint back_right_joint wheelbase wheel_radius",
    ),
    "ackermann-steering": (
        "AckermannSteering",
        f"{_DRIVE} left_joint right_joint left_steering_joint right_steering_joint kingpin_width steering_limit "
        "wheel_base wheel_radius steer_p_gain sub_topic",
    ),
    "joint-state-publisher": ("JointStatePublisher", "joint_name topic update_rate"),
    "joint-controller": ("JointController", f"{_SERVO} initial_velocity use_force_commands"),
    "joint-position-controller": ("JointPositionController", f"{_SERVO} initial_position use_velocity_commands"),
    "odometry-publisher": (
        "OdometryPublisher",
        "odom_frame robot_base_frame odom_publish_frequency odom_topic tf_topic dimensions gaussian_noise "
        "odom_covariance_topic xyz_offset rpy_offset",
    ),
    "pose-publisher": (
        "PosePublisher",
        " ".join(f"publish_{kind}_pose" for kind in ("link", "model", "nested_model", "visual", "collision", "sensor"))
        + " update_frequency static_publisher static_update_frequency use_pose_vector_msg topic",
    ),
    "velocity-control": ("VelocityControl", "initial_linear initial_angular topic link_name"),
    "apply-joint-force": ("ApplyJointForce", "joint_name"),
    "detachable-joint": (
        "DetachableJoint",
        "parent_link child_model child_link topic detach_topic attach_topic output_topic",
    ),
    "lift-drag": (
        "LiftDrag",
        "link_name control_joint_name control_joint_rad_to_cl air_density area a0 cp forward upward alpha_stall "
        "cla cda cma cla_stall cda_stall cma_stall cm_delta radial_symmetry reversible",
    ),
    "thruster": (
        "Thruster",
        "namespace topic joint_name thrust_coefficient propeller_diameter fluid_density use_angvel_cmd deadband "
        "max_thrust_cmd min_thrust_cmd velocity_control p_gain i_gain d_gain wake_fraction alpha_1 alpha_2",
    ),
    "multicopter-motor-model": (
        "MulticopterMotorModel",
        "robotNamespace jointName linkName motorNumber actuator_number turningDirection motorType commandSubTopic "
        "rotorDragCoefficient rollingMomentCoefficient maxRotVelocity motorConstant momentConstant timeConstantUp "
        "timeConstantDown rotorVelocitySlowdownSim",
    ),
    "tracked-vehicle": (
        "TrackedVehicle",
        "body_link left_track right_track tracks_separation steering_efficiency odom_publish_frequency topic "
        "odom_topic tf_topic frame_id child_frame_id",
    ),
    "linearbatteryplugin": (
        "LinearBatteryPlugin",
        "battery_name voltage open_circuit_voltage_constant_coef open_circuit_voltage_linear_coef capacity "
        "initial_charge resistance smooth_current_tau enable_recharge charging_time power_load start_draining",
    ),
    "sensors": ("Sensors", "render_engine"),
    "imu": ("Imu", ""),
    "contact": ("Contact", ""),
    "navsat": ("NavSat", ""),
}


def classic_name(plugin: Element) -> str:
    found = re.fullmatch(r"libgazebo_ros_(\w+)\.so", plugin.get("filename"))
    return found[1] if found else ""


def system_name(plugin: Element) -> str:
    found = re.fullmatch(r"(?:lib)?(?:gz-sim|ignition-gazebo)\d*-([\w-]+)-system(?:\.so)?", plugin.get("filename"))
    return found[1] if found else ""
