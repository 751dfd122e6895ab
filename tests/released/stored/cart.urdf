<?xml version="1.0" encoding="utf-8"?>
<robot name="cart">
  <link name="base_link">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="901.2"/>
      <inertia ixx="0.0034" ixy="0" ixz="0" iyy="0.00692" iyz="0" izz="0.01"/>
    </inertial>
    <colision/><visual name="base_link_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.26 0.18 0.04"/>
      </geometry>
    </visual>
    <collision name="base_link_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.26 0.18 0.04"/>
      </geometry>
    </collision>
  </link>
  <link name="left_motor">
    <inertial>
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <mass value="0.1"/>
      <inertia ixx="3.390625e-05" ixy="0" ixz="0" iyy="3.390625e-05" iyz="0" izz="7.8125e-06"/>
    </inertial>
    <visual name="left_motor_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.0125" length="0.06"/>
      </geometry>
    </visual>
    <collision name="left_motor_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.0125" length="0.06"/>
      </geometry>
    </collision>
  </link>
  <link name="left_wheel">
    <inertial>
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <mass value="0.08"/>
      <inertia ixx="3.584e-05" ixy="0" ixz="0" iyy="3.584e-05" iyz="0" izz="6.4e-05"/>
    </inertial>
    <visual name="left_wheel_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.04" length="0.024"/>
      </geometry>
    </visual>
    <collision name="left_wheel_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.04" length="0.024"/>
      </geometry>
    </collision>
  </link>
  <link name="right_motor">
    <inertial>
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <mass value="0.1"/>
      <inertia ixx="3.390625e-05" ixy="0" ixz="0" iyy="3.390625e-05" iyz="0" izz="7.8125e-06"/>
    </inertial>
    <visual name="right_motor_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.0125" length="0.06"/>
      </geometry>
    </visual>
    <collision name="right_motor_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.0125" length="0.06"/>
      </geometry>
    </collision>
  </link>
  <link name="right_wheel">
    <inertial>
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <mass value="0.08"/>
      <inertia ixx="3.584e-05" ixy="0" ixz="0" iyy="3.584e-05" iyz="0" izz="6.4e-05"/>
    </inertial>
    <visual name="right_wheel_visual">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.04" length="0.024"/>
      </geometry>
    </visual>
    <collision name="right_wheel_collision">
      <origin xyz="0 0 0" rpy="1.5707963267949 0 0"/>
      <geometry>
        <cylinder radius="0.04" length="0.024"/>
      </geometry>
    </collision>
  </link>
  <link name="caster">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.06"/>
      <inertia ixx="1.65375e-05" ixy="0" ixz="0" iyy="1.65375e-05" iyz="0" izz="1.65375e-05"/>
    </inertial>
    <visual name="caster_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <sphere radius="0.02625"/>
      </geometry>
    </visual>
    <collision name="caster_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <sphere radius="0.02625"/>
      </geometry>
    </collision>
  </link>
  <link name="pack">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.25"/>
      <inertia ixx="6.51041666666667e-05" ixy="0" ixz="0" iyy="0.000221354166666667" iyz="0" izz="0.000260416666666667"/>
    </inertial>
    <visual name="pack_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.1 0.05 0.025"/>
      </geometry>
    </visual>
    <collision name="pack_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.1 0.05 0.025"/>
      </geometry>
    </collision>
  </link>
  <link name="bridge">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.03"/>
      <inertia ixx="6.61e-06" ixy="0" ixz="0" iyy="6.61e-06" iyz="0" izz="1.25e-05"/>
    </inertial>
    <visual name="bridge_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.05 0.05 0.012"/>
      </geometry>
    </visual>
    <collision name="bridge_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.05 0.05 0.012"/>
      </geometry>
    </collision>
  </link>
  <link name="sonar">
    <inertial>
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <mass value="0.01"/>
      <inertia ixx="2.02083333333333e-06" ixy="0" ixz="0" iyy="5.20833333333333e-07" iyz="0" izz="1.875e-06"/>
    </inertial>
    <visual name="sonar_visual">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.015 0.045 0.02"/>
      </geometry>
    </visual>
    <collision name="sonar_collision">
      <origin xyz="0 0 0" rpy="0 0 0"/>
      <geometry>
        <box size="0.015 0.045 0.02"/>
      </geometry>
    </collision>
  </link>
  <joint name="left_motor_joint" type="fixed">
    <origin xyz="0.06 0.062 -0.0325" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="left_motor"/>
  </joint>
  <joint name="left_wheel_joint" type="continuous">
    <origin xyz="0 0.045 0" rpy="0 0 0"/>
    <parent link="left_motor"/>
    <child link="left_wheel"/>
    <axis xyz="0 1 0"/>
    <limit effort="0" velocity="20"/>
  </joint>
  <joint name="right_motor_joint" type="fixed">
    <origin xyz="0.06 -0.062 -0.0325" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="right_motor"/>
  </joint>
  <joint name="right_wheel_joint" type="continuous">
    <origin xyz="0 -0.045 0" rpy="0 0 0"/>
    <parent link="right_motor"/>
    <child link="right_wheel"/>
    <axis xyz="0 1 0"/>
    <limit effort="2" velocity="20"/>
  </joint>
  <joint name="caster_joint" type="fixed">
    <origin xyz="-0.095 0 -0.04625" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="caster"/>
  </joint>
  <joint name="pack_joint" type="fixed">
    <origin xyz="-0.04 0 0.0225" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="pack"/>
  </joint>
  <joint name="bridge_joint" type="fixed">
    <origin xyz="0.05 0 0.026" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="bridge"/>
  </joint>
  <joint name="sonar_joint" type="fixed">
    <origin xyz="0.12 0 0.03" rpy="0 0 0"/>
    <parent link="base_link"/>
    <child link="sonar"/>
  </joint>
</robot>
