<?xml version="1.0" encoding="utf-8"?>
<!-- A small rover that every parser accepts. It has three mistakes, which `kinelint check` finds. -->
<robot name="faulty_rover">
  <link name="base_link">
    <inertial>
      <origin xyz="-0.05 0 0.03"/>
      <mass value="2"/>
      <inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin xyz="-0.05 0 0.03"/><geometry><box size="0.3 0.2 0.06"/></geometry></visual>
    <collision><origin xyz="-0.05 0 0.03"/><geometry><box size="0.3 0.2 0.06"/></geometry></collision>
  </link>

  <link name="caster">
    <inertial>
      <mass value="0.08"/>
      <inertia ixx="2e-5" iyy="2e-5" izz="2e-5" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><geometry><sphere radius="0.025"/></geometry></visual>
    <collision><geometry><sphere radius="0.025"/></geometry></collision>
  </link>
  <joint name="caster_joint" type="fixed">
    <parent link="base_link"/>
    <child link="caster"/>
    <origin xyz="-0.17 0 -0.025"/>
  </joint>

  <link name="left_wheel">
    <inertial>
      <mass value="0.2"/>
      <inertia ixx="0.00014" iyy="0.00025" izz="0.00014" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.05" length="0.03"/></geometry></visual>
    <collision><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.05" length="0.03"/></geometry></collision>
  </link>
  <joint name="left_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="left_wheel"/>
    <origin xyz="0 0.12 0"/>
    <axis xyz="0 1 0"/>
    <limit effort="1.5" velocity="20"/>
  </joint>

  <link name="right_wheel">
    <inertial>
      <mass value="0.2"/>
      <inertia ixx="0.00014" iyy="0.00025" izz="0.00014" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.05" length="0.03"/></geometry></visual>
    <collision><origin rpy="1.5707963 0 0"/><geometry><cylinder radius="0.05" length="0.03"/></geometry></collision>
  </link>
  <joint name="right_wheel_joint" type="continuous">
    <parent link="base_link"/>
    <child link="right_wheel"/>
    <origin xyz="0 -0.12 0"/>
    <axis xyz="0 1 0"/>
    <limit effort="15" velocity="20"/>
  </joint>

  <gazebo reference="caster">
    <mu1>0</mu1>
    <mu2>0</mu2>
  </gazebo>
  <gazebo>
    <plugin filename="gz-sim-diff-drive-system" name="gz::sim::systems::DiffDrive">
      <left_joint>left_wheel_joint</left_joint>
      <right_joint>right_wheel_joint</right_joint>
      <wheel_separation>0.24</wheel_separation>
      <wheel_radius>0.1</wheel_radius>
    </plugin>
  </gazebo>
</robot>
