# The schema of NAME.spec.yaml. Each object, child and part in it follows spec_object.yaml.
ModelConstraints:
  $closed: true
  version: {$kind: number, $oneOf: [1], $message: "A later version needs a later kinelint."}
  name: {$kind: text}
  environment: {$kind: text}
  definitions: {}  # free: a place for YAML anchors
  types:
    $kind: mapping
    $forElem:
      $closed: true
      base: {$kind: text}
      parts: &names {$kind: list, $forElem: {$kind: text}}
      part_lists: *names
      fields: *names
  objects: {$kind: list}
  robots:
    $kind: list
    $forElem:
      $closed: true
      description: {required: true, $kind: text}
      name: {$kind: text}
      mobile: {$kind: boolean}
      odom: &pose
        $closed: true
        xyz: &three {$kind: list, $length: 3, $min: -.inf}  # $min: numbers only
        rpy: *three
      start: *pose
