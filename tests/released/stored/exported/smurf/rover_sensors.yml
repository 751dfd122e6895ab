{
  "sensors": [
    {
      "name": "imu",
      "type": "IMU",
      "link": "base_link",
      "position_offset": {
        "x": 0.01,
        "y": 0.02,
        "z": 0.03
      },
      "orientation_offset": {
        "w": 0.9689124217106447,
        "x": 0.0,
        "y": 0.0,
        "z": 0.2474039592545229
      }
    }
  ]
}
