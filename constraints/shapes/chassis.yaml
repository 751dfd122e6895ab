# The schema of a file of chassis types.
ModelConstraints:
  $closed: true
  version: {$kind: number, $oneOf: [1]}
  chassis:
    required: true
    $kind: mapping
    $forElem:
      $closed: true
      drive_mounts: {required: true, $kind: [number, list], $min: 0}
      or_more: {$kind: boolean}
      steered_mounts: {$kind: number, $min: 0}
      takes: {$kind: list, $forElem: {$kind: text}}
      spins: {$kind: boolean}
      holonomic: {$kind: boolean}
      legged: {$kind: boolean}
