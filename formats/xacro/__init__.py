"""xacro, the macro language for URDF."""
