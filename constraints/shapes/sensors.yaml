# The schema of a file of sensor definitions.
ModelConstraints:
  sensors:
    required: true
    $kind: mapping
    $forElem:
      aliases: {$kind: list}
