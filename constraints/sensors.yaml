# Sensor types and their parameters. Every parameter is optional; the value here only gives its kind.
# Letter case, punctuation and a final "Sensor" do not matter in a type's name.
sensors:
  CameraSensor:
    aliases: [depth, depth_camera, rgbd_camera, multicamera, rgbd, thermal, thermal_camera, wideanglecamera]
    width: 640
    height: 480
    opening_width: 60.0
    opening_height: 45.0
    depth_image: false
    show_cam: false
    hud_idx: 0
    hud_width: 320
    hud_height: 240
  LogicalCamera: {}
  SegmentationCamera: {aliases: [segmentation]}
  BoundingBoxCamera: {aliases: [boundingbox]}
  RaySensor:
    aliases: [lidar, gpu_lidar, gpu_ray, rangefinder]
    width: 1
    height: 1
    opening_width: 1.0
    opening_height: 1.0
    min_distance: 0.0
    max_distance: 10.0
  RotatingRaySensor:
    bands: 1
    lasers: 1
    opening_height: 1.0
    horizontal_resolution: 0.01
    horizontal_offset: 0.0
    vertical_offset: 0.0
    max_distance: 10.0
    draw_rays: false
  MultiLevelLaserRangeFinder:
    num_rays_horizontal: 1
    num_rays_vertical: 1
    horizontal_opening_angle: 1.0
    vertical_opening_angle: 1.0
    max_distance: 10.0
  ScanningSonar:
    aliases: [sonar, scanning_sensor]
    width: 1
    height: 1
    resolution: 0.1
    min_dist: 0.0
    max_dist: 10.0
    left_limit: 1.0
    right_limit: -1.0
    update_rate: 10.0
    ping_pong_mode: false
  IMU: {aliases: [NodeIMU, inertial_measurement_unit]}
  GPS: {aliases: [navsat]}
  Altimeter: {}
  AirPressure: {}
  AirSpeed: {}
  Custom: {}
  Magnetometer: {}
  Joint6DOF: {aliases: [force_torque]}
  JointPosition: {}
  JointVelocity: {}
  JointLoad: {}
  JointTorque: {}
  JointAVGTorque: {}
  MotorCurrent: {}
  NodeContact: {aliases: [contact]}
  NodeContactForce: {}
  NodeCOM: {}
  NodePosition: {}
  NodeRotation: {}
  NodeVelocity: {}
  NodeAngularVelocity: {}
  RFID: {aliases: [rfidtag]}
  WirelessReceiver: {}
  WirelessTransmitter: {aliases: [transceiver, wireless_transceiver]}
