"""Writes a ROS 2 description package."""
