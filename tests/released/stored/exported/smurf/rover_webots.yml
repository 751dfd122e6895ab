{
  "webots": {
    "license": "Creative Commons Zero 1.0",
    "license_url": "https://creativecommons.org/publicdomain/zero/1.0/",
    "keywords": "robot/wheeled"
  }
}
