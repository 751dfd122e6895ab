# A table with a drawer and a carton of milk, in front of a wall with two windows.
version: 1
name: kitchen

definitions:
  window: &window {scale: [0.1, 0.8, 0.9]}

objects:
  - name: wall
    type: Wall
    scale: [0.1, 3, 2.4]
    xyz: [-0.45, 0, 1.2]
    color: [0.85, 0.82, 0.75]
    parts:
      apertures:
        - {<<: *window, name: left_window, xyz: [0, 0.7, 0.3]}
        - {<<: *window, name: right_window, xyz: [0, -0.7, 0.3]}

  - name: table
    type: Table
    scale: [0.8, 1.2, 0.75]
    xyz: [0, 0, 0.375]
    color: [0.55, 0.38, 0.2]
    fields:
      supporting_surface: {region: true, box: [0.8, 1.2, 0.01], xyz: [0, 0, 0.38]}

  - name: drawer
    type: Drawer
    parent: table
    scale: [0.4, 0.5, 0.12]
    xyz: [0.2, 0, 0.275]
    color: [0.7, 0.52, 0.3]
    parts:
      handle: {name: handle, xyz: [0.22, 0, 0], color: [0.75, 0.75, 0.78]}
      mechanical_joint:
        name: slider
        type: Slider
        xyz: [-0.21, 0, 0.05]
        connection: {type: prismatic, axis: [1, 0, 0], limits: {lower: 0, upper: 0.35, effort: 50, velocity: 0.5}}

  - name: milk
    type: Milk
    parent: table
    xyz: [0, 0.3, 0.475]
    color: [1, 1, 1]
