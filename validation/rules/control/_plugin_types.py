"""The plugins of gazebo_ros_pkgs and gz-sim, and the parameters that each one reads."""

import re

from ....model.extensions import Element

_CAMERA = (
    "robotNamespace cameraName frameName imageTopicName cameraInfoTopicName updateRate hackBaseline focalLength "
    "CxPrime Cx Cy distortionK1 distortionK2 distortionK3 distortionT1 distortionT2"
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
    "joint_state_publisher": "robotNamespace jointName updateRate",
    "planar_move": f"{_ODOMETRY} odometryRate cmdTimeout",
    "diff_drive": f"{_ODOMETRY} leftJoint rightJoint updateRate wheelSeparation wheelDiameter wheelTorque "
    "wheelAcceleration odometrySource publishTf publishOdomTF publishWheelTF publishWheelJointState",
    "skid_steer_drive": f"{_ODOMETRY} leftFrontJoint rightFrontJoint leftRearJoint rightRearJoint updateRate "
    "wheelSeparation wheelDiameter torque broadcastTF",
    "control": "robotNamespace robotParam robotSimType controlPeriod legacyModeNS",
}
ROS2 = {
    "camera": "camera_name frame_name hack_baseline min_depth max_depth focal_length",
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
    "left_steering_joint right_steering_joint steering_wheel_joint max_steer max_speed publish_wheel_tf",
}
# Parameters that are not spelt alike in the two versions.
RENAMED_IN_ROS2 = {"wheelTorque": "max_wheel_torque", "wheelAcceleration": "max_wheel_acceleration"}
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
_SERVO = "joint_name topic sub_topic p_gain i_gain d_gain i_max i_min cmd_max cmd_min"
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
        "wheel_base wheel_radius",
    ),
    "joint-state-publisher": ("JointStatePublisher", "joint_name topic update_rate"),
    "joint-controller": ("JointController", f"{_SERVO} initial_velocity use_force_commands"),
    "joint-position-controller": ("JointPositionController", f"{_SERVO} initial_position use_velocity_commands"),
    "odometry-publisher": (
        "OdometryPublisher",
        "odom_frame robot_base_frame odom_publish_frequency odom_topic tf_topic dimensions gaussian_noise",
    ),
    "pose-publisher": ("PosePublisher", ""),
    "velocity-control": ("VelocityControl", ""),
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
