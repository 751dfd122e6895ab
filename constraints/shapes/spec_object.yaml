# The schema of one body, region or annotation in NAME.spec.yaml.
ModelConstraints:
  $closed: true
  name: {$kind: text}
  parent: {$kind: text}
  xyz: &three {$kind: list, $length: 3, $min: -.inf}  # $min: numbers only
  rpy: *three
  region: {$kind: boolean}

  box: &size {$kind: list, $length: 3, $min: 0}
  sphere: &amount {$kind: number, $min: 0}
  cylinder: &cylinder
    $optional: true
    $closed: true
    width: {<<: *amount, required: true}
    height: {<<: *amount, required: true}
  mesh: {$kind: text}
  points: &points {$kind: list, $forElem: *three}
  boxes: &boxes {$kind: list, $forElem: {$closed: true, size: {<<: *size, required: true}, xyz: *three}}
  minus: *boxes
  scale: *size
  color: &color {$kind: list, $length: [3, 4], $min: 0, $max: 1}
  visuals:
    $kind: list
    $forElem:
      $closed: true
      box: *size
      sphere: *amount
      cylinder: *cylinder
      mesh: {$kind: text}
      points: *points
      scale: *size
      xyz: *three
      rpy: *three
      color: *color

  mass: *amount
  density: *amount
  center_of_mass: *three
  inertia: {$kind: list, $length: 6, $min: -.inf}

  connection:
    $optional: true
    $closed: true
    type: {required: true, $kind: text}
    $selection__type:
      fixed: {}
      6dof: {}
      prismatic: &moving
        axis: {<<: *three, required: true}
        multiplier: &number {$kind: number}
        offset: *number
        limits: {$closed: true, lower: *number, upper: *number, velocity: *amount, effort: *amount}
      revolute: *moving
      screw: {<<: *moving, screw_pitch: {required: true, $kind: number}}
  children: {$kind: list}

  type: {$kind: text}
  thickness: *amount
  wall_thickness: *amount
  parts: {$kind: mapping}
  fields: {$kind: mapping}
