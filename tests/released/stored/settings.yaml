version: 1
profile: simulator.yaml
constraints: [house.yaml]
select: [input, constraints, joint, inertia, target, build, assembly, waiver]
ignore: [inertia.balance]
strict: true
severity: {constraints.range: warning}
thresholds:
  joint.limits: {most_radians: 26}
packages: {cart_description: .}
xacro_args: {wheels: 2}
exclude: ["*.old.urdf"]
waivers:
  - {rule: constraints.range, place: "left_*", reason: The controller limits it., model: cart}
