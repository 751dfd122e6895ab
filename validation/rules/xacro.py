"""Rules about xacro sources."""

from ..rule import Cases, RobotFacts, rule


@rule("xacro.old_syntax", "warning", only="is_urdf", causes={"old_syntax": "Deprecated xacro syntax"})
def old_syntax(facts: RobotFacts) -> Cases:
    """A xacro file has tags without the `xacro:` prefix, uses a name before its definition, has a property whose name
    is no Python name or starts with `__`, or includes a file by a path that does not start at the including file.

    Why: Since ROS Noetic, xacro ignores such tags and refuses the rest, so the robot is incomplete or is not built.

    Fix: Add the prefix to every xacro tag and macro call, move definitions above their use, rename such properties, and
    include files with `$(find package)`.
    """
    return ()  # only the reader can tell


@rule(
    "xacro.parameters",
    "warning",
    only="is_urdf",
    causes={
        "unused": "Macro parameter is never used",
        "not_passed": "Macro does not pass a parameter on",
        "global_argument": "Macro reads a global argument in place of its parameter",
        "fixed_value": "A fixed value stands in place of a parameter or an argument",
    },
)
def parameters(facts: RobotFacts) -> Cases:
    """A macro never uses one of its parameters, does not pass it on to a macro that takes it, or has `$(arg name)` or a
    fixed value in its place. The same holds for the robot's arguments. An unused parameter is a warning if it places,
    limits or names the part, and otherwise a note.

    Why: The value that a caller passes has no effect, and nothing says so.

    Fix: Use the parameter as `${name}`, or remove it.
    """
    return ()  # only the reader can tell


@rule(
    "xacro.prefix",
    "warning",
    only="is_urdf",
    causes={
        "reference": "Macro refers to a name without its prefix",
        "definition": "Macro defines a name without its prefix",
        "not_passed": "Macro does not pass its prefix on",
        "doubled": "Name has its prefix twice",
    },
)
def prefix(facts: RobotFacts) -> Cases:
    """A macro or the robot takes a prefix for its names, but leaves it out of one name, writes it twice, or does not
    pass it on to another macro. A namespace, a `robot_name` and an `arm_id` count as prefixes.

    Why: The macro works while the prefix is empty. With a prefix, it refers to a link or joint that does not exist,
    or two copies of the part share a name.

    Fix: Write `${prefix}` before that name too.
    """
    return ()  # only the reader can tell


@rule(
    "xacro.slips",
    "warning",
    only="is_urdf",
    causes={
        "unread": "Expression reads another part's property",
        "other_variant": "File reads the file of another variant",
        "expression": ("Expression is not replaced", "The robot gets the text of the expression, not its value."),
        "box_formula": ("Formula for a box's inertia is wrong", "Every link that uses it gets a wrong inertia."),
        "text_comparison": ("Boolean is compared with text", "The condition has one result, whatever the value is."),
        "built_in": ("Property `pi` is defined again", "It replaces the exact value in every other file too."),
        "constant": ("Constant is mistyped", "Every angle that is computed with it is wrong."),
        "redefined": ("Property is defined twice", "Properties are global, so one part gets the other's value."),
        "ignored": ("xacro ignores something", "What it was meant to set is lost."),
        "noisy": ("xacro prints a warning", "By default, `Command` in a ROS 2 launch file fails on any warning."),
        "no_scheme": ("Mesh path is no URL", "Gazebo finds the mesh, but RViz and MoveIt do not."),
    },
)
def slips(facts: RobotFacts) -> Cases:
    """An expression reads another joint's, side's or axis's property, while its own is never read. Or a file defines
    `pi` or mistypes it, an expression lacks its `$` or its braces, two included files or two lines give one property
    different values, a mesh's path starts with `$(find …)`, or a file reads another variant's file although its own
    exists. Or the formula for a box's inertia has the wrong sides, or a Boolean is compared with the text `'true'`. Or
    xacro warns that it ignores an attribute, an element or a property. Its other warnings, and a correct `pi`, are
    notes.

    Why: The line was copied and not fully edited, so it silently gets the other one's value.

    Fix: Correct the expression. Give the properties of each file names of their own.
    """
    return ()  # only the reader can tell


@rule("xacro.branches", "warning", only="is_urdf", causes={"broken": "A branch that is not taken cannot be expanded"})
def branches(facts: RobotFacts) -> Cases:
    """A `<xacro:if>` or `<xacro:unless>` that these arguments skip uses an undefined name or macro, or calls a macro
    with the wrong parameters. Branches are not judged while one of them includes a file that was not read. An
    undefined name that starts with `error`, `fatal`, `abort`, `invalid` or `unsupported` stops xacro on purpose.

    Why: The robot builds with the usual arguments, and fails for whoever switches that option on.

    Fix: Correct the name or the call, or include the file that defines it.
    """
    return ()  # only the reader can tell
