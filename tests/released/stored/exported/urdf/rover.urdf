<?xml version="1.0" encoding="utf-8"?>
<robot name="rover">
  <material name="shell">
    <color rgba="0.75 0.77 0.8 1"/>
  </material>
  <material name="dark">
    <color rgba="0.08 0.09 0.11 1"/>
  </material>
  <material name="accent">
    <color rgba="0.05 0.3 0.55 1"/>
  </material>
  <link name="base_link">
    <inertial>
      <origin xyz="-0.06 0 0.085" rpy="0 0 0"/>
      <mass value="0.9"/>
      <inertia ixx="0.0030675" ixy="0" ixz="0" iyy="0.0068175" iyz="0" izz="0.00975"/>
    </inertial>
    <visual name="base_link_visual">
      <origin xyz="-0.06 0 0.085" rpy="0 0 0"/>
      <geometry>
        <box size="0.3 0.2 0.03"/>
      </geometry>
      <material name="shell"/>
    </visual>
    <collision name="base_link_collision">
      <origin xyz="-0.06 0 0.085" rpy="0 0 0"/>
      <geometry>
        <box size="0.3 0.2 0.03"/>
      </geometry>
    </collision>
  </link>
  <link name="bridge">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.04"/>
      <inertia ixx="1.248e-05" ixy="0" ixz="0" iyy="1.248e-05" iyz="0" izz="2.4e-05"/>
    </inertial>
    <visual name="bridge_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.06 0.06 0.012"/>
      </geometry>
      <material name="dark"/>
    </visual>
    <collision name="bridge_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.06 0.06 0.012"/>
      </geometry>
    </collision>
  </link>
  <link name="caster">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.1"/>
      <inertia ixx="4.9e-05" ixy="0" ixz="0" iyy="4.9e-05" iyz="0" izz="4.9e-05"/>
    </inertial>
    <visual name="caster_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <sphere radius="0.035"/>
      </geometry>
      <material name="dark"/>
    </visual>
    <collision name="caster_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <sphere radius="0.035"/>
      </geometry>
    </collision>
  </link>
  <link name="left_motor">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.2"/>
      <inertia ixx="0.000101666667" ixy="0" ixz="0" iyy="4e-05" iyz="0" izz="0.000101666667"/>
    </inertial>
    <visual name="left_motor_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.02" length="0.07"/>
      </geometry>
      <material name="accent"/>
    </visual>
    <collision name="left_motor_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.02" length="0.07"/>
      </geometry>
    </collision>
  </link>
  <link name="left_wheel">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.12"/>
      <inertia ixx="8.4e-05" ixy="0" ixz="0" iyy="0.00015" iyz="0" izz="8.4e-05"/>
    </inertial>
    <visual name="left_wheel_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.05" length="0.03"/>
      </geometry>
      <material name="dark"/>
    </visual>
    <collision name="left_wheel_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.05" length="0.03"/>
      </geometry>
    </collision>
  </link>
  <link name="pack">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.35"/>
      <inertia ixx="0.000379166667" ixy="0" ixz="0" iyy="0.000169166667" iyz="0" izz="0.000495833333"/>
    </inertial>
    <visual name="pack_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.07 0.11 0.03"/>
      </geometry>
      <material name="accent"/>
    </visual>
    <collision name="pack_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.07 0.11 0.03"/>
      </geometry>
    </collision>
  </link>
  <link name="right_motor">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.2"/>
      <inertia ixx="0.000101666667" ixy="0" ixz="0" iyy="4e-05" iyz="0" izz="0.000101666667"/>
    </inertial>
    <visual name="right_motor_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.02" length="0.07"/>
      </geometry>
      <material name="accent"/>
    </visual>
    <collision name="right_motor_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.02" length="0.07"/>
      </geometry>
    </collision>
  </link>
  <link name="right_wheel">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.12"/>
      <inertia ixx="8.4e-05" ixy="0" ixz="0" iyy="0.00015" iyz="0" izz="8.4e-05"/>
    </inertial>
    <visual name="right_wheel_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.05" length="0.03"/>
      </geometry>
      <material name="dark"/>
    </visual>
    <collision name="right_wheel_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.05" length="0.03"/>
      </geometry>
    </collision>
  </link>
  <link name="sonar">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.02"/>
      <inertia ixx="5.66666667e-06" ixy="0" ixz="0" iyy="2.16666667e-06" iyz="0" izz="4.83333333e-06"/>
    </inertial>
    <visual name="sonar_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.02 0.05 0.03"/>
      </geometry>
      <material name="dark"/>
    </visual>
    <collision name="sonar_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.02 0.05 0.03"/>
      </geometry>
    </collision>
  </link>
  <joint name="bridge_joint" type="fixed">
    <origin xyz="-0.02 0 0.106" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="bridge"/>
  </joint>
  <joint name="caster_joint" type="fixed">
    <origin xyz="-0.17 0 0.035" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="caster"/>
  </joint>
  <joint name="left_motor_joint" type="fixed">
    <origin xyz="0 0.07 0.05" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="left_motor"/>
  </joint>
  <joint name="left_wheel_joint" type="continuous">
    <origin xyz="0 0.055 0" rpy="0 0 0"/>
    <parent link="left_motor"/>
    <child link="left_wheel"/>
    <axis xyz="0 1 0"/>
    <limit effort="1" velocity="20"/>
  </joint>
  <joint name="pack_joint" type="fixed">
    <origin xyz="-0.12 0 0.115" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="pack"/>
  </joint>
  <joint name="right_motor_joint" type="fixed">
    <origin xyz="0 -0.07 0.05" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="right_motor"/>
  </joint>
  <joint name="right_wheel_joint" type="continuous">
    <origin xyz="0 -0.055 0" rpy="0 0 0"/>
    <parent link="right_motor"/>
    <child link="right_wheel"/>
    <axis xyz="0 1 0"/>
    <limit effort="1" velocity="20"/>
  </joint>
  <joint name="sonar_joint" type="fixed">
    <origin xyz="0.075 0 0.115" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="sonar"/>
  </joint>
</robot>
