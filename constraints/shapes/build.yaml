# The schema of a build sheet. What the names in it refer to is checked by analysis/mobile/sheet_checks.py.
ModelConstraints:
  $closed: true
  version: {$kind: number, $oneOf: [1], $message: "A later version needs a later kinelint."}
  stance: {$kind: mapping, $forElem: {$kind: number}}
  chassis:
    required: true
    $closed: true
    type: {required: true, $kind: text}
    links: {required: true, $kind: list, $length: [1, .inf], $forElem: &name {$kind: [text, number]}}
    wheel_types: {$kind: list, $forElem: {$kind: text}}
    feet: &names {$kind: list, $forElem: *name}
    skids: &points {$kind: list, $forElem: &point {$kind: list, $length: 3, $forElem: {$kind: number}}}
    connectors:
      $kind: mapping
      $forElem:
        <<: &connector
          $closed: true
          steered: {$kind: boolean}
          kingpin: *name
          drives: *names
          well:
            $optional: true
            $closed: true
            size: {required: true, $kind: list, $length: 3, $forElem: &amount {$kind: number, $min: 0}}
            xyz: {$optional: true, <<: *point}
        mount: {$kind: text, $oneOf: [drive, free]}
    gait: &gait
      $closed: true
      forward: *amount
      backward: *amount
      left: *amount
      right: *amount
      turn_left: *amount
      turn_right: *amount
    walkers:
      $kind: mapping
      $forElem:
        $closed: true
        legs: {required: true, $kind: mapping, $forElem: *name}
        gait: *gait
  parts:
    $kind: mapping
    $forElem:
      $closed: true
      kind: {required: true, $kind: text}
      links: *names
      glue: {$kind: text}
      model: *name
      skids: *points
      connectors: {$kind: mapping, $forElem: *connector}
      $selection__kind:
        wheel:
          type: {$kind: text, $oneOf: [standard, omni, mecanum, caster]}
        track:
          type: {$kind: text}
          hub: *name
          run: {$optional: true, $kind: list, $length: 2, $forElem: *point}
          travel_per_turn: {$kind: number}
        leg:
          foot: {required: true, <<: *name}
        motor:
          driver: *name
          supply: *name
          bus: *name
          voltage: &accepted {$closed: true, min: *amount, max: *amount, rated: *amount}
          stall_current: *amount
        driver:
          supply: *name
          voltage: *accepted
          channels: *amount
          channel_current: *amount
          buses: *names
        battery:
          voltage: {$closed: true, nominal: {required: true, <<: *amount}, min: *amount, max: *amount}
        range_sensor:
          range: {required: true, <<: *amount}
          field_of_view: {required: true, $kind: number, $min: 0, $max: 6.2832, $message: "It is in radians."}
        other: {}
  task:
    $closed: true
    spin: {$kind: list, $forElem: {$kind: text, $oneOf: [left, right]}}
    strafe: {$closed: true, left: *amount, right: *amount}
    advance: *amount
    back_up: *amount
    navigate: {$kind: boolean}
