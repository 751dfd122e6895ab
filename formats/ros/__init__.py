"""ROS packages and workspaces, read without ROS."""
