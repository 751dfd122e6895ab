"""The fixed texts of a description package. Only names of letters, digits and `_` are filled in."""

from string import Template

CMAKE = Template("""\
cmake_minimum_required(VERSION 3.8)
project($package NONE)

find_package(ament_cmake REQUIRED)

install(DIRECTORY $folders DESTINATION share/$${PROJECT_NAME})

ament_package()
""")

_START = '''\
"""$summary"""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch import LaunchDescription
from launch.actions import DeclareLaunchArgument
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue


def generate_launch_description():
    share = Path(get_package_share_directory("$package"))
    urdf = (share / "urdf" / "$robot.urdf").read_text(encoding="utf-8")
    return LaunchDescription(
        [
            DeclareLaunchArgument("rviz", default_value="true", description="Start RViz."),
            Node(
                package="robot_state_publisher",
                executable="robot_state_publisher",
                parameters=[{"robot_description": ParameterValue(urdf, value_type=str)}],
            ),
            Node(
                package="rviz2",
                executable="rviz2",
                arguments=["-d", str(share / "rviz" / "display.rviz")],
                condition=IfCondition(LaunchConfiguration("rviz")),
            ),
'''
_END = """\
        ]
    )
"""

DISPLAY_LAUNCH = Template(
    _START.replace("$summary", "Shows the robot in RViz, with a slider for each joint.")
    + """\
            Node(package="joint_state_publisher_gui", executable="joint_state_publisher_gui"),
"""
    + _END
)

CONTROL_LAUNCH = Template(
    _START.replace("$summary", "Starts ros2_control with the robot's controllers.")
    + """\
            Node(
                package="controller_manager",
                executable="ros2_control_node",
                parameters=[str(share / "config" / "controllers.yaml")],
                remappings=[("~/robot_description", "/robot_description")],  # for Humble
            ),
            Node(
                package="controller_manager",
                executable="spawner",
                arguments=$controllers,
            ),
"""
    + _END
)
