# The built-in document: the structure that every model dictionary must have.
# A missing joint type, mass or limit is not checked here, because a dedicated rule explains it better.
ModelConstraints:
  pose:
    isReference: true
    matrix: {required: true, default: [[1, 0, 0, 0], [0, 1, 0, 0], [0, 0, 1, 0], [0, 0, 0, 1]]}
    translation: {required: true, default: [0, 0, 0]}
    rotation_euler: {required: true, default: [0, 0, 0]}
    rotation_quaternion: {required: true, default: [1, 0, 0, 0]}

  geometry:
    isReference: true
    type: {required: true, $kind: text}
    $selection__type:
      box: &sized
        size: {required: true}
      plane: *sized
      ellipsoid: *sized
      sphere:
        radius: {required: true}
      cylinder: &round
        radius: {required: true}
        length: {required: true}
      capsule: *round
      mesh:
        filename: {required: true, $kind: text}

  name: {$kind: text}

  links:
    $kind: mapping
    $forElem:
      name: {$kind: text}
      $reference: pose
      visual: &shapes
        $kind: mapping
        $forElem:
          name: {$kind: text}
          bitmask: {$kind: number}
          $reference: [pose, geometry]
      collision: *shapes
      approxcollision: {default: []}
      inertial:
        $optional: true
        name: {$kind: text}
        $reference: pose

  joints:
    $kind: mapping
    $forElem:
      name: {$kind: text}
      limits: {$kind: mapping}
      dynamics: {$kind: mapping}
      mimic: {$kind: mapping}

  sensors:
    $kind: mapping
    $forElem:
      $severity: warning
      name: {$kind: text}
      link: {$kind: text}
      pose: {$kind: mapping}
      type: {required: true, $kind: text}
      $selection__type: {}

  motors:
    $kind: mapping
    $forElem:
      $kind: mapping
      name: &text {$kind: text, $severity: warning}
      type: *text
      joint: *text

  materials:
    $kind: mapping
    $forElem: {$kind: mapping, name: *text, diffuseTexture: *text}

  annotations: {$kind: mapping}
