version: 1
consumer: Our simulator
severity: {joint.actuation: error}
thresholds:
  mesh.budget: {faces: 2000}
changes:
  zero_effort: takes it as unlimited
