"""Why something is undecided. Rules that give the same reason share one finding; each completes a sentence after
"because"."""

BROKEN_TREE = "the links do not form one tree"
BAD_NUMBER = "a value is missing or not usable"
BAD_MESH = "a mesh could not be loaded"
WRONG_UNITS = "a mesh seems to be in the wrong units"
ODD_MASS = "a mass or inertia is implausible"
ODD_POSE = "a pose is implausible"
ODD_LIMITS = "a joint's limits are implausible"
UNSOLVED_LOOP = "a closed loop could not be solved"
