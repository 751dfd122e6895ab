{
  "build": {
    "version": 1,
    "chassis": {
      "type": "differential",
      "links": [
        "base_link"
      ],
      "connectors": {
        "left": {
          "mount": "drive"
        },
        "right": {
          "mount": "drive"
        },
        "tail": {
          "mount": "free"
        },
        "bay": {},
        "deck": {},
        "nose": {}
      }
    },
    "parts": {
      "left_motor": {
        "kind": "motor",
        "links": [
          "left_motor"
        ],
        "glue": "chassis.left",
        "connectors": {
          "shaft": {}
        },
        "driver": "bridge",
        "supply": "pack",
        "voltage": {
          "min": 6,
          "max": 13,
          "rated": 12
        },
        "stall_current": 1.6
      },
      "right_motor": {
        "kind": "motor",
        "links": [
          "right_motor"
        ],
        "glue": "chassis.right",
        "connectors": {
          "shaft": {}
        },
        "driver": "bridge",
        "supply": "pack",
        "voltage": {
          "min": 6,
          "max": 13,
          "rated": 12
        },
        "stall_current": 1.6
      },
      "left_wheel": {
        "kind": "wheel",
        "type": "standard",
        "links": [
          "left_wheel"
        ],
        "glue": "left_motor.shaft"
      },
      "right_wheel": {
        "kind": "wheel",
        "type": "standard",
        "links": [
          "right_wheel"
        ],
        "glue": "right_motor.shaft"
      },
      "caster": {
        "kind": "wheel",
        "type": "caster",
        "links": [
          "caster"
        ],
        "glue": "chassis.tail"
      },
      "pack": {
        "kind": "battery",
        "links": [
          "pack"
        ],
        "glue": "chassis.bay",
        "voltage": {
          "nominal": 11.1,
          "min": 9.9,
          "max": 12.6
        }
      },
      "bridge": {
        "kind": "driver",
        "links": [
          "bridge"
        ],
        "glue": "chassis.deck",
        "supply": "pack",
        "voltage": {
          "min": 5,
          "max": 24
        },
        "channels": 2,
        "channel_current": 3
      },
      "sonar": {
        "kind": "range_sensor",
        "links": [
          "sonar"
        ],
        "glue": "chassis.nose",
        "range": 1.5,
        "field_of_view": 0.1
      }
    },
    "task": {
      "spin": [
        "left",
        "right"
      ],
      "advance": 0.3
    }
  }
}
