"""SDFormat, the format of Gazebo: models and worlds."""
