"""The kinds of shape that collision tests tell apart. A sphere is an ellipsoid, and a plane is a thin box."""

BOX, CYLINDER, ELLIPSOID, CAPSULE, MESH = range(5)
