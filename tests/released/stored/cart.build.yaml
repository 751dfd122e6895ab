# A kinelint build sheet. Units are SI; z is up and x is forward.
version: 1
chassis:
  type: differential
  links: [base_link, left_motor, right_motor, pack, bridge, sonar]
  connectors:
    left_wheel: {mount: drive}
    right_wheel: {mount: drive}
    caster: {mount: free}
parts:
  left_wheel:
    kind: wheel
    type: standard
    links: [left_wheel]
    glue: chassis.left_wheel
  right_wheel:
    kind: wheel
    type: standard
    links: [right_wheel]
    glue: chassis.right_wheel
  caster:
    kind: wheel
    type: caster
    links: [caster]
    glue: chassis.caster
