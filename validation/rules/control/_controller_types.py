"""The controllers of ros_controllers and ros2_controllers, and their parameters, from Foxy and Indigo to today."""

from typing import NamedTuple


class Stock(NamedTuple):
    required: tuple[str, ...]
    decimals: tuple[str, ...] = ()  # ROS 2 refuses a whole number for these
    others: tuple[str, ...] = ()

    @property
    def known(self) -> tuple[str, ...]:
        return (*self.required, *self.decimals, *self.others)


def _words(text: str) -> tuple[str, ...]:
    return tuple(text.split())


_AXES = ("linear.x", "linear.y", "angular.z")
_RATES = ("velocity", "acceleration", "jerk")
SPEED_LIMITS = tuple((f"{axis}.min_{rate}", f"{axis}.max_{rate}") for axis in _AXES for rate in _RATES)
_LIMITS = (*(key for pair in SPEED_LIMITS for key in pair), *(f"{axis}.max_deceleration" for axis in _AXES))
_SWITCHES = tuple(f"{axis}.has_{rate}_limits" for axis in _AXES for rate in _RATES)
_COVARIANCES = ("pose_covariance_diagonal", "twist_covariance_diagonal")
_ODOMETRY = _words("base_frame_id odom_frame_id enable_odom_tf open_loop position_feedback use_stamped_vel")
_CORNERS = ("front_left", "front_right", "rear_left", "rear_right")
_GROUP = Stock(("joints",))
_GRIPPER = Stock(
    ("joint",),
    _words("action_monitor_rate goal_tolerance max_effort stall_timeout stall_velocity_threshold"),
    ("allow_stalling",),
)
_NONE = Stock(())

ROS2 = {
    "joint_trajectory_controller/JointTrajectoryController": Stock(
        ("joints", "command_interfaces", "state_interfaces"),
        _words("action_monitor_rate cmd_timeout constraints.goal_time constraints.stopped_velocity_tolerance"),
        _words(
            "allow_partial_joints_goal open_loop_control allow_integration_in_goal_trajectories command_joints "
            "allow_nonzero_velocity_at_trajectory_end interpolation_method state_publish_rate"
        ),
    ),
    "diff_drive_controller/DiffDriveController": Stock(
        ("left_wheel_names", "right_wheel_names", "wheel_separation", "wheel_radius"),
        (
            *_words("wheel_separation wheel_radius wheel_separation_multiplier publish_rate cmd_vel_timeout"),
            *("left_wheel_radius_multiplier", "right_wheel_radius_multiplier", *_LIMITS, *_COVARIANCES),
        ),
        (*_ODOMETRY, *_SWITCHES, "wheels_per_side", "publish_limited_velocity", "velocity_rolling_window_size"),
    ),
    # A package of this name existed outside ros2_controllers first, so none of its parameters is certain to be needed.
    "mecanum_drive_controller/MecanumDriveController": Stock(
        (),
        ("kinematics.wheels_radius", "kinematics.sum_of_robot_center_projection_on_X_Y_axis", "reference_timeout"),
        tuple(f"{corner}_wheel_command_joint_name" for corner in _CORNERS),
    ),
    "ackermann_steering_controller/AckermannSteeringController": Stock(
        ("wheelbase",),
        _words(
            "wheelbase front_wheel_track rear_wheel_track front_wheels_radius rear_wheels_radius reference_timeout "
            "steering_track_width traction_track_width traction_wheels_radius"
        ),
        (*_ODOMETRY, *_words("front_wheels_names rear_wheels_names steering_joints_names traction_joints_names")),
    ),
    "forward_command_controller/ForwardCommandController": Stock(("joints", "interface_name")),
    "forward_command_controller/MultiInterfaceForwardCommandController": Stock(("joint", "interface_names")),
    "position_controllers/JointGroupPositionController": _GROUP,
    "velocity_controllers/JointGroupVelocityController": _GROUP,
    "effort_controllers/JointGroupEffortController": _GROUP,
    "position_controllers/GripperActionController": _GRIPPER,
    "effort_controllers/GripperActionController": _GRIPPER,
    "parallel_gripper_action_controller/GripperActionController": _GRIPPER,
    "imu_sensor_broadcaster/IMUSensorBroadcaster": Stock(("sensor_name", "frame_id")),
    "force_torque_sensor_broadcaster/ForceTorqueSensorBroadcaster": Stock(("frame_id",), (), ("sensor_name",)),
    "joint_state_broadcaster/JointStateBroadcaster": _NONE,
    "joint_state_controller/JointStateController": _NONE,
}

_ONE = Stock(("joint",))
_FOLLOWING = _words(
    "constraints.goal_time constraints.stopped_velocity_tolerance stop_trajectory_duration state_publish_rate "
    "action_monitor_rate allow_partial_joints_goal"
)
ROS1 = {
    **dict.fromkeys(
        (f"{kind}_controllers/JointTrajectoryController" for kind in ("position", "velocity", "effort")),
        Stock(("joints",), (), _FOLLOWING),
    ),
    **dict.fromkeys((f"effort_controllers/Joint{kind}Controller" for kind in ("Position", "Velocity", "Effort")), _ONE),
    **dict.fromkeys((f"velocity_controllers/Joint{kind}Controller" for kind in ("Position", "Velocity")), _ONE),
    **dict.fromkeys((f"effort_controllers/JointGroup{kind}Controller" for kind in ("Position", "Effort")), _GROUP),
    **dict.fromkeys((f"{kind}_controllers/GripperActionController" for kind in ("position", "effort")), _ONE),
    "position_controllers/JointPositionController": _ONE,
    "position_controllers/JointGroupPositionController": _GROUP,
    "velocity_controllers/JointGroupVelocityController": _GROUP,
    "joint_state_controller/JointStateController": Stock(("publish_rate",)),
    "diff_drive_controller/DiffDriveController": Stock(
        ("left_wheel", "right_wheel", *_COVARIANCES),
        (),
        (
            *(*_ODOMETRY, *_LIMITS, *_SWITCHES),
            *_words("wheel_separation wheel_radius wheel_separation_multiplier wheel_radius_multiplier"),
            *("publish_rate", "cmd_vel_timeout"),
        ),
    ),
}
# Where a controller of ROS 1 that closes a loop reads the gain `p`. It does not load without one.
GAIN_KEYS = {
    "effort_controllers/JointPositionController": "pid.p",
    "effort_controllers/JointVelocityController": "pid.p",
    "velocity_controllers/JointPositionController": "pid.p",
    "effort_controllers/JointGroupPositionController": "{}.pid.p",
    "effort_controllers/JointTrajectoryController": "gains.{}.p",
    "velocity_controllers/JointTrajectoryController": "gains.{}.p",
    "effort_controllers/GripperActionController": "gains.{}.p",
}
